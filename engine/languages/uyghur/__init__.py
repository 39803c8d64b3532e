"""Uyghur, in the Arabic script."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache

import regex
from anyascii import anyascii

from treegraft.engine.languages.generic import Analysis, Language
from treegraft.engine.languages.uyghur import morphology, script
from treegraft.engine.languages.uyghur.tables import lexicon

_LETTER = r"[\p{L}\p{M}\p{N}]"
_WORD = rf"{_LETTER}(?:[\p{{Cf}}--\u200b]*{_LETTER})*"
_TOKEN = regex.compile(
    rf"""
      (?:https?://|www\.)[!-~]*[A-Za-z0-9/]
    | \p{{Nd}}+-(?=\s*\p{{Arabic}})                  # an ordinal keeps its hyphen
    | (?:\p{{Nd}}+[.,:/](?=\p{{Nd}}))*{_WORD}(?:[–'’\-]{_WORD})*
    | \.{{2,}} | …+ | —+ | -{{2,}} | [؟!]+
    | [^\s\x1c-\x1f\p{{Cf}}]\p{{M}}*
    """,
    regex.VERBOSE | regex.VERSION1,
)
_ARABIC_RUN = regex.compile(r"([\p{Arabic}&&\p{L}]+)", regex.VERSION1)
_LAST_WORD = regex.compile(r"[\p{Arabic}&&\p{L}]+", regex.VERSION1 | regex.REVERSE)
_PUNCTUATION = regex.compile(r"(?:[\p{P}<>]|&[lg]t;)+")
_SYMBOL = regex.compile(r"[\p{S}%‰]+")
_ORDINAL = regex.compile(r"\p{Nd}+-")


class Uyghur(Language):
    def normalise(self, text: str) -> str:
        return text if script.is_uyghur(text) else super().normalise(script.clean(text))

    def tokenise(self, text: str) -> list[str]:
        """Words joined by a hyphen stay one word, as in the Uyghur UD treebank."""
        return _TOKEN.findall(text)

    def stem(self, form: str) -> str:
        return self.analyse(form).stem

    def analyse(self, form: str) -> Analysis:
        """Suffixes are named by their glosses in the suffix table: `PL`, `POSS.3`, `DAT`."""
        return _analyse(form)

    def romanise(self, text: str) -> str:
        """The Uyghur Latin script."""
        pieces = _ARABIC_RUN.split(script.clean(text))
        return "".join(
            _to_latin()(piece) if script.is_uyghur(piece) else anyascii(piece) for piece in pieces
        )


@cache
def _to_latin() -> Callable[[str], str]:
    from umsc import UgMultiScriptConverter

    convert: Callable[[str], str] = UgMultiScriptConverter("UAS", "ULS")
    return convert


@lru_cache(maxsize=1 << 17)
def _analyse(form: str) -> Analysis:
    key = Uyghur("ug").normalise(form)
    if script.is_uyghur(key):
        return _analysis(morphology.read(script.sounds_of(key) or key))
    if _SYMBOL.fullmatch(key) and key not in "<>":
        return Analysis(key, tag="SYM")
    if _PUNCTUATION.fullmatch(key):
        return Analysis(key, tag="PUNCT")
    if _ORDINAL.fullmatch(key):
        return Analysis(key[:-1], tag="NUM", features={"NumType": "Ord"})
    match = _LAST_WORD.match(key)
    if match is None:
        return Analysis(key, tag=_foreign_tag(key))
    start, word = key[: match.start()], match[0]
    if start[-1:].isalnum() or start.endswith("»"):
        analysis = _analysis(morphology.read_ending(_foreign_tag(key), script.sounds_of(word)))
        return replace(analysis, stem=start if analysis.suffixes else key)
    if script.sounds_of(key) in lexicon():
        start, word = "", key
    # Of two joined words, only the second takes the suffixes.
    analysis = _analysis(morphology.read(script.sounds_of(word) or word))
    return replace(analysis, stem=start + analysis.stem)


def _foreign_tag(key: str) -> str:
    return "NUM" if key[:1].isdigit() else "PROPN" if key else "X"


def _analysis(reading: morphology.Reading) -> Analysis:
    glosses = tuple(suffix.gloss for suffix in reading.suffixes)
    return Analysis(script.spell(reading.stem), glosses, reading.tag, reading.features)
