"""A 4-gram language model, with interpolated Kneser-Ney smoothing."""

from array import array
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from treegraft.engine.errors import TreegraftError
from treegraft.engine.learning.arrays import Doubles, Longs
from treegraft.engine.progress import SILENT, Progress

_ORDER = 4
_DISCOUNT = 0.75
_START, _END, _UNKNOWN = range(3)
_STAGE = "Counting word sequences"


class _Level(NamedTuple):
    """The n-grams of one length. An n-gram's number is its place among the sorted keys."""

    # The number of all but the last word, times the size of the vocabulary, plus the last word.
    keys: Longs
    counts: Longs
    # By the number of a context: the sum of its n-grams' counts, and how many n-grams it has.
    totals: Longs
    types: Longs


class NgramModel:
    """Letter case does not count, and all unseen words are one word."""

    def __init__(self, sentences: Iterable[Sequence[str]], progress: Progress = SILENT) -> None:
        numbers: dict[str, int] = {}
        text = _encode(
            progress.track("Reading the text", sentences),
            lambda form: numbers.setdefault(form, len(numbers) + _UNKNOWN + 1),
        )
        if not numbers:
            raise TreegraftError("The text for the language model has no words. Choose another.")
        self._numbers = numbers
        self._size = len(numbers) + _UNKNOWN + 1
        self._levels: list[_Level] = []
        predicted = text != _START
        keys, grams = np.unique(text, return_inverse=True)
        contexts = 1
        for order in progress.track(_STAGE, range(1, _ORDER + 1), _ORDER):
            longer_keys, longer_grams = keys, grams
            if order == _ORDER:
                counted = grams[predicted]
            else:
                # Continuation counts: a shorter n-gram counts once for each word it follows.
                longer_keys, places, longer_grams = np.unique(
                    self._extend(grams, text), return_index=True, return_inverse=True
                )
                counted = grams[places[predicted[places]]]
            owners = keys // self._size
            counts = np.bincount(counted, minlength=len(keys))
            totals = np.bincount(owners[counted], minlength=contexts)
            types = np.bincount(owners[counts > 0], minlength=contexts)
            self._levels.append(_Level(keys, counts, totals, types))
            contexts, keys, grams = len(keys), longer_keys, longer_grams

    def perplexity(self, sentences: Iterable[Sequence[str]]) -> float:
        """Per word, with the end of each sentence as a word. It is 1 for no words at all."""
        probabilities = self.probabilities(sentences)
        return float(np.exp(-np.log(probabilities).mean())) if len(probabilities) else 1.0

    def probabilities(self, sentences: Iterable[Sequence[str]]) -> Doubles:
        """Of each word and each end of a sentence, given the three words before it."""
        text = _encode(sentences, lambda form: self._numbers.get(form, _UNKNOWN))
        probabilities: Doubles = np.full(len(text), 1 / (self._size - 1))
        # -1 stands for an n-gram that was never seen.
        grams = np.zeros(len(text), np.int64)
        for level in self._levels:
            contexts, keys = np.roll(grams, 1), self._extend(grams, text)
            places = level.keys.searchsorted(keys).clip(max=len(level.keys) - 1)
            grams = np.where(level.keys[places] == keys, places, -1)
            counts = np.where(grams >= 0, level.counts[grams], 0)
            totals = np.where(contexts >= 0, level.totals[contexts], 0)
            mass = (counts - _DISCOUNT).clip(0) + _DISCOUNT * level.types[contexts] * probabilities
            probabilities = np.where(totals > 0, mass / totals.clip(1), probabilities)
        return probabilities.compress(text != _START)

    def _extend(self, grams: Longs, text: Longs) -> Longs:
        """The key of each word together with the n-gram that ends just before it."""
        return np.roll(grams, 1) * self._size + text


def _encode(sentences: Iterable[Sequence[str]], number: Callable[[str], int]) -> Longs:
    text = array("q")
    for forms in sentences:
        if forms:
            text.extend([*[_START] * (_ORDER - 1), *(number(it.casefold()) for it in forms), _END])
    return np.array(text, np.int64)
