"""Sentences as a table of hashed attributes, one row a word, for feature templates to read."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from unicodedata import category

import numpy as np

from treegraft.engine.annotation import Sentence
from treegraft.engine.languages import Analysis, Language
from treegraft.engine.learning.hashing import NOWHERE, Ints, hash_text

COLUMNS = (
    *("form", "stem", "shape", "length", "p1", "p2", "p3", "s1", "s2", "s3", "s4", "s5"),
    *("guess", "ending", "suffixes", "case", "morph", "tag"),
)
TAG = COLUMNS.index("tag")
WINDOW = ("0", "-1", "+1", "-2", "+2")
_OFFSETS = np.array([int(anchor) for anchor in WINDOW], np.int32)


@lru_cache(maxsize=2**16)
def _describe(language: Language, form: str) -> bytes:
    key = language.normalise(form)
    analysis = language.analyse(form)
    known = analysis or Analysis("")
    features = known.features
    values = [
        key,
        language.stem(form),
        "".join(kind for kind, _ in groupby(map(category, form))),
        str(min(len(key), 8)),
        *(key[:size] for size in (1, 2, 3)),
        *(key[-size:] for size in (1, 2, 3, 4, 5)),
        known.tag,
        "".join(known.suffixes[-1:]) if analysis else key[-2:],
        "+".join(known.suffixes) if analysis else key[-3:],
        features.get("Case", "") + features.get("VerbForm", "") if analysis else key[-1:],
        str(sorted(features.items())),
        "",
    ]
    return np.array([hash_text(value) for value in values], np.int32).tobytes()


class Table:
    def __init__(self, language: Language, sentences: Sequence[Sentence]) -> None:
        rows = (_describe(language, word.form) for each in sentences for word in each.words)
        self.cells = np.frombuffer(bytearray().join(rows), np.int32).reshape(-1, len(COLUMNS))
        sizes = [len(sentence.words) for sentence in sentences]
        self.starts = np.cumsum([0, *sizes], dtype=np.int32)
        self.first = np.repeat(self.starts[:-1], sizes)
        end = np.repeat(self.starts[1:], sizes)
        near = np.arange(len(self.cells), dtype=np.int32)[:, None] + _OFFSETS
        near[(near < self.first[:, None]) | (near >= end[:, None])] = NOWHERE
        self.window: Ints = near

    def set_tags(self, tags: Sequence[str]) -> None:
        self.cells[:, TAG] = [hash_text(tag) for tag in tags]
