import pytest

from treegraft.engine.annotation import Status
from treegraft.engine.errors import BadInput
from treegraft.engine.formats.abbreviation_lists import read_full_forms, read_pairs

PAIRS = [("", "在同等条件下"), ("北大", "北京大学"), ("环保", "环境保护")]


def table(form):
    return "".join(form.format(*pair) + "\n" for pair in PAIRS)


def saved(tmp_path, text, name="a.tsv"):
    (tmp_path / name).write_bytes(text.encode())
    return tmp_path / name


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.tsv", table("{}\t{}\t{{x}}字/n")),
        ("a.tsv", "我的词典\n" + table('"{}"\t"{}"\r\n')),
        ("a.csv", table("{1};{0}")),
        ("a.csv", "My list\nNo.,全称,Notes,简称\n" + table("1,{1},备注,{0}")),
        ("a.csv", "类别,缩略形式,原来的写法\n" + table("高校,{},{}")),
    ],
)
def test_a_dictionary_as_people_save_it(tmp_path, name, text):
    path = saved(tmp_path, text, name)
    assert [(it.short, it.full, it.status) for it in read_pairs(path)] == [
        (*pair, Status.REVIEWED) for pair in PAIRS
    ]
    assert list(read_full_forms(path)) == [full for _, full in PAIRS]


def test_a_bad_row_is_named_and_the_others_are_read(tmp_path):
    entries = list(read_pairs(saved(tmp_path, table("{}\t{}") + "北京大学\t北大\n")))
    assert (len(entries), entries[-1].line) == (4, 4)


def test_a_single_column_is_no_dictionary(tmp_path):
    path = saved(tmp_path, table("{1}"))
    assert len(list(read_full_forms(path))) == 3
    with pytest.raises(BadInput, match="two columns"):
        list(read_pairs(path))


def test_spaces_acronyms_and_several_short_forms(tmp_path):
    path = saved(tmp_path, "北大、京大 北京大学\nWTO 世界贸易组织\n", "a.txt")
    assert [it.short for it in read_pairs(path)] == ["北大", "京大", "WTO"]


def test_a_note_is_no_full_form(tmp_path):
    assert list(read_full_forms(saved(tmp_path, "北京大学\t高等院校名称之一\n"))) == ["北京大学"]


@pytest.mark.parametrize("header", ["", "short\tfull\n"])
def test_a_first_pair_that_shares_no_character_is_no_caption(tmp_path, header):
    (tmp_path / "a.tsv").write_text(header + "沪\t上海\n北大\t北京大学\n", "utf-8")
    assert [it.short for it in read_pairs(tmp_path / "a.tsv")] == ["沪", "北大"]
