"""Brings resources/translations up to date with the source, and compiles it.

What is translated stays. A new text is left unfinished, and is printed as JSON. Fill that in,
and give it back under the language's code, as zh_CN.json, or use Qt Linguist.
Qt's lupdate cannot do this: it sees neither docstrings nor the texts that the engine hands over.
"""

import ast
import json
import subprocess
import sys
from collections.abc import Iterator, Mapping
from importlib.resources import files
from itertools import product
from pathlib import Path
from shutil import which
from typing import NamedTuple

from lxml import etree

from treegraft.docs.engine_messages import engine_templates
from treegraft.docs.engine_wording import TERMS
from treegraft.engine.abbreviations.features import ALL_GROUPS, Feature
from treegraft.engine.abbreviations.types import Rule
from treegraft.engine.annotation import OriginKind, inventory
from treegraft.engine.annotation.checks.findings import Check
from treegraft.engine.annotation.values import Field
from treegraft.engine.entities.learners import LEARNERS
from treegraft.engine.formats.grammar import read_grammar
from treegraft.engine.languages import get_language
from treegraft.engine.projection.filters import FilterReason
from treegraft.engine.projection.rules import rules_for
from treegraft.engine.resources import resource_path
from treegraft.engine.store.collection import Task
from treegraft.engine.workflows.corpus.exporting import FORMATS
from treegraft.engine.workflows.downloads import catalogue
from treegraft.engine.workflows.quality.checking import kind_name
from treegraft.gui.actions import MENUS
from treegraft.gui.engine_text import ENGINE
from treegraft.gui.translation import CONTEXT

# The functions that are given the English name of an action, an undo step or a stage.
_NAMING_CALLS = {
    *("action", "edit", "edit_and_go_on", "edit_items", "_editing", "_correct", "_reshape"),
    *("step", "report", "track", "train_hashed", "rewrite_pairs", "in_turn"),
}
# The variables that hold such a name, or a tab's.
_NAMING_VARIABLES = {"title", "step", "stage", "_STAGE", "_DOWNLOADING", "RELATED_STAGE"}


class Message(NamedTuple):
    source: str
    sense: str = ""
    is_counted: bool = False


def _literals(node: ast.AST) -> list[str]:
    """The texts that an expression can be, as far as it is made of literals."""
    match node:
        case ast.Constant(value=str(text)):
            return [text]
        case ast.IfExp(body=one, orelse=other):
            return _literals(one) + _literals(other)
        case ast.FormattedValue(value=value):
            return _literals(value)
        case ast.JoinedStr(values=parts):
            return ["".join(texts) for texts in product(*map(_literals, parts))]
    return []


def _messages(node: ast.AST) -> Iterator[Message]:
    names: list[ast.expr] = []
    match node:
        case ast.Call(func=ast.Name(id="tr"), args=[text, *sense]):
            yield from (Message(*it) for it in product(*map(_literals, (text, *sense))))
        case ast.Call(func=ast.Name(id="tr_count"), args=[_, many, *_]):
            yield from (Message(text, is_counted=True) for text in _literals(many))
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)) if name in _NAMING_CALLS:
            names = node.args[:1] if name == "action" else node.args
        case ast.Assign(targets=[ast.Name(id=name)]) if name in _NAMING_VARIABLES:
            names = [node.value]
        case ast.FunctionDef(decorator_list=[ast.Call(func=ast.Name(id="action"))]):
            yield Message(ast.get_docstring(node) or "")
    yield from (Message(text) for it in names for text in _literals(it) if text[:1].isupper())


def _listed_texts() -> Iterator[str]:
    """Those that are in tables, or that the engine puts together."""
    yield from (f"&{menu}" for menu in MENUS)
    yield from (*inventory.labels().values(), *inventory.tags().values())
    yield from inventory.sud_labels().values()
    yield from (rule.summary for code in ("ug", "en") for rule in rules_for(get_language(code)))
    yield from (it.value for it in (*OriginKind, *FilterReason, *Feature))
    yield from (it.name for it in FORMATS)
    yield from (it.title for it in catalogue())
    yield from (read_grammar(it).grammar.note for it in resource_path("grammars").glob("*.grammar"))
    yield from (f"{verb} {field}" for verb in ("Change", "Replace") for field in Field)
    yield from (f"Clear {task}" for task in Task)
    yield from ("Add link everywhere", "Remove link everywhere")
    yield from ("Mark entity", "Mark everywhere", "Reject everywhere")
    yield from (f"Learning from the {kind} trees" for kind in ("projected", "reviewed"))
    yield from (f"Training the learner '{learner}'" for learner in LEARNERS)
    yield from ("Learning from unlabelled text", "Pairs promising enough to score")
    yield from ALL_GROUPS
    yield from (f"{size} forms that fit a template" for size in ("Short", "Full"))
    yield "Pairs with the same characters in any order"
    yield from ("Pairs that the tree accepts", *(f"Pairs after the rule: {it}" for it in Rule))


def collect() -> list[Message]:
    messages = set(map(Message, _listed_texts()))
    messages |= {Message(it, ENGINE if "{" in it else "") for it in engine_templates()}
    messages |= {Message(it, ENGINE) for it in (*TERMS, *(kind_name(it.name) for it in Check))}
    for package in ("treegraft.gui", "treegraft.engine"):
        for path in Path(str(files(package))).rglob("*.py"):
            if path.parent.name != "cli":
                for node in ast.walk(ast.parse(path.read_text("utf-8"))):
                    messages.update(_messages(node))
    return sorted(message for message in messages if message.source)


def message_of(element: etree._Element) -> Message:
    source, sense = (element.findtext(tag) or "" for tag in ("source", "comment"))
    return Message(source, sense, element.get("numerus") == "yes")


def _unfinished(message: Message) -> etree._Element:
    element = etree.Element("message", {"numerus": "yes"} if message.is_counted else {})
    etree.SubElement(element, "source").text = message.source
    if message.sense:
        etree.SubElement(element, "comment").text = message.sense
    translation = etree.SubElement(element, "translation", type="unfinished")
    if message.is_counted:
        etree.SubElement(translation, "numerusform")
    return element


def update(path: Path, messages: list[Message], new: Mapping[str, str] = {}) -> list[str]:
    """`new` has translations by their English. Returns the texts that still have none."""
    tree = etree.parse(path, etree.XMLParser(remove_blank_text=True))
    known = {message_of(element): element for element in tree.iter("message")}
    context = next(tree.iter("context"))
    context.clear()
    etree.SubElement(context, "name").text = CONTEXT
    context.extend(known[it] if it in known else _unfinished(it) for it in messages)
    left = []
    for element in context.iterfind("message/translation[@type='unfinished']"):
        source = element.findtext("../source") or ""
        if new.get(source):
            del element.attrib["type"]
            next(iter(element), element).text = new[source]
        else:
            left.append(source)
    tree.write(path, encoding="utf-8", xml_declaration=True, pretty_print=True)
    return left


def compile_to(path: Path, compiled: Path) -> None:
    lrelease = which("pyside6-lrelease", path=Path(sys.executable).parent) or "pyside6-lrelease"
    subprocess.run([lrelease, path, "-qm", compiled], check=True)


def main() -> None:
    messages = collect()
    for path in resource_path("translations").glob("*.ts"):
        given = (it for it in map(Path, sys.argv[1:]) if path.stem.endswith(it.stem))
        new = {k: v for it in given for k, v in json.loads(it.read_text("utf-8")).items()}
        if left := update(path, messages, new):
            print(json.dumps(dict.fromkeys(left, ""), ensure_ascii=False, indent=0))
        compile_to(path, path.with_suffix(".qm"))


if __name__ == "__main__":
    main()
