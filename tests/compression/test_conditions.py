from itertools import pairwise
from random import Random

import numpy as np
import pytest
from compression.compressing import all_paths, parsed, path_score, unparsed
from helpers import random_tree

from treegraft.engine.annotation import MultiwordToken
from treegraft.engine.compression.conditions import Compressions
from treegraft.engine.compression.marks import Marks
from treegraft.engine.compression.surface import render

SHAPES = [
    "a , b , not c , d .",
    "a ( b not ) c 's d .",
    "`` a ( b , c ) '' not d",
    "not a not b not c d",
    "a ( b , c not d",
]


def compressions(sentence, pins=None, seed=0, keep_negation=True):
    scores = np.random.default_rng(seed).normal(size=(len(sentence.words) + 2,) * 2)
    return scores, Compressions(
        sentence, scores, pins or {}, keep_negation=keep_negation, keep_grammar=False
    )


def texts(sentence, pins=None, keep_negation=True):
    """What comes out under many different scores."""
    return {
        render(sentence, kept)
        for seed in range(40)
        for kept in compressions(sentence, pins, seed, keep_negation)[1].all_lengths()
    }


def neighbours(sentence, path):
    forms = ["^", *sentence.forms, "$"]
    return {f"{forms[left]} {forms[right]}" for left, right in pairwise(path)}


def is_sound(sentence, path, pins):
    stray = {"^ ,", "( ,", "`` ,", ", ,", ", .", ", )", ", ''", ", $", "( )", "`` ''"}
    kept = [sentence[at].form for at in path[1:-1]]
    for word in sentence.words:
        if word.form == "not" and word.head and pins.get(word.id, True):
            if word.head in path and word.id not in path:
                return False
        elif word.form == "'s" and word.id in path and word.id - 1 not in path:
            return False
    return not stray & neighbours(sentence, path) and all(
        (opening in kept) == (closing in kept)
        for opening, closing in (("(", ")"), ("``", "''"))
        if closing in sentence.forms
    )


@pytest.mark.parametrize("shape", SHAPES)
def test_against_brute_force(shape):
    random = Random(shape)
    size = len(shape.split())
    for seed in range(12):
        sentence = random_tree(random, size)
        for word, form in zip(sentence.words, shape.split(), strict=True):
            word.form, word.tag = form, "PART"
        pins = {random.randint(1, size): random.random() < 0.5 for _ in range(seed % 4)}
        scores, found = compressions(sentence, pins, seed)
        pinned = [it for it in all_paths(size) if all((at in it) == pins[at] for at in pins)]
        sound = [it for it in pinned if len(it) > 2 and is_sound(sentence, it, pins)]
        for length, kept in enumerate(found.all_lengths(), 1):
            path = (0, *sorted(kept), size + 1)
            assert path in (sound or pinned)
            assert kept == found.at_length(length)
            if sound:
                assert abs(len(kept) - length) == min(abs(len(it) - 2 - length) for it in sound)
                clumsy = {"^ .", "( $"}
                rivals = [
                    path_score(scores, it)
                    for it in sound
                    if len(it) == len(path) and not clumsy & neighbours(sentence, it)
                ]
                assert not rivals or path_score(scores, path) == pytest.approx(max(rivals))


def test_the_comma_of_a_quotation_goes_with_the_reporting_verb():
    sentence = parsed(
        '"Go," she said.',
        '"/PUNCT/2/punct Go/VERB/6/ccomp ,/PUNCT/2/punct "/PUNCT/2/punct she/PRON/6/nsubj '
        "said/VERB/0/root ./PUNCT/6/punct",
    )
    found = texts(sentence)
    assert sentence.text in found
    assert all("said" in text for text in found if "," in text)


def test_a_negation_goes_only_if_a_person_says_so():
    sentence = parsed("I can't go", "I/PRON/4/nsubj ca/AUX/4/aux n't/PART/4/advmod go/VERB/0/root")
    assert texts(sentence, {4: True}) == {"Can't go", "I can't go"}
    assert texts(sentence, {4: True, 3: False}) == {"Go", "I go"}
    assert "Go" in texts(sentence, keep_negation=False)


def test_polarity_marks_a_negation_in_any_language():
    sentence = parsed("hän ei tule", "hän/PRON/3/nsubj ei/AUX/3/aux tule/VERB/0/root")
    sentence[2].feats = "Polarity=Neg"
    assert texts(sentence, {3: True}) == {"ei tule", "hän ei tule"}


def test_parts_of_tokens_stay_with_their_hosts():
    fused = unparsed("de le livre")
    fused.add_multiword_token(MultiwordToken(1, 2, form="du"))
    assert texts(fused) == {"livre", "du", "du livre"}
    joined = parsed("da me lo", "da/VERB/0/root me/PRON/1/iobj lo/PRON/1/obj")
    joined.add_multiword_token(MultiwordToken(1, 3, form="damelo"))
    assert texts(joined) == {"da", "dame", "damelo"}


def test_pins_win_over_conditions():
    assert texts(unparsed("( a ) , b"), {1: True, 2: False, 3: False, 4: True, 5: False}) == {"( ,"}
    assert texts(unparsed("a , b"), {1: False, 3: False, 9: True}) == {""}


def test_a_slip_in_the_source_stays_only_at_full_length():
    assert {it for it in texts(unparsed("a , , b")) if ", ," in it} == {"a , , b"}


@pytest.mark.parametrize(
    ("text", "forms", "pairs"),
    [
        ('no," he said, "yes" too', 'no , " he said , " yes " too', {7: 9}),
        ("the workers' 'big' day", "the workers ' ' big ' day", {4: 6}),
        ("says ` no dogs ' here", None, {2: 5}),
        ("er sagt „ja“ (oft", "er sagt „ ja “ ( oft", {3: 5}),
        ("他说“《书》好”", "他 说 “ 《 书 》 好 ”", {3: 8, 4: 6}),
    ],
)
def test_partners(text, forms, pairs):
    assert dict(Marks(unparsed(text, forms)).pairs) == pairs


def test_brackets_nested_past_the_decoder_s_memory_stay_paired():
    sentence = unparsed("( a " * 12 + ") " * 12)
    found = compressions(sentence)[1].all_lengths()
    assert [len(kept) for kept in found] == list(range(1, 37))
    for kept in found:
        assert all((first in kept) == (last in kept) for first, last in Marks(sentence).pairs)


@pytest.mark.parametrize("forms", ["a ``b c ' ' d", "a ` ` b c ' ' d", "a `` b c'' d"])
def test_quotation_marks_stay_paired_however_they_were_tokenised(forms):
    found = texts(unparsed("a ``b c'' d", forms))
    assert {(text.count("`"), text.count("'")) for text in found} == {(0, 0), (2, 2)}


@pytest.mark.parametrize(
    ("text", "analysis", "whole"),
    [
        (
            "Fifty-eight percent agree",
            "Fifty/NUM/3/compound -/PUNCT/3/punct eight/NUM/4/nummod percent/NOUN/5/nsubj "
            "agree/VERB/0/root",
            "Fifty-eight percent",
        ),
        (
            "Fifty-eight percent agree",
            "Fifty/NUM/3/nummod -/PUNCT/1/punct eight/NOUN/4/obl percent/ADJ/5/nsubj "
            "agree/VERB/0/root",
            "Fifty-eight percent",
        ),
        (
            "sold to New York",
            "sold/VERB/0/root to/ADP/4/case New/ADJ/4/amod York/PROPN/1/obl",
            "New York",
        ),
        (
            "pro-independence groups",
            "pro-/ADJ/2/amod independence/NOUN/3/compound groups/NOUN/0/root",
            "pro-independence",
        ),
        (
            "a 13-year-old boy",
            "a/DET/7/det 13/NUM/4/nummod -/PUNCT/4/punct year/NOUN/6/obl -/PUNCT/6/punct "
            "old/ADJ/7/amod boy/NOUN/0/root",
            "13-year-old",
        ),
        (
            "pay $5 million",
            "pay/VERB/0/root $/SYM/1/obj 5/NUM/4/compound million/NUM/2/nummod",
            "$5 million",
        ),
        (
            "ask Ada King Lane",
            "ask/VERB/0/root Ada/PROPN/1/obj King/PROPN/2/flat Lane/PROPN/2/flat",
            "Ada King Lane",
        ),
    ],
)
def test_a_hyphenated_word_a_quantity_and_a_name_stay_or_go_whole(text, analysis, whole):
    sentence = parsed(text, analysis)
    parts = [it.id for it in sentence.words if it.form in whole and it.form != "a"]
    for part in parts:
        assert all(whole in it for it in texts(sentence, {part: True}))
        assert texts(sentence, {part: False}) == texts(sentence, dict.fromkeys(parts, False))


def test_neither_a_dash_nor_two_names_side_by_side_make_a_unit():
    gift = parsed("give Ann Rex", "give/VERB/0/root Ann/PROPN/1/iobj Rex/PROPN/1/obj")
    assert "give Ann" in texts(gift)
    assert "yes" in texts(unparsed("yes - no"))
