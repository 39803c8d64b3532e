"""Many sequences as one tree, so that those which start alike share their alignment's start."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from treegraft.engine.learning.arrays import Floats, Longs

# Unsigned, which spares the kernels a test for negative indices.
Indices = NDArray[np.uint32]


class Packed(NamedTuple):
    """Sequences end to end. Sequence `n` is `values[starts[n] : starts[n + 1]]`."""

    values: Indices
    starts: Longs


def pack(sequences: Sequence[Sequence[int]]) -> Packed:
    starts = np.cumsum([0, *map(len, sequences)], dtype=np.int64)
    return Packed(np.fromiter(chain.from_iterable(sequences), np.uint32, starts[-1]), starts)


class Trie(NamedTuple):
    """Node 0 is the root, and its own parent. Nodes are in order of depth."""

    parents: Indices
    symbols: Indices
    depths: Indices
    # The node at which each sequence ends.
    ends: Indices


def build_trie(sequences: Packed) -> Trie:
    values, starts = sequences
    lengths = np.diff(starts)
    base = int(values.max(initial=0)) + 1
    ends = np.zeros(len(lengths), np.int64)
    levels = [np.zeros(1, np.int64)]
    size = 1
    for depth in range(lengths.max(initial=0)):
        longer = np.flatnonzero(lengths > depth)
        edges, taken = np.unique(
            ends[longer] * base + values[starts[longer] + depth], return_inverse=True
        )
        ends[longer] = size + taken
        size += len(edges)
        levels.append(edges)
    parents, symbols = np.divmod(np.concatenate(levels), base)
    depths = np.repeat(np.arange(len(levels)), [len(level) for level in levels])
    return Trie(*(array.astype(np.uint32) for array in (parents, symbols, depths, ends)))


def best_first(scores: Floats, count: int) -> Longs:
    """The places of the highest scores. Equal ones keep their order."""
    if count <= 0:
        return np.empty(0, np.int64)
    least = np.partition(scores, -count)[-count] if count < len(scores) else -np.inf
    places = np.flatnonzero(scores >= least)
    return places[np.argsort(-scores[places], kind="stable")[:count]]
