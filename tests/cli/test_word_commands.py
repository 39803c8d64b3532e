from pathlib import Path

import pytest
from helpers import CASES
from typer.testing import CliRunner

from treegraft.engine.cli import app
from treegraft.engine.formats.conllu import load_conllu

GOLD = "គាត់/PRO ធ្វើ_ការ/VB ។/KAN\nខ្ញុំ/PRO ទៅ/VB ផ្សារ/NN ។/KAN\n"


def run(*arguments, code=0):
    result = CliRunner().invoke(app, ["words", *map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result.output


def write(name, text):
    Path(name).write_text(text, "utf-8")


@pytest.fixture(autouse=True)
def trained(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("gold.txt", GOLD)
    write("raw.txt", "គាត់ធ្វើការ។\n\nខ្ញុំទៅ\u200bផ្សារ។\n")
    run("train", "gold.txt", "gold.txt", "-o", "model")


def test_each_line_gives_a_line():
    run("split", "model", "raw.txt", "-o", "out.txt")
    assert Path("out.txt").read_text("utf-8") == GOLD.replace("_", "").replace("\n", "\n\n", 1)
    assert "F1 100.00\nTags 100.00" in run("score", "gold.txt", "out.txt")


def test_conllu_keeps_the_text_and_never_passes_for_gold():
    run("split", "model", "raw.txt", "-o", "out.conllu")
    last = load_conllu(Path("out.conllu"))[1]
    assert (last.sent_id, last.text) == ("km-3", "ខ្ញុំទៅ\u200bផ្សារ។")
    assert (last[1].tag, last[1].xpos) == ("", "PRO")
    assert "Tags 100.00" in run("score", "gold.txt", "out.conllu")
    assert "not gold" in run("score", "out.conllu", "gold.txt", code=1)


def test_tokenised_text_is_only_tagged():
    run("split", "model", "raw.txt", "-o", "out.conllu", "--tokenised")
    assert load_conllu(Path("out.conllu"))[1].forms == ["ខ្ញុំទៅ", "ផ្សារ។"]


def test_a_treebank_teaches_universal_tags():
    treebank = CASES / "conllu/clean.conllu"
    run("train", treebank, "-o", "model")
    run("split", "model", treebank, "-o", "out.conllu")
    assert all(word.tag for each in load_conllu(Path("out.conllu")) for word in each.words)
    assert "F1 100.00" in run("score", treebank, "out.conllu")


def test_a_broken_line_is_reported_and_the_rest_are_learned():
    write("slip.txt", GOLD + "ផ្សារ\n")
    assert "slip.txt:3:" in run("train", "slip.txt", "-o", "other", code=1)
    run("split", "other", "raw.txt", "-o", "out.txt")


def test_what_cannot_be_used_is_explained():
    write("empty.txt", "\n")
    write("long.txt", "ទៅ " * 501)
    assert "no sentences" in run("train", "empty.txt", "-o", "other", code=1)
    assert "raw.txt:1:" in run("train", "raw.txt", "-o", "other", code=1)
    assert "not a treegraft model" in run("split", "gold.txt", "raw.txt", "-o", "o.txt", code=1)
    assert ".conllu" in run("split", "model", "raw.txt", "-o", "out.pdf", code=1)
    assert "long.txt:1:" in run("split", "model", "long.txt", "-o", "out.conllu", code=1)
