"""The numeric kernels: the probabilities of spans, and training under each of three losses.

Tag 0 is outside any entity, and also stands before and after the sentence. Each type then has four
tags (BILOU): the first word of a name, an inner word, the last word, and a name of one word.
"""

import numpy as np
from numba import njit

from treegraft.engine.learning.arrays import Doubles, Floats, Ints
from treegraft.engine.learning.hashing import ABSENT
from treegraft.engine.learning.layers import clipped_softmax, embed
from treegraft.engine.learning.linear_chain import Chain, forward_backward

OUTSIDE = 0
FIRST, INNER, LAST, ONLY = 1, 2, 3, 4
TAGS_PER_TYPE = 4
# In place of a tag, where nobody has decided on one.
FREE = -1
CHAIN_LIKELIHOOD, HINGE, WORD_LIKELIHOOD = range(3)

# No tag's score falls further below the best, so some legal sequence always keeps a probability.
_SCORE_RANGE = 40.0
_NEGLIGIBLE_ERROR = 0.005
_LEAST_PROBABILITY = 0.02


def legal_transitions(tag_count: int) -> Doubles:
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


@njit(cache=True, nogil=True)
def _chain(transitions: Doubles) -> Chain:
    """The state is the last tag."""
    successors = np.empty(transitions.shape, np.int32)
    for before, tag in np.ndindex(transitions.shape):
        successors[before, tag] = tag
    return Chain(successors, transitions, transitions[:, OUTSIDE].copy())


@njit(cache=True, nogil=True)
def likely_spans(
    scores: Floats, inverse_temperature: float, transitions: Doubles, fixed: Ints
) -> list[tuple[int, int, int, float]]:
    """Start, end, type and marginal probability of each likely span, given the fixed tags."""
    potentials = clipped_softmax(scores, inverse_temperature, _SCORE_RANGE)
    length, tags = potentials.shape
    for word in range(length):
        if fixed[word] != FREE:
            for tag in range(tags):
                potentials[word, tag] = tag == fixed[word]
    alpha, beta, marginals, _ = forward_backward(potentials, _chain(transitions))
    spans = []
    for start in range(length):
        for kind in range(tags // TAGS_PER_TYPE):
            base = kind * TAGS_PER_TYPE
            probability = marginals[start, base + ONLY]
            if probability > _LEAST_PROBABILITY:
                spans.append((start, start + 1, kind, probability))
            tag, inner, last = base + FIRST, base + INNER, base + LAST
            so_far = alpha[start + 1, tag]
            for word in range(start + 1, length):
                if so_far * beta[word, tag] <= _LEAST_PROBABILITY:
                    break
                ending = transitions[tag, last] * potentials[word, last] * beta[word + 1, last]
                if so_far * ending > _LEAST_PROBABILITY:
                    spans.append((start, word + 1, kind, so_far * ending))
                so_far *= transitions[tag, inner] * potentials[word, inner]
                tag = inner
    return spans


@njit(cache=True, nogil=True, fastmath=True)
def _crf_marginals(scores: Floats, gold: Ints, transitions: Doubles, rate: float) -> Doubles:
    """Each tag's marginal in the CRF. Also takes a gradient step on the log of `transitions`."""
    potentials = clipped_softmax(scores, 1.0, _SCORE_RANGE)
    _, _, marginals, expected = forward_backward(potentials, _chain(transitions))
    # Only the transitions between words are learned, not that into the first word.
    for tag in range(len(transitions)):
        expected[OUTSIDE, tag] -= marginals[0, tag]
    for word in range(1, len(gold)):
        expected[gold[word - 1], gold[word]] -= 1
    for before in range(len(transitions)):
        for tag in range(len(transitions)):
            transitions[before, tag] *= np.exp(-rate * min(max(expected[before, tag], -1.0), 1.0))
    return marginals


@njit(cache=True, nogil=True, fastmath=True)
def _loss_augmented_argmax(scores: Floats, gold: Ints) -> Doubles:
    """1 for the tag that most violates the SVM's margin, or for the right one if none does."""
    predicted = np.zeros(scores.shape)
    for word in range(len(scores)):
        rival, best = gold[word], scores[word, gold[word]] - 1.0
        for tag in range(scores.shape[1]):
            if tag != gold[word] and scores[word, tag] > best:
                rival, best = tag, scores[word, tag]
        predicted[word, rival] = 1.0
    return predicted


@njit(cache=True, nogil=True, fastmath=True)
def train_batch(
    loss: int,
    features: Ints,
    gold: Ints,
    starts: Ints,
    weights: Floats,
    transitions: Doubles,
    squared_gradients: Floats,
    rate: float,
) -> None:
    """One step of AdaGrad for each sentence, with one accumulator for each feature."""
    for sentence in range(len(starts) - 1):
        start, end = starts[sentence], starts[sentence + 1]
        scores, tags = word_scores(features[start:end], weights), gold[start:end]
        if loss == CHAIN_LIKELIHOOD:
            errors = _crf_marginals(scores, tags, transitions, rate / 10)
        elif loss == HINGE:
            errors = _loss_augmented_argmax(scores, tags)
        else:
            errors = clipped_softmax(scores, 1.0, _SCORE_RANGE)
        for word in range(end - start):
            error = errors[word]
            error[tags[word]] -= 1
            size = -error[tags[word]]
            if size < _NEGLIGIBLE_ERROR:
                continue
            for feature in features[start + word]:
                if feature != ABSENT:
                    squared_gradients[feature] += size * size
                    step = rate / np.sqrt(squared_gradients[feature])
                    for tag in range(len(error)):
                        weights[feature, tag] -= step * error[tag]
