"""The words whose part in a sentence a tree does not show."""

from functools import cache

from treegraft.engine.annotation import Word
from treegraft.engine.resources import resource_table


def is_listed(word: Word, kind: str) -> bool:
    return word.form.casefold() in _listed(kind)


def has_ending(word: Word, kind: str) -> bool:
    return word.form.casefold().endswith(tuple(_listed(kind)))


@cache
def _listed(kind: str) -> frozenset[str]:
    rows = resource_table("compression/grammar.tsv")
    return frozenset(form for row in rows if row["kind"] == kind for form in row["words"].split())
