from random import Random

import numpy as np
import pytest
from compression.compressing import all_paths, parsed, path_score
from helpers import random_tree

from treegraft.engine.annotation import Layer, Origin, OriginKind
from treegraft.engine.compression.conditions import Compressions
from treegraft.engine.compression.rules import rules_compressions
from treegraft.engine.compression.surface import render

PLAN = parsed(
    "They would have had the new votes today.",
    "They/PRON/4/nsubj would/AUX/4/aux have/AUX/4/aux had/VERB/0/root the/DET/7/det "
    "new/ADJ/7/amod votes/NOUN/4/obj today/NOUN/4/obl ./PUNCT/4/punct",
)


def decoded(sentence, seed=0, pins=None, keep_negation=True):
    scores = np.random.default_rng(seed).normal(size=(len(sentence.words) + 2,) * 2)
    return scores, Compressions(sentence, scores, pins or {}, keep_negation=keep_negation)


def texts(sentence, pins=None, keep_negation=True):
    return {
        render(sentence, kept)
        for seed in range(30)
        for kept in decoded(sentence, seed, pins, keep_negation)[1].all_lengths()
    }


def is_projective(sentence):
    arcs = [sorted((it.id, it.head)) for it in sentence.words]
    return not any(a < c < b < d for a, b in arcs for c, d in arcs)


def is_sound(sentence, path):
    return len(path) > 2 and all(
        (word.id not in path or word.head in path)
        and (word.label == "appos" or word.id in path or word.head not in path)
        for word in sentence.words
    )


def test_against_brute_force():
    exact = 0
    for seed in range(150):
        random = Random(seed)
        size = random.randint(2, 7)
        sentence = random_tree(random, size)
        for word in sentence.words:
            word.form, word.tag, word.feats = "w", "NOUN", ""
            word.label = random.choice(["appos", "appos", "obj", "det"]) if word.head else "root"
        pins = {random.randint(1, size): True} if seed % 2 else {}
        scores, found = decoded(sentence, seed, pins)
        sound = [it for it in all_paths(size) if is_sound(sentence, it) and set(pins) <= set(it)]
        exact += is_projective(sentence)
        for length, kept in enumerate(found.all_lengths(), 1):
            path = (0, *sorted(kept), size + 1)
            assert path in sound
            if is_projective(sentence):
                best = min(
                    sound,
                    key=lambda it: (abs(len(it) - 2 - length), len(it), -path_score(scores, it)),
                )
                assert path == best
    assert exact > 30


def test_function_words_and_arguments_stay():
    assert texts(PLAN) == {
        f"They would have had the {new}votes{today}."
        for new in ("", "new ")
        for today in ("", " today")
    }


def test_a_negation_holds_what_it_negates_and_has_its_own_option():
    sentence = parsed(
        "We never left early", "We/PRON/3/nsubj never/ADV/3/advmod left/VERB/0/root early/ADV/3/obl"
    )
    assert texts(sentence) == {sentence.text}
    assert texts(sentence, keep_negation=False) == {sentence.text, "We left early"}


@pytest.mark.parametrize(("noun", "count"), [("quake", 2), ("earthquake", 1)])
def test_an_article_still_fits_the_next_word(noun, count):
    sentence = parsed(f"a big {noun}", f"a/DET/3/det big/ADJ/3/amod {noun}/NOUN/0/root")
    assert len(texts(sentence)) == count


def test_grammar_comes_before_a_limit():
    found = decoded(PLAN)[1]
    assert [len(found.at_most(limit)) for limit in (1, 7, 8, 20)] == [7, 7, 8, 9]


def test_a_person_may_drop_a_required_word_and_its_phrase_goes_with_it():
    assert texts(PLAN, {7: False, 8: False}) == {"They would have had."}
    assert texts(PLAN, {5: False, 6: False, 8: False}) == {"They would have had votes."}


def test_an_aside_goes_with_both_its_commas():
    sentence = parsed(
        "Ann, a nurse, left.",
        "Ann/PROPN/6/nsubj ,/PUNCT/4/punct a/DET/4/det nurse/NOUN/1/appos ,/PUNCT/1/punct "
        "left/VERB/0/root ./PUNCT/6/punct",
    )
    assert texts(sentence) == {"Ann left.", sentence.text}


@pytest.mark.parametrize(("verb", "alone"), [("said", {"We won."}), ("denied", set())])
def test_only_a_reporting_verb_leaves_its_clause(verb, alone):
    sentence = parsed(
        f"She {verb} that we won.",
        f"She/PRON/2/nsubj {verb}/VERB/0/root that/SCONJ/5/mark we/PRON/5/nsubj won/VERB/2/ccomp "
        "./PUNCT/2/punct",
    )
    assert {it for it in texts(sentence) if verb not in it} == alone


@pytest.mark.parametrize(("cheap", "expected"), [(6, "the votes today."), (8, "the new votes.")])
def test_a_free_length_deletes_what_costs_least(cheap, expected):
    worth = np.ones(11)
    worth[cheap] = 0.1
    found = Compressions(PLAN, np.tile(worth, (11, 1)), {}, keep_negation=True)
    assert render(PLAN, found.at_own_length()) == f"They would have had {expected}"


@pytest.mark.parametrize("doubted", [1, 4])
def test_cuts_avoid_the_arcs_that_the_parser_doubts(doubted):
    sentence = parsed(
        "Today we left early",
        "Today/ADV/3/vocative we/PRON/3/nsubj left/VERB/0/root early/ADV/3/vocative",
    )
    sentence[doubted].origins[Layer.HEAD] = Origin(OriginKind.PREDICTED, probability=0.3)
    assert rules_compressions(sentence).at_length(3) == {2, 3, doubted}


@pytest.mark.parametrize(
    ("analysis", "needed"),
    [
        ("It/PRON/5/nsubj is/AUX/5/cop 9/NUM/4/nummod years/NOUN/5/obl:unmarked old/ADJ/0/root", 4),
        ("We/PRON/2/nsubj put/VERB/0/root it/PRON/2/obj in/ADP/5/case writing/NOUN/2/obl", 5),
        ("We/PRON/2/nsubj voted/VERB/0/root yes/INTJ/2/discourse", 3),
        ("We/PRON/2/nsubj cut/VERB/0/root or/CCONJ/4/cc burn/VERB/2/conj it/PRON/2/obj", 4),
        ("We/PRON/2/nsubj cut/VERB/0/root the/DET/5/det federal/ADJ/5/amod tax/NOUN/2/obj", 4),
        ("We/PRON/2/nsubj met/VERB/0/root the/DET/5/det former/ADJ/5/amod king/NOUN/2/obj", 4),
        # The rest are misparsed.
        ("Running/VERB/3/advcl gets/AUX/3/aux praised/VERB/0/root", 1),
        ("We/PRON/2/nsubj should/AUX/0/root double/ADJ/4/amod the/DET/5/det pay/NOUN/2/obj", 3),
        ("We/PRON/2/nsubj know/VERB/0/root it/PRON/2/obj is/AUX/5/cop late/ADJ/2/advcl", 5),
        ("Acme/PROPN/3/nmod:poss boss/NOUN/3/appos Ann/PROPN/4/nsubj left/VERB/0/root", 2),
    ],
)
def test_what_the_sense_needs_stays_until_a_person_drops_it(analysis, needed):
    sentence = parsed(" ".join(it.split("/")[0] for it in analysis.split()), analysis)
    for seed in range(10):
        assert all(needed in kept for kept in decoded(sentence, seed)[1].all_lengths())
        main = next(it.id for it in sentence.words if not it.head)
        for kept in decoded(sentence, seed, {needed: False})[1].all_lengths():
            assert (needed in kept, main in kept) == (False, True)


def test_an_aside_after_the_subject_leaves_no_comma():
    sentence = parsed(
        "We, though, left.",
        "We/PRON/5/nsubj ,/PUNCT/5/punct though/ADV/5/advmod ,/PUNCT/5/punct left/VERB/0/root "
        "./PUNCT/5/punct",
    )
    assert texts(sentence) == {"We left.", sentence.text}


def test_a_title_may_go_without_its_name():
    sentence = parsed(
        "Mayor Ann Lee left",
        "Mayor/PROPN/2/nmod:desc Ann/PROPN/4/nsubj Lee/PROPN/2/flat left/VERB/0/root",
    )
    assert texts(sentence) == {"Ann Lee left", sentence.text}
