"""Inference in a linear-chain CRF, for every task: Viterbi, and forward-backward.

A *score* is a log weight and a *potential* is a weight. Both are tables by position and label.
"""

from typing import NamedTuple

import numpy as np
from numba import njit

from treegraft.engine.learning.arrays import Doubles, Floats, Ints


class Chain(NamedTuple):
    """A weighted automaton that starts in state 0 and reads one label at each position.

    In a plain CRF the state is the last label. It may remember more, such as a count.
    """

    # By state and label: the state that follows, and the transition's weight, 0 if forbidden.
    successors: Ints
    transitions: Doubles
    # By state: the weight of ending there.
    final: Doubles


@njit(cache=True, nogil=True)
def emission_scores(weights: Floats, features: Ints) -> Doubles:
    """For each position, the sum of the rows of `weights` that its features name."""
    scores = np.zeros((len(features), weights.shape[1]))
    for at in range(len(features)):
        for feature in features[at]:
            for label in range(weights.shape[1]):
                scores[at, label] += weights[feature, label]
    return scores


@njit(cache=True, nogil=True)
def viterbi(scores: Doubles, transition_scores: Floats) -> Ints:
    """The best labels for one position or more. Transitions are by a label and the next."""
    length, labels = scores.shape
    best = scores.copy()
    came_from = np.zeros((length, labels), np.int32)
    for at in range(1, length):
        for label in range(labels):
            highest = -np.inf
            for before in range(labels):
                score = best[at - 1, before] + transition_scores[before, label]
                if score > highest:
                    highest, came_from[at, label] = score, before
            best[at, label] += highest
    path = np.zeros(length, np.int32)
    path[-1] = best[-1].argmax()
    for at in range(length - 1, 0, -1):
        path[at - 1] = came_from[at, path[at]]
    return path


@njit(cache=True, nogil=True, fastmath=True)
def forward(potentials: Doubles, chain: Chain) -> tuple[Doubles, float]:
    """Alpha, by the number of labels read and state; and the log of the partition function.

    To avoid underflow, `potentials` is rescaled in place: all sequences then weigh 1 together.
    """
    successors, transitions, final = chain
    length, labels = potentials.shape
    alpha, log_partition = np.zeros((length + 1, len(final))), 0.0
    alpha[0, 0] = 1
    for at in range(length):
        for state in range(len(final)):
            reached = alpha[at, state]
            if reached:
                for label in range(labels):
                    weight = reached * transitions[state, label] * potentials[at, label]
                    alpha[at + 1, successors[state, label]] += weight
        total = 0.0
        for state in range(len(final)):
            total += alpha[at + 1, state] * (final[state] if at == length - 1 else 1.0)
        for state in range(len(final)):
            alpha[at + 1, state] /= total
        for label in range(labels):
            potentials[at, label] /= total
        log_partition += np.log(total)
    return alpha, log_partition


class Posterior(NamedTuple):
    # By the number of labels read and state. Their product is that state's probability.
    alpha: Doubles
    beta: Doubles
    # By position and label.
    marginals: Doubles
    # By state and label: how often each transition is expected.
    transition_counts: Doubles


@njit(cache=True, nogil=True, fastmath=True)
def forward_backward(potentials: Doubles, chain: Chain) -> Posterior:
    """Rescales `potentials` as `forward` does. States that cannot be reached are skipped."""
    successors, transitions, final = chain
    alpha, _ = forward(potentials, chain)
    beta = np.zeros(alpha.shape)
    marginals, counts = np.zeros(potentials.shape), np.zeros(transitions.shape)
    for state in range(len(final)):
        beta[-1, state] = final[state]
    for at in range(len(potentials) - 1, -1, -1):
        for state in range(len(final)):
            reached = alpha[at, state]
            if reached:
                total = 0.0
                for label in range(potentials.shape[1]):
                    weight = transitions[state, label] * potentials[at, label]
                    weight *= beta[at + 1, successors[state, label]]
                    total += weight
                    marginals[at, label] += reached * weight
                    counts[state, label] += reached * weight
                beta[at, state] = total
    return Posterior(alpha, beta, marginals, counts)
