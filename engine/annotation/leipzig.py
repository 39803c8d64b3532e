"""Reading a word's glosses, which are written as the Leipzig Glossing Rules say."""

from typing import NamedTuple

import regex

from treegraft.engine.annotation.misc import GLOSS_ORIGIN, SEGMENTS_ORIGIN
from treegraft.engine.annotation.sentence import Token

# A word or an abbreviation: what stands between the separators of a gloss.
ELEMENT = regex.compile(r"[\p{L}\p{M}\p{N}]+(?:['’][\p{L}\p{M}]+)*")
# Person and number are often written in small letters, as in 1sg.
PERSON = regex.compile(r"([123])(sg|du|pl|s|p)?[mfn]?", regex.IGNORECASE)


class Glossing(NamedTuple):
    whole: str
    morphemes: str
    by_morpheme: str
    is_guessed: bool


def is_abbreviation(element: str) -> bool:
    """Whether it names a grammatical category. A lone I is taken for the English pronoun."""
    return (element.isupper() and element != "I") or bool(PERSON.fullmatch(element))


def has_gloss(word: Token) -> bool:
    return any(item.startswith(("Gloss=", "MGloss=")) for item in word.misc)


def glossing_of(word: Token) -> Glossing:
    """Guessed morphemes give way to a gloss that a person has typed for the whole word."""
    whole, morphemes, by_morpheme = map(word.get_misc, ("Gloss", "MSeg", "MGloss"))
    is_guessed, are_morphemes_guessed = map(word.get_misc, (GLOSS_ORIGIN, SEGMENTS_ORIGIN))
    if whole and are_morphemes_guessed and not is_guessed:
        return Glossing(whole, "", "", is_guessed=False)
    has_guess = (is_guessed or are_morphemes_guessed) and (whole or morphemes or by_morpheme)
    return Glossing(whole, morphemes, by_morpheme, bool(has_guess))
