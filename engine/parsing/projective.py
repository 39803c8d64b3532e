"""The distribution over trees in which no arcs cross. Matrices are as in `spanning`."""

import numpy as np
from numba import njit

from treegraft.engine.parsing.spanning import Matrix

# No arc falls further than this below a word's best, not even an impossible one. So where held
# arcs cross there are still trees: those that give up the fewest of them.
_SCORE_RANGE = 30.0
_UNDERFLOW = 1e-280


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def marginals(scores: Matrix, crossing: float) -> Matrix:
    """Each arc's probability, by the inside-outside algorithm on Eisner's spans.

    The share `crossing` of each word's probability is spread by its own scores alone.
    """
    size = len(scores)
    weights = _shares(scores)
    # By head and far end: an arc with all that lies under it, and one side of a whole subtree.
    arcs, sides = np.zeros((size, size)), np.zeros((size, size))
    _inside(weights, arcs, sides)
    total = 0.0
    for root in range(size):
        total += weights[root, 0] * sides[root, 0] * sides[root, size - 1]
    if total < _UNDERFLOW:  # Only among hundreds of words, which then choose their heads alone.
        return weights
    chances = np.zeros((size, size + 1))
    d_arcs, d_sides = np.zeros((size, size)), np.zeros((size, size))
    for root in range(size):
        share = weights[root, 0] / total
        chances[root, 0] = share * sides[root, 0] * sides[root, size - 1]
        d_sides[root, 0] += share * sides[root, size - 1]
        d_sides[root, size - 1] += share * sides[root, 0]
    _outside(weights, arcs, sides, d_arcs, d_sides)
    for word in range(size):
        for head in range(size):
            chances[word, head + 1] = arcs[head, word] * d_arcs[head, word]
        for head in range(size + 1):
            chances[word, head] += crossing * (weights[word, head] - chances[word, head])
    return chances


@njit(cache=True, nogil=True, error_model="numpy")
def _shares(scores: Matrix) -> Matrix:
    weights = np.empty(scores.shape)
    for word in range(len(scores)):
        top, total = -np.inf, 0.0
        for score in scores[word]:
            top = max(top, score)
        for head in range(len(scores) + 1):
            weights[word, head] = np.exp(max(scores[word, head] - top, -_SCORE_RANGE))
            total += weights[word, head]
        for head in range(len(scores) + 1):
            weights[word, head] /= total
    return weights


@njit(cache=True, nogil=True, fastmath=True)
def _inside(weights: Matrix, arcs: Matrix, sides: Matrix) -> None:
    for right in range(len(weights)):
        sides[right, right] = 1.0
        for left in range(right - 1, -1, -1):
            between = 0.0
            for cut in range(left, right):
                between += sides[left, cut] * sides[right, cut + 1]
            arcs[left, right] = between * weights[right, left + 1]
            arcs[right, left] = between * weights[left, right + 1]
            rightward = leftward = 0.0
            for cut in range(left, right):
                rightward += arcs[left, cut + 1] * sides[cut + 1, right]
                leftward += arcs[right, cut] * sides[cut, left]
            sides[left, right], sides[right, left] = rightward, leftward


@njit(cache=True, nogil=True, fastmath=True)
def _outside(weights: Matrix, arcs: Matrix, sides: Matrix, d_arcs: Matrix, d_sides: Matrix) -> None:
    """`_inside` backwards, for the derivative of the log total by each span."""
    for right in range(len(weights) - 1, -1, -1):
        for left in range(right):
            rightward, leftward = d_sides[left, right], d_sides[right, left]
            for cut in range(left, right):
                d_arcs[left, cut + 1] += rightward * sides[cut + 1, right]
                d_sides[cut + 1, right] += rightward * arcs[left, cut + 1]
                d_arcs[right, cut] += leftward * sides[cut, left]
                d_sides[cut, left] += leftward * arcs[right, cut]
            between = d_arcs[left, right] * weights[right, left + 1]
            between += d_arcs[right, left] * weights[left, right + 1]
            for cut in range(left, right):
                d_sides[left, cut] += between * sides[right, cut + 1]
                d_sides[right, cut + 1] += between * sides[left, cut]
