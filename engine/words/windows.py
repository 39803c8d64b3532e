"""Features that combine what is known of an item and its neighbours, hashed all at once."""

from collections.abc import Sequence

import numpy as np

from treegraft.engine.learning.arrays import Ints
from treegraft.engine.learning.hashing import hash_text

_REACH = 2
_PRIME = 2**31 - 1


class Windows:
    """A template such as `key-1 kind+0` joins the key of the item before to this item's kind.

    Saved models hold weights for these hashes, so a template's spelling must not change.
    """

    def __init__(self, columns: Sequence[str], templates: Sequence[str]) -> None:
        self._width = len(columns)
        factors = np.zeros((2 * _REACH + 1, len(columns), len(templates)), np.int64)
        for number, template in enumerate(templates):
            for term in template.split():
                place = int(term[-2:]) + _REACH, columns.index(term[:-2]), number
                # Small enough for the sum of the products to fit 63 bits.
                factors[place] = hash_text(f"{term} in {template}") >> 3
        by_cell = factors.reshape(-1, len(templates))
        self._used = np.flatnonzero(by_cell.any(axis=1))
        self._factors = by_cell[self._used]
        self._salts = np.array([hash_text(template) for template in templates], np.int64)

    def features(self, rows: Sequence[Sequence[int]]) -> Ints:
        """By item and template, from a hash or a count for each item and column."""
        padded = np.full((len(rows) + 2 * _REACH, self._width), -1, np.int64)
        padded[_REACH:-_REACH] = rows
        windows = padded.take(np.arange(len(rows))[:, None] * self._width + self._used)
        hashes: Ints = ((windows @ self._factors + self._salts) % _PRIME).astype(np.int32)
        return hashes
