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


def loss(weights, features, encoded):
    """Computed sentence by sentence, from what the parser predicts with."""
    total = 0.0
    for rows in (slice(0, 4), slice(4, 7)):
        starts = np.array([0, rows.stop - rows.start], np.int32)
        ours = None if encoded is None else encoded[rows]
        forward = ForwardPass(weights, features[rows], starts, encoded=ours)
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


@pytest.mark.parametrize("encoder_size", [0, 8])
def test_gradients_agree_with_finite_differences(monkeypatch, encoder_size):
    for name in ("BUILT_IN", "ON_ENCODER"):
        monkeypatch.setattr(network, name, getattr(network, name)._replace(feature_dropout=0))
    rng = np.random.default_rng(0)
    features = np.arange(1, 8, dtype=np.int32)[:, None]
    classes = {layer: ["a", "b", "c"] for layer in network.CLASS_LAYERS}
    weights = Network(encoder_size=encoder_size).extended(features.repeat(2), classes, rng).weights
    weights[EMBEDDINGS] = rng.standard_normal(weights[EMBEDDINGS].shape, np.float32)
    encoded = 10 * rng.standard_normal((7, encoder_size), np.float32) if encoder_size else None
    gradients = {name: np.zeros_like(array) for name, array in weights.items()}
    forward = ForwardPass(weights, features, STARTS, encoded=encoded)
    gradients[EMBEDDINGS][1:] = forward.backward(TARGETS, gradients)

    for name in weights.keys() - {Layer.LEMMA, Layer.FEATS}:
        length = np.linalg.norm(gradients[name])
        step = 0.003 * gradients[name] / length
        up, down = (
            loss(weights | {name: weights[name] + s}, features, encoded) for s in (step, -step)
        )
        assert (up - down) / 0.006 == pytest.approx(length, rel=0.03), name
