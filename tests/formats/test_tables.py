import csv
import random
import zipfile

import openpyxl
import pytest
from helpers import CASES

from treegraft.engine.errors import BadInput, TreegraftError
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.formats.rows import read_rows
from treegraft.engine.formats.spreadsheets import write_table


def texts(path, *languages, **options):
    pairs = CorpusFiles((path,), *languages, **options).with_languages().pairs()
    return [(it.source.text, it.target.text) for it in pairs]


def table(tmp_path, text):
    (tmp_path / "pairs.tsv").write_text(text, "utf-8")
    return tmp_path / "pairs.tsv"


@pytest.mark.parametrize(
    ("name", "named", "languages", "count"),
    [
        ("header-en-he.tsv", ("en", "he"), ("en", "he"), 2),
        ("header-en-he.tsv", (), ("en", "he"), 2),
        ("header-prefixed-codes.tsv", (), ("zh", "ug"), 2),
        ("kazakh-arabic.tsv", (), ("zh", "und"), 3),
    ],
)
def test_headers_and_languages(name, named, languages, count):
    corpus = CorpusFiles((CASES / "bitext" / name,), *named).with_languages()
    assert (corpus.source_language, corpus.target_language) == languages
    assert len(list(corpus.pairs())) == count


@pytest.mark.parametrize(
    ("header", "named", "pair"),
    [
        ("id\tSource (en)\tTarget (yue)", (), ("b", "c")),
        ("url\tEnglish text\tHebrew text", (), ("b", "c")),
        ("id\ten\tid", ("en", "id"), ("b", "c")),
        ("no\theb\teng", ("en", "he"), ("c", "b")),
        ("en\tug-Latn\tug-Arab", ("en", "ug-Arab"), ("a", "c")),
        ("en\tug-Arab\tug-Latn", ("en", "ug-Latn"), ("a", "c")),
    ],
)
def test_titles_choose_the_columns(tmp_path, header, named, pair):
    assert texts(table(tmp_path, f"{header}\na\tb\tc\n"), *named) == [pair]


@pytest.mark.parametrize("row", ["my\tmi", "dog\tcan", "he\tel", "It is\tEs ist"])
def test_words_that_are_also_codes_are_no_header(tmp_path, row):
    assert len(texts(table(tmp_path, f"{row}\nsun\tsol\n"), "en", "gl")) == 2


@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
@pytest.mark.parametrize("seed", range(10))
def test_any_table_that_a_spreadsheet_writes_is_read(tmp_path, quoting, seed):
    choices = random.Random(seed).choices
    cells = ["a b", "a\nb", '"a" b', 'a\n\n"b"', '"a\nb', "a\nb\nc"]
    rows = [choices(cells, k=2 + seed % 2) for _ in range(8)] + [["x"] * (2 + seed % 2)]
    with (tmp_path / "pairs.tsv").open("w", newline="") as file:
        csv.writer(file, "excel-tab", quoting=quoting).writerows(rows)
    assert [row.cells for row in read_rows(tmp_path / "pairs.tsv")] == rows


@pytest.mark.parametrize(
    "text", ['a\t"b\nc\td"\n', 'a\t"b\nc"\td\n', '"a\tb\nc\td\n', 'a\tb\nc\t"d']
)
def test_an_unclosed_quotation_mark_swallows_nothing(tmp_path, text):
    assert texts(table(tmp_path, text)) == [tuple(it.split("\t")) for it in text.splitlines()]


def test_rows_that_end_in_cr_are_named_despite_a_line_break_in_a_cell(tmp_path):
    (tmp_path / "mac.tsv").write_bytes(b'a\tb\rc\t"d\ne"\r')
    with pytest.raises(BadInput, match="CR alone"):
        texts(tmp_path / "mac.tsv")


def test_rows_after_a_line_break_keep_their_line_numbers(tmp_path):
    rows = read_rows(table(tmp_path, 'a\t"b\nc"\nd\te\n'))
    assert [row.line for row in rows] == [1, 3]


@pytest.mark.parametrize("suffix", [".tsv", ".csv", ".xlsx"])
def test_a_written_table_reads_back(tmp_path, suffix):
    rows = [['"a', 'b"'], ['"c"', '"d" e'], ["=f", "g_x000D_h"]]
    write_table(path := tmp_path / f"out{suffix}", ["one", "two"], rows)
    assert [row.cells for row in read_rows(path)][1:] == rows


@pytest.mark.parametrize(
    ("cell", "cause"), [("a" * 32_768, "32,767"), ("a\uffff", "U.FFFF")], ids=["long", "FFFF"]
)
def test_what_a_workbook_cannot_hold_is_named(tmp_path, cell, cause):
    with pytest.raises(TreegraftError, match=f"row 3 .*{cause}"):
        write_table(tmp_path / "out.xlsx", ["name"], [["fine"], [cell]])
    assert not list(tmp_path.iterdir())


@pytest.fixture
def workbook(tmp_path):
    book = openpyxl.Workbook()
    for _ in range(5):
        book.active.append(["old", "alt"])
    book.active.sheet_state = "hidden"
    book.create_sheet("Pairs").append(["one_x000D_\ntwo", "_xD83D__xDE00_"])
    book.active = 1
    book.save(tmp_path / "pairs.xlsx")
    return tmp_path / "pairs.xlsx"


def test_the_visible_sheet_is_read_and_unescaped(workbook):
    assert texts(workbook) == [("one two", "😀")]


def test_a_sheet_is_chosen_by_name_or_number(workbook):
    assert texts(workbook, sheet="sheet") == texts(workbook, sheet="1") == [("old", "alt")] * 5
    with pytest.raises(BadInput, match="has “Sheet”, “Pairs”"):
        texts(workbook, sheet="3")


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ('<row r="2000000000"><c><v>1</v></c></row>', "numbered 2000000000"),
        (f"<row>{'<c/>' * 20_000}</row>", "16,384 cells"),
        (f"<row>{'<c/>' * 16_000}</row>" * 70, "100 times"),
    ],
    ids=["far row", "wide row", "padding"],
)
def test_a_sheet_past_the_limits_is_refused(workbook, tmp_path, rows, cause):
    path, end = tmp_path / "odd.xlsx", b"</sheetData>"
    with zipfile.ZipFile(workbook) as old, zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(end, rows.encode() + end))
    with pytest.raises(BadInput, match=cause):
        texts(path)


@pytest.mark.parametrize("marks", ["\u0301\u0323", "\u0301\u200d\u0323"])
def test_a_heap_of_combining_marks_is_refused(tmp_path, marks):
    with pytest.raises(BadInput, match=r":2: .* combining marks"):
        texts(table(tmp_path, f"a\tb\nc{marks * 30_000}\td\n"))
