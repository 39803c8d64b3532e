"""How well entities were found. An entity is right only if both edges and its type are."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from treegraft.engine.annotation import Span

ALL_TYPES = ""
_RESAMPLES = 200

Sentences = Sequence[Sequence[Span]]


@dataclass(frozen=True, slots=True)
class SpanScores:
    right: int = 0
    found: int = 0
    gold: int = 0
    sentences: int = 0
    # The 95% bootstrap interval of F1, in percent.
    interval: tuple[float, float] = (0.0, 0.0)

    @property
    def precision(self) -> float:
        return _percent(self.right, self.found)

    @property
    def recall(self) -> float:
        return _percent(self.right, self.gold)

    @property
    def f1(self) -> float:
        return _percent(2 * self.right, self.found + self.gold)


class Mistake(StrEnum):
    LEFT_EDGE = "wrong left edge"
    RIGHT_EDGE = "wrong right edge"
    TYPE = "wrong type"
    MISSED = "missed"
    SPURIOUS = "spurious"


def score(gold: Sentences, found: Sentences) -> dict[str, SpanScores]:
    """For all types together, under `ALL_TYPES`, and then for each type."""
    types = sorted({span.type for spans in (*gold, *found) for span in spans})
    return {ALL_TYPES: score_together(gold, found)} | {
        name: score_together(_of_type(gold, name), _of_type(found, name)) for name in types
    }


def score_together(gold: Sentences, found: Sentences) -> SpanScores:
    counts = [
        (len(set(wanted) & set(got)), len(got), len(wanted))
        for wanted, got in zip(gold, found, strict=True)
    ]
    if not counts:
        return SpanScores()
    generator = random.Random(0)
    resampled = sorted(
        SpanScores(*_totals(generator.choices(counts, k=len(counts)))).f1 for _ in range(_RESAMPLES)
    )
    tail = _RESAMPLES // 40
    return SpanScores(*_totals(counts), len(counts), (resampled[tail], resampled[-1 - tail]))


def f1_counts(gold: Sequence[Span], found: Sequence[Span]) -> tuple[int, int]:
    """What one sentence adds to the numerator and the denominator of F1."""
    return 2 * len(set(gold) & set(found)), len(gold) + len(found)


def mistakes(
    gold: Sequence[Span], found: Sequence[Span]
) -> list[tuple[Mistake, Span | None, Span | None]]:
    """One sentence's mistakes in order, each as its kind, the gold span and the span found.

    Each span is in one mistake at most. Where several things are wrong, the type is named before
    the left edge, and the left edge before the right.
    """
    missed, spurious = set(gold) - set(found), set(found) - set(gold)
    overlapping = [(wanted, got) for wanted in missed for got in spurious if wanted.overlaps(got)]
    listed: list[tuple[Mistake, Span | None, Span | None]] = []
    for wanted, got in sorted(overlapping, key=lambda pair: (-_shared_words(*pair), pair)):
        if wanted in missed and got in spurious:
            missed.remove(wanted)
            spurious.remove(got)
            listed.append((_difference(wanted, got), wanted, got))
    listed += [(Mistake.MISSED, span, None) for span in missed]
    listed += [(Mistake.SPURIOUS, None, span) for span in spurious]
    return sorted(listed, key=lambda mistake: [span for span in mistake[1:] if span])


def _difference(wanted: Span, got: Span) -> Mistake:
    if wanted.type != got.type:
        return Mistake.TYPE
    return Mistake.LEFT_EDGE if wanted.start != got.start else Mistake.RIGHT_EDGE


def _shared_words(one: Span, other: Span) -> int:
    return min(one.end, other.end) - max(one.start, other.start)


def _of_type(sentences: Sentences, name: str) -> Sentences:
    return [[span for span in spans if span.type == name] for spans in sentences]


def _totals(counts: Sequence[tuple[int, int, int]]) -> tuple[int, int, int]:
    right, found, gold = map(sum, zip(*counts, strict=True))
    return right, found, gold


def _percent(part: int, whole: int) -> float:
    return 100 * part / whole if whole else 0.0
