"""How often each source unit is linked to each target unit, and the odds that follow.

A unit is what one view sees of a word: a character, a stem. Both directions share the counts.
"""

from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from treegraft.engine.alignment.corpus import Grid
from treegraft.engine.alignment.count_table import Buckets, CountTable, key_of, look_up
from treegraft.engine.alignment.expected_counts import ExpectedCounts
from treegraft.engine.learning.arrays import Doubles, Floats, Ints, Longs

# Leave-one-out: a pair is judged by the others, or a rare word keeps what it first picked up.
_OWN_SHARE_LEFT_OUT = 0.95
# Counts below this fade quadratically, which keeps the lexicon sparse.
_DISCOUNT = 1.0
_UNSEEN_COUNT = 0.1


class _Side(NamedTuple):
    # For each word, its units and how many they are.
    units: Ints
    sizes: Ints
    # For each unit, its links.
    totals: Doubles


def _side(units: Ints) -> _Side:
    sizes = (units >= 0).sum(axis=1, dtype=np.int32)
    return _Side(units, sizes, np.zeros(units.max(initial=0) + 1))


class Lexicon:
    """The link counts of one view. Only pairs of units that were linked take up room."""

    def __init__(self, source_units: Ints, target_units: Ints) -> None:
        self._source, self._target = _side(source_units), _side(target_units)
        self._table = CountTable()

    def add(self, sources: Ints, targets: Ints, weights: Floats) -> None:
        """Count links between words, sharing each among the words' units."""
        self._table.add(*_share_out(self._source, self._target, sources, targets, weights))

    def update_odds(
        self, grid: Grid, own: ExpectedCounts, odds: Floats, prior_weight: float, total: float
    ) -> None:
        """Update each cell's odds in place: p(target | source) / p(target), and the reverse.

        The odds so far are a prior worth `prior_weight` links. `own` is what the grid
        itself added to the counts, and `total` the number of links in the corpus.
        """
        if self._table:
            counts = self._table.buckets, self._source, self._target
            _update_odds(*counts, grid, own.cells, own.weights, odds, prior_weight, total)


@njit(cache=True, nogil=True, error_model="numpy")
def _share_out(
    source: _Side, target: _Side, sources: Ints, targets: Ints, weights: Floats
) -> tuple[Longs, Floats]:
    """Adds to the units' totals, and returns the keys of their pairs with the share of each."""
    most = len(weights) * source.units.shape[1] * target.units.shape[1]
    keys, shares = np.empty(most, np.int64), np.empty(most, np.float32)
    at = np.uintp(0)
    for link in range(len(weights)):
        row, column = np.uintp(sources[link]), np.uintp(targets[link])
        height, width = source.sizes[row], target.sizes[column]
        share = weights[link] / np.float32(height * width)
        for down in range(height):
            for across in range(width):
                one, other = source.units[row, down], target.units[column, across]
                keys[at], shares[at] = key_of(one, other), share
                source.totals[np.uintp(one)] += share
                target.totals[np.uintp(other)] += share
                at += np.uintp(1)
    return keys[:at], shares[:at]


class _Sentence(NamedTuple):
    # The distinct units, and their links.
    units: Ints
    totals: Doubles
    # For each unit of each word in turn, that word and its place among the distinct units.
    words: NDArray[np.uint32]
    places: NDArray[np.uint32]
    # Where each word starts in those two.
    starts: NDArray[np.uint32]


@njit(cache=True, nogil=True)
def _sentence(words: Ints, side: _Side) -> _Sentence:
    most = len(words) * side.units.shape[1]
    units, totals = np.empty(most, np.int32), np.empty(most)
    owners, places = np.empty(most, np.uint32), np.empty(most, np.uint32)
    starts = np.zeros(len(words) + 1, np.uint32)
    # A hash table of the places so far, counted from 1.
    mask = 255
    while mask < 2 * most:
        mask = 2 * mask + 1
    seen = np.zeros(mask + 1, np.int32)
    distinct = at = 0
    for number, word in enumerate(words):
        for part in range(side.sizes[word]):
            unit = side.units[word, part]
            slot = unit & mask
            while seen[slot] and units[seen[slot] - 1] != unit:
                slot = (slot + 1) & mask
            if not seen[slot]:
                units[distinct], totals[distinct] = unit, side.totals[unit]
                distinct += 1
                seen[slot] = distinct
            owners[at], places[at] = number, seen[slot] - 1
            at += 1
        starts[number + 1] = at
    return _Sentence(units[:distinct], totals, owners[:at], places[:at], starts)


@njit(cache=True, nogil=True, error_model="numpy")
def _weights(sentence: _Sentence, prior_weight: float) -> tuple[Floats, Floats, Floats]:
    """For each unit of each word, its weight when it is given and when it is predicted.

    Then for each word, the weight of the prior when it is given.
    """
    _, totals, words, places, starts = sentence
    given, predicted = np.empty(len(words), np.float32), np.empty(len(words), np.float32)
    priors = np.zeros(len(starts) - 1, np.float32)
    for at, word in enumerate(words):
        size = starts[word + 1] - starts[word]
        given[at] = 1 / (size * (totals[places[at]] + prior_weight))
        predicted[at] = 1 / (size * (totals[places[at]] + _UNSEEN_COUNT))
        priors[word] += prior_weight * given[at]
    return given, predicted, priors


@njit(cache=True, nogil=True, error_model="numpy")
def _leave_out(
    joint: Floats, rows: _Sentence, columns: _Sentence, first: int, cells: Ints, weights: Floats
) -> None:
    """Takes a pair's own links from its counts. Its cells start at `first`."""
    for link, cell in enumerate(cells):
        row, column = divmod(np.uint32(cell - first), np.uint32(len(columns.starts) - 1))
        top, bottom = rows.starts[row], rows.starts[row + 1]
        left, right = columns.starts[column], columns.starts[column + 1]
        share = _OWN_SHARE_LEFT_OUT * weights[link] / ((bottom - top) * (right - left))
        for down in range(top, bottom):
            for across in range(left, right):
                joint[rows.places[down], columns.places[across]] -= share
                rows.totals[rows.places[down]] -= share
                columns.totals[columns.places[across]] -= share


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def _update_odds(
    buckets: Buckets,
    source: _Side,
    target: _Side,
    grid: Grid,
    own_cells: Ints,
    own_weights: Floats,
    odds: Floats,
    prior_weight: float,
    total: float,
) -> None:
    end = 0
    for pair in range(len(grid.cell_starts) - 1):
        sources = grid.source[grid.source_starts[pair] : grid.source_starts[pair + 1]]
        targets = grid.target[grid.target_starts[pair] : grid.target_starts[pair + 1]]
        rows, columns = _sentence(sources, source), _sentence(targets, target)
        joint = look_up(buckets, rows.units, columns.units)
        first, start = grid.cell_starts[pair], end
        while end < len(own_cells) and own_cells[end] < grid.cell_starts[pair + 1]:
            end += 1
        _leave_out(joint, rows, columns, first, own_cells[start:end], own_weights[start:end])
        seen = joint.reshape(joint.size)
        for at in range(len(seen)):
            seen[at] *= np.float32(total) * seen[at] / (seen[at] + np.float32(_DISCOUNT))

        row_given, row_predicted, row_priors = _weights(rows, prior_weight)
        column_given, column_predicted, column_priors = _weights(columns, prior_weight)
        width = len(column_priors)
        for row, weight in enumerate(row_priors):
            cell = np.uintp(first + row * width)
            for column in range(width):
                odds[0, cell + np.uintp(column)] *= weight
                odds[1, cell + np.uintp(column)] *= column_priors[column]
        for down, place in enumerate(rows.places):
            cell = np.uintp(first + rows.words[down] * width)
            given, predicted = row_given[down], row_predicted[down]
            for across in range(len(columns.places)):
                count, here = joint[place, columns.places[across]], cell + columns.words[across]
                odds[0, here] += count * given * column_predicted[across]
                odds[1, here] += count * predicted * column_given[across]
