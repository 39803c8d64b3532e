"""Uyghur's letters, and a spelling with one Latin letter a sound, in which words are analysed."""

import re
import unicodedata
from enum import Enum, auto

import regex

VOWELS = frozenset("aeéioöuü")
VOICELESS = frozenset("ptčxsšfqkh")

_ARABIC = "اەېىوۆۇۈبپتجچخدرزژسشغفقكگڭلمنھۋيئ"
_SOUNDS = "aeéioöuübptjčxdrzžsšğfqkgŋlmnhwy'"
_TO_SOUNDS = str.maketrans(_ARABIC, _SOUNDS)
_TO_ARABIC = str.maketrans(_SOUNDS, _ARABIC)
_DIGRAPHS = {"ch": "č", "zh": "ž", "sh": "š", "gh": "ğ", "ng": "ŋ", "n'": "n"}
_DIGRAPH = re.compile("n'(?![aeéioöuü])|n(?=gh)|ch|zh|sh|gh|ng")
_FIRST_VOWEL = re.compile("(?:^|(?<=-))(?=[aeéioöuü])")
_LETTERS = frozenset(_ARABIC)

_CYRILLIC = "аәеиоөуүбптҗчхдрзжсшғфқкгңлмнһвйъ"
# With the letters of Russian loans, and the look-alikes that stand in for ә and һ.
_FROM_CYRILLIC = str.maketrans(
    dict(zip(_CYRILLIC, _SOUNDS, strict=True))
    | {"я": "ya", "ю": "yu", "ё": "yo", "э": "é", "ы": "i", "ц": "ts", "щ": "šč", "ь": ""}
    | {"ə": "e", "h": "h", "ҳ": "h"}
)
_TO_CYRILLIC = str.maketrans(_SOUNDS, _CYRILLIC)
_LATIN_VARIANTS = str.maketrans("ëv’‘ʼ", "éw'" + "''")
_TO_LATIN = str.maketrans({sound: letters for letters, sound in _DIGRAPHS.items() if sound != "n"})
_FALSE_DIGRAPH = re.compile("(?<=[sgzŋ])(?=h)|(?<=n)(?=g)")
_HIATUS = re.compile("(?<=[aeéioöuü])(?=[aeéioöuü])")
# An apostrophe is a hamza before a vowel. Elsewhere it only parts letters, as before an ending.
_SEPARATOR = re.compile("'(?![aeéioöuü])")
_RUN = regex.compile(r"\p{L}+(?:['’‘]\p{L}+)*")


class Script(Enum):
    ARABIC = auto()
    CYRILLIC = auto()
    LATIN = auto()


_SCRIPT_LETTERS = {it: regex.compile(rf"(?=\p{{L}})\p{{{it.name}}}") for it in Script}

# Fonts draw Uyghur e with the isolated and final shapes of heh, and h with the other two.
# Persian keyboards give their own kaf and yeh.
_LOOK_ALIKES = str.maketrans(
    {
        "\ufee9": "\u06d5",
        "\ufeea": "\u06d5",
        "\ufeeb": "\u06be",
        "\ufeec": "\u06be",
        "\u06a9": "\u0643",
        "\u06cc": "\u0649",
    }
)
_INVISIBLE = re.compile("[\u0640\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")


def clean(text: str) -> str:
    """The text in the letters of the standard alphabet, however it was typed."""
    return unicodedata.normalize("NFKC", _INVISIBLE.sub("", text).translate(_LOOK_ALIKES))


def is_uyghur(key: str) -> bool:
    return bool(key) and _LETTERS.issuperset(key)


def sounds_of(key: str) -> str:
    """A word's hamza only carries its first vowel, and is no sound."""
    return key.translate(_TO_SOUNDS).removeprefix("'").replace("-'", "-")


def sounds_of_latin(word: str) -> str:
    return _DIGRAPH.sub(lambda match: _DIGRAPHS.get(match[0], match[0]), word)


def spell(sounds: str) -> str:
    """Back in the Arabic script."""
    if "-" in sounds or sounds[:1] in VOWELS:
        sounds = _FIRST_VOWEL.sub("'", sounds)
    return sounds.translate(_TO_ARABIC)


def script_of(text: str) -> Script | None:
    """The first of the three that occurs: text in any script quotes names in Latin letters."""
    return next((it for it, letter in _SCRIPT_LETTERS.items() if letter.search(text)), None)


def to_arabic(key: str) -> str:
    """Lower-case Latin or Cyrillic in Arabic letters. What Uyghur cannot spell stays as it is."""

    def convert(run: regex.Match[str]) -> str:
        letters = run[0].translate(_LATIN_VARIANTS)
        is_cyrillic = script_of(letters) is Script.CYRILLIC
        sounds = letters.translate(_FROM_CYRILLIC) if is_cyrillic else sounds_of_latin(letters)
        arabic = spell(_HIATUS.sub("'", _SEPARATOR.sub("", sounds)))
        if not is_uyghur(arabic):
            return run[0]
        is_ending = key[: run.start()][-1:].isdigit()
        return arabic.removeprefix("ئ") if is_ending else arabic

    return _RUN.sub(convert, key)


def from_arabic(key: str, script: Script) -> str:
    def convert(run: regex.Match[str]) -> str:
        if not is_uyghur(run[0]):
            return run[0]
        sounds = sounds_of(run[0])
        if script is Script.LATIN:
            return _FALSE_DIGRAPH.sub("'", sounds).translate(_TO_LATIN)
        cyrillic = re.sub("(?<=[aeéioöuü])'", "", sounds).translate(_TO_CYRILLIC)
        return cyrillic.replace("йа", "я").replace("йу", "ю")

    return key if script is Script.ARABIC else _RUN.sub(convert, key)
