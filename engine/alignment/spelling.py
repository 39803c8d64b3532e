"""How alike two words look in Latin letters: the clue to names, numbers and loans."""

from math import exp
from typing import NamedTuple

import numpy as np
from numba import njit

from treegraft.engine.alignment.corpus import Grid
from treegraft.engine.learning.arrays import Bytes, Floats, Ints

# Unrelated words reach this similarity (the Dice coefficient). Above it, odds rise exponentially.
_CHANCE_SIMILARITY = 0.48
_STEEPNESS = 14.0
# Added to the words' lengths, since short words match by accident.
_LENGTH_SMOOTHING = 2
_SAME_SYMBOL_ODDS = 500.0
_FIRST_LETTER, _LAST_LETTER = ord("a"), ord("z")


class Lookalikes(NamedTuple):
    """The few cells whose words are more alike than by chance, and their odds."""

    cells: Ints
    odds: Floats


@njit(cache=True, nogil=True, error_model="numpy")
def similarity_odds(common: int, letters: int) -> float:
    """For two words that have `common` letters in the same order, and `letters` between them."""
    similarity = 2 * common / (letters + _LENGTH_SMOOTHING)
    return (
        exp(_STEEPNESS * (similarity - _CHANCE_SIMILARITY))
        if similarity > _CHANCE_SIMILARITY
        else 1.0
    )


def find_lookalikes(grid: Grid, source: Bytes, target: Bytes) -> Lookalikes:
    odds = spelling_odds(grid, source, target)
    cells = np.flatnonzero(odds > 1).astype(np.int32)
    return Lookalikes(cells, odds[cells])


@njit(cache=True, nogil=True)
def spelling_odds(grid: Grid, source: Bytes, target: Bytes) -> Floats:
    """For each cell, how much likelier a link is for the letters that its words share in order."""
    odds = np.empty(grid.cell_starts[-1], np.float32)
    # For each letter, a bit for each place that it has in the source word.
    places = np.zeros(128, np.int64)
    cell = 0
    for pair in range(len(grid.cell_starts) - 1):
        for row in range(grid.source_starts[pair], grid.source_starts[pair + 1]):
            word, length = grid.source[row], 0
            while source[word, length]:
                places[source[word, length]] |= 1 << length
                length += 1
            is_symbol = length > 0 and not _FIRST_LETTER <= source[word, 0] <= _LAST_LETTER
            for column in range(grid.target_starts[pair], grid.target_starts[pair + 1]):
                # The longest common subsequence, with a row of its table held in one integer.
                other, other_length, unmatched = grid.target[column], 0, -1
                while target[other, other_length]:
                    matches = unmatched & places[target[other, other_length]]
                    unmatched = (unmatched + matches) | (unmatched - matches)
                    other_length += 1
                common, matched = 0, ~unmatched
                while matched:
                    matched &= matched - 1
                    common += 1
                if is_symbol and common == length == other_length:
                    odds[cell] = _SAME_SYMBOL_ODDS
                else:
                    odds[cell] = similarity_odds(common, length + other_length)
                cell += 1
            for at in range(length):
                places[source[word, at]] = 0
    return odds
