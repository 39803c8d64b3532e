"""A small network that scores each word's tags from a pretrained encoder's vectors."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from treegraft.engine.annotation import Sentence
from treegraft.engine.encoder.encoder import open_encoder
from treegraft.engine.encoder.types import EncoderId
from treegraft.engine.entities.chain import OUTSIDE
from treegraft.engine.entities.examples import Encoding
from treegraft.engine.learning.arrays import Floats, Ints
from treegraft.engine.learning.layers import (
    Adam,
    Backward,
    Weights,
    cross_entropy_gradient,
    dense,
    dropout,
    one_thread,
)
from treegraft.engine.learning.model_file import ModelFile, Part
from treegraft.engine.progress import SILENT, Progress

_HIDDEN = 96
# A word, and one on each side.
_WINDOW = 3
_DROPOUT = 0.3
_RATE = 3e-3
_BATCH = 8
# A few sentences get more epochs, to make up so many steps.
_MIN_STEPS = 200
# As for the learners: names are undervalued when judged word by word.
_ENTITY_BIAS = 1.0
_LEAST_DEVIATION = 1e-3


class VectorExample(NamedTuple):
    vectors: Floats
    tags: Ints


class Evidence(NamedTuple):
    """A sentence's log probabilities by word and tag, up to a constant for each word."""

    scores: Floats
    # Their part in the weighted mean with a learner's own.
    share: float


@dataclass(frozen=True)
class Tagger:
    encoder: EncoderId
    # Of each dimension, over the words that it first learned from.
    mean: Floats
    deviation: Floats
    weights: Weights
    share: float = 0.0

    @classmethod
    def blank(cls, encoder: EncoderId, examples: Sequence[VectorExample], tags: int) -> "Tagger":
        count = sum(len(it.vectors) for it in examples)
        mean = np.sum([it.vectors.sum(axis=0) for it in examples], axis=0) / count
        squares = np.sum([np.square(it.vectors - mean).sum(axis=0) for it in examples], axis=0)
        random = np.random.default_rng(0)
        weights = {
            name: random.standard_normal(shape, np.float32) / np.float32(2 * shape[0] ** 0.5)
            for name, shape in _shapes(len(mean), tags).items()
        }
        return cls(encoder, mean, np.sqrt(squares / count).clip(_LEAST_DEVIATION), weights)

    def remapped(self, old: Encoding, new: Encoding) -> "Tagger":
        """With its tags renumbered. Those of a new type start from nothing."""
        old_tags, new_tags = old.shared_tags(new)
        output = np.zeros((len(self.weights["output"]), new.tag_count), np.float32)
        output[:, new_tags] = self.weights["output"][:, old_tags]
        return replace(self, weights=self.weights | {"output": output})

    def trained(
        self, examples: Sequence[VectorExample], epochs: int, progress: Progress
    ) -> "Tagger":
        tagger = replace(self, weights={name: it.copy() for name, it in self.weights.items()})
        optimiser, random = Adam(tagger.weights), np.random.default_rng(0)
        batches: list[list[VectorExample]] = []
        while len(batches) < max(epochs * len(examples) / _BATCH, _MIN_STEPS):
            order = [examples[number] for number in random.permutation(len(examples))]
            batches += (order[at : at + _BATCH] for at in range(0, len(order), _BATCH))
        with one_thread():
            for done, batch in enumerate(batches):
                progress.report("Learning from the encoder", done, len(batches))
                scores, backward = tagger._forward([it.vectors for it in batch], random)
                tags = np.concatenate([it.tags for it in batch])
                backward(cross_entropy_gradient(scores, tags), optimiser.gradients)
                optimiser.step(_RATE * (1 - done / len(batches)))
        return tagger

    def evidence(self, vectors: Floats) -> Evidence:
        with one_thread():
            scores, _ = self._forward([vectors], None)
        scores[:, OUTSIDE] -= _ENTITY_BIAS
        return Evidence(scores, self.share)

    def _forward(
        self, sentences: Sequence[Floats], random: np.random.Generator | None
    ) -> tuple[Floats, Backward]:
        inputs, _ = dropout(
            (np.concatenate(sentences) - self.mean) / self.deviation, _DROPOUT, random
        )
        hidden, hidden_backward = dense(self.weights, "hidden", inputs)
        is_active = hidden > 0
        window, window_backward = _window(hidden * is_active, list(map(len, sentences)))
        scores, output_backward = dense(self.weights, "output", window)

        def backward(gradient: Floats, gradients: Weights) -> Floats:
            d_hidden = window_backward(output_backward(gradient, gradients), gradients)
            return hidden_backward(d_hidden * is_active, gradients)

        return scores, backward

    def parts(self, key: str) -> dict[str, Part]:
        return {
            f"{key}.encoder": [self.encoder.name, self.encoder.fingerprint],
            f"{key}.mean": self.mean,
            f"{key}.deviation": self.deviation,
            f"{key}.share": np.array([self.share]),
            **{f"{key}.{name}": array for name, array in self.weights.items()},
        }

    @classmethod
    def read(cls, file: ModelFile, key: str, tags: int) -> "Tagger | None":
        if not file.has_text(f"{key}.encoder"):
            return None
        encoder, mean = file.texts(f"{key}.encoder"), file.array(f"{key}.mean", np.float32)
        deviation = file.array(f"{key}.deviation", np.float32, mean.shape)
        share = float(file.array(f"{key}.share", np.float64, (1,))[0])
        file.require(len(encoder) == 2 and (deviation > 0).all() and 0 < share <= 1)
        weights = {
            name: file.array(f"{key}.{name}", np.float32, shape)
            for name, shape in _shapes(len(mean), tags).items()
        }
        return cls(EncoderId(*encoder), mean, deviation, weights, share)


def word_vectors(
    encoder: EncoderId, sentences: Sequence[Sentence], progress: Progress = SILENT
) -> Iterator[Floats]:
    forms = [sentence.forms for sentence in sentences]
    return (subwords.words() for subwords in open_encoder(encoder).subwords(forms, progress))


def _shapes(size: int, tags: int) -> dict[str, tuple[int, int]]:
    return {"hidden": (size + 1, _HIDDEN), "output": (_WINDOW * _HIDDEN + 1, tags)}


def _window(rows: Floats, lengths: Sequence[int]) -> tuple[Floats, Backward]:
    """Each row between its neighbours. Rows of zeros keep the sentences apart."""
    places = np.arange(len(rows)) + np.repeat(1 + np.arange(len(lengths)), lengths)
    spaced = np.zeros((len(rows) + len(lengths) + 1, rows.shape[1]), np.float32)
    spaced[places] = rows
    columns = places - 1, places, places + 1

    def backward(gradient: Floats, _: Weights) -> Floats:
        d_spaced = np.zeros_like(spaced)
        for column, part in zip(columns, np.hsplit(gradient, _WINDOW), strict=True):
            d_spaced[column] += part
        return d_spaced[places]

    return np.hstack([spaced[column] for column in columns]), backward
