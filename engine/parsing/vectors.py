"""An encoder's word vectors, standardised so that every language's lie in the same place."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from treegraft.engine.annotation import Sentence
from treegraft.engine.encoder.encoder import open_encoder
from treegraft.engine.encoder.types import EncoderId
from treegraft.engine.errors import TreegraftError
from treegraft.engine.learning.arrays import Floats, Halves
from treegraft.engine.learning.model_file import ModelFile, Part
from treegraft.engine.progress import SILENT, Progress

_SAMPLED_SENTENCES = 1000
# The moments so far count as this many words, which steadies those of a small sample.
_PRIOR_WORDS = 200
_LEAST_DEVIATION = 1e-3


@dataclass(frozen=True)
class WordVectors:
    encoder: EncoderId
    mean: Floats
    deviation: Floats

    @classmethod
    def unfitted(cls, encoder: EncoderId) -> "WordVectors":
        size = open_encoder(encoder).size
        return cls(encoder, np.zeros(size, np.float32), np.ones(size, np.float32))

    def fitted(self, sentences: Sequence[Sentence], progress: Progress) -> "WordVectors":
        """For the language of these sentences."""
        rows = self.of(sentences[:_SAMPLED_SENTENCES], progress).astype(np.float32)
        count = np.float32(len(rows) + _PRIOR_WORDS)
        shift = rows.sum(axis=0) / count
        variance = (np.square(rows - shift).sum(axis=0) + _PRIOR_WORDS) / count
        deviation = np.maximum(self.deviation * np.sqrt(variance), _LEAST_DEVIATION)
        return replace(self, mean=self.mean + self.deviation * shift, deviation=deviation)

    def of(self, sentences: Sequence[Sentence], progress: Progress = SILENT) -> Halves:
        """A row for each word. Raises MissingEncoder."""
        encoder = open_encoder(self.encoder)
        if encoder.size != len(self.mean):
            raise TreegraftError(f"The parser is damaged: it does not fit {self.encoder.name}.")
        forms = [sentence.forms for sentence in sentences]
        rows, start = np.empty((sum(map(len, forms)), len(self.mean)), np.float16), 0
        for subwords in encoder.subwords(forms, progress):
            words = subwords.words()
            rows[start : start + len(words)] = (words - self.mean) / self.deviation
            start += len(words)
        return rows

    def parts(self) -> dict[str, Part]:
        return {
            "encoder": self.encoder.name,
            "encoder.fingerprint": self.encoder.fingerprint,
            "encoder.mean": self.mean,
            "encoder.deviation": self.deviation,
        }

    @classmethod
    def read(cls, file: ModelFile) -> "WordVectors":
        mean = file.array("encoder.mean", np.float32)
        deviation = file.array("encoder.deviation", np.float32, mean.shape)
        file.require(len(mean) and (deviation >= _LEAST_DEVIATION).all())
        encoder = EncoderId(file.text("encoder"), file.text("encoder.fingerprint"))
        return cls(encoder, mean, deviation)
