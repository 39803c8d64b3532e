"""Scores for every arc of a sentence, from one hidden layer over word, head and distance.

An arc scores `output · relu(as_dependent[word] + as_head[head] + by_distance[bucket])`.
Columns of `as_dependent` and `as_head` past the length of `output` add their dot product.
The root has no vector of its own: its arc is scored as one from the word to itself.
"""

import numpy as np
from numba import njit

from treegraft.engine.learning.arrays import Floats, Ints
from treegraft.engine.learning.layers import UNKNOWN
from treegraft.engine.parsing.projective import marginals

# Where each distance bucket starts. All but the first exist to the left and to the right.
_BUCKET_STARTS = (0, 1, 2, 3, 4, 5, 6, 8, 12, 20)
DISTANCES = 2 * len(_BUCKET_STARTS) - 1
_FAR = _BUCKET_STARTS[-1]
_GAPS = np.arange(-_FAR, _FAR + 1)
_SIGNED = np.sign(_GAPS) * (np.searchsorted(_BUCKET_STARTS, abs(_GAPS), "right") - 1)
_BUCKETS = (_SIGNED + DISTANCES // 2).astype(np.int32)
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
    word: int,
    as_dependent: Floats,
    as_head: Floats,
    by_distance: Floats,
    output: Floats,
    scores: Floats,
) -> None:
    own, query = as_dependent[word], as_dependent[word, len(output) :]
    for head in range(len(as_head)):
        other, gap, score = as_head[head], by_distance[_distance(word, head)], _ZERO
        for k in range(len(output)):
            score += output[k] * max(own[k] + other[k] + gap[k], _ZERO)
        key = other[len(output) :]
        for k in range(len(query)):
            score += query[k] * key[k]
        scores[0 if head == word else head + 1] = score
    scores[word + 1] = -1e9


@njit(cache=True, nogil=True)
def score_arcs(
    as_dependent: Floats, as_head: Floats, by_distance: Floats, output: Floats, scores: Floats
) -> None:
    """Fill in a row for each word of one sentence, with a column for each head from 0."""
    for word in range(len(as_dependent)):
        _score_heads(word, as_dependent, as_head, by_distance, output, scores[word])


@njit(cache=True, nogil=True, fastmath=True)
def add_arc_gradients(
    inputs: tuple[Floats, Floats, Floats, Floats],
    gradients: tuple[Floats, Floats, Floats, Floats],
    starts: Ints,
    heads: Ints,
) -> None:
    """Of the negative log likelihood of the known heads. Tuples are as in `score_arcs`."""
    as_dependent, as_head, by_distance, output = inputs
    d_dependent, d_head, d_distance, d_output = gradients
    d_hidden = np.empty(len(output), np.float32)
    for sentence in range(len(starts) - 1):
        start, end = starts[sentence], starts[sentence + 1]
        errors = np.empty((end - start, end - start + 1), np.float32)
        score_arcs(as_dependent[start:end], as_head[start:end], by_distance, output, errors)
        _score_gradient(errors, heads[start:end])
        for word in range(end - start):
            own, d_own = as_dependent[start + word], d_dependent[start + word]
            for head in range(end - start):
                error = errors[word, 0 if head == word else head + 1]
                if error == 0:
                    continue
                other, d_other = as_head[start + head], d_head[start + head]
                gap, d_gap = by_distance[_distance(word, head)], d_distance[_distance(word, head)]
                for k in range(len(output)):
                    hidden = max(own[k] + other[k] + gap[k], _ZERO)
                    d_output[k] += error * hidden
                    d_hidden[k] = error * output[k] * np.float32(hidden > 0)
                for k in range(len(output)):
                    d_own[k] += d_hidden[k]
                    d_other[k] += d_hidden[k]
                    d_gap[k] += d_hidden[k]
                query, d_query = own[len(output) :], d_own[len(output) :]
                key, d_key = other[len(output) :], d_other[len(output) :]
                for k in range(len(query)):
                    d_query[k] += error * key[k]
                    d_key[k] += error * query[k]


@njit(cache=True, nogil=True)
def _score_gradient(scores: Floats, heads: Ints) -> None:
    """Overwrite the scores with their gradient.

    That is each arc's marginal among all trees, less that among the trees with the known heads.
    """
    size = len(heads)
    allowed = scores.astype(np.float64)
    predicted = marginals(allowed, 0.0)
    for word in range(size):
        if heads[word] != UNKNOWN:
            for head in range(size + 1):
                allowed[word, head] = 0.0 if head == heads[word] else -np.inf
    constrained = marginals(allowed, 0.0)
    for word in range(size):
        best, total = 0, 0.0
        for head in range(size + 1):
            error = predicted[word, head] - constrained[word, head]
            scores[word, head] = error if abs(error) > _NEGLIGIBLE else 0
            total += scores[word, head]
            if constrained[word, head] > constrained[word, best]:
                best = head
        # The errors must sum to zero, or all scores drift upwards until training diverges.
        scores[word, best] -= total
