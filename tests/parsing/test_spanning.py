from functools import cache
from itertools import product

import numpy as np
import pytest

from treegraft.engine.parsing.spanning import FREE, best_tree, marginals, restrict


def is_tree(heads):
    tops = heads
    for _ in heads:
        tops = [top and heads[top - 1] for top in tops]
    return heads.count(0) == 1 and not any(tops)


@cache
def all_trees(size):
    return np.array([heads for heads in product(range(size + 1), repeat=size) if is_tree(heads)])


@pytest.mark.parametrize("size", range(1, 6))
def test_best_tree_and_marginals_agree_with_brute_force(size):
    rng, rows = np.random.default_rng(size), np.arange(size)
    for _ in range(60):
        scores = rng.normal(size=(size, size + 1)) * 2
        held = np.where(rng.random(size) < 0.3, rng.choice(all_trees(size)), FREE).astype(np.int32)
        trees = all_trees(size)[((all_trees(size) == held) | (held == FREE)).all(axis=1)]
        totals = scores[rows, trees].sum(axis=1)
        expected = np.zeros_like(scores)
        np.add.at(expected, (rows, trees), (np.exp(totals) / np.exp(totals).sum())[:, None])

        allowed = restrict(scores, held)
        assert best_tree(allowed).tolist() == trees[totals.argmax()].tolist()
        assert marginals(allowed) == pytest.approx(expected, abs=1e-7)


def test_extreme_scores_on_a_long_sentence_still_give_a_tree_and_a_distribution():
    size = 200
    scores = np.random.default_rng(0).normal(size=(size, size + 1))
    for word in range(0, size, 2):
        scores[word, word + 2] = scores[word + 1, word + 1] = 500
    allowed = restrict(scores, np.full(size, FREE, np.int32))
    assert is_tree(best_tree(allowed).tolist())
    assert marginals(allowed).sum(axis=1) == pytest.approx(1, abs=1e-3)
