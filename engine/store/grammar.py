"""The records that hold a project's grammar, and reading them as one."""

import zlib
from dataclasses import dataclass
from typing import TypeVar

import msgspec

from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages.grammar import NO_GRAMMAR, Affix, Entry, Grammar, RuleText, WordList
from treegraft.engine.store.database import Database
from treegraft.engine.store.packing import unpack

T = TypeVar("T")

# Starts the names of its collections, as a task's name does.
GRAMMAR = "grammar"
WORDS, AFFIXES, LISTS, RULES, NOTE = (
    f"{GRAMMAR}/{it}" for it in ("words", "affixes", "lists", "rules", "note")
)
# A row among the settings that is new after each write to one of them. It is random, so it stands
# for the same grammar in every connection and every copy.
REVISION = "grammar_revision"
_MOST_REMEMBERED = 4
_remembered: dict[str, Grammar] = {}


@dataclass(frozen=True, slots=True)
class WordRecord:
    """All the analyses of one form."""

    entries: tuple[Entry, ...]


@dataclass(frozen=True, slots=True)
class AffixRecord:
    # Given once, so that a merge knows the affix however it has been edited since.
    name: str
    affix: Affix


@dataclass(frozen=True, slots=True)
class RuleRecord:
    rule: RuleText
    # Rules run from the lowest. Moving one changes no other, so two people's moves merge.
    position: float

    @property
    def order(self) -> tuple[float, str]:
        return self.position, self.rule.name


@dataclass(frozen=True, slots=True)
class NoteRecord:
    text: str = ""
    replaces_built_in: bool = False


def note_change(database: Database) -> None:
    database.run("REPLACE INTO settings VALUES (?, hex(randomblob(12)))", [REVISION])


def load_grammar(database: Database, revision: str | None) -> Grammar:
    """Read once for each revision, since searches and workers open the project again and again."""
    if revision is None:
        return NO_GRAMMAR
    if (grammar := _remembered.get(revision)) is None:
        grammar = _read(database)
        # A reader may have been overtaken by the writer.
        if database.value("SELECT value FROM settings WHERE name = ?", [REVISION]) == revision:
            if len(_remembered) >= _MOST_REMEMBERED:
                _remembered.clear()
            _remembered[revision] = grammar
    return grammar


def _read(database: Database) -> Grammar:
    rules = sorted(_records(database, RULES, RuleRecord), key=lambda it: it.order)
    note = next(iter(_records(database, NOTE, NoteRecord)), NoteRecord())
    return Grammar(
        tuple(entry for it in _records(database, WORDS, WordRecord) for entry in it.entries),
        tuple(it.affix for it in _records(database, AFFIXES, AffixRecord)),
        tuple(it.rule for it in rules),
        note.text,
        tuple(_records(database, LISTS, WordList)),
        note.replaces_built_in,
    ).in_order()


def _records(database: Database, collection: str, kind: type[T]) -> list[T]:
    rows = database.run("SELECT body FROM items WHERE collection = ?", [collection])
    try:
        return [msgspec.json.decode(unpack(body), type=kind) for (body,) in rows]
    except (zlib.error, msgspec.DecodeError, ValueError, TypeError) as error:
        raise TreegraftError(
            f"{database.path} is damaged: its grammar cannot be read. "
            "File ▸ Restore a backup may help."
        ) from error
