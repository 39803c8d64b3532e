"""Writing a prediction into its sentences, around the values that are held constant."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from treegraft.engine.annotation import ROOT, Layer, Origin, OriginKind, Sentence, Word
from treegraft.engine.annotation.origin import SYNTAX
from treegraft.engine.languages import Language
from treegraft.engine.languages.lexicon import (
    LEXICAL,
    follow_lexicon,
    is_from_field_notes,
    is_set_by_standing_rule,
    is_taught,
)
from treegraft.engine.learning.arrays import Floats
from treegraft.engine.parsing.choosing import choose_entries
from treegraft.engine.parsing.prediction import (
    Held,
    Prediction,
    head_probabilities,
    likeliest_heads,
)
from treegraft.engine.parsing.scorer import Scorer
from treegraft.engine.parsing.types import Guesses

# Another head or label must be this many times as likely to replace a projected or rule-made one.
_PREFERENCES = {Guesses.PREFER: 8.0, Guesses.LEAN: 2.0}
# The same for a head that was predicted, so that a near tie does not flip at each correction.
_HYSTERESIS = 1.3
_DERIVED = (OriginKind.PROJECTED, OriginKind.RULE)
# By thousandths, and shared between words: making an origin takes longer than predicting a value.
_PREDICTED = [Origin.predicted(thousandths / 1000) for thousandths in range(1001)]


def complete(
    scorer: Scorer,
    language: Language,
    sentences: Sequence[Sentence],
    guesses: Guesses,
    taught: Language,
) -> None:
    """Decode the scorer's matrices and write the result in place. No sentence may be empty.

    The scorer reads words as `language` does. The grammar that is obeyed is that of `taught`.
    """
    held: Held = _is_present if guesses is Guesses.KEEP else _is_given
    if taught.grammar:
        held = _obey_grammar(taught, sentences, held)
    prediction = Prediction(scorer, language, sentences, held)
    rescores = guesses is Guesses.KEEP or bool(taught.rule_names)
    _write_trees(prediction, held, _PREFERENCES.get(guesses, 0), with_doubt=not rescores)
    if rescores:
        _rescore_kept_arcs(prediction)
    chosen = choose_entries(prediction, taught, held) if taught.grammar.entries else {}
    for layer in LEXICAL:
        if not (rows := prediction.open_rows(held, layer)):
            continue
        values, probabilities = (
            prediction.tags() if layer is Layer.TAG else prediction.morphology(layer, rows)
        )
        for row, choice in chosen.items():
            if value := getattr(choice.entry, layer):
                values[row], probabilities[row] = value, choice.probabilities[layer]
        _write_layer(prediction, rows, layer, values, probabilities)


def _obey_grammar(taught: Language, sentences: Sequence[Sentence], held: Held) -> Held:
    """Writes the lexicon's decisions. They are held, as are the values and arcs from its rules."""
    for sentence in sentences:
        for word in sentence.words:
            follow_lexicon(taught, word)

    def is_held(word: Word, layer: Layer) -> bool:
        if layer in LEXICAL:
            return held(word, layer) or is_taught(taught, word, layer)
        # A rule's label was not meant for a head that a person has chosen since.
        is_ruled = is_set_by_standing_rule(taught, word, layer) and not word.is_fixed(Layer.HEAD)
        return held(word, layer) or is_ruled

    return is_held


def _is_given(word: Word, layer: Layer) -> bool:
    return word.is_fixed(layer) or is_from_field_notes(word, layer)


def _is_present(word: Word, layer: Layer) -> bool:
    return getattr(word, layer) not in (None, "") or (
        layer in word.origins and word.is_fixed(layer)
    )


def _is_derived(word: Word, layer: Layer) -> bool:
    origin = word.origins.get(layer)
    return origin is not None and origin.kind in _DERIVED


def _write_trees(
    prediction: Prediction, held: Held, preference: float, *, with_doubt: bool
) -> None:
    """With a preference of 0, the arcs now present count for nothing.

    Without `with_doubt`, the caller must give the heads their probabilities.
    """
    heads: list[int] = []
    p_heads: list[float] = []
    for scores in prediction.arc_scores(held):
        probabilities = head_probabilities(scores) if with_doubt else np.zeros(scores.shape)
        if preference:
            for row, word in enumerate(prediction.words[len(heads) : len(heads) + len(scores)]):
                if word.head is not None:
                    derived = _is_derived(word, Layer.HEAD)
                    scores[row, word.head] += math.log(preference if derived else _HYSTERESIS)
        tree = likeliest_heads(scores).tolist()
        heads += tree
        p_heads += map(probabilities.item, range(len(tree)), tree)
    trees = np.array(heads, np.int32)
    labels, p_labels = prediction.labels(trees)
    if preference and prediction.annotated:
        words = prediction.words
        own = prediction.probabilities_of_labels(trees, [word.label for word in words])
        for row in prediction.annotated:
            word = words[row]
            is_rival = heads[row] == word.head and word.label != labels[row]
            if (
                is_rival
                and _is_derived(word, Layer.LABEL)
                and own[row] * preference >= p_labels[row]
            ):
                labels[row], p_labels[row] = word.label, own[row]
    rows = prediction.open_rows(held, Layer.HEAD)
    _write_layer(prediction, rows, Layer.HEAD, heads, np.array(p_heads, np.float32))
    _write_layer(prediction, prediction.open_rows(held, Layer.LABEL), Layer.LABEL, labels, p_labels)


def _rescore_kept_arcs(prediction: Prediction) -> None:
    """Holding a guess does not make it certain: its probability is that among all trees."""
    words = prediction.words
    heads = [word.head or ROOT for word in words]
    of_heads: list[float] = []
    for scores in prediction.arc_scores(Word.is_fixed):
        tree = heads[len(of_heads) : len(of_heads) + len(scores)]
        of_heads += map(head_probabilities(scores).item, range(len(tree)), tree)
    labels = [word.label for word in words]
    of_labels = prediction.probabilities_of_labels(np.array(heads, np.int32), labels)
    for layer, probabilities in ((Layer.HEAD, of_heads), (Layer.LABEL, of_labels)):
        for word, probability in zip(words, _thousandths(probabilities), strict=True):
            if word.head is not None and not word.is_fixed(layer):
                word.origins[layer] = _rescored(word.origins[layer], probability)


def _write_layer(
    prediction: Prediction,
    rows: Sequence[int],
    layer: Layer,
    values: Sequence[str | int | None],
    probabilities: Floats,
) -> None:
    """None leaves a word as it is. A projected or rule-made value that stays keeps its origin."""
    words, name, thousandths = prediction.words, layer.value, _thousandths(probabilities)
    for row in rows:
        word, value = words[row], values[row]
        if value is None:
            continue
        if value == "":
            word.forget(layer)
        elif layer in word.origins and getattr(word, name) == value and _is_derived(word, layer):
            if layer in SYNTAX:
                word.origins[layer] = _rescored(word.origins[layer], thousandths[row])
        else:
            setattr(word, name, value)
            word.origins[layer] = _PREDICTED[thousandths[row]]


def _thousandths(probabilities: Floats | list[float]) -> list[int]:
    rounded: list[int] = (np.asarray(probabilities) * 1000).round().astype(int).tolist()
    return rounded


@lru_cache(2**14)
def _rescored(origin: Origin, thousandths: int) -> Origin:
    return origin.with_probability(thousandths / 1000)
