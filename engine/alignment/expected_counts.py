"""What the E-step hands to the M-step: the expected counts of the likely links, and no others."""

from dataclasses import dataclass

import numpy as np
from numba import njit

from treegraft.engine.learning.arrays import Floats, Ints


@dataclass(frozen=True, slots=True)
class WordLinks:
    """Weighted links between words of the two vocabularies."""

    sources: Ints
    targets: Ints
    weights: Floats


@dataclass(frozen=True, slots=True)
class ExpectedCounts(WordLinks):
    """The links of one batch, with the cell that each came from."""

    cells: Ints

    def dense(self, cell_count: int) -> Floats:
        weights = np.zeros(cell_count, np.float32)
        weights[self.cells] = self.weights
        return weights


NO_COUNTS = ExpectedCounts(*(np.empty(0, it) for it in ("i4", "i4", "f4", "i4")))


@njit(cache=True, nogil=True)
def sparsify(weights: Floats, min_count: float) -> tuple[Ints, Floats]:
    """The cells to keep, and their weights, none of them lighter than `min_count`.

    This is systematic sampling: light cells pool their weight, and the one at which it reaches
    `min_count` gets it. Dropping them would empty the first iteration, where all are light.
    """
    cells = np.empty(len(weights), np.int32)
    kept_weights = np.empty(len(weights), np.float32)
    kept, pooled = 0, 0.0
    for cell in range(len(weights)):
        if weights[cell] < min_count:
            pooled += weights[cell]
            if pooled < min_count:
                continue
            pooled -= min_count
        cells[kept], kept_weights[kept] = cell, max(weights[cell], min_count)
        kept += 1
    return cells[:kept].copy(), kept_weights[:kept].copy()
