import pytest
from compression.compressing import unparsed
from helpers import tree

from treegraft.engine.annotation import MultiwordToken
from treegraft.engine.compression.surface import render, subtree


@pytest.mark.parametrize(
    ("text", "forms", "kept", "expected"),
    [
        ("He left , sadly .", "He left , sadly .", {1, 2, 5}, "He left ."),
        ("He left, sadly.", "He left , sadly .", {1, 2, 5}, "He left."),
        ("He left, sadly.", "He left , sadly .", {2, 4}, "Left sadly"),
        ('Then "we won"', 'Then " we won "', {2, 3, 4, 5}, '"We won"'),
        ("New iPhones sell", "New iPhones sell", {2, 3}, "iPhones sell"),
        ("Artık işler iyi", "Artık işler iyi", {2, 3}, "İşler iyi"),
        ("a well-known fact", "a well - known fact", {2, 4}, "well known"),
        ('say "very old news" now', 'say " very old news " now', {1, 2, 4, 6}, 'say "old"'),
        ("Rome, too (Italy)", "Rome , too ( Italy )", {1, 4, 5, 6}, "Rome (Italy)"),
        ("他昨天买了3个5元的。", "他 昨天 买 了 3 个 5 元 的 。", {1, 3, 5, 7, 10}, "他买3 5。"),
        ("他 昨天 来 。", "他 昨天 来 。", {1, 3, 4}, "他 来 。"),
        ("Oui  mais non\u00a0!", "Oui mais non !", {1, 2, 3, 4}, "Oui  mais non\u00a0!"),
        ("Oui mais non\u00a0!", "Oui mais non !", {1, 4}, "Oui\u00a0!"),
        ("one", "one", set(), ""),
    ],
)
def test_spacing(text, forms, kept, expected):
    assert render(unparsed(text, forms), frozenset(kept)) == expected


def test_a_multiword_token_is_written_whole_if_all_of_it_stays():
    sentence = unparsed("parle de le livre")
    sentence.add_multiword_token(MultiwordToken(2, 3, form="du"))
    assert render(sentence, frozenset({2, 3, 4})) == "du livre"
    assert render(sentence, frozenset({1, 3, 4})) == "parle le livre"


def test_a_subtree_may_have_a_hole():
    assert subtree(tree([3, 0, 2, None, 1]), 3) == {1, 3, 5}
