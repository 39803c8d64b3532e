"""What compressing is told, and what it gives back."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

# The ids of the words that stay.
Kept = frozenset[int]
# By a word's id: whether a person says that it stays, or that it goes.
Pins = Mapping[int, bool]
# The share of the words that stays, for the rules and for a model that has not learned its own.
USUAL_RATE = 0.7
# The fewest pairs that a model learns from.
MIN_PAIRS = 5


class Loss(StrEnum):
    BIGRAM = "bigram"
    WORD = "word"
    ZERO_ONE = "zero-one"


DEFAULT_LOSS = Loss.BIGRAM


@dataclass(frozen=True, slots=True)
class CompressionScores:
    """Against the references. Rate, F1 and BLEU are in percent."""

    sentences: int = 0
    rate: float = 0
    f1: float = 0
    # The 95% bootstrap interval of F1.
    interval: tuple[float, float] = (0.0, 0.0)
    bleu: float = 0
    # Under the 4-gram language model, if there is one. Lower is better.
    perplexity: float | None = None
