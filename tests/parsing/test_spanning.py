from functools import cache
from itertools import combinations, product

import numpy as np
import pytest

from treegraft.engine.parsing.projective import marginals
from treegraft.engine.parsing.spanning import FREE, best_tree, restrict


def is_tree(heads):
    tops = heads
    for _ in heads:
        tops = [top and heads[top - 1] for top in tops]
    return heads.count(0) == 1 and not any(tops)


@cache
def all_trees(size):
    return np.array([heads for heads in product(range(size + 1), repeat=size) if is_tree(heads)])


def is_projective(heads):
    spans = sorted(sorted(arc) for arc in enumerate(heads, 1))
    return not any(a < c < b < d for (a, b), (c, d) in combinations(spans, 2))


def random_problems(trees):
    """Scores with some arcs held, the trees that have those arcs, and their totals."""
    size = trees.shape[1]
    rng = np.random.default_rng(size)
    for _ in range(60):
        scores = rng.normal(size=(size, size + 1)) * 2
        held = np.where(rng.random(size) < 0.3, rng.choice(trees), FREE).astype(np.int32)
        fitting = trees[((trees == held) | (held == FREE)).all(axis=1)]
        yield restrict(scores, held), fitting, scores[np.arange(size), fitting].sum(axis=1)


@pytest.mark.parametrize("size", range(1, 6))
def test_best_tree_agrees_with_brute_force(size):
    for scores, trees, totals in random_problems(all_trees(size)):
        assert best_tree(scores).tolist() == trees[totals.argmax()].tolist()


@pytest.mark.parametrize("size", range(1, 6))
def test_marginals_agree_with_brute_force(size):
    projective = np.array(list(filter(is_projective, all_trees(size))))
    for scores, trees, totals in random_problems(projective):
        expected, shares = np.zeros_like(scores), np.exp(totals) / np.exp(totals).sum()
        np.add.at(expected, (np.arange(size), trees), shares[:, None])
        assert marginals(scores, 0.0) == pytest.approx(expected, abs=1e-5)


def test_held_arcs_that_cross_leave_the_other_words_a_distribution():
    scores = restrict(np.zeros((5, 6)), np.array([3, 4, FREE, FREE, FREE], np.int32))
    assert marginals(scores, 0.0).sum(axis=1) == pytest.approx(1)


def test_a_crossing_arc_keeps_some_probability():
    scores = restrict(np.zeros((4, 5)), np.array([3, FREE, 4, 0], np.int32))
    assert marginals(scores, 0.0)[1, 4] == pytest.approx(0, abs=1e-9)
    assert marginals(scores, 0.3)[1, 4] == pytest.approx(0.1)


def test_extreme_scores_on_a_long_sentence_still_give_a_tree_and_a_distribution():
    size = 200
    scores = np.random.default_rng(0).normal(size=(size, size + 1))
    for word in range(0, size, 2):
        scores[word, word + 2] = scores[word + 1, word + 1] = 500
    allowed = restrict(scores, np.full(size, FREE, np.int32))
    assert is_tree(best_tree(allowed).tolist())
    assert marginals(allowed, 0.0).sum(axis=1) == pytest.approx(1, abs=1e-3)
