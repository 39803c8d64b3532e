"""The numeric kernels: sums over tag sequences, and a pass of training for each kind of loss.

Tag 0 is outside any entity, and also stands before and after the sentence. Each type then has four
tags: the first word of a name, an inner word, the last word, and a name of one word.
"""

import numpy as np
from numba import njit

from treegraft.engine.learning.arrays import Doubles, Floats, Ints
from treegraft.engine.learning.hashing import ABSENT
from treegraft.engine.learning.layers import embed

OUTSIDE = 0
FIRST, INNER, LAST, ONLY = 1, 2, 3, 4
TAGS_PER_TYPE = 4
# In place of a tag, where nobody has decided on one.
FREE = -1
CHAIN_LIKELIHOOD, HINGE, WORD_LIKELIHOOD = range(3)

# No tag falls further behind the best, so some legal sequence always keeps a probability.
_LOWEST_SCORE = -40.0
_NEGLIGIBLE_ERROR = 0.005
_LEAST_PROBABILITY = 0.02


def legal_steps(tag_count: int) -> Doubles:
    """1 where a tag may follow another, or else 0."""
    kind, place = np.divmod(np.arange(tag_count) - 1, TAGS_PER_TYPE)
    goes_on, continues = np.isin(place + 1, (FIRST, INNER)), np.isin(place + 1, (INNER, LAST))
    legal = np.where(goes_on[:, None], continues & (kind[:, None] == kind), ~continues)
    return legal.astype(np.float64)


@njit(cache=True, nogil=True, fastmath=True)
def word_scores(features: Ints, weights: Floats) -> Floats:
    scores = np.zeros((len(features), weights.shape[1]), np.float32)
    embed(weights, features, scores)
    return scores


@njit(cache=True, nogil=True, fastmath=True)
def _potentials(scores: Floats, sharpness: float) -> Doubles:
    potentials = np.zeros(scores.shape)
    for word in range(len(scores)):
        best = scores[word, 0]
        for score in scores[word]:
            best = max(best, score)
        for tag in range(scores.shape[1]):
            behind = sharpness * (scores[word, tag] - best)
            potentials[word, tag] = np.exp(max(behind, _LOWEST_SCORE))
    return potentials


@njit(cache=True, nogil=True, fastmath=True)
def _forward_backward(potentials: Doubles, steps: Doubles) -> tuple[Doubles, Doubles]:
    """The two tables, whose product is each tag's probability. Rescales `potentials` to suit."""
    length, tags = potentials.shape
    forward, backward = np.zeros((length, tags)), np.zeros((length, tags))
    for word in range(length):
        total = 0.0
        for tag in range(tags):
            if word == length - 1:
                potentials[word, tag] *= steps[tag, OUTSIDE]
            arriving = steps[OUTSIDE, tag] if word == 0 else 0.0
            for before in range(tags if word else 0):
                arriving += forward[word - 1, before] * steps[before, tag]
            forward[word, tag] = arriving * potentials[word, tag]
            total += forward[word, tag]
        for tag in range(tags):
            forward[word, tag] /= total
            potentials[word, tag] /= total
    for word in range(length - 1, -1, -1):
        for tag in range(tags):
            leaving = 1.0 if word == length - 1 else 0.0
            for after in range(tags if word < length - 1 else 0):
                leaving += (
                    steps[tag, after] * potentials[word + 1, after] * backward[word + 1, after]
                )
            backward[word, tag] = leaving
    return forward, backward


@njit(cache=True, nogil=True)
def likely_spans(
    scores: Floats, sharpness: float, steps: Doubles, fixed: Ints
) -> list[tuple[int, int, int, float]]:
    """Start, end, type and probability of each span that has a chance, given the fixed tags."""
    potentials = _potentials(scores, sharpness)
    length, tags = potentials.shape
    for word in range(length):
        if fixed[word] != FREE:
            for tag in range(tags):
                potentials[word, tag] = tag == fixed[word]
    forward, backward = _forward_backward(potentials, steps)
    spans = []
    for start in range(length):
        for kind in range(tags // TAGS_PER_TYPE):
            base = kind * TAGS_PER_TYPE
            probability = forward[start, base + ONLY] * backward[start, base + ONLY]
            if probability > _LEAST_PROBABILITY:
                spans.append((start, start + 1, kind, probability))
            tag, inner, last = base + FIRST, base + INNER, base + LAST
            so_far = forward[start, tag]
            for word in range(start + 1, length):
                if so_far * backward[word - 1, tag] <= _LEAST_PROBABILITY:
                    break
                ending = steps[tag, last] * potentials[word, last] * backward[word, last]
                if so_far * ending > _LEAST_PROBABILITY:
                    spans.append((start, word + 1, kind, so_far * ending))
                so_far *= steps[tag, inner] * potentials[word, inner]
                tag = inner
    return spans


@njit(cache=True, nogil=True, fastmath=True)
def _chain_guesses(scores: Floats, gold: Ints, steps: Doubles, rate: float) -> Doubles:
    """Each tag's probability in the CRF. Also moves `steps` up the likelihood's gradient."""
    potentials = _potentials(scores, 1.0)
    forward, backward = _forward_backward(potentials, steps)
    length, tags = scores.shape
    gradient = np.zeros((tags, tags))
    for word in range(1, length):
        gradient[gold[word - 1], gold[word]] += 1
        for before in range(tags):
            for tag in range(tags):
                leaving = potentials[word, tag] * backward[word, tag]
                gradient[before, tag] -= forward[word - 1, before] * steps[before, tag] * leaving
    for word in range(length):
        for tag in range(tags):
            forward[word, tag] *= backward[word, tag]
    for before in range(tags):
        for tag in range(tags):
            steps[before, tag] *= np.exp(rate * min(max(gradient[before, tag], -1.0), 1.0))
    return forward


@njit(cache=True, nogil=True, fastmath=True)
def _word_guesses(scores: Floats) -> Doubles:
    """Each tag's probability in the maximum-entropy model."""
    guesses = _potentials(scores, 1.0)
    for word in range(len(guesses)):
        total = 0.0
        for guess in guesses[word]:
            total += guess
        for tag in range(guesses.shape[1]):
            guesses[word, tag] /= total
    return guesses


@njit(cache=True, nogil=True, fastmath=True)
def _margin_guesses(scores: Floats, gold: Ints) -> Doubles:
    """1 for the tag that most violates the SVM's margin, or for the right one if none does."""
    guesses = np.zeros(scores.shape)
    for word in range(len(scores)):
        rival, best = gold[word], scores[word, gold[word]] - 1.0
        for tag in range(scores.shape[1]):
            if tag != gold[word] and scores[word, tag] > best:
                rival, best = tag, scores[word, tag]
        guesses[word, rival] = 1.0
    return guesses


@njit(cache=True, nogil=True, fastmath=True)
def descend(
    loss: int,
    features: Ints,
    gold: Ints,
    edges: Ints,
    weights: Floats,
    steps: Doubles,
    squares: Floats,
    rate: float,
) -> None:
    """One step of AdaGrad for each sentence. `squares` sums each feature's squared gradients."""
    for sentence in range(len(edges) - 1):
        start, end = edges[sentence], edges[sentence + 1]
        scores, tags = word_scores(features[start:end], weights), gold[start:end]
        if loss == CHAIN_LIKELIHOOD:
            errors = _chain_guesses(scores, tags, steps, rate / 10)
        elif loss == HINGE:
            errors = _margin_guesses(scores, tags)
        else:
            errors = _word_guesses(scores)
        for word in range(end - start):
            error = errors[word]
            error[tags[word]] -= 1
            size = -error[tags[word]]
            if size < _NEGLIGIBLE_ERROR:
                continue
            for feature in features[start + word]:
                if feature != ABSENT:
                    squares[feature] += size * size
                    step = rate / np.sqrt(squares[feature])
                    for tag in range(len(error)):
                        weights[feature, tag] -= step * error[tag]
