import random

from helpers import assert_well_formed, heads, random_tree, tree

from treegraft.engine.annotation import Layer, Tree
from treegraft.engine.annotation.punctuation import crossing, uncross


def punctuated(seed):
    generator = random.Random(seed)
    sentence = random_tree(generator, generator.randint(2, 9))
    for word in sentence.words:
        if word.head and word.id not in heads(sentence) and generator.random() < 0.5:
            word.label = "punct"
    return sentence


def crosses(sentence, mark):
    def gap(word):
        low, high = sorted((word.id, word.head))
        between = sentence.words[low : high - 1]
        return [it for it in between if not Tree(sentence).dominates(sentence[word.head], it)]

    return bool(gap(mark)) or any(
        mark in gap(word) and not min(word.id, word.head) <= mark.head <= max(word.id, word.head)
        for word in sentence.words
        if word.head
    )


def test_crossing_marks_are_those_that_brute_force_finds():
    for sentence in map(punctuated, range(400)):
        marks = [word for word in sentence.words if word.label == "punct"]
        assert crossing(sentence) == [mark for mark in marks if crosses(sentence, mark)]


def test_uncrossing_moves_only_marks_and_leaves_them_as_guesses():
    moved = 0
    for sentence in map(punctuated, range(400)):
        before = sentence.copy()
        uncross(sentence)
        assert_well_formed(sentence)
        assert not crossing(sentence)
        for old, new in zip(before.words, sentence.words, strict=True):
            if old.head != new.head:
                moved += 1
                assert new.label == "punct" and new.is_guessed(Layer.HEAD)
    assert moved > 100


def test_a_tree_with_a_gap_is_not_judged():
    sentence = tree([0, None, 1])
    sentence[3].label = "punct"
    assert not crossing(sentence)
