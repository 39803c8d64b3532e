"""What a project keeps for the Grammar tab. `Settings.grammar` is all of it in one."""

from operator import attrgetter
from typing import Any

from treegraft.engine.languages.generic import fold
from treegraft.engine.languages.grammar import WordList
from treegraft.engine.store import grammar
from treegraft.engine.store.collection import Collection, Index, collection_of, the_only
from treegraft.engine.store.grammar import AffixRecord, NoteRecord, RuleRecord, WordRecord
from treegraft.engine.store.project import Project


def _form(record: WordRecord) -> str:
    return fold(record.entries[0].form)


def _index_word(record: WordRecord) -> Index:
    return Index(key=_form(record))


def _index_affix(_: AffixRecord) -> Index:
    return Index()


def _index_list(listed: WordList) -> Index:
    return Index(key=listed.name)


def _index_rule(record: RuleRecord) -> Index:
    return Index(key=record.rule.name)


WORDS = collection_of(grammar.WORDS, WordRecord, _index_word, identity=_form)
AFFIXES = collection_of(grammar.AFFIXES, AffixRecord, _index_affix, identity=attrgetter("name"))
LISTS = collection_of(grammar.LISTS, WordList, _index_list, identity=attrgetter("name"))
RULES = collection_of(grammar.RULES, RuleRecord, _index_rule, identity=attrgetter("rule.name"))
NOTE = collection_of(grammar.NOTE, NoteRecord, identity=the_only)
ALL: tuple[Collection[Any], ...] = (WORDS, AFFIXES, LISTS, RULES, NOTE)


def copy_grammar(project: Project, empty: Project) -> None:
    for collection in ALL:
        empty.records(collection).add_all(project.records(collection).all())
