from functools import cache
from itertools import pairwise, product

import numpy as np
import pytest

from treegraft.engine.alignment.hmm import MAX_JUMP, link_posteriors, model_1_posteriors
from treegraft.engine.alignment.simd import LANES


def bucket(jump):
    return min(max(jump, -MAX_JUMP), MAX_JUMP) + MAX_JUMP


def enumerate_paths(odds, unlinked, jumps):
    """Position 0 is the start, and the one after the last word is the end."""
    steps, length = odds.shape

    @cache
    def move(last, position):
        buckets = [bucket(other - last) for other in range(1, length + 2)]
        weights = [jumps[each] / buckets.count(each) for each in buckets]
        return weights[position - 1] / sum(weights)

    posteriors, counts, total = np.zeros(odds.shape), np.zeros_like(jumps), 0
    for path in product(range(length + 1), repeat=steps):
        visits = [0, *filter(None, path), length + 1]
        moves = list(pairwise(visits))
        weight = np.prod([move(*each) for each in moves])
        for step, position in enumerate(path):
            weight *= odds[step, position - 1] if position else unlinked[step]
        total += weight
        for step, position in enumerate(path):
            if position:
                posteriors[step, position - 1] += weight
        for last, position in moves:
            counts[bucket(position - last)] += weight
    return posteriors / total, counts / total


def one_pair(odds):
    return np.array([0, odds.size], np.int32), np.array([0, len(odds)], np.int32), True


SHAPES = [(1, 1), (1, 4), (4, 1), (4, 3), (3, 5), (2, MAX_JUMP + 5), (2, LANES - 1), (2, LANES)]


@pytest.mark.parametrize("penalty", [0.0, 2.0])
@pytest.mark.parametrize("shape", SHAPES)
def test_forward_backward_matches_brute_force(shape, penalty):
    random = np.random.default_rng(shape)
    odds = random.random(shape, np.float32) * (random.random(shape) > 0.2)
    unlinked, jumps = random.random(shape[0], np.float32), random.random(2 * MAX_JUMP + 1)
    first, _ = enumerate_paths(odds, unlinked, jumps)
    penalised = odds / (1 + penalty * (first.sum(axis=0) - first))
    expected_posteriors, expected_counts = enumerate_paths(penalised, unlinked, jumps)
    counts = link_posteriors(odds.ravel(), unlinked, *one_pair(odds), jumps, penalty)
    assert odds == pytest.approx(expected_posteriors, rel=1e-4)
    assert counts == pytest.approx(expected_counts, rel=1e-4)


def test_single_precision_bears_a_long_pair_with_extreme_odds():
    random = np.random.default_rng(0)
    odds = (10 ** random.uniform(-14, 16, (300, 300))).astype(np.float32)
    odds[::3] /= 1e20
    jumps = 10 ** random.uniform(0, 7, 2 * MAX_JUMP + 1)
    unlinked = np.zeros(300, np.float32)
    counts = link_posteriors(odds.ravel(), unlinked, *one_pair(odds), jumps, 2.0)
    assert odds.sum(axis=1) == pytest.approx(1, rel=1e-3)
    assert counts.sum() == pytest.approx(301, rel=1e-3)


def test_model_1_shares_each_step_among_its_words_and_no_link():
    odds = np.array([[1, 3], [0, 2]], np.float32)
    model_1_posteriors(odds.ravel(), np.array([2, 0], np.float32), *one_pair(odds))
    assert odds == pytest.approx(np.array([[1 / 8, 3 / 8], [0, 1]]))


@pytest.mark.parametrize("steps_are_rows", [True, False])
def test_each_pair_of_a_grid_is_solved_alone(steps_are_rows):
    random = np.random.default_rng(0)
    matrices = [random.random((2, 3)), random.random((3, 1))]
    views = [matrix if steps_are_rows else matrix.T for matrix in matrices]
    unlinked = [random.random(len(view)) for view in views]
    jumps = random.random(2 * MAX_JUMP + 1)
    expected = [enumerate_paths(*each, jumps)[0] for each in zip(views, unlinked, strict=True)]

    # An empty pair lies between the two.
    cell_starts = np.array([0, 6, 6, 9], np.int32)
    step_starts = np.cumsum([0, len(views[0]), 0, len(views[1])], dtype=np.int32)
    odds = np.concatenate(matrices, axis=None, dtype=np.float32)
    layout = cell_starts, step_starts, steps_are_rows
    link_posteriors(odds, np.concatenate(unlinked, dtype=np.float32), *layout, jumps, 0.0)
    cells = [each if steps_are_rows else each.T for each in expected]
    assert odds == pytest.approx(np.concatenate(cells, axis=None), rel=1e-4)
