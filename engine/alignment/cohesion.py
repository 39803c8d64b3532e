"""Words that belong together in one language stay close in the other, in whichever order."""

import numpy as np
from numba import njit

from treegraft.engine.alignment.corpus import Grid
from treegraft.engine.learning.arrays import Doubles, Ints

# How many words away a neighbour may be, on either side of the pair.
_REACH = 2
# What a word's head or dependent counts for, where a neighbour in the sentence counts 1.
_ARC_WEIGHT = 3.0
# What it counts for when it is linked to the target word's own head or dependent.
_PARALLEL_ARC_WEIGHT = 6.0


@njit(cache=True, nogil=True)
def cohesion_odds(grid: Grid, heads: Ints, links: Doubles) -> Doubles:
    """For each cell, 1 plus the links from its source word's neighbours to its target word's."""
    nearby = np.zeros(len(links))
    odds = np.ones(len(links))
    for pair in range(len(grid.cell_starts) - 1):
        first = grid.cell_starts[pair]
        height = grid.source_starts[pair + 1] - grid.source_starts[pair]
        width = grid.target_starts[pair + 1] - grid.target_starts[pair]
        for row in range(height):
            start = first + row * width
            for distance in range(1, _REACH + 1):
                for cell in range(start, start + width - distance):
                    nearby[cell] += links[cell + distance]
                    nearby[cell + distance] += links[cell]
        for row in range(height):
            start = first + row * width
            for other in range(row + 1, min(row + _REACH + 1, height)):
                _share(odds, nearby, start, first + other * width, width, 1.0)
            head = heads[grid.source_starts[pair] + row]
            if 1 <= head <= height:
                _share(odds, nearby, start, first + (head - 1) * width, width, _ARC_WEIGHT)
    return odds


@njit(cache=True, nogil=True)
def parallel_arc_support(grid: Grid, heads: Ints, target_heads: Ints, links: Doubles) -> Doubles:
    """For each cell, the weighted links between its two words' heads, and their dependents."""
    support = np.zeros(len(links))
    for pair in range(len(grid.cell_starts) - 1):
        rows = heads[grid.source_starts[pair] : grid.source_starts[pair + 1]]
        columns = target_heads[grid.target_starts[pair] : grid.target_starts[pair + 1]]
        first, height, width = grid.cell_starts[pair], len(rows), len(columns)
        for row in range(height):
            for column in range(width):
                if 1 <= rows[row] <= height and 1 <= columns[column] <= width:
                    cell = first + row * width + column
                    above = first + (rows[row] - 1) * width + columns[column] - 1
                    support[cell] += _PARALLEL_ARC_WEIGHT * links[above]
                    support[above] += _PARALLEL_ARC_WEIGHT * links[cell]
    return support


@njit(cache=True, nogil=True)
def _share(odds: Doubles, nearby: Doubles, one: int, other: int, width: int, weight: float) -> None:
    for column in range(width):
        odds[one + column] += weight * nearby[other + column]
        odds[other + column] += weight * nearby[one + column]
