"""Which letters each unit stands for, whatever its context: learned by EM, searched in a trie.

A chunk is up to three letters, numbered in base 27 with a as 1. Chunk 0 is no letter at all.
"""

from collections.abc import Sequence
from functools import reduce

import numpy as np
from numba import njit
from numpy.typing import NDArray

from treegraft.engine.learning.arrays import Doubles, Floats, Longs
from treegraft.engine.names.trie import Indices, Packed, build_trie, pack
from treegraft.engine.progress import Progress

BASE = 27
LONGEST = 3
CHUNKS = BASE**LONGEST
# The log odds of an inserted letter, which no unit accounts for.
INSERTION = -4.0

_ITERATIONS = 8
# Pseudo-counts for a unit's standard romanisation, and for the background distribution.
_ROMANISATION_WEIGHT = 2.0
_BACKGROUND_WEIGHT = 3.0
# The prior of each length. Long chunks must earn their place, or EM learns names by heart.
_LENGTH_PRIOR = np.array([0.3, 0.6, 0.09, 0.01])
# Absolute discounting: taken off each count, so that one occurrence proves little.
_DISCOUNT = 0.6
# A pair with lower odds than these, such as a translation, counts for little.
_NOISE_ODDS = 0.01
# Smaller counts are dropped, which keeps the model's file small.
_NEGLIGIBLE = 0.05

_DIGITS = np.arange(CHUNKS)[:, None] // BASE ** np.arange(LONGEST) % BASE
_LENGTHS = np.count_nonzero(_DIGITS, axis=1)


def number_letters(letters: str) -> list[int]:
    return [code - 96 for code in letters.encode() if code > 96]


def pack_letters(spellings: Sequence[str]) -> Packed:
    return pack([number_letters(spelling) for spelling in spellings])


def chunk_of(letters: str) -> int:
    return reduce(lambda chunk, letter: chunk * BASE + letter, number_letters(letters[:LONGEST]), 0)


def letters_in(chunk: int) -> str:
    return "".join(chr(96 + digit) for digit in _DIGITS[chunk, ::-1] if digit)


def background_probabilities(letter_counts: Floats) -> Doubles:
    """The probability of each chunk's letters, drawn one by one."""
    shares = (letter_counts.astype(np.float64) + 1) / (letter_counts[1:].sum() + BASE - 1)
    shares[0] = 1
    background: Doubles = shares[_DIGITS].prod(axis=1)
    return background


def chunk_odds(counts: Floats, romanisation: str, background: Doubles) -> Floats:
    """How much likelier each chunk is as a unit's spelling than by chance."""
    kept = np.maximum(counts - _DISCOUNT, 0)
    spare = _BACKGROUND_WEIGHT + counts.sum() - kept.sum()
    kept[chunk_of(romanisation)] += _ROMANISATION_WEIGHT
    odds: Doubles = (kept / background + spare * _LENGTH_PRIOR[_LENGTHS]) / (kept.sum() + spare)
    return odds.astype(np.float32)


def count_chunks(
    names: Packed,
    originals: Packed,
    romanisations: list[str],
    background: Doubles,
    progress: Progress,
) -> Floats:
    """How often each unit is expected to have been spelled as each chunk."""
    counts = np.zeros((len(romanisations), CHUNKS), np.float32)
    for _ in progress.track("Learning spellings", range(_ITERATIONS), _ITERATIONS):
        odds = np.stack(
            [chunk_odds(*u, background) for u in zip(counts, romanisations, strict=True)]
        )
        counts[:] = 0
        _e_step(*names, *originals, odds, counts)
    counts[counts < _NEGLIGIBLE] = 0
    return counts


@njit(cache=True, nogil=True)
def _e_step(
    all_units: Indices,
    unit_starts: Longs,
    all_letters: Indices,
    letter_starts: Longs,
    odds: Floats,
    counts: Floats,
) -> None:
    """Adds to `counts` the expected counts of all alignments, by forward-backward."""
    insertion = np.exp(INSERTION)
    for pair in range(len(unit_starts) - 1):
        units = all_units[unit_starts[pair] : unit_starts[pair + 1]]
        letters = all_letters[letter_starts[pair] : letter_starts[pair + 1]]
        height, width = len(units), len(letters)
        forward = np.zeros((height + 1, width + 1))
        forward[0, 0] = 1
        for i in range(height + 1):
            for j in range(width + 1):
                if j:
                    forward[i, j] += forward[i, j - 1] * insertion
                chunk = 0
                for end in range(j, min(j + LONGEST, width) + 1 if i < height else 0):
                    if end > j:
                        chunk = chunk * BASE + letters[end - 1]
                    forward[i + 1, end] += forward[i, j] * odds[units[i], chunk]
        backward = np.zeros((height + 1, width + 1))
        backward[height, width] = 1 / (forward[height, width] + _NOISE_ODDS)
        for i in range(height, -1, -1):
            for j in range(width, -1, -1):
                if j < width:
                    backward[i, j] += backward[i, j + 1] * insertion
                chunk = 0
                for end in range(j, min(j + LONGEST, width) + 1 if i < height else 0):
                    if end > j:
                        chunk = chunk * BASE + letters[end - 1]
                    onward = odds[units[i], chunk] * backward[i + 1, end]
                    backward[i, j] += onward
                    counts[units[i], chunk] += forward[i, j] * onward


class ChunkTrie:
    """Spellings, ready to be aligned with a name all at once."""

    def __init__(self, spellings: Packed) -> None:
        trie = build_trie(spellings)
        self._ends = trie.ends
        self._start = trie.depths.astype(np.float32) * np.float32(INSERTION)
        # For each node and length: where that chunk starts, and its number. Near the root,
        # a chunk that would be too long repeats a shorter one.
        origins, chunks = [trie.parents], [trie.symbols]
        for length in range(1, LONGEST):
            chunks.append(chunks[-1] + trie.symbols[origins[-1]] * BASE**length)
            origins.append(trie.parents[origins[-1]])
        self._origins = np.stack(origins, axis=1)
        self._chunks = np.stack(chunks, axis=1).astype(np.uint16)

    def scores(self, log_odds: Sequence[Floats]) -> Floats:
        """Each spelling's best alignment with a name, given the chunks' scores at each slot."""
        row = self._start
        for scores in log_odds:
            row = _advance(row, self._origins, self._chunks, scores)
        return row.take(self._ends)


@njit(cache=True, nogil=True, fastmath=True)
def _advance(above: Floats, origins: Indices, chunks: NDArray[np.uint16], scores: Floats) -> Floats:
    row = np.empty_like(above)
    deletion, insertion = scores[0], np.float32(INSERTION)
    row[0] = above[0] + deletion
    for node in range(1, len(row)):
        best = max(above[node] + deletion, row[origins[node, 0]] + insertion)
        for length in range(LONGEST):
            best = max(best, above[origins[node, length]] + scores[chunks[node, length]])
        row[node] = best
    return row
