"""Features as hashes, which keeps models small and training tables plain arrays."""

import zlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from treegraft.engine.learning.arrays import Ints

Hashes = NDArray[np.uint32]

# The hash that pads a row of features, and the number of each feature that a vocabulary lacks.
ABSENT = 0
# Spreads the bits of a hash, and most of all into the high ones.
MIXER = np.uint32(0x9E3779B1)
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
        self._order = np.argsort(self.hashes).astype(np.int32)
        self._sorted = self.hashes[self._order]

    def __len__(self) -> int:
        return len(self.hashes)

    def extended(self, seen: Ints) -> "Vocabulary":
        """With the commonest new hashes added. The old ones keep their numbers."""
        hashes, counts = np.unique(seen, return_counts=True)
        new = (counts >= _MIN_COUNT) & ~np.isin(hashes, self.hashes)
        commonest = np.argsort(-counts[new], kind="stable")[:_MAX_GROWTH]
        return Vocabulary(np.concatenate([self.hashes, hashes[new][commonest]]))

    def numbers(self, hashes: Ints) -> Ints:
        places = np.minimum(self._sorted.searchsorted(hashes), len(self) - 1)
        return np.where(self._sorted[places] == hashes, self._order[places], np.int32(ABSENT))
