"""The kernels that turn spellings, counts and neighbours into odds."""

from functools import cache
from random import Random

import numpy as np
import pytest

from treegraft.engine.alignment.cohesion import cohesion_odds
from treegraft.engine.alignment.corpus import Grid
from treegraft.engine.alignment.count_table import CountTable, key_of, look_up
from treegraft.engine.alignment.expected_counts import NO_COUNTS, ExpectedCounts, sparsify
from treegraft.engine.alignment.lexicon import Lexicon
from treegraft.engine.alignment.spelling import similarity_odds, spelling_odds
from treegraft.engine.alignment.vocabulary import MAX_LETTERS, Vocabulary
from treegraft.engine.languages import get_language
from treegraft.engine.progress import SILENT


def ints(values):
    return np.array(values, np.int32)


def one_pair(source, target):
    sizes = len(source), len(target), len(source) * len(target)
    return Grid(ints(source), ints(target), *(ints([0, size]) for size in sizes))


@cache
def common_letters(one, other):
    if not one or not other:
        return 0
    if one[0] == other[0]:
        return 1 + common_letters(one[1:], other[1:])
    return max(common_letters(one[1:], other), common_letters(one, other[1:]))


def test_spelling_odds_follow_the_longest_common_subsequence():
    random = Random(0)
    words = ["".join(random.choices("abc", k=random.randint(0, MAX_LETTERS))) for _ in range(30)]
    spellings = np.array([list(word.encode().ljust(MAX_LETTERS + 1, b"\0")) for word in words], "B")
    expected = [
        similarity_odds(common_letters(a, b), len(a) + len(b)) for a in words for b in words
    ]
    found = spelling_odds(one_pair(range(30), range(30)), spellings, spellings)
    assert found == pytest.approx(expected)


def test_thinning_keeps_heavy_cells_and_the_total_weight():
    weights = np.random.default_rng(0).random(1000, np.float32) ** 20
    cells, kept = sparsify(weights, 0.1)
    assert set(np.flatnonzero(weights >= 0.1)) <= set(cells)
    assert len(cells) < 200
    assert kept.sum() == pytest.approx(weights.sum(), abs=0.1)


def test_a_lexicon_keeps_its_counts_as_it_grows():
    words = ints(range(20_000))
    lexicon = Lexicon(words[:, None].copy(), words[:, None].copy())
    for some in np.split(words, 20):
        lexicon.add(some, some, np.full(len(some), 5, np.float32))
    for start in range(0, len(words), 500):
        some = words[start : start + 3]
        odds = np.ones((2, 9), np.float32)
        lexicon.update_odds(one_pair(some, some), NO_COUNTS, odds, 1.0, 5.0 * len(words))
        assert (odds.reshape(2, 3, 3) > 1).tolist() == [np.eye(3, dtype=bool).tolist()] * 2


def test_a_count_table_matches_a_matrix():
    random = np.random.default_rng(0)
    table, expected = CountTable(), np.zeros((80, 90))
    for size in (0, 1, 4, 5, 300, 2, 2000, 900):
        rows, columns = (random.integers(side, size=size) for side in expected.shape)
        counts = random.random(size, np.float32)
        table.add(key_of.py_func(rows, columns), counts)
        np.add.at(expected, (rows, columns), counts)
        found = look_up(table.buckets, ints(range(80)), ints(range(90)))
        assert np.allclose(found, expected)
        assert len(table) == np.count_nonzero(expected)


def test_a_lexicon_averages_over_units_and_leaves_out_the_pairs_own_links():
    random = np.random.default_rng(0)
    units = ints([[0, -1], [0, 1], [256, 256], [2, 1]])
    shares = np.array([np.bincount(it[it >= 0], minlength=257) / sum(it >= 0) for it in units])
    sources, targets = random.integers(4, size=(2, 30), dtype=np.int32)
    weights = random.random(30, np.float32)
    rows, columns = [0, 1, 2, 1], [3, 2, 0]
    own = ExpectedCounts(ints([0, 1]), ints([2, 0]), np.array([0.5, 1], np.float32), ints([1, 11]))
    lexicon = Lexicon(units, units)
    lexicon.add(sources, targets, weights)
    lexicon.add(own.sources, own.targets, own.weights)
    prior = random.random((2, 4, 3), np.float32)
    odds = prior.reshape(2, -1).copy()
    lexicon.update_odds(one_pair(rows, columns), own, odds, 6.0, 20.0)

    joint = shares[sources].T * weights @ shares[targets]
    joint += 0.05 * shares[own.sources].T * own.weights @ shares[own.targets]
    seen, by_row, by_column = 20 * joint**2 / (joint + 1), joint.sum(1)[:, None], joint.sum(0)
    for found, before, given, predicted in zip(
        odds, prior, (by_row, by_column), (by_column, by_row), strict=True
    ):
        learned, kept = (
            shares[rows] @ (it / (given + 6)) @ shares[columns].T
            for it in (seen / (predicted + 0.1), np.full_like(seen, 6))
        )
        assert found == pytest.approx((learned + kept * before).ravel(), rel=1e-4)


def test_a_link_supports_its_neighbours_in_the_sentence_and_in_the_tree():
    links = np.zeros((6, 6), np.float32)
    links[0, 0] = 1
    odds = cohesion_odds(one_pair(range(6), range(6)), ints([0, 0, 0, 0, 0, 1]), links.ravel())
    supported = np.argwhere(odds.reshape(6, 6) > 1).tolist()
    assert supported == [[row, column] for row in (1, 2, 5) for column in (1, 2)]


@pytest.mark.parametrize("form", ["ئۈرۈمچى", "Ürümchi"])
def test_a_spelling_keeps_its_accented_letters(form):
    vocabulary = Vocabulary(get_language("ug"))
    words = vocabulary.describe(ints([vocabulary.add(form)]), SILENT)
    assert bytes(words.spellings[0]).rstrip(b"\0") == b"urumchi"
