"""Fitting a network to examples, by stochastic gradient descent."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from treegraft.engine.annotation import Layer
from treegraft.engine.learning.arrays import Halves, Ints
from treegraft.engine.learning.hashing import ABSENT
from treegraft.engine.learning.layers import UNKNOWN, Adam, dropout, one_thread, update_embeddings
from treegraft.engine.parsing.examples import Examples
from treegraft.engine.parsing.features import GIVEN_TAG, SPELLING
from treegraft.engine.parsing.network import BUILT_IN, EMBEDDINGS, ON_ENCODER, ForwardPass, Network
from treegraft.engine.progress import Progress

_BATCH_WORDS = 200
_WARM_UP_STEPS = 30
_MIN_EPOCHS = 2
# Input noise: this share of the words with a given tag take this share of another word's features.
_CORRUPTED_WORDS, _CORRUPTED_FEATURES = 0.3, 0.6


class Regime(NamedTuple):
    """A stage of training, which takes `epoch_scale / sqrt(words)` epochs."""

    stage: str
    epoch_scale: float
    max_epochs: int = 40
    learning_rate: float = 0.004
    embedding_learning_rate: float = 0.05
    weight_decay: float = 0
    sentences_with_tags: float = 0.7
    encoder_dropout: float = 0


def fit(
    known: Network,
    examples: Examples,
    regime: Regime,
    progress: Progress,
    encoded: Halves | None = None,
) -> Network:
    """A new network. One on an encoder needs `encoded`, which has a row for each word."""
    random = np.random.default_rng(0)
    network = known.extended(examples.hashes, examples.classes(), random)
    features = network.vocabulary.numbers(examples.hashes)
    targets = examples.targets(network.classes)
    epochs = round(regime.epoch_scale / math.sqrt(len(features)))
    epochs = min(max(epochs, _MIN_EPOCHS), regime.max_epochs)
    batches = [batch for _ in range(epochs) for batch in _batches(examples.starts, random)]

    embeddings = network.weights[EMBEDDINGS]
    squared_gradients = np.zeros(len(embeddings), np.float32)
    others = {name: array for name, array in network.weights.items() if name != EMBEDDINGS}
    adam = Adam(others, regime.weight_decay)
    feature_dropout = (BUILT_IN if encoded is None else ON_ENCODER).feature_dropout
    with one_thread():
        for step, batch in enumerate(progress.track(regime.stage, batches, len(batches)), 1):
            rows, starts = _gather(examples.starts, batch)
            inputs = _drop_features(
                features[rows], starts, feature_dropout, regime.sentences_with_tags, random
            )
            batch_targets = {layer: values[rows] for layer, values in targets.items()}
            tagged = inputs[:, GIVEN_TAG].max(axis=1) != ABSENT
            corrupted = _corrupt_spelling(inputs, tagged, features, random)
            batch_targets[Layer.TAG][tagged] = UNKNOWN
            batch_targets[Layer.LEMMA][corrupted] = batch_targets[Layer.FEATS][corrupted] = UNKNOWN
            vectors = None
            if encoded is not None:
                vectors = encoded[rows].astype(np.float32)
                vectors[corrupted] = 0
                vectors, _ = dropout(vectors, regime.encoder_dropout, random)
            forward = ForwardPass(network.weights, inputs, starts, random, vectors)
            gradient = forward.backward(batch_targets, adam.gradients)
            # A linear warm-up, a plateau, and a linear decay.
            schedule = min(step / _WARM_UP_STEPS, 1, 2 * (1 - step / len(batches)) + 0.02)
            rate = regime.embedding_learning_rate * schedule
            update_embeddings(embeddings, squared_gradients, inputs, gradient, rate)
            adam.step(regime.learning_rate * schedule)
    return network


def _batches(starts: Ints, random: np.random.Generator) -> Iterator[Ints]:
    """The numbers of all sentences, shuffled, in groups of about _BATCH_WORDS words."""
    order = random.permutation(len(starts) - 1).astype(np.int32)
    # A small treebank gets smaller batches, so that it still gets enough steps.
    limit = min(_BATCH_WORDS, max(starts[-1] // 12, 30))
    groups = np.cumsum(np.diff(starts)[order]) // limit
    yield from np.split(order, np.flatnonzero(np.diff(groups)) + 1)


def _gather(starts: Ints, batch: Ints) -> tuple[Ints, Ints]:
    """The rows of these sentences, and where each sentence starts among them."""
    rows = [np.arange(starts[number], starts[number + 1]) for number in batch]
    return np.concatenate(rows), np.cumsum([0, *map(len, rows)], dtype=np.int32)


def _drop_features(
    features: Ints, starts: Ints, rate: float, with_tags: float, random: np.random.Generator
) -> Ints:
    """The share `with_tags` of the sentences show some tags, so that a person's are heeded."""
    kept = random.random(features.shape, np.float32) >= rate
    count = len(starts) - 1
    share = random.random(count) * (random.random(count) < with_tags)
    tagged = random.random(len(features)) < np.repeat(share, np.diff(starts))
    kept[:, GIVEN_TAG] = tagged[:, None]
    return np.where(kept, features, np.int32(ABSENT))


def _corrupt_spelling(
    inputs: Ints, tagged: NDArray[np.bool_], features: Ints, random: np.random.Generator
) -> NDArray[np.intp]:
    """Swap in other words' spelling features for some tagged words, and return their rows.

    A person sets a tag where the spelling misled. Training words are soon known by heart, so
    without this noise a given tag would add nothing, and the network would ignore it.
    """
    rows = np.flatnonzero(tagged & (random.random(len(inputs)) < _CORRUPTED_WORDS))
    others = features[random.integers(len(features), size=len(rows)), SPELLING]
    taken = random.random(others.shape) < _CORRUPTED_FEATURES
    inputs[rows, SPELLING] = np.where(taken, others, inputs[rows, SPELLING])
    return rows
