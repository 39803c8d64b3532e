"""One small BiLSTM network for tags, lemmas, features, heads and labels: the built-in scorer.

A word is the sum of its features' vectors and, in a network on an encoder, of a linear map of the
encoder's. The first LSTM layer gives tags, lemmas and features; the second gives heads and labels.
"""

from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from treegraft.engine.annotation import Layer, Sentence
from treegraft.engine.languages import Language
from treegraft.engine.languages.lexicon import LEXICAL
from treegraft.engine.learning.arrays import Floats, Ints
from treegraft.engine.learning.hashing import Vocabulary
from treegraft.engine.learning.layers import (
    UNKNOWN,
    Backward,
    Weights,
    add_rows,
    cross_entropy_gradient,
    dense,
    dropout,
    embed,
    softmax,
)
from treegraft.engine.learning.lstm import lstm, lstm_shapes
from treegraft.engine.learning.model_file import ModelFile, Part
from treegraft.engine.parsing.arcs import DISTANCES, add_arc_gradients, distances, score_arcs
from treegraft.engine.parsing.features import extract_features
from treegraft.engine.parsing.scorer import Classes

CLASS_LAYERS = (*LEXICAL, Layer.LABEL)
EMBEDDINGS = "embeddings"

_ENCODED = "encoded"
_STATE_SIZE = 64
_ARC_SIZE = 96
_LABEL_SIZE = 64
# An encoder's vector is long, so its weights must move far more slowly than the others.
_ENCODED_SCALE = np.float32(0.1)
_MORPHOLOGY_WEIGHT = 0.3
# Heads must form a tree, so they are less overconfident than labels, and need less scaling.
_HEAD_TEMPERATURE_POWER = 0.78


class Architecture(NamedTuple):
    embedding_size: int
    bilinear_size: int
    feature_dropout: float
    dropout: float


BUILT_IN = Architecture(64, 0, 0.25, 0.33)
ON_ENCODER = Architecture(128, 48, 0.4, 0.25)


def _shapes(features: int, classes: Classes, encoder_size: int) -> dict[str, tuple[int, ...]]:
    width, sizes = 2 * _STATE_SIZE, ON_ENCODER if encoder_size else BUILT_IN
    return {
        EMBEDDINGS: (features, sizes.embedding_size),
        **({_ENCODED: (encoder_size, sizes.embedding_size)} if encoder_size else {}),
        **lstm_shapes("lower", sizes.embedding_size, _STATE_SIZE),
        **lstm_shapes("upper", width, _STATE_SIZE),
        **{layer: (width + 1, len(classes[layer])) for layer in LEXICAL},
        "arc.word": (width + 1, _ARC_SIZE + sizes.bilinear_size),
        "arc.head": (width + 1, _ARC_SIZE + sizes.bilinear_size),
        "arc.distance": (DISTANCES, _ARC_SIZE),
        "arc.output": (_ARC_SIZE,),
        "label.word": (width + 1, _LABEL_SIZE),
        "label.head": (width + 1, _LABEL_SIZE),
        "label.distance": (DISTANCES, _LABEL_SIZE),
        Layer.LABEL: (_LABEL_SIZE + 1, len(classes[Layer.LABEL])),
    }


@dataclass(frozen=True)
class Network:
    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    classes: Classes = field(default_factory=lambda: {layer: [] for layer in CLASS_LAYERS})
    weights: Weights = field(default_factory=dict)
    # The length of the encoder's vectors; 0 for the built-in network, which has no encoder.
    encoder_size: int = 0

    @property
    def is_trained(self) -> bool:
        return bool(self.weights)

    def score(
        self,
        language: Language,
        sentences: Sequence[Sentence],
        given_tags: Sequence[str],
        encoded: Floats | None = None,
    ) -> "ForwardPass":
        forms = [word.form for sentence in sentences for word in sentence.words]
        features = self.vocabulary.numbers(extract_features(language, forms, given_tags))
        starts = np.array([0, *accumulate(len(each.words) for each in sentences)], np.int32)
        return ForwardPass(self.weights, features, starts, encoded=encoded)

    def extended(self, hashes: Ints, classes: Classes, random: np.random.Generator) -> "Network":
        """A copy that keeps what it knows, with room for new features and classes."""
        vocabulary = self.vocabulary.extended(hashes)
        merged = {
            layer: list(dict.fromkeys(old + classes[layer])) for layer, old in self.classes.items()
        }
        # Beside an encoder, a new feature says nothing until it has been learned.
        deviations = {"arc.output": 0.1, _ENCODED: 0.1, EMBEDDINGS: 0.03 * (not self.encoder_size)}
        weights = {}
        for name, shape in _shapes(len(vocabulary), merged, self.encoder_size).items():
            deviation = deviations.get(name, 0.06)
            weights[name] = deviation * random.standard_normal(shape, np.float32)
            if (old := self.weights.get(name)) is not None:
                weights[name][tuple(map(slice, old.shape))] = old
        return Network(vocabulary, merged, weights, self.encoder_size)

    def interpolate(self, earlier: "Network", share: float) -> None:
        """Move the weights this share of the way back to the network that this one extends.

        The outputs for tags, lemmas and features are spared: they score better as they are.
        """
        for name, old in earlier.weights.items():
            if name not in LEXICAL:
                new = self.weights[name][tuple(map(slice, old.shape))]
                new += share * (old - new)

    def finished(self, temperature: float) -> "Network":
        """Itself, calibrated, and rounded as it will be saved."""
        self._scale_temperature(temperature)
        for array in self.weights.values():
            array[:] = array.astype(np.float16)
        return self

    def untempered(self, temperature: float) -> "Network":
        """A copy that can go on learning, of a network that was finished at this temperature."""
        copy = deepcopy(self)
        if copy.is_trained:
            copy._scale_temperature(1 / temperature)
        return copy

    def _scale_temperature(self, temperature: float) -> None:
        """Temperature scaling. Above 1, head and label probabilities become less extreme."""
        self.weights["arc.output"] /= temperature**_HEAD_TEMPERATURE_POWER
        self.weights["arc.word"][:, _ARC_SIZE:] /= temperature**_HEAD_TEMPERATURE_POWER
        self.weights[Layer.LABEL] /= temperature

    def parts(self, prefix: str = "") -> dict[str, Part]:
        parts: dict[str, Part] = {
            "vocabulary": self.vocabulary.hashes,
            **{f"{layer}.classes": names for layer, names in self.classes.items()},
            **{name: array.astype(np.float16) for name, array in self.weights.items()},
        }
        return {prefix + name: part for name, part in parts.items()}

    @classmethod
    def read(cls, file: ModelFile, prefix: str = "", encoder_size: int = 0) -> "Network":
        hashes = file.array(f"{prefix}vocabulary", np.int32)
        file.require(len(hashes))
        classes = {layer: file.texts(f"{prefix}{layer}.classes") for layer in CLASS_LAYERS}
        weights = {
            name: file.array(prefix + name, np.float16, shape).astype(np.float32)
            for name, shape in _shapes(len(hashes), classes, encoder_size).items()
        }
        return cls(Vocabulary(hashes), classes, weights, encoder_size)


class ForwardPass:
    """The network's activations for a batch: the scorer's `Matrices`, and backpropagation.

    With a random generator it is a training pass, and applies dropout.
    """

    def __init__(
        self,
        weights: Weights,
        features: Ints,
        starts: Ints,
        random: np.random.Generator | None = None,
        encoded: Floats | None = None,
    ) -> None:
        self._weights, self._starts = weights, starts
        size, _, feature_dropout, rate = BUILT_IN if encoded is None else ON_ENCODER
        vectors = np.zeros((len(features), size), np.float32)
        embed(weights[EMBEDDINGS], features, vectors)
        if random is None:
            vectors *= 1 - feature_dropout
        self._encoded = None if encoded is None else _ENCODED_SCALE * encoded
        if self._encoded is not None:
            vectors += self._encoded @ weights[_ENCODED]
        vectors, self._input_dropout_backward = dropout(vectors, rate, random)
        lower, self._lower_backward = lstm(weights, "lower", vectors, starts)
        self._lower, self._lower_dropout_backward = dropout(lower, rate, random)
        upper, self._upper_backward = lstm(weights, "upper", self._lower, starts)
        # A residual connection: a short path, which a few dozen trees can already train.
        self._upper, self._upper_dropout_backward = dropout(upper + self._lower, rate, random)

    def word_probabilities(self, layer: Layer) -> Floats:
        return softmax(dense(self._weights, layer, self._lower)[0])

    def arc_scores(self) -> Iterator[Floats]:
        weights = self._weights
        as_dependent, _ = dense(weights, "arc.word", self._upper)
        as_head, _ = dense(weights, "arc.head", self._upper)
        by_distance, output = weights["arc.distance"], weights["arc.output"]
        for start, end in pairwise(self._starts.tolist()):
            scores = np.empty((end - start, end - start + 1), np.float32)
            score_arcs(as_dependent[start:end], as_head[start:end], by_distance, output, scores)
            yield scores

    def label_probabilities(self, dependents: Ints, heads: Ints) -> Floats:
        return softmax(self._label_scores(dependents, heads)[0])

    def _label_scores(self, dependents: Ints, heads: Ints) -> tuple[Floats, Backward]:
        weights, buckets = self._weights, distances(dependents, heads)
        as_dependent, dependent_backward = dense(weights, "label.word", self._upper[dependents])
        as_head, head_backward = dense(weights, "label.head", self._upper[heads])
        hidden = np.maximum(as_dependent + as_head + weights["label.distance"][buckets], 0)
        scores, output_backward = dense(weights, Layer.LABEL, hidden)

        def backward(gradient: Floats, gradients: Weights) -> Floats:
            d_hidden = output_backward(gradient, gradients) * (hidden > 0)
            add_rows(gradients["label.distance"], buckets, d_hidden)
            total = np.zeros_like(self._upper)
            add_rows(total, dependents, dependent_backward(d_hidden, gradients))
            add_rows(total, heads, head_backward(d_hidden, gradients))
            return total

        return scores, backward

    def backward(self, targets: Mapping[Layer, Ints], gradients: Weights) -> Floats:
        """Add the gradients of the loss on all known targets. Returns that of the word vectors."""
        gradient = self._heads_backward(targets[Layer.HEAD], gradients)
        gradient += self._labels_backward(targets[Layer.HEAD], targets[Layer.LABEL], gradients)
        gradient = self._upper_dropout_backward(gradient, gradients)
        gradient += self._upper_backward(gradient, gradients)
        for layer in LEXICAL:
            if (targets[layer] != UNKNOWN).any():
                scores, output_backward = dense(self._weights, layer, self._lower)
                d_scores = cross_entropy_gradient(scores, targets[layer])
                if layer is not Layer.TAG:
                    d_scores *= _MORPHOLOGY_WEIGHT
                gradient += output_backward(d_scores, gradients)
        gradient = self._lower_dropout_backward(gradient, gradients)
        gradient = self._lower_backward(gradient, gradients)
        gradient = self._input_dropout_backward(gradient, gradients)
        if self._encoded is not None:
            gradients[_ENCODED] += self._encoded.T @ gradient
        return gradient

    def _heads_backward(self, heads: Ints, gradients: Weights) -> Floats:
        weights = self._weights
        as_dependent, dependent_backward = dense(weights, "arc.word", self._upper)
        as_head, head_backward = dense(weights, "arc.head", self._upper)
        d_dependent, d_head = np.zeros_like(as_dependent), np.zeros_like(as_head)
        add_arc_gradients(
            (as_dependent, as_head, weights["arc.distance"], weights["arc.output"]),
            (d_dependent, d_head, gradients["arc.distance"], gradients["arc.output"]),
            self._starts,
            heads,
        )
        return dependent_backward(d_dependent, gradients) + head_backward(d_head, gradients)

    def _labels_backward(self, heads: Ints, labels: Ints, gradients: Weights) -> Floats:
        dependents = np.flatnonzero(labels != UNKNOWN).astype(np.int32)
        if not len(dependents):
            return np.zeros_like(self._upper)
        first_rows = np.repeat(self._starts[:-1], np.diff(self._starts))
        scores, backward = self._label_scores(dependents, (first_rows + heads - 1)[dependents])
        return backward(cross_entropy_gradient(scores, labels[dependents]), gradients)
