import os
import shutil
from contextlib import ExitStack
from functools import cache
from threading import Thread

import pytest
from mock_server import MockServer
from tiny_encoder import write_encoder

from treegraft.engine.store.project import Project
from treegraft.engine.workflows.corpus.importing import import_corpus
from treegraft.engine.workflows.downloads import Dataset
from treegraft.engine.workflows.treebank.sample import load_sample, sample_corpus

os.environ["QT_QPA_PLATFORM"] = "offscreen"


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """Keeps tests away from the developer's own settings, downloads and projects."""
    home = tmp_path_factory.mktemp("home")
    for name in ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"):
        monkeypatch.setenv(name, str(home))
    for name in ("XDG_CACHE_HOME", "HF_HOME", "HF_HUB_CACHE", "HUGGINGFACE_HUB_CACHE"):
        monkeypatch.delenv(name, raising=False)
    return home


@pytest.fixture(scope="session")
def tiny_encoder(tmp_path_factory):
    """Its folder. A test has a home of its own, so it calls `library.install` itself."""
    return write_encoder(tmp_path_factory.mktemp("encoder") / "tiny")


@pytest.fixture(scope="session")
def projected_sample(tmp_path_factory):
    path = tmp_path_factory.mktemp("sample") / "sample.treegraft"
    with Project.creating(path) as project:
        load_sample(project)
    return path


@pytest.fixture
def sample_path(projected_sample, tmp_path):
    return shutil.copy(projected_sample, tmp_path / projected_sample.name)


@pytest.fixture
def project(sample_path):
    with Project.open(sample_path) as opened:
        yield opened


@pytest.fixture
def unprojected(tmp_path):
    """The sample, imported and no more."""
    import_corpus(tmp_path / "unprojected.treegraft", sample_corpus())
    with Project.open(tmp_path / "unprojected.treegraft") as opened:
        yield opened


@pytest.fixture
def served_treebank(server):
    """The sample's Chinese trees, as a dataset on the mock server."""
    file = server.offer("zh.conllu", sample_corpus().files[0].read_bytes())
    return Dataset("sample", "Sample trees", "zh", "MIT", "treegraft", (file,))


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with MockServer() as mock:
        Thread(target=mock.serve_forever, args=[0.01]).start()
        yield mock
        mock.shutdown()


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return write


@pytest.fixture
def empty(tmp_path):
    with Project.create(tmp_path / "empty.treegraft") as opened:
        yield opened


@pytest.fixture(scope="session")
def filled(tmp_path_factory):
    """The path of a project that a task's `load_sample` has filled, once in a session."""

    @cache
    def fill(load):
        path = tmp_path_factory.mktemp("task") / "task.treegraft"
        with Project.creating(path) as project:
            load(project)
        return path

    return fill


@pytest.fixture
def task_sample(filled, tmp_path):
    with ExitStack() as stack:
        yield lambda load: stack.enter_context(
            Project.open(shutil.copy(filled(load), tmp_path / "task.treegraft"))
        )


@pytest.fixture
def khmer_clauses(monkeypatch):
    """Khmer is imported with a clause as one word, as the projects of 0.1 hold it."""
    from treegraft.engine.languages.khmer import Khmer
    from treegraft.engine.languages.old_words import old_words

    monkeypatch.setattr(Khmer, "tokenise", old_words)
