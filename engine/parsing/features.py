"""What the network sees of a word: its spelling, its analysis, and its tag if that is given."""

from array import array
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from unicodedata import category

import numpy as np

from treegraft.engine.annotation.sentence import join_features
from treegraft.engine.languages import Language, cached_per_language
from treegraft.engine.learning.arrays import Ints
from treegraft.engine.learning.hashing import ABSENT, hash_text

_WIDTH = 26
# A given tag fills three columns, so that it can outweigh what the spelling suggests.
_TAG_COLUMNS = 3
GIVEN_TAG, SPELLING = slice(_TAG_COLUMNS), slice(_TAG_COLUMNS, None)
_ROW_BYTES = 4 * _WIDTH
_NO_TAG = array("i", [ABSENT] * _TAG_COLUMNS).tobytes()


def extract_features(language: Language, forms: Iterable[str], tags: Sequence[str]) -> Ints:
    """A row of hashes for each word. The columns GIVEN_TAG are ABSENT where the tag is empty."""
    rows = bytearray().join([_form_features(language, form) for form in forms])
    hashes = np.frombuffer(rows, np.int32).reshape(-1, _WIDTH)
    if any(tags):
        hashes[:, GIVEN_TAG] = np.array(list(map(_tag_feature, tags)), np.int32)[:, None]
    return hashes


@cached_per_language(2**16)
def _form_features(language: Language, form: str) -> bytes:
    key = language.normalise(form)
    row = _NO_TAG + _hashed(f"form={key}", f"stem={language.stem(form)}")
    row += _shape_features("".join(map(category, form)), min(len(key), 8))
    row += _hashed(f"end4={key[-4:]}", f"end5={key[-5:]}")
    row += _prefix_features(key[:3]) + _suffix_features(key[-3:])
    if analysis := language.analyse(form):
        row += _analysis_features(analysis.tag, analysis.suffixes, *analysis.features.items())
    return row[:_ROW_BYTES].ljust(_ROW_BYTES, b"\0")


# What many words share is hashed once.
@lru_cache(maxsize=2**10)
def _tag_feature(tag: str) -> int:
    return hash_text(f"tag={tag}") if tag else ABSENT


@lru_cache(maxsize=2**10)
def _shape_features(categories: str, length: int) -> bytes:
    kinds = (categories[at : at + 2] for at in range(0, len(categories), 2))
    return _hashed(f"shape={''.join(kind for kind, _ in groupby(kinds))}", f"length={length}")


@lru_cache(maxsize=2**14)
def _prefix_features(letters: str) -> bytes:
    return _hashed(f"start1={letters[:1]}", f"start2={letters[:2]}", f"start3={letters}")


@lru_cache(maxsize=2**14)
def _suffix_features(letters: str) -> bytes:
    return _hashed(f"end1={letters[-1:]}", f"end2={letters[-2:]}", f"end3={letters}")


@lru_cache(maxsize=2**14)
def _analysis_features(tag: str, suffixes: tuple[str, ...], *features: tuple[str, str]) -> bytes:
    return _hashed(
        f"guess={tag}",
        f"ending={''.join(suffixes[-1:])}",
        f"suffixes={'+'.join(suffixes)}",
        f"features={join_features(dict(features))}",
        *(f"{name}={value}" for name, value in features),
    )


def _hashed(*features: str) -> bytes:
    return array("i", map(hash_text, features)).tobytes()
