"""A compressor that learns from pairs which words to delete."""

from collections.abc import Sequence

import numpy as np

from treegraft.engine.annotation import Sentence
from treegraft.engine.compression.conditions import NO_PINS, Compressions
from treegraft.engine.compression.features import SIZE, extract
from treegraft.engine.compression.svm import fit
from treegraft.engine.compression.types import Kept, Loss, Pins
from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import Language, get_language
from treegraft.engine.learning.arrays import Doubles
from treegraft.engine.learning.model_file import ModelFile, Part
from treegraft.engine.progress import SILENT, Progress

MIN_PAIRS = 5
# Far above any learned weight. Much larger ones could outbid the decoder's conditions.
_MAX_WEIGHT = 100
# A length that is imposed calls for cuts that the pairs never show. Fewer, longer ones read better.
_GAP_COST = 0.25


class Compressor:
    def __init__(self, language: Language, weights: Doubles) -> None:
        self.language = language
        self._weights = weights

    @classmethod
    def train(
        cls,
        language: Language,
        examples: Sequence[tuple[Sentence, Kept]],
        loss: Loss = Loss.BIGRAM,
        progress: Progress = SILENT,
    ) -> "Compressor":
        """Each example is a parsed sentence and the words that its compression keeps."""
        usable = [(sentence, kept) for sentence, kept in examples if kept]
        if len(usable) < MIN_PAIRS:
            raise TreegraftError(
                f"Training needs at least {MIN_PAIRS} compressions that only delete words, and "
                f"has {len(usable)}. Load more pairs, or accept more compressions."
            )
        paths = [
            (extract(language, sentence), np.array([0, *sorted(kept), len(sentence.words) + 1]))
            for sentence, kept in progress.track("Reading the pairs", usable, len(usable))
        ]
        # Rounded as in a model file, so that saving changes no result.
        weights = fit(paths, Loss(loss), progress).astype(np.float32)
        return cls(language, weights.astype(np.float64))

    def compress(
        self, sentence: Sentence, length: int, pins: Pins = NO_PINS, *, keep_negation: bool = True
    ) -> Kept:
        """The best compression of that length, or of the nearest length that is possible."""
        return self._compressions(sentence, pins, keep_negation).at_length(length)

    def compress_all_lengths(
        self, sentence: Sentence, pins: Pins = NO_PINS, *, keep_negation: bool = True
    ) -> list[Kept]:
        """Item n - 1 is what `compress` gives for length n."""
        return self._compressions(sentence, pins, keep_negation).all_lengths()

    def _compressions(self, sentence: Sentence, pins: Pins, keep_negation: bool) -> Compressions:
        scores = extract(self.language, sentence).scores(self._weights)
        scores -= np.triu(np.full_like(scores, _GAP_COST), 2)
        return Compressions(sentence, scores, pins, keep_negation=keep_negation)

    def parts(self) -> dict[str, Part]:
        return {
            "compressor.language": self.language.tag,
            "compressor.weights": self._weights.astype(np.float32),
        }

    @classmethod
    def read(cls, file: ModelFile) -> "Compressor":
        weights = file.array("compressor.weights", np.float32, (SIZE,))
        file.require(np.abs(weights).max() <= _MAX_WEIGHT)
        return cls(get_language(file.text("compressor.language")), weights.astype(np.float64))
