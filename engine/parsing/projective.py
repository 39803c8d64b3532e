"""The distribution over projective trees, where no arcs cross. Matrices are as in `spanning`."""

import numpy as np
from numba import njit

from treegraft.engine.learning.layers import clipped_softmax
from treegraft.engine.parsing.spanning import Matrix

# No arc falls further than this below a word's best, not even an impossible one. So where held
# arcs cross there are still trees: those that give up the fewest of them.
_SCORE_RANGE = 30.0
_UNDERFLOW = 1e-280


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def marginals(scores: Matrix, non_projective: float) -> Matrix:
    """Each arc's probability, by the inside-outside algorithm on Eisner's spans.

    The share `non_projective` of each word's probability is spread by its own scores alone.
    """
    size = len(scores)
    weights = clipped_softmax(scores, 1.0, _SCORE_RANGE)
    # Eisner's spans, by head and far end. An incomplete one is an arc with all that lies under it,
    # and a complete one is one side of a whole subtree.
    incomplete, complete = np.zeros((size, size)), np.zeros((size, size))
    _inside(weights, incomplete, complete)
    total = 0.0
    for root in range(size):
        total += weights[root, 0] * complete[root, 0] * complete[root, size - 1]
    if total < _UNDERFLOW:  # Only among hundreds of words, which then choose their heads alone.
        return weights
    probabilities = np.zeros((size, size + 1))
    d_incomplete, d_complete = np.zeros((size, size)), np.zeros((size, size))
    for root in range(size):
        share = weights[root, 0] / total
        probabilities[root, 0] = share * complete[root, 0] * complete[root, size - 1]
        d_complete[root, 0] += share * complete[root, size - 1]
        d_complete[root, size - 1] += share * complete[root, 0]
    _outside(weights, incomplete, complete, d_incomplete, d_complete)
    for word in range(size):
        for head in range(size):
            probabilities[word, head + 1] = incomplete[head, word] * d_incomplete[head, word]
        for head in range(size + 1):
            difference = weights[word, head] - probabilities[word, head]
            probabilities[word, head] += non_projective * difference
    return probabilities


@njit(cache=True, nogil=True, fastmath=True)
def _inside(weights: Matrix, incomplete: Matrix, complete: Matrix) -> None:
    for right in range(len(weights)):
        complete[right, right] = 1.0
        for left in range(right - 1, -1, -1):
            between = 0.0
            for split in range(left, right):
                between += complete[left, split] * complete[right, split + 1]
            incomplete[left, right] = between * weights[right, left + 1]
            incomplete[right, left] = between * weights[left, right + 1]
            rightward = leftward = 0.0
            for split in range(left, right):
                rightward += incomplete[left, split + 1] * complete[split + 1, right]
                leftward += incomplete[right, split] * complete[split, left]
            complete[left, right], complete[right, left] = rightward, leftward


@njit(cache=True, nogil=True, fastmath=True)
def _outside(
    weights: Matrix, incomplete: Matrix, complete: Matrix, d_incomplete: Matrix, d_complete: Matrix
) -> None:
    """`_inside` backwards, for the derivative of the log total by each span."""
    for right in range(len(weights) - 1, -1, -1):
        for left in range(right):
            rightward, leftward = d_complete[left, right], d_complete[right, left]
            for split in range(left, right):
                d_incomplete[left, split + 1] += rightward * complete[split + 1, right]
                d_complete[split + 1, right] += rightward * incomplete[left, split + 1]
                d_incomplete[right, split] += leftward * complete[split, left]
                d_complete[split, left] += leftward * incomplete[right, split]
            between = d_incomplete[left, right] * weights[right, left + 1]
            between += d_incomplete[right, left] * weights[left, right + 1]
            for split in range(left, right):
                d_complete[left, split] += between * complete[right, split + 1]
                d_complete[right, split + 1] += between * complete[left, split]
