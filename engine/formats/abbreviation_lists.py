"""Dictionaries of abbreviations: short form, full form, and perhaps the full form with tags."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import dropwhile
from pathlib import Path

import regex

from treegraft.engine.annotation import Status
from treegraft.engine.errors import BadInput, Problem
from treegraft.engine.formats.records import Records
from treegraft.engine.formats.tables import Row
from treegraft.engine.limits import MAX_NAME_CHARACTERS

_TITLES = {
    "short": "(short|abbr(ev(iation)?)?s?)( form)?|简称|簡稱|缩略[语词]?|縮略[語詞]?",
    "full": "(full|long|expansion)( form| name)?|全称|全稱|完整形式|原词",
    "tagged": "tagged( full)?( form)?|tags",
}
_HAN = regex.compile(r"\p{Han}")
_TAGGED = regex.compile(r"\S+/[A-Za-z]+( \S+/[A-Za-z]+)*")


@dataclass(frozen=True, slots=True)
class Entry:
    # Empty where the full form has none.
    short: str
    full: str
    tagged: str = ""
    status: Status = Status.REVIEWED


def read_pairs(path: Path, encoding: str | None = None) -> Iterator[Entry | Problem]:
    records = _records(path, encoding)
    if records.sample and not {"short", "full"} <= records.columns.keys():
        cause = "a dictionary has two columns of Chinese. Title them short and full"
        raise BadInput(Problem(str(path), records.sample[0].line, cause))
    for row in _below_captions(records):
        short, full = (
            "".join(records.cell(row, it).strip('"').split()) for it in ("short", "full")
        )
        if cause := row.fault or fault(short, full):
            yield Problem(str(path), row.line, cause)
        else:
            yield Entry(short, full, records.cell(row, "tagged").strip('"'), records.status(row))


def read_full_forms(path: Path, encoding: str | None = None) -> Iterator[str]:
    """Of a list, or of a dictionary."""
    records = _records(path, encoding)
    forms = (records.cell(row, "full").strip('"') for row in _below_captions(records))
    return filter(None, forms)


def fault(short: str, full: str) -> str:
    if not _HAN.search(full):
        return "the full form holds no Chinese"
    if len(full) > MAX_NAME_CHARACTERS:
        return f"a full form has at most {MAX_NAME_CHARACTERS} characters"
    return "" if len(short) < len(full) else f"{short} is not shorter than {full}"


def _records(path: Path, encoding: str | None) -> Records:
    """With no titles, the longer of the first two columns of Chinese holds the full forms."""
    records = Records.read(path, encoding, _TITLES)
    if {"short", "full"} <= records.columns.keys():
        return records
    sizes: dict[int, int] = {}
    for row in records.sample:
        for place, cell in enumerate(row.cells):
            if _HAN.search(cell) and _TAGGED.fullmatch(cell.strip('"')):
                records.columns["tagged"] = place
            elif _HAN.search(cell):
                sizes[place] = sizes.get(place, 0) + len(cell)
    places = sorted(sorted(sizes)[:2], key=sizes.__getitem__, reverse=True)
    records.columns.update(zip(("full", "short"), places, strict=False))
    return records


def _below_captions(records: Records) -> Iterator[Row]:
    """A caption holds no Chinese, or stands alone in the short forms' column."""
    return dropwhile(lambda row: not _HAN.search(records.cell(row, "full")), records.rows)
