"""One module a language: normalise, tokenise, stem and analyse, romanise."""

from difflib import get_close_matches
from functools import cache

from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages.chinese import Chinese
from treegraft.engine.languages.generic import Analysis, Language, RuleSet, cached_per_language
from treegraft.engine.languages.grammar import NO_GRAMMAR, Grammar
from treegraft.engine.languages.khmer import Khmer
from treegraft.engine.languages.names import code_of, name_of, tag_of
from treegraft.engine.languages.recognition import recognise, seems_instead
from treegraft.engine.languages.taught import TaughtLanguage
from treegraft.engine.languages.uyghur import Uyghur

__all__ = [
    "UNDETERMINED",
    "Analysis",
    "Language",
    "RuleSet",
    "build_language",
    "cached_per_language",
    "check_language",
    "choose_language",
    "get_language",
    "is_same_writing",
]

UNDETERMINED = "und"
_MODULES: dict[str, type[Language]] = {"zh": Chinese, "ug": Uyghur, "km": Khmer}


def build_language(name: str, grammar: Grammar = NO_GRAMMAR) -> Language:
    """The module for `ug`, `Uyghur` or `zh-TW`; the generic one for a language that has none."""
    code = code_of(name) or "-".join(name.lower().replace("=", " ").split()) or UNDETERMINED
    module = _MODULES.get(code, Language)(code, str(tag_of(name) or ""))
    return TaughtLanguage(module, grammar) if grammar else module


@cache
def get_language(name: str) -> Language:
    """The language as it ships, for files and models. A project builds its own: see `Settings`."""
    return build_language(name)


def choose_language(name: str, text: str) -> Language:
    """The language that the user named, or else the one whose words the text has.

    Refuses only a plain slip that would have the wrong module split the text.
    """
    language = get_language(name or recognise(text))
    if language.code in _MODULES and (found := seems_instead(name, text)):
        raise TreegraftError(
            f"The text given as {name_of(language.code)} seems to be {name_of(found)}. "
            "Are the two sides swapped?"
        )
    found = recognise(text) if name and not code_of(name) else ""
    if found and get_close_matches(name.title(), [name_of(found)], cutoff=0.8):
        raise TreegraftError(f"{name} is not a known language. Did you mean {name_of(found)}?")
    return language


def is_same_writing(first: str, second: str) -> bool:
    """Whether they name one language, and do not state different scripts."""
    scripts = {tag.stated_script for tag in map(tag_of, (first, second)) if tag} - {""}
    return get_language(first).code == get_language(second).code and len(scripts) < 2


def check_language(what: object, found: str, wanted: str) -> None:
    """Refuses a file or a model that is plainly for another language."""
    found, wanted = get_language(found).code, get_language(wanted).code
    if UNDETERMINED not in (found, wanted) and found != wanted:
        raise TreegraftError(f"{what} is for {name_of(found)}, but {name_of(wanted)} is needed.")
