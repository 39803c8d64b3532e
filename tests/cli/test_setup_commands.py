from dataclasses import replace

import pytest
from typer.testing import CliRunner

from treegraft.engine.cli import app, projects
from treegraft.engine.store.project import Project
from treegraft.engine.workflows import downloads, encoders
from treegraft.engine.workflows.treebank import related
from treegraft.engine.workflows.treebank.reports import TrainingReport
from treegraft.engine.workflows.treebank.sample import sample_corpus

CHINESE = sample_corpus().files[0]


def run(*arguments, code=0):
    result = CliRunner().invoke(app, [str(it) for it in arguments], catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result.output


@pytest.fixture(autouse=True)
def mirror(server, monkeypatch):
    """The real catalogue, with every file on the mock server."""
    monkeypatch.setenv("HF_ENDPOINT", server.address)
    datasets = [
        replace(it, files=tuple(server.offer(file.name, b"text\n") for file in it.files))
        for it in downloads.catalogue()
    ]
    monkeypatch.setattr(downloads, "catalogue", lambda: datasets)


@pytest.mark.parametrize(
    ("arguments", "marks"),
    [
        (["ntrex"], ["eng", "khm", "uig", "zho-CN"]),
        (["ntrex", "--lang", "Kazakh", "--lang", "zh-TW"], ["kaz", "zho-TW"]),
        (["starter"], [f"{it}_pud-ud-test" for it in ("en", "fr", "hi", "id", "ru", "tr", "zh")]),
    ],
)
def test_download_fetches_what_is_named(tmp_path, arguments, marks):
    assert "CC BY-SA" in run("download", *arguments, "-o", tmp_path)
    assert sorted(it.name.split(".")[-2] for it in tmp_path.iterdir()) == marks


def test_download_lists_its_choices_and_says_what_it_cannot_do():
    assert all(it in run("download") for it in ("Turkish PUD", "starter", "LaBSE"))
    assert "no version in Latin" in run("download", "ntrex", "--lang", "Latin", code=1)
    assert "could not be downloaded" in run("download", "encoder", code=1)
    run("download", "khpos", "--lang", "km", code=2)


def test_a_project_keeps_its_encoder_and_treebanks_until_told(tmp_path, tiny_encoder, monkeypatch):
    path, seen = tmp_path / "p.treegraft", []
    Project.create(path).close()

    def train(project, *_, **__):
        seen.append((bool(encoders.encoder_of(project)), len(related.listing(project))))
        return TrainingReport()

    monkeypatch.setattr(projects, "align_and_project", train)
    monkeypatch.setattr(projects.training, "retrain", train)
    run("run", path, "--related", f"zh={CHINESE}")
    run("retrain", path, "--neural-model", tiny_encoder)
    run("run", path, "--drop-related", CHINESE.name, "--related", f"ru={CHINESE}", code=1)
    run("run", path)
    run("retrain", path, "--no-neural", "--drop-related", CHINESE.name)
    assert seen == [(False, 1), (True, 1), (True, 1), (False, 0)]
