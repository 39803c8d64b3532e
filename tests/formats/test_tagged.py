import pytest

from treegraft.engine.annotation import Sentence
from treegraft.engine.formats.tagged import read_tagged, write_tagged


def read(tmp_path, text):
    path = tmp_path / "words.txt"
    path.write_bytes(text.encode())
    return list(read_tagged(path))


def pairs(sentence):
    return [(word.form, word.tag) for word in sentence.words]


@pytest.mark.parametrize(
    ("item", "form", "tag"),
    [
        ("ក្រៅ_ពី/IN", "ក្រៅពី", "IN"),
        ("ការ~ងារ/VB_JJ", "ការងារ", "VB_JJ"),
        ("គុណ^ភាព/NN", "គុណភាព", "NN"),
        ("SLASH/SYM", "/", "SYM"),
        ("//SYM", "/", "SYM"),
        ("_/SYM", "_", "SYM"),
        ("1/2/CD", "1/2", "CD"),
        ("snake_case/NN", "snake_case", "NN"),
        ("word/_", "word", ""),
        ("\u200bword/NN\u200b", "word", "NN"),
    ],
)
def test_items(tmp_path, item, form, tag):
    assert pairs(read(tmp_path, item)[0]) == [(form, tag)]


@pytest.mark.parametrize("item", ["bare", "word/", "/NN", "1/2", "ក/ខ"])
def test_a_broken_line_is_named_and_the_rest_are_read(tmp_path, item):
    first, broken, last = read(tmp_path, f"\ufeffa/A\r\n\r\nb/B {item}\r\nc/C\t d/D")
    assert (first.forms, last.forms) == (["a"], ["c", "d"])
    assert (broken.problem.line, broken.raw) == (3, f"b/B {item}")
    assert f"word 2, '{item}'" in broken.problem.cause


def test_what_is_written_reads_back(tmp_path):
    sentence = Sentence.from_text("a/b / ក", ["a/b", "/", "ក"])
    sentence[1].tag = "NN"
    path = tmp_path / "out.txt"
    write_tagged(path, [Sentence(), sentence])
    assert path.read_text("utf-8") == "\na/b/NN //_ ក/_\n"
    assert [pairs(each) for each in read_tagged(path)] == [pairs(sentence)]
