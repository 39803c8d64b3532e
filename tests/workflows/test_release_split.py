from collections import Counter
from random import Random

import pytest

from treegraft.engine.workflows.release.splitting import (
    Item,
    Part,
    Placed,
    departures,
    divide,
    earlier_parts,
    note_parts,
)


def corpus(words, per_document=5):
    """Of sentences with 100 words. One in ten is held out."""
    return [
        Item(f"s{it}", f"text{it}x", 100, it // per_document, it % 10 == 3)
        for it in range(words // 100)
    ]


def release(items, placed, afresh=False, everything=()):
    parts = divide(items, placed, {it.sent_id: it.document for it in everything}, afresh=afresh)
    note_parts(placed, items, parts)
    return parts


def sizes(parts):
    return tuple(100 * Counter(parts)[it] for it in Part)


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (19_900, (0, 0, 19_900)),
        (20_000, (10_000, 0, 10_000)),
        (29_900, (19_900, 0, 10_000)),
        (30_000, (10_000, 10_000, 10_000)),
        (100_000, (80_000, 10_000, 10_000)),
        (200_000, (160_000, 20_000, 20_000)),
    ],
)
def test_a_first_release_has_uds_sizes(words, expected):
    items = corpus(words, per_document=1)
    parts = release(items, {})
    assert (sizes(parts), departures(items, parts)) == (expected, [])
    assert {part for it, part in zip(items, parts, strict=True) if it.is_held_out} == {Part.TEST}


@pytest.mark.parametrize("seed", range(15))
def test_as_trees_are_reviewed_and_reopened_none_moves_and_no_document_is_cut(seed):
    random = Random(seed)
    everything, placed, homes = corpus(150_000, random.randint(1, 40)), {}, {}
    order = random.sample(everything, len(everything)) if seed % 2 else everything
    for size in sorted(random.sample(range(1, len(order)), 8)):
        chosen = {it for it in order[:size] if random.random() < 0.95}
        items = [it for it in everything if it in chosen]
        for item, part in zip(items, release(items, placed, everything=everything), strict=True):
            assert homes.setdefault(item.document, part) is part


def test_only_dividing_afresh_shrinks_the_test_part_and_train_stays():
    placed = {}
    release(corpus(19_000), placed)
    stable = release(items := corpus(25_000), placed)
    assert sizes(stable) == (6_000, 0, 19_000)
    assert "UD recommends 10,000" in departures(items, stable)[0]
    fresh = release(items, placed, afresh=True)
    assert sizes(fresh) == (15_000, 0, 10_000)
    assert (Part.TRAIN, Part.TEST) not in zip(stable, fresh, strict=True)


def test_a_renamed_corrected_or_split_sentence_keeps_its_part():
    placed = {
        "a": Placed(Part.TEST, "onetwo"),
        "b": Placed(Part.DEV, "three"),
        "c": Placed(Part.TRAIN, "four"),
    }
    note_parts(placed, [Item("a", "one", 1, 0)], [Part.TEST])
    now = {"a": "one", "a-2": "two", "new": "two", "renamed": "three", "c": "fuor"}
    items = [Item(name, key, 1, 0) for name, key in now.items()]
    assert earlier_parts(items, placed) == [Part.TEST, Part.TEST, None, Part.DEV, Part.TRAIN]


def test_huge_documents_are_not_cut():
    assert sizes(release(corpus(40_000, 400), {})) == (0, 0, 40_000)
    assert sizes(release(corpus(40_000, 200), {})) == (20_000, 0, 20_000)
