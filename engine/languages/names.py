"""Languages' names and codes, and what a text's script says about it."""

import re
from functools import cache

import regex

from treegraft.engine.resources import resource_table

_LETTER = regex.compile(r"\p{L}")
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")
# The code, the letters that give the language away, and the least share of them in its text.
_TELLTALES = (
    ("ja", regex.compile(r"[\p{Hiragana}\p{Katakana}]"), 0.1),
    ("zh", regex.compile(r"\p{Han}"), 0.4),
    ("km", regex.compile(r"\p{Khmer}"), 0.4),
    ("th", regex.compile(r"\p{Thai}"), 0.4),
    # Kazakh and Kurdish in Arabic letters share Uyghur's vowels, but few of these.
    ("ug", regex.compile("[ېۈۇڭ\ufbd3-\ufbd8\ufbdb\ufbdc\ufbe4-\ufbe7]"), 0.03),
)


@cache
def language_names() -> dict[str, str]:
    return {row["code"]: row["name"] for row in resource_table("languages/names.tsv")}


@cache
def _codes() -> dict[str, str]:
    return {
        alias.casefold(): row["code"]
        for row in resource_table("languages/names.tsv")
        for alias in (row["code"], row["name"], *row["other names"].split(","))
        if alias
    }


def name_of(code: str) -> str:
    return "not named" if code == "und" else language_names().get(code, code)


def code_of(name: str) -> str:
    """The code for `Chinese`, `zho` or `zh-CN`; empty if the language is not listed."""
    name = name.strip().casefold()
    tagged = re.fullmatch(r"([a-z]{2,3})(?:[-_][a-z]{2,4})+", name)
    return _codes().get(tagged[1] if tagged else name, "")


def recognise(text: str) -> str:
    """The language's code where its script gives it away, otherwise empty."""
    letters = len(_LETTER.findall(text))
    for code, telltale, share in _TELLTALES:
        if len(telltale.findall(text)) > share * letters:
            return code
    return ""


def is_right_to_left(text: str) -> bool:
    return 2 * len(_RIGHT_TO_LEFT.findall(text)) > len(_LETTER.findall(text))
