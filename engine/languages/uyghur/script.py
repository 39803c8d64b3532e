"""Uyghur's letters, and a spelling with one Latin letter a sound, in which words are analysed."""

import re
import unicodedata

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
    return _FIRST_VOWEL.sub("'", sounds).translate(_TO_ARABIC)
