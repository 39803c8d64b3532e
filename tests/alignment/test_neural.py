"""Joining and caching, with a stand-in for the model."""

import pickle
import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pytest

from treegraft.engine.alignment import corpus, neural, neural_models
from treegraft.engine.alignment.aligner import align
from treegraft.engine.alignment.neural_models import NeuralModel
from treegraft.engine.annotation import Pair
from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import get_language
from treegraft.engine.progress import Cancelled, Progress

GENERIC = get_language("und")
TRANSLATIONS = {"aaa": "www", "bbb": "xxx", "ccc": "yyy"}


class StandIn:
    def __init__(self):
        self.seen = []

    def strengths(self, pairs):
        self.seen += pairs
        for source, target in pairs:
            yield np.array([[TRANSLATIONS.get(a) == b for b in target] for a in source], np.float32)


@pytest.fixture
def encoder(monkeypatch):
    stand_in = StandIn()
    monkeypatch.setattr(neural_models, "is_installed", lambda: True)
    monkeypatch.setattr(neural, "_load_encoder", lambda folder: stand_in)
    return stand_in


@pytest.fixture
def model(tmp_path, encoder):
    for name in ("config.json", "model.safetensors"):
        (tmp_path / name).touch()
    return NeuralModel(tmp_path, tmp_path / "cache")


@pytest.fixture
def hub(monkeypatch, tmp_path, encoder):
    """Stands in for the hub's client. Each file arrives in two halves."""

    def download(repository, name, *, token, tqdm_class):
        client.requests.append(name)
        with tqdm_class(total=10, initial=0) as bar:
            bar.update(5)
            bar.update(5)
        (tmp_path / name).write_bytes(bytes(10))
        return str(tmp_path / name)

    client = SimpleNamespace(
        requests=[],
        constants=SimpleNamespace(),
        hf_hub_download=download,
        try_to_load_from_cache=lambda _, name: next(map(str, tmp_path.glob(name)), None),
    )
    monkeypatch.setitem(sys.modules, "huggingface_hub", client)
    return client


class StopAt(Progress):
    def __init__(self, stage, done):
        self.stage, self.done = stage, done

    def report(self, stage, done=0, total=0):
        if stage == self.stage and done >= self.done:
            raise Cancelled


def pair(source="aaa bbb ccc", target="yyy www xxx"):
    return Pair(GENERIC.split(source, tokenised=True), GENERIC.split(target, tokenised=True))


def links(pairs, model, **options):
    return [found.chosen for found in align(iter(pairs), GENERIC, GENERIC, neural=model, **options)]


def test_the_model_links_what_the_corpus_cannot_teach(model, monkeypatch):
    monkeypatch.setattr(corpus, "_BATCH_CELLS", 10)
    pairs = [pair(), pair("", "www"), pair("ccc aaa", "www yyy"), pair("bbb aaa", "www xxx")]
    expected = [[(1, 2), (2, 3), (3, 1)], [], [(1, 2), (2, 1)], [(1, 2), (2, 1)]]
    assert links(pairs, model) == expected != links(pairs, None)
    assert links([], model) == []


def test_the_corpus_links_what_the_model_does_not_know(model):
    assert links([pair("aaa 1984", "1984 www")], model) == [[(1, 2), (2, 1)]]


def test_peoples_links_overrule_the_model(model):
    linked, unlinked, settled = pair(), pair(), pair()
    linked.links.link((1, 1))
    unlinked.links.unlink((1, 2))
    settled.links.link((2, 2))
    settled.links.accept()
    found = links([linked, unlinked, settled], model)
    assert found[0] == [(1, 1), (2, 3)]
    assert (1, 2) not in found[1]
    assert found[2] == [(2, 2)]


def test_only_new_pairs_are_encoded(model, encoder):
    first = links([pair(), pair()], model)
    assert links([pair(), pair()], model) == first
    links([pair(), pair("aaa", "www")], model)
    assert [source for source, _ in encoder.seen] == [["aaa", "bbb", "ccc"], ["aaa"]]


def test_a_changed_model_starts_afresh(model, encoder):
    links([pair()], model)
    (model.folder / "model.safetensors").write_bytes(b"retrained")
    links([pair()], model)
    assert len(encoder.seen) == 2


def test_cancelled_work_is_not_lost(model, encoder):
    pairs = [pair(f"aaa {number}") for number in range(100)]
    with pytest.raises(Cancelled):
        links(pairs, model, progress=StopAt("Finding neural links", 50))
    assert 0 < len(encoder.seen) < len(pairs)
    links(pairs, model)
    assert len(encoder.seen) == len(pairs)


def test_a_damaged_cache_is_named(model):
    links([pair()], model)
    (path,) = model.cache.iterdir()
    path.write_bytes(b"not a database" * 100)
    with pytest.raises(TreegraftError, match=path.name):
        links([pair()], model)


def test_a_folder_without_safetensors_is_refused(model):
    (model.folder / "model.safetensors").rename(model.folder / "pytorch_model.bin")
    with pytest.raises(TreegraftError, match="safetensors"):
        links([pair()], model)


def test_a_missing_extra_says_how_to_install_it(monkeypatch):
    monkeypatch.setattr(neural_models, "find_spec", lambda name: None)
    assert not neural_models.is_downloaded()
    with pytest.raises(TreegraftError, match=r"pip install .*\[neural\]"):
        links([pair()], NeuralModel())


def test_the_download_can_be_cancelled_and_is_made_once(hub, tmp_path):
    with pytest.raises(Cancelled):
        NeuralModel().locate(StopAt("Downloading the neural model", 35))
    assert not neural_models.is_downloaded()
    assert NeuralModel().locate() == tmp_path
    assert neural_models.is_downloaded()
    hub.requests.clear()
    assert NeuralModel().locate() == tmp_path
    assert hub.requests == []


def test_a_failed_download_says_what_to_do(hub):
    def fail(*_, **__):
        raise ConnectionError

    hub.hf_hub_download = fail
    with pytest.raises(TreegraftError, match="Check the connection"):
        NeuralModel().locate()


def test_a_model_can_be_sent_to_another_process(model):
    assert pickle.loads(pickle.dumps(model)) == model


@pytest.mark.parametrize(("module", "heavy"), [("neural_models", "numba"), ("aligner", "torch")])
def test_heavy_libraries_are_not_imported(module, heavy):
    code = f"import sys, treegraft.engine.alignment.{module}; sys.exit('{heavy}' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
