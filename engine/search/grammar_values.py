"""The tags, labels and features that a grammar writes into trees."""

from collections.abc import Iterator
from contextlib import suppress

from treegraft.engine.annotation import Layer
from treegraft.engine.annotation.scheme import Value, values_in
from treegraft.engine.annotation.sentence import join_features
from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import Language
from treegraft.engine.languages.grammar import Affix, Entry, RuleText, WordList
from treegraft.engine.languages.grammar_text import Statement
from treegraft.engine.search.actions import Rewrite, read_rule


def values_of(item: Entry | Affix | WordList | Rewrite) -> list[Value]:
    if isinstance(item, Rewrite):
        feats, found = join_features(item.features), values_in(Layer.LABEL, item.label)
    else:
        feats, found = item.feats, []
    tags = item.tags if isinstance(item, Affix) else (item.tag,)
    return [*found, *(Value(Layer.TAG, it) for it in tags if it), *values_in(Layer.FEATS, feats)]


def statement_values(statement: Statement, language: Language) -> list[Value]:
    """A rule that cannot be read writes nothing."""
    if not isinstance(statement, RuleText):
        return values_of(statement)
    with suppress(TreegraftError):
        return values_of(read_rule(statement.text, language, language))
    return []


def grammar_values(language: Language) -> Iterator[Value]:
    """Of the linguist's grammar and the built-in one."""
    grammar = language.whole_grammar
    for statements in (grammar.entries, grammar.affixes, grammar.lists, grammar.rules):
        for statement in statements:
            yield from statement_values(statement, language)
