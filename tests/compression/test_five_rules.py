import pytest
from compression.compressing import parsed, unparsed

from treegraft.engine.compression.rules import (
    by_rules,
    cut_end,
    rules_compressions,
)
from treegraft.engine.compression.surface import render

CASES = {
    '"We won".': (
        '"We won," she said.',
        '"/PUNCT/3/punct We/PRON/3/nsubj won/VERB/7/ccomp ,/PUNCT/3/punct "/PUNCT/3/punct '
        "she/PRON/7/nsubj said/VERB/0/root ./PUNCT/7/punct",
    ),
    "We left.": (
        "When it rained, we left.",
        "When/SCONJ/3/mark it/PRON/3/nsubj rained/VERB/6/advcl ,/PUNCT/6/punct we/PRON/6/nsubj "
        "left/VERB/0/root ./PUNCT/6/punct",
    ),
    "Rely on us": (
        "Rely on us in May",
        "Rely/VERB/0/root on/ADP/3/case us/PRON/1/obl in/ADP/5/case May/PROPN/1/obl",
    ),
    "The men sang": (
        "The old men from Rome sang",
        "The/DET/3/det old/ADJ/3/amod men/NOUN/6/nsubj from/ADP/5/case Rome/PROPN/3/nmod "
        "sang/VERB/0/root",
    ),
    "Ann won": (
        "Ann (again) won",
        "Ann/PROPN/5/nsubj (/PUNCT/3/punct again/ADV/5/advmod )/PUNCT/3/punct won/VERB/0/root",
    ),
}


@pytest.mark.parametrize("expected", CASES)
def test_each_rule(expected):
    sentence = parsed(*CASES[expected])
    kept = by_rules(sentence)
    assert render(sentence, kept) == expected
    assert rules_compressions(sentence).at_length(len(kept)) == kept


def test_the_rules_keep_to_pins_and_lengths():
    sentence = parsed(*CASES["The men sang"])
    found = rules_compressions(sentence, {2: True}).all_lengths()
    assert [len(kept) for kept in found] == [4, 4, 4, 4, 4, 6]
    assert render(sentence, found[2]) == "The old men sang"


def test_sentences_with_no_tree():
    assert by_rules(unparsed("")) == set()
    assert rules_compressions(unparsed("")).all_lengths() == []
    assert rules_compressions(unparsed(",")).all_lengths() == [{1}]
    assert len(rules_compressions(unparsed("a b c")).at_length(2)) == 2
    assert cut_end(unparsed("a b c"), 2) == {1, 2}


def test_the_final_stop_stays_however_many_marks_follow_it():
    sentence = parsed(
        "( [ Men sang old songs . ] )",
        "(/PUNCT/4/punct [/PUNCT/4/punct Men/NOUN/4/nsubj sang/VERB/0/root old/ADJ/6/amod "
        "songs/NOUN/4/obj ./PUNCT/4/punct ]/PUNCT/4/punct )/PUNCT/4/punct",
    )
    assert all(7 in kept for kept in rules_compressions(sentence).all_lengths()[1:])
