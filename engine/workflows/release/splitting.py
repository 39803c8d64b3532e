"""Dividing sentences into train, dev and test, by UD's sizes and without moving a released one."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

# In words, from UD's release checklist.
TRAIN_FROM, DEV_FROM, LEAST_PART = 20_000, 30_000, 10_000
# A document that takes a part further past its size than this is a last resort.
_OVERSHOOT = 1.1


class Part(StrEnum):
    TRAIN = "train"
    DEV = "dev"
    TEST = "test"


class Placed(NamedTuple):
    part: Part
    # The sentence's `text_key`.
    key: str


@dataclass(frozen=True, slots=True)
class Item:
    sent_id: str
    key: str
    words: int
    # Sentences with the same number stay together.
    document: int
    # Whether the project's own models are scored on it, and never trained.
    is_held_out: bool = False


def wanted_sizes(words: int) -> dict[Part, int]:
    """Of the test and dev parts. The rest is for training."""
    if words < TRAIN_FROM:
        return {Part.TEST: words, Part.DEV: 0}
    size = max(LEAST_PART, words // 10)
    return {Part.TEST: size, Part.DEV: size * (words >= DEV_FROM)}


def earlier_parts(items: Sequence[Item], placed: Mapping[str, Placed]) -> list[Part | None]:
    """A sentence is known by its id or, with a new id, by its text."""
    keys = {it.sent_id: it.key for it in items}
    moved = {it.key: it.part for name, it in placed.items() if it.key and keys.get(name) != it.key}

    def part_of(item: Item) -> Part | None:
        known = placed.get(name := item.sent_id)
        if known:
            return known.part if item.key in known.key else moved.get(item.key, known.part)
        # The second half of a sentence that was split has its id, with a number added.
        while name := name.rpartition("-")[0]:
            if (whole := placed.get(name)) and item.key in whole.key:
                return whole.part
        return moved.get(item.key)

    return list(map(part_of, items))


def note_parts(placed: dict[str, Placed], items: Sequence[Item], parts: Sequence[Part]) -> None:
    for item, part in zip(items, parts, strict=True):
        # The text of a split sentence is kept whole, for the half that is reviewed later.
        old = placed.get(item.sent_id)
        placed[item.sent_id] = Placed(part, old.key if old and item.key in old.key else item.key)


def divide(
    items: Sequence[Item],
    placed: Mapping[str, Placed],
    document_of: Mapping[str, int],
    *,
    afresh: bool = False,
) -> list[Part]:
    """`document_of` has every sent_id of the corpus: a released sentence may be reopened now.

    `afresh` lets test and dev give up what they hold beyond their size. Train never does.
    """
    earlier = earlier_parts(items, placed)
    homes = {
        document_of[name]: it.part
        for name, it in placed.items()
        if name in document_of and (it.part is Part.TRAIN or not afresh)
    }
    parts = [None if afresh and it is not Part.TRAIN else it for it in earlier]
    documents: dict[int, list[int]] = defaultdict(list)
    for place, item in enumerate(items):
        documents[item.document].append(place)
    sizes, new = Counter[Part](), []

    def give(document: Sequence[int], part: Part) -> None:
        for place in document:
            parts[place] = own = parts[place] or part
            sizes[own] += items[place].words

    for number, document in documents.items():
        if known := Counter(part for at in document if (part := parts[at])):
            give(document, known.most_common(1)[0][0])
        elif number in homes:
            give(document, homes[number])
        else:
            new.append(document)

    def size(document: Sequence[int]) -> int:
        return sum(items[at].words for at in document)

    def priority(document: Sequence[int]) -> tuple[bool, bool, float, int]:
        had = {earlier[at] for at in document}
        held_out = sum(items[at].is_held_out for at in document) / len(document)
        # A hash spreads the choice over the corpus, and so over its genres.
        chance = zlib.crc32(items[document[0]].key.encode())
        return Part.TEST not in had, Part.DEV not in had, -held_out, chance

    new.sort(key=priority)
    total = sum(it.words for it in items)
    for part, wanted in wanted_sizes(total).items():
        left = []
        for document in new:
            if sizes[part] < wanted and sizes[part] + size(document) <= wanted * _OVERSHOOT:
                give(document, part)
            else:
                left.append(document)
        new = left
        # Only a test part is worth the last document that there is to train on.
        can_spare = len(new) > 1 or sizes[Part.TRAIN] or not sizes[Part.TEST]
        if new and sizes[part] < wanted and can_spare:
            new.remove(smallest := min(new, key=size))
            give(smallest, part)
    for document in new:
        give(document, Part.TRAIN)
    return [it or Part.TRAIN for it in parts]


def departures(items: Sequence[Item], parts: Sequence[Part]) -> list[str]:
    """Where keeping documents whole and sentences in place has gone against UD's advice."""
    sizes, held = Counter[Part](), defaultdict(set)
    for item, part in zip(items, parts, strict=True):
        sizes[part] += item.words
        held[item.document].add(part)
    notes = [
        f"The {part} part has {sizes[part]:,} words, where UD recommends {wanted:,}. Documents "
        "are kept whole, and sentences stay in the part in which they were released."
        for part, wanted in wanted_sizes(sizes.total()).items()
        if wanted and not wanted <= sizes[part] <= 1.25 * wanted
    ]
    if divided := sum(len(it) > 1 for it in held.values()):
        notes.append(f"Documents that earlier releases had in several parts stay so: {divided:,}.")
    return notes
