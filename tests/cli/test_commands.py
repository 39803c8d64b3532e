import re
from itertools import product

import pytest
from helpers import CASES, heads
from typer.testing import CliRunner

from treegraft.engine.annotation import Layer, OriginKind, Tree
from treegraft.engine.cli import app
from treegraft.engine.formats.conllu import load_conllu
from treegraft.engine.workflows.treebank.sample import sample_corpus

SOURCE, TARGET = sample_corpus().files
CLEAN = CASES / "conllu/clean.conllu"


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments, code=0):
    result = CliRunner().invoke(app, [str(it) for it in arguments], catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result


def rules_used(path):
    origins = (word.origin(Layer.HEAD) for it in load_conllu(path) for word in it.words)
    return {origin.rule for origin in origins if origin.kind is OriginKind.RULE}


def test_from_raw_text_to_a_scored_parser(tmp_path):
    raw = tmp_path / "raw.zh"
    raw.write_text("".join(sentence.text + "\n" for sentence in load_conllu(SOURCE)))
    assert "--source-model" in run("trees", "project", raw, TARGET, "-o", "x", code=1).stderr
    run("trees", "train", SOURCE, "-o", "zh.model")
    run("trees", "project", raw, TARGET, "--source-model", "zh.model", "--keep-all", "-o", "ug")
    projected = load_conllu(tmp_path / "ug")
    assert len(projected) == 150
    assert all(Tree(sentence).is_complete and sentence.has_guesses for sentence in projected)
    run("trees", "train", "--projected", "ug", "--lang", "ug", "-o", "ug.model")
    run("trees", "parse", "ug.model", CLEAN, "-o", "parsed.conllu")
    assert (
        float(re.search(r"UAS (\S+)", run("trees", "score", CLEAN, "parsed.conllu").stdout)[1]) > 60
    )


def test_no_rules(tmp_path):
    run("trees", "project", SOURCE, TARGET, "-o", "with")
    run("trees", "project", SOURCE, TARGET, "-o", "without", "--no-rules")
    assert rules_used(tmp_path / "with")
    assert not rules_used(tmp_path / "without")


def test_parse_reads_only_the_words_unless_told_to_keep_the_rest(tmp_path):
    run("trees", "train", CLEAN, "-o", "model")
    partial = CASES / "conllu/partial-tree.conllu"
    run("trees", "parse", "model", partial, "-o", "fresh")
    run("trees", "parse", "model", partial, "-o", "kept", "--keep-annotation")
    assert not any(word.is_fixed(Layer.HEAD) for word in load_conllu(tmp_path / "fresh")[0].words)
    kept = load_conllu(tmp_path / "kept")
    assert heads(kept[0]) == heads(load_conllu(partial)[0])
    assert all(Tree(sentence).is_complete for sentence in kept)


def test_align_writes_a_line_for_each_pair_even_a_broken_one(tmp_path):
    files = CASES / "bitext/clean.zh.txt", CASES / "bitext/empty-line.ug.txt"
    also = ("--also", CASES / "bitext/triple-bar.txt")
    result = run("align", *files, *also, "--tokenised", "-o", "links", code=1)
    assert f"{files[1]}:2: " in result.stderr
    lines = (tmp_path / "links").read_text().splitlines()
    assert [bool(re.fullmatch(r"(\d+-\d+ ?)+", line)) for line in lines] == [1, 0, 1, 1]


def test_a_project_by_commands(tmp_path):
    run("import", "p.treegraft", SOURCE, TARGET)
    run("run", "p.treegraft")
    assert "after rules" in run("retrain", "p.treegraft", "--test", CLEAN).stdout
    run("export", "p.treegraft", "-o", "out.align", "--status", "unreviewed")
    assert len((tmp_path / "out.align").read_text().splitlines()) == 150


def test_problems_go_to_standard_error_with_file_and_line():
    path = CASES / "conllu/cycle.conllu"
    assert run("import", "p.treegraft", path, code=1).stderr.startswith(f"{path}:11: ")
    assert "absent.txt: " in run("import", "q.treegraft", "absent.txt", code=1).stderr


def test_wrong_usage_exits_with_two():
    run("trees", "train", "-o", "model", code=2)
    assert "also an input" in run("align", SOURCE, TARGET, "-o", TARGET, code=2).stderr


def test_check_names_the_line_of_each_problem(tmp_path):
    assert "0 errors" in run("trees", "check", CASES / "conllu/empty-nodes.conllu").stdout
    assert ":11: a cycle" in run("trees", "check", CASES / "conllu/cycle.conllu", code=1).stderr
    lines = (CASES / "conllu/multiword-tokens.conllu").read_text().split("\n")
    place = max(at for at, line in enumerate(lines) if "\tpunct\t" in line)
    lines[place] = lines[place].replace("\tpunct\t", "\tpunkt\t")
    (tmp_path / "bad").write_text("\n".join(lines))
    assert f"bad:{place + 1}: " in run("trees", "check", "bad", code=1).stderr


def test_find_prints_one_id_in_each_line():
    assert run("trees", "find", "chay", CLEAN).stdout == "ug-a\n"
    assert run("trees", "find", "label=root > tag=PUNCT", CLEAN).stdout == "ug-a\nug-b\nug-c\n"


def test_simulate_reports_each_way_of_working():
    output = run("trees", "simulate", SOURCE, "--sentences", 30).stdout
    rows = [line.strip("| ").split(" | ") for line in output.splitlines()[4:12]]
    ways = product(("corpus", "teaching"), ("reading", "doubt"), ("no", "yes"))
    assert [tuple(row[1:4]) for row in rows] == list(ways)
    assert all(20 < float(row[4]) < 100 for row in rows)


def test_an_export_never_overwrites_an_input_unasked(tmp_path):
    (tmp_path / "mine.conllu").write_bytes(CLEAN.read_bytes())
    run("import", "p.treegraft", "mine.conllu")
    assert "--force" in run("export", "p.treegraft", "-o", "mine.conllu", code=2).stderr
    run("export", "p.treegraft", "-o", "mine.conllu", "--force")


def test_importing_an_edited_treebank_merges_it(tmp_path):
    run("import", "p.treegraft", CLEAN)
    for name, label in (("first", "csubj"), ("second", "obl")):
        (tmp_path / name).write_text(CLEAN.read_text().replace("nsubj", label, 1))
    assert "LAS 92.9%" in run("import", "p.treegraft", "first").stdout
    assert "ours csubj → 3, theirs obl → 3" in run("import", "p.treegraft", "second", code=1).stderr
    run("import", "p.treegraft", "second", "--conflicts", "theirs")
    run("export", "p.treegraft", "-o", "out.conllu")
    assert (tmp_path / "out.conllu").read_text() == (tmp_path / "second").read_text()


def test_an_export_leaves_no_log_that_could_spoil_the_next_file_of_that_name(tmp_path):
    run("import", "p.treegraft", CLEAN)
    run("export", "p.treegraft", "-o", "out.conllu")
    assert not any(log.stat().st_size for log in tmp_path.glob("*-wal"))
