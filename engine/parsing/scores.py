"""A parser's scores. Apart from `scoring`, so that showing them loads no numpy."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Scores:
    """Percentages, which are F1 where the two sides split words differently."""

    sentences: int
    # The gold words that have a head.
    words: int
    upos: float
    uas: float
    las: float
    # The 95% interval, from resampling the gold sentences.
    las_interval: tuple[float, float]
