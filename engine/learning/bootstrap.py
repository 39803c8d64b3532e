"""Scores that are one sum over another, and how far they depend on the choice of sentences."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Counts = NDArray[np.integer] | NDArray[np.floating]

_RESAMPLES = 1000


def percent(parts: Counts, wholes: Counts) -> float:
    """From a count of each kind for each sentence."""
    return float(100 * parts.sum() / max(wholes.sum(), 1))


def interval(parts: Counts, wholes: Counts) -> tuple[float, float]:
    """The 95% bootstrap interval of `percent`, for one sentence or more."""
    return _interval(len(parts), lambda draw: percent(parts[draw], wholes[draw]))


def difference_interval(one: Counts, other: Counts) -> tuple[float, float]:
    """Paired, of one system's `percent` less another's. Each has its parts and wholes as rows."""
    return _interval(one.shape[1], lambda draw: percent(*one[:, draw]) - percent(*other[:, draw]))


def _interval(size: int, statistic: Callable[[NDArray[np.int64]], float]) -> tuple[float, float]:
    random = np.random.default_rng(0)
    draws = (random.integers(size, size=size) for _ in range(_RESAMPLES))
    low, high = np.percentile(list(map(statistic, draws)), [2.5, 97.5])
    return float(low), float(high)
