"""A gazetteer: a table of names and their types."""

from pathlib import Path

from treegraft.engine.errors import BadInput, Problem
from treegraft.engine.formats.tables import Table

MAX_NAMES = 200_000
_TITLES = {"name": "names?|entity|text", "type": "types?|label|tag"}


def read_gazetteer(path: Path) -> tuple[dict[str, str], list[Problem]]:
    """Each name's type. Without a header, they are the first two columns."""
    table = Table.read(path, None, _TITLES)
    name_at = table.columns.get("name", int(table.columns.get("type") == 0))
    type_at = table.columns.get("type", int(name_at == 0))
    types, problems = dict[str, str](), list[Problem]()
    for row in table.rows:
        name, kind = row.cell(name_at).strip(), row.cell(type_at).strip()
        if not name or kind.split() != [kind] or not kind[0].isalpha():
            problems.append(table.problem(row, "give a name, and a type of one word such as ORG"))
        elif types.setdefault(name, kind) != kind:
            problems.append(table.problem(row, f"an earlier row made this name {types[name]}"))
        if len(types) + len(problems) > MAX_NAMES:
            raise BadInput(table.problem(row, f"a gazetteer may have {MAX_NAMES:,} rows"))
    if not types:
        raise BadInput(problems[0] if problems else Problem(str(path), 0, "it holds no name"))
    return types, problems
