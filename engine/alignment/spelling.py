"""How alike two words look in Latin letters: the clue to names, numbers and loans."""

import numpy as np
from numba import njit

from treegraft.engine.alignment.arrays import Ints
from treegraft.engine.alignment.corpus import Grid

GRADES = 8


@njit(cache=True, nogil=True)
def grade_spellings(grid: Grid, source: Ints, target: Ints) -> Ints:
    grades = np.empty(grid.cell_starts[-1], np.int32)
    places = np.zeros(128, np.int64)
    cell = 0
    for pair in range(len(grid.cell_starts) - 1):
        for row in range(grid.source_starts[pair], grid.source_starts[pair + 1]):
            word = grid.source[row]
            length = np.int64(source[word, 0])
            for at in range(length):
                places[source[word, at + 1]] |= 1 << at
            for column in range(grid.target_starts[pair], grid.target_starts[pair + 1]):
                other = grid.target[column]
                other_length = np.int64(target[other, 0])
                unmatched = -1
                for at in range(other_length):
                    matches = unmatched & places[target[other, at + 1]]
                    unmatched = (unmatched + matches) | (unmatched - matches)
                common = 0
                for at in range(length):
                    common += 1 - (unmatched >> at & 1)
                if common == length == other_length and common > 0:
                    grades[cell] = GRADES - 1
                else:
                    likeness = 2 * common / (length + other_length + 2)
                    grades[cell] = min(max(int((likeness - 0.2) * 10), 0), GRADES - 2)
                cell += 1
            for at in range(length):
                places[source[word, at + 1]] = 0
    return grades
