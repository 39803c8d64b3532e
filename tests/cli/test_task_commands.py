import pytest
from helpers import CASES
from typer.testing import CliRunner

from treegraft.engine.cli import app
from treegraft.engine.formats.conllu import load_conllu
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


def test_names_are_matched_with_and_without_training(tmp_path):
    pairs = resource_path("samples/names/pairs.tsv")
    (tmp_path / "queries.txt").write_text("亞瑟\n\U0002a6df\n玛丽\n", "utf-8")
    (tmp_path / "list.txt").write_text("Mary\nArthur\nBob\n", "utf-8")
    (tmp_path / "none.txt").write_text("\n")
    report = run("names", "match", "queries.txt", "--candidates", "list.txt", "-o", "a.tsv", code=1)
    assert "queries.txt:2:" in report
    assert "\U0002a6df" in report
    rows = [line.split("\t") for line in (tmp_path / "a.tsv").read_text("utf-8").splitlines()]
    assert rows[:2] == [["query", "rank", "candidate", "score"], ["亞瑟", "1", "Arthur", "11.0"]]
    assert rows[4][:3] == ["玛丽", "1", "Mary"]
    assert "none.txt" in run(
        "names", "match", pairs, "--candidates", "none.txt", "-o", "a.tsv", code=1
    )
    assert "no reviewed pair" in run("names", "train", "a.tsv", "-o", "model", code=1)
    run("names", "train", pairs, "-o", "model")
    run("names", "match", pairs, "--candidates", pairs, "--model", "model", "-o", "b.tsv")
    assert float(run("names", "score", pairs, "b.tsv").splitlines()[1].split("\t")[1]) > 90
    assert len(run("names", "score", pairs, "--model", "model").splitlines()) == 7


def test_abbreviations_are_mined_shortened_and_scored(tmp_path):
    corpus = resource_path("samples/abbreviations")
    (tmp_path / "gold.csv").write_text("全称,简称\n北京大学,北大\n环境保护,环保\n", "utf-8")
    (tmp_path / "english.txt").write_text("No Chinese here.\n" * 500)
    run("abbreviations", "train", "-o", "model")
    run("abbreviations", "mine", "model", corpus / "corpus.txt", "-o", "mined.tsv")
    header, *rows = (
        it.split("\t") for it in (tmp_path / "mined.tsv").read_text("utf-8").splitlines()
    )
    assert header == ["short", "full", "score"]
    assert len(rows) > 20
    assert rows == sorted(rows, key=lambda row: -float(row[2]))
    assert "no reviewed pair" in run("abbreviations", "train", "mined.tsv", "-o", "again", code=1)
    assert "Chinese" in run("abbreviations", "mine", "model", "english.txt", "-o", "x.tsv", code=1)
    run("abbreviations", "shorten", "model", "gold.csv", "-o", "short.tsv")
    assert "first time 100.00 (of 2)" in run("abbreviations", "score", "gold.csv", "short.tsv")


def test_compression_keeps_lines_spacing_and_the_rate(tmp_path):
    sample = resource_path("samples/compression/pairs.conllu")
    trees = load_conllu(sample)
    pairs = [f"{it.text}\t{short}\n" for it in trees if (short := it.get_comment("compression"))]
    (tmp_path / "pairs.tsv").write_text(
        "".join(pairs) + "The cat sat down.\tA dog stood.\n", "utf-8"
    )
    (tmp_path / "in.txt").write_text("".join(f"{' '.join(it.forms)}\n\n" for it in trees), "utf-8")
    assert "no trees" in run("compress", "train", "pairs.tsv", "-o", "model", code=1)
    run("trees", "train", sample, "-o", "parser")
    report = run("compress", "train", "pairs.tsv", "--parser", "parser", "-o", "model", code=1)
    assert f"pairs.tsv:{len(pairs) + 1}: the compression is not a pure deletion" in report
    said = run(
        "compress", "run", "model", "in.txt", "--tokenised", "--rate", "0.6", "-o", "out.txt"
    )
    lines = (tmp_path / "out.txt").read_text("utf-8").splitlines()
    assert not any(lines[1::2])
    for at, (tree, line) in enumerate(zip(trees, lines[::2], strict=True)):
        is_met = abs(len(line.split()) - 0.6 * len(tree.words)) <= 0.5
        assert is_met != (f"Sentence {2 * at + 1} keeps {len(line.split())} tokens" in said)
    run("compress", "run", "model", "pairs.tsv", "-o", "out.txt")
    assert " ," not in (tmp_path / "out.txt").read_text("utf-8")
    scores = run("compress", "score", "pairs.tsv", "out.txt", "--text", "in.txt").splitlines()
    assert float(scores[1].split()[1]) > 80
    run("compress", "run", "model", "pairs.tsv", "-o", "out.tsv")
    assert "no reviewed" in run(
        "compress", "train", "out.tsv", "--parser", "parser", "-o", "x", code=1
    )


def test_the_first_row_under_a_header_is_scored():
    files = (CASES / f"names/names-first-row{it}.tsv" for it in ("", ".matches"))
    _, first, *_, names = run("names", "score", *files).splitlines()[-1].split("\t")
    assert (first, names) == ("75.00", "4")
