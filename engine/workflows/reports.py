"""What a training run learned from and how well it did. Saved with the model."""

from dataclasses import asdict, dataclass, field, fields, replace
from enum import StrEnum
from typing import Any

from treegraft.engine.parsing.scores import Scores


class Variant(StrEnum):
    """The parsers that a run may score."""

    BEFORE_RULES = "before_rules"
    AFTER_RULES = "after_rules"
    PREVIOUS = "previous"
    NEW = "new"


@dataclass(slots=True)
class TrainingReport:
    projected: int = 0
    reviewed: int = 0
    # The test treebank's name; empty for the project's own held-out sentences.
    test: str = ""
    # Stands for the sentences that were held out; empty for a model that came from a file.
    held_out: str = ""
    scores: dict[Variant, Scores] = field(default_factory=dict)
    # False if the model was clearly worse than the one in use.
    switched: bool = True
    # The project's reviewed sentences at the time, held out or not.
    accepted: int = 0

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "TrainingReport":
        """A model that came from a file has none of these fields."""
        scores = {
            Variant(name): Scores(**it | {"las_interval": tuple(it["las_interval"])})
            for name, it in stored.get("scores", {}).items()
        }
        known = {it.name: stored[it.name] for it in fields(cls) if it.name in stored}
        return replace(cls(**known), scores=scores)
