"""What is learned from pairs alone, with no corpus."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from treegraft.engine.abbreviations.forms import learn_templates
from treegraft.engine.abbreviations.shortening import Shortener, can_be_learned
from treegraft.engine.abbreviations.spelling import fold
from treegraft.engine.abbreviations.starter import starter_pairs
from treegraft.engine.abbreviations.types import Known
from treegraft.engine.errors import TreegraftError
from treegraft.engine.learning.model_file import ModelFile, Part
from treegraft.engine.progress import Progress

# Fewer pairs give too few templates to mine with, so the starter list is added to them.
_ENOUGH_PAIRS = 200


@dataclass(frozen=True, eq=False)
class Knowledge:
    """All forms here are folded."""

    known: list[Known]
    rejected: frozenset[tuple[str, str]]
    short_templates: list[str]
    full_templates: list[str]
    shortener: Shortener

    @classmethod
    def learn(
        cls, known: Sequence[Known], rejected: Sequence[tuple[str, str]], progress: Progress
    ) -> "Knowledge":
        refused = frozenset((fold(short), fold(full)) for short, full in rejected)
        folded = dict.fromkeys(Known(fold(pair.short), fold(pair.full)) for pair in known)
        pairs = [pair for pair in folded if pair.full and pair[:2] not in refused]
        if not any(pair.short for pair in pairs):
            raise TreegraftError(
                "There is no pair of a short and a full form to learn from. "
                "Add some, or use the starter list."
            )
        if sum(map(can_be_learned, pairs)) < _ENOUGH_PAIRS:
            listed = {pair.full for pair in pairs}
            unlisted = (pair for pair in starter_pairs() if pair.full not in listed)
            pairs += [pair for pair in unlisted if pair[:2] not in refused]
        return cls(
            pairs,
            refused,
            learn_templates(pair.short for pair in pairs if pair.short),
            learn_templates(pair.full for pair in pairs if pair.short),
            Shortener.train(pairs, progress),
        )

    @cached_property
    def shorts_of(self) -> dict[str, list[str]]:
        """By listed full form. Empty for one that is said to have no short form."""
        shorts: dict[str, list[str]] = {pair.full: [] for pair in self.known}
        for pair in self.known:
            if pair.short:
                shorts[pair.full].append(pair.short)
        return shorts

    def parts(self) -> dict[str, Part]:
        return {
            "known": [form for pair in self.known for form in pair[:2]],
            "rejected": [form for pair in sorted(self.rejected) for form in pair],
            "short_templates": self.short_templates,
            "full_templates": self.full_templates,
            **self.shortener.parts(),
        }

    @classmethod
    def read(cls, file: ModelFile) -> "Knowledge":
        def pairs(key: str) -> list[tuple[str, str]]:
            forms = file.texts(key)
            file.require(len(forms) % 2 == 0)
            return list(zip(forms[::2], forms[1::2], strict=True))

        return cls(
            [Known(*pair) for pair in pairs("known")],
            frozenset(pairs("rejected")),
            file.texts("short_templates"),
            file.texts("full_templates"),
            Shortener.read(file),
        )
