import numpy as np
import pytest

from treegraft.engine.annotation import Layer
from treegraft.engine.learning.layers import UNKNOWN
from treegraft.engine.parsing import network
from treegraft.engine.parsing.network import EMBEDDINGS, ForwardPass, Network
from treegraft.engine.parsing.projective import marginals
from treegraft.engine.parsing.spanning import FREE, restrict

STARTS = np.array([0, 4, 7], np.int32)
TARGETS = {
    Layer.HEAD: np.array([2, 0, UNKNOWN, 2, 3, 3, 0], np.int32),
    Layer.LABEL: np.array([0, UNKNOWN, UNKNOWN, 1, 2, 0, UNKNOWN], np.int32),
    Layer.TAG: np.array([0, 1, 2, UNKNOWN, 1, 1, 0], np.int32),
    Layer.LEMMA: np.full(7, UNKNOWN, np.int32),
    Layer.FEATS: np.full(7, UNKNOWN, np.int32),
}


def likelihood(scores, heads):
    """Of the known heads, by the chain rule."""
    total, held = 1.0, np.full_like(heads, FREE)
    for row in np.flatnonzero(heads != UNKNOWN):
        total *= marginals(restrict(scores, held), 0.0)[row, heads[row]]
        held[row] = heads[row]
    return total


def loss(weights, features):
    """Computed sentence by sentence, from what the parser predicts with."""
    total = 0.0
    for rows in (slice(0, 4), slice(4, 7)):
        forward = ForwardPass(
            weights, features[rows], np.array([0, rows.stop - rows.start], np.int32)
        )
        heads = TARGETS[Layer.HEAD][rows]
        total -= np.log(likelihood(next(forward.arc_scores()).astype(float), heads))
        words = np.arange(len(heads), dtype=np.int32)
        for layer, probabilities in {
            Layer.LABEL: forward.label_probabilities(words, heads - 1),
            Layer.TAG: forward.word_probabilities(Layer.TAG),
        }.items():
            targets = TARGETS[layer][rows]
            total -= np.log(probabilities[words, targets].astype(float))[targets != UNKNOWN].sum()
    return total


def test_gradients_agree_with_finite_differences(monkeypatch):
    monkeypatch.setattr(network, "FEATURE_DROPOUT", 0)
    rng = np.random.default_rng(0)
    features = np.arange(1, 8, dtype=np.int32)[:, None]
    classes = {layer: ["a", "b", "c"] for layer in network.CLASS_LAYERS}
    weights = Network().extended(features.repeat(2), classes, rng).weights
    weights[EMBEDDINGS] *= 30
    gradients = {name: np.zeros_like(array) for name, array in weights.items()}
    gradients[EMBEDDINGS][1:] = ForwardPass(weights, features, STARTS).backward(TARGETS, gradients)

    for name in weights.keys() - {Layer.LEMMA, Layer.FEATS}:
        length = np.linalg.norm(gradients[name])
        step = 0.003 * gradients[name] / length
        up, down = (loss(weights | {name: weights[name] + s}, features) for s in (step, -step))
        assert (up - down) / 0.006 == pytest.approx(length, rel=0.03), name
