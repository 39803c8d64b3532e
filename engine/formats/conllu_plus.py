"""CoNLL-U Plus, whose first line names its columns.

It becomes plain CoNLL-U as it is read, line for line: further columns become items in MISC, so
they follow their words through any edit. Writing undoes that.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain

COLUMNS = ("ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC")
DECLARATION = re.compile(r"#\s*global\.columns\s*=(.*)")
# Stands for the declaration while the rows are plain, and the declaration would be false.
_AS_READ = "# columns_as_read ="
_ESCAPED = re.compile(r"\\([\\p])")


class Plain:
    """Turns the lines of one file, in order, into plain CoNLL-U."""

    def __init__(self) -> None:
        self._columns: Sequence[str] = COLUMNS

    def __call__(self, line: str) -> str:
        """Raises ValueError for a line that does not fit the declaration."""
        if line.startswith("#"):
            match = DECLARATION.match(line)
            return (match and self._declare(match[1])) or line
        if self._columns == COLUMNS or not line.strip():
            return line
        cells = line.split("\t")
        if len(cells) != len(self._columns):
            raise ValueError(f"{len(cells)} columns, but global.columns names {len(self._columns)}")
        row = dict(zip(self._columns, cells, strict=True))
        *standard, misc = (row.pop(name, "_") for name in COLUMNS)
        # An empty column is spelled out where an item of MISC would pass for it.
        keys = {item.partition("=")[0] for item in misc.split("|")}
        items = [f"{name}={_escape(it)}" for name, it in row.items() if it != "_" or name in keys]
        return "\t".join([*standard, "|".join([misc] * (misc != "_") + items) or "_"])

    def _declare(self, names: str) -> str:
        columns = tuple(names.split())
        if not {"ID", "FORM"} <= set(columns) or len(set(columns)) < len(columns):
            raise ValueError("global.columns must name ID and FORM, and no column twice")
        self._columns = columns
        return "" if columns == COLUMNS else _AS_READ + names


def as_plain(text: str) -> str:
    """For what `as_declared` wrote. A row that was broken stays as it is."""
    if not DECLARATION.match(text):
        return text
    plain, lines = Plain(), text.split("\n")
    for place, line in enumerate(lines):
        with suppress(ValueError):
            lines[place] = plain(line)
    return "\n".join(lines)


def declarations(lines: Iterable[str]) -> list[str]:
    """The names of the columns that a sentence came in, if it was the first of its file."""
    return [line.removeprefix(_AS_READ) for line in lines if line.startswith(_AS_READ)]


def as_declared(blocks: Iterable[str], known: Sequence[str] = ()) -> Iterator[str]:
    """The sentences in the columns that they came in, and any that they need besides.

    `known` has the `declarations` of sentences that may be missing here, or come late.
    """
    rest = filter(None, blocks)
    first = next(rest, "")
    if not known and not declarations(first.split("\n")):
        yield from chain([first], rest)
        return
    texts = [first, *rest]
    present = [names for text in texts for names in declarations(text.split("\n"))]
    offered = " ".join([*known, *present]).split()
    rows = (_row(line, offered) for text in texts for line in text.split("\n"))
    used = {name for row in rows for name, value in row.items() if value != "_"}
    needed = [it for it in dict.fromkeys([*known, *present]) if it in present or _suits(it, used)]
    if not needed:
        yield from texts
        return
    names = needed[0]
    columns = list(dict.fromkeys(" ".join(needed).split()))
    added = [name for name in COLUMNS if name in used and name not in columns]
    yield " ".join([f"# global.columns ={names}", *columns[len(names.split()) :], *added]) + "\n"
    for text in texts:
        yield "\n".join(
            "\t".join(row.get(name, "_") for name in columns + added)
            if (row := _row(line, columns))
            else line
            for line in text.split("\n")
            if not line.startswith(_AS_READ) and not DECLARATION.match(line)
        )


def _suits(names: str, used: set[str]) -> bool:
    """Whether the rows have one of its further columns, or else need none that it lacks."""
    columns = set(names.split())
    further = columns.difference(COLUMNS)
    return bool(further & used) if further else bool(used) and used <= columns


def _row(line: str, columns: Sequence[str]) -> dict[str, str]:
    """Empty for a line that is no row of plain CoNLL-U."""
    cells = line.split("\t")
    if line.startswith("#") or len(cells) != len(COLUMNS):
        return {}
    row, misc = dict(zip(COLUMNS, cells, strict=True)), []
    for item in reversed(row["MISC"].split("|")):
        name, equals, value = item.partition("=")
        if equals and name in columns and name not in row:
            row[name] = _ESCAPED.sub(lambda match: match[1].replace("p", "|"), value)
        else:
            misc.append(item)
    return row | {"MISC": "|".join(reversed(misc)) or "_"}


def _escape(value: str) -> str:
    return value.replace("\\", "\\\\").replace("|", "\\p")
