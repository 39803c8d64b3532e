"""Words as treegraft 0.1 split them. Its models and link files count on this, so it is frozen."""

import regex

from treegraft.engine.languages.chinese import Chinese, words_around_han
from treegraft.engine.languages.generic import Language
from treegraft.engine.languages.uyghur import Uyghur

_LETTER = r"[[\p{L}\p{M}\p{N}]--\p{Han}]"
_GENERIC = regex.compile(
    rf"""
      (?:https?://|www\.)[!-~]*[A-Za-z0-9/]
    | \p{{Nd}}+(?:[.,:/]\p{{Nd}}+)+{_LETTER}*
    | {_LETTER}+(?:(?:['’]|[\p{{Cf}}--\u200b]+){_LETTER}+)*[\u200c\u200d]?
    | \.{{2,}} | …+ | —+ | -{{2,}}
    | (?=\p{{So}})\X
    | [^\s\x1c-\x1f\u200b\p{{Cf}}]\p{{M}}*
    """,
    regex.VERBOSE | regex.VERSION1,
)
_UYGHUR_WORD = r"[\p{L}\p{M}\p{N}](?:[\p{Cf}--\u200b]*[\p{L}\p{M}\p{N}])*"
_UYGHUR = regex.compile(
    rf"""
      (?:https?://|www\.)[!-~]*[A-Za-z0-9/]
    | \p{{Nd}}+-(?=\s*\p{{Arabic}})
    | (?:\p{{Nd}}+[.,:/](?=\p{{Nd}}))*{_UYGHUR_WORD}(?:[–'’\-]{_UYGHUR_WORD})*
    | \.{{2,}} | …+ | —+ | -{{2,}} | [؟!]+
    | [^\s\x1c-\x1f\p{{Cf}}]\p{{M}}*
    """,
    regex.VERBOSE | regex.VERSION1,
)


def old_words(language: Language, text: str) -> list[str]:
    if isinstance(language.module, Chinese):
        return words_around_han(text, _GENERIC.findall)
    return (_UYGHUR if isinstance(language.module, Uyghur) else _GENERIC).findall(text)
