"""Lists of names: transliterations, originals, or the two side by side."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from treegraft.engine.annotation import Status
from treegraft.engine.errors import BadInput, Problem
from treegraft.engine.formats.records import Records
from treegraft.engine.formats.tables import Row
from treegraft.engine.languages.keys import is_latin
from treegraft.engine.limits import MAX_NAME_CHARACTERS

_TITLES = {
    "original": "(originals?|candidates?|english|latin|target|en)( names?| spelling)?|原名|英文名?",
    "name": "names?|(query|queries|transliteration|foreign|source|chinese|zh)( names?| spelling)?"
    "|译名|中文名?",
}
_MOSTLY = 0.7


@dataclass(frozen=True, slots=True)
class Entry:
    line: int
    name: str
    # Empty unless a person gave it.
    original: str = ""


def read_names(path: Path, encoding: str | None = None) -> Iterator[Entry | Problem]:
    """Transliterated names, with their originals if the table has them."""
    records = _records(path, encoding)
    for row in records.rows:
        name, original = (_unquoted(records.cell(row, it)) for it in ("name", "original"))
        if cause := row.fault or _fault(name, original):
            yield Problem(str(path), row.line, cause)
        else:
            yield Entry(row.line, name, original if records.status(row) is Status.REVIEWED else "")


def read_candidates(path: Path, encoding: str | None = None) -> list[str]:
    """Each once, in order. Of a table of pairs, the originals."""
    records = _records(path, encoding)
    meaning = "original" if "original" in records.columns else "name"
    candidates: dict[str, None] = {}
    for row in records.rows:
        if candidate := _unquoted(records.cell(row, meaning)):
            if cause := _fault(candidate, ""):
                raise BadInput(Problem(str(path), row.line, cause))
            candidates[candidate] = None
    if not candidates:
        raise BadInput(Problem(str(path), 0, "the list of candidates is empty"))
    return list(candidates)


def read_rankings(path: Path, encoding: str | None = None) -> dict[str, list[str]]:
    """The output of `names match`: each query's candidates, best first."""
    records, rankings = _records(path, encoding), dict[str, list[str]]()
    for row in records.rows:
        rankings.setdefault(records.cell(row, "name"), []).append(records.cell(row, "original"))
    return rankings


def _records(path: Path, encoding: str | None) -> Records:
    records = Records.read(path, encoding, _TITLES)
    if not records.columns.keys() & _TITLES.keys():
        records.columns.update(_columns_by_script(path, records.sample))
        _skip_captions(records)
    elif "name" not in records.columns and len(records.columns) == 1:
        records.columns["name"] = records.columns.pop("original")
    return records


def _columns_by_script(path: Path, sample: Sequence[Row]) -> dict[str, int]:
    """The originals are in Latin letters. Columns of numbers are passed over."""
    columns: dict[int, list[str]] = {}
    for row in sample:
        for place, cell in enumerate(row.cells):
            if any(map(str.isalpha, cell)):
                columns.setdefault(place, []).append(cell)
    places = sorted(columns, key=lambda at: (_is_mostly_latin(columns[at]), at))
    if len(places) > 2:
        cause = f"{len(places)} columns hold text. Title the right two name and original"
        raise BadInput(Problem(str(path), sample[0].line, cause))
    return dict(zip(("name", "original"), places, strict=False))


def _skip_captions(records: Records) -> None:
    """Rows in Latin letters at the top of a list that is not."""
    names = [records.cell(row, "name") for row in records.sample]
    if not _is_mostly_latin(names):
        for name in names:
            if not is_latin(name):
                break
            next(records.rows)


def _is_mostly_latin(cells: Sequence[str]) -> bool:
    return sum(map(is_latin, cells)) >= _MOSTLY * len(cells)


def _unquoted(cell: str) -> str:
    return " ".join((cell[1:-1] if cell[:1] == cell[-1:] == '"' else cell).split())


def _fault(name: str, original: str) -> str:
    if max(len(name), len(original)) > MAX_NAME_CHARACTERS:
        return f"a name has at most {MAX_NAME_CHARACTERS} characters; put each on its own line"
    return "" if name else f"{original} has no name beside it"
