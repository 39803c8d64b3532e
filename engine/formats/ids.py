"""Telling the ids of sentences from their text, and the verses that an id stands for."""

import re
from collections.abc import Sequence

from treegraft.engine.formats.rows import Row

_TITLE = re.compile(
    r"(?:(?:sent(?:ence)?|seg(?:ment)?|verse|line|row|text|pair)[ _-]?)?(?:id|no\.?|number|#)"
    r"|v?ref(?:erence)?|verse|key|nr\.?|编号|序号",
    re.IGNORECASE,
)
_REMARK_TITLE = re.compile(
    r"(?:speaker|participant|author|note|comment|remark|time|start|begin|end|date|genre|page)s?|备注",
    re.IGNORECASE,
)
# A figure, `story_12`, `s-3.1`, or a verse such as `1 John 2:3-4`.
_ID = re.compile(
    r"[A-Za-z0-9_.:/#-]{0,60}[0-9][A-Za-z0-9_.:/#-]{0,60}"
    r"|(?:\w{1,20} ){1,4}[0-9]{1,3}[:.][0-9]{1,3}[a-z]?(?:[-–][0-9]{1,3}[a-z]?)?"
)
_VERSES = re.compile(r"(.*[0-9]:)([0-9]{1,3})[a-z]?(?:[-–,]([0-9]{1,3})[a-z]?)?")
# A spreadsheet may have made a decimal of it.
_WHOLE_NUMBER = re.compile(r"([0-9]+)\.0?")
# A spreadsheet drops these too.
_LEADING_ZEROS = re.compile(r"(?<![0-9])0+(?=[0-9])")
# One word, or a short title and a number, as in `Frog story 12`.
_TITLED_ID = re.compile(r"\S*|(?:\S+\s+){1,4}\S{0,20}[0-9][a-z]?")
_MOST_OF_THEM = 0.9


def is_id_title(cell: str) -> bool:
    return bool(_TITLE.fullmatch(cell))


def is_remark_title(cell: str) -> bool:
    """Of a column that says something about the sentences, and holds none."""
    return bool(_REMARK_TITLE.fullmatch(cell))


def are_ids(cells: Sequence[str]) -> bool:
    """Whether nearly all of them look like ids, and differ."""
    return bool(cells) and len(set(filter(_ID.fullmatch, cells))) >= _MOST_OF_THEM * len(cells)


def find_id_column(
    rows: Sequence[Row], header: Row | None, taken: Sequence[int] = ()
) -> int | None:
    """Counted from 0: one that is titled so, or else the first, if its cells look like ids."""
    titled = [at for at, cell in enumerate(header.cells if header else ()) if is_id_title(cell)]
    below = [row for row in rows if sum(map(bool, row.cells)) > 1 and row is not header]
    for place in (*titled, 0):
        cells = [row.cell(place) for row in below]
        # Indonesian sentences stand under `id` too.
        is_titled = place in titled and all(_TITLED_ID.fullmatch(it.strip()) for it in cells)
        if place not in taken and (are_ids(cells) or (is_titled and any(cells))):
            return place
    return None


def sent_id_of(text: str) -> str:
    """UD allows no space in one, and keeps the slash for itself."""
    whole = _WHOLE_NUMBER.fullmatch(text.strip())
    return whole[1] if whole else "_".join(text.replace("/", " ").split())


def keys_of(sent_id: str) -> list[str]:
    """What pairs it with the other side: each verse of a range, or else the id itself."""
    match = _VERSES.fullmatch(key := _LEADING_ZEROS.sub("", sent_id.casefold()))
    if not match or int(match[3] or match[2]) < int(match[2]):
        return [key]
    return [f"{match[1]}{it}" for it in range(int(match[2]), int(match[3] or match[2]) + 1)]


def spanning(sent_ids: Sequence[str]) -> str:
    """One id for several verses of a chapter."""
    matches = [match for it in sent_ids if (match := _VERSES.fullmatch(it))]
    if len(set(sent_ids)) == 1 or not matches:
        return sent_ids[0]
    numbers = [int(it) for match in matches for it in match.groups()[1:] if it]
    first, last = min(numbers), max(numbers)
    return f"{matches[0][1]}{first}{f'-{last}' * (last > first)}"
