"""How each method with fixed scores writes the two sides in one alphabet, and scores them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from string import ascii_lowercase, ascii_uppercase, digits
from typing import NamedTuple

from treegraft.engine.languages import Language
from treegraft.engine.names.originals import (
    guess_phones,
    is_in_dictionary,
    letters_of,
    pronounce,
    soundex,
)
from treegraft.engine.names.readings import Part, Piece, Syllable, latin_letters
from treegraft.engine.names.score_table import PHONES, ScoreTable


class Reading(NamedTuple):
    # A piece of the name, then what it became.
    shown: tuple[str, ...]
    symbols: Sequence[str]


class Notation(ABC):
    """Compares letters, unless a subclass has another alphabet."""

    alphabet: Sequence[str] = ascii_lowercase
    gap = -1
    other_reading = -1

    @abstractmethod
    def read(self, part: Part) -> list[list[Reading]]:
        """For each piece of the name, the ways to read it, the usual one first."""

    def spell(self, spelling: str) -> list[str]:
        return list(spelling.replace(" ", ""))

    def is_guessed(self, spelling: str) -> bool:
        return False

    def score(self, first: str, second: str) -> int:
        return 2 if first == second else -1


class Phones(Notation):
    alphabet = PHONES

    def __init__(self, language: Language, table: ScoreTable) -> None:
        self._language = language
        self._table = table
        self.gap = table.gap
        self.other_reading = table.other_reading

    def read(self, part: Part) -> list[list[Reading]]:
        return [
            [Reading((piece.written, s.zhuyin, s.ipa), s.phones) for s in piece.syllables]
            or [self._read_letters(piece)]
            for piece in part
        ]

    def _read_letters(self, piece: Piece) -> Reading:
        letters = latin_letters(piece.normalised, self._language)
        # A romanisation that looks like an English word does not sound like it.
        phones = pronounce(letters) if piece.normalised.isascii() else guess_phones(letters)
        return Reading((piece.written, letters, " ".join(phones)), phones)

    def spell(self, spelling: str) -> list[str]:
        return [phone for word in spelling.split() for phone in pronounce(word)]

    def is_guessed(self, spelling: str) -> bool:
        return not all(map(is_in_dictionary, spelling.split()))

    def score(self, first: str, second: str) -> int:
        return self._table.score(first, second)


class Romanised(Notation):
    """Pinyin or Wade–Giles."""

    def __init__(self, language: Language, system: Callable[[Syllable], str]) -> None:
        self._language = language
        self._system = system

    def read(self, part: Part) -> list[list[Reading]]:
        return [
            [Reading((piece.written, text), letters_of(text)) for text in self._romanise(piece)]
            for piece in part
        ]

    def _romanise(self, piece: Piece) -> list[str]:
        texts = [self._system(syllable) for syllable in piece.syllables]
        return texts or [latin_letters(piece.normalised, self._language)]


class LearnedTable(Notation):
    def __init__(self, romanise: Callable[[Piece], list[str]]) -> None:
        self._romanise = romanise

    def read(self, part: Part) -> list[list[Reading]]:
        return [
            [Reading((piece.written, text), text) for text in self._romanise(piece)]
            for piece in part
        ]


class Soundex(Notation):
    """A code stands for a whole part, so each character has its usual reading."""

    alphabet = ascii_uppercase + digits

    def __init__(self, language: Language) -> None:
        self._romanised = Romanised(language, lambda syllable: syllable.pinyin)

    def read(self, part: Part) -> list[list[Reading]]:
        letters = "".join("".join(usual.symbols) for usual, *_ in self._romanised.read(part))
        code = soundex(letters)
        return [[Reading(("".join(piece.written for piece in part), letters, code), code)]]

    def spell(self, spelling: str) -> list[str]:
        return list(soundex(spelling.replace(" ", "")))
