"""What the learners see of each word: a row of hashed features, the same for all three."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from treegraft.engine.annotation import Sentence
from treegraft.engine.entities.clusters import SIZES, Clusters
from treegraft.engine.languages import Language
from treegraft.engine.learning.arrays import Ints
from treegraft.engine.learning.hashing import ABSENT, MIXER, Hashes, hash_template, hash_text

# Few enough for a plain table from hash to feature number.
HASH_BITS = 23

# A template is one or more attributes, each with the offset of the word that it is read from.
Template = tuple[tuple[str, int], ...]


def _window(attribute: str, reach: int) -> list[Template]:
    return [((attribute, offset),) for offset in range(-reach, reach + 1)]


def _pairs(attribute: str, *offsets: tuple[int, int]) -> list[Template]:
    return [((attribute, one), (attribute, other)) for one, other in offsets]


_CLASSES = [f"class {size}" for size in SIZES]
_PIECES = [f"piece {number}" for number in range(16)]
_PARTS_OF_SPEECH = [
    *_window("tag", 2),
    *_pairs("tag", (-1, 0), (0, 1), (-1, 1)),
    (("tag", 0), ("word", -1)),
    (("tag", 0), ("indicator before", 0)),
]
_BASIC = [
    *_window("word", 2),
    *_window("shape", 1),
    *_window("first 3", 1),
    *_window("last 3", 1),
    *[((name, 0),) for name in ("first 1", "first 2", "first 4", "first 6")],
    *[((name, 0),) for name in ("last 1", "last 2", "last 4", "length")],
    *[template for name in _CLASSES for template in _window(name, 1)],
]
_COMPOUND = [
    *_pairs("word", (-2, -1), (-1, 0), (0, 1), (1, 2)),
    *_pairs("shape", (-1, 0), (0, 1)),
    *_pairs(_CLASSES[1], (-1, 0), (0, 1)),
    (("word", -1), ("shape", 0)),
    (("shape", 0), ("word", 1)),
    (("shape", 0), ("length", 0)),
]
_INDICATOR = [
    *_window("indicator", 2),
    (("indicator before", 0),),
    (("indicator", -1), ("shape", 0)),
]
_TEMPLATES = [*_PARTS_OF_SPEECH, *_BASIC, *_COMPOUND, *_INDICATOR]
# The parts of speech come first in a row, so that training can hide them together.
TAG_COLUMNS = len(_PARTS_OF_SPEECH)
_REACH = 2
_INDICATOR_REACH = 5


@dataclass(frozen=True)
class Extractor:
    language: Language
    indicators: Sequence[str]
    clusters: Clusters

    def hashes(self, sentences: Sequence[Sentence]) -> Ints:
        """A row for each word of the sentences, one sentence after another."""
        lengths = [len(sentence.words) for sentence in sentences]
        if not any(lengths):
            return np.zeros((0, len(_TEMPLATES) + len(_PIECES)), np.int32)
        attributes = self._attributes(sentences)
        # Gaps between the sentences keep each window within its own.
        places = np.arange(sum(lengths)) + _REACH * np.repeat(1 + np.arange(len(lengths)), lengths)
        spaced = {}
        for name, values in attributes.items():
            spaced[name] = np.zeros(places[-1] + _REACH + 1, np.uint32)
            spaced[name][places] = values

        columns = [
            hash_template(repr(template), [spaced[name][places + at] for name, at in template])
            for template in _TEMPLATES
        ]
        columns += [attributes[name] * MIXER for name in _PIECES]
        rows = (np.stack(columns).T >> (32 - HASH_BITS)).astype(np.int32, order="C")
        rows[attributes["tag"] == ABSENT, :TAG_COLUMNS] = ABSENT
        return rows

    def _attributes(self, sentences: Sequence[Sentence]) -> dict[str, Hashes]:
        numbers: dict[str, int] = {}
        text = np.array(
            [numbers.setdefault(form, len(numbers)) for each in sentences for form in each.forms]
        )
        words = [self.language.normalise(form) for form in numbers]
        of_forms = {
            "word": _hashed(words),
            "shape": _hashed(map(_shape, numbers)),
            "length": np.array([1 + min(len(word), 12) for word in words]),
            "indicator": np.array([self._indicator(word) for word in words]),
            **{f"first {n}": _hashed(word[:n] for word in words) for n in (1, 2, 3, 4, 6)},
            **{f"last {n}": _hashed(word[-n:] for word in words) for n in (1, 2, 3, 4)},
            **dict(zip(_CLASSES, 1 + self.clusters.of(words).T, strict=True)),
            **dict(zip(_PIECES, np.array([_pieces(word) for word in words]).T, strict=True)),
        }
        attributes = {name: values.astype(np.uint32)[text] for name, values in of_forms.items()}
        attributes["tag"] = np.concatenate(
            [_hashed(each.entities.tags or [""] * len(each.words)) for each in sentences]
        )
        attributes["indicator before"] = _distances(attributes["indicator"] != ABSENT, sentences)
        return attributes

    @cached_property
    def _indicator_keys(self) -> tuple[str, ...]:
        return tuple(filter(None, map(self.language.normalise, self.indicators)))

    def _indicator(self, word: str) -> int:
        """2 for an indicator, 1 for a longer word that starts with one."""
        if not word.startswith(self._indicator_keys):
            return ABSENT
        return 2 if word in self._indicator_keys else 1


def _hashed(texts: Iterable[str]) -> Hashes:
    return np.fromiter(map(hash_text, texts), np.uint32)


def _shape(form: str) -> str:
    """The runs of capitals, small letters, caseless letters, digits and signs in a word."""
    kinds = ((unicodedata.category(character), character) for character in form)
    shown = (kind if kind[0] in "LN" else sign for kind, sign in kinds if kind[0] not in "MC")
    return "".join([kind for kind, _ in groupby(shown)][:5])


def _pieces(word: str) -> list[int]:
    """Runs of characters, wherever they stand: names are often spelt unlike other words."""
    pieces = [word[at : at + 3] for at in range(min(len(word) - 2, len(_PIECES)))]
    pieces += word[: len(_PIECES) - len(pieces)]
    return [*map(hash_text, pieces), *[ABSENT] * (len(_PIECES) - len(pieces))]


def _distances(marked: NDArray[np.bool_], sentences: Sequence[Sentence]) -> Hashes:
    """For each word, 1 more than the distance back to a marked word, or 0 if none is near."""
    places = np.arange(len(marked))
    distances = places - np.maximum.accumulate(np.where(marked, places, -1))
    within = np.concatenate([np.arange(len(sentence.words)) for sentence in sentences])
    near = distances <= np.minimum(within, _INDICATOR_REACH)
    return np.where(near, distances + 1, 0).astype(np.uint32)
