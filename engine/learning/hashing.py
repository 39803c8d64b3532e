"""Features as hashed combinations of the cells of a table, which has one row an item."""

import zlib
from collections.abc import Sequence

import numpy as np
from numba import njit
from numpy.typing import NDArray

Ints = NDArray[np.int32]
Floats = NDArray[np.float32]

NOWHERE = -1
# Odd, with well-spread bits: 2**64 over the golden ratio, as a signed number.
_SPREAD = -0x61C8864680B583EB


def hash_text(text: str) -> int:
    """Fits an int32, is 0 for no text, and is the same in every run."""
    return zlib.crc32(text.encode("utf-8", "surrogatepass")) >> 1


@njit(cache=True, nogil=True)
def mix(key: int, value: int) -> int:
    """A hash of both that fits an int32."""
    mixed = (key * 0x2545F491 + value) * _SPREAD
    return (((mixed ^ (mixed >> 29)) * _SPREAD) >> 33) & 0x7FFFFFFF


class Templates:
    """Feature templates such as `tag head.tag`: this item's tag together with its head's.

    Each atom names a column, after an anchor that says in which row to look. With no anchor,
    it is the first one.
    """

    def __init__(
        self, templates: Sequence[str], anchors: Sequence[str], columns: Sequence[str]
    ) -> None:
        width = max(len(template.split()) for template in templates)
        self._atoms = np.full((len(templates), width, 2), NOWHERE, np.int32)
        for number, template in enumerate(templates):
            for place, atom in enumerate(template.split()):
                anchor, _, column = atom.rpartition(".")
                row = anchors.index(anchor) if anchor else 0
                self._atoms[number, place] = row, columns.index(column)

    def keys(self, table: Ints, anchors: Ints) -> Ints:
        """One key a template for each item. `anchors` holds each item's rows, or NOWHERE."""
        keys = np.empty((len(anchors), len(self._atoms)), np.int32)
        _combine(table, anchors, self._atoms, keys)
        return keys


@njit(cache=True, nogil=True)
def _combine(table: Ints, anchors: Ints, atoms: Ints, keys: Ints) -> None:
    for item in range(len(anchors)):
        for template in range(len(atoms)):
            key = template + 1
            for place in range(atoms.shape[1]):
                anchor = atoms[template, place, 0]
                if anchor == NOWHERE:
                    break
                row = anchors[item, anchor]
                key = mix(key, NOWHERE if row == NOWHERE else table[row, atoms[template, place, 1]])
            keys[item, template] = key
