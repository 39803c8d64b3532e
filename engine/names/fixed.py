"""Needleman-Wunsch alignment with fixed scores, of one name with every candidate at once."""

from collections.abc import Sequence
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

import numpy as np
from numba import njit

from treegraft.engine.learning.arrays import Floats
from treegraft.engine.names.notations import Notation, Pronunciation
from treegraft.engine.names.pronunciation import Part
from treegraft.engine.names.trie import Indices, Trie, build_trie, pack
from treegraft.engine.names.types import Explanation, Step


class _Path(NamedTuple):
    score: float = 0.0
    readings: tuple[tuple[str, ...], ...] = ()
    steps: tuple[Step, ...] = ()

    def then(self, name: str, candidate: str, score: float) -> "_Path":
        step = Step(name, candidate, float(score))
        return _Path(self.score + score, self.readings, (*self.steps, step))


_SCORE = attrgetter("score")


class FixedScorer:
    """Scores a part against spellings, each of which is one word or several with spaces."""

    def __init__(self, notation: Notation, spellings: Sequence[str]) -> None:
        self._notation = notation
        self._spellings = spellings
        alphabet = notation.alphabet
        self._numbers = {symbol: number for number, symbol in enumerate(alphabet)}
        self._matrix = np.array(
            [[notation.score(first, second) for second in alphabet] for first in alphabet],
            np.float32,
        )
        self.unpaired_score = float(notation.gap)

    @cached_property
    def _trie(self) -> Trie:
        spell, numbers = self._notation.spell, self._numbers
        return build_trie(pack([[numbers[s] for s in spell(text)] for text in self._spellings]))

    def scores(self, part: Part) -> Floats:
        trie, gap = self._trie, np.float32(self._notation.gap)
        row = trie.depths.astype(np.float32) * gap
        for usual, *others in self._notation.pronunciations(part):
            start, row = row, self._after(row, usual)
            for pronunciation in others:
                cost = np.float32(self._notation.other_reading)
                row = np.maximum(row, self._after(start, pronunciation) + cost)
        return row.take(trie.ends)

    def _after(self, row: Floats, pronunciation: Pronunciation) -> Floats:
        trie, gap = self._trie, np.float32(self._notation.gap)
        for symbol in pronunciation.symbols:
            scores = self._matrix[self._numbers[symbol]]
            row = _advance(row, trie.parents, trie.symbols, scores, gap)
        return row

    def explain(self, part: Part, spelling: str) -> Explanation:
        notation = self._notation
        sounds = notation.spell(spelling)
        row = [_Path()]
        for sound in sounds:
            row.append(row[-1].then("", sound, notation.gap))
        for choices in notation.pronunciations(part):
            rows = [
                self._trace(row, choice, sounds, is_usual=not place)
                for place, choice in enumerate(choices)
            ]
            row = [max(paths, key=_SCORE) for paths in zip(*rows, strict=True)]
        best = row[-1]
        return Explanation(
            list(best.readings), sounds, notation.is_guessed(spelling), list(best.steps)
        )

    def _trace(
        self, row: list[_Path], pronunciation: Pronunciation, sounds: list[str], *, is_usual: bool
    ) -> list[_Path]:
        """What `_after` does, for one candidate and keeping the steps."""
        notation = self._notation
        row = [path._replace(readings=(*path.readings, pronunciation.shown)) for path in row]
        if not is_usual and notation.other_reading:
            label = f"({' as '.join(pronunciation.shown[:2])})"
            row = [path.then(label, "", notation.other_reading) for path in row]
        for symbol in pronunciation.symbols:
            above, row = row, [row[0].then(symbol, "", notation.gap)]
            for place, sound in enumerate(sounds):
                paired = above[place].then(symbol, sound, notation.score(symbol, sound))
                dropped = above[place + 1].then(symbol, "", notation.gap)
                added = row[place].then("", sound, notation.gap)
                row.append(max(paired, dropped, added, key=_SCORE))
        return row


@njit(cache=True, nogil=True)
def _advance(
    above: Floats, parents: Indices, symbols: Indices, scores: Floats, gap: np.float32
) -> Floats:
    """The best score at each node of the trie, after one more symbol of the name."""
    row = np.empty_like(above)
    row[0] = above[0] + gap
    for node in range(1, len(row)):
        parent = parents[node]
        row[node] = max(above[parent] + scores[symbols[node]], max(above[node], row[parent]) + gap)
    return row
