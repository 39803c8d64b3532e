"""A segmenter, tagger and dependency parser that learn from partial trees."""

import heapq
import math
from collections.abc import Sequence
from functools import cache
from operator import itemgetter

import numpy as np

from treegraft.engine.annotation import Layer, Origin, OriginKind, Sentence, Word
from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import Language, get_language
from treegraft.engine.learning.crf import Crf
from treegraft.engine.learning.layers import one_thread
from treegraft.engine.learning.model_file import ModelFile, write_model
from treegraft.engine.parsing.choices import Arc, Guesses
from treegraft.engine.parsing.examples import Examples, is_not_predicted
from treegraft.engine.parsing.network import Network
from treegraft.engine.parsing.prediction import (
    Held,
    Prediction,
    head_probabilities,
    likeliest_heads,
)
from treegraft.engine.parsing.segmenter import segment, train_segmenter
from treegraft.engine.parsing.training import learn_projected, learn_reviewed
from treegraft.engine.progress import SILENT, Progress

__all__ = ["Arc", "Guesses", "Parser"]

_KIND = "parser"
# Under Guesses.PREFER, another head or label must be this many times as likely to win.
_PREFERENCE = 8.0
# The same for a head that was predicted, so that a near tie does not flip at each correction.
_INERTIA = 1.3


class Parser:
    def __init__(self, language: Language, network: Network, segmenter: Crf | None) -> None:
        self.language = language
        self._network = network
        self._segmenter = segmenter

    @classmethod
    def train(
        cls,
        language: Language,
        *,
        reviewed: Sequence[Sentence] = (),
        projected: Sequence[Sentence] = (),
        progress: Progress = SILENT,
    ) -> "Parser":
        """Learn from the projected trees, then from the reviewed ones. Either may be partial.

        Of the projected, predicted values are passed over; of the reviewed, all but a person's.
        """
        rough = Examples(language, projected, is_not_predicted, progress)
        if rough.sentences:
            network = learn_projected(rough, progress)
            # Splitting is learned from reviewed trees, where there are any.
            segmenter = None if reviewed else train_segmenter(language, rough.sentences, progress)
            return cls(language, network, segmenter).refined(reviewed, progress)
        exact = Examples(language, reviewed, Word.is_fixed, progress)
        if not exact.sentences:
            raise TreegraftError(
                "There are no heads or tags to learn from. Review, project or import some trees."
            )
        return cls._from_reviewed(language, None, exact, progress)

    def refined(self, reviewed: Sequence[Sentence], progress: Progress = SILENT) -> "Parser":
        """For a parser that knows only projected trees: one that has learned these as well."""
        exact = Examples(self.language, reviewed, Word.is_fixed, progress)
        if not exact.sentences:
            return self
        return self._from_reviewed(self.language, self._network, exact, progress)

    @classmethod
    def _from_reviewed(
        cls, language: Language, projected: Network | None, exact: Examples, progress: Progress
    ) -> "Parser":
        network = learn_reviewed(projected, exact, progress)
        return cls(language, network, train_segmenter(language, exact.sentences, progress))

    def split(self, text: str) -> Sentence:
        """The text as words like those of the training trees, with no annotation."""
        if self._segmenter is None:
            return self.language.split(text)
        return Sentence.from_text(text, segment(self._segmenter, self.language, text))

    def parse(self, sentence: Sentence, guesses: Guesses = Guesses.REPLACE) -> None:
        """Complete the sentence in place, as one tree around the values that people gave."""
        if not sentence.words:
            return
        held: Held = _is_present if guesses is Guesses.KEEP else Word.is_fixed
        with one_thread():
            prediction = Prediction(self._network, self.language, sentence, held)
            _write_tree(sentence, prediction, held, prefer=guesses is Guesses.PREFER)
            if guesses is Guesses.KEEP:
                _weigh_kept_arcs(sentence, prediction)
            for word, (tag, chance) in zip(sentence.words, prediction.tags(), strict=True):
                if not held(word, Layer.TAG):
                    _write(word, Layer.TAG, tag, chance)
            for layer in (Layer.LEMMA, Layer.FEATS):
                for word, (value, chance) in prediction.morphology(layer):
                    if not held(word, layer):
                        _write(word, layer, value, chance)

    def alternatives(self, sentence: Sentence, word_id: int, count: int = 5) -> list[Arc]:
        """The word's likeliest arcs, given all fixed values but its own head and label."""
        asked = sentence[word_id]

        def held(word: Word, layer: Layer) -> bool:
            return word.is_fixed(layer) and (word is not asked or layer is Layer.TAG)

        with one_thread():
            prediction = Prediction(self._network, self.language, sentence, held)
            scores = prediction.arc_scores(held)
            heads = head_probabilities(scores)[word_id - 1].tolist()
            arcs = [
                Arc(head, label, head_chance * label_chance)
                for head, head_chance in heapq.nlargest(count, enumerate(heads), key=itemgetter(1))
                if scores[word_id - 1, head] > -np.inf
                for label, label_chance in prediction.label_choices(word_id - 1, head).items()
            ]
        return heapq.nlargest(count, arcs, key=lambda arc: arc.probability)

    def to_bytes(self) -> bytes:
        parts = {"language": self.language.code, **self._network.parts()}
        if self._segmenter:
            parts |= self._segmenter.parts("segmenter")
        return write_model(_KIND, parts)

    @classmethod
    def from_bytes(cls, data: bytes, name: str) -> "Parser":
        """`name` is what errors call the file."""
        file = ModelFile(data, name, _KIND)
        segmenter = Crf.read(file, "segmenter") if file.has_text("segmenter") else None
        return cls(get_language(file.text("language")), Network.read(file), segmenter)


def _is_present(word: Word, layer: Layer) -> bool:
    return word.has(layer) or word.is_fixed(layer)


def _is_derived(word: Word, layer: Layer) -> bool:
    origin = word.origins.get(layer)
    return origin is not None and origin.kind in (OriginKind.PROJECTED, OriginKind.RULE)


def _write_tree(sentence: Sentence, prediction: Prediction, held: Held, *, prefer: bool) -> None:
    scores = prediction.arc_scores(held)
    chances = head_probabilities(scores)
    if prefer:
        for row, word in enumerate(sentence.words):
            if word.head is not None:
                derived = _is_derived(word, Layer.HEAD)
                scores[row, word.head] += math.log(_PREFERENCE if derived else _INERTIA)
    heads = likeliest_heads(scores)
    labels = prediction.labels(heads)
    for row, (word, head) in enumerate(zip(sentence.words, heads.tolist(), strict=True)):
        label, chance = labels[row]
        if prefer and head == word.head and _is_derived(word, Layer.LABEL):
            own = prediction.label_choices(row, head).get(word.label, 0.0)
            if own * _PREFERENCE >= chance:
                label, chance = word.label, own
        if not held(word, Layer.HEAD):
            _write(word, Layer.HEAD, head, chances.item(row, head))
        if not held(word, Layer.LABEL):
            _write(word, Layer.LABEL, label, chance)


def _weigh_kept_arcs(sentence: Sentence, prediction: Prediction) -> None:
    """Holding a guess does not make it certain: its probability is that among all trees."""
    chances = head_probabilities(prediction.arc_scores(Word.is_fixed))
    for row, word in enumerate(sentence.words):
        if word.head is None:
            continue
        label_chance = prediction.label_choices(row, word.head).get(word.label, 0.0)
        for layer, chance in (
            (Layer.HEAD, chances.item(row, word.head)),
            (Layer.LABEL, label_chance),
        ):
            if not word.is_fixed(layer):
                word.origins[layer] = word.origins[layer].with_probability(chance)


@cache
def _predicted(thousandths: int) -> Origin:
    """Shared between words: making an origin takes longer than predicting its value."""
    return Origin.predicted(thousandths / 1000)


def _write(word: Word, layer: Layer, value: str | int, probability: float) -> None:
    if value == "":
        word.forget(layer)
    elif not _is_derived(word, layer) or getattr(word, layer) != value:
        setattr(word, layer, value)
        word.origins[layer] = _predicted(round(probability * 1000))
    elif layer in (Layer.HEAD, Layer.LABEL):
        word.origins[layer] = word.origins[layer].with_probability(probability)
