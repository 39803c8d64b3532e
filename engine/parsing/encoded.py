"""The scorer on a frozen encoder, and the stages in which it learns."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from treegraft.engine.annotation import Sentence, Word
from treegraft.engine.encoder.types import EncoderId
from treegraft.engine.languages import UNDETERMINED, Language, get_language
from treegraft.engine.learning.hashing import ABSENT
from treegraft.engine.learning.model_file import ModelFile, Part
from treegraft.engine.parsing.examples import Examples
from treegraft.engine.parsing.features import SPELLING
from treegraft.engine.parsing.fitting import Regime, fit
from treegraft.engine.parsing.network import ForwardPass, Network
from treegraft.engine.parsing.scorer import Classes
from treegraft.engine.parsing.training import RELATED_STAGE, earlier_share
from treegraft.engine.parsing.vectors import WordVectors
from treegraft.engine.progress import Progress

# Their vectors are held in memory, at 1.5 KB each for LaBSE.
MOST_WORDS = 250_000

_PREFIX = "on encoder/"
_STAGE = "Learning with the encoder"
_RELATED = Regime(
    RELATED_STAGE,
    2400,
    max_epochs=20,
    learning_rate=0.003,
    weight_decay=0.3,
    sentences_with_tags=0.3,
    encoder_dropout=0.15,
)
_GUESSED = Regime(_STAGE, 450, 10, 0.0015, 0.05, sentences_with_tags=0.3, encoder_dropout=0.15)
_REVIEWED = Regime(_STAGE, 2600, 25, 0.002, 0.03, sentences_with_tags=0.3, encoder_dropout=0.3)
# After each later stage, the weights are moved part of the way back.
_RELATED_SHARE, _SHARE_HALVES_AT = 0.25, 600
_RELATED_TEMPERATURE, _GUESSED_TEMPERATURE, _REVIEWED_TEMPERATURE = 1.3, 2.0, 1.8


@dataclass(frozen=True)
class EncodedNetwork:
    vectors: WordVectors
    network: Network
    temperature: float = _RELATED_TEMPERATURE

    @classmethod
    def untrained(cls, encoder: EncoderId) -> "EncodedNetwork":
        vectors = WordVectors.unfitted(encoder)
        return cls(vectors, Network(encoder_size=len(vectors.mean)))

    @property
    def classes(self) -> Classes:
        return self.network.classes

    def score(
        self, language: Language, sentences: Sequence[Sentence], given_tags: Sequence[str]
    ) -> ForwardPass:
        encoded = self.vectors.of(sentences).astype(np.float32)
        return self.network.score(language, sentences, given_tags, encoded)

    def after_related(
        self, treebanks: Sequence[Sequence[Sentence]], progress: Progress
    ) -> "EncodedNetwork":
        """Each treebank is in one language, and its trees are complete."""
        trees = [tree for treebank in treebanks for tree in treebank]
        examples = Examples(get_language(UNDETERMINED), trees, Word.is_fixed, progress)
        # A spelling means something else in the next language.
        examples.hashes[:, SPELLING] = ABSENT
        # For a language of which there is no text to standardise by.
        shared = self.vectors.fitted(trees[:: math.ceil(len(trees) / 1000)], progress)
        encoded = np.concatenate([shared.fitted(it, progress).of(it, progress) for it in treebanks])
        network = fit(self.network, examples, _RELATED, progress, encoded)
        return replace(self, vectors=shared, network=network.finished(self.temperature))

    def for_language(self, text: Sequence[Sentence], progress: Progress) -> "EncodedNetwork":
        return replace(self, vectors=self.vectors.fitted(text, progress))

    def after_guessed(self, examples: Examples, progress: Progress) -> "EncodedNetwork":
        # With nothing learned before, these trees need as many epochs as any others.
        regime = _GUESSED if self.network.is_trained else _RELATED._replace(stage=_STAGE)
        network, start = self._fit(examples, regime, progress)
        network.interpolate(start, _RELATED_SHARE)
        return self._with(network, _GUESSED_TEMPERATURE)

    def after_reviewed(self, examples: Examples, progress: Progress) -> "EncodedNetwork":
        network, start = self._fit(examples, _REVIEWED, progress)
        network.interpolate(start, earlier_share(start, examples, _SHARE_HALVES_AT))
        return self._with(network, _REVIEWED_TEMPERATURE)

    def _with(self, network: Network, temperature: float) -> "EncodedNetwork":
        return EncodedNetwork(self.vectors, network.finished(temperature), temperature)

    def _fit(
        self, examples: Examples, regime: Regime, progress: Progress
    ) -> tuple[Network, Network]:
        """The new network, and the one that it started from."""
        start = self.network.untempered(self.temperature)
        encoded = self.vectors.of(examples.sentences, progress)
        return fit(start, examples, regime, progress, encoded), start

    def parts(self) -> dict[str, Part]:
        return self.vectors.parts() | self.network.parts(_PREFIX)

    @classmethod
    def read(cls, file: ModelFile) -> "EncodedNetwork | None":
        """None for a model with no encoder."""
        if not file.has_text("encoder"):
            return None
        vectors = WordVectors.read(file)
        return cls(vectors, Network.read(file, _PREFIX, len(vectors.mean)))


def spread_over(sentences: Sequence[Sentence], words: int) -> list[Sentence]:
    """All of them, or an even sample with about this many words."""
    share = words / max(sum(len(sentence.words) for sentence in sentences), words, 1)
    return [
        it for n, it in enumerate(sentences) if math.ceil((n + 1) * share) > math.ceil(n * share)
    ]
