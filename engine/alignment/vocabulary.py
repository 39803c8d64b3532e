"""The words of one side of a corpus, and the ways in which the aligner looks at them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import regex

from treegraft.engine.alignment.arrays import Ints
from treegraft.engine.languages import Language

_HAN = regex.compile(r"\p{Han}")
_MAX_PIECES = 4
_PREFIX_LETTERS = 3
_MAX_LETTERS = 16


class Vocabulary:
    """Numbers each distinct form and tag."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.ids: dict[tuple[str, str], int] = {}

    def add(self, form: str, tag: str) -> int:
        return self.ids.setdefault((form, tag), len(self.ids))


@dataclass(frozen=True, slots=True)
class Words:
    """Arrays with a row for each word of a vocabulary."""

    # From coarse to fine. A row holds the word's units in that view, padded with -1.
    views: list[Ints]
    stems: Ints
    kinds: Ints
    tags: Ints
    spellings: Ints


def describe(vocabulary: Vocabulary, counts) -> Words:
    language = vocabulary.language
    keys = [language.normalise(form) for form, _ in vocabulary.ids]
    stems = [language.stem(form) for form, _ in vocabulary.ids]
    stem_ids = _number([stem] for stem in stems)
    views = [_number(map(_pieces, stems)), stem_ids, _number([key] for key in keys)]
    frequency = np.bincount(stem_ids[:, 0], counts)[stem_ids[:, 0]]
    band = np.digitize(frequency / max(counts.sum(), 1), [0.0003, 0.001, 0.003, 0.01]) + 2
    shape = np.array(
        [
            0 if not any(map(str.isalnum, key)) else 1 if any(map(str.isdigit, key)) else 2
            for key in keys
        ]
    )
    kinds = np.where(shape < 2, shape, band).astype(np.int32)
    tags = _number([tag] for _, tag in vocabulary.ids)[:, 0]
    spellings = np.zeros((len(keys), _MAX_LETTERS + 1), np.uint8)
    for word, key in enumerate(keys):
        letters = language.romanise(key).lower().encode("ascii", "ignore")[:_MAX_LETTERS]
        spellings[word, : len(letters) + 1] = [len(letters), *letters]
    return Words(views, stem_ids[:, 0], kinds, tags, spellings)


def _pieces(stem: str) -> Sequence[str]:
    return _HAN.findall(stem)[:_MAX_PIECES] or [stem[:_PREFIX_LETTERS]]


def _number(words: Iterable[Sequence[str]]) -> Ints:
    ids: dict[str, int] = {}
    rows = [[ids.setdefault(unit, len(ids)) for unit in units] for units in words]
    width = max(map(len, rows), default=1)
    return np.array([row + [-1] * (width - len(row)) for row in rows], np.int32).reshape(-1, width)
