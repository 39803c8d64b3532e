import hashlib
import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from tiny_encoder import write_encoder

from treegraft.engine.encoder import checkpoint, library
from treegraft.engine.encoder.checkpoint import NotAnEncoder
from treegraft.engine.encoder.types import EncoderId
from treegraft.engine.progress import Cancelled, Progress


class StopAt(Progress):
    def __init__(self, stage, done=0):
        self.stage, self.done = stage, done

    def report(self, stage, done=0, total=0):
        if stage.startswith(self.stage) and done >= self.done:
            raise Cancelled


@pytest.fixture
def folder(tmp_path):
    return write_encoder(tmp_path / "مودېل 模型", han=False)


@pytest.fixture
def hub(folder, server, monkeypatch):
    """Serves the tiny model on loopback, as the default one. Lists where each request began."""
    files = {path.name: path.read_bytes() for path in folder.iterdir()}
    pinned = {name: (len(data), hashlib.sha256(data).hexdigest()) for name, data in files.items()}
    monkeypatch.setattr(library, "_DEFAULT_FILES", pinned)
    monkeypatch.setattr(library, "DEFAULT", EncoderId("LaBSE", checkpoint.fingerprint(folder)))
    monkeypatch.setenv("HF_ENDPOINT", server.address)
    server.files |= files
    return server.starts


def test_the_download_resumes_and_is_made_once(hub):
    with pytest.raises(Cancelled):
        library.install(None, StopAt("Downloading model.safetensors", 1))
    assert not library.is_installed(library.DEFAULT)
    assert library.install(None) == library.DEFAULT
    assert any(hub)
    hub.clear()
    shutil.rmtree(library.cache_folder())
    assert library.install(None) == library.DEFAULT
    assert hub == []


def test_a_copy_in_hugging_faces_cache_needs_no_request(hub, folder, private_home):
    model = private_home / ".cache/huggingface/hub/models--sentence-transformers--LaBSE"
    shutil.copytree(folder, model / "snapshots/any")
    assert library.is_installed(library.DEFAULT)
    assert library.install(None) == library.DEFAULT
    assert library.install(folder).name == "LaBSE"
    assert hub == []


def test_an_encoder_is_known_by_its_content(folder, tmp_path):
    copy = shutil.copytree(folder, tmp_path / "renamed")
    assert library.install(copy) == library.install(folder)
    assert library.install(write_encoder(copy, seed=1, han=False)) != library.install(folder)
    assert not library.is_installed(EncoderId("odd", "../\0"))


def test_a_cancelled_conversion_leaves_nothing(folder):
    with pytest.raises(Cancelled):
        library.install(folder, StopAt("Preparing"))
    assert not library.is_installed(EncoderId("", checkpoint.fingerprint(folder)))
    assert not any(path.is_dir() for path in library.cache_folder().iterdir())


def test_two_may_install_at_once(folder):
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(library.install, [folder, folder])
    assert first == second
    assert library.is_installed(first)


@pytest.mark.parametrize("name", ["config.json", "model.safetensors", "tokenizer.json"])
def test_a_damaged_or_absent_file_is_named(folder, name):
    data = (folder / name).read_bytes()
    for damaged in (b"", data[: len(data) // 2]):
        (folder / name).write_bytes(damaged)
        with pytest.raises(NotAnEncoder, match=f": {name}"):
            library.install(folder)
    (folder / name).unlink()
    with pytest.raises(NotAnEncoder, match="it lacks"):
        library.install(folder)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"model_type": "gpt2"}, "its kind is gpt2"),
        ({"hidden_act": "mish"}, "its activation is mish"),
        ({"vocab_size": 10}, "another model's"),
        ({"vocab_size": 10**12}, "not of the size"),
        ({"num_hidden_layers": 12}, "its weights lack encoder.layer.2"),
        ({"num_hidden_layers": 10**9}, "num_hidden_layers"),
        ({"num_attention_heads": 5}, "do not fit"),
    ],
)
def test_an_unsuitable_model_is_refused_with_the_cause(folder, change, cause):
    config = json.loads((folder / "config.json").read_text())
    (folder / "config.json").write_text(json.dumps(config | change))
    with pytest.raises(NotAnEncoder, match=cause):
        library.install(folder)
