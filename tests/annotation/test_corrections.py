import random

import pytest
from helpers import assert_well_formed, heads, random_tree, tree

from treegraft.engine.annotation import Layer, Links, Origin, Tree, corrections
from treegraft.engine.errors import EditRefused


def test_a_new_head_is_confirmed_and_its_label_stays_a_guess():
    sentence = tree([3, 3, 0], guessed=[1])
    corrections.set_head(sentence, 1, 2)
    assert heads(sentence) == [2, 3, 0]
    assert sentence[1].is_fixed(Layer.HEAD)
    assert not sentence[1].is_fixed(Layer.LABEL)


def test_reversing_an_arc_is_one_gesture():
    sentence = tree([2, 3, 0])
    corrections.set_head(sentence, 2, 1)
    assert heads(sentence) == [3, 1, 0]


@pytest.mark.parametrize(("word", "expected"), [(2, [2, 0, 2]), (1, [0, 3, 1])])
def test_moving_the_root_is_one_gesture(word, expected):
    sentence = tree([2, 3, 0])
    corrections.set_head(sentence, word, 0)
    assert heads(sentence) == expected
    assert_well_formed(sentence)


def test_a_machine_arc_gives_way_to_break_a_cycle():
    sentence = tree([2, 3, 4, 0], guessed=[2])
    corrections.set_head(sentence, 3, 1)
    assert heads(sentence) == [2, 4, 1, 0]
    assert not sentence[2].is_fixed(Layer.HEAD)


def test_a_cycle_among_confirmed_arcs_is_refused():
    with pytest.raises(EditRefused, match="cycle"):
        corrections.set_head(tree([2, 3, 4, 0]), 3, 1)


@pytest.mark.parametrize("label", ["", "_", "two words", "tab\tbed"])
def test_a_label_that_would_break_the_file_is_refused(label):
    with pytest.raises(EditRefused):
        corrections.set_label(tree([2, 0]), 1, label)


def test_an_unfinished_tree_cannot_be_accepted():
    with pytest.raises(EditRefused, match="w1"):
        corrections.accept(tree([None, 0]))


@pytest.mark.parametrize("seed", range(40))
def test_any_head_is_either_set_or_refused_without_a_trace(seed):
    generator = random.Random(seed)
    size = generator.randint(1, 7)
    sentence = random_tree(generator, size)
    for _ in range(15):
        word, head = generator.randint(1, size), generator.randint(0, size)
        before = sentence.copy()
        try:
            corrections.set_head(sentence, word, head)
        except EditRefused:
            assert sentence == before
        else:
            assert sentence[word].head == head
        assert_well_formed(sentence)
        assert Tree(sentence).is_complete


def test_a_machine_cannot_change_a_persons_arc():
    sentence = tree([3, 3, 0])
    assert not Tree(sentence).propose(sentence[1], sentence[2], "amod", Origin.projected())
    assert heads(sentence) == [3, 3, 0]


def test_an_aligner_keeps_added_links_and_leaves_removed_ones_away():
    links = Links()
    links.link((1, 1))
    links.unlink((2, 2))
    links.replace_guesses([(2, 2), (3, 3)], {(2, 2): 0.9, (3, 3): 0.8})
    assert [link.cell for link in links] == [(1, 1), (3, 3)]
    links.accept()
    links.replace_guesses([(4, 4)], {(4, 4): 0.9})
    assert [link.cell for link in links] == [(1, 1), (3, 3)]
