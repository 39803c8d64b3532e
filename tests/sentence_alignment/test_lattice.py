import math
from collections import Counter

import numpy as np
import pytest

from treegraft.engine.sentence_alignment.band import Band, longest_chain
from treegraft.engine.sentence_alignment.lattice import SHAPES, best_beads, moves


def all_paths(band, scores, end, i=0, j=0, state=0):
    if (i, j, state) == (*end, 0):
        yield 1.0, ()
    for move in moves(len(SHAPES)):
        k, m = i + move.sources, j + move.targets
        if move.before == state and k <= end[0] and band.low[k] <= m < band.high[k]:
            cell = band.offsets[k] + m - band.low[k]
            weight = move.prior * (math.exp(scores[cell, move.shape]) if move.shape >= 0 else 1)
            for rest, beads in all_paths(band, scores, end, k, m, move.after):
                yield weight * rest, ((range(i, k), range(j, m)), *beads)


@pytest.mark.parametrize("seed", range(20))
def test_the_best_beads_and_their_posteriors_are_those_of_brute_force(seed):
    random = np.random.default_rng(seed)
    end = tuple(random.integers(1, 5, 2).tolist())
    band = Band.around(np.array([(0, 0), end]), 1 + seed % 3)
    scores = random.normal(-1, 4, (band.offsets[-1], len(SHAPES))).astype(np.float32)
    paths = list(all_paths(band, scores, end))
    total, through = sum(weight for weight, _ in paths), Counter()
    for weight, beads in paths:
        through.update(dict.fromkeys(beads, weight / total))
    found = best_beads(band, scores)
    path = tuple(it[:2] for it in found)
    assert max(w for w, beads in paths if beads == path) == pytest.approx(max(w for w, _ in paths))
    assert [it.confidence for it in found] == pytest.approx([through[it] for it in path], abs=1e-5)


def test_the_band_grows_with_the_length_and_not_with_its_square():
    small, large = (Band.around(np.array([(0, 0), (n, n)]), 20) for n in (1_000, 10_000))
    assert large.offsets[-1] < 10.2 * small.offsets[-1]


def test_a_chain_leaves_out_the_anchors_that_cross_it():
    assert longest_chain([(0, 9), (1, 1), (2, 2), (3, 0), (4, 5)]) == [(1, 1), (2, 2), (4, 5)]
