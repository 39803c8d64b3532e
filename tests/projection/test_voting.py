import pytest
from helpers import heads, tree

from treegraft.engine.annotation import Layer, Link, Links, Origin, Pair, corrections
from treegraft.engine.annotation.pair import Translation
from treegraft.engine.languages import get_language
from treegraft.engine.projection.projector import Projector


def said(source_heads, strength=0.9, tag="NOUN", label="obj", is_bad=False):
    """A translation that is linked word for word."""
    source = tree(source_heads)
    for word in source.words:
        word.tag, word.label = tag, label if word.head else word.label
    links = Links.of(Link(it.id, it.id, Origin.predicted(strength)) for it in source.words)
    return Translation(source, links, is_bad=is_bad)


def pair_of(shown, *others):
    pair = Pair(target=tree([None] * 3).without_annotation())
    pair.translation, pair.others = shown, {f"k{n}": it for n, it in enumerate(others)}
    return pair


def projected(pair):
    Projector(get_language("en"), get_language("xx"), use_rules=False).project(pair)
    return pair.target


def test_the_majority_gives_head_label_and_tag():
    theirs = said([3, 3, 0], tag="VERB", label="nsubj")
    target = projected(pair_of(said([2, 3, 0]), theirs, theirs))
    assert (heads(target), target[2].label, target[1].tag) == ([3, 3, 0], "nsubj", "VERB")
    assert target[1].origin(Layer.HEAD).probability == pytest.approx(2 * 0.81 / 3)


def test_one_surely_linked_source_outweighs_two_doubtful_ones():
    doubtful = said([3, 3, 0], 0.5)
    assert heads(projected(pair_of(doubtful, doubtful, said([2, 3, 0], 1.0)))) == [2, 3, 0]


def test_an_arc_with_little_support_is_left_to_the_parser():
    others = [said([None, 3, 0])] * 4
    assert heads(projected(pair_of(said([2, 3, 0], 0.4), *others))) == [None, 3, 0]


def test_winners_that_would_close_a_cycle_give_way():
    sources = said([2, 3, 0], 1.0), said([0, 3, 1], 0.95), said([2, 0, 1], 0.9)
    assert heads(projected(pair_of(*sources))) == [2, 3, 0]


def test_the_runner_up_is_taken_where_the_winner_goes_against_a_person():
    pair = pair_of(said([2, 3, 0]), said([2, 3, 0]), said([3, 3, 0], 1.0))
    corrections.set_head(pair.target, 2, 1, "amod")
    target = projected(pair)
    assert (heads(target), target[2].label) == ([3, 1, 0], "amod")


@pytest.mark.parametrize(
    "silent", [said([3, 3, 0], 1.0, is_bad=True), said([None] * 3), Translation(tree([3, 3, 0]))]
)
def test_a_translation_that_is_bad_unparsed_or_unlinked_changes_nothing(silent):
    voter = said([2, 3, 0], 0.36)
    alone = projected(pair_of(voter))
    assert heads(alone) == [2, 3, 0]
    assert projected(pair_of(voter, silent)) == projected(pair_of(silent, voter)) == alone


def test_a_noun_linked_to_two_words_makes_a_compound_only_when_alone():
    links = Links.of(Link(1, word, Origin.predicted(0.9)) for word in (1, 2))
    noun = Translation(tree([0]), links)
    assert projected(pair_of(noun))[1].label == "compound"
    assert projected(pair_of(noun, said([2, 0, 2], 0.6, label="det")))[1].label == "det"


def test_a_pair_is_filtered_only_if_every_voter_is():
    overlong = said([0] + [1] * 100)
    for other, is_filtered in ((overlong, True), (said([2, 3, 0]), False)):
        pair = pair_of(overlong, other)
        projected(pair)
        assert bool(pair.filter_reason) == is_filtered
