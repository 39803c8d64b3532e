"""A parallel corpus as integer arrays, cut into batches that one thread can work on."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numba import njit

from treegraft.engine.alignment.vocabulary import Vocabulary
from treegraft.engine.annotation import Cell, Layer, Pair
from treegraft.engine.learning.arrays import Floats, Ints

# Large enough to hide Python's overhead, small enough to stay in the processor's cache.
_BATCH_CELLS = 20_000


class Grid(NamedTuple):
    """The words of several pairs, end to end, and where each pair's words and cells start.

    A pair has a cell for each source word (row) and target word (column), row by row.
    """

    source: Ints
    target: Ints
    source_starts: Ints
    target_starts: Ints
    cell_starts: Ints


class Hints(NamedTuple):
    """The cells that a pretrained model would link, and how strongly, from 0 to 1."""

    cells: Ints
    strengths: Floats
    # The pairs that it has read. In those, its silence counts against a link.
    pairs: Ints
    # How far it is to be believed in this corpus, from 0 to 1.
    trust: float


class GlossLinks(NamedTuple):
    """The cells whose target word's gloss names their source word, and how surely, from 0 to 1."""

    cells: Ints
    strengths: Floats


@dataclass(frozen=True, slots=True)
class Batch:
    grid: Grid
    # The head of each source word, counted from 1 in its sentence; 0 if it has none.
    heads: Ints
    # Likewise for the target words; empty unless a parser's trees are to be used.
    target_heads: Ints
    # The cells that a person linked, and those that a person unlinked.
    fixed: Ints
    removed: Ints
    # The pairs whose fixed links are the whole truth.
    settled: Ints
    hints: Hints | None = None
    gloss_links: GlossLinks | None = None


class _BatchBuilder:
    def __init__(self, source: Vocabulary, target: Vocabulary, parsed_targets: bool) -> None:
        self.parsed_targets = parsed_targets
        self.source_vocabulary, self.target_vocabulary = source, target
        self.source: list[int] = []
        self.target: list[int] = []
        self.source_starts, self.target_starts, self.cell_starts = [0], [0], [0]
        self.heads: list[int] = []
        self.target_heads: list[int] = []
        self.fixed: list[int] = []
        self.removed: list[int] = []
        self.settled: list[int] = []

    def add(self, pair: Pair) -> None:
        height, width = len(pair.source.words), len(pair.target.words)
        if height and width:
            self._add_words(pair)
        self.fixed += self._places((link.cell for link in pair.links.fixed), height, width)
        self.removed += self._places(pair.links.removed, height, width)
        if pair.links.settled:
            self.settled.append(len(self.cell_starts) - 1)
        self.source_starts.append(len(self.source))
        self.target_starts.append(len(self.target))
        self.cell_starts.append(self.cell_starts[-1] + height * width)

    def _add_words(self, pair: Pair) -> None:
        for word in pair.source.words:
            self.source.append(self.source_vocabulary.add(word.form, word.tag))
            self.heads.append(word.head or 0)
        for word in pair.target.words:
            # A projected tag came across earlier links, and would only confirm them.
            trusted = word.tag and (self.parsed_targets or word.is_fixed(Layer.TAG))
            self.target.append(self.target_vocabulary.add(word.form, word.tag if trusted else ""))
        if self.parsed_targets:
            self.target_heads += [word.head or 0 for word in pair.target.words]

    def _places(self, cells: Iterable[Cell], height: int, width: int) -> Iterator[int]:
        for row, column in cells:
            if 1 <= row <= height and 1 <= column <= width:
                yield self.cell_starts[-1] + (row - 1) * width + column - 1

    def build(self) -> Batch:
        grid = self.source, self.target, self.source_starts, self.target_starts, self.cell_starts
        heads = _ints(self.heads), _ints(self.target_heads)
        decisions = _ints(self.fixed), _ints(self.removed), _ints(self.settled)
        return Batch(Grid(*map(_ints, grid)), *heads, *decisions)


def _ints(values: list[int]) -> Ints:
    return np.array(values, np.int32)


def encode(
    pairs: Iterable[Pair], source: Vocabulary, target: Vocabulary, parsed_targets: bool
) -> Iterator[Batch]:
    """At least one batch. A pair with an empty side keeps its place, but has no words."""
    builder = _BatchBuilder(source, target, parsed_targets)
    for pair in pairs:
        if builder.cell_starts[-1] >= _BATCH_CELLS:
            yield builder.build()
            builder = _BatchBuilder(source, target, parsed_targets)
        builder.add(pair)
    yield builder.build()


@njit(cache=True, nogil=True)
def rows_and_columns(grid: Grid, cells: Ints) -> tuple[Ints, Ints]:
    """For ascending cells, the places of their two words in `grid.source` and `grid.target`."""
    rows, columns = np.empty_like(cells), np.empty_like(cells)
    pair = 0
    for at, cell in enumerate(cells):
        while cell >= grid.cell_starts[pair + 1]:
            pair += 1
        place = cell - grid.cell_starts[pair]
        width = grid.target_starts[pair + 1] - grid.target_starts[pair]
        rows[at] = grid.source_starts[pair] + place // width
        columns[at] = grid.target_starts[pair] + place % width
    return rows, columns


@njit(cache=True, nogil=True)
def weigh_by_word(grid: Grid, odds: Floats, by_row: Floats, by_column: Floats) -> None:
    """Multiply forward odds by their source word's weight, and backward by their target word's."""
    cell = np.uintp(0)
    for pair in range(len(grid.cell_starts) - 1):
        columns = by_column[grid.target_starts[pair] : grid.target_starts[pair + 1]]
        for weight in by_row[grid.source_starts[pair] : grid.source_starts[pair + 1]]:
            for column in range(len(columns)):
                odds[0, cell + np.uintp(column)] *= weight
                odds[1, cell + np.uintp(column)] *= columns[column]
            cell += np.uintp(len(columns))
