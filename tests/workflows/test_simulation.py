import random
from importlib.resources import files

import pytest
from helpers import heads, random_tree

from treegraft.engine.formats.conllu import load_conllu
from treegraft.engine.languages import get_language
from treegraft.engine.workflows.treebank.simulation import Edits, Way, correct, simulate


@pytest.mark.parametrize("seed", range(30))
def test_the_replayed_linguist_reaches_any_gold_tree_with_at_most_one_edit_a_head(seed):
    generator = random.Random(seed)
    gold, guess = random_tree(generator, 8), random_tree(generator, 8, guessed_share=1)
    edits = Edits()
    correct(guess, gold, generator.choice(list(Way)), None, edits)
    assert heads(guess) == heads(gold)
    assert 0 < edits.heads <= 8


def test_each_retrained_parser_is_scored_beside_the_effort_so_far():
    trees = load_conllu(files("treegraft.resources") / "samples/zh-ug/source.conllu")
    [replay] = simulate(get_language("zh"), trees[:15], held_out=trees[-20:], batch=5)
    first, second = replay.milestones
    assert first.words == sum(len(tree.words) for tree in trees[:5])
    assert 0 < first.edits < second.edits < replay.reparsing[Way.READING].total
    assert 0 < first.las < 100
