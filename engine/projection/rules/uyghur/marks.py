"""Punctuation."""

from treegraft.engine.projection.partial_tree import Node
from treegraft.engine.projection.rules.rule import rule
from treegraft.engine.projection.rules.uyghur.grammar import mark

_CLOSING = {"«": "»", "“": "”", "‹": "›", "(": ")", "[": "]", "《": "》"}


@rule()
def bracket(node: Node) -> None:
    """An opening bracket or quotation mark attaches to the head of what it encloses."""
    if mark(node) in _CLOSING:
        node.attach(_head_of_enclosed(node), "punct")


def _head_of_enclosed(opening: Node) -> Node | None:
    head = None
    for node in opening.following:
        if mark(node) == _CLOSING[mark(opening)]:
            break
        if node.tag != "PUNCT" and not (node.head and opening.id < node.head.id < node.id):
            head = node
    return head


@rule(10)
def punctuation(node: Node) -> None:
    """A mark attaches to the head word that it follows, or at the start to the root."""
    if node.tag != "PUNCT":
        return
    word = next((other for other in node.preceding if other.tag != "PUNCT"), None)
    while word and word.head and word.head.id < word.id:
        climbs = word.label != "aux" if node.next is None else word.label in ("cop", "flat")
        if not climbs:
            break
        word = word.head
    node.attach(word or node.partial.root, "punct")
