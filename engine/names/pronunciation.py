"""The transliterated side: a name's parts, and how their characters are read."""

import unicodedata
from functools import cache
from typing import NamedTuple

import regex

from treegraft.engine.languages import Language
from treegraft.engine.languages.chinese import simplify
from treegraft.engine.languages.letter_spacing import close_up
from treegraft.engine.limits import MAX_NAME_CHARACTERS
from treegraft.engine.names.originals import letters_of
from treegraft.engine.names.types import NoReading
from treegraft.engine.resources import resource_table

_IGNORED = regex.compile(r"[[\p{Cf}--\u200b]\p{Variation_Selector}'’]", regex.VERSION1)
# Rare characters of names are often typed from the private use area, and must not just vanish.
_PART = regex.compile(r"[\p{L}\p{M}\p{Co}\ufffd]+")
_PIECE = regex.compile(r"(\p{Han})|(\P{Han}+)")
_UNKNOWN = regex.compile(r"[\p{Co}\ufffd]")


class Syllable(NamedTuple):
    """One Mandarin reading, without its tone."""

    pinyin: str
    wade_giles: str
    zhuyin: str
    ipa: str
    phones: tuple[str, ...]


class Piece(NamedTuple):
    """A Han character with its readings, the usual one first; or a run of other letters."""

    written: str
    normalised: str
    syllables: tuple[Syllable, ...] = ()


Part = list[Piece]


def parse_name(name: str, language: Language) -> list[Part]:
    """The name's parts. Whatever is not a letter, such as `·` or a space, divides them."""
    parts = _PART.findall(_IGNORED.sub("", close_up(name)[:MAX_NAME_CHARACTERS]))
    return [
        [
            _read_character(han) if han else _read_run(run, language)
            for han, run in _PIECE.findall(part)
        ]
        for part in parts
    ]


def latin_letters(text: str, language: Language) -> str:
    return letters_of(language.romanise(text))


def _read_run(run: str, language: Language) -> Piece:
    if unknown := _UNKNOWN.search(run):
        raise NoReading(unknown[0])
    return Piece(run, language.normalise(run))


@cache
def _read_character(character: str) -> Piece:
    # Loaded on first use, since its dictionaries are large.
    from pypinyin import pinyin

    plain = unicodedata.normalize("NFKC", character)
    simplified = simplify(plain)
    toned = [_name_readings()[simplified]] if simplified in _name_readings() else []
    for form in (plain, simplified):
        for readings in pinyin(form, heteronym=True, errors="ignore"):
            toned += filter(None, readings)
    if not toned:
        raise NoReading(character)
    return Piece(character, simplified, tuple(dict.fromkeys(map(_syllable, toned))))


@cache
def _syllable(toned: str) -> Syllable:
    from pypinyin import Style
    from pypinyin.style import convert

    sounds = _zhuyin_sounds()
    zhuyin = "".join(filter(sounds.__contains__, convert(toned, Style.BOPOMOFO, True)))
    return Syllable(
        letters_of(toned),
        convert(toned, Style.WADEGILES, True),
        zhuyin,
        "".join(sounds[letter]["ipa"] for letter in zhuyin),
        tuple(sounds[letter]["phone"] for letter in zhuyin),
    )


@cache
def _zhuyin_sounds() -> dict[str, dict[str, str]]:
    return {row["zhuyin"]: row for row in resource_table("names/zhuyin.tsv")}


@cache
def _name_readings() -> dict[str, str]:
    return {row["character"]: row["pinyin"] for row in resource_table("names/readings.tsv")}
