"""Dictionaries of abbreviations: a short form and a full form in each row."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import dropwhile
from pathlib import Path

import regex

from treegraft.engine.annotation import Status
from treegraft.engine.errors import Problem
from treegraft.engine.formats.rows import Row
from treegraft.engine.formats.tables import Table
from treegraft.engine.limits import MAX_NAME_CHARACTERS

_TITLES = {
    "short": "(short|abbr(ev(iation)?)?s?)( form)?|简称|簡稱|缩略[语词]?|縮略[語詞]?|缩写|縮寫",
    "full": "(full|long|expansion)( form| name)?|全称|全稱|完整形式|完整名称|全名|原[词形]",
}
_SEPARATOR = regex.compile(r"\s*[–，,：:]\s*|\s+-\s+|\s+")
_HAN = regex.compile(r"\p{Han}")
_TAGGED = regex.compile(r"\S+/[A-Za-z]+( \S+/[A-Za-z]+)*")


@dataclass(frozen=True, slots=True)
class Entry:
    # Empty where the full form has none.
    short: str
    full: str
    status: Status = Status.REVIEWED


def read_pairs(path: Path, encoding: str | None = None) -> Iterator[Entry | Problem]:
    table, rows = _read_table(path, encoding)
    if table.sample and not _has_both(table):
        raise table.refusal("a dictionary has two columns. Title them short and full")
    for row in rows:
        shorts, full = (_form(table.cell(row, it)) for it in ("short", "full"))
        for short in shorts.split("、"):
            if cause := row.fault or fault(short, full):
                yield table.problem(row, cause)
            else:
                yield Entry(short, full, table.status(row))


def read_full_forms(path: Path, encoding: str | None = None) -> Iterator[str | Problem]:
    """Of a list, or of a dictionary."""
    table, rows = _read_table(path, encoding)
    for row in rows:
        full = _form(table.cell(row, "full"))
        cause = fault(full[:1], full)
        yield table.problem(row, cause) if cause else full


def fault(short: str, full: str) -> str:
    if not _HAN.search(full):
        return "the full form holds no Chinese"
    if not 1 < len(full) <= MAX_NAME_CHARACTERS:
        return f"a full form has between 2 and {MAX_NAME_CHARACTERS} characters"
    is_shorter = len(short) < len(full) or short.isascii()
    return "" if is_shorter else f"{short} is not shorter than {full}"


def split_pair(text: str) -> list[str]:
    return _SEPARATOR.split(text.strip())


def _form(cell: str) -> str:
    return "".join(cell.strip('"').split())


def _has_both(table: Table) -> bool:
    return {"short", "full"} <= table.columns.keys()


def _shortens(short: str, full: str) -> bool:
    is_acronym = short.isascii() and short.isupper()
    return bool(short and _HAN.search(full)) and (is_acronym or set(short) < set(full))


def _read_table(path: Path, encoding: str | None) -> tuple[Table, Iterator[Row]]:
    """With no titles, the two columns of which one most often shortens the other."""
    table = Table.read(path, encoding, _TITLES)
    if _has_both(table):
        return table, table.rows
    if all(len(row.cells) == 1 and len(split_pair(row.cells[0])) == 2 for row in table.sample):
        sample, rows = (map(_split_row, it) for it in (table.sample, table.rows))
        table = Table(path, {}, False, list(sample), rows)
    chinese, fits = set[int](), Counter[tuple[int, int]]()
    for row in table.sample:
        for place, cell in enumerate(row.cells):
            if _HAN.search(cell) and not _TAGGED.fullmatch(cell.strip('"')):
                chinese.add(place)
                others = enumerate(map(_form, row.cells))
                fits.update(
                    (at, place) for at, it in others if _shortens(it.split("、")[0], _form(cell))
                )
    if fits:
        table.columns.update(zip(("short", "full"), fits.most_common(1)[0][0], strict=True))
    else:
        table.columns.setdefault("full", min(chinese, default=0))
    return table, _below_captions(table)


def _split_row(row: Row) -> Row:
    return Row(row.line, split_pair(row.cells[0]))


def _below_captions(table: Table) -> Iterator[Row]:
    """A caption has no full form, or two titles that share no character."""

    def is_caption(row: Row) -> bool:
        short, full = (_form(table.cell(row, it)) for it in ("short", "full"))
        short = short.partition("、")[0]
        # One character, as 沪 for 上海, is a short form and no title.
        is_titles = bool(_HAN.search(short[1:])) and (
            len(short) >= len(full) or not set(short) & set(full)
        )
        return not _HAN.search(full) or (is_titles and len(table.sample) > 1)

    return dropwhile(is_caption, table.rows)
