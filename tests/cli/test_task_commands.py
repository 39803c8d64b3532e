import pytest
from helpers import CASES
from typer.testing import CliRunner

from treegraft.engine.cli import app
from treegraft.engine.resources import resource_path


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments, code=0):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result.output


def test_entities_are_trained_tagged_and_scored(tmp_path):
    labelled, raw = (
        resource_path(f"samples/entities/{it}") for it in ("labelled.iob2", "unlabelled.txt")
    )
    run("entities", "train", labelled, "--unlabelled", raw, "-o", "model")
    run("entities", "tag", "model", labelled, "-o", "tagged.iob2")
    everything = run("entities", "score", labelled, "tagged.iob2").splitlines()[-1].split("\t")
    assert everything[0] == "all"
    assert float(everything[3]) > 90
    assert "not gold" in run("entities", "score", "tagged.iob2", labelled, code=1)
    assert "no labelled" in run("entities", "train", "tagged.iob2", "-o", "again", code=1)
    run("entities", "tag", "model", raw, "-o", "raw.iob2")
    assert (tmp_path / "raw.iob2").read_text("utf-8").count("\tB-ORG") > 20
    stray = CASES / "entities/i-after-o.iob2"
    assert "i-after-o.iob2:9:" in run("entities", "train", labelled, stray, "-o", "model", code=1)
