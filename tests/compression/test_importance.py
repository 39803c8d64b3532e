import numpy as np
import pytest
from compression.compressing import unparsed

from treegraft.engine.compression import importance
from treegraft.engine.compression.model import Compressor
from treegraft.engine.encoder import library
from treegraft.engine.encoder.encoder import open_encoder
from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import get_language
from treegraft.engine.learning.model_file import ModelFile, write_model
from treegraft.engine.progress import SILENT

ENCODER = "compressor.importance.encoder"
EXAMPLES = [
    (unparsed(text), frozenset(at for at, it in enumerate(text.split(), 1) if it != "z"))
    for text in ("a z b", "z a b", "b a z", "a b z", "z b a", "b z a")
]


@pytest.fixture
def model(tiny_encoder, monkeypatch):
    monkeypatch.setattr(importance, "_PENALTY", 3)
    return Compressor.train(get_language("en"), EXAMPLES, encoder=library.install(tiny_encoder))


def reread(parts):
    return Compressor.read(ModelFile(write_model("test", parts), "m", "test"))


def test_it_is_ridge_regression_on_standardised_vectors(model, monkeypatch):
    monkeypatch.setattr(importance, "_WORDS_AT_ONCE", 7)
    encoded = open_encoder(model.encoder).subwords([it.forms for it, _ in EXAMPLES])
    rows = np.concatenate([it.words() for it in encoded]).astype(float)
    rows = (rows - rows.mean(axis=0)) / rows.std(axis=0)
    stays = np.array([word.id in kept for it, kept in EXAMPLES for word in it.words], float)
    expected = rows @ np.linalg.solve(rows.T @ rows + 3 * np.eye(rows.shape[1]), rows.T @ stays)
    learned = importance.Importance.train(model.encoder, EXAMPLES, SILENT)
    found = np.concatenate([learned.of(it)[1:-1] for it, _ in EXAMPLES])
    assert found == pytest.approx(expected, abs=1e-3)


def test_the_vectors_alone_tell_which_word_goes(model):
    parts = model.parts()
    copy = reread(parts | {"compressor.weights": np.zeros_like(parts["compressor.weights"])})
    for text, kept in (("a zzz b", {1, 3}), ("zzz a b", {2, 3})):
        assert copy.compress(unparsed(text), 2) == kept
    assert copy.compressions(unparsed("")).all_lengths() == []


def test_without_its_encoder_it_is_the_model_that_learned_with_none(model):
    sentence, plain = EXAMPLES[0][0], Compressor.train(model.language, EXAMPLES)
    moved = reread(model.parts() | {ENCODER: ["Other", "0" * 32]})
    assert (model.missing_encoder, moved.missing_encoder.name) == (None, "Other")
    assert (moved.scores(sentence) == plain.scores(sentence)).all()
    assert (reread(model.parts()).scores(sentence) == model.scores(sentence)).all()


@pytest.mark.parametrize(
    "damage", [{ENCODER: ["x"]}, {"compressor.importance.weights": np.zeros(3, np.float32)}]
)
def test_a_damaged_file(model, damage):
    with pytest.raises(TreegraftError, match="damaged"):
        reread(model.parts() | damage).scores(EXAMPLES[0][0])
