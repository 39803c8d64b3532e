"""One small network for tags, lemmas, features, heads and labels.

A word is the sum of its features' vectors. The first LSTM layer gives tags, lemmas and features;
the second gives heads and labels.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np

from treegraft.engine.annotation import Layer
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

WORD_LAYERS = (Layer.TAG, Layer.LEMMA, Layer.FEATS)
CLASS_LAYERS = (*WORD_LAYERS, Layer.LABEL)
EMBEDDINGS = "embeddings"
FEATURE_DROPOUT = 0.25

_EMBEDDING_SIZE = 64
_STATE_SIZE = 64
_ARC_SIZE = 96
_LABEL_SIZE = 64
_DROPOUT = 0.33
_MORPHOLOGY_WEIGHT = 0.3
# Heads, which must form a tree, are less overconfident than labels.
_HEAD_SOFTENING = 0.78

Classes = Mapping[Layer, list[str]]


def _shapes(features: int, classes: Classes) -> dict[str, tuple[int, ...]]:
    width = 2 * _STATE_SIZE
    return {
        EMBEDDINGS: (features, _EMBEDDING_SIZE),
        **lstm_shapes("lower", _EMBEDDING_SIZE, _STATE_SIZE),
        **lstm_shapes("upper", width, _STATE_SIZE),
        **{layer: (width + 1, len(classes[layer])) for layer in WORD_LAYERS},
        "arc.word": (width + 1, _ARC_SIZE),
        "arc.head": (width + 1, _ARC_SIZE),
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

    def extended(self, hashes: Ints, classes: Classes, random: np.random.Generator) -> "Network":
        """A copy that keeps what it knows, with room for new features and classes."""
        vocabulary = self.vocabulary.extended(hashes)
        merged = {
            layer: list(dict.fromkeys(old + classes[layer])) for layer, old in self.classes.items()
        }
        weights = {}
        for name, shape in _shapes(len(vocabulary), merged).items():
            spread = 0.1 if name == "arc.output" else 0.03 if name == EMBEDDINGS else 0.06
            weights[name] = spread * random.standard_normal(shape, np.float32)
            if (old := self.weights.get(name)) is not None:
                weights[name][tuple(map(slice, old.shape))] = old
        return Network(vocabulary, merged, weights)

    def move_towards(self, earlier: "Network", share: float) -> None:
        """Undo this share of what was learned since `extended` made this network.

        The outputs for tags, lemmas and features are spared: they score better as they are.
        """
        for name, old in earlier.weights.items():
            if name not in WORD_LAYERS:
                new = self.weights[name][tuple(map(slice, old.shape))]
                new += share * (old - new)

    def soften(self, temperature: float) -> None:
        """Make head and label probabilities less extreme."""
        self.weights["arc.output"] /= temperature**_HEAD_SOFTENING
        self.weights[Layer.LABEL] /= temperature

    def round_as_saved(self) -> None:
        for array in self.weights.values():
            array[:] = array.astype(np.float16)

    def parts(self) -> dict[str, Part]:
        return {
            "vocabulary": self.vocabulary.hashes,
            **{f"{layer}.classes": names for layer, names in self.classes.items()},
            **{name: array.astype(np.float16) for name, array in self.weights.items()},
        }

    @classmethod
    def read(cls, file: ModelFile) -> "Network":
        hashes = file.array("vocabulary", np.int32)
        file.require(len(hashes))
        classes = {layer: file.texts(f"{layer}.classes") for layer in CLASS_LAYERS}
        weights = {
            name: file.array(name, np.float16, shape).astype(np.float32)
            for name, shape in _shapes(len(hashes), classes).items()
        }
        return cls(Vocabulary(hashes), classes, weights)


class Reading:
    """The network's pass over some sentences, from which predictions and gradients come.

    With a generator, it is a pass for training, and drops units at random.
    """

    def __init__(
        self,
        weights: Weights,
        features: Ints,
        starts: Ints,
        random: np.random.Generator | None = None,
    ) -> None:
        self._weights, self._starts = weights, starts
        vectors = np.zeros((len(features), _EMBEDDING_SIZE), np.float32)
        embed(weights[EMBEDDINGS], features, vectors)
        if random is None:
            vectors *= 1 - FEATURE_DROPOUT
        vectors, self._undrop_vectors = dropout(vectors, _DROPOUT, random)
        lower, self._unread_lower = lstm(weights, "lower", vectors, starts)
        self._lower, self._undrop_lower = dropout(lower, _DROPOUT, random)
        upper, self._unread_upper = lstm(weights, "upper", self._lower, starts)
        # Adding the lower layer gives a short path, which a few dozen trees can already train.
        self._upper, self._undrop_upper = dropout(upper + self._lower, _DROPOUT, random)

    def word_probabilities(self, layer: Layer) -> Floats:
        return softmax(dense(self._weights, layer, self._lower)[0])

    def arc_scores(self) -> Iterator[Floats]:
        """For each sentence: a row for each word, and a column for each head from 0."""
        weights = self._weights
        below, above = (dense(weights, name, self._upper)[0] for name in ("arc.word", "arc.head"))
        apart, output = weights["arc.distance"], weights["arc.output"]
        for start, end in pairwise(self._starts.tolist()):
            scores = np.empty((end - start, end - start + 1), np.float32)
            score_arcs(below[start:end], above[start:end], apart, output, scores)
            yield scores

    def label_probabilities(self, words: Ints, heads: Ints) -> Floats:
        """For the arcs between these rows."""
        return softmax(self._label_scores(words, heads)[0])

    def _label_scores(self, words: Ints, heads: Ints) -> tuple[Floats, Backward]:
        weights, apart = self._weights, distances(words, heads)
        below, unproject_below = dense(weights, "label.word", self._upper[words])
        above, unproject_above = dense(weights, "label.head", self._upper[heads])
        hidden = np.maximum(below + above + weights["label.distance"][apart], 0)
        scores, unscore = dense(weights, Layer.LABEL, hidden)

        def backward(gradient: Floats, gradients: Weights) -> Floats:
            slope = unscore(gradient, gradients) * (hidden > 0)
            add_rows(gradients["label.distance"], apart, slope)
            total = np.zeros_like(self._upper)
            add_rows(total, words, unproject_below(slope, gradients))
            add_rows(total, heads, unproject_above(slope, gradients))
            return total

        return scores, backward

    def learn(self, answers: Mapping[Layer, Ints], gradients: Weights) -> Floats:
        """Add the gradients of the loss on all known answers, and return the word vectors'."""
        slope = self._learn_heads(answers[Layer.HEAD], gradients)
        slope += self._learn_labels(answers[Layer.HEAD], answers[Layer.LABEL], gradients)
        slope = self._undrop_upper(slope, gradients)
        slope += self._unread_upper(slope, gradients)
        for layer in WORD_LAYERS:
            if (answers[layer] != UNKNOWN).any():
                scores, unscore = dense(self._weights, layer, self._lower)
                errors = cross_entropy_gradient(scores, answers[layer])
                if layer is not Layer.TAG:
                    errors *= _MORPHOLOGY_WEIGHT
                slope += unscore(errors, gradients)
        for backward in (self._undrop_lower, self._unread_lower, self._undrop_vectors):
            slope = backward(slope, gradients)
        return slope

    def _learn_heads(self, heads: Ints, gradients: Weights) -> Floats:
        weights = self._weights
        below, unproject_below = dense(weights, "arc.word", self._upper)
        above, unproject_above = dense(weights, "arc.head", self._upper)
        d_below, d_above = np.zeros_like(below), np.zeros_like(above)
        add_arc_gradients(
            (below, above, weights["arc.distance"], weights["arc.output"]),
            (d_below, d_above, gradients["arc.distance"], gradients["arc.output"]),
            self._starts,
            heads,
        )
        return unproject_below(d_below, gradients) + unproject_above(d_above, gradients)

    def _learn_labels(self, heads: Ints, labels: Ints, gradients: Weights) -> Floats:
        words = np.flatnonzero(labels != UNKNOWN).astype(np.int32)
        if not len(words):
            return np.zeros_like(self._upper)
        first_rows = np.repeat(self._starts[:-1], np.diff(self._starts))
        scores, backward = self._label_scores(words, (first_rows + heads - 1)[words])
        return backward(cross_entropy_gradient(scores, labels[words]), gradients)
