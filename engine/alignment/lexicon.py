"""How often each source unit is linked to each target unit, and the odds that follow.

A unit is what one view sees of a word: a character, a stem. Both directions share the counts.
"""

from typing import NamedTuple

import numpy as np
from numba import njit

from treegraft.engine.alignment.corpus import Grid
from treegraft.engine.learning.arrays import Doubles, Floats, Ints, Longs

_FIRST_SLOTS = 1 << 12
_MAX_LOAD = 0.5
# Leave-one-out: a pair is judged by the others, or a rare word keeps what it first picked up.
_OWN_SHARE_LEFT_OUT = 0.95
# Counts below this fade quadratically, which keeps the lexicon sparse.
_DISCOUNT = 1.0
_UNSEEN_COUNT = 0.1


class _Table(NamedTuple):
    """An open-addressing hash table from two units to their count. Key 0 is a free slot."""

    keys: Longs
    counts: Floats


class _Side(NamedTuple):
    units: Ints
    totals: Doubles


class Lexicon:
    """The link counts of one view. Only pairs of units that were linked take up room."""

    def __init__(self, source_units: Ints, target_units: Ints) -> None:
        self._source = _Side(source_units, np.zeros(source_units.max(initial=0) + 1))
        self._target = _Side(target_units, np.zeros(target_units.max(initial=0) + 1))
        self._table = _empty_table(_FIRST_SLOTS)
        self._used = 0

    def add(self, sources: Ints, targets: Ints, weights: Floats) -> None:
        """Count links between words, sharing each among the words' units."""
        most = len(weights) * self._source.units.shape[1] * self._target.units.shape[1]
        slots = len(self._table.keys)
        while self._used > _MAX_LOAD * slots or self._used + most >= slots:
            slots *= 2
        if slots > len(self._table.keys):
            smaller, self._table = self._table, _empty_table(slots)
            _copy(smaller, self._table)
        self._used += _add(self._table, self._source, self._target, sources, targets, weights)

    def update_odds(
        self, grid: Grid, own: Doubles, odds: Doubles, prior_weight: float, total: float
    ) -> None:
        """Update each cell's odds in place: p(target | source) / p(target), and the reverse.

        The odds so far are a prior worth `prior_weight` links. `own` is what each cell
        itself added to the counts, and `total` the number of links in the corpus.
        """
        _update_odds(self._table, self._source, self._target, grid, own, odds, prior_weight, total)


def _empty_table(slots: int) -> _Table:
    return _Table(np.zeros(slots, np.int64), np.zeros(slots, np.float32))


@njit(cache=True, nogil=True)
def _key(source: int, target: int) -> int:
    return (source + 1) << 32 | target


@njit(cache=True, nogil=True)
def _first_slot(key: int, slots: int) -> int:
    return ((key ^ key >> 29) * 0x2545F4914F6CDD1D) >> 32 & (slots - 1)


@njit(cache=True, nogil=True)
def _slot(keys: Longs, key: int) -> int:
    """Where the key is, or would go."""
    slot = _first_slot(key, len(keys))
    while keys[slot] != key and keys[slot] != 0:
        slot = (slot + 1) & (len(keys) - 1)
    return slot


@njit(cache=True, nogil=True)
def _copy(old: _Table, new: _Table) -> None:
    for at in range(len(old.keys)):
        if old.keys[at]:
            slot = _slot(new.keys, old.keys[at])
            new.keys[slot], new.counts[slot] = old.keys[at], old.counts[at]


@njit(cache=True, nogil=True)
def _unit_count(units: Ints, word: int) -> int:
    count: int = units.shape[1]
    while units[word, count - 1] < 0:
        count -= 1
    return count


@njit(cache=True, nogil=True, error_model="numpy")
def _add(
    table: _Table, source: _Side, target: _Side, sources: Ints, targets: Ints, weights: Floats
) -> int:
    """Returns the number of new keys."""
    new = 0
    for link in range(len(weights)):
        height = _unit_count(source.units, sources[link])
        width = _unit_count(target.units, targets[link])
        share = weights[link] / (height * width)
        for down in range(height):
            for across in range(width):
                one, other = source.units[sources[link], down], target.units[targets[link], across]
                key = _key(one, other)
                slot = _slot(table.keys, key)
                new += table.keys[slot] == 0
                table.keys[slot] = key
                table.counts[slot] += share
                source.totals[one] += share
                target.totals[other] += share
    return new


@njit(cache=True, nogil=True)
def _sentence_units(words: Ints, side: _Side) -> tuple[Ints, Doubles, Ints, Ints]:
    """The distinct units and their totals; each word's places among them, and how many it has."""
    distinct = np.empty(len(words) * side.units.shape[1], np.int32)
    totals = np.empty(len(distinct))
    places = np.empty((len(words), side.units.shape[1]), np.int32)
    sizes = np.empty(len(words), np.int32)
    found = 0
    for at in range(len(words)):
        sizes[at] = _unit_count(side.units, words[at])
        for part in range(sizes[at]):
            unit = distinct[found] = side.units[words[at], part]
            place = 0
            while distinct[place] != unit:
                place += 1
            places[at, part], totals[place] = place, side.totals[unit]
            found = max(found, place + 1)
    return distinct[:found], totals, places, sizes


@njit(cache=True, nogil=True)
def _look_up(table: _Table, sources: Ints, targets: Ints) -> Doubles:
    keys, counts = table
    joint = np.empty((len(sources), len(targets)))
    first_keys = np.empty((len(sources), len(targets)), np.int64)
    # With no branch in this loop, the processor waits for many cache misses at once.
    for s in range(len(sources)):
        for t in range(len(targets)):
            slot = _first_slot(_key(sources[s], targets[t]), len(keys))
            first_keys[s, t], joint[s, t] = keys[slot], counts[slot]
    for s in range(len(sources)):
        for t in range(len(targets)):
            key = _key(sources[s], targets[t])
            if first_keys[s, t] != key and first_keys[s, t] != 0:
                joint[s, t] = counts[_slot(keys, key)]
    return joint


@njit(cache=True, nogil=True, error_model="numpy")
def _inverses(totals: Doubles, count: int, prior_weight: float) -> tuple[Doubles, Doubles]:
    rarities, scales = np.empty(count), np.empty(count)
    for unit in range(count):
        rarities[unit] = 1 / (totals[unit] + _UNSEEN_COUNT)
        scales[unit] = 1 / (totals[unit] + prior_weight)
    return rarities, scales


@njit(cache=True, nogil=True, error_model="numpy")
def _update_odds(
    table: _Table,
    source: _Side,
    target: _Side,
    grid: Grid,
    own: Doubles,
    odds: Doubles,
    prior_weight: float,
    total: float,
) -> None:
    for pair in range(len(grid.cell_starts) - 1):
        rows = grid.source[grid.source_starts[pair] : grid.source_starts[pair + 1]]
        columns = grid.target[grid.target_starts[pair] : grid.target_starts[pair + 1]]
        sources, source_totals, source_places, heights = _sentence_units(rows, source)
        targets, target_totals, target_places, widths = _sentence_units(columns, target)
        joint = _look_up(table, sources, targets)

        cell = grid.cell_starts[pair]
        for row in range(len(rows)):
            for column in range(len(columns)):
                if own[cell] > 0:
                    share = _OWN_SHARE_LEFT_OUT * own[cell] / (heights[row] * widths[column])
                    for down in range(heights[row]):
                        for across in range(widths[column]):
                            s, t = source_places[row, down], target_places[column, across]
                            joint[s, t] -= share
                            source_totals[s] -= share
                            target_totals[t] -= share
                cell += 1

        # Dividing once a unit, not once a cell.
        source_rarities, source_scales = _inverses(source_totals, len(sources), prior_weight)
        target_rarities, target_scales = _inverses(target_totals, len(targets), prior_weight)
        for s in range(len(sources)):
            for t in range(len(targets)):
                joint[s, t] *= total * joint[s, t] / (joint[s, t] + _DISCOUNT)

        cell = grid.cell_starts[pair]
        for row in range(len(rows)):
            for column in range(len(columns)):
                forward_prior = prior_weight * odds[0, cell]
                backward_prior = prior_weight * odds[1, cell]
                forward = backward = 0.0
                for down in range(heights[row]):
                    for across in range(widths[column]):
                        s, t = source_places[row, down], target_places[column, across]
                        seen = joint[s, t]
                        forward += (seen * target_rarities[t] + forward_prior) * source_scales[s]
                        backward += (seen * source_rarities[s] + backward_prior) * target_scales[t]
                share = 1 / (heights[row] * widths[column])
                odds[0, cell], odds[1, cell] = forward * share, backward * share
                cell += 1
