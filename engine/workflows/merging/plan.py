"""What a merge would do."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Any

from treegraft.engine.annotation import Pair
from treegraft.engine.annotation.agreement import Agreement
from treegraft.engine.annotation.merging import Spot
from treegraft.engine.annotation.scheme import Scheme
from treegraft.engine.errors import Problem, counted
from treegraft.engine.workflows.merging.differences import (
    Difference,
)
from treegraft.engine.workflows.merging.records import RecordAgreement


class Author(StrEnum):
    """Who made the changes in a CoNLL-U file."""

    PERSON = "person"
    TOOL = "tool"


@dataclass(slots=True)
class MergePlan:
    path: Path
    # The sentences and records in which there is something to take or to settle.
    differences: list[Difference] = field(default_factory=list)
    # Our broken sentences that they have whole, by pair id.
    repairs: dict[int, Pair] = field(default_factory=dict)
    matched: int = 0
    changed: int = 0
    become_reviewed: int = 0
    added: int = 0
    # Sentences whose guesses came back unchanged but without their origin keys.
    unmarked: int = 0
    # Values that came back changed under their old origin keys, with no word on who changed them.
    unattributed: int = 0
    agreement: Agreement = field(default_factory=Agreement)
    # In the other tabs.
    records_taken: Counter[str] = field(default_factory=Counter)
    # What they have taken out of the grammar.
    removed: list[str] = field(default_factory=list)
    record_agreement: dict[str, RecordAgreement] = field(default_factory=dict)
    # Our languages when the plan was made, and the settings that their translations need.
    planned_under: dict[str, Any] = field(default_factory=dict)
    languages: dict[str, Any] = field(default_factory=dict)
    # Our scheme when the plan was made, and what it becomes. None if it stays as it is.
    schemes: tuple[Scheme, Scheme] | None = None
    problems: list[Problem] = field(default_factory=list)
    # For the next merge. Of a project, the tokens of its steps. Of a file, each sentence as it
    # came, and as it was before.
    news: set[str] = field(default_factory=set)
    received: dict[str, tuple[str, str]] = field(default_factory=dict)

    @property
    def contested(self) -> list[Difference]:
        return [difference for difference in self.differences if difference.conflicts]

    def conflict_problems(self) -> list[Problem]:
        """Each conflict in a line, for where there is no window to show it."""

        def describe(difference: Difference, spot: Spot) -> str:
            ours, theirs = difference.describe(spot)
            place = difference.title + f", word {spot.word}" * (spot.word > 0)
            return f"conflict in {place}, {spot.aspect}: ours {ours}, theirs {theirs}"

        return [
            Problem(str(self.path), 0, describe(it, spot))
            for it in self.contested
            for spot in it.conflicts
        ]

    def __str__(self) -> str:
        text = (
            f"Sentences that both have: {self.matched:,}. Changed by {self.path.name} alone: "
            f"{self.changed:,}, of which {self.become_reviewed:,} become reviewed. "
            f"With conflicts: {len(self.contested):,}. New: {self.added:,}."
        )
        if taken := +self.records_taken:
            text += (
                " Also taken: " + ", ".join(f"{it:,} in {task}" for task, it in taken.items()) + "."
            )
        if self.removed:
            text += f" Removed from the grammar: {counted(self.removed)}."
        if self.schemes:
            old, new = self.schemes
            if new.kind is not old.kind:
                text += f" The scheme becomes {new.kind.name}."
            for what, one, other in (("Added to", old, new), ("Removed from", new, old)):
                if names := sorted(it.name for it in one.lacking(other.values)):
                    text += f" {what} the scheme: {counted(names)}."
        for task, it in self.record_agreement.items():
            text += (
                f" In {task}, you agree on {it.alike:,} of the {it.decided:,} that both decided."
            )
        if self.unmarked:
            text += f" In {self.unmarked:,}, guesses came back unchanged without their origin keys."
            text += " They stay guesses, unless you say that they were reviewed."
        if self.unattributed:
            text += f" Guesses that came back changed: {self.unattributed:,}. They are conflicts,"
            text += " unless you say whether a person or a tool changed them."
        return text
