"""What the network sees of a word: its spelling, its analysis, and its tag if that is given."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from unicodedata import category

import numpy as np

from treegraft.engine.annotation.sentence import join_features
from treegraft.engine.languages import Language
from treegraft.engine.learning.hashing import ABSENT, Ints, hash_text

_WIDTH = 26
# A given tag fills three columns, so that it can outweigh what the spelling suggests.
_TAG_COLUMNS = 3
GIVEN_TAG, SPELLING = slice(_TAG_COLUMNS), slice(_TAG_COLUMNS, None)


def describe(language: Language, forms: Iterable[str], tags: Iterable[str]) -> Ints:
    """A row of hashes for each word. The columns GIVEN_TAG are ABSENT where the tag is empty."""
    rows = bytearray().join(_describe(language, form) for form in forms)
    hashes = np.frombuffer(rows, np.int32).reshape(-1, _WIDTH)
    for row, tag in enumerate(tags):
        if tag:
            hashes[row, GIVEN_TAG] = hash_text(f"tag={tag}")
    return hashes


@lru_cache(maxsize=2**16)
def _describe(language: Language, form: str) -> bytes:
    key = language.normalise(form)
    features = [
        f"form={key}",
        f"stem={language.stem(form)}",
        f"shape={''.join(kind for kind, _ in groupby(map(category, form)))}",
        f"length={min(len(key), 8)}",
        *(f"start{size}={key[:size]}" for size in (1, 2, 3)),
        *(f"end{size}={key[-size:]}" for size in (1, 2, 3, 4, 5)),
    ]
    if analysis := language.analyse(form):
        features += [
            f"guess={analysis.tag}",
            f"ending={''.join(analysis.suffixes[-1:])}",
            f"suffixes={'+'.join(analysis.suffixes)}",
            f"features={join_features(analysis.features)}",
            *(f"{name}={value}" for name, value in analysis.features.items()),
        ]
    hashes = [*[ABSENT] * _TAG_COLUMNS, *map(hash_text, features), *[ABSENT] * _WIDTH]
    return np.array(hashes[:_WIDTH], np.int32).tobytes()
