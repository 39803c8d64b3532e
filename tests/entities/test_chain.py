"""The kernels against sums over every tag sequence."""

import re
from collections import Counter
from itertools import pairwise, product

import numpy as np
import pytest

from treegraft.engine.entities import chain

# Outside, and then the first, inner, last and only word of each of two types.
LETTERS = "-abcdABCD"
ENTITY = re.compile("ab*c|d|AB*C|D")


def distribution(scores, transitions, fixed):
    weights = {}
    for path in product(range(len(LETTERS)), repeat=len(scores)):
        obeys = all(wanted in (chain.FREE, tag) for wanted, tag in zip(fixed, path, strict=True))
        if obeys and re.fullmatch(f"(-|{ENTITY.pattern})*", spelt(path)):
            moves = np.prod([transitions[pair] for pair in pairwise((0, *path, 0))])
            weights[path] = moves * np.exp(scores[range(len(path)), path].sum())
    total = sum(weights.values())
    return {path: weight / total for path, weight in weights.items()}


def spelt(path):
    return "".join(LETTERS[tag] for tag in path)


def random_model(seed, length):
    generator = np.random.default_rng(seed)
    scores = generator.normal(0, 2, (length, len(LETTERS))).astype(np.float32)
    return scores, chain.legal_transitions(len(LETTERS)) * generator.uniform(0.3, 3, (9, 9))


@pytest.mark.parametrize("fixed", [[-1], [-1, -1], [-1] * 4, [-1, 0, -1, -1], [-1, -1, 5, 7]])
@pytest.mark.parametrize("seed", range(3))
def test_span_probabilities(seed, fixed):
    scores, transitions = random_model(seed, len(fixed))
    expected = Counter()
    for path, probability in distribution(scores, transitions, fixed).items():
        for match in ENTITY.finditer(spelt(path)):
            expected[*match.span(), match[0].isupper()] += probability
    found = chain.likely_spans(scores, 1.0, transitions, np.array(fixed, np.int32))
    assert {span[:3]: span[3] for span in found} == pytest.approx(
        {span: probability for span, probability in expected.items() if probability > 0.02},
        rel=1e-4,
    )


def gradient_step(loss, scores, transitions, gold):
    """Each word has one feature of its own, so the weights move by the loss's gradient."""
    weights = np.vstack([np.zeros_like(scores[:1]), scores])
    features = np.arange(1, len(weights), dtype=np.int32)[:, None].copy()
    squared_gradients = np.ones(len(weights), np.float32)
    starts = np.array([0, len(gold)], np.int32)
    chain.train_batch(
        loss,
        features,
        np.array(gold, np.int32),
        starts,
        weights,
        transitions,
        squared_gradients,
        1.0,
    )
    return (weights[1:] - scores) * np.sqrt(squared_gradients[1:, None])


def test_the_crf_follows_the_gradient_of_the_sequence_likelihood():
    scores, transitions = random_model(0, 3)
    gold, before = (1, 3, 0), transitions.copy()
    by_word, by_step = np.zeros(scores.shape), np.zeros(transitions.shape)
    paths = distribution(scores, transitions, [chain.FREE] * 3)
    for path, weight in [(gold, 1), *((path, -probability) for path, probability in paths.items())]:
        by_word[range(3), path] += weight
        for pair in pairwise(path):
            by_step[pair] += weight
    moved = gradient_step(chain.CHAIN_LIKELIHOOD, scores, transitions, gold)
    assert moved == pytest.approx(by_word, abs=1e-4)
    assert transitions == pytest.approx(before * np.exp(by_step.clip(-1, 1) / 10), abs=1e-4)


def test_maximum_entropy_follows_the_gradient_of_each_words_likelihood():
    scores, transitions = random_model(0, 3)
    expected = np.eye(9)[[1, 3, 0]] - np.exp(scores) / np.exp(scores).sum(axis=1, keepdims=True)
    moved = gradient_step(chain.WORD_LIKELIHOOD, scores, transitions, (1, 3, 0))
    assert moved == pytest.approx(expected, abs=1e-4)


def test_the_svm_moves_only_within_its_margin():
    scores = np.zeros((2, 9), np.float32)
    scores[:, 0], scores[:, 4] = (2.0, 1.2), 0.5
    moved = gradient_step(chain.HINGE, scores, chain.legal_transitions(9), (0, 0))
    assert moved == pytest.approx(np.array([np.zeros(9), np.eye(9)[0] - np.eye(9)[4]]), abs=1e-4)
