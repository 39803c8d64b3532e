"""The scores of the phone method, as text that the user can edit."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from treegraft.engine.errors import TreegraftError
from treegraft.engine.resources import resource_path

_ENGLISH_VOWELS = "AA AE AH AO AW AY EH ER EY IH IY OW OY UH UW"
_CHINESE_VOWELS = "y r e AN AHN ANG AHNG"
_ENGLISH_CONSONANTS = "B CH D DH F G HH JH K L M N NG P R S SH T TH V W Y Z ZH"
_CHINESE_CONSONANTS = "Ph Th Kh H Tc Tch c TSc TSch Sc Zc TS TSh"
VOWELS = (*_ENGLISH_VOWELS.split(), *_CHINESE_VOWELS.split())
PHONES = (*VOWELS, *_ENGLISH_CONSONANTS.split(), *_CHINESE_CONSONANTS.split())

_BASICS = (
    "same consonant",
    "same vowel",
    "different vowels",
    "mismatch",
    "gap",
    "near pair",
    "other reading",
)
# Whole numbers this small add up exactly, so equal alignments tie.
_MAX_SCORE = 1000


def default_table_text() -> str:
    return resource_path("names/scores.txt").read_text(encoding="utf-8")


@dataclass(frozen=True, slots=True)
class ScoreTable:
    same_consonant: int
    same_vowel: int
    different_vowels: int
    mismatch: int
    gap: int
    other_reading: int
    pairs: Mapping[frozenset[str], int]

    @classmethod
    def parse(cls, text: str) -> Self:
        basics: dict[str, int] = {}
        pairs: dict[frozenset[str], int | None] = {}
        for number, line in enumerate(text.split("\n"), 1):
            left, equals, right = line.partition("#")[0].partition("=")
            words = left.split()
            try:
                if (basic := " ".join(words).lower()) in _BASICS:
                    basics[basic] = _parse_score(right)
                elif words or equals:
                    pairs[_parse_pair(words)] = _parse_score(right) if equals else None
            except ValueError as error:
                raise TreegraftError(f"Line {number} of the score table: {error}") from None
        for basic in _BASICS:
            if basic not in basics:
                raise TreegraftError(f"The score table needs a line '{basic} = NUMBER'. Add it.")
        near = basics.pop("near pair")
        return cls(
            **{basic.replace(" ", "_"): score for basic, score in basics.items()},
            pairs={pair: near if score is None else score for pair, score in pairs.items()},
        )

    def score(self, first: str, second: str) -> int:
        if (listed := self.pairs.get(frozenset((first, second)))) is not None:
            return listed
        if first in VOWELS and second in VOWELS:
            return self.same_vowel if first == second else self.different_vowels
        return self.same_consonant if first == second else self.mismatch


def _parse_score(text: str) -> int:
    digits = text.strip().replace("−", "-")
    try:
        if abs(score := int(digits)) <= _MAX_SCORE:
            return score
    except ValueError:
        pass
    raise ValueError(f"write a whole number from -{_MAX_SCORE} to {_MAX_SCORE} after '='.")


def _parse_pair(words: list[str]) -> frozenset[str]:
    if len(words) != 2:
        raise ValueError("write two phones, such as 'P B', or a basic score, such as 'gap = -5'.")
    for word in words:
        if word not in PHONES:
            raise ValueError(f"'{word}' is not a phone. Use one of {' '.join(PHONES)}.")
    return frozenset(words)
