"""A sentence as it was written, with its words as offsets and its entities as runs of words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from treegraft.engine.annotation.entities import Span, Suggestions as Opinion
from treegraft.engine.annotation.offsets import Offsets, locate, visible
from treegraft.engine.annotation.status import Status
from treegraft.engine.errors import Problem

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


