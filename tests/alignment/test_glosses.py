"""The samples are model-written, in an invented language."""

from random import Random

import pytest

from treegraft.engine.alignment import corpus
from treegraft.engine.alignment.aligner import align
from treegraft.engine.alignment.gloss_matching import Matcher, Translation
from treegraft.engine.annotation import Pair
from treegraft.engine.languages import build_language, get_language
from treegraft.engine.languages.grammar import Entry, Grammar

ENGLISH, GENERIC = get_language("en"), get_language("und")


def pair(source, target, key="Gloss"):
    """A target word is form/gloss."""
    words = [word.partition("/") for word in target.split()]
    sentence = GENERIC.split(" ".join(form for form, _, _ in words), tokenised=True)
    for word, (_, _, gloss) in zip(sentence.words, words, strict=True):
        word.set_misc(key, gloss)
    return Pair(ENGLISH.split(source, tokenised=True), sentence)


def links(*pairs, target=GENERIC):
    return [set(it.chosen) for it in align(iter(pairs), ENGLISH, target)]


def named(gloss, text, language=ENGLISH):
    matcher, forms = Matcher(language, {}), text.split()
    strengths = matcher.strengths(gloss, Translation(matcher.terms(it, "") for it in forms))
    return " ".join(forms[at] for at in sorted(strengths) if strengths[at] > 0.5)


@pytest.mark.parametrize(
    ("gloss", "text", "wanted"),
    [
        ("PST-go-3SG", "he went home", "went"),
        ("go", "God is going", "going"),
        ("carry", "she carried a car", "carried"),
        ("stop=EMPH", "it stopped", "stopped"),
        ("child-PL", "the children 's toys", "children"),
        ("decide", "the decision", "decision"),
        ("the", "then they saw these things", ""),
        ("spider monkey", "a monkey saw a spider monkey", "spider monkey"),
        ("brother.in.law", "in town my brother - in - law", "brother in law"),
        ("1SG.DAT", "he gave me it", "me"),
        ("1pl.abs", "I saw us", "us"),
        ("3.PL", "he saw them", "them"),
        ("I.DAT", "I saw it", "I"),
        ("I-see", "I saw it", "saw"),
        ("NEG", "he didn't come", "didn't"),
        ("PAST", "they went past", ""),
        ("***", "*** .", ""),
    ],
)
def test_what_a_gloss_names(gloss, text, wanted):
    assert named(gloss, text) == wanted


def test_other_languages_match_by_stem():
    assert named("comer-PST", "ella comió pan", get_language("es")) == "comió"
    assert named("美洲豹", "美洲 的 美女", get_language("zh")) == "美洲"


@pytest.mark.parametrize("key", ["Gloss", "MGloss"])
def test_one_sentence_is_enough(key):
    glossed = pair("jaguars followed people", "xx/person-PL zz/jaguar-ERG qq/follow-PST", key)
    assert links(glossed) == [{(1, 2), (2, 3), (3, 1)}]


def test_english_need_not_be_named():
    glossed = pair("the men went", "xx/go zz/man")
    assert {(2, 2), (3, 1)} <= set(next(align([glossed], GENERIC, GENERIC)).chosen)


def test_a_sources_lemma_is_matched():
    glossed = pair("fue perro", "xx/perro zz/ir")
    glossed.source[1].lemma = "ir"
    assert next(align([glossed], get_language("es"), GENERIC)).chosen == [(1, 2), (2, 1)]


def test_a_repeated_word_goes_with_its_neighbours():
    glossed = pair("big dog bit small dog", "ww/small xx/dog qq/bite zz/big xx/dog")
    found = next(align([glossed], ENGLISH, GENERIC)).probabilities
    assert min(found[2, 5], found[5, 2]) > max(found.get((2, 2), 0), found.get((5, 5), 0))


def test_a_gloss_serves_the_same_form_elsewhere(monkeypatch):
    monkeypatch.setattr(corpus, "_BATCH_CELLS", 1)
    pairs = pair("fish rain", "xx zz"), pair("", "xx"), pair("sun", "xx/rain zz/fish qq/sun")
    assert links(*pairs)[0] == {(1, 2), (2, 1)}


def test_the_lexicons_glosses_count():
    grammar = Grammar(entries=(Entry("xx", gloss="rain"), Entry("zz", gloss="fish")))
    taught = build_language("und", grammar)
    assert links(pair("fish rain", "xx zz"), target=taught) == [{(1, 2), (2, 1)}]


def test_a_guessed_gloss_yields_to_a_persons():
    glossed = pair("fish", "xx/fish zz/fish")
    glossed.target[1].set_misc("GlossOrigin", "predicted")
    found = next(align([glossed], ENGLISH, GENERIC)).probabilities
    assert found[1, 2] > found.get((1, 1), 0)


def test_a_removed_link_stays_away():
    glossed = pair("fish rain", "xx/rain zz/fish")
    glossed.links.removed.add((1, 2))
    assert (1, 2) not in links(glossed)[0]


def test_glosses_that_match_only_by_chance_change_nothing():
    random, words = Random(0), ["pain", "chat", "main", "coin", "four", "dent", "lit", "sale"]
    texts = [(random.sample(words, 3), random.sample(words, 3)) for _ in range(80)]

    def run(pattern):
        pairs = (
            pair(" ".join(source), " ".join(pattern.format(words.index(it), it) for it in glosses))
            for source, glosses in texts
        )
        return list(align(pairs, ENGLISH, GENERIC))

    assert run("x{}/{}") == run("x{}")
