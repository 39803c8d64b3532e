"""The cells of the lattice that are searched: a strip along a guess at the path."""

from bisect import bisect_left
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]


@dataclass(frozen=True, slots=True)
class Band:
    """Cell (i, j) stands for the first i source and the first j target sentences."""

    # For each i, the first j and the one after the last.
    low: Ints
    high: Ints
    # For each i, the number of cells in earlier rows, and then the number of all.
    offsets: Ints

    @classmethod
    def around(cls, points: Ints, reach: int) -> "Band":
        """Within `reach` rows and columns of the line through the points, which never turn back."""
        steps = points.sum(axis=1)
        line = np.arange(steps[-1] + 1)
        rows = np.rint(np.interp(line, steps, points[:, 0])).astype(np.int64)
        columns, (last_row, last_column) = line - rows, points[-1]
        each = np.arange(last_row + 1)
        low = columns[np.searchsorted(rows, each - reach)]
        high = columns[np.searchsorted(rows, each + reach, side="right") - 1]
        low = np.minimum(low, columns[np.searchsorted(rows, each)] - reach).clip(0)
        ends = columns[np.searchsorted(rows, each, side="right") - 1]
        high = np.maximum(high, ends + reach).clip(0, last_column) + 1
        return cls(low, high, np.concatenate([[0], np.cumsum(high - low)]))


def longest_chain(points: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """As many of the points as rise in both coordinates."""
    ordered = sorted(set(points), key=lambda point: (point[0], -point[1]))
    tails: list[int] = []
    lengths = []
    for _, column in ordered:
        length = bisect_left(tails, column)
        tails[length : length + 1] = [column]
        lengths.append(length)
    chain: list[tuple[int, int]] = []
    for point, length in zip(reversed(ordered), reversed(lengths), strict=True):
        if length == len(tails) - 1 - len(chain):
            chain.append(point)
    return chain[::-1]
