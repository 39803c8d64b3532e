"""Spans that MISC or a further column marks word by word: IOB tags, and PARSEME's expressions."""

import re
from collections.abc import Sequence

from treegraft.engine.annotation.sentence import Word

_MWE = "PARSEME:MWE"
_NO_MWE = "*"
_IOB_KEY = re.compile(r"(?:\w+:)?(?:NER?|NamedEntity|BIO|IOB2?|Chunk|name)", re.IGNORECASE)
_IOB = re.compile(r"([BIESLU])-(.+)")
_OUTSIDE = "O"
# What the first and the last part of a split word get.
_SPLIT = {"B": "BI", "I": "II", "E": "IE", "L": "IL", "S": "BE", "U": "BL"}
_MERGED = {"BE": "S", "BL": "U", "IE": "E", "IL": "L"}


def spread(first: Word, others: Sequence[Word]) -> None:
    """`first` was the whole word. Its spans cover all the parts."""
    numbers = ";".join(code.partition(":")[0] for code in first.get_misc(_MWE).split(";"))
    for word in others:
        word.set_misc(_MWE, numbers)
    for key in _iob_keys(first):
        if match := _IOB.fullmatch(first.get_misc(key)):
            start, end = list(_SPLIT[match[1]])
            for word, prefix in zip(
                (first, *others), start + "I" * (len(others) - 1) + end, strict=True
            ):
                word.set_misc(key, f"{prefix}-{match[2]}")
        elif first.get_misc(key) == _OUTSIDE:
            for word in others:
                word.set_misc(key, _OUTSIDE)


def joined(first: Word, second: Word) -> dict[str, str]:
    """By key, the values of the two words as one."""
    values = {}
    if codes := _codes(first) | _codes(second) | {k: v for k, v in _codes(first).items() if v}:
        values[_MWE] = _format(codes)
    for key in _iob_keys(first):
        left, right = (_IOB.fullmatch(word.get_misc(key)) for word in (first, second))
        if left and right and left[2] == right[2]:
            values[key] = f"{_MERGED.get(left[1] + right[1], left[1])}-{left[2]}"
        elif only := left or right:
            values[key] = only[0]
    return values


def expressions(words: Sequence[Word]) -> dict[str, str]:
    """The category of each, by its number."""
    found: dict[str, str] = {}
    for word in words:
        for number, category in _codes(word).items():
            found[number] = found.get(number) or category
    return found


def renumber_expressions(words: Sequence[Word], known: dict[str, str], first: int = 1) -> None:
    """For a sentence that is split or joined. Each gets its category on its first word."""
    numbers = {old: str(new) for new, old in enumerate(expressions(words), first)}
    categories = dict(known)
    for word in words:
        if codes := _codes(word):
            word.set_misc(_MWE, _format({numbers[it]: categories.pop(it, "") for it in codes}))


def _codes(word: Word) -> dict[str, str]:
    parts = (code.partition(":") for code in word.get_misc(_MWE).split(";"))
    return {number: category for number, _, category in parts if number not in ("", _NO_MWE)}


def _format(codes: dict[str, str]) -> str:
    return ";".join(f"{number}:{it}" if it else number for number, it in codes.items())


def _iob_keys(word: Word) -> list[str]:
    return [key for item in word.misc if _IOB_KEY.fullmatch(key := item.partition("=")[0])]
