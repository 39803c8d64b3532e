"""Remembering the columns of CoNLL-U Plus files, which only their first sentences name."""

from treegraft.engine.annotation import Pair, Side
from treegraft.engine.formats.conllu_plus import declarations
from treegraft.engine.store.project import Project


def note_columns(project: Project, pair: Pair) -> None:
    for side in Side:
        lines = pair.side(side).comments
        if pair.unread:
            lines = (pair.unread.source if side is Side.SOURCE else pair.unread.target).split("\n")
        if found := declarations(lines):
            known = project.settings.current.declared_columns
            joined = list(dict.fromkeys([*known.get(side.name, ()), *found]))
            project.settings.change(declared_columns=known | {side.name: joined})


def columns_of(project: Project, side: Side) -> list[str]:
    return project.settings.current.declared_columns.get(side.name, [])
