"""Writing a prediction into its sentences, around the values that are held constant."""

import math
from collections.abc import Sequence

import numpy as np

from treegraft.engine.annotation import ROOT, Layer, Origin, OriginKind, Sentence, Word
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
    _write_trees(prediction, held, _PREFERENCES.get(guesses, 0))
    if guesses is Guesses.KEEP or taught.rule_names:
        _rescore_kept_arcs(prediction)
    chosen = choose_entries(prediction, taught, held) if taught.grammar.entries else {}
    for layer in LEXICAL:
        values, probabilities = (
            prediction.tags() if layer is Layer.TAG else prediction.morphology(layer)
        )
        for row, choice in chosen.items():
            if value := getattr(choice.entry, layer):
                values[row], probabilities[row] = value, choice.probabilities[layer]
        _write_layer(prediction, held, layer, values, probabilities)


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
    return word.has(layer) or word.is_fixed(layer)


def _is_derived(word: Word, layer: Layer) -> bool:
    origin = word.origins.get(layer)
    return origin is not None and origin.kind in (OriginKind.PROJECTED, OriginKind.RULE)


def _write_trees(prediction: Prediction, held: Held, preference: float) -> None:
    """With a preference of 0, the arcs now present count for nothing."""
    heads: list[int] = []
    p_heads: list[float] = []
    for scores in prediction.arc_scores(held):
        probabilities = head_probabilities(scores)
        if preference:
            for row, word in enumerate(prediction.words[len(heads) : len(heads) + len(scores)]):
                if word.head is not None:
                    derived = _is_derived(word, Layer.HEAD)
                    scores[row, word.head] += math.log(preference if derived else _HYSTERESIS)
        tree = likeliest_heads(scores).tolist()
        heads += tree
        p_heads += map(probabilities.item, range(len(tree)), tree)
    labels, p_labels = prediction.labels(np.array(heads, np.int32))
    for row in prediction.annotated if preference else ():
        word = prediction.words[row]
        if heads[row] == word.head and word.label != labels[row] and _is_derived(word, Layer.LABEL):
            own = prediction.label_choices(row, heads[row]).get(word.label, 0.0)
            if own * preference >= p_labels[row]:
                labels[row], p_labels[row] = word.label, own
    _write_layer(prediction, held, Layer.HEAD, heads, np.array(p_heads, np.float32))
    _write_layer(prediction, held, Layer.LABEL, labels, p_labels)


def _rescore_kept_arcs(prediction: Prediction) -> None:
    """Holding a guess does not make it certain: its probability is that among all trees."""
    rows = (row for it in prediction.arc_scores(Word.is_fixed) for row in head_probabilities(it))
    words = prediction.words
    heads = np.array([word.head or ROOT for word in words], np.int32)
    of_labels = prediction.probabilities_of_labels(heads, [word.label for word in words])
    for word, of_heads, of_label in zip(words, rows, of_labels, strict=True):
        if word.head is None:
            continue
        for layer, probability in ((Layer.HEAD, of_heads[word.head]), (Layer.LABEL, of_label)):
            if not word.is_fixed(layer):
                word.origins[layer] = word.origins[layer].with_probability(probability)


def _write_layer(
    prediction: Prediction,
    held: Held,
    layer: Layer,
    values: Sequence[str | int | None],
    probabilities: Floats,
) -> None:
    """None leaves a word as it is. A projected or rule-made value that stays keeps its origin."""
    values, words, name = list(values), prediction.words, layer.value
    for row in prediction.annotated:
        word = words[row]
        if held(word, layer):
            values[row] = None
        elif values[row] == "":
            word.forget(layer)
        elif _is_derived(word, layer) and getattr(word, name) == values[row]:
            values[row] = None
            if layer in (Layer.HEAD, Layer.LABEL):
                word.origins[layer] = word.origins[layer].with_probability(probabilities.item(row))
    thousandths = (probabilities * 1000).round().astype(int).tolist()
    for word, value, probability in zip(words, values, thousandths, strict=True):
        if value is not None and value != "":
            setattr(word, name, value)
            word.origins[layer] = _PREDICTED[probability]
