"""A grammar as a file."""

from pathlib import Path

from treegraft.engine.formats.files import read_lines, write_text
from treegraft.engine.languages import UNDETERMINED
from treegraft.engine.languages.grammar import Grammar
from treegraft.engine.languages.grammar_text import (
    Checker,
    GrammarFile,
    grammar_text,
    parse_grammar,
)

SUFFIX = ".grammar"


def read_grammar(path: Path, checker: Checker | None = None) -> GrammarFile:
    language, grammar = parse_grammar(read_lines(path), str(path), checker)
    return GrammarFile(language or UNDETERMINED, grammar)


def write_grammar(path: Path, language: str, grammar: Grammar) -> None:
    write_text(path, [grammar_text(language, grammar)])
