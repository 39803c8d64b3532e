"""Enhanced dependencies, the DEPS column: a person's edits, and following the basic tree."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable

from treegraft.engine.annotation.sentence import EmptyNode, Sentence, Word
from treegraft.engine.errors import EditRefused

# (head, label). The head is a word's id or an empty node's, such as `5.1`.
Edge = tuple[str, str]
Node = Word | EmptyNode

_LABEL = re.compile(r"[^\s:]+(:[^\s:]+)*")


def nodes_of(sentence: Sentence) -> list[Node]:
    return [*sentence.words, *sentence.empty_nodes]


def node_of(sentence: Sentence, name: str) -> Node:
    for node in nodes_of(sentence):
        if str(node.id) == name:
            return node
    raise EditRefused(f"The sentence has no word or empty node {name}.")


def edges(node: Node) -> list[Edge]:
    """None in CoNLL-X, whose ninth column is a bare number: the projective head."""
    items = (item.partition(":") for item in node.deps.split("|") if ":" in item)
    return [(head, label) for head, _, label in items]


def set_edges(node: Node, new: Iterable[Edge]) -> None:
    """In the order that UD asks for, without repeats or loops."""
    kept = {edge for edge in new if edge[0] != str(node.id)}
    node.deps = "|".join(":".join(edge) for edge in sorted(kept, key=_order))


def _order(edge: Edge) -> tuple[list[int], str]:
    return [int(part) for part in edge[0].split(".") if part.isdecimal()], edge[1]


def follow_tree(before: Sentence, after: Sentence) -> None:
    """Where a basic arc has changed, changes the enhanced edge that was a copy of it."""
    if not has_graph(before):
        return
    for old, new in zip(before.words, after.words, strict=True):
        if (old.head, old.label) == (new.head, new.label) or old.deps != new.deps:
            continue
        # An enhanced label may add a case marker, as in `obl:with`.
        copies = [
            (head, label)
            for head, label in edges(old)
            if head == str(old.head) and f"{label}:".startswith(f"{old.label}:")
        ]
        label = copies[0][1] if copies and old.label == new.label else new.label
        own = [(str(new.head), label)] if new.head is not None and label else []
        set_edges(new, [*own, *(edge for edge in edges(old) if edge not in copies)])
    connect(after)


def has_graph(sentence: Sentence) -> bool:
    return any(":" in word.deps for word in sentence.words)


def connect(sentence: Sentence, whole: Sentence | None = None, *, always: bool = False) -> None:
    """If there is an enhanced graph, joins what is cut off from it by way of the basic tree.

    `whole` is the sentence that this one was cut from.
    """
    if not (always or sentence.empty_nodes or has_graph(whole or sentence)):
        return
    nodes = nodes_of(sentence)
    reached = {"0"}
    while waiting := [node for node in nodes if str(node.id) not in reached]:
        found = {str(it.id) for it in waiting if any(head in reached for head, _ in edges(it))}
        if not found:
            node: Node
            attached = (it for it in waiting if isinstance(it, Word) and str(it.head) in reached)
            if word := next(attached, None):
                node, edge = word, (str(word.head), word.label or "dep")
            elif isinstance(waiting[0], EmptyNode):
                node, edge = waiting[0], (str(max(waiting[0].after, 1)), "dep")
            else:
                return
            set_edges(node, [*edges(node), edge])
            found = {str(node.id)}
        reached |= found


def start(sentence: Sentence) -> None:
    """Gives a sentence that has no enhanced graph a copy of its basic tree."""
    if has_graph(sentence):
        return
    if loose := next((it for it in sentence.words if it.head is None or not it.label), None):
        raise EditRefused(
            f"The enhanced graph starts from the basic tree, in which word {loose.id}, "
            f"{loose.form}, has no arc yet."
        )
    for word in sentence.words:
        set_edges(word, [(str(word.head), word.label)])


def remove_graph(sentence: Sentence) -> None:
    sentence.empty_nodes = []
    for word in sentence.words:
        if edges(word):
            word.deps = ""


def read_edges(sentence: Sentence, node: Node, text: str) -> list[Edge]:
    """Typed as in DEPS. Spaces may stand for the bars."""
    items = unicodedata.normalize("NFC", text).replace("|", " ").split()
    heads = {"0", *(str(it.id) for it in nodes_of(sentence) if it is not node)}
    found = [item.partition(":")[::2] for item in items if items != ["_"]]
    for item, (head, label) in zip(items, found, strict=False):
        if head not in heads or not (_LABEL.fullmatch(label) and label.isprintable()):
            raise EditRefused(f"{item} is not another node's number and a label, as 2:obj.")
        if (head == "0") != (label == "root"):
            raise EditRefused("An arc from 0, and no other, has the label root.")
    return found


def replace_edges(sentence: Sentence, node: Node, text: str) -> None:
    new = read_edges(sentence, node, text)
    if new or edges(node):
        _change(sentence, node, lambda _: new)


def add_edges(sentence: Sentence, node: Node, text: str) -> None:
    if not (new := read_edges(sentence, node, text)):
        raise EditRefused("Type the head's number and a label, as 2:obj.")
    _change(sentence, node, lambda old: [*old, *new])


def remove_edge(sentence: Sentence, node: Node, edge: Edge) -> None:
    if edge not in edges(node):
        raise EditRefused(f"{node.id} has no enhanced arc {':'.join(edge)}.")
    _change(sentence, node, lambda old: [it for it in old if it != edge])


def _change(sentence: Sentence, node: Node, change: Callable[[list[Edge]], list[Edge]]) -> None:
    trial = sentence.copy()
    start(trial)
    reached, changed = _reached(trial), node_of(trial, str(node.id))
    set_edges(changed, change(edges(changed)))
    if reached - _reached(trial):
        raise EditRefused(
            f"That would cut {node.id} off from the root. Give it another enhanced arc first."
        )
    for own, new in zip(nodes_of(sentence), nodes_of(trial), strict=True):
        own.deps = new.deps


def _reached(sentence: Sentence) -> set[str]:
    return reached_from_root(
        (head, str(it.id)) for it in nodes_of(sentence) for head, _ in edges(it)
    )


def reached_from_root(arcs: Iterable[tuple[str, str]]) -> set[str]:
    """Each arc is a head's id and its dependent's."""
    dependents = defaultdict(list)
    for head, dependent in arcs:
        dependents[head].append(dependent)
    reached, waiting = set(), ["0"]
    while waiting:
        reached.add(name := waiting.pop())
        waiting += dependents.pop(name, [])
    return reached
