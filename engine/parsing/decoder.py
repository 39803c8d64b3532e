"""Trees, alternatives and doubt from the matrices of any scorer."""

import heapq
from collections.abc import Iterable
from itertools import islice
from operator import itemgetter

import numpy as np

from treegraft.engine.annotation import Layer, Sentence, Word
from treegraft.engine.languages import Language
from treegraft.engine.languages.lexicon import is_taught
from treegraft.engine.learning.layers import one_thread
from treegraft.engine.parsing.completion import complete
from treegraft.engine.parsing.prediction import Prediction, head_probabilities
from treegraft.engine.parsing.scorer import Scorer
from treegraft.engine.parsing.types import Arc, Guesses

# Enough to spread the cost of each numpy call, and few enough to stay in the cache.
_BATCH_SENTENCES = 24


class Decoder:
    """Runs BLAS on one thread. A scorer with large matrices can lift that limit while it scores."""

    def __init__(self, language: Language, scorer: Scorer) -> None:
        self.language = language
        self.scorer = scorer

    @property
    def labels(self) -> list[str]:
        """Those that it can give."""
        return list(self.scorer.classes.get(Layer.LABEL, ()))

    def parse(
        self, sentence: Sentence, guesses: Guesses = Guesses.REPLACE, taught: Language | None = None
    ) -> None:
        """Complete the sentence in place, as one tree around the values that people gave.

        `taught` has the lexicon to obey, where that is newer than the one it was trained with.
        """
        self.parse_all([sentence], guesses, taught)

    def parse_all(
        self,
        sentences: Iterable[Sentence],
        guesses: Guesses = Guesses.REPLACE,
        taught: Language | None = None,
    ) -> None:
        """As `parse` on each, but faster."""
        waiting = (sentence for sentence in sentences if sentence.words)
        with one_thread():
            while batch := list(islice(waiting, _BATCH_SENTENCES)):
                complete(self.scorer, self.language, batch, guesses, taught or self.language)

    def alternatives(self, sentence: Sentence, word_id: int, count: int = 5) -> list[Arc]:
        """The word's likeliest arcs, given what a parse is given, but its own head and label."""
        asked = sentence[word_id]

        def held(word: Word, layer: Layer) -> bool:
            if layer is Layer.TAG:
                return word.is_fixed(layer) or is_taught(self.language, word, layer)
            return word.is_fixed(layer) and word is not asked

        with one_thread():
            prediction = Prediction(self.scorer, self.language, [sentence], held)
            [scores] = prediction.arc_scores(held)
            heads = head_probabilities(scores)[word_id - 1].tolist()
            arcs = [
                Arc(head, label, p_head * p_label)
                for head, p_head in heapq.nlargest(count, enumerate(heads), key=itemgetter(1))
                if scores[word_id - 1, head] > -np.inf
                for label, p_label in prediction.label_choices(word_id - 1, head).items()
            ]
        return heapq.nlargest(count, arcs, key=lambda arc: arc.probability)
