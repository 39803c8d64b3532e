"""Unicode's word boundaries (UAX #29), as ICU finds them, and what is kept whole across them.

ICU has dictionaries for Khmer, Thai, Lao, Burmese, Chinese and Japanese.
"""

from collections.abc import Iterable
from itertools import accumulate, pairwise

import regex
from icu4py.breakers import WordBreaker
from icu4py.locale import Locale

# Python counts these four separators as spaces, and so must the tokeniser.
SPACE = r"\s\x1c-\x1f\u200b"
# Thai, Lao, Khmer, Burmese and their kin make up the line-breaking class SA.
UNSPACED = r"[\p{Line_Break=SA}\p{Han}\p{Hiragana}\p{Katakana}\p{Tibetan}]"
_ROOT = Locale("und")
_LETTER = r"[[\p{L}\p{M}\p{N}]--[\p{Line_Break=SA}\p{Han}\p{Hiragana}\p{Katakana}]]"
_SUFFIX = rf"(?:['’]{_LETTER}+)?"
_SYLLABLE = rf"(?:[\p{{Lo}}&&{_LETTER}]\p{{M}}*)"
_TITLES = "Dr|Dra|Prof|Mr|Mrs|Ms|Sr|Sra|Jr|St|Doç|Проф"
_WHOLE = regex.compile(
    rf"""
      (?<![A-Za-z0-9]) (?:
          (?:https?://|www\.)[!-~]*[A-Za-z0-9/]
        | [A-Za-z0-9][A-Za-z0-9_.+\-]{{0,63}}+@[A-Za-z0-9\-]+(?:\.[A-Za-z0-9\-]+)+{_SUFFIX}
      )
    | \p{{Nd}}++(?:(?:[.,:/．：／٫٬]|(?<=[０-９])，(?=[０-９]{{3}}(?![０-９])))\p{{Nd}}+)*
      {_LETTER}*{_SUFFIX}
    | (?<!{_LETTER}\.?) (?:
          (?:{_TITLES})\.(?=\s*[\p{{L}},])   # at the end, the dot is the sentence's
        | \p{{LC}}(?:\.\p{{LC}}(?=\.))+(?:\.(?=\s*[\p{{L}}\p{{N}},;:\-]|['’]\p{{L}}))?{_SUFFIX}
        | (?:{_SYLLABLE}{{1,3}}\.){{2,}}+(?=\s+[\p{{L}}\p{{N}}]|,)
      )
    | \.{{2,}} | …+ | —+ | -{{2,}} | ፡፡ | ।। | །།
    """,
    regex.VERBOSE | regex.VERSION1,
)
# What ICU cuts off, though it belongs with the letters that it touches.
_BOUND = regex.compile(
    rf"""
      [་༌](?<={_LETTER}.){_LETTER}?                      # a tsheg ends a syllable, not a word
    | [`´](?<=[\p{{Latin}}\p{{Cyrillic}}]\p{{M}}?.)[\p{{Latin}}\p{{Cyrillic}}]
    | (?:”|'')(?<=\p{{Hebrew}}(?:”|''))\p{{Hebrew}}      # gershayim, as it is also typed
    | ‘(?<=[oOgG].)(?<!‚[^‘]{{0,300}}‘)                  # Uzbek o‘, unless it closes ‚this‘
    | ['’](?<={_LETTER}.){_LETTER}                       # as in A4'e
    | \p{{No}}(?<={_LETTER}.){_LETTER}?                  # as in H₂O
    """,
    regex.VERBOSE | regex.VERSION1,
)
# What ICU leaves in a word, though it is punctuation.
_LOOSE = regex.compile(
    r"""
      [;；，：﹐﹔﹕،]
    | ,(?!(?<=\p{Nd},)\p{Nd})
    | \.(?<=\p{Ll}{3}\.)(?=\p{Lu}\p{Ll})                 # a space is missing
    | :(?!\p{Ll}|(?<=\p{Nd}:)\p{Nd})                     # but not in Finnish EU:n
    | '(?<=[\p{Hebrew}--[גזצץ]]')(?![\p{L}'])            # a closing quote, and no geresh
    """,
    regex.VERBOSE | regex.VERSION1,
)
# ICU reads a number or a Latin word as one with the unspaced letters that it touches.
_SCRIPT_CHANGE = regex.compile(
    rf"\p{{Line_Break=SA}}(?={_LETTER})(?!\p{{M}})|{_LETTER}(?=[\p{{Line_Break=SA}}--\p{{M}}])",
    regex.VERSION1,
)
_SOUTH_EAST_ASIAN = regex.compile(r"\p{Line_Break=SA}")
_ANY_LETTER = regex.compile(r"\p{L}")
_UNSPACED_LETTER = regex.compile(rf"[\p{{L}}&&{UNSPACED}]", regex.VERSION1)
# Joiners and a flag's tags may end a word. Other invisible characters at its edges are in none.
_VISIBLE = regex.compile(
    rf"[^{SPACE}\p{{Cf}}](?:[^{SPACE}]*[^{SPACE}\p{{Cf}}])?(?:[\u200c\u200d]|[\U000e0020-\U000e007f]+)?"
)
_SURROGATE = regex.compile(r"[\ud800-\udfff]")
_CHUNK = regex.compile(rf"[^{SPACE}]+")
_PLAIN = regex.compile(
    r"[\p{L}&&[\p{Latin}\p{Cyrillic}\p{Greek}\p{Arabic}]]+|[0-9]+", regex.VERSION1
)


def is_unspaced(forms: Iterable[str]) -> bool:
    """Whether much of this is in a script that has no spaces between its words."""
    text = "".join(forms)
    return 3 * len(_UNSPACED_LETTER.findall(text)) > len(_ANY_LETTER.findall(text))


def unicode_words(text: str) -> list[str]:
    """Pieces of the text as it is written, in order, with no spaces in them."""
    words: list[str] = []
    for match in _CHUNK.finditer(text):
        chunk = match[0]
        if len(chunk) == 1:
            words += _VISIBLE.findall(chunk)
        elif _PLAIN.fullmatch(chunk):
            words.append(chunk)
        else:
            edges = pairwise(sorted(_edges(text, *match.span())))
            words += [it for start, end in edges for it in _VISIBLE.findall(text, start, end)]
    return words


def _edges(text: str, start: int, end: int) -> set[int]:
    """Within a stretch that has no space."""
    chunk = _SURROGATE.sub("\ufffd", text[start:end])
    edges = set(accumulate(map(len, WordBreaker(chunk, _ROOT)), initial=start))
    for match in _LOOSE.finditer(text, start, end):
        edges.update(match.span())
    if _SOUTH_EAST_ASIAN.search(chunk):
        edges.update(it.end() for it in _SCRIPT_CHANGE.finditer(text, start, end))
    for match in _BOUND.finditer(text, start, end):
        edges.difference_update(range(*match.span()))
    # An abbreviation is told by what follows it, which may be past the space.
    for match in _WHOLE.finditer(text, start, end + 3):
        if match.end() <= end:
            edges.difference_update(range(match.start() + 1, match.end()))
            if not match[0][0].isdigit():
                edges.add(match.start())
            if not match[0][-1].isalnum():
                edges.add(match.end())
    return edges | {start, end}
