import random

import pytest
from helpers import heads, random_tree

from treegraft.engine.workflows.simulation import Edits, correct


@pytest.mark.parametrize("seed", range(30))
def test_the_replayed_linguist_reaches_any_gold_tree_with_at_most_one_edit_a_head(seed):
    generator = random.Random(seed)
    gold, guess = random_tree(generator, 8), random_tree(generator, 8, guessed_share=1)
    edits = Edits()
    correct(guess, gold, None, edits)
    assert heads(guess) == heads(gold)
    assert 0 < edits.heads <= 8
