"""Noticing that lines start with their own numbers, which then shift every link by a word."""

import re
from collections.abc import Iterable
from itertools import pairwise

from treegraft.engine.formats.readers.base import Sides
from treegraft.engine.formats.sides import Line

_NUMBER = re.compile(r"\s*[(\[]?(\d{1,9})[.):\]]?\s")
_FEWEST_LINES = 3


def numbering_notes(sample: Iterable[Sides]) -> list[str]:
    notes = []
    for side in zip(*sample, strict=True):
        lines = [it for it in side if isinstance(it, Line) and it.text.strip()]
        numbers = [int(match[1]) for it in lines if (match := _NUMBER.match(it.text))]
        counts_up = all(after == before + 1 for before, after in pairwise(numbers))
        if len(numbers) == len(lines) >= _FEWEST_LINES and counts_up:
            notes.append(
                f"The number that starts each line of {lines[0].path.name} is read as a word. "
                "In a column of its own, it would be the sentence's id."
            )
    return list(dict.fromkeys(notes))
