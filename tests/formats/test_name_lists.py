import pytest

from treegraft.engine.errors import BadInput
from treegraft.engine.formats.name_lists import read_candidates, read_names
from treegraft.engine.formats.sources import Sources
from treegraft.engine.formats.spreadsheets import write_table
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.names.loading import load_names

PAIRS = [("亞瑟", "Arthur"), ("玛丽", "Mary"), ("约翰·史密斯", "John Smith"), ("保罗", "Paul")]


def table(form):
    return "".join(form.format(*pair) + "\n" for pair in PAIRS)


def read(tmp_path, text, name="names.tsv"):
    (tmp_path / name).write_bytes(text.encode())
    return [(it.name, it.original) for it in read_names(tmp_path / name)]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.tsv", table("{}\t{}")),
        ("wd_chinese", table("{1}\t{0}\t12")),
        ("a.csv", "\ufeffOriginal;Name\r\n" + table("{1};{0}\r")),
        ("a.csv", "Our list\n\nNo.,Chinese name,Notes,English\n" + table("1,{},see,{}")),
        ("a.tsv", "written\tmeant\n" + table('"{}"\t"{}"\n')),
        ("a.csv", "source,target\n" + table("{1},{0}")),
        ("a.csv", "ئىسىم,ئەسلى\n" + table("{},{}")),
    ],
)
def test_a_table_as_people_save_it(tmp_path, name, text):
    assert read(tmp_path, text, name) == PAIRS
    assert read_candidates(tmp_path / name) == [original for _, original in PAIRS]


@pytest.mark.parametrize("suffix", [".tsv", ".csv", ".xlsx"])
def test_what_is_written_is_read_back_and_guesses_stay_guesses(tmp_path, suffix):
    rows = [("=亞瑟", "Arthur", "reviewed", ""), ("玛丽", "Marie", "unreviewed", -1.5)]
    write_table(tmp_path / f"a{suffix}", ("name", "original", "status", "score"), rows)
    entries = read_names(tmp_path / f"a{suffix}")
    assert [(it.name, it.original) for it in entries] == [("=亞瑟", "Arthur"), ("玛丽", "")]


@pytest.mark.parametrize(
    "text", [table("{}\t{}\tnote"), "name\tpinyin\n" + table("{}\t{}"), table("{}\t男")]
)
def test_columns_that_may_not_be_pairs_are_refused(tmp_path, text):
    with pytest.raises(BadInput):
        read(tmp_path, text)


def test_a_table_with_scores_confirms_nothing(tmp_path):
    for text in (table("{}\t{}\t0.3"), "name\toriginal\tconfidence\n" + table("{}\t{}\t1")):
        assert read(tmp_path, text) == [(name, "") for name, _ in PAIRS]


@pytest.mark.parametrize(
    "text",
    [
        table("{}\t{}\t1.0"),
        table("{}\t{}\t12,00"),
        "name\toriginal\tfrequency\n" + table("{}\t{}\t1,234"),
    ],
)
def test_counts_with_a_decimal_point_are_no_scores(tmp_path, text):
    assert read(tmp_path, text) == PAIRS


def test_scores_that_are_whole_at_the_top_are_scores_all_the_same(tmp_path):
    found = read(tmp_path, 50 * table("{}\t{}\t1.0") + table("{}\t{}\t0.9"))
    assert set(found) == {(name, "") for name, _ in PAIRS}


def test_loading_says_that_scored_originals_are_left_out(tmp_path):
    (tmp_path / "a.tsv").write_text(table("{}\t{}\t0.3"), encoding="utf-8")
    with Project.create(tmp_path / "a.treegraft") as project:
        [note] = load_names(project, Sources((tmp_path / "a.tsv",))).notes
    assert "has scores: 4" in note


def test_a_space_may_stand_between_name_and_original(tmp_path):
    assert read(tmp_path, table("{} {}"), "a.txt") == PAIRS


def test_candidates_come_from_the_column_of_names(tmp_path):
    (tmp_path / "a.csv").write_text("name,country\nArthur,UK\nBob,US\n")
    assert read_candidates(tmp_path / "a.csv") == ["Arthur", "Bob"]
    (tmp_path / "a.csv").write_text("Smith, John\nDoe, Jane\nArthur\n")
    with pytest.raises(BadInput, match="several columns"):
        read_candidates(tmp_path / "a.csv")


def test_a_candidate_may_be_called_as_a_column_is(tmp_path):
    (tmp_path / "a.txt").write_text("Adams\nEnglish\nRank\n")
    assert read_candidates(tmp_path / "a.txt") == ["Adams", "English", "Rank"]


def test_spaces_between_letters_are_no_part_of_a_name(tmp_path):
    rows = "waisbren\t維 斯 伯 恩\t1\njo li\t乔  李\t2\nann lee\t安妮 李\t1\n"
    assert read(tmp_path, rows, "wd_chinese") == [
        ("維斯伯恩", "waisbren"),
        ("乔 李", "jo li"),
        ("安妮 李", "ann lee"),
    ]


@pytest.mark.parametrize("header", ["", "name\toriginal\n"])
def test_a_first_name_in_latin_letters_is_no_caption(tmp_path, header):
    text = header + "Shékspir\tShakespeare\n" + table("{}\t{}")
    assert read(tmp_path, text) == [("Shékspir", "Shakespeare"), *PAIRS]
    assert read(tmp_path, "Shékspir\n" + table("{}"), "a.txt")[0] == ("Shékspir", "")
