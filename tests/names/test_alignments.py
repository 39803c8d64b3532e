"""Each dynamic program against a search of every alignment."""

import random
from collections import Counter
from itertools import product
from math import exp, prod

import numpy as np
import pytest

from treegraft.engine.languages import get_language
from treegraft.engine.names import chunks, reranker
from treegraft.engine.names.chunks import (
    CHUNKS,
    INSERTION,
    LONGEST,
    ChunkTrie,
    chunk_of,
    pack_letters,
)
from treegraft.engine.names.fixed import FixedScorer
from treegraft.engine.names.notations import Phones
from treegraft.engine.names.pronunciation import parse_name
from treegraft.engine.names.score_table import ScoreTable, default_table_text
from treegraft.engine.names.trie import pack

SPELLINGS = ["", "a", "ab", "abba", "abbas", "bas", "sab"]


def alignments(count, letters, longest, slot=0):
    """Lists of a slot, or None, and the letters that go with it."""
    if slot == count and not letters:
        yield []
    if letters:
        for rest in alignments(count, letters[1:], longest, slot):
            yield [(None, letters[:1]), *rest]
    for length in range(min(longest, len(letters)) + 1 if slot < count else 0):
        for rest in alignments(count, letters[length:], longest, slot + 1):
            yield [(slot, letters[:length]), *rest]


def chunk_scores(path, log_odds):
    return [INSERTION if slot is None else log_odds[slot, chunk_of(text)] for slot, text in path]


@pytest.fixture(params=range(4))
def log_odds(request):
    return np.random.default_rng(request.param).uniform(-3, 3, (request.param, CHUNKS)).astype("f4")


def test_fixed_scores_over_every_pronunciation():
    language, table = get_language("zh"), ScoreTable.parse(default_table_text())
    phones = Phones(language, table)
    scorer = FixedScorer(phones, SPELLINGS)
    rng = random.Random(0)

    def totals(part, spelling):
        for choice in product(*map(enumerate, phones.pronunciations(part))):
            ours = [phone for _, reading in choice for phone in reading.symbols]
            cost = sum(table.other_reading for place, _ in choice if place)
            for path in alignments(len(ours), phones.spell(spelling), 1):
                yield cost + sum(
                    table.score(ours[slot], sounds[0]) if slot is not None and sounds else table.gap
                    for slot, sounds in path
                )

    for _ in range(5):
        [part] = parse_name("".join(rng.choices("阿巴斯塞柏", k=2)), language)
        assert list(scorer.scores(part)) == [max(totals(part, text)) for text in SPELLINGS]


def test_both_learned_passes_find_the_best_chunks(log_odds):
    best = [
        max(sum(chunk_scores(path, log_odds)) for path in alignments(len(log_odds), text, LONGEST))
        for text in SPELLINGS
    ]
    packed = pack_letters(SPELLINGS)
    assert ChunkTrie(packed).scores(list(log_odds)) == pytest.approx(best, abs=1e-4)

    slots = np.arange(len(log_odds), dtype=np.uint32)
    name, no_weights = reranker.Name(slots, slots, slots), np.zeros(reranker.WEIGHTS, np.float32)
    second = reranker.rescore(log_odds, name, packed, np.arange(len(SPELLINGS)), no_weights)
    assert second / reranker._FIRST_PASS_WEIGHT == pytest.approx(best, abs=1e-4)


def test_expected_counts(log_odds):
    expected, total = Counter(), chunks._NOISE_ODDS
    for path in alignments(len(log_odds), "abba", LONGEST):
        weight = prod(map(exp, chunk_scores(path, log_odds)))
        total += weight
        for slot, text in path:
            if slot is not None:
                expected[slot, chunk_of(text)] += weight
    counts = np.zeros_like(log_odds)
    chunks._e_step(*pack([range(len(log_odds))]), *pack_letters(["abba"]), np.exp(log_odds), counts)
    assert {tuple(cell): counts[tuple(cell)] for cell in np.argwhere(counts)} == pytest.approx(
        {cell: weight / total for cell, weight in expected.items()}, rel=1e-3
    )
