"""What can be done for any language, knowing nothing about it."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field

import regex
from anyascii import anyascii

from treegraft.engine.annotation import Sentence

_STEM_LETTERS = 4
_LETTER = r"[[\p{L}\p{M}\p{N}\u200c\u200d]--\p{Han}]"
_TOKEN = regex.compile(
    rf"""
      (?:https?://|www\.)[!-~]*[\w/]
    | \p{{Nd}}+(?:[.,:/]\p{{Nd}}+)+{_LETTER}*
    | {_LETTER}+(?:['’]{_LETTER}+)*
    | \.{{2,}} | …+ | —+ | -{{2,}}
    | [^\s\p{{Cf}}]\p{{M}}*
    """,
    regex.VERBOSE | regex.VERSION1,
)
_INVISIBLE = regex.compile(r"[\p{Cf}\u0640]")
_SPACED_TOKEN = regex.compile(r"[^\s\u200b]+")


@dataclass(frozen=True, slots=True)
class Analysis:
    """One word's morphology. `tag` and `features` use UD's names; a tag may be unknown."""

    stem: str
    suffixes: tuple[str, ...] = ()
    tag: str = ""
    features: Mapping[str, str] = field(default_factory=dict)


class Language:
    """The generic module. A language with a module of its own overrides what it knows better."""

    def __init__(self, code: str) -> None:
        self.code = code

    def normalise(self, text: str) -> str:
        """The key under which text is searched, aligned and learned from. Never shown or saved."""
        return _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).casefold()

    def tokenise(self, text: str) -> list[str]:
        """Pieces of the text as it is written, in order, with no spaces in them."""
        return _TOKEN.findall(text)

    def stem(self, form: str) -> str:
        """The key that a word shares with its inflected forms."""
        key = self.normalise(form)
        return key[:_STEM_LETTERS] if key.isalpha() else key

    def analyse(self, form: str) -> Analysis | None:
        """None for a language that has no analyser."""
        return None

    def romanise(self, text: str) -> str:
        return anyascii(text)

    def split(self, text: str, *, tokenised: bool = False) -> Sentence:
        """The text as a sentence with no annotation. `tokenised` splits at spaces only."""
        forms = _SPACED_TOKEN.findall(text) if tokenised else self.tokenise(text)
        return Sentence.from_text(text, forms)
