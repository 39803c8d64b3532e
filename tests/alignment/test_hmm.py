from itertools import pairwise, product

import numpy as np
import pytest

from treegraft.engine.alignment.hmm import MAX_JUMP, forward_backward, link_posteriors


def bucket(jump):
    return min(max(jump, -MAX_JUMP), MAX_JUMP) + MAX_JUMP


def enumerate_paths(odds, unlinked, jumps):
    """Position 0 is the start, and the one after the last word is the end."""
    steps, length = odds.shape

    def move(last, position):
        buckets = [bucket(other - last) for other in range(1, length + 2)]
        weights = [jumps[each] / buckets.count(each) for each in buckets]
        return weights[position - 1] / sum(weights)

    posteriors, counts, total = np.zeros_like(odds), np.zeros_like(jumps), 0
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


@pytest.mark.parametrize("shape", [(1, 1), (1, 4), (4, 1), (4, 3), (3, 5), (2, MAX_JUMP + 5)])
def test_forward_backward_matches_brute_force(shape):
    random = np.random.default_rng(shape)
    odds = random.random(shape) * (random.random(shape) > 0.2)
    unlinked, jumps = random.random(shape[0]), random.random(2 * MAX_JUMP + 1)
    expected_posteriors, expected_counts = enumerate_paths(odds, unlinked, jumps)
    counts = np.zeros_like(jumps)
    forward_backward(odds, unlinked, jumps, counts)
    assert odds == pytest.approx(expected_posteriors)
    assert counts == pytest.approx(expected_counts)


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
    odds = np.concatenate(matrices, axis=None)
    found, _ = link_posteriors(
        odds, np.concatenate(unlinked), cell_starts, step_starts, steps_are_rows, jumps
    )
    cells = [each if steps_are_rows else each.T for each in expected]
    assert found == pytest.approx(np.concatenate(cells, axis=None))
