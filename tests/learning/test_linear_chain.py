"""Forward-backward against sums over every sequence. Viterbi is checked in test_crf.py."""

from itertools import product

import numpy as np
import pytest

from treegraft.engine.learning.linear_chain import Chain, forward, forward_backward

STATES, LABELS = 4, 3


def random_chain(rng):
    transitions = rng.uniform(0.2, 3, (STATES, LABELS))
    transitions[:, 1:] *= rng.random((STATES, LABELS - 1)) < 0.7
    successors = rng.integers(STATES, size=transitions.shape, dtype=np.int32)
    return Chain(successors, transitions, rng.uniform(0.2, 3, STATES))


@pytest.mark.parametrize("length", [1, 2, 5])
@pytest.mark.parametrize("seed", range(4))
def test_forward_backward_agrees_with_brute_force(seed, length):
    rng = np.random.default_rng(seed)
    chain, potentials = random_chain(rng), np.exp(rng.normal(0, 2, (length, LABELS)))
    total, marginals = 0.0, np.zeros(potentials.shape)
    visits, counts = np.zeros((length + 1, STATES)), np.zeros((STATES, LABELS))
    for labels in product(range(LABELS), repeat=length):
        states = [0]
        for label in labels:
            states.append(chain.successors[states[-1], label])
        weight = potentials[range(length), labels].prod() * chain.final[states[-1]]
        weight *= chain.transitions[states[:-1], labels].prod()
        total += weight
        marginals[range(length), labels] += weight
        visits[range(length + 1), states] += weight
        np.add.at(counts, (states[:-1], labels), weight)

    assert forward(potentials.copy(), chain)[1] == pytest.approx(np.log(total))
    found = forward_backward(potentials, chain)
    assert found.marginals == pytest.approx(marginals / total)
    assert found.transition_counts == pytest.approx(counts / total)
    assert found.alpha * found.beta == pytest.approx(visits / total)


def test_a_long_sequence_does_not_underflow():
    chain = random_chain(np.random.default_rng(0))
    found = forward_backward(np.full((2000, LABELS), 1e-9), chain)
    assert found.marginals.sum(axis=1) == pytest.approx(1)
