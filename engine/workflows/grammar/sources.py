"""Finding and reading the grammar that a user names: a built-in one, or a file."""

from functools import partial
from pathlib import Path

from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.grammar import SUFFIX, read_grammar
from treegraft.engine.languages import Language, check_language
from treegraft.engine.languages.grammar import Grammar, RuleText
from treegraft.engine.projection.rules import check_rule_name
from treegraft.engine.resources import resource_path
from treegraft.engine.search.actions import read_rule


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


def read_named_grammar(source: Path | str, language: Language) -> tuple[str, Grammar]:
    """With the language that it names. Refuses one for another language, or with a faulty rule."""
    named, grammar = read_grammar(grammar_path(source), partial(_check_rule, language))
    check_language(f"The grammar {source}", named, language.code)
    return named, grammar


def _check_rule(language: Language, rule: RuleText) -> None:
    check_rule_name(rule.name)
    read_rule(rule.text, language, language)
