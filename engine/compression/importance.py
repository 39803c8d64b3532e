"""How likely each word is to stay, by ridge regression on a pretrained encoder's vectors."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from treegraft.engine.annotation import Sentence
from treegraft.engine.compression.types import Kept
from treegraft.engine.encoder.encoder import open_encoder
from treegraft.engine.encoder.types import EncoderId
from treegraft.engine.errors import TreegraftError
from treegraft.engine.learning.arrays import Doubles, Floats
from treegraft.engine.learning.model_file import ModelFile, Part
from treegraft.engine.progress import Progress

# On standardised vectors. It is as strong as so many words, so a few pairs change little.
_PENALTY = 10_000
_LEAST_VARIANCE = 1e-6
_WORDS_AT_ONCE = 4096
_KEY = "compressor.importance"


@dataclass(frozen=True)
class Importance:
    encoder: EncoderId
    # The last is the bias.
    weights: Floats

    @classmethod
    def train(
        cls, encoder: EncoderId, examples: Sequence[tuple[Sentence, Kept]], progress: Progress
    ) -> "Importance":
        """Only the moments are held in memory, however many pairs there are."""
        opened = open_encoder(encoder)
        encoded = opened.subwords([sentence.forms for sentence, _ in examples], progress)
        # A row is a word's vector, whether it stays, and 1.
        moments, rows = np.zeros((opened.size + 2,) * 2), list[Doubles]()
        for number, ((sentence, kept), subwords) in enumerate(zip(examples, encoded, strict=True)):
            targets = np.array([(word.id in kept, 1) for word in sentence.words], np.float64)
            rows.extend(np.hstack([subwords.words(), targets]))
            if len(rows) >= _WORDS_AT_ONCE or number == len(examples) - 1:
                block, rows = np.array(rows), []
                moments += block.T @ block
        count = moments[-1, -1]
        means = moments[-1] / count
        scatter = moments - count * np.outer(means, means)
        inputs, target = scatter[:-2, :-2], scatter[:-2, -2]
        variances = np.maximum(inputs.diagonal() / count, _LEAST_VARIANCE)
        weights = np.linalg.solve(inputs + _PENALTY * np.diag(variances), target)
        return cls(encoder, np.append(weights, -means[:-2] @ weights).astype(np.float32))

    def of(self, sentence: Sentence) -> Doubles:
        """By place: the chance of staying, less that of the average word. Raises MissingEncoder."""
        encoder = open_encoder(self.encoder)
        if encoder.size != len(self.weights) - 1:
            raise TreegraftError(f"The model is damaged: it does not fit {self.encoder.name}.")
        found = np.zeros(len(sentence.words) + 2)
        if sentence.words:
            [subwords] = encoder.subwords([sentence.forms])
            weights = self.weights.astype(np.float64)
            found[1:-1] = subwords.words() @ weights[:-1] + weights[-1]
        return found.clip(-1, 1)

    def parts(self) -> dict[str, Part]:
        return {
            f"{_KEY}.encoder": [self.encoder.name, self.encoder.fingerprint],
            f"{_KEY}.weights": self.weights,
        }

    @classmethod
    def read(cls, file: ModelFile) -> "Importance | None":
        """None for a model with no encoder."""
        if not file.has_text(f"{_KEY}.encoder"):
            return None
        encoder = file.texts(f"{_KEY}.encoder")
        file.require(len(encoder) == 2)
        return cls(EncoderId(*encoder), file.array(f"{_KEY}.weights", np.float32))
