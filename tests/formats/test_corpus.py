import zipfile

import openpyxl
import pytest
from helpers import CASES

from treegraft.engine.errors import BadInput
from treegraft.engine.formats import files, xlsx
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.formats.pharaoh import format_links
from treegraft.engine.formats.rows import read_rows
from treegraft.engine.formats.spreadsheets import format_row
from treegraft.engine.languages import get_language

BITEXT, LINKS = CASES / "bitext", CASES / "links"


def read(*names, **options):
    files = tuple(BITEXT / name for name in names)
    return list(CorpusFiles(files, tokenised=True, **options).with_languages().pairs())


def words(pairs):
    return [(pair.source.forms, pair.target.forms) for pair in pairs]


def linked(name, **options):
    return read("clean.zh.txt", "clean.ug.txt", links=LINKS / name, **options)


CLEAN = read("clean.zh.txt", "clean.ug.txt")


def test_two_files():
    assert [(len(zh), len(ug)) for zh, ug in words(CLEAN)] == [(5, 4), (7, 5), (6, 6), (8, 8)]


@pytest.mark.parametrize(
    "names",
    [
        ["clean.zh.txt", "separators-in-line.ug.txt"],
        ["clean.zh.txt", "utf16-bom.ug.txt"],
        ["header-and-quotes.tsv"],
        ["triple-bar.txt"],
        ["spreadsheet.csv"],
        ["utf16-inline-tags.tmx"],
    ],
    ids=str,
)
def test_other_shapes_read_as_the_clean_files(names):
    assert words(read(*names)) == words(CLEAN)


@pytest.mark.parametrize("name", ["presentation-forms.ug.txt", "nfd.ug.txt"])
def test_other_unicode_forms_are_kept_as_written_and_share_the_clean_key(name):
    key = get_language("ug").normalise
    pairs = read("clean.zh.txt", name)
    assert [pair.target.text for pair in pairs] == (BITEXT / name).read_text().splitlines()
    assert [key(pair.target.text) for pair in pairs] == [key(pair.target.text) for pair in CLEAN]


def test_an_encoding_is_never_guessed():
    with pytest.raises(BadInput, match=":1: not UTF-8"):
        read("gb18030.tsv")
    assert words(read("gb18030.tsv", encoding="gb18030")) == words(CLEAN)


def test_files_of_different_lengths_are_refused_with_both_counts():
    with pytest.raises(BadInput, match=r"clean.zh.txt: 4 .*missing-line.ug.txt has 3"):
        read("clean.zh.txt", "missing-line.ug.txt")


def test_a_pair_with_an_empty_side_is_kept_in_its_place():
    pairs = read("clean.zh.txt", "empty-line.ug.txt")
    assert pairs[1].unread.problem.line == 2
    assert pairs[1].unread.source == CLEAN[1].source.text
    assert words(pairs[2:]) == words(CLEAN[2:])


@pytest.mark.parametrize(
    "text",
    [
        "My corpus\n\nUyghur\tChinese\nسالام\t你好\n\t\n",
        "id\tzh-CN\tug\tnote\n7\t你好\tسالام\tchecked\n",
        "\t你好\tسالام\t\r\n",
        "SOURCE\tTarget\n你好\tسالام",
        '"zh"\t"ug"\n"你好"\t"سالام"\n',
        "zh;ug\n你好;سالام\n",
    ],
)
def test_tables_as_people_lay_them_out(text, tmp_path):
    (tmp_path / "pairs.tsv").write_text(text)
    pairs = read(tmp_path / "pairs.tsv", source_language="zh", target_language="ug")
    assert words(pairs) == [(["你好"], ["سالام"])]


def test_quotation_marks_are_text_unless_a_spreadsheet_doubled_them(tmp_path):
    (tmp_path / "pairs.tsv").write_text('"Hi"\t"he said ""hi"""\nyes\tno\n')
    pair = read(tmp_path / "pairs.tsv")[0]
    assert (pair.source.text, pair.target.text) == ('"Hi"', 'he said "hi"')


def test_lines_that_end_in_cr_alone_are_not_read_as_one_sentence(tmp_path):
    (tmp_path / "old.txt").write_bytes(b"one\rtwo\r")
    with pytest.raises(BadInput, match="CR alone"):
        read(tmp_path / "old.txt", tmp_path / "old.txt")


def test_three_untitled_columns_need_a_choice(tmp_path):
    (tmp_path / "pairs.tsv").write_text("hello\t你好\tسالام\n")
    with pytest.raises(BadInput, match="3 columns"):
        read(tmp_path / "pairs.tsv")
    assert words(read(tmp_path / "pairs.tsv", columns=(2, 3))) == [(["你好"], ["سالام"])]


def test_a_row_with_a_stray_tab_is_kept_for_repair(tmp_path):
    (tmp_path / "pairs.tsv").write_text("a\tb\nc\td\te\nf\tg\n")
    unread = read(tmp_path / "pairs.tsv")[1].unread
    assert (unread.problem.line, unread.source, unread.target) == (2, "c", "d e")


def test_languages_are_told_from_the_script():
    corpus = CorpusFiles((BITEXT / "triple-bar.txt",)).with_languages()
    assert (corpus.source_language, corpus.target_language) == ("zh", "ug")


def test_possible_links_stay_possible():
    links = [link for pair in linked("possible.align") for link in pair.links]
    assert (len(links), sum(link.sure for link in links)) == (26, 23)
    assert "2p2" in format_links(linked("possible.align")[0].links)


def test_links_counted_from_one_need_a_choice():
    with pytest.raises(BadInput, match="count from 1"):
        linked("one-based.align")
    assert linked("one-based.align", links_count_from=1) == linked("clean.align")


def test_a_link_out_of_range_is_neither_clipped_nor_dropped():
    pairs = linked("out-of-range.align")
    assert [len(pair.links) for pair in pairs] == [5, 0, 6, 8]
    assert pairs[1].unread.problem.line == 2
    assert "5-8" in pairs[1].unread.links


@pytest.mark.parametrize("cell", ["=1+1", "- ياخشى", "@home", "'=quoted", "plain"])
def test_cells_are_no_formulas_and_read_back_as_they_were(cell, tmp_path):
    line = format_row([cell, "x"])
    (tmp_path / "out.tsv").write_text(line)
    assert line[0] not in "=+-@"
    assert next(read_rows(tmp_path / "out.tsv")).cells == [cell, "x"]


def test_uneven_files_can_be_paired_from_the_top_with_nothing_cut_off():
    pairs = read("clean.zh.txt", "missing-line.ug.txt", uneven=True)
    assert pairs[3].unread.source == CLEAN[3].source.text


def test_tmx_says_what_it_left_out():
    notes = " ".join(CorpusFiles((BITEXT / "utf16-inline-tags.tmx",)).notes())
    assert "Formatting codes" in notes
    assert "1 (English)" in notes


def tmx(tmp_path, body, prologue=""):
    path = tmp_path / "memory.tmx"
    path.write_text(f'{prologue}<tmx><header srclang="en"/><body>{body}</body></tmx>')
    return path


def test_tmx_with_three_languages_needs_a_choice(tmp_path):
    variants = "".join(
        f'<tuv xml:lang="{it}"><seg>{it}</seg></tuv>' for it in ("fr", "EN-GB", "de")
    )
    path = tmx(tmp_path, f"<tu>{variants}</tu>")
    with pytest.raises(BadInput, match="en-GB, fr, de"):
        read(path)
    assert words(read(path, source_language="de", target_language="French")) == [(["de"], ["fr"])]


@pytest.mark.parametrize("entity", ['"aaaaaaaaaa"', 'SYSTEM "secret.txt"'])
def test_xml_entities_are_refused(tmp_path, entity):
    (tmp_path / "secret.txt").write_text("secret")
    unit = '<tu><tuv xml:lang="en"><seg>&a;</seg></tuv><tuv xml:lang="fr"><seg>b</seg></tuv></tu>'
    with pytest.raises(BadInput, match="entities"):
        read(tmx(tmp_path, unit, f"<!DOCTYPE tmx [<!ENTITY a {entity}>]>"))


@pytest.fixture
def workbook(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes", "made in 2026"])
    sheet = book.create_sheet("pairs")
    for row in [["My corpus"], [], [None, "No.", "Chinese", "Uyghur"]]:
        sheet.append(row)
    for number, pair in enumerate(CLEAN):
        sheet.append([None, number, pair.source.text, pair.target.text])
    book.save(tmp_path / "pairs.xlsx")
    return tmp_path / "pairs.xlsx"


def test_a_workbook_reads_as_the_clean_files(workbook):
    assert words(read(workbook)) == words(CLEAN)


def test_an_oversized_archive_is_refused(workbook, monkeypatch):
    monkeypatch.setattr(xlsx, "MAX_ARCHIVE_BYTES", 2**20)
    with zipfile.ZipFile(workbook, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("padding", bytes(2**21))
    with pytest.raises(BadInput, match="unpacks"):
        read(workbook)


def test_limits_of_size(tmp_path):
    path = tmp_path / "long.tsv"
    path.write_text("a " * 501 + "\tb\nc\td\n")
    assert [bool(pair.unread) for pair in read(path)] == [True, False]
    path.write_text("a\tb\n" + "x" * 100_001)
    with pytest.raises(BadInput, match=":2: the line is longer"):
        read(path)
    with pytest.raises(BadInput, match="larger than"), files.reading(path, limit=1000):
        pass


def test_csv_with_a_stray_quotation_mark_or_semicolons_in_its_text(tmp_path):
    (tmp_path / "pairs.csv").write_text('a;b,c\n"d" e;,f\ng;h;i,j\n')
    first, second, third = read(tmp_path / "pairs.csv")
    assert words([first, third]) == [(["a;b"], ["c"]), (["g;h;i"], ["j"])]
    assert (second.unread.problem.line, second.unread.source) == (2, '"d" e;')


def test_a_line_break_in_tmx_separates_words(tmp_path):
    seg = "<seg>a<ph>&lt;br/&gt;</ph>b<ph>&lt;i&gt;</ph>c</seg>"
    path = tmx(tmp_path, f'<tu><tuv xml:lang="en">{seg}</tuv><tuv xml:lang="fr">{seg}</tuv></tu>')
    assert read(path)[0].source.forms == ["a", "bc"]
