import csv
from pathlib import Path

import openpyxl
import pytest
from helpers import CASES
from typer.testing import CliRunner

from treegraft.engine.annotation import Side
from treegraft.engine.cli import app
from treegraft.engine.formats.conllu import load_conllu, write_conllu
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.corpus.repairing import repair
from treegraft.engine.workflows.treebank.aligning import align_pairs
from treegraft.engine.workflows.treebank.editing import Editor
from treegraft.engine.workflows.treebank.linking import Aids

P = Path("p.treegraft")
TWO_FILES = (CASES / "bitext/clean.zh.txt", CASES / "bitext/clean.ug.txt", "--tokenised")
PLUS = [CASES / "conllu/plus-ten.conllu", CASES / "conllu/plus-eleven.conllup"]


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments, failing=False):
    result = CliRunner().invoke(app, [str(it) for it in arguments], catch_exceptions=False)
    assert bool(result.exit_code) == failing, result.output
    return result.output


def exported(name):
    run("export", P, "-o", name)
    return Path(name).read_text("utf-8")


def rows():
    exported("out.tsv")
    with Path("out.tsv").open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file, "excel-tab"))[1:]


@pytest.mark.parametrize(
    ("flags", "origin"), [((), "predicted"), (["--reviewed-links"], "imported")]
)
def test_links_are_a_persons_only_if_the_user_says_so(flags, origin):
    run(
        "import", P, *TWO_FILES, "--links", CASES / "links/out-of-range.align", *flags, failing=True
    )
    with Project.open(P) as project:
        unread = project.pairs[2].unread
        repair(Editor(project), 2, unread.source, unread.target, "0-0")
    assert [set(row[-1].split()) for row in rows()] == [{origin}] * 4


def test_the_aligner_keeps_a_files_links_and_fills_its_empty_lines():
    Path("tool.align").write_text("0-3\n\n1-0 2p2\n0-7\n")
    run("import", P, *TWO_FILES, "--links", "tool.align")
    with Project.open(P) as project:
        align_pairs(project, Aids())
        assert project.pairs[2].links.probabilities
    lines = exported("out.align").splitlines()
    assert [lines[0], *lines[2:]] == ["0-3", "1-0 2p2", "0-7"]
    assert not any("imported" in row[-1] for row in rows())


def test_a_source_parser_does_not_split_words_that_a_files_links_count():
    Path("tool.align").write_text("0-0\n\n\n\n")
    run("import", P, *TWO_FILES[:2], "--links", "tool.align")
    with Project.open(P) as project:
        assert [project.pairs[it].may_split_source for it in (1, 2)] == [False, True]


@pytest.mark.parametrize("numbered_links", [False, True])
def test_numbers_that_start_the_lines_are_no_words(numbered_links):
    links = (CASES / "links/numbered.align").read_text().splitlines(keepends=True)
    numbered = [f"{number}\t{line}" for number, line in enumerate(links)]
    Path("in.align").write_text("".join(numbered if numbered_links else links))
    files = (CASES / f"bitext/numbered.{code}.txt" for code in ("en", "de"))
    assert "are no words" in run("import", P, *files, "--tokenised", "--links", "in.align")
    assert exported("words.txt").startswith("The boy reads . ||| Der Junge liest .\n")
    assert exported("out.align") == "".join(links)


def test_an_exported_table_is_read_by_spreadsheets_and_by_import():
    pairs = [['"One', 'Eins"'], ["Two", '"Zwei"'], ['three"', "drei"]]
    Path("in.tsv").write_text("".join("\t".join(pair) + "\n" for pair in pairs))
    run("import", P, "in.tsv", "--source-lang", "en", "--target-lang", "de")
    assert [row[:2] for row in rows()] == pairs
    P.unlink()
    Path("out.tsv").replace("again.tsv")
    run("import", P, "again.tsv")
    assert [row[:2] for row in rows()] == pairs


def test_a_sheet_is_chosen():
    book = openpyxl.Workbook()
    book.active.append(["one", "eins"])
    book.create_sheet("More").append(["two", "zwei"])
    book.save("in.xlsx")
    assert "“More” is read" in run("import", P, "in.xlsx", "--sheet", "More")
    assert exported("words.txt") == "two ||| zwei\n"


def test_a_project_keeps_its_own_spelling_of_a_code():
    run("import", P, CASES / "bitext/header-en-he.tsv")
    with Project.open(P) as project:
        project.settings.change(target_language="heb")
    run("import", P, CASES / "bitext/three-letter-codes.tmx", "--target-lang", "he")
    assert exported("out.tsv").startswith("en\theb\t")


@pytest.mark.parametrize("path", PLUS, ids=lambda path: path.name)
def test_conllu_plus_is_read_by_its_columns_and_comes_back_as_it_was(path):
    assert "0 errors" in run("trees", "check", path)
    run("import", P, path)
    assert exported("out.conllu") == path.read_text()


def test_further_columns_stay_with_their_words_through_an_edit():
    run("import", P, PLUS[0])
    with Project.open(P) as project:
        Editor(project).split_word(1, Side.TARGET, 1, ["S", "he"])
    lines = exported("out.conllup").splitlines()
    assert "# text = She gave up." in lines
    assert "4\tup\tup\tADP\t_\t_\t3\tcompound:prt\tSpaceAfter=No\t1" in lines


def test_conllu_plus_is_merged_against_its_export():
    run("import", P, PLUS[0])
    Path("theirs.conllup").write_text(exported("out.conllup").replace("compound:prt", "advmod"))
    run("import", P, "theirs.conllup")
    assert exported("out.conllup") == Path("theirs.conllup").read_text()


def test_conllu_plus_gains_the_columns_that_its_values_need():
    Path("in.conllup").write_text("# global.columns = ID FORM X:Y\n1\tgo\ta|b\\p\n\n")
    (sentence,) = load_conllu(Path("in.conllup"))
    sentence[1].tag = "VERB"
    write_conllu(Path("out.conllup"), [sentence])
    expected = "# global.columns = ID FORM X:Y UPOS\n1\tgo\ta|b\\p\tVERB\n\n"
    assert Path("out.conllup").read_text() == expected


def test_a_row_that_lacks_a_declared_column_is_named():
    Path("in.conllup").write_text(PLUS[1].read_text().replace("\t*", ""))
    assert ":4: 10 columns, but global.columns names 11" in run(
        "import", P, "in.conllup", failing=True
    )
