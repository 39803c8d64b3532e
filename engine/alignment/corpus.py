"""A parallel corpus as integer arrays, cut into batches that one thread can work on."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

import numpy as np
from numba import njit

from treegraft.engine.alignment.arrays import Ints
from treegraft.engine.alignment.vocabulary import Vocabulary
from treegraft.engine.annotation import Cell, Pair

# Large enough to hide Python's overhead, small enough to stay in the processor's cache.
_BATCH_CELLS = 50_000


class Grid(NamedTuple):
    """The words of several pairs, end to end, and where each pair's words and cells start.

    A pair has a cell for each source word (row) and target word (column), row by row.
    """

    source: Ints
    target: Ints
    source_starts: Ints
    target_starts: Ints
    cell_starts: Ints


@dataclass(frozen=True, slots=True)
class Batch:
    grid: Grid
    # The cells that a person linked, and those that may not be linked.
    fixed: Ints
    removed: Ints
    # The pairs whose fixed links are the whole truth.
    settled: Ints


@dataclass(slots=True)
class _BatchBuilder:
    source: list[int] = field(default_factory=list)
    target: list[int] = field(default_factory=list)
    source_starts: list[int] = field(default_factory=lambda: [0])
    target_starts: list[int] = field(default_factory=lambda: [0])
    cell_starts: list[int] = field(default_factory=lambda: [0])
    fixed: list[int] = field(default_factory=list)
    removed: list[int] = field(default_factory=list)
    settled: list[int] = field(default_factory=list)

    def add(self, source, target, fixed, removed=(), settled=False) -> None:
        def places(cells: Iterable[Cell]) -> Iterator[int]:
            for row, column in cells:
                if 1 <= row <= len(source) and 1 <= column <= len(target):
                    yield self.cell_starts[-1] + (row - 1) * len(target) + column - 1

        self.fixed += places(fixed)
        self.removed += places(removed)
        if settled:
            self.settled.append(len(self.cell_starts) - 1)
        if source and target:
            self.source += source
            self.target += target
        self.source_starts.append(len(self.source))
        self.target_starts.append(len(self.target))
        self.cell_starts.append(self.cell_starts[-1] + len(source) * len(target))

    def build(self) -> Batch:
        grid = self.source, self.target, self.source_starts, self.target_starts, self.cell_starts
        return Batch(
            Grid(*map(_ints, grid)), _ints(self.fixed), _ints(self.removed), _ints(self.settled)
        )


def _ints(values: list[int]) -> Ints:
    return np.array(values, np.int32)


def encode_pairs(pairs: Iterable[Pair], source: Vocabulary, target: Vocabulary) -> Iterator[Batch]:
    builder = _BatchBuilder()
    for pair in pairs:
        if builder.cell_starts[-1] >= _BATCH_CELLS:
            yield builder.build()
            builder = _BatchBuilder()
        builder.add(
            [source.add(word.form, word.tag) for word in pair.source.words],
            [target.add(word.form, word.tag) for word in pair.target.words],
            [link.cell for link in pair.links.fixed],
            pair.links.removed,
            pair.links.settled,
        )
    yield builder.build()


def encode_word_list(
    entries: Iterable[tuple[str, str]], source: Vocabulary, target: Vocabulary
) -> Batch:
    """Each entry as a small pair in which every word is linked to every other."""
    builder = _BatchBuilder()
    for source_text, target_text in entries:
        rows = [source.add(form, "") for form in source_text.split()]
        columns = [target.add(form, "") for form in target_text.split()]
        builder.add(rows, columns, product(range(1, len(rows) + 1), range(1, len(columns) + 1)))
    return builder.build()


@njit(cache=True, nogil=True)
def rows_and_columns(grid: Grid) -> tuple[Ints, Ints]:
    """For each cell, the places of its two words in `grid.source` and `grid.target`."""
    rows = np.empty(grid.cell_starts[-1], np.int32)
    columns = np.empty(grid.cell_starts[-1], np.int32)
    cell = 0
    for pair in range(len(grid.cell_starts) - 1):
        for row in range(grid.source_starts[pair], grid.source_starts[pair + 1]):
            for column in range(grid.target_starts[pair], grid.target_starts[pair + 1]):
                rows[cell], columns[cell] = row, column
                cell += 1
    return rows, columns
