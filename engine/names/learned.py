"""Scoring candidates with a model: all of them in a first pass, and the best by the reranker."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from treegraft.engine.learning.arrays import Floats, Longs
from treegraft.engine.names.chunks import CHUNKS, ChunkTrie, pack_letters
from treegraft.engine.names.model import NameModel, as_name
from treegraft.engine.names.pronunciation import Part
from treegraft.engine.names.reranker import Name, align, name_keys, rescore
from treegraft.engine.names.trie import Packed
from treegraft.engine.names.types import Explanation, Step
from treegraft.engine.names.units import Slot, slots_of


class LearnedScorer:
    unpaired_score = -2.0

    def __init__(self, model: NameModel, spellings: Sequence[str]) -> None:
        self._model = model
        self._spellings = spellings

    @cached_property
    def _letters(self) -> Packed:
        return pack_letters(self._spellings)

    @cached_property
    def _trie(self) -> ChunkTrie:
        return ChunkTrie(self._letters)

    def scores(self, part: Part) -> Floats:
        """The first pass, which is good only for choosing the spellings to rescore."""
        slots = slots_of(part, self._model.language)
        return self._trie.scores([self._model.log_odds(slot) for slot in slots])

    def rescore(self, part: Part, chosen: Longs) -> Floats:
        _, log_odds, name = self._encode(part)
        return rescore(log_odds, name, self._letters, chosen, self._model.weights)

    def explain(self, part: Part, spelling: str) -> Explanation:
        slots, log_odds, name = self._encode(part)
        letters = spelling.replace(" ", "")
        keys = name_keys(name.units, name.characters)
        _, totals, moves, _ = align(
            log_odds, name.rows, keys, pack_letters([letters]).values, self._model.weights
        )
        scores = np.diff(totals[::-1].astype(np.float64), prepend=0)
        steps = [
            Step(_label(slots[place // 2]) if place % 2 else "", letters[start:end], float(score))
            for (place, start, end), score in zip(moves[::-1], scores, strict=True)
        ]
        readings: list[tuple[str, ...]] = [
            (piece.written, "/".join(s.pinyin for s in piece.syllables) or piece.normalised)
            for piece in part
        ]
        return Explanation(readings, list(letters), steps=steps)

    def _encode(self, part: Part) -> tuple[list[Slot], Floats, Name]:
        slots = slots_of(part, self._model.language)
        log_odds = np.array([self._model.log_odds(slot) for slot in slots], np.float32)
        return slots, log_odds.reshape(-1, CHUNKS), as_name(slots, range(len(slots)))


def _label(slot: Slot) -> str:
    return "/".join(dict.fromkeys(unit.label for unit in slot.units))
