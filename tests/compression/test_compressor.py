from itertools import pairwise
from random import Random

import numpy as np
import pytest
from compression.compressing import all_paths, parsed, path_score, unparsed
from helpers import random_tree

from treegraft.engine.compression.features import SIZE, extract
from treegraft.engine.compression.model import Compressor
from treegraft.engine.compression.svm import most_violating
from treegraft.engine.compression.types import Loss
from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import get_language
from treegraft.engine.learning.model_file import ModelFile, write_model

ENGLISH = get_language("en")
ADJECTIVE, ADVERB = 1, 3


def example(number, dropped):
    forms = [f"{stem}{number}" for stem in ("big", "dog", "often", "bark")]
    roles = ["ADJ/2/amod", "PROPN/4/nsubj", "ADV/4/advmod", "VERB/0/root"]
    analysis = " ".join(map("/".join, zip(forms, roles, strict=True)))
    return parsed(" ".join(forms), analysis), frozenset({1, 2, 3, 4} - {dropped})


@pytest.fixture(scope="module")
def model():
    return Compressor.train(ENGLISH, [example(number, ADVERB) for number in range(20)])


@pytest.mark.parametrize("loss", Loss)
@pytest.mark.parametrize("dropped", [ADJECTIVE, ADVERB])
def test_it_learns_what_the_pairs_delete(loss, dropped):
    model = Compressor.train(ENGLISH, [example(number, dropped) for number in range(6)], loss)
    sentence, kept = example(99, dropped)
    assert model.compress(sentence, 3) == kept


def test_too_few_pairs():
    with pytest.raises(TreegraftError, match="at least 5"):
        Compressor.train(ENGLISH, [example(0, ADVERB)] * 4)


def test_the_table_scores_a_path_as_its_features_do():
    weights = np.random.default_rng(0).normal(size=SIZE)
    for seed in range(5):
        features = extract(ENGLISH, random_tree(Random(seed), 7))
        scores = features.scores(weights)
        for path in all_paths(7):
            expected = weights[features.of_path(np.array(path))].sum()
            assert path_score(scores, path) == pytest.approx(expected)


LOSSES = {
    Loss.BIGRAM: lambda reference, path: len(set(pairwise(reference)) - set(pairwise(path))),
    Loss.WORD: lambda reference, path: len(set(reference) ^ set(path)),
    Loss.ZERO_ONE: lambda reference, path: reference != path,
}


@pytest.mark.parametrize("loss", Loss)
def test_loss_augmented_decoding_against_brute_force(loss):
    paths = list(all_paths(6))
    for seed, reference in enumerate(paths):
        scores = np.random.default_rng(seed).normal(size=(8, 8)) / 2
        # So that the reference is often the best path, and the 0–1 loss needs the second best.
        scores[reference[:-1], reference[1:]] += seed % 2
        totals = {
            path: path_score(scores, path) + LOSSES[loss](reference, path)
            for path in paths
            if len(path) <= len(reference)
        }
        found = tuple(most_violating(scores, np.array(reference), loss))
        assert totals[found] == pytest.approx(max(totals.values()))


def test_the_rest_decodes_around_a_pin(model):
    sentence, _ = example(99, ADVERB)
    kept = model.compress(sentence, 3, {ADVERB: True})
    assert ADVERB in kept
    assert len(kept) == 3
    assert model.compressions(sentence, {ADVERB: True}).all_lengths()[2] == kept


@pytest.mark.parametrize("size", [0, 1, 2, 500])
def test_every_length_of_any_sentence(model, size):
    found = model.compressions(unparsed("w " * size))
    assert list(map(len, found.all_lengths())) == list(range(1, size + 1))
    assert abs(len(found.at_own_length()) - 0.75 * size) <= max(0.2 * size, 0.5)
    lengths = list(map(len, model.compressions(random_tree(Random(0), size)).all_lengths()))
    assert (lengths, max(lengths, default=0)) == (sorted(lengths), size)


def test_model_file(model):
    def reread(parts):
        return Compressor.read(ModelFile(write_model("test", parts), "m", "test"))

    sentence = random_tree(Random(0), 20)
    copy = reread(model.parts())
    assert copy.language is ENGLISH
    assert copy.compressions(sentence).all_lengths() == model.compressions(sentence).all_lengths()
    assert copy.parts()["compressor.percent"] == "75"
    older = {key: it for key, it in model.parts().items() if key != "compressor.percent"}
    assert reread(older).parts()["compressor.percent"] == "70"
    with pytest.raises(TreegraftError, match="damaged"):
        reread(model.parts() | {"compressor.percent": "nan"})
    for weights in (np.zeros(3, np.float32), np.full(SIZE, 1e30, np.float32)):
        with pytest.raises(TreegraftError, match="damaged"):
            reread(model.parts() | {"compressor.weights": weights})
