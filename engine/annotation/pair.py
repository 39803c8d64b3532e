"""The unit of work: a target sentence, with its source sentence and links if it has them."""

from dataclasses import dataclass, field
from enum import StrEnum

from treegraft.engine.annotation.links import Links
from treegraft.engine.annotation.sentence import Sentence
from treegraft.engine.errors import Problem


class Status(StrEnum):
    UNREVIEWED = "unreviewed"
    IN_PROGRESS = "in-progress"
    REVIEWED = "reviewed"
    SKIPPED = "skipped"
    # Could not be read, and is kept as it came until it is repaired.
    BROKEN = "broken"


# The statuses in which models may still replace their guesses.
OPEN = (Status.UNREVIEWED, Status.IN_PROGRESS, Status.SKIPPED)
READABLE = (*OPEN, Status.REVIEWED)


class Side(StrEnum):
    SOURCE = "source"
    TARGET = "target"


@dataclass(frozen=True, slots=True)
class Unread:
    """A broken pair as it came. Each side is a line of text or a block of CoNLL-U."""

    problem: Problem
    source: str = ""
    target: str = ""
    links: str = ""
    source_is_conllu: bool = False
    target_is_conllu: bool = False


@dataclass(slots=True)
class Pair:
    """In a plain treebank, the source sentence has no words."""

    source: Sentence = field(default_factory=Sentence)
    target: Sentence = field(default_factory=Sentence)
    links: Links = field(default_factory=Links)
    status: Status = Status.UNREVIEWED
    # Why projection leaves this pair out of training; empty if it does not.
    filter_reason: str = ""
    # The source was split by a general rule, so a source parser may split it its own way.
    raw_source: bool = False
    unread: Unread | None = None

    @classmethod
    def broken(cls, unread: Unread) -> "Pair":
        return cls(status=Status.BROKEN, unread=unread)

    @property
    def is_blank(self) -> bool:
        return not (self.source.words or self.target.words or self.unread)

    def side(self, side: Side) -> Sentence:
        return self.source if side is Side.SOURCE else self.target
