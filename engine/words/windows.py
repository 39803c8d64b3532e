"""Features that combine what is known of an item and its neighbours, hashed all at once."""

from collections.abc import Sequence

import numpy as np
from numba import njit

from treegraft.engine.learning.arrays import Ints, Longs
from treegraft.engine.learning.hashing import hash_text

_PRIME = 2**31 - 1


class Windows:
    """A template such as `key-1 kind+0` joins the key of the item before to this item's kind.

    Saved models hold weights for these hashes, so a template's spelling must not change.
    """

    def __init__(self, columns: Sequence[str], templates: Sequence[str]) -> None:
        # A factor is small enough for the sum of the products to fit 63 bits.
        terms = [
            (number, int(it[-2:]), columns.index(it[:-2]), hash_text(f"{it} in {template}") >> 3)
            for number, template in enumerate(templates)
            for it in template.split()
        ]
        self._terms = np.array(terms, np.int64)
        self._salts = np.array([hash_text(template) for template in templates], np.int64)

    def features(self, columns: Sequence[Sequence[int]]) -> Ints:
        """By item and template, from a hash or a count for each column and item."""
        return _hash_windows(np.array(columns, np.int64), self._terms, self._salts)


@njit(cache=True, nogil=True)
def _hash_windows(columns: Longs, terms: Longs, salts: Longs) -> Ints:
    count = columns.shape[1]
    hashes, sums = np.empty((count, len(salts)), np.int32), np.zeros(len(salts), np.int64)
    for item in range(count):
        for term in range(len(terms)):
            at = item + terms[term, 1]
            value = columns[terms[term, 2], at] if 0 <= at < count else -1
            sums[terms[term, 0]] += value * terms[term, 3]
        for template in range(len(salts)):
            hashes[item, template] = (sums[template] + salts[template]) % _PRIME
            sums[template] = 0
    return hashes
