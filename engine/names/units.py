"""What the learned model reads a name as: initials and finals for Chinese, otherwise letters."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from treegraft.engine.languages import Language, cached_per_language
from treegraft.engine.names.pronunciation import Part, Piece, latin_letters

_SYLLABLE = re.compile("([zcs]h|[^aeiou]?)(.*)")
# After these, Pinyin's i is the apical vowel, which only prolongs the consonant.
_SIBILANTS = ("z", "c", "s", "zh", "ch", "sh", "r")
_HANGUL = re.compile("[가-힣]+")


class Unit(NamedTuple):
    label: str
    # How it would be spelled, were there no pairs to learn from.
    latin: str


class Slot(NamedTuple):
    """A place in a name, with the unit that each reading puts there, the usual one first."""

    units: tuple[Unit, ...]
    unit_hash: int
    # The choice among characters that sound alike tells of the spelling, as 娜 does of an -a.
    character_hash: int


def slots_of(part: Part, language: Language) -> list[Slot]:
    return [slot for piece in part for slot in piece_slots(piece, language)]


def piece_slots(piece: Piece, language: Language) -> tuple[Slot, ...]:
    if piece.syllables:
        return _character_slots(piece)
    # Korean syllables are too many to learn one by one, and their letters are few.
    letters = _HANGUL.sub(lambda run: unicodedata.normalize("NFD", run[0]), piece.normalised)
    return tuple(_letter_slot(language, letter) for letter in letters)


@lru_cache(maxsize=2**14)
def _character_slots(piece: Piece) -> tuple[Slot, ...]:
    columns = zip(
        *(_initial_and_final(syllable.pinyin) for syllable in piece.syllables), strict=True
    )
    return tuple(_slot(units, piece.normalised) for units in columns)


def _initial_and_final(pinyin: str) -> tuple[Unit, Unit]:
    initial, final = _SYLLABLE.findall(pinyin)[0]
    is_apical = final == "i" and initial in _SIBILANTS
    ending = Unit("-ï", "") if is_apical else Unit(f"-{final}", final)
    return Unit(f"{initial or '∅'}-", initial), ending


@cached_per_language(2**14)
def _letter_slot(language: Language, letter: str) -> Slot:
    return _slot((Unit(letter, latin_letters(letter, language)),), letter)


def _slot(units: tuple[Unit, ...], character: str) -> Slot:
    label = units[0].label
    return Slot(units, crc32(label.encode()), crc32(f"{character} {label}".encode()))
