"""How often each source unit is linked to each target unit, and the scores that follow."""

from typing import NamedTuple

import numpy as np
from numba import njit

from treegraft.engine.alignment.arrays import Floats, Ints
from treegraft.engine.alignment.corpus import Grid


class Counts(NamedTuple):
    source_units: Ints
    target_units: Ints
    keys: Ints
    values: Floats
    source_totals: Floats
    target_totals: Floats


def count_links(source_units, target_units, links, size) -> Counts:
    while True:
        counts = Counts(
            source_units,
            target_units,
            np.zeros(size, np.int64),
            np.zeros(size, np.float32),
            np.zeros(source_units.max(initial=0) + 1),
            np.zeros(target_units.max(initial=0) + 1),
        )
        room = size // 2
        for sources, targets, weights in links():
            room = _add(counts, sources, targets, weights, room)
            if room < 0:
                break
        else:
            return counts
        size *= 4


@njit(cache=True, nogil=True, inline="always")
def _find(keys, source, target):
    key = (np.int64(source) + 1) << 32 | target
    mask = len(keys) - 1
    slot = (key * 0x2545F4914F6CDD1D) >> 34 & mask
    while keys[slot] != key and keys[slot] != 0:
        slot = (slot + 1) & mask
    return slot, key


@njit(cache=True, nogil=True, inline="always")
def _width(units, word):
    width = units.shape[1]
    while units[word, width - 1] < 0:
        width -= 1
    return width


@njit(cache=True, nogil=True)
def _add(counts, sources, targets, weights, room):
    source_units, target_units, keys, values, source_totals, target_totals = counts
    for link in range(len(weights)):
        height, width = _width(source_units, sources[link]), _width(target_units, targets[link])
        share = weights[link] / (height * width)
        for a in range(height):
            for b in range(width):
                source, target = source_units[sources[link], a], target_units[targets[link], b]
                slot, key = _find(keys, source, target)
                if keys[slot] == 0:
                    room -= 1
                    if room < 0:
                        return room
                    keys[slot] = key
                values[slot] += share
                source_totals[source] += share
                target_totals[target] += share
    return room


@njit(cache=True, nogil=True)
def _distinct_units(words, units):
    distinct = np.empty(len(words) * units.shape[1], np.int32)
    places = np.empty((len(words), units.shape[1]), np.int32)
    widths = np.empty(len(words), np.int32)
    found = 0
    for at in range(len(words)):
        widths[at] = _width(units, words[at])
        for part in range(widths[at]):
            distinct[found] = units[words[at], part]
            place = 0
            while distinct[place] != distinct[found]:
                place += 1
            places[at, part] = place
            found = max(found, place + 1)
    return distinct[:found], places, widths


@njit(cache=True, nogil=True, error_model="numpy")
def refine_scores(
    grid: Grid, counts: Counts, total, own, forward, backward, strength, discount, floor, loo
) -> None:
    keys, values = counts.keys, counts.values
    for pair in range(len(grid.cell_starts) - 1):
        rows = grid.source[grid.source_starts[pair] : grid.source_starts[pair + 1]]
        columns = grid.target[grid.target_starts[pair] : grid.target_starts[pair + 1]]
        sources, source_places, heights = _distinct_units(rows, counts.source_units)
        targets, target_places, widths = _distinct_units(columns, counts.target_units)
        joint = np.empty((len(sources), len(targets)))
        source_totals, target_totals = np.empty(len(sources)), np.empty(len(targets))
        for t in range(len(targets)):
            target_totals[t] = counts.target_totals[targets[t]]
        for s in range(len(sources)):
            source_totals[s] = counts.source_totals[sources[s]]
            for t in range(len(targets)):
                joint[s, t] = values[_find(keys, sources[s], targets[t])[0]]
        cell = grid.cell_starts[pair]
        for row in range(len(rows)):
            for column in range(len(columns)):
                if own[cell] > 0:
                    share = loo * own[cell] / (heights[row] * widths[column])
                    for a in range(heights[row]):
                        for b in range(widths[column]):
                            s, t = source_places[row, a], target_places[column, b]
                            joint[s, t] -= share
                            source_totals[s] -= share
                            target_totals[t] -= share
                cell += 1
        cell = grid.cell_starts[pair]
        for row in range(len(rows)):
            for column in range(len(columns)):
                ahead = back = 0.0
                for a in range(heights[row]):
                    for b in range(widths[column]):
                        s, t = source_places[row, a], target_places[column, b]
                        seen = max(joint[s, t], 0.0)
                        if seen > 0:
                            seen *= total * seen / (seen + discount)
                        ahead += (seen / (target_totals[t] + floor) + strength * forward[cell]) / (
                            source_totals[s] + strength
                        )
                        back += (seen / (source_totals[s] + floor) + strength * backward[cell]) / (
                            target_totals[t] + strength
                        )
                forward[cell] = ahead / (heights[row] * widths[column])
                backward[cell] = back / (heights[row] * widths[column])
                cell += 1
