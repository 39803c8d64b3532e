"""The unit of work: a target sentence, with its source sentence and links if it has them."""

from dataclasses import dataclass, field
from enum import StrEnum

from treegraft.engine.annotation.links import Links
from treegraft.engine.annotation.sentence import Sentence


class Status(StrEnum):
    UNREVIEWED = "unreviewed"
    IN_PROGRESS = "in-progress"
    REVIEWED = "reviewed"
    SKIPPED = "skipped"
    # Could not be read, and is kept as it came until it is repaired.
    BROKEN = "broken"


class Side(StrEnum):
    SOURCE = "source"
    TARGET = "target"


@dataclass(slots=True)
class Pair:
    """In a plain treebank, the source sentence has no words."""

    source: Sentence = field(default_factory=Sentence)
    target: Sentence = field(default_factory=Sentence)
    links: Links = field(default_factory=Links)
    status: Status = Status.UNREVIEWED
    # Why projection leaves this pair out of training; empty if it does not.
    filter_reason: str = ""

    def side(self, side: Side) -> Sentence:
        return self.source if side is Side.SOURCE else self.target
