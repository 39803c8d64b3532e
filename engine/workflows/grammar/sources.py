"""Finding and reading the grammar that a user names: a built-in one, or a file."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from treegraft.engine.annotation.scheme import UD, Scheme, SchemeKind, Value, fits
from treegraft.engine.errors import EditRefused, TreegraftError
from treegraft.engine.formats.grammar import SUFFIX, read_grammar
from treegraft.engine.languages import UNDETERMINED, Language, check_language, get_language
from treegraft.engine.languages.grammar import Entry, Grammar, RuleText, WordList
from treegraft.engine.languages.grammar_text import Statement
from treegraft.engine.languages.taught import TaughtLanguage
from treegraft.engine.projection.rules import check_rule_name
from treegraft.engine.resources import resource_path
from treegraft.engine.search.actions import check_needs_no_tree, read_rule
from treegraft.engine.search.grammar_values import values_of


def built_in_grammars() -> list[str]:
    return sorted(path.stem for path in resource_path("grammars").glob(f"*{SUFFIX}"))


def grammar_path(source: Path | str) -> Path:
    """A string is the name of a built-in grammar, if there is one, and otherwise a file's."""
    names = built_in_grammars()
    if isinstance(source, str) and source.lower() in names:
        return resource_path(f"grammars/{source.lower()}{SUFFIX}")
    if not (path := Path(source).expanduser()).exists():
        raise TreegraftError(
            f"{source}: there is no such file. The built-in grammars are: {', '.join(names)}."
        )
    return path


def read_named_grammar(
    source: Path | str, language: Language, scheme: Scheme = UD
) -> tuple[str, Grammar]:
    """With the language that it names. Refuses one for another language, or with a faulty rule."""

    def checker(named: str, grammar: Grammar) -> Callable[[Statement], None]:
        check_language(f"The grammar {source}", named, language.code)
        module = get_language(named) if language.code == UNDETERMINED else language.module
        taught = TaughtLanguage(module, grammar.above(language.grammar))
        return partial(_check_in_file, taught, scheme)

    return read_grammar(grammar_path(source), checker)


def _check_in_file(language: Language, scheme: Scheme, statement: Statement) -> None:
    check_statement(language, statement)
    if isinstance(statement, RuleText):
        read_rule(statement.text, language, language, lambda it: require_room(scheme, [it]))
    else:
        require_room(scheme, values_of(statement))


def require_room(scheme: Scheme, values: Iterable[Value]) -> None:
    """A file may bring subtypes and features, and anything of UD's or SUD's, but no other."""
    kinds = SchemeKind.UD, SchemeKind.SUD
    scheme.require(it for it in values if not any(fits(kind, it) for kind in kinds))


def check_statement(language: Language, statement: Statement) -> None:
    """That it works in the grammar of this language."""
    if isinstance(statement, RuleText):
        check_rule_name(statement.name)
        if read_rule(statement.text, language, language).changes_words:
            check_needs_no_tree(statement.text, language)
    elif not isinstance(statement, Entry) and (fault := language.fault_of(statement)):
        raise EditRefused(fault)


def faults_of(language: Language) -> dict[Statement, str]:
    """What does not work in the language's grammar, and why."""
    grammar, faults = language.whole_grammar, dict[Statement, str]()
    statements: list[Statement] = [*grammar.affixes, *grammar.lists, *grammar.rules]
    for statement in statements:
        try:
            check_statement(language, statement)
        except TreegraftError as error:
            faults[statement] = str(getattr(error, "cause", error))
    return faults


def is_needed(language: Language, record: object) -> bool:
    """Whether it is a list that a rule asks for."""
    if not isinstance(record, WordList):
        return False
    others = tuple(it for it in language.grammar.lists if it.name != record.name)
    without = TaughtLanguage(language.module, replace(language.grammar, lists=others))
    return len(faults_of(without)) > len(faults_of(language))
