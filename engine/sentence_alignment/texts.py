"""A text as the aligner sees it: the length and the keys of each sentence."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, partial

import numpy as np
import regex
from scipy import sparse

from treegraft.engine.languages import Language
from treegraft.engine.languages.keys import latin_key
from treegraft.engine.sentence_alignment.lattice import Floats


class Kind(IntEnum):
    """All but stems may be spelled alike in the two languages."""

    STEM = 0
    NUMBER = 1
    MARK = 2
    SOUND = 3
    SHORT_SOUND = 4


Key = tuple[Kind, str]

_DIGITS = regex.compile(r"\d+")
_GROUPING = regex.compile(r"(?<=\d)[,.٬ \u00a0\u202f](?=\d{3}(?!\d))")
_HAN = regex.compile(r"\p{Han}")
_LATIN_RUN = regex.compile(r"\p{Latin}{2,}(?=[^\p{Latin}\P{L}])")
_MARKS = {
    "question": regex.compile("[?？؟፧՞]"),
    "exclamation": regex.compile("[!！՜]"),
    "colon": regex.compile("[:：]"),
    "bracket": regex.compile("[(（]"),
    "quotation": regex.compile('["“”„«»「」]'),
    "quotation first": regex.compile('^["“”„«「]'),
    "quotation last": regex.compile('["“”»」].?$'),
    "percent": regex.compile("[%％٪]"),
    "no stop": regex.compile(r"[\p{L}\p{M}\p{N}]$"),
}
# Consonants that stand for each other when a name or a loan changes its script.
_SOUNDS = str.maketrans("bfdgcqxzj", "pptkkksss", "aeiouyhwv")
_NO_LETTERS = regex.compile("[^a-z]")
_DOUBLED = regex.compile(r"(.)\1+")
_SOFT_C = regex.compile("c(?=[eiyh])")
_CONSONANTS = 4
# In letters, so that a name in Latin letters does not seem long among such characters.
_SYLLABLE = 3
_SYLLABIC = regex.compile(r"[\p{Han}\p{Hangul}]")


@dataclass(frozen=True, slots=True)
class Text:
    # In letters, without spaces.
    lengths: Floats
    starts_paragraph: np.ndarray
    keys: list[Key]
    # Sentences by keys: 1 where the sentence has the key.
    has: sparse.csr_array

    @classmethod
    def of(cls, sentences: Iterable[tuple[str, bool]], language: Language) -> "Text":
        """From each sentence, and whether it starts a paragraph."""
        numbers: dict[Key, int] = {}
        lengths, starts, columns, ends = [], [], list[int](), [0]
        of_word = cache(partial(_word_keys, language))
        for text, is_first in sentences:
            keys = [key for form in language.tokenise(text) for key in of_word(form)]
            keys += [(Kind.MARK, name) for name, mark in _MARKS.items() if mark.search(text)]
            keys += [(Kind.MARK, "paragraph")] * is_first
            for digits in _DIGITS.findall(_GROUPING.sub("", text)):
                number = "".join(str(unicodedata.digit(it, 0)) for it in digits)
                keys.append((Kind.NUMBER, number.strip("0")))
            columns += sorted({numbers.setdefault(key, len(numbers)) for key in keys})
            ends.append(len(columns))
            characters = len("".join(text.split()))
            lengths.append(max(1, characters + (_SYLLABLE - 1) * len(_SYLLABIC.findall(text))))
            starts.append(is_first)
        has = sparse.csr_array((np.ones(len(columns)), columns, ends), (len(lengths), len(numbers)))
        return cls(np.array(lengths, float), np.array(starts, bool), list(numbers), has)


def _word_keys(language: Language, form: str) -> list[Key]:
    if not any(map(str.isalpha, form)):
        return []
    keys = [(Kind.STEM, it) for it in (language.stem(form), *_HAN.findall(form))]
    # A name may keep its Latin letters before a suffix in another script.
    kept = _LATIN_RUN.match(form)
    latin = _NO_LETTERS.sub("", latin_key(language, kept[0] if kept else form))
    sounds = _DOUBLED.sub(r"\1", _SOFT_C.sub("s", latin).translate(_SOUNDS))
    if len(sounds) >= _CONSONANTS:
        keys.append((Kind.SOUND, sounds[:_CONSONANTS]))
    if len(sounds) >= _CONSONANTS - 1:
        keys.append((Kind.SHORT_SOUND, sounds[: _CONSONANTS - 1]))
    if form[0].isupper() and len(latin) > 1:
        keys.append((Kind.SOUND, latin[:_CONSONANTS].upper()))
    return keys
