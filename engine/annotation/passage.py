"""A sentence as it was written, with its words as offsets and its entities as runs of words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from treegraft.engine.annotation.pair import Status
from treegraft.engine.errors import Problem

# From a character up to another, which is left out.
Offsets = tuple[int, int]


class Span(NamedTuple):
    """An entity: the words from `start`, counted from 0, up to `end`, which is left out."""

    start: int
    end: int
    type: str

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end


@dataclass(frozen=True, slots=True)
class Opinion:
    """What a model makes of a passage. It never contradicts what a person has decided there."""

    spans: list[Span] = field(default_factory=list)
    # One for each span.
    probabilities: list[float] = field(default_factory=list)
    # Each learner's own spans, by its name. Empty where all agree.
    votes: dict[str, list[Span]] = field(default_factory=dict)
    # From 0 to 1: how likely it is that something here is wrong.
    doubt: float = 0.0

    @classmethod
    def of(cls, spans: list[Span]) -> "Opinion":
        """Another tool's spans, which come with no probabilities."""
        return cls(spans, [0.5] * len(spans))


@dataclass(slots=True)
class Passage:
    text: str = ""
    words: list[Offsets] = field(default_factory=list)
    # A part of speech for each word, or none at all.
    tags: list[str] = field(default_factory=list)
    # What a person marked or imported, in order. In a reviewed passage, there is no other entity.
    confirmed: list[Span] = field(default_factory=list)
    # Suggestions that a person turned down.
    rejected: list[Span] = field(default_factory=list)
    opinion: Opinion = field(default_factory=Opinion)
    status: Status = Status.UNREVIEWED
    # A machine split the words, so a better segmenter may split them again.
    is_raw: bool = False
    # The comment lines before it in its file, and whether a new document starts here.
    comments: list[str] = field(default_factory=list)
    starts_document: bool = False
    # Why it could not be read. `text` then holds its lines as they came.
    problem: Problem | None = None
    # In raw text: where a person split a word, and the words that a person made by merging.
    cuts: list[int] = field(default_factory=list)
    joined: list[Offsets] = field(default_factory=list)

    @classmethod
    def of(cls, forms: Sequence[str], confirmed: Iterable[Span] = (), text: str = "") -> "Passage":
        """The forms are pieces of the text, in order. With no text, spaces stand between them."""
        text = text or " ".join(forms)
        return cls(text, locate(text, forms), confirmed=sorted(confirmed))

    @property
    def forms(self) -> list[str]:
        return [self.text[start:end] for start, end in self.words]

    @property
    def suggested(self) -> list[Span]:
        """The model's spans that nobody has decided on."""
        if self.status is Status.REVIEWED:
            return []
        return [
            span
            for span in self.opinion.spans
            if span not in self.rejected and not any(map(span.overlaps, self.confirmed))
        ]

    @property
    def spans(self) -> list[Span]:
        return sorted([*self.confirmed, *self.suggested])

    def by_characters(self) -> list[Span]:
        """The spans counted in visible characters, which no splitting into words changes."""
        sizes = (len(visible(form)) for form in self.forms)
        edges = [0, *accumulate(sizes)]
        return [Span(edges[start], edges[end], name) for start, end, name in self.spans]

    def offsets(self, span: Span) -> Offsets:
        return self.words[span.start][0], self.words[span.end - 1][1]

    def text_of(self, span: Span) -> str:
        start, end = self.offsets(span)
        return self.text[start:end]


def visible(text: str) -> str:
    """Without what only marks the boundaries between words."""
    return "".join(text.split()).replace("\u200b", "")


def locate(text: str, forms: Iterable[str]) -> list[Offsets]:
    """Raises ValueError unless the forms are pieces of the text, in order."""
    words, end = [], 0
    for form in forms:
        start = text.index(form, end)
        end = start + len(form)
        words.append((start, end))
    return words
