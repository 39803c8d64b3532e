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
from treegraft.engine.names.pronunciation import Part, Piece, Syllable, latin_letters
from treegraft.engine.names.score_table import PHONES, ScoreTable


class Pronunciation(NamedTuple):
    # A piece of the name, then what it became.
    shown: tuple[str, ...]
    symbols: Sequence[str]


class Notation(ABC):
    """Compares letters, unless a subclass has another alphabet."""

    alphabet: Sequence[str] = ascii_lowercase
    gap = -1
    other_reading = -1

    @abstractmethod
    def pronunciations(self, part: Part) -> list[list[Pronunciation]]:
        """For each piece of the name, the ways to pronounce it, the usual one first."""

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

    def pronunciations(self, part: Part) -> list[list[Pronunciation]]:
        return [
            [Pronunciation((piece.written, s.zhuyin, s.ipa), s.phones) for s in piece.syllables]
            or [self._pronounce_letters(piece)]
            for piece in part
        ]

    def _pronounce_letters(self, piece: Piece) -> Pronunciation:
        letters = latin_letters(piece.normalised, self._language)
        # A romanisation that looks like an English word does not sound like it.
        phones = pronounce(letters) if piece.normalised.isascii() else guess_phones(letters)
        return Pronunciation((piece.written, letters, " ".join(phones)), phones)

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

    def pronunciations(self, part: Part) -> list[list[Pronunciation]]:
        return [
            [
                Pronunciation((piece.written, text), letters_of(text))
                for text in self._romanise(piece)
            ]
            for piece in part
        ]

    def _romanise(self, piece: Piece) -> list[str]:
        texts = [self._system(syllable) for syllable in piece.syllables]
        return texts or [latin_letters(piece.normalised, self._language)]


class LearnedTable(Notation):
    def __init__(self, romanise: Callable[[Piece], list[str]]) -> None:
        self._romanise = romanise

    def pronunciations(self, part: Part) -> list[list[Pronunciation]]:
        return [
            [Pronunciation((piece.written, text), text) for text in self._romanise(piece)]
            for piece in part
        ]


class Soundex(Notation):
    """A code stands for a whole part, so each character has its usual reading."""

    alphabet = ascii_uppercase + digits

    def __init__(self, language: Language) -> None:
        self._romanised = Romanised(language, lambda syllable: syllable.pinyin)

    def pronunciations(self, part: Part) -> list[list[Pronunciation]]:
        letters = "".join(
            "".join(usual.symbols) for usual, *_ in self._romanised.pronunciations(part)
        )
        code = soundex(letters)
        return [[Pronunciation(("".join(piece.written for piece in part), letters, code), code)]]

    def spell(self, spelling: str) -> list[str]:
        return list(soundex(spelling.replace(" ", "")))
