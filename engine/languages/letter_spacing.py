"""Names written with a space after each letter, as corpora for transliteration have them."""

import regex

_SPACED = regex.compile(r"\S\p{M}*(?:\s+\S\p{M}*)+")


def close_up(name: str) -> str:
    """`維 斯 伯 恩` without its spaces. A wider gap among them still divides two words."""
    if not _SPACED.fullmatch(name := name.strip()):
        return name
    return " ".join("".join(word.split()) for word in regex.split(r"\s{2,}", name))
