"""Character clusters: the pieces of a text that no word boundary falls inside."""

import regex

from treegraft.engine.languages.boundaries import SPACE, UNSPACED

_SPACED = rf"[[\p{{L}}\p{{N}}]--{UNSPACED}]"
_SIGN = r"[[\p{M}\p{Cf}]--\u200b]"
_CLUSTER = regex.compile(
    rf"""
      \p{{Nd}}+ (?:[.,:]\p{{Nd}}+)* {_SIGN}*
    | (?:[{_SPACED}--\p{{Nd}}] {_SIGN}*)+
    | \.{{2,}}
    | (?=\p{{So}})\X
    | [\p{{Cf}}--\u200b]*
      [เ-ไເ-ໄ]*                      # Thai and Lao vowels that come before their consonant
      [^{SPACE}\p{{Cf}}]
      (?: [\u17d2\u1039]\p{{L}}      # a Khmer or Burmese subscript
        | [ะาำๅະາຳ]                  # Thai and Lao vowels that follow it
        | [ก-ฮ][\u0e34\u0e38]?\u0e4c # a silenced Thai consonant
        | {_SIGN}
      )*
      (?: (?<=\p{{Khmer}}) \^ (?=\p{{Khmer}}) )?  # khPOS's mark inside a word
    """,
    regex.VERBOSE | regex.VERSION1,
)


def clusters_of(text: str) -> list[str]:
    """Spaces and U+200B are in none. A number or a word in a spaced script is a single one."""
    return _CLUSTER.findall(text)


def without_mark(cluster: str) -> str:
    """Corpora made from khPOS often keep the `^` that it puts before a word's suffix."""
    return cluster.removesuffix("^") or cluster
