"""Fitting the network to projected and reviewed trees."""

import math
from collections.abc import Iterator
from copy import deepcopy

import numpy as np
from numpy.typing import NDArray

from treegraft.engine.annotation import Layer
from treegraft.engine.learning.arrays import Ints
from treegraft.engine.learning.hashing import ABSENT
from treegraft.engine.learning.layers import UNKNOWN, Adam, one_thread, update_embeddings
from treegraft.engine.parsing.examples import Examples
from treegraft.engine.parsing.features import GIVEN_TAG, SPELLING
from treegraft.engine.parsing.network import EMBEDDINGS, FEATURE_DROPOUT, ForwardPass, Network
from treegraft.engine.progress import Progress

_BATCH_WORDS = 200
_LEARNING_RATE = 0.004
_EMBEDDING_LEARNING_RATE = 0.05
_WARM_UP_STEPS = 30
_MIN_EPOCHS, _MAX_EPOCHS = 2, 40
# Projected trees are many and noisy, so they get fewer epochs.
_PROJECTED_EPOCH_SCALE, _REVIEWED_EPOCH_SCALE = 1100, 2600
_SENTENCES_WITH_TAGS = 0.7
# Input noise: this share of the words with a given tag take this share of another word's features.
_CORRUPTED_WORDS, _CORRUPTED_FEATURES = 0.3, 0.6
# A few reviewed trees would overwrite what projection taught, so the fine-tuned weights are
# interpolated with the earlier ones. The earlier ones' share halves at this many reviewed words.
_EARLIER_SHARE, _SHARE_HALVES_AT = 0.6, 3000
# Their share is larger still after a mere handful of words, which may be nothing like the rest.
_EXTRA_SHARE, _HANDFUL = 0.25, 120
_PROJECTED_TEMPERATURE, _HIGHEST_TEMPERATURE = 2.4, 2.1


def learn_projected(examples: Examples, progress: Progress) -> Network:
    network = _fit(Network(), examples, _PROJECTED_EPOCH_SCALE, "projected", progress)
    network.scale_temperature(_PROJECTED_TEMPERATURE)
    network.round_as_saved()
    return network


def learn_reviewed(
    projected: Network | None, examples: Examples, with_rehearsal: Examples, progress: Progress
) -> Network:
    """Fine-tuning: in one training set, the projected trees would drown the few reviewed ones.

    `with_rehearsal` is the reviewed examples, with any projected ones that are learned beside them.
    """
    start = deepcopy(projected) or Network()
    if projected:
        start.scale_temperature(1 / _PROJECTED_TEMPERATURE)
    network = _fit(start, with_rehearsal, _REVIEWED_EPOCH_SCALE, "reviewed", progress)
    words = len(examples.hashes)
    # Reviewed trees with other tags or labels must be free to replace the projected ones.
    overlap = min(examples.share_among(start.classes, layer) for layer in (Layer.TAG, Layer.LABEL))
    earlier_share = _EARLIER_SHARE / (1 + words / _SHARE_HALVES_AT)
    earlier_share += _EXTRA_SHARE / (1 + (words / _HANDFUL) ** 2)
    network.interpolate(start, overlap**4 * earlier_share)
    # The fewer the words, the more overconfident the network. Fitted to Uyghur dev trees.
    highest = _PROJECTED_TEMPERATURE if projected else _HIGHEST_TEMPERATURE
    network.scale_temperature(min(1 + 7 / math.pow(words + 1, 0.22), highest))
    network.round_as_saved()
    return network


def _fit(
    known: Network, examples: Examples, epoch_scale: float, kind: str, progress: Progress
) -> Network:
    """A new network, after `epoch_scale / sqrt(words)` epochs, within bounds."""
    random = np.random.default_rng(0)
    network = known.extended(examples.hashes, examples.classes(), random)
    features = network.vocabulary.numbers(examples.hashes)
    targets = examples.targets(network.classes)
    epochs = min(max(round(epoch_scale / math.sqrt(len(features))), _MIN_EPOCHS), _MAX_EPOCHS)
    batches = [batch for _ in range(epochs) for batch in _batches(examples.starts, random)]

    embeddings = network.weights[EMBEDDINGS]
    squared_gradients = np.zeros(len(embeddings), np.float32)
    adam = Adam({name: array for name, array in network.weights.items() if name != EMBEDDINGS})
    stage = f"Learning from the {kind} trees"
    with one_thread():
        for step, batch in enumerate(progress.track(stage, batches, len(batches)), 1):
            rows, starts = _gather(examples.starts, batch)
            inputs = _drop_features(features[rows], starts, random)
            batch_targets = {layer: values[rows] for layer, values in targets.items()}
            tagged = inputs[:, GIVEN_TAG].max(axis=1) != ABSENT
            corrupted = _corrupt_spelling(inputs, tagged, features, random)
            batch_targets[Layer.TAG][tagged] = UNKNOWN
            batch_targets[Layer.LEMMA][corrupted] = batch_targets[Layer.FEATS][corrupted] = UNKNOWN
            forward = ForwardPass(network.weights, inputs, starts, random)
            gradient = forward.backward(batch_targets, adam.gradients)
            # A linear warm-up, a plateau, and a linear decay.
            schedule = min(step / _WARM_UP_STEPS, 1, 2 * (1 - step / len(batches)) + 0.02)
            rate = _EMBEDDING_LEARNING_RATE * schedule
            update_embeddings(embeddings, squared_gradients, inputs, gradient, rate)
            adam.step(_LEARNING_RATE * schedule)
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


def _drop_features(features: Ints, starts: Ints, random: np.random.Generator) -> Ints:
    """Most sentences show some of their tags, so that a person's tags are heeded."""
    kept = random.random(features.shape, np.float32) >= FEATURE_DROPOUT
    count = len(starts) - 1
    share = random.random(count) * (random.random(count) < _SENTENCES_WITH_TAGS)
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
