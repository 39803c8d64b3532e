"""What a training run learned from and how well it did. Saved with the model."""

from dataclasses import asdict, dataclass, field
from enum import StrEnum
from typing import Any

from treegraft.engine.parsing.scores import Scores
from treegraft.engine.parsing.types import Weighing
from treegraft.engine.workflows.held_out import ENOUGH_SENTENCES
from treegraft.engine.workflows.models import read_report


class Variant(StrEnum):
    """The parsers that a run may score."""

    BEFORE_RULES = "before_rules"
    AFTER_RULES = "after_rules"
    PREVIOUS = "previous"
    NEW = "new"


@dataclass(frozen=True, slots=True)
class Estimate:
    """A parser's LAS from trees that began as guesses, allowing for the errors left in them."""

    sentences: int
    words: int
    # The arcs that the reviewer changed.
    corrected: int
    # The share of the wrong arcs that they seem to have found.
    thoroughness: float = 0.0
    # None where the corrections are too few to go by.
    las: float | None = None
    las_interval: tuple[float, float] = (0.0, 100.0)


@dataclass(slots=True)
class TrainingReport:
    projected: int = 0
    reviewed: int = 0
    # The test treebank's name; empty for the project's own held-out sentences.
    test: str = ""
    # Stands for the sentences that were held out; empty for a model that came from a file.
    held_out: str = ""
    # On test sentences that no parser of the project had a part in.
    scores: dict[Variant, Scores] = field(default_factory=dict)
    # False if the model was worse on those than the one in use.
    switched: bool = True
    # The project's reviewed sentences at the time, held out or not.
    accepted: int = 0
    # Of the new parser, on the test sentences that were reviewed from guesses.
    estimate: Estimate | None = None
    # False in an older report, whose `scores` may rest on accepted guesses.
    is_independent: bool = False
    # The languages of the translations that Align and project found no trees or parser for.
    passed_over: list[str] = field(default_factory=list)
    # The name of the parser's encoder, and what was found of it.
    encoder: str = ""
    weighing: Weighing | None = None

    @property
    def best(self) -> Scores | Estimate | None:
        """The new parser's most telling score."""
        scores, estimate = self.scores.get(Variant.NEW), self.estimate
        if estimate is None or estimate.las is None:
            return scores
        is_ample = scores and scores.sentences >= min(estimate.sentences, ENOUGH_SENTENCES)
        return scores if is_ample else estimate

    @property
    def may_rest_on_guesses(self) -> bool:
        return bool(self.scores) and not self.is_independent and not self.test

    @property
    def basis(self) -> tuple[object, ...]:
        """Equal for reports whose best scores can be compared."""
        return self.held_out, self.best is self.estimate, self.may_rest_on_guesses

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "TrainingReport":
        """A model that came from a file has none of these fields."""
        report = read_report(stored, cls)
        if report.may_rest_on_guesses:
            # The others may be the very parsers whose guesses were accepted.
            report.scores = {key: it for key, it in report.scores.items() if key is Variant.NEW}
        return report
