"""Pharaoh links: `0-0 1-2`, source first, counted from 0; `p` or `?` marks a possible link."""

import re
from collections.abc import Iterable

from treegraft.engine.annotation import IMPORTED, Link, Links
from treegraft.engine.annotation.links import FROM_FILE

_LINK = re.compile("([0-9]{1,9})([-p?])([0-9]{1,9})", re.IGNORECASE)


def parse_links(
    line: str, source_words: int, target_words: int, first: int = 0, *, reviewed: bool = False
) -> Links:
    """Raises ValueError with the cause. `first` is the number that the file gives word one.

    The format does not say who made a link, so they are guesses unless the user knows better.
    """
    links, origin = [], IMPORTED if reviewed else FROM_FILE
    for item in line.split():
        match = _LINK.fullmatch(item)
        if match is None:
            raise ValueError(f"{item} is not a link such as 0-2")
        source, target = int(match[1]) + 1 - first, int(match[3]) + 1 - first
        if not (1 <= source <= source_words and 1 <= target <= target_words):
            raise ValueError(
                f"link {item} is out of range: the pair has {source_words} and {target_words} words"
            )
        links.append(Link(source, target, origin, sure=match[2] == "-"))
    # An empty line says nothing about the pair, so the aligner may still fill it.
    return Links.of(links, settled=reviewed and bool(links))


def lacks_zero(lines: Iterable[str]) -> bool:
    """Whether no link in the file has the index 0, as when it counts from 1."""
    matches = (match for line in lines for match in _LINK.finditer(line))
    return all(int(match[1]) and int(match[3]) for match in matches)


def format_links(links: Iterable[Link]) -> str:
    return " ".join(
        f"{link.source - 1}{'-' if link.sure else 'p'}{link.target - 1}" for link in links
    )
