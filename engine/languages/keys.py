"""The keys by which a word is found again: its form, its lexeme, and its Latin spelling."""

import regex
from anyascii import anyascii

from treegraft.engine.languages import UNDETERMINED, Language, cached_per_language, get_language

_NOT_LATIN = regex.compile(r"[\p{L}--\p{Latin}]", regex.VERSION1)
_SCRIPTS = {
    "zh": regex.compile(r"\p{Han}"),
    "km": regex.compile(r"\p{Khmer}"),
    "ug": regex.compile(r"\p{Arabic}"),
}
_CACHED_WORDS = 2**17


def is_latin(text: str) -> bool:
    return not _NOT_LATIN.search(text)


def search_key(text: str) -> str:
    """For finding text in a language that nobody has named, however it is spaced."""
    # By any letter of a script, not by most: a query must get the key that its text got.
    codes = [code for code, letter in _SCRIPTS.items() if letter.search(text)]
    for code in codes or [UNDETERMINED]:
        text = get_language(code).normalise(text)
    return "".join(text.split())


def turkic_lower(text: str) -> str:
    """Where I is the capital of ı. Keys fold I to i, so a search must try this spelling too."""
    return text.replace("I", "ı").replace("İ", "i").lower()


def case_variants(text: str) -> set[str]:
    """The text, and the ways of casing it that get other keys because of a dotless ı."""
    lower = turkic_lower(text)
    if "ı" not in lower:
        return {text}
    return {text, lower, lower.capitalize(), lower.title(), lower.upper()}


@cached_per_language(_CACHED_WORDS)
def form_key(language: Language, form: str) -> str:
    return "_".join(language.normalise(form).split())


@cached_per_language(_CACHED_WORDS)
def lexeme_key(language: Language, form: str) -> str:
    """What a word shares with its inflected forms, where an analyser can tell.

    A grammar has no say, or each edit of it would outdate the keys that a project holds.
    """
    analysis = language.module.analyse(form)
    return form_key(language, analysis.stem if analysis else form)


@cached_per_language(_CACHED_WORDS)
def romanised(language: Language, form: str) -> str:
    """For showing under the word; empty if it is in Latin letters already."""
    return "" if is_latin(form) else language.romanise(form)


@cached_per_language(_CACHED_WORDS)
def latin_key(language: Language, form: str) -> str:
    """The word as someone would type it on a plain keyboard: no accents, case or apostrophes."""
    latin = form if is_latin(form) else language.romanise(language.normalise(form))
    return "_".join(anyascii(latin).replace("'", "").casefold().split())
