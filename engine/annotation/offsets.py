"""Where words stand in a text, and how two ways of splitting one text correspond.

An edge is a place between words: edge 0 is before the first word, and edge 1 after it.
"""

import unicodedata
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from itertools import accumulate

import regex

# From a character up to another, which is left out.
Offsets = tuple[int, int]

_INVISIBLE = regex.compile(r"[\s\x1c-\x1f\p{Cf}]")


def visible(text: str) -> str:
    """Without what only marks the boundaries between words."""
    return "".join(text.split()).replace("\u200b", "")


def letters(text: str) -> str:
    """The same however the text is spaced, split into words, or composed in Unicode."""
    return unicodedata.normalize("NFD", _INVISIBLE.sub("", text))


def letter_edges(forms: Iterable[str]) -> list[int]:
    """For each edge, how many `letters` stand before it."""
    return list(accumulate((len(letters(form)) for form in forms), initial=0))


def locate(text: str, forms: Iterable[str]) -> list[Offsets]:
    """Raises ValueError unless the forms are pieces of the text, in order.

    In the text, a zero-width space may stand inside a word.
    """
    words, end = [], 0
    for form in forms:
        start = text.find(form, end)
        if "\u200b" in text and (start < 0 or letters(text[end:start])):
            loose = regex.search("\u200b*".join(map(regex.escape, form)), text, pos=end)
            start, form = (loose.start(), loose[0]) if loose else (start, form)
        if start < 0:
            raise ValueError(f"{form} is not in the text")
        end = start + len(form)
        words.append((start, end))
    return words


def matching_edges(old: Sequence[str], new: Sequence[str]) -> dict[int, int]:
    """For each edge of the old words that the new ones have too, its number there."""
    if old == new:
        return {edge: edge for edge in range(len(old) + 1)}
    if letters("".join(old)) == letters("".join(new)):
        numbers = {size: edge for edge, size in enumerate(letter_edges(new))}
        return {edge: numbers[at] for edge, at in enumerate(letter_edges(old)) if at in numbers}
    edges: dict[int, int] = {}
    for _, start, end, new_start, new_end in SequenceMatcher(None, old, new, False).get_opcodes():
        edges |= {start: new_start, end: new_end}
        if end - start == new_end - new_start:
            edges |= {edge: edge - start + new_start for edge in range(start, end)}
    return edges
