import pytest

from treegraft.engine.formats.compression_files import read_entries

PAIRS = [("The big dog, barking, ran home.", "The dog ran."), ("It rained all day.", "It rained.")]


@pytest.mark.parametrize(
    ("name", "header", "row"),
    [
        ("a.tsv", "", "{1}\t{0}\t0.55"),
        ("a.txt", "", "新闻1\t{}\t{}"),
        ("a.csv", "original,mine\n", '"{}","{}"'),
        ("a.tsv", "source\tsentence\tcompression\n", "BBC News\t{}\t{}"),
        ("a.tsv", "Our pairs\n\n原句\t压缩句\n", "{}\t{}"),
    ],
)
def test_pairs_as_people_save_them(tmp_path, name, header, row):
    (tmp_path / name).write_text(header + "".join(row.format(*it) + "\n" for it in PAIRS), "utf-8")
    entries = list(read_entries(tmp_path / name))
    assert [(it.sentence.text, it.compression) for it in entries if it.is_reviewed] == PAIRS


def test_text_with_tabs_keeps_its_empty_lines(tmp_path):
    (tmp_path / "a.txt").write_text("s1\tIt rained all day.\n\n\ns2\tThe dog ran home.\n")
    texts = [it.sentence.text for it in read_entries(tmp_path / "a.txt")]
    assert texts == ["It rained all day.", "", "", "The dog ran home."]
