import pytest
from helpers import CASES

from treegraft.engine.annotation import Pair, Side
from treegraft.engine.annotation.words import (
    join_multiword_token,
    merge_words,
    remove_multiword_token,
    split_word,
)
from treegraft.engine.formats.conllu import load_conllu

TARGET = Side.TARGET


def case(name, place=0):
    return Pair(target=load_conllu(CASES / f"conllu/edit-{name}.conllu")[place])


def column(pair, key):
    return [word.get_misc(key) for word in pair.target.words]


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        (1, ["(e1-object-2(e2-substance-1)", "e1)", ""]),
        (2, ["(e1-object-2", "(e2-substance-1)e1)", ""]),
    ],
)
def test_merged_words_keep_every_mention(word, expected):
    pair = case("entity")
    merge_words(pair, TARGET, word)
    assert column(pair, "Entity") == expected


def test_a_mention_keeps_its_text_and_its_head_when_a_word_is_split():
    pair = case("entity")
    split_word(pair, TARGET, 2, ["ice", "cream"])
    assert column(pair, "Entity") == ["(e1-object-4", "(e2-substance-1", "e2)", "e1)", ""]
    merge_words(pair, TARGET, 2)
    assert column(pair, "Entity") == column(case("entity"), "Entity")


def test_token_ranges_follow_the_words():
    first, second = case("ranges"), case("ranges", 1)
    split_word(first, TARGET, 2, ["can", "not"])
    merge_words(second, TARGET, 2)
    assert column(first, "TokenRange") == ["0:2", "3:6", "6:9", "10:12"]
    assert column(second, "TokenRange") == ["13:16", "17:24", "25:29"]
    join_multiword_token(first, TARGET, 2)
    assert first.target.multiword_tokens[0].get_misc("TokenRange") == "3:9"
    assert column(first, "TokenRange") == ["0:2", "", "", "10:12"]
    remove_multiword_token(first, TARGET, 2)
    assert column(first, "TokenRange") == ["0:2", "3:6", "6:9", "10:12"]


def test_spacing_stays_where_the_gap_is():
    pair = case("spaces")
    split_word(pair, TARGET, 2, ["can", "not"])
    assert [word.misc for word in pair.target.words[1:3]] == [
        ("SpaceAfter=No",),
        (r"SpacesAfter=\s\s",),
    ]
    pair = case("spaces")
    split_word(pair, TARGET, 2, ["ca", "n't"])
    assert pair.target.multiword_tokens[0].misc == (r"SpacesAfter=\s\s",)
    assert column(pair, "SpacesAfter") == [""] * 4
