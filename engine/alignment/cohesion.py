"""Words that belong together in one language stay close in the other, in whichever order."""

import numpy as np
from numba import njit

from treegraft.engine.alignment.corpus import Grid
from treegraft.engine.learning.arrays import Floats, Ints

# How many words away a neighbour may be, on either side of the pair.
_REACH = 2
# What a word's head or dependent counts for, where a neighbour in the sentence counts 1.
_ARC_WEIGHT = 3.0
# What it counts for when it is linked to the target word's own head or dependent.
_PARALLEL_ARC_WEIGHT = 6.0


@njit(cache=True, nogil=True)
def cohesion_odds(grid: Grid, heads: Ints, links: Floats) -> Floats:
    """For each cell, 1 plus the links from its source word's neighbours to its target word's."""
    odds = np.ones_like(links)
    for pair in range(len(grid.cell_starts) - 1):
        first, end = grid.cell_starts[pair], grid.cell_starts[pair + 1]
        height = grid.source_starts[pair + 1] - grid.source_starts[pair]
        width = grid.target_starts[pair + 1] - grid.target_starts[pair]
        own, cells = links[first:end], odds[first:end]
        nearby = np.zeros_like(own)
        for distance in range(1, min(_REACH + 1, width)):
            for row in range(height):
                start = row * width
                _share(nearby, own, start, start + distance, width - distance, 1.0)
        for distance in range(1, min(_REACH + 1, height)):
            _share(cells, nearby, 0, distance * width, (height - distance) * width, 1.0)
        for row in range(height):
            head = heads[grid.source_starts[pair] + row]
            if 1 <= head <= height:
                _share(cells, nearby, row * width, (head - 1) * width, width, _ARC_WEIGHT)
    return odds


@njit(cache=True, nogil=True)
def parallel_arc_support(grid: Grid, heads: Ints, target_heads: Ints, links: Floats) -> Floats:
    """For each cell, the weighted links between its two words' heads, and their dependents."""
    support = np.zeros_like(links)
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
def _share(sums: Floats, values: Floats, one: int, other: int, size: int, weight: float) -> None:
    """Each of two stretches gains the other's values."""
    # Unsigned indices need no test for counting from the end, so the loops can be vectorised.
    here, there = np.uintp(one), np.uintp(other)
    for at in range(np.uintp(size)):
        sums[here + at] += np.float32(weight) * values[there + at]
    for at in range(np.uintp(size)):
        sums[there + at] += np.float32(weight) * values[here + at]
