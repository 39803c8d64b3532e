from random import Random

import pytest

from treegraft.engine.languages import get_language
from treegraft.engine.sentence_alignment.aligner import align_sentences
from treegraft.engine.sentence_alignment.texts import Text


def parallel(count, seed=0, sizes=(4, 20)):
    """Two made-up languages that share no spelling, not even in Latin letters."""
    random, words = Random(seed), Random(0)
    lexicon = [["".join(words.choices(it, k=4)) for it in ("ptkaiu", "мнлрое")] for _ in range(300)]
    rows = [random.choices(lexicon, k=random.randint(*sizes)) for _ in range(count)]
    return [[" ".join(it[side] for it in row) + "." for row in rows] for side in (0, 1)]


def text(sentences):
    return Text.of(((it, False) for it in sentences), get_language("und"))


def pairs(source, target, known=None):
    beads = align_sentences(text(source), text(target), known)
    assert [it for bead in beads for it in bead.source] == list(range(len(source)))
    assert [it for bead in beads for it in bead.target] == list(range(len(target)))
    return {(tuple(it.source), tuple(it.target)) for it in beads if it.source and it.target}


def test_joined_and_omitted_sentences_are_found():
    source, target = parallel(200)
    target[150:152] = [" ".join(target[150:152])]
    del target[100]
    source[50:52] = [" ".join(source[50:52])]
    found = pairs(source, target)
    assert {((50,), (50, 51)), ((149, 150), (149,)), ((98,), (99,)), ((100,), (100,))} <= found
    assert len(found) == 197


@pytest.mark.parametrize(("missing", "numbered"), [(120, False), (600, True)])
def test_a_missing_chapter_is_passed_over(missing, numbered):
    source, target = parallel(400 + missing)
    for side in (source, target) * numbered:
        side[::20] = [f"{7 * n + 1}1 {it}" for n, it in enumerate(side[::20])]
    del target[100 : 100 + missing]
    assert pairs(source, target) == {((it + missing * (it >= 100),), (it,)) for it in range(400)}


def test_known_pairs_settle_what_lengths_cannot():
    source, target = parallel(8, seed=1, sizes=(8, 8))
    del source[5], target[2]
    right = {((i,), (j,)) for i, j in [(0, 0), (1, 1), (3, 2), (4, 3), (5, 5), (6, 6)]}
    assert pairs(source, target) != right
    assert pairs(source, target, tuple(map(text, parallel(300)))) == right


@pytest.mark.parametrize("sizes", [(0, 2), (2, 0), (1, 1), (1, 400), (400, 1), (2, 3)])
def test_every_sentence_is_in_one_bead_whatever_the_sizes(sizes):
    source, target = parallel(400)
    assert len(pairs(source[: sizes[0]], target[: sizes[1]])) <= min(sizes)
