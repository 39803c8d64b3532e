import shutil
from dataclasses import replace

import numpy as np
import pytest
from toy_languages import accuracy, as_projected, trees, write_toy_encoder

from treegraft.engine.annotation import Layer
from treegraft.engine.encoder import library
from treegraft.engine.encoder.types import MissingEncoder
from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import get_language
from treegraft.engine.learning.model_file import ModelFile, write_model
from treegraft.engine.parsing import prior as priors
from treegraft.engine.parsing.encoded import spread_over
from treegraft.engine.parsing.ensemble import Ensemble
from treegraft.engine.parsing.parser import Parser
from treegraft.engine.parsing.prior import Prior
from treegraft.engine.parsing.types import Verdict
from treegraft.engine.parsing.vectors import WordVectors
from treegraft.engine.progress import SILENT

WELSH, WOLOF = map(get_language, ("cy", "wo"))


@pytest.fixture
def encoder(tmp_path):
    return library.install(write_toy_encoder(tmp_path / "toy"))


@pytest.fixture
def prior(encoder):
    return Prior.of(encoder, [trees("en", 40), trees("fr", 40, seed=1)], SILENT)


def test_related_treebanks_alone_parse_a_language_that_the_encoder_knows(prior, tmp_path):
    parser = Parser.from_bytes(Parser.train(WELSH, prior=prior).to_bytes(), "model")
    assert accuracy(parser, "cy") > 0.9 > 0.6 > accuracy(parser, "wo")
    assert parser.without_encoder() is None
    assert str(tmp_path).encode() not in parser.to_bytes()


@pytest.mark.parametrize(("code", "verdict"), [("cy", Verdict.KNOWN), ("wo", Verdict.UNKNOWN)])
def test_it_finds_out_whether_the_encoder_knows_the_language(prior, code, verdict):
    parser = Parser.train(get_language(code), projected=as_projected(trees(code, 80)), prior=prior)
    assert parser.weighing.verdict is verdict
    assert accuracy(parser, code) > 0.9


def test_an_encoder_that_knows_the_language_outweighs_a_noisy_projection(prior):
    projected, random = as_projected(trees("cy", 60)), np.random.default_rng(0)
    for word in (word for tree in projected for word in tree.words if word.head):
        word.label = random.choice([word.label, "obl", "iobj"], p=[0.4, 0.3, 0.3]).item()
    assert accuracy(Parser.train(WELSH, projected=projected, prior=prior), "cy") > 0.9


def test_reviewed_trees_bring_their_own_labels_lemmas_and_features(prior):
    reviewed = trees("cy", 30)
    for word in (word for tree in reviewed for word in tree.words):
        word.lemma, word.feats = word.form + "o", "Case=Acc" * (word.label == "obj")
        word.label = word.label.replace("obj", "comp:obj")
    parser = Parser.train(WELSH, reviewed=reviewed, prior=prior)
    [gold] = trees("cy", 1, seed=5)
    first, again = gold.without_annotation(), gold.without_annotation()
    parser.parse(first)
    [word] = [first[it.id] for it in gold.words if it.label == "obj"]
    assert (word.label, word.lemma, word.feats) == ("comp:obj", word.form + "o", "Case=Acc")
    Parser.from_bytes(parser.to_bytes(), "model").parse(again)
    assert again == first


def test_without_its_encoder_a_parser_says_so_and_offers_its_built_in_network(prior, tmp_path):
    data = Parser.train(WELSH, prior=prior, text=trees("cy", 60)).to_bytes()
    shutil.rmtree(tmp_path / "toy")
    shutil.rmtree(library.cache_folder())
    parser = Parser.from_bytes(data, "model")
    assert parser.lacks_encoder
    with pytest.raises(MissingEncoder):
        accuracy(parser, "cy")
    assert accuracy(parser.without_encoder(), "cy") > 0.9


def test_projected_tags_alone_give_no_verdict_on_the_encoder(prior):
    projected = as_projected(trees("cy", 4))
    for word in (word for tree in projected for word in tree.words):
        word.head, word.label, word.origins = None, "", {Layer.TAG: word.origins[Layer.TAG]}
    assert Parser.train(WELSH, projected=projected, prior=prior).weighing is None


def test_a_model_that_does_not_fit_its_encoder_is_called_damaged(encoder):
    vectors = WordVectors.unfitted(encoder)
    with pytest.raises(TreegraftError, match="damaged"):
        replace(vectors, mean=vectors.mean[1:]).of(trees("cy", 1))
    tiny = replace(vectors, deviation=vectors.deviation * np.float32(1e-30))
    with pytest.raises(TreegraftError, match="damaged"):
        WordVectors.read(ModelFile(write_model("parser", tiny.parts()), "model", "parser"))


def test_a_prior_is_learned_once_and_again_if_its_copy_is_damaged(encoder, monkeypatch):
    treebanks = [trees("en", 5)]
    first = Parser.train(WELSH, prior=Prior.of(encoder, treebanks, SILENT)).to_bytes()
    with monkeypatch.context() as patch:
        patch.delattr(Prior, "_learned")
        assert Parser.train(WELSH, prior=Prior.of(encoder, treebanks, SILENT)).to_bytes() == first
    [copy] = (library.cache_folder() / "priors").iterdir()
    copy.write_bytes(b"damaged")
    assert Parser.train(WELSH, prior=Prior.of(encoder, treebanks, SILENT)).to_bytes() == first
    treebanks[0][0][1].tag = "X"
    assert Parser.train(WELSH, prior=Prior.of(encoder, treebanks, SILENT)).to_bytes() != first


def test_only_the_largest_treebanks_are_cut_to_fit(monkeypatch):
    monkeypatch.setattr(priors, "MOST_WORDS", 200)
    kept = priors._within_limit([trees("en", 100), trees("fr", 10), trees("cy", 50)])
    assert list(map(len, kept)) == [20, 10, 20]
    assert spread_over([], 10) == []


def test_an_ensemble_joins_classes_by_name():
    class Fixed:
        def __init__(self, **probabilities):
            self.classes = {Layer.TAG: list(probabilities), Layer.LEMMA: []}
            self.table = np.array([list(probabilities.values())], np.float32)

        def score(self, *_):
            return self

        def word_probabilities(self, _):
            return self.table

    ensemble = Ensemble(Fixed(A=0.9, B=0.1), Fixed(B=0.9, A=0.1, C=0), 0.75)
    [found] = ensemble.score(WELSH, [], []).word_probabilities(Layer.TAG)
    assert ensemble.classes[Layer.TAG] == ["A", "B", "C"]
    assert found == pytest.approx([0.75, 0.25, 0], abs=0.01)
