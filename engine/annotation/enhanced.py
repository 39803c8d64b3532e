"""Enhanced dependencies, the DEPS column, kept in step with edits to the basic tree."""

from collections.abc import Iterable

from treegraft.engine.annotation.sentence import EmptyNode, Sentence, Word

# (head, label). The head is a word's id or an empty node's, such as `5.1`.
Edge = tuple[str, str]


def edges(node: Word | EmptyNode) -> list[Edge]:
    """None in CoNLL-X, whose ninth column is a bare number: the projective head."""
    items = (item.partition(":") for item in node.deps.split("|") if ":" in item)
    return [(head, label) for head, _, label in items]


def set_edges(node: Word | EmptyNode, new: Iterable[Edge]) -> None:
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


def connect(sentence: Sentence, whole: Sentence | None = None) -> None:
    """If there is an enhanced graph, joins what is cut off from it by way of the basic tree.

    `whole` is the sentence that this one was cut from.
    """
    if not has_graph(whole or sentence):
        return
    nodes: list[Word | EmptyNode] = [*sentence.words, *sentence.empty_nodes]
    reached = {"0"}
    while waiting := [node for node in nodes if str(node.id) not in reached]:
        found = {str(it.id) for it in waiting if any(head in reached for head, _ in edges(it))}
        if not found:
            node: Word | EmptyNode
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
