import pytest
from helpers import CASES, heads, tree

from treegraft.engine.annotation import IMPORTED, Link, Links, Pair, Side, words
from treegraft.engine.annotation.boundaries import (
    inner_starts,
    matching_start,
    merge_pairs,
    split_pair,
)
from treegraft.engine.annotation.values import Field, set_comments, set_value
from treegraft.engine.errors import EditRefused
from treegraft.engine.formats.conllu import load_conllu
from treegraft.engine.languages import get_language

TARGET = Side.TARGET


def pair_of(text, target_heads, cells=()):
    target = get_language("en").split(text)
    for word, annotated in zip(target.words, tree(target_heads).words, strict=True):
        word.head, word.label = annotated.head, annotated.label
    return Pair(tree([2, 0, 2]), target, Links.of(Link(*cell, IMPORTED) for cell in cells))


def cells(pair):
    return [link.cell for link in pair.links]


@pytest.fixture
def gapped():
    """With an enhanced graph and the empty node 5.1."""
    return Pair(target=load_conllu(CASES / "conllu/empty-nodes.conllu")[0])


def test_splitting_a_word_moves_arcs_and_links_and_keeps_the_text():
    pair = pair_of("we cannot go", [3, 3, 0], [(1, 1), (2, 2), (3, 3)])
    words.split_word(pair, TARGET, 2, ["can", "not"])
    assert pair.target.forms == ["we", "can", "not", "go"]
    assert heads(pair.target) == [4, 4, 2, 0]
    assert cells(pair) == [(1, 1), (2, 2), (2, 3), (3, 4)]
    assert pair.target.text == pair.target.spelled_out() == "we cannot go"


def test_parts_that_do_not_spell_the_word_make_a_multiword_token():
    pair = pair_of("viene del.", [0, 1, 1])
    words.split_word(pair, TARGET, 2, ["de", "el"])
    assert [token.form for token in pair.target.tokens] == ["viene", "del", "."]
    assert pair.target.spelled_out() == "viene del."
    words.remove_multiword_token(pair, TARGET, 3)
    assert pair.target.text == "viene de el."


def test_joining_and_removing_a_multiword_token_are_inverses():
    pair = pair_of("go, now", [0, 1, 1])
    before = pair.target.copy()
    words.join_multiword_token(pair, TARGET, 1)
    assert [token.form for token in pair.target.tokens] == ["go,", "now"]
    with pytest.raises(EditRefused, match="space"):
        words.join_multiword_token(pair, TARGET, 1)
    words.remove_multiword_token(pair, TARGET, 2)
    assert pair.target == before


def test_merged_words_take_the_higher_ones_arc_and_both_words_links():
    pair = pair_of("New York sleeps", [2, 3, 0], [(1, 1), (2, 2), (3, 3)])
    words.merge_words(pair, TARGET, 1)
    assert (pair.target.forms, heads(pair.target)) == (["New York", "sleeps"], [2, 0])
    assert cells(pair) == [(1, 1), (2, 1), (3, 2)]


def test_empty_nodes_and_enhanced_heads_are_renumbered(gapped):
    form = gapped.target[1].form
    words.split_word(gapped, TARGET, 1, [form[:1], form[1:]])
    assert [node.id for node in gapped.target.empty_nodes] == ["6.1"]
    assert "6.1:" in "".join(word.deps for word in gapped.target.words)
    assert "5.1:" not in "".join(word.deps for word in gapped.target.words)


def test_a_pair_splits_on_both_sides_and_merges_again():
    pair = pair_of("Go now. Stop", [0, 1, 1, 1], [(1, 1), (2, 2), (3, 4), (1, 4)])
    assert matching_start(pair, 4) == 3
    first, second = split_pair(pair, 4, 3)
    assert (first.target.text, second.target.text) == ("Go now.", "Stop")
    assert (heads(first.target), heads(second.target), heads(second.source)) == (
        [0, 1, 1],
        [0],
        [0],
    )
    assert (cells(first), cells(second)) == ([(1, 1), (2, 2)], [(1, 1)])
    merged = merge_pairs(first, second)
    assert (merged.target.text, heads(merged.target)) == ("Go now. Stop", [0, 1, 1, 1])
    assert cells(merged) == [(1, 1), (2, 2), (3, 4)]


@pytest.mark.parametrize(
    ("code", "text", "count"),
    [
        ("en", 'He said "go home." Then we all left.', 1),
        ("en", "We met Mr. Smith and J. Doe at example.com today.", 0),
        ("zh", "他来了。我们走吧！你呢？", 2),
        ("ug", "مەن چاي ئىچتىم. ئۇ نان يېدى.", 1),
    ],
)
def test_sentences_within_a_line_are_found(code, text, count):
    assert len(inner_starts(get_language(code).split(text))) == count


def test_typed_values_are_tidied_or_refused():
    sentence = pair_of("we go", [2, 0]).target
    set_value(sentence, 1, Field.FEATS, "Number=Plur Case=Nom,Acc")
    set_value(sentence, 1, Field.FORM, "they")
    assert (sentence[1].feats, sentence.text) == ("Case=Acc,Nom|Number=Plur", "they go")
    before = sentence.copy()
    for field, text in [
        (Field.FEATS, "case"),
        (Field.FORM, " "),
        (Field.LEMMA, "a\tb"),
        (Field.HEAD, "3"),
        (Field.GLOSS, "a|b"),
        (Field.DEPS, "9:obj"),
        (Field.MISC, "HeadOrigin=predicted"),
    ]:
        with pytest.raises(EditRefused):
            set_value(sentence, 1, field, text)
    with pytest.raises(EditRefused, match="follows the words"):
        set_comments(sentence, "# text = something else")
    assert sentence == before
