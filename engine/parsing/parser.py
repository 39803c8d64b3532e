"""A segmenter, tagger and dependency parser that learn from partial trees."""

import heapq
from collections.abc import Iterable, Sequence
from itertools import islice
from operator import itemgetter

import numpy as np

from treegraft.engine.annotation import Layer, Sentence, Word
from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import Language, get_language
from treegraft.engine.learning.crf import Crf
from treegraft.engine.learning.layers import one_thread
from treegraft.engine.learning.model_file import ModelFile, write_model
from treegraft.engine.parsing.completion import complete
from treegraft.engine.parsing.examples import Examples, is_not_predicted
from treegraft.engine.parsing.network import Network
from treegraft.engine.parsing.prediction import (
    Prediction,
    head_probabilities,
)
from treegraft.engine.parsing.rehearsal import MOST_REVIEWED_WORDS, rehearsal, sample_of
from treegraft.engine.parsing.training import learn_projected, learn_reviewed
from treegraft.engine.parsing.types import Arc, Guesses
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.words.characters import segment, train_segmenter

_KIND = "parser"
# Enough to spread the cost of each numpy call, and few enough to stay in the cache.
_BATCH_SENTENCES = 24


class Parser:
    def __init__(
        self,
        language: Language,
        network: Network,
        segmenter: Crf | None,
        projected: Sequence[Sentence] = (),
    ) -> None:
        self.language = language
        self._network = network
        self._segmenter = segmenter
        # Some of the trees that it learned from, for `refined` to rehearse. They are not saved.
        self._projected = projected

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
            parser = cls(language, network, segmenter, sample_of(rough.sentences))
            return parser.refined(reviewed, progress)
        exact = Examples(language, reviewed, Word.is_fixed, progress)
        if not exact.sentences:
            raise TreegraftError(
                "There are no heads or tags to learn from. Review, project or import some trees."
            )
        return cls._from_reviewed(language, None, exact, exact, progress)

    def refined(self, reviewed: Sequence[Sentence], progress: Progress = SILENT) -> "Parser":
        """For a parser that knows only projected trees: one that has learned these as well."""
        exact = Examples(self.language, reviewed, Word.is_fixed, progress)
        if not exact.sentences:
            return self
        rehearsing = exact
        if len(exact.hashes) <= MOST_REVIEWED_WORDS:
            guessed = [sentence.without_annotation() for sentence in exact.sentences]
            self.parse_all(guessed)
            more = rehearsal(self._projected, exact.sentences, guessed)
            rehearsing = Examples(self.language, exact.sentences + more, Word.is_fixed, progress)
        return self._from_reviewed(self.language, self._network, exact, rehearsing, progress)

    @classmethod
    def _from_reviewed(
        cls,
        language: Language,
        projected: Network | None,
        exact: Examples,
        rehearsing: Examples,
        progress: Progress,
    ) -> "Parser":
        network = learn_reviewed(projected, exact, rehearsing, progress)
        return cls(language, network, train_segmenter(language, exact.sentences, progress))

    def split(self, text: str) -> Sentence:
        """The text as words like those of the training trees, with no annotation."""
        if self._segmenter is None:
            return self.language.split(text)
        return Sentence.from_text(text, segment(self._segmenter, self.language, text))

    def parse(self, sentence: Sentence, guesses: Guesses = Guesses.REPLACE) -> None:
        """Complete the sentence in place, as one tree around the values that people gave."""
        self.parse_all([sentence], guesses)

    def parse_all(self, sentences: Iterable[Sentence], guesses: Guesses = Guesses.REPLACE) -> None:
        """As `parse` on each, but faster."""
        waiting = (sentence for sentence in sentences if sentence.words)
        with one_thread():
            while batch := list(islice(waiting, _BATCH_SENTENCES)):
                complete(self._network, self.language, batch, guesses)

    def alternatives(self, sentence: Sentence, word_id: int, count: int = 5) -> list[Arc]:
        """The word's likeliest arcs, given all fixed values but its own head and label."""
        asked = sentence[word_id]

        def held(word: Word, layer: Layer) -> bool:
            return word.is_fixed(layer) and (word is not asked or layer is Layer.TAG)

        with one_thread():
            prediction = Prediction(self._network, self.language, [sentence], held)
            [scores] = prediction.arc_scores(held)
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
