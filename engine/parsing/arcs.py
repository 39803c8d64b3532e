"""Scores for every arc of a sentence, from one hidden layer over word, head and distance.

The root has no vector of its own: its arc is scored as one from the word to itself.
"""

import numpy as np
from numba import njit

from treegraft.engine.learning.arrays import Floats, Ints
from treegraft.engine.learning.layers import UNKNOWN
from treegraft.engine.parsing.projective import marginals

# Each reach but the first is met to the left and to the right.
_REACHES = (0, 1, 2, 3, 4, 5, 6, 8, 12, 20)
DISTANCES = 2 * len(_REACHES) - 1
_FAR = _REACHES[-1]
_GAPS = np.arange(-_FAR, _FAR + 1)
_BUCKETS = (
    np.sign(_GAPS) * (np.searchsorted(_REACHES, abs(_GAPS), "right") - 1) + len(_REACHES) - 1
).astype(np.int32)
# Arcs with a smaller error than this get no gradient, which saves most of the work.
_NEGLIGIBLE = 0.002
_ZERO = np.float32(0)


def distances(words: Ints, heads: Ints) -> Ints:
    """The distance bucket of each arc, given the rows of its two ends."""
    return _BUCKETS.take(heads - words + _FAR, mode="clip")


@njit(cache=True, nogil=True)
def _distance(word: int, head: int) -> int:
    return int(_BUCKETS[min(max(head - word, -_FAR), _FAR) + _FAR])


@njit(cache=True, nogil=True, fastmath=True)
def _score_heads(
    word: int, below: Floats, above: Floats, apart: Floats, output: Floats, scores: Floats
) -> None:
    own = below[word]
    for head in range(len(above)):
        other, gap, score = above[head], apart[_distance(word, head)], _ZERO
        for k in range(len(output)):
            score += output[k] * max(own[k] + other[k] + gap[k], _ZERO)
        scores[0 if head == word else head + 1] = score
    scores[word + 1] = -1e9


@njit(cache=True, nogil=True)
def score_arcs(below: Floats, above: Floats, apart: Floats, output: Floats, scores: Floats) -> None:
    """Fill in a row for each word of one sentence, with a column for each head from 0."""
    for word in range(len(below)):
        _score_heads(word, below, above, apart, output, scores[word])


@njit(cache=True, nogil=True, fastmath=True)
def add_arc_gradients(
    inputs: tuple[Floats, Floats, Floats, Floats],
    gradients: tuple[Floats, Floats, Floats, Floats],
    starts: Ints,
    heads: Ints,
) -> None:
    """For the likelihood of the trees that have the known heads. Tuples are as in `score_arcs`."""
    below, above, apart, output = inputs
    d_below, d_above, d_apart, d_output = gradients
    slope = np.empty(len(output), np.float32)
    for sentence in range(len(starts) - 1):
        start, end = starts[sentence], starts[sentence + 1]
        errors = np.empty((end - start, end - start + 1), np.float32)
        score_arcs(below[start:end], above[start:end], apart, output, errors)
        _to_errors(errors, heads[start:end])
        for word in range(end - start):
            own, d_own = below[start + word], d_below[start + word]
            for head in range(end - start):
                error = errors[word, 0 if head == word else head + 1]
                if error == 0:
                    continue
                other, d_other = above[start + head], d_above[start + head]
                gap, d_gap = apart[_distance(word, head)], d_apart[_distance(word, head)]
                for k in range(len(output)):
                    hidden = max(own[k] + other[k] + gap[k], _ZERO)
                    d_output[k] += error * hidden
                    slope[k] = error * output[k] * np.float32(hidden > 0)
                for k in range(len(output)):
                    d_own[k] += slope[k]
                    d_other[k] += slope[k]
                    d_gap[k] += slope[k]


@njit(cache=True, nogil=True)
def _to_errors(scores: Floats, heads: Ints) -> None:
    """Each arc's probability among all trees, less that among the trees with the known heads."""
    size = len(heads)
    allowed = scores.astype(np.float64)
    found = marginals(allowed, 0.0)
    for word in range(size):
        if heads[word] != UNKNOWN:
            for head in range(size + 1):
                allowed[word, head] = 0.0 if head == heads[word] else -np.inf
    wanted = marginals(allowed, 0.0)
    for word in range(size):
        best, total = 0, 0.0
        for head in range(size + 1):
            error = found[word, head] - wanted[word, head]
            scores[word, head] = error if abs(error) > _NEGLIGIBLE else 0
            total += scores[word, head]
            if wanted[word, head] > wanted[word, best]:
                best = head
        # The errors must sum to zero, or all scores drift upwards until training diverges.
        scores[word, best] -= total
