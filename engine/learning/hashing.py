"""Features as hashes, which keeps models small and training tables plain arrays."""

import zlib
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numba import njit
from numpy.typing import NDArray

from treegraft.engine.learning.arrays import Ints

Hashes = NDArray[np.uint32]

# The hash that pads a row of features, and the number of each feature that a vocabulary lacks.
ABSENT = 0
# Spreads the bits of a hash, and most of all into the high ones.
MIXER = np.uint32(0x9E3779B1)
_EMPTY = -1
_MIN_COUNT = 2
_MAX_GROWTH = 24_000


def hash_text(text: str) -> int:
    """Fits an int32, and is the same in every run."""
    return zlib.crc32(text.encode("utf-8", "surrogatepass")) >> 1


def hash_template(name: str, columns: Sequence[Hashes]) -> Hashes:
    """For each item, one hash of its value in every column. Saved models depend on the result."""
    mixed = np.full(len(columns[0]), hash_text(name), np.uint32)
    for column in columns:
        mixed = (mixed ^ (mixed >> 15) ^ column) * MIXER
    return mixed


class Vocabulary:
    """Numbers the hashes that were seen often enough to learn from."""

    def __init__(self, hashes: Ints | None = None) -> None:
        self.hashes = np.array([ABSENT], np.int32) if hashes is None else hashes

    def __len__(self) -> int:
        return len(self.hashes)

    def extended(self, seen: Ints) -> "Vocabulary":
        """With the commonest new hashes added. The old ones keep their numbers."""
        hashes, counts = np.unique(seen, return_counts=True)
        new = (counts >= _MIN_COUNT) & ~np.isin(hashes, self.hashes)
        commonest = np.argsort(-counts[new], kind="stable")[:_MAX_GROWTH]
        return Vocabulary(np.concatenate([self.hashes, hashes[new][commonest]]))

    def numbers(self, hashes: Ints) -> Ints:
        return _look_up(self._table, hashes.astype(np.int32).ravel()).reshape(hashes.shape)

    @cached_property
    def _table(self) -> Ints:
        """A hash table with linear probing, at most half full. A slot is a hash and its number."""
        table = np.full((2 << len(self).bit_length(), 2), _EMPTY, np.int32)
        _fill(table, self.hashes.astype(np.int32))
        return table


@njit(cache=True, nogil=True)
def _slot(table: Ints, key: int) -> int:
    mask = len(table) - 1
    slot = (key * 0x9E3779B1 >> 24) & mask
    while table[slot, 0] != key and table[slot, 1] != _EMPTY:
        slot = (slot + 1) & mask
    return slot


@njit(cache=True, nogil=True)
def _fill(table: Ints, hashes: Ints) -> None:
    for number in range(len(hashes)):
        slot = _slot(table, hashes[number])
        table[slot, 0], table[slot, 1] = hashes[number], number


@njit(cache=True, nogil=True)
def _look_up(table: Ints, hashes: Ints) -> Ints:
    """Overwrites the hashes with their numbers."""
    for at in range(len(hashes)):
        hashes[at] = max(table[_slot(table, hashes[at]), 1], ABSENT)
    return hashes
