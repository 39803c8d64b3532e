"""Choosing among the analyses that the lexicon has for a form."""

from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

from treegraft.engine.annotation import Layer
from treegraft.engine.languages import Language
from treegraft.engine.languages.grammar import Entry
from treegraft.engine.languages.lexicon import LEXICAL, candidates
from treegraft.engine.parsing.prediction import Held, Prediction


class Choice(NamedTuple):
    entry: Entry
    # By layer, of the entry's value among those of its rivals.
    probabilities: dict[Layer, float]


def choose_entries(prediction: Prediction, taught: Language, held: Held) -> dict[int, Choice]:
    """By row. The likeliest tag decides, and then the lemma and the features."""
    likelihood, chosen = cache(prediction.value_probabilities), {}

    def probability(row: int, layer: Layer, value: str) -> float:
        return likelihood(layer)(row, value)

    def rank(row: int, entry: Entry) -> tuple[float, float]:
        tag, lemma, feats = (probability(row, it, getattr(entry, it)) for it in LEXICAL)
        return tag, lemma * feats

    for row, word in enumerate(prediction.words):
        entries: Sequence[Entry] = candidates(taught, word)
        if len(entries) < 2:
            continue
        for layer in LEXICAL:
            if word.has(layer) and held(word, layer):
                fitting = (getattr(word, layer), "")
                entries = [it for it in entries if getattr(it, layer) in fitting] or entries
        best, shares = max(entries, key=partial(rank, row)), {}
        for layer in LEXICAL:
            values = sorted({getattr(it, layer) for it in entries})
            total = sum(probability(row, layer, value) for value in values)
            shares[layer] = probability(row, layer, getattr(best, layer)) / total
        chosen[row] = Choice(best, shares)
    return chosen
