"""A compressor that learns from pairs which words to delete."""

from collections.abc import Iterable, Sequence

import numpy as np

from treegraft.engine.annotation import Sentence
from treegraft.engine.compression.conditions import NO_PINS, Compressions
from treegraft.engine.compression.features import SIZE, extract
from treegraft.engine.compression.grammar import doubts
from treegraft.engine.compression.importance import Importance
from treegraft.engine.compression.svm import fit
from treegraft.engine.compression.types import MIN_PAIRS, USUAL_RATE, Kept, Loss, Pins
from treegraft.engine.encoder.encoder import open_encoder
from treegraft.engine.encoder.library import is_installed
from treegraft.engine.encoder.types import EncoderId
from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import Language, get_language
from treegraft.engine.learning.arrays import Doubles
from treegraft.engine.learning.model_file import ModelFile, Part
from treegraft.engine.progress import SILENT, Progress

# Far above any learned weight. Much larger ones could outbid the decoder's conditions.
_MAX_WEIGHT = 100
# A length that is imposed calls for cuts that the pairs never show. Fewer, longer ones read better.
_GAP_COST = 0.25
_DOUBT_COST = 2.5
_IMPORTANCE_WEIGHT = 10.0
# How much of their words the pairs kept. Older files do not say.
_PERCENT = "compressor.percent"


class Compressor:
    def __init__(
        self,
        language: Language,
        weights: Doubles,
        rate: float = USUAL_RATE,
        importance: Importance | None = None,
    ) -> None:
        self.language = language
        self._weights = weights
        self._rate = rate
        self._importance = importance

    @property
    def encoder(self) -> EncoderId | None:
        return self._importance.encoder if self._importance else None

    @property
    def missing_encoder(self) -> EncoderId | None:
        """It still compresses then, as if it had learned with none. The caller must say so."""
        return self.encoder if self.encoder and not is_installed(self.encoder) else None

    @classmethod
    def train(
        cls,
        language: Language,
        examples: Sequence[tuple[Sentence, Kept]],
        loss: Loss = Loss.BIGRAM,
        progress: Progress = SILENT,
        encoder: EncoderId | None = None,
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
        rate = sum(len(kept) for _, kept in usable) / sum(len(it.words) for it, _ in usable)
        importance = Importance.train(encoder, usable, progress) if encoder else None
        return cls(language, weights.astype(np.float64), round(100 * rate) / 100, importance)

    def prepare(self, sentences: Iterable[Sentence]) -> None:
        """An encoder reads sentences far more quickly together than one by one."""
        if self.encoder and not self.missing_encoder:
            open_encoder(self.encoder).prepare(it.forms for it in sentences if it.words)

    def compress(
        self, sentence: Sentence, length: int, pins: Pins = NO_PINS, *, keep_negation: bool = True
    ) -> Kept:
        """The best compression of that length, or of the nearest length that is possible."""
        return self.compressions(sentence, pins, keep_negation=keep_negation).at_length(length)

    def compressions(
        self, sentence: Sentence, pins: Pins = NO_PINS, *, keep_negation: bool = True
    ) -> Compressions:
        scores = self.scores(sentence)
        return Compressions(sentence, scores, pins, keep_negation=keep_negation, rate=self._rate)

    def scores(self, sentence: Sentence) -> Doubles:
        """The decoder's table."""
        scores = extract(self.language, sentence).scores(self._weights)
        scores += _DOUBT_COST * doubts(sentence) - np.triu(np.full_like(scores, _GAP_COST), 2)
        if self._importance and not self.missing_encoder:
            scores += _IMPORTANCE_WEIGHT * self._importance.of(sentence)
        return scores

    def parts(self) -> dict[str, Part]:
        return {
            "compressor.language": self.language.tag,
            "compressor.weights": self._weights.astype(np.float32),
            _PERCENT: str(round(100 * self._rate)),
            **(self._importance.parts() if self._importance else {}),
        }

    @classmethod
    def read(cls, file: ModelFile) -> "Compressor":
        weights = file.array("compressor.weights", np.float32, (SIZE,))
        file.require(np.abs(weights).max() <= _MAX_WEIGHT)
        language, rate = get_language(file.text("compressor.language")), USUAL_RATE
        if file.has_text(_PERCENT):
            file.require(file.text(_PERCENT) in map(str, range(101)))
            rate = int(file.text(_PERCENT)) / 100
        return cls(language, weights.astype(np.float64), rate, Importance.read(file))
