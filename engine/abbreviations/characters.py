"""The features of each character of a full form, as hashes, for many forms at once."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from treegraft.engine.abbreviations.spelling import dictionary_tag, parts, tag
from treegraft.engine.learning.arrays import Ints
from treegraft.engine.learning.hashing import Hashes, hash_template, hash_text

SLOT_BITS = 22
_OF_A_WORD = ("char", "word", "tag", "place", "part", "part_tag", "part_place")
# Each feature joins these attributes. A number after @ takes one from a neighbouring character.
_FEATURES = [
    [
        (name, int(shift or 0))
        for name, _, shift in (attribute.partition("@") for attribute in line.split())
    ]
    for line in (
        "char",
        "char@-1",
        "char@1",
        "char@-1 char",
        "char char@1",
        "char@-2 char@-1",
        "char@1 char@2",
        "char part_place",
        "char parts_left",
        "char parts_before",
        "word place",
        "tag place",
        "tag place words_before words_left",
        "tag@-1 tag place",
        "tag tag@2 place",
        "part part_place",
        "part part_place parts_left",
        "part part_place parts_before",
        "part_tag part_place",
        "part_tag part_place parts_before parts_left",
        "part_tag@-2 part_tag part_tag@2 part_place",
        "part_place@-1 part_place part_place@1",
        "part_place parts_before parts_left",
        "before left",
        "before left shape",
        "last_char left",
        "last_part left",
        "last_part part_place parts_before",
        "first_part before",
        "repeated part_place",
    )
]


class Characters(NamedTuple):
    # A row of hashes for each character.
    slots: Ints
    # Where each form's rows start, and where the last ends.
    edges: Ints


@lru_cache(maxsize=2**16)
def _word_attributes(word: str, part_of_speech: str) -> bytes:
    """A row for each character: `_OF_A_WORD`, then whether it starts a word and a part."""
    rows: list[list[int]] = []
    for part in parts(word):
        for at, character in enumerate(part):
            place, part_place = f"{len(rows)}/{len(word)}", f"{at}/{len(part)}"
            attributes = (
                character,
                word,
                part_of_speech,
                place,
                part,
                dictionary_tag(part),
                part_place,
            )
            rows.append([*map(hash_text, attributes), not rows, at == 0])
    return np.array(rows, np.uint32).tobytes()


def extract_features(forms: Sequence[str]) -> Characters:
    """For folded forms, none of them empty."""
    joined = b"".join([_word_attributes(*word) for form in forms for word in tag(form)])
    *columns, starts_word, starts_part = (
        np.frombuffer(joined, np.uint32).reshape(-1, len(_OF_A_WORD) + 2).T.copy()
    )
    attributes: dict[str, Hashes] = dict(zip(_OF_A_WORD, columns, strict=True))
    lengths = np.array([len(form) for form in forms], np.int32)
    edges = np.insert(lengths.cumsum(dtype=np.int32), 0, 0)
    first, last = np.repeat(edges[:-1], lengths), np.repeat(edges[1:] - 1, lengths)
    here = np.arange(len(first))
    before, left = here - first, last - here
    attributes["before"], attributes["left"] = before.astype(np.uint32), left.astype(np.uint32)
    for name, starts in (("words", starts_word), ("parts", starts_part)):
        number = starts.cumsum(dtype=np.uint32)
        attributes[f"{name}_before"] = np.minimum(number - number[first], 3)
        attributes[f"{name}_left"] = np.minimum(number[last] - number, 3)
    shape = (starts_part << np.minimum(before, 20)).cumsum()
    attributes["shape"] = (shape[last] - shape[first]).astype(np.uint32)
    attributes["first_part"], attributes["last_part"] = (
        attributes["part"][first],
        attributes["part"][last],
    )
    attributes["last_char"] = attributes["char"][last]

    def attribute(name: str, shift: int) -> Hashes:
        if not shift:
            return attributes[name]
        return np.where((-before <= shift) & (shift <= left), np.roll(attributes[name], -shift), 0)

    attributes["repeated"] = np.zeros(len(here), np.uint32)
    for gap in range(2, 6):
        attributes["repeated"] |= (attribute("char", gap) == attributes["char"]).astype(np.uint32)
        attributes["repeated"] |= (attribute("char", -gap) == attributes["char"]).astype(
            np.uint32
        ) << 1

    slots = np.zeros((len(here), len(_FEATURES)), np.int32)
    for column, feature in enumerate(_FEATURES):
        mixed = hash_template(repr(feature), [attribute(name, shift) for name, shift in feature])
        slots[:, column] = mixed >> (32 - SLOT_BITS)
    return Characters(slots, edges)
