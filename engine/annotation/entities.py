"""A sentence's named entities: a person's decisions, and a model's suggestions."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import NamedTuple

from treegraft.engine.annotation.offsets import letter_edges
from treegraft.engine.annotation.status import Status

# Gives an edge between words its new number, or None if it is gone.
EdgeMap = Callable[[int], int | None]


class Span(NamedTuple):
    """An entity: the words from `start`, counted from 0, up to `end`, which is left out."""

    start: int
    end: int
    type: str

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end

    def moved(self, new: EdgeMap) -> "Span | None":
        start, end = new(self.start), new(self.end)
        return None if start is None or end is None or start >= end else Span(start, end, self.type)


@dataclass(frozen=True, slots=True)
class Suggestions:
    """A model's output for a sentence."""

    spans: list[Span] = field(default_factory=list)
    # One for each span.
    probabilities: list[float] = field(default_factory=list)
    # Each learner's own spans, by its name. Empty where all agree.
    votes: dict[str, list[Span]] = field(default_factory=dict)
    # From 0 to 1: how likely it is that something here is wrong.
    doubt: float = 0.0

    @classmethod
    def of(cls, spans: list[Span]) -> "Suggestions":
        """Another tool's spans, which come with no probabilities."""
        return cls(spans, [0.5] * len(spans))

    @property
    def chances(self) -> dict[Span, float]:
        return dict(zip(self.spans, self.probabilities, strict=True))


@dataclass(slots=True)
class Entities:
    # Apart from that of the sentence's tree.
    status: Status = Status.UNREVIEWED
    # What a person marked or imported, in order. Once reviewed, there is no other entity.
    confirmed: list[Span] = field(default_factory=list)
    # Suggestions that a person turned down.
    rejected: list[Span] = field(default_factory=list)
    suggestions: Suggestions = field(default_factory=Suggestions)
    # The word splitter's guess at each word's part of speech, or none at all. The entity model
    # reads these and not the tree's tags, which are of another tag set.
    tags: list[str] = field(default_factory=list)

    @property
    def suggested(self) -> list[Span]:
        """The model's spans that nobody has decided on."""
        return [span for span in self.suggestions.spans if self.decision_on(span) is None]

    @property
    def spans(self) -> list[Span]:
        return sorted([*self.confirmed, *self.suggested])

    @property
    def has_work(self) -> bool:
        return bool(self.confirmed or self.rejected) or self.status is not Status.UNREVIEWED

    @property
    def rank(self) -> float:
        """The lowest comes up for review first: disagreement among the learners, then doubt."""
        urgency = bool(self.suggestions.votes) + self.suggestions.doubt
        return 0.0 if self.status is Status.REVIEWED else -urgency

    def decision_on(self, span: Span) -> bool | None:
        """Whether a person takes it for an entity. None if that is still open."""
        if span in self.confirmed:
            return True
        is_ruled_out = span in self.rejected or any(map(span.overlaps, self.confirmed))
        return False if is_ruled_out or self.status is Status.REVIEWED else None

    def by_letters(self, forms: Sequence[str]) -> list[Span]:
        """The spans counted in letters, which no splitting into words changes."""
        edges = letter_edges(forms)
        return [Span(edges[start], edges[end], name) for start, end, name in self.spans]

    def fit(self, words: int) -> bool:
        guessed = chain(self.suggestions.spans, *self.suggestions.votes.values())
        spans = chain(self.confirmed, self.rejected, guessed)
        return len(self.tags) in (0, words) and all(0 <= a < b <= words for a, b, _ in spans)

    def copy(self) -> "Entities":
        return replace(self, confirmed=list(self.confirmed), rejected=list(self.rejected))

    def without_guesses(self) -> "Entities":
        return Entities(self.status, list(self.confirmed), list(self.rejected))

    def moved(self, new: EdgeMap) -> "Entities":
        """On other words. A span that has lost an edge is left out."""

        def follow(spans: Iterable[Span]) -> list[Span]:
            return [moved for span in spans if (moved := span.moved(new))]

        chances = {it: p for span, p in self.suggestions.chances.items() for it in follow([span])}
        suggestions = Suggestions(list(chances), list(chances.values()), {}, self.suggestions.doubt)
        return Entities(self.status, follow(self.confirmed), follow(self.rejected), suggestions)

    def joined(self, later: "Entities") -> "Entities":
        """With those of the words that follow. The whole is reviewed only if both parts are."""
        parts = self, later
        chances = {span: it.suggestions.chances[span] for it in parts for span in it.suggested}
        doubt = max(it.suggestions.doubt for it in parts)
        return Entities(
            self.status if self.status is later.status else Status.IN_PROGRESS,
            self.confirmed + later.confirmed,
            self.rejected + later.rejected,
            Suggestions(list(chances), list(chances.values()), {}, doubt),
        )
