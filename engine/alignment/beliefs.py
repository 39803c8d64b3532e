"""What one round of training hands to the next: the likely links of each batch, and no others."""

from dataclasses import dataclass

import numpy as np
from numba import njit

from treegraft.engine.learning.arrays import Doubles, Floats, Ints


@dataclass(frozen=True, slots=True)
class WordLinks:
    """Weighted links between words of the two vocabularies."""

    sources: Ints
    targets: Ints
    weights: Floats


@dataclass(frozen=True, slots=True)
class Beliefs(WordLinks):
    """The links of one batch, with the cell that each came from."""

    cells: Ints

    def spread(self, cell_count: int) -> Doubles:
        weights = np.zeros(cell_count)
        weights[self.cells] = self.weights
        return weights


@njit(cache=True, nogil=True)
def thin(weights: Doubles, grain: float) -> tuple[Ints, Floats]:
    """The cells to keep, and their weights, none of them lighter than `grain`.

    Light cells pool their weight, and the one that fills a grain gets it. Dropping them all
    would leave nothing to learn from in the first round, when every cell is light.
    """
    cells = np.empty(len(weights), np.int32)
    kept_weights = np.empty(len(weights), np.float32)
    kept, pooled = 0, 0.0
    for cell in range(len(weights)):
        if weights[cell] < grain:
            pooled += weights[cell]
            if pooled < grain:
                continue
            pooled -= grain
        cells[kept], kept_weights[kept] = cell, max(weights[cell], grain)
        kept += 1
    return cells[:kept].copy(), kept_weights[:kept].copy()
