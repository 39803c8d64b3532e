"""Finds the engine's messages in its source, as templates for gui/engine_text.py.

Whatever reads like English counts, so a new message cannot go untranslated unnoticed.
"""

import ast
import re
from collections.abc import Iterator
from importlib.resources import files
from itertools import count, product
from pathlib import Path

from treegraft.docs.engine_wording import JOINED, SYSTEM_CAUSES, UNSHOWN

# Their words are features of models, or go to the terminal or into files.
_UNSHOWN_FILES = (
    *("cli/*", "engine/api.py", "*/features.py", "abbreviations/characters.py"),
    *("abbreviations/shortening.py", "parsing/tree_context.py", "parsing/morphology.py"),
    *("sentence_alignment/texts.py", "words/windows.py", "annotation/inventory.py"),
    *("formats/glossed_examples.py", "formats/latex.py", "formats/tikz.py", "release/readme.py"),
    *("grammar/suggestions.py", "abbreviations/exporting.py", "treebank/simulation.py"),
    *("abbreviations/batch.py", "compression/batch.py", "treebank/batch.py"),
)
_FIELD = "\0"
_ENGLISH = re.compile(r"[A-Za-z]{2}[,:]? [a-z\0'“]|[\0'] [a-z]{2}|^[A-Z][a-z]+ [A-Z]")
# SQL, regular expressions and markup.
_CODE = re.compile(
    r"\b(SELECT|INSERT|UPDATE|DELETE|REPLACE|CREATE|PRAGMA|ORDER|AND|FROM|WHEN|GLOB)\b"
    r"|(?<!split )WHERE|(AT|DE)TACH|^collection, "
    r"|\\[pwsd]|\(\?|[a-z?]\|[a-z]+[ ?|]|^[#<%]|^\w+/|^id, |^\w+[(\[]\w+[(,]"
)


def _is_english(text: str) -> bool:
    return bool(_ENGLISH.search(text)) and not _CODE.search(text)


def _wordings(node: ast.AST) -> list[str]:
    match node:
        case ast.Constant(value=str(text)):
            return [text.replace("{}", _FIELD)]
        case ast.FormattedValue(value=ast.IfExp(body=ast.Constant(), orelse=ast.Constant()) as it):
            return _wordings(it.body) + _wordings(it.orelse)
        case ast.JoinedStr(values=parts):
            return ["".join(texts) for texts in product(*map(_wordings, parts))]
    return [_FIELD]


def _template(text: str) -> str:
    # What follows a full stop with no space brings its own, and is a sentence by itself.
    text = re.sub(r"(?<=\.)\0$", "", text.strip())
    if _FIELD not in text:
        return text
    numbers = count()
    return re.sub(
        "[\0{}]", lambda it: f"{{{next(numbers)}}}" if it[0] == _FIELD else it[0] * 2, text
    )


def templates_in(node: ast.AST) -> Iterator[str]:
    children = list(ast.iter_child_nodes(node))
    match node:
        case ast.Expr(value=ast.Constant()):
            return
        case ast.Constant(value=str()) | ast.JoinedStr():
            for text in _wordings(node):
                if not _CODE.search(text):
                    yield from map(_template, filter(_is_english, text.splitlines()))
            children = [it for it in children if isinstance(it, ast.FormattedValue)]
    for child in children:
        yield from templates_in(child)


def engine_templates() -> set[str]:
    found = {*JOINED, *SYSTEM_CAUSES}
    for path in sorted(Path(str(files("treegraft.engine"))).rglob("*.py")):
        if not any(map(path.match, _UNSHOWN_FILES)):
            found.update(templates_in(ast.parse(path.read_text("utf-8"))))
    return found - set(UNSHOWN)
