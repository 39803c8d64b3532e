"""The decoder with a scorer that is not the built-in network."""

import numpy as np
import pytest

from treegraft.engine.annotation import CONFIRMED, Layer, OriginKind, Tree
from treegraft.engine.annotation.doubt import certainty
from treegraft.engine.languages import get_language
from treegraft.engine.parsing.decoder import Decoder
from treegraft.engine.parsing.morphology import edit_script

ENGLISH = get_language("en")


class NextWord:
    """Each word depends on the next. Only `the` is a determiner, and only it has the label det."""

    def __init__(self, strength=5.0, more_classes=None):
        self.strength = strength
        self.classes = {Layer.TAG: ["DET", "NOUN"], Layer.LABEL: ["det", "nmod"]}
        self.classes |= more_classes or {}

    def score(self, language, sentences, given_tags):
        self.given_tags = given_tags
        self.sizes = [len(sentence.words) for sentence in sentences]
        forms = [form for sentence in sentences for form in sentence.forms]
        self.table = np.array([(0.9, 0.1) if it == "the" else (0.2, 0.8) for it in forms], "f")
        return self

    def word_probabilities(self, layer):
        return self.table

    def arc_scores(self):
        for size in self.sizes:
            scores = self.strength * np.eye(size, size + 1, 2, "f")
            scores[-1, 0] = self.strength
            yield scores

    def label_probabilities(self, dependents, heads):
        assert 0 <= heads.min() <= heads.max() < len(self.table)
        return self.table[dependents]


def parsed(scorer, *texts):
    sentences = [ENGLISH.split(text) for text in texts]
    Decoder(ENGLISH, scorer).parse_all(sentences)
    return sentences


def test_any_scorer_gives_trees_with_origins():
    _, sentence, _ = parsed(NextWord(), "Stop", "the garden gate", "")
    assert [(word.tag, word.head, word.label) for word in sentence.words] == [
        ("DET", 2, "det"),
        ("NOUN", 3, "nmod"),
        ("NOUN", 0, "root"),
    ]
    assert {origin.kind for origin in sentence[1].origins.values()} == {OriginKind.PREDICTED}
    assert sentence[1].origins[Layer.LABEL].probability == 0.9
    assert not sentence[1].lemma


def test_fixed_values_hold_against_the_scorer_which_is_told_only_of_fixed_tags():
    scorer = NextWord()
    [sentence] = parsed(scorer, "the garden gate")
    word = sentence[3]
    word.head, word.tag = 2, "VERB"
    word.origins |= {Layer.HEAD: CONFIRMED, Layer.TAG: CONFIRMED}
    Decoder(ENGLISH, scorer).parse(sentence)
    assert Tree(sentence).is_complete
    assert [word.head for word in sentence.words] == [2, 0, 2]
    assert word.tag == "VERB"
    assert scorer.given_tags == ["", "", "VERB"]


def test_alternatives_and_doubt_follow_the_scores():
    [sure], [unsure] = (parsed(NextWord(it), "the garden gate") for it in (9.0, 0.5))
    assert certainty(unsure[1]) < certainty(sure[1])
    first, second = Decoder(ENGLISH, NextWord(9.0)).alternatives(sure, 1, 2)
    assert first == (2, "det", pytest.approx(0.9, abs=0.01))
    assert second == (2, "nmod", pytest.approx(0.1, abs=0.01))


def test_a_scorer_names_lemmas_by_edit_scripts():
    scripts = [edit_script(ENGLISH, Layer.LEMMA, form, "cat") for form in ("cat", "cats")]
    [sentence] = parsed(NextWord(more_classes={Layer.LEMMA: scripts}), "the gates open")
    assert [word.lemma for word in sentence.words] == ["the", "gate", "open"]
