"""A hash table from two numbers to a count, in which a look-up reads one line of the cache.

The aligner looks up several counts for each cell, most of them absent, in no order. So the keys
of a bucket are compared with no branch, and the processor waits for many buckets at once.
"""

from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from treegraft.engine.alignment.simd import prefetch
from treegraft.engine.learning.arrays import Floats, Ints, Longs

_BUCKET_BYTES = 64
# A bucket holds so many keys, with 0 for none; then what an absent key counts; then their counts.
_KEYS = 5
_ABSENT = 2 * _KEYS
# What an absent key counts in a bucket that has overflowed into the next.
_SEE_NEXT = -1.0
_MEAN_KEYS = 2.5
# How many look-ups early a bucket is prefetched.
_AHEAD = 32


class Buckets(NamedTuple):
    """Two views of the same memory, with a row for each bucket."""

    keys: Longs
    counts: Floats


class CountTable:
    def __init__(self) -> None:
        self.buckets = _empty(1)
        self._used = 0

    def __len__(self) -> int:
        return self._used

    def add(self, keys: Longs, counts: Floats) -> None:
        size = len(self.buckets.keys)
        while self._used > _MEAN_KEYS * size or self._used + len(keys) >= _KEYS * size:
            size *= 2
        if size > len(self.buckets.keys):
            old, self.buckets = self.buckets, _empty(size)
            used = old.keys[:, :_KEYS] != 0
            _add(self.buckets, old.keys[:, :_KEYS][used], old.counts[:, -_KEYS:][used])
        self._used += _add(self.buckets, keys, counts)


def _empty(size: int) -> Buckets:
    memory = np.zeros((size + 1) * _BUCKET_BYTES, np.uint8)
    start = -memory.ctypes.data % _BUCKET_BYTES
    lines = memory[start : start + size * _BUCKET_BYTES].reshape(size, _BUCKET_BYTES)
    return Buckets(lines.view(np.int64), lines.view(np.float32))


@njit(cache=True, nogil=True)
def key_of(one: int, other: int) -> int:
    return (one + 1) << 32 | other


@njit(cache=True, nogil=True)
def _homes(keys: Longs, wanted: Longs) -> NDArray[np.uint64]:
    """The bucket of each wanted key, with room to look ahead. The first ones are prefetched."""
    homes = np.zeros(len(wanted) + _AHEAD, np.uint64)
    for at in range(len(wanted)):
        mixed = np.uint64((wanted[at] ^ wanted[at] >> 29) * 0x2545F4914F6CDD1D) >> np.uint64(32)
        homes[at] = mixed * np.uint64(len(keys)) >> np.uint64(32)
    for at in range(_AHEAD):
        prefetch(keys, homes[at])
    return homes


@njit(cache=True, nogil=True)
def _place(keys: Longs, bucket: np.uint64, key: int) -> int:
    """Counted from 1, or 0 if the bucket does not have the key."""
    place = 0
    for at in range(_KEYS):
        place += (keys[bucket, at] == key) * (at + 1)
    return place


@njit(cache=True, nogil=True)
def _add(buckets: Buckets, new_keys: Longs, new_counts: Floats) -> int:
    """Returns the number of keys that were not there."""
    keys, counts = buckets
    homes, added = _homes(keys, new_keys), 0
    for at in range(len(new_keys)):
        prefetch(keys, homes[at + _AHEAD])
        key, bucket = new_keys[at], homes[at]
        while (keys[bucket, _KEYS - 1] != 0) & (_place(keys, bucket, key) == 0):
            counts[bucket, _ABSENT] = _SEE_NEXT
            bucket = (bucket + np.uint64(1)) & np.uint64(len(keys) - 1)
        place, first_free = _place(keys, bucket, key), 1
        for other in range(_KEYS):
            first_free += keys[bucket, other] != 0
        added += place == 0
        place += (place == 0) * first_free
        keys[bucket, place - 1] = key
        counts[bucket, _ABSENT + place] += new_counts[at]
    return added


@njit(cache=True, nogil=True)
def look_up(buckets: Buckets, rows: Ints, columns: Ints) -> Floats:
    """The count of each of `rows` with each of `columns`."""
    keys, counts = buckets
    wanted = np.empty(len(rows) * len(columns), np.int64)
    for row in range(len(rows)):
        for column in range(len(columns)):
            wanted[np.uintp(row * len(columns) + column)] = key_of(rows[row], columns[column])
    homes, found = _homes(keys, wanted), np.empty(len(wanted), np.float32)
    for at in range(len(wanted)):
        prefetch(keys, homes[at + _AHEAD])
        key, bucket = wanted[at], homes[at]
        count = counts[bucket, _ABSENT + _place(keys, bucket, key)]
        while count == _SEE_NEXT:
            bucket = (bucket + np.uint64(1)) & np.uint64(len(keys) - 1)
            count = counts[bucket, _ABSENT + _place(keys, bucket, key)]
        found[at] = count
    return found.reshape(len(rows), len(columns))
