"""The best sequence of beads within a band, and the posterior probability of each."""

import math
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from treegraft.engine.sentence_alignment.band import Band, Ints

Floats = NDArray[np.float64]
Scores = NDArray[np.float32]

# How many source and target sentences a pair may have, the commonest first.
SHAPES = np.array([(1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2)])
_SHAPE_PRIORS = (0.86, 0.025, 0.025, 0.002, 0.002, 0.002)
_OMITTED, _GAP_OPENS, _GAP_GOES_ON = 0.05, 0.0005, 0.9
_NO_SHAPE = -1
# Besides the plain state there is one for a gap in each side, so a missing chapter is cheap.
_STATES = 3
# Posteriors are too sure of themselves, since cues are not independent.
_DOUBTFUL_BELOW = 0.95


class Move(NamedTuple):
    before: int
    after: int
    sources: int
    targets: int
    shape: int
    prior: float


class Bead(NamedTuple):
    """Sentences that translate each other, or one sentence that has no partner."""

    source: range
    target: range
    confidence: float

    @property
    def is_doubtful(self) -> bool:
        return self.confidence < _DOUBTFUL_BELOW


def moves(shapes: int) -> list[Move]:
    """With the first so many of SHAPES."""
    found = [Move(0, 0, a, b, it, _SHAPE_PRIORS[it]) for it, (a, b) in enumerate(SHAPES[:shapes])]
    for gap, step in ((1, (1, 0)), (2, (0, 1))):
        found += [
            Move(0, 0, *step, _NO_SHAPE, _OMITTED),
            Move(0, gap, *step, _NO_SHAPE, _GAP_OPENS),
            Move(gap, gap, *step, _NO_SHAPE, _GAP_GOES_ON),
            Move(gap, 0, *step, _NO_SHAPE, 1 - _GAP_GOES_ON),
        ]
    return found


def best_path(band: Band, scores: Scores) -> Ints:
    """Its cells, from (0, 0). `scores` has a log-likelihood ratio for each last cell and shape."""
    lattice = _lattice(band, scores)
    return _trace(*lattice, _forward(*lattice, False))


def best_beads(band: Band, scores: Scores) -> list[Bead]:
    """A lone sentence's confidence is the probability that it has no partner anywhere."""
    lattice, path = _lattice(band, scores), best_path(band, scores).tolist()
    before = _forward(*lattice, True)
    after, lone_sources, lone_targets = _backward(*lattice, before)
    shapes, beads = SHAPES.tolist(), []
    for (i, j), (k, m) in pairwise(path):
        if i == k or j == m:
            confidence = lone_targets[j] if i == k else lone_sources[i]
        else:
            shape = shapes.index([k - i, m - j])
            start, end = band.offsets[i] + j - band.low[i], band.offsets[k] + m - band.low[k]
            through = before[start, 0] + scores[end, shape] + after[end, 0]
            confidence = _SHAPE_PRIORS[shape] * math.exp(through - before[-1, 0])
        beads.append(Bead(range(i, k), range(j, m), min(1.0, float(confidence))))
    return beads


def _lattice(band: Band, scores: Scores) -> tuple[Ints, Ints, Ints, Scores, Ints, Floats]:
    allowed = moves(scores.shape[1])
    table, priors = np.array([it[:5] for it in allowed]), np.log([it.prior for it in allowed])
    return band.low, band.high, band.offsets, scores, table, priors


@njit(cache=True, nogil=True)
def _log_add(one: float, other: float) -> float:
    high, low = max(one, other), min(one, other)
    return high if low <= high - 30 else high + math.log1p(math.exp(low - high))


@njit(cache=True, nogil=True)
def _forward(
    low: Ints, high: Ints, offsets: Ints, scores: Scores, table: Ints, priors: Floats, sums: bool
) -> Floats:
    """The log weight of all paths to each cell and state, or else of the best."""
    values = np.full((offsets[-1], _STATES), -np.inf)
    values[0, 0] = 0
    for i in range(len(low)):
        for j in range(low[i], high[i]):
            cell = offsets[i] + j - low[i]
            for move in range(len(table)):
                k, m = i - table[move, 2], j - table[move, 3]
                if k < 0 or not low[k] <= m < high[k]:
                    continue
                value = values[offsets[k] + m - low[k], table[move, 0]] + priors[move]
                if table[move, 4] != _NO_SHAPE:
                    value += scores[cell, table[move, 4]]
                known = values[cell, table[move, 1]]
                values[cell, table[move, 1]] = _log_add(known, value) if sums else max(known, value)
    return values


@njit(cache=True, nogil=True)
def _backward(
    low: Ints, high: Ints, offsets: Ints, scores: Scores, table: Ints, priors: Floats, ahead: Floats
) -> tuple[Floats, Floats, Floats]:
    """The log weight of all paths on, and each side's probabilities of having no partner."""
    values = np.full((offsets[-1], _STATES), -np.inf)
    values[-1, 0] = 0
    lone_sources, lone_targets = np.zeros(len(low)), np.zeros(high[-1])
    for i in range(len(low) - 1, -1, -1):
        for j in range(high[i] - 1, low[i] - 1, -1):
            cell = offsets[i] + j - low[i]
            for move in range(len(table)):
                k, m, state = i + table[move, 2], j + table[move, 3], table[move, 0]
                if k >= len(low) or not low[k] <= m < high[k]:
                    continue
                end = offsets[k] + m - low[k]
                value = values[end, table[move, 1]] + priors[move]
                if table[move, 4] != _NO_SHAPE:
                    value += scores[end, table[move, 4]]
                elif k > i:
                    lone_sources[i] += math.exp(ahead[cell, state] + value - ahead[-1, 0])
                else:
                    lone_targets[j] += math.exp(ahead[cell, state] + value - ahead[-1, 0])
                values[cell, state] = _log_add(values[cell, state], value)
    return values, lone_sources, lone_targets


@njit(cache=True, nogil=True)
def _trace(
    low: Ints, high: Ints, offsets: Ints, scores: Scores, table: Ints, priors: Floats, best: Floats
) -> Ints:
    i, j, state = len(low) - 1, high[-1] - 1, 0
    path = np.zeros((i + j + 1, 2), np.int64)
    place = len(path) - 1
    while i or j:
        path[place, 0], path[place, 1] = i, j
        place -= 1
        top, chosen = -np.inf, 0
        for move in range(len(table)):
            k, m = i - table[move, 2], j - table[move, 3]
            if table[move, 1] != state or k < 0 or not low[k] <= m < high[k]:
                continue
            value = best[offsets[k] + m - low[k], table[move, 0]] + priors[move]
            if table[move, 4] != _NO_SHAPE:
                value += scores[offsets[i] + j - low[i], table[move, 4]]
            if value > top:
                top, chosen = value, move
        i, j, state = i - table[chosen, 2], j - table[chosen, 3], table[chosen, 0]
    return path[place:]
