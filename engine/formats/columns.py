"""Finding the header of a table, and the columns that hold the pair and its id."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from treegraft.engine.formats.ids import find_id_column, is_id_title
from treegraft.engine.formats.rows import Row
from treegraft.engine.formats.tables import TITLE_ROWS
from treegraft.engine.languages.names import qualify, tag_of
from treegraft.engine.languages.tags import Tag, declared_pair

ONE_SIDE_ONLY = (
    "the file has one side only. Give the other side as a second file, or a file "
    "with both sides in each line, separated by a tab or by |||"
)
_FEWEST_FULL_ROWS = 0.1
_ROLES = {
    **dict.fromkeys(("source", "src", "original", "原文", "源语言"), "source"),
    **dict.fromkeys(("target", "tgt", "trg", "translation", "译文", "目标语言"), "target"),
}
_FILLERS = frozenset({"sentence", "sentences", "sent", "text", "segment", "language", "lang"})
_NUMBERED_TITLE = re.compile(r"(?:sentence|sent|text|lang|language|l)[ _-]?([12])", re.IGNORECASE)
_CAMEL_CASE = re.compile(r"(?<=source|target)(?=Text|Sentence|Lang)|(?<=src|tgt)(?=[A-Z][a-z])")
_QUALIFIED = re.compile(r"([^()]+?) ?\(([^()]+)\)")
_TITLE_WORD = re.compile(r"[^\s_.:()\[\]-]+")
# Codes that may as well number the rows, and codes that may be a word list's first entry.
_COUNTERS = frozenset({"id", "no"})
_WORDS = frozenset({"am", "an", "as", "be", "he", "hi", "is", "it", "my", "or", "so", "to"})


@dataclass(frozen=True, slots=True)
class Layout:
    source: int
    target: int
    width: int
    header: Row | None
    # The codes that the header gives the source and the target.
    languages: tuple[str, str] = ("", "")
    ids: int | None = None


@dataclass(frozen=True, slots=True)
class _Title:
    role: str = ""
    tag: Tag | None = None
    # Hardly anything but a title reads like this.
    is_sure: bool = False


def find_layout(
    rows: Sequence[Row],
    languages: tuple[str, str],
    columns: tuple[int, int] | None = None,
    has_header: bool | None = None,
    id_column: int | None = None,
) -> Layout:
    """Raises ValueError where the first rows leave the answer open.

    The columns that are given count from 1, and an `id_column` of 0 says that there is none.
    """
    used = Counter(max(at for at, cell in enumerate(row.cells, 1) if cell) for row in rows)
    wanted = [tag_of(name) for name in languages]
    header = None if has_header is False else _find_header(rows, wanted, forced=bool(has_header))
    titles = _titles(header, wanted) if header else {}

    def ids(*taken: int) -> int | None:
        if id_column is None:
            return find_id_column(
                [it for it in rows if not header or it.line >= header.line], header, taken
            )
        if id_column > max(used) or id_column - 1 in taken:
            raise ValueError(f"the ids need a column of their own, between 1 and {max(used)}")
        return id_column - 1 if id_column else None

    def layout(source: int, target: int, width: int) -> Layout:
        tags = (titles.get(column, _Title()).tag for column in (source, target))
        return Layout(source, target, width, header, declared_pair(*tags), ids(source, target))

    if max(used) < 2:
        raise ValueError(ONE_SIDE_ONLY)
    del used[1]
    width = used.most_common(1)[0][0]
    if header:
        width = max(at for at, cell in enumerate(header.cells, 1) if cell)
    if columns:
        if not all(1 <= column <= max(used) for column in columns) or len(set(columns)) < 2:
            raise ValueError(f"choose two different columns between 1 and {max(used)}")
        return layout(columns[0] - 1, columns[1] - 1, max(width, *columns))
    if titled := _titled_columns(titles, wanted):
        return layout(*titled, width)
    filled = [at for at in range(width) if any(row.cell(at) for row in rows)]
    if len(filled) == 3 and (place := ids()) in filled:
        filled.remove(place)
    if len(filled) != 2:
        raise ValueError(
            f"the file has {len(filled)} columns. Choose the two that hold the sentences "
            "(--columns 2,3)"
        )
    return layout(filled[0], filled[1], width)


def has_one_column(rows: Sequence[Row]) -> bool:
    """A stray tab in a few lines makes no table of a text."""
    return sum(sum(map(bool, row.cells)) > 1 for row in rows) < _FEWEST_FULL_ROWS * len(rows)


def is_title(cell: str) -> bool:
    """Of a file's only column."""
    title = _title(cell, [])
    return cell.casefold() in _FILLERS or (title is not None and title.is_sure)


def _find_header(rows: Sequence[Row], wanted: list[Tag | None], *, forced: bool) -> Row | None:
    """The first row with several cells, if they are titles. What stands above it is a caption."""
    for row in rows[:TITLE_ROWS]:
        if sum(map(bool, row.cells)) > 1:
            titles = _titles(row, wanted).values()
            differ = len({(it.role, it.tag) for it in titles}) > 1
            is_over_ids = sum(map(bool, row.cells)) > 2 and is_id_title(row.cells[0])
            return (
                row
                if forced or is_over_ids or (differ and any(it.is_sure for it in titles))
                else None
            )
    return None


def _titled_columns(titles: dict[int, _Title], wanted: list[Tag | None]) -> tuple[int, int] | None:
    places = {title.tag: at for at, title in reversed(titles.items()) if title.tag}
    chosen = [tag.choose(places) if tag else None for tag in wanted]
    source, target = (places[tag] if tag else None for tag in chosen)
    if source is not None and target is not None and source != target:
        return source, target
    roles = {title.role: at for at, title in reversed(titles.items())}
    if "source" in roles and "target" in roles:
        return roles["source"], roles["target"]
    if len(titles) != 2:
        return None
    first, second = titles
    swapped = source != target and (target == first or source == second)
    return (second, first) if swapped else (first, second)


def _titles(row: Row, wanted: list[Tag | None]) -> dict[int, _Title]:
    """By column. Most short words are some language's code, so rare codes only fill a gap."""
    titles = {at: title for at, cell in enumerate(row.cells) if (title := _title(cell, wanted))}
    if sum(map(bool, row.cells)) == 2:
        return titles
    # `id` is Indonesian where that is asked for, but not in the first column.
    if Tag("id") in wanted:
        last = max((at for at, title in titles.items() if title.tag == Tag("id")), default=0)
        titles |= {last: _Title("", Tag("id"), True)} if last else {}
    return {
        at: title
        for at, title in titles.items()
        if title.is_sure
        or (title.tag and len(title.tag.language) == 2 and title.tag.language not in _COUNTERS)
    }


def _title(cell: str, wanted: list[Tag | None]) -> _Title | None:
    """What `English`, `source text`, `Target (ug)` or `sentence_zho_Hans` says."""
    if numbered := _NUMBERED_TITLE.fullmatch(cell):
        return _Title("source" if numbered[1] == "1" else "target", None, True)
    # `Target (ca-valencia)`, `English (United States)`.
    if (qualified := _QUALIFIED.fullmatch(cell)) and (outer := _title(qualified[1], wanted)):
        inner = tag_of(qualified[2])
        if not outer.tag and inner:
            return _Title(outer.role, inner, True)
        if outer.tag and outer.is_sure and len(qualified[1]) > 3:
            return _Title(outer.role, qualify(outer.tag, qualified[2]), True)
    words = _TITLE_WORD.findall(_CAMEL_CASE.sub(" ", cell))
    role = next((_ROLES[it] for it in map(str.casefold, words) if it in _ROLES), "")
    rest = [it for it in words if it.casefold() not in _ROLES.keys() | _FILLERS]
    if not rest:
        return _Title(role, None, True) if role else None
    tag = tag_of(cell) if len(words) == len(rest) else None
    # A space makes a sentence of "He is", which is no tag.
    tag = tag or tag_of(("-" if " " not in cell else " ").join(rest))
    if tag is None or (" ".join(rest).casefold() in _COUNTERS and len(words) > 1):
        return None
    code = "".join(rest).casefold()
    is_wanted = code != "id" and any(it and it.language == tag.language for it in wanted)
    is_dressed = len(rest) < len(words) or bool(tag.script)
    is_doubtful = len(code) <= 3 and code.isascii() and (all(wanted) or code in _WORDS | _COUNTERS)
    return _Title(
        role, tag, is_wanted or is_dressed or (len(tag.language) == 2 and not is_doubtful)
    )
