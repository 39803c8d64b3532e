"""Scores that are one sum over another, and how far they depend on the choice of sentences."""

import numpy as np
from numpy.typing import NDArray

Counts = NDArray[np.integer] | NDArray[np.floating]

_RESAMPLES = 1000


def percent(parts: Counts, wholes: Counts) -> float:
    """From a count of each kind for each sentence."""
    return float(100 * parts.sum() / max(wholes.sum(), 1))


def interval(parts: Counts, wholes: Counts) -> tuple[float, float]:
    """The 95% bootstrap interval of `percent`, for one sentence or more."""
    random = np.random.default_rng(0)
    draws = (random.integers(len(parts), size=len(parts)) for _ in range(_RESAMPLES))
    low, high = np.percentile([percent(parts[draw], wholes[draw]) for draw in draws], [2.5, 97.5])
    return float(low), float(high)
