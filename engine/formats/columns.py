"""Finding the header of a table, and the two columns that hold the pair."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from treegraft.engine.formats.tables import Row
from treegraft.engine.languages.names import code_of

_SOURCE_TITLES = frozenset({"source", "src", "original", "原文", "源语言"})
_TARGET_TITLES = frozenset({"target", "tgt", "trg", "translation", "译文", "目标语言"})
_TITLE_ROWS = 10


@dataclass(frozen=True, slots=True)
class Layout:
    source: int
    target: int
    width: int
    header: Row | None


def find_layout(
    rows: Sequence[Row],
    languages: tuple[str, str],
    columns: tuple[int, int] | None = None,
    has_header: bool | None = None,
) -> Layout:
    """Raises ValueError where the first rows leave the answer open. Columns count from 1."""
    used = Counter(max(at for at, cell in enumerate(row.cells, 1) if cell) for row in rows)
    header = None if has_header is False else _find_header(rows, forced=bool(has_header))
    if max(used) < 2:
        raise ValueError(
            "the file has one side only. Give the other side as a second file, or a file "
            "with both sides in each line, separated by a tab or by |||"
        )
    del used[1]
    width = used.most_common(1)[0][0]
    if header:
        width = max(at for at, cell in enumerate(header.cells, 1) if cell)
    if columns:
        if not all(1 <= column <= max(used) for column in columns) or len(set(columns)) < 2:
            raise ValueError(f"choose two different columns between 1 and {max(used)}")
        return Layout(columns[0] - 1, columns[1] - 1, max(width, *columns), header)
    if header and (titled := _titled_columns(header, languages)):
        return Layout(*titled, width, header)
    filled = [at for at in range(width) if any(any(row.cells[at : at + 1]) for row in rows)]
    if len(filled) != 2:
        raise ValueError(
            f"the file has {len(filled)} columns. Choose the two that hold the sentences "
            "(--columns 2,3)"
        )
    return Layout(filled[0], filled[1], width, header)


def _find_header(rows: Sequence[Row], *, forced: bool) -> Row | None:
    """The first row with several cells, if they are titles. What stands above it is a caption."""
    for row in rows[:_TITLE_ROWS]:
        if sum(map(bool, row.cells)) > 1:
            titles = {_meaning(cell) for cell in row.cells} - {""}
            return row if forced or len(titles) > 1 else None
    return None


def _titled_columns(header: Row, languages: tuple[str, str]) -> tuple[int, int] | None:
    meanings = [_meaning(cell) for cell in header.cells]
    for source, target in (languages, ("source", "target")):
        if source != target and source in meanings and target in meanings:
            return meanings.index(source), meanings.index(target)
    named = [at for at, meaning in enumerate(meanings) if meaning]
    if len(named) != 2:
        return None
    first, second = named
    swapped = meanings[first] == languages[1] != "" or meanings[second] == languages[0] != ""
    return (second, first) if swapped else (first, second)


def _meaning(title: str) -> str:
    """`source`, `target`, a language's code, or nothing."""
    title = title.casefold().removesuffix(" text").removesuffix(" sentence")
    if title in _SOURCE_TITLES:
        return "source"
    return "target" if title in _TARGET_TITLES else code_of(title)
