from itertools import pairwise

import numpy as np
import pytest

from treegraft.engine.learning.lstm import lstm, lstm_shapes


@pytest.mark.parametrize("sizes", [[1, 1], [9, 1], [1, 9], [3, 5, 2, 1, 6], [4, 4, 4]])
def test_a_batch_gives_what_its_sentences_give_alone(sizes):
    random, starts = np.random.default_rng(0), np.cumsum([0, *sizes])
    weights = {
        name: random.standard_normal(shape, np.float32) / 2
        for name, shape in lstm_shapes("it", 6, 8).items()
    }
    inputs, d_outputs = (random.standard_normal((sum(sizes), it), np.float32) for it in (6, 16))

    def run(*batches):
        gradients, results = {name: np.zeros_like(it) for name, it in weights.items()}, []
        for edges in batches:
            rows = slice(edges[0], edges[-1])
            outputs, backward = lstm(weights, "it", inputs[rows], np.int32(edges) - int(edges[0]))
            results.append(np.hstack([outputs, backward(d_outputs[rows], gradients)]))
        return np.vstack(results), *gradients.values()

    for together, alone in zip(run(starts), run(*pairwise(starts)), strict=True):
        assert together == pytest.approx(alone, abs=1e-4)
