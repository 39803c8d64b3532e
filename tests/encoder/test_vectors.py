import json
import pickle
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file
from scipy.special import erf, softmax
from tiny_encoder import SIZE, write_encoder
from tokenizers import Tokenizer, models, pre_tokenizers, processors

from treegraft.engine.encoder import library
from treegraft.engine.encoder.encoder import Encoder, open_encoder
from treegraft.engine.encoder.tokeniser import Tokeniser
from treegraft.engine.encoder.types import MissingEncoder
from treegraft.engine.encoder.weights import Weights
from treegraft.engine.progress import Cancelled, Progress

SENTENCE = ["A", "cat", "sat", "."]


@pytest.fixture
def folder(tmp_path):
    return write_encoder(tmp_path / "model", han=False)


@pytest.fixture
def encoder(folder):
    return open_encoder(library.install(folder))


def vectors(encoder, forms=SENTENCE):
    return next(encoder.subwords([forms])).vectors


def first_layer(weights, ids, first_position):
    """BERT's formulas, in float64."""

    def linear(name, x):
        return (
            x @ weights[f"encoder.layer.0.{name}.weight"].T
            + weights[f"encoder.layer.0.{name}.bias"]
        )

    def norm(name, x):
        x = (x - x.mean(1, keepdims=True)) / x.std(1, keepdims=True)
        return x * weights[f"{name}.LayerNorm.weight"] + weights[f"{name}.LayerNorm.bias"]

    x = weights["embeddings.word_embeddings.weight"][ids].astype(float)
    x += weights["embeddings.position_embeddings.weight"][first_position:][: len(ids)]
    x = norm("embeddings", x + weights["embeddings.token_type_embeddings.weight"][0])
    query, key, value = (
        linear(f"attention.self.{name}", x).reshape(len(ids), 2, -1).swapaxes(0, 1)
        for name in ("query", "key", "value")
    )
    heard = softmax(query @ key.swapaxes(1, 2) / np.sqrt(SIZE / 2), axis=2) @ value
    heard = linear("attention.output.dense", heard.swapaxes(0, 1).reshape(x.shape))
    x = norm("encoder.layer.0.attention.output", x + heard)
    inner = linear("intermediate.dense", x)
    inner *= (1 + erf(inner / np.sqrt(2))) / 2
    return norm("encoder.layer.0.output", x + linear("output.dense", inner))


@pytest.mark.parametrize(
    ("kind", "prefix", "first_position"), [("bert", "bert.", 0), ("xlm-roberta", "roberta.", 2)]
)
def test_the_vectors_are_the_models_own(folder, kind, prefix, first_position):
    weights = load_file(folder / "model.safetensors")
    (folder / "model.safetensors").unlink()
    renamed = [
        (
            prefix + name.replace("Norm.weight", "Norm.gamma").replace("Norm.bias", "Norm.beta"),
            value,
        )
        for name, value in weights.items()
    ]
    for shard, dtype in enumerate([np.float32, np.float16]):
        part = {name: value.astype(dtype) for name, value in renamed[shard::2]}
        save_file(part, folder / f"model-0000{shard + 1}-of-00002.safetensors")
    config = json.loads((folder / "config.json").read_text())
    (folder / "config.json").write_text(json.dumps(config | {"model_type": kind}))

    ids = Tokenizer.from_file(str(folder / "tokenizer.json")).encode(" ".join(SENTENCE)).ids
    (found,) = open_encoder(library.install(folder)).subwords([SENTENCE])
    assert found.starts.tolist() == [0, 1, 4, 7, 8]
    assert found.vectors == pytest.approx(first_layer(weights, ids, first_position)[1:-1], abs=0.04)


def test_bfloat16_is_read(tmp_path):
    path = tmp_path / "model.safetensors"
    save_file({"table": np.array([[0x3F80, 0], [0xC020, 0x3E80]], np.uint16)}, path)
    data = path.read_bytes()
    header = data[8:-8].replace(b"U16", b"BF16")
    path.write_bytes(len(header).to_bytes(8, "little") + header + data[-8:])
    assert Weights(tmp_path).read("table", 2, 2, rows=slice(1, 9)).tolist() == [[-2.5, 0.25]]


def test_every_word_has_a_piece_and_none_has_too_many(encoder):
    odd, empty = encoder.subwords([["", "\u200d", "\ud800", "x" * 90, "[SEP]"], []])
    assert np.diff(odd.starts).tolist() == [1, 1, 1, 12, 5]
    assert empty.vectors.shape == (0, SIZE) == (0, encoder.size)


def test_a_mark_in_a_sentencepiece_vocabulary_stays_text(tmp_path):
    marks = ["<s>", "<pad>", "</s>", "<unk>"]
    pieces = [(mark, 0.0) for mark in marks] + [(letter, -5.0) for letter in "▁<s>"]
    inner = Tokenizer(models.Unigram(pieces, unk_id=3))
    inner.pre_tokenizer = pre_tokenizers.Metaspace()
    inner.post_processor = processors.RobertaProcessing(("</s>", 2), ("<s>", 0))
    inner.add_special_tokens(marks)
    inner.enable_padding(length=20, pad_id=1)
    inner.enable_truncation(3)
    inner.save(str(tmp_path / "tokenizer.json"))
    found = "".join(map(inner.id_to_token, Tokeniser(tmp_path).pieces("<s>")))
    assert found.replace("▁", "") == "<s>"
    assert min(Tokeniser(tmp_path).pieces("<s>")) >= len(marks)


def test_cached_vectors_are_those_of_any_batch_and_need_no_model(encoder):
    others = [["w"] * length for length in range(1, 300, 7)]
    in_batch = list(encoder.subwords([*others, SENTENCE]))[-1].vectors
    fresh = Encoder(encoder.id)
    fresh.load = None
    assert fresh.are_cached([SENTENCE, ["A cat", "sat", "."]]) == [True, False]
    assert np.array_equal(vectors(fresh), in_batch)
    assert np.array_equal(encoder.load().encode([SENTENCE])[0][0], in_batch)


def test_another_depth_has_other_vectors(encoder, monkeypatch):
    shallow = vectors(encoder)
    monkeypatch.setattr(library, "DEPTH", 1)
    assert not np.array_equal(vectors(open_encoder(encoder.id)), shallow)
    assert len(list(library.cache_folder().glob("*/model.bin"))) == 1


def test_cancelled_work_is_not_lost(encoder):
    class StopLater(Progress):
        def report(self, stage, done=0, total=0):
            if done:
                raise Cancelled

    sentences = [[str(number)] for number in range(200)]
    with pytest.raises(Cancelled):
        encoder.prepare(sentences, StopLater())
    assert 0 < sum(encoder.are_cached(sentences)) < len(sentences)


def test_threads_share_one_encoder(encoder):
    def work(number):
        return vectors(open_encoder(encoder.id), [str(number % 4)]).tobytes()

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, range(16))) == list(map(work, range(4))) * 4
    assert open_encoder(encoder.id) is encoder


@pytest.mark.parametrize("harm", ["deleted", "cut short"])
def test_a_lost_converted_copy_is_made_again(encoder, harm):
    model = library.converted(encoder.id) / "model.bin"
    if harm == "deleted":
        shutil.rmtree(library.cache_folder())
    else:
        model.write_bytes(model.read_bytes()[:1000])
    assert vectors(open_encoder(encoder.id)).shape == (8, SIZE)


def test_an_encoder_is_missing_only_once_both_copies_are_gone(encoder, folder):
    write_encoder(folder, seed=1, han=False)
    assert library.is_installed(encoder.id)
    shutil.rmtree(library.cache_folder())
    with pytest.raises(MissingEncoder, match="--neural-model") as caught:
        open_encoder(encoder.id)
    assert pickle.loads(pickle.dumps(caught.value)).encoder == encoder.id


def test_the_library_is_quick_to_import():
    code = "import sys, treegraft.engine.encoder.library; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
