"""Pairs of a short form and a full form that holds its characters."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from treegraft.engine.abbreviations.keeping import Masks, mask_of
from treegraft.engine.learning.arrays import Doubles, Ints, Longs
from treegraft.engine.progress import Progress

_FILTER_BITS = 22


class Pairs(NamedTuple):
    """Forms by their numbers, and the characters of the full form that the short one keeps."""

    shorts: Ints
    fulls: Ints
    masks: Masks

    def only(self, chosen: NDArray[np.bool_] | NDArray[np.intp]) -> "Pairs":
        return Pairs(self.shorts[chosen], self.fulls[chosen], self.masks[chosen])

    def keys(self) -> Longs:
        """Equal for the different ways to spell one pair."""
        return self.fulls.astype(np.int64) << 32 | self.shorts

    def distinct(self) -> int:
        return int(np.count_nonzero(np.diff(np.sort(self.keys()), prepend=-1)))


def _by_length(forms: Sequence[str]) -> Iterator[tuple[Ints, NDArray[np.uint64]]]:
    """The forms of each length: their numbers, and a hash for each place and form."""
    lengths = np.array([len(form) for form in forms])
    for length in np.unique(lengths):
        numbers = np.flatnonzero(lengths == length).astype(np.int32)
        text = "".join([forms[number] for number in numbers.tolist()])
        codes = np.frombuffer(text.encode("utf-32-le"), np.uint32).astype(np.uint64)
        for _ in range(2):
            codes *= np.uint64(0x9E3779B97F4A7C15)
            codes ^= codes >> 31
        yield numbers, codes.reshape(-1, length).T.copy()


def spell_out(
    shorts: Sequence[str], fulls: Sequence[str], in_order: bool, progress: Progress
) -> Pairs:
    """Every way in which characters of a full form make up a shorter form."""

    def keys_of(codes: NDArray[np.uint64], kept: Sequence[int]) -> NDArray[np.uint64]:
        keys = np.zeros(codes.shape[1], np.uint64)
        for place in kept:
            keys = keys * np.uint64(1_000_003 if in_order else 1) + codes[place]
        return keys

    found = [Pairs(np.zeros(0, np.int32), np.zeros(0, np.int32), np.zeros(0, np.int64))]
    full_groups = list(_by_length(fulls))
    for short_numbers, short_codes in _by_length(shorts):
        size = len(short_codes)
        wanted = keys_of(short_codes, range(size))
        order = np.argsort(wanted, kind="stable")
        wanted, short_numbers = wanted[order], short_numbers[order]
        # Most keys match nothing, and a look-up tells that sooner than a search.
        bloom_filter = np.zeros(2**_FILTER_BITS, bool)
        bloom_filter[wanted >> (64 - _FILTER_BITS)] = True
        for numbers, codes in full_groups:
            progress.report("Pairing candidates")
            for kept in combinations(range(len(codes)), size) if size < len(codes) else ():
                keys = keys_of(codes, kept)
                hits = np.flatnonzero(bloom_filter[keys >> (64 - _FILTER_BITS)])
                at, ends = wanted.searchsorted(keys[hits]), wanted.searchsorted(keys[hits], "right")
                while (live := at < ends).any():
                    hits, at, ends = hits[live], at[live], ends[live]
                    masks = np.full(len(hits), mask_of(kept), np.int64)
                    found.append(Pairs(short_numbers[at], numbers[hits], masks))
                    at = at + 1
    return Pairs(*map(np.concatenate, zip(*found, strict=True)))


def best_of_each(groups: NDArray[np.integer], *scores: NDArray[np.number]) -> NDArray[np.intp]:
    """The place of each group's best member. Later scores break ties."""
    order = np.lexsort((*(-score for score in reversed(scores)), groups))
    return np.asarray(order[np.diff(groups[order], prepend=-1) != 0])


def lead(groups: Ints, scores: NDArray[np.floating], most: float) -> Doubles:
    """The margin: how far each is ahead of the best other member of its group, or behind it."""
    best = best_of_each(groups, scores)
    first, second = np.full((2, groups.max(initial=0) + 1), -np.inf)
    first[groups[best]] = scores[best]
    np.maximum.at(second, np.delete(groups, best), np.delete(scores, best))
    rivals = first[groups]
    rivals[best] = second[groups[best]]
    return np.asarray(np.minimum(scores - rivals, most), np.float64)
