"""Lists of names: transliterations, originals, or the two side by side."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import dropwhile
from pathlib import Path

import regex
from anyascii import anyascii

from treegraft.engine.annotation import Status
from treegraft.engine.errors import BadInput, Problem
from treegraft.engine.formats.rows import Row
from treegraft.engine.formats.tables import Table
from treegraft.engine.languages.keys import is_latin
from treegraft.engine.languages.letter_spacing import close_up
from treegraft.engine.languages.names import code_of
from treegraft.engine.limits import MAX_NAME_CHARACTERS

_TITLES = {
    "original": "(originals?|candidates?|english|latin|target|en)( names?| spelling)?|原名|英文名?",
    "name": "names?|(query|queries|transliteration|foreign|source|chinese|zh)( names?| spelling)?"
    "|译名|中文名?",
}
_SPACED_PAIR = regex.compile(r"([^\p{Latin}]*[\p{L}--\p{Latin}]) (\p{Latin}.+)", regex.VERSION1)
_TITLE_WORD = regex.compile(
    "|".join([*_TITLES.values(), "spellings?|forms?|words?|terms?|lists?|roman.*|translations?"]),
    regex.IGNORECASE,
)
_MOSTLY = 0.7
# A name in Latin letters shares this much with its original, and two titles seldom do.
_ALIKE = 0.5


@dataclass(frozen=True, slots=True)
class Entry:
    line: int
    name: str
    # Empty unless a person gave it.
    original: str = ""
    # Whether its table has a status for each row, as an exported glossary does.
    has_status: bool = False
    # Whether its original was left out only because the table has scores.
    is_scored: bool = False


def read_names(path: Path, encoding: str | None = None) -> Iterator[Entry | Problem]:
    """Transliterated names, with their originals if the table has them."""
    table = Table.read(path, encoding, _TITLES)
    has_status = "status" in table.columns
    _find_pair_columns(table)
    for row in _below_captions(table):
        name, original = (_unquoted(table.cell(row, it)) for it in ("name", "original"))
        if "original" not in table.columns and (spaced := _SPACED_PAIR.fullmatch(name)):
            name, original = spaced.groups()
        if cause := row.fault or _fault(name, original):
            yield table.problem(row, cause)
        else:
            is_reviewed = table.status(row) is Status.REVIEWED
            is_scored = bool(original) and not is_reviewed and not has_status
            yield Entry(row.line, name, original if is_reviewed else "", has_status, is_scored)


def read_candidates(path: Path, encoding: str | None = None) -> list[str]:
    """Each once, in order. Of a table of pairs, the originals."""
    table = Table.read(path, encoding, _TITLES)
    columns, texts = table.columns, _text_columns(table)
    latin = [place for place, cells in texts.items() if _is_mostly_latin(cells)]
    titled = [place for it in ("original", "name") if (place := columns.pop(it, -1)) in latin]
    if len(latin) > 1 and not titled:
        raise table.refusal(
            "several columns could hold the candidates. Title the right one original"
        )
    places = (titled or latin)[:1] + sorted(texts.keys() - latin)
    columns.update(zip(("original", "name"), places, strict=False))
    candidates: dict[str, None] = {}
    for row in _below_captions(table):
        if candidate := _unquoted(table.cell(row, "original")):
            if cause := _fault(candidate, ""):
                raise BadInput(table.problem(row, cause))
            candidates[candidate] = None
    if not candidates:
        raise BadInput(Problem(str(path), 0, "the list of candidates is empty"))
    return list(candidates)


def read_rankings(path: Path, encoding: str | None = None) -> dict[str, list[str]]:
    """The output of `names match`: each query's candidates, best first."""
    table, rankings = Table.read(path, encoding, _TITLES), dict[str, list[str]]()
    _find_pair_columns(table)
    for row in table.rows:
        name, candidate = (_unquoted(table.cell(row, it)) for it in ("name", "original"))
        rankings.setdefault(name, []).append(candidate)
    return rankings


def _text_columns(table: Table) -> dict[int, list[str]]:
    """The first cells of each column that holds words, and is neither status nor score."""
    columns: dict[int, list[str]] = {}
    passed_over = (table.columns.get("status"), table.columns.get("score"))
    for row in table.sample:
        for place, cell in enumerate(row.cells):
            if any(map(str.isalpha, cell)) and place not in passed_over:
                columns.setdefault(place, []).append(cell)
    return columns


def _find_pair_columns(table: Table) -> None:
    """Of two columns, the one in Latin letters holds the originals, whatever their titles."""
    columns, texts = table.columns, _text_columns(table)
    titled = [columns[it] for it in ("name", "original") if it in columns]
    places = titled if len(titled) == 2 else sorted(texts)
    places.sort(key=lambda place: place in texts and _is_mostly_latin(texts[place]))
    if len(places) > 2 or (places[1:] and titled == [columns.get("name")]):
        cause = "it is not clear which columns to read. Title them name and original"
    elif places[1:] and not _is_mostly_latin(texts.get(places[1], [])[1:]):
        cause = "the originals must be in Latin letters"
    else:
        columns.pop("original", None)
        columns.update(zip(("name", "original"), places, strict=False))
        return
    raise table.refusal(cause)


def _below_captions(table: Table) -> Iterator[Row]:
    """Without the rows at the top that are in another script than their columns."""
    if table.has_header or len(table.sample) < 3:
        return table.rows
    scripts = {
        meaning: _is_mostly_latin([table.cell(row, meaning) for row in table.sample[1:]])
        for meaning in table.columns.keys() & _TITLES.keys()
    }

    def is_caption(row: Row) -> bool:
        name, original = (table.cell(row, it) for it in ("name", "original"))
        if "original" not in table.columns:
            name, _, original = name.partition(" ")
            if not original:
                return False
        is_pair = "original" in table.columns and all(map(_could_be_a_name, (name, original)))
        if is_latin(name + original) and (is_pair or _are_alike(name, original)):
            return False
        cells = ((table.cell(row, meaning), latin) for meaning, latin in scripts.items())
        return any(any(map(str.isalpha, cell)) and is_latin(cell) != latin for cell, latin in cells)

    return dropwhile(is_caption, table.rows)


def _could_be_a_name(cell: str) -> bool:
    words = cell.split()
    is_title = any(_TITLE_WORD.fullmatch(it) or (len(it) > 3 and code_of(it)) for it in words)
    return 0 < len(words) <= 3 and cell.istitle() and not is_title


def _are_alike(name: str, original: str) -> bool:
    one, other = (anyascii(it[:MAX_NAME_CHARACTERS]).casefold() for it in (name, original))
    return bool(one) and SequenceMatcher(None, one, other).ratio() > _ALIKE


def _is_mostly_latin(cells: Sequence[str]) -> bool:
    return sum(map(is_latin, cells)) >= _MOSTLY * len(cells)


def _unquoted(cell: str) -> str:
    return " ".join(close_up(cell[1:-1] if cell[:1] == cell[-1:] == '"' else cell).split())


def _fault(name: str, original: str) -> str:
    if max(len(name), len(original)) > MAX_NAME_CHARACTERS:
        return f"a name has at most {MAX_NAME_CHARACTERS} characters; put each on its own line"
    return "" if name else f"{original} has no name beside it"
