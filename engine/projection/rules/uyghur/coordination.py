"""Coordination. The first conjunct is the head, though the last one carries the endings."""

from treegraft.engine.projection.partial_tree import Node
from treegraft.engine.projection.rules.rule import rule
from treegraft.engine.projection.rules.uyghur.grammar import (
    after,
    before,
    case,
    has_postposition,
    is_a,
    is_comma,
    is_nominal,
    is_verb,
    means_and,
    source_label,
    top,
    verb_form,
)
from treegraft.engine.projection.rules.uyghur.scope import is_predicate


@rule()
def conjunction(node: Node) -> None:
    """Like phrases joined by a conjunction attach to the first of them.

    The postposition bilen 'with' also means 'and', which only the source tells apart.
    """
    _join_by_conjunction(node)


def _join_by_conjunction(node: Node) -> None:
    joint = before(node)
    if joint and (is_a(joint, "and") or means_and(joint)):
        _conjoin(node, joint)


@rule()
def adjective_list(node: Node) -> None:
    """Adjectives with commas between them attach to the first of them."""
    comma = before(node)
    if node.tag != "ADJ" or node.has_dependent("cop") or comma is None or not is_comma(comma):
        return
    if comma.previous and comma.previous.tag == "ADJ":
        _conjoin(node, comma)


@rule()
def phrase_conjunction(node: Node) -> None:
    """A conjunction also joins phrases of which the second begins with a modifier."""
    _join_by_conjunction(node)


@rule()
def noun_list(node: Node) -> None:
    """Like phrases listed with commas attach to the first of them.

    A comma also sets off a topic or an adverbial, so something more must show a list.
    """
    comma = before(node)
    if comma is None or comma.previous is None or not is_comma(comma):
        return
    first = top(comma.previous)
    if first.has_dependent("cop") or is_a(first, "time", "time-postposition"):
        return
    has_third = node.has_dependent("conj") or is_comma(after(node)) or is_comma(before(first))
    has_third |= first.has_argument("conj") and is_a(after(node), "and")
    marked_alike = has_postposition(node) or case(first) == case(node) != "Nom"
    if has_third or marked_alike or node.tag == "ADJ" or source_label(node) == "conj":
        _conjoin(node, comma)


@rule()
def clause_conjunction(node: Node) -> None:
    """Of two finite clauses joined by a conjunction alone, the first is the head."""
    if not is_verb(node) or verb_form(node) != "Fin":
        return
    for first in map(top, node.preceding):
        if first is not node and is_predicate(first) and verb_form(first) == "Fin":
            joint = after(first)
            if joint and is_a(joint, "and"):
                _join(first, joint, node)
            return


def _conjoin(node: Node, joint: Node) -> None:
    if joint.previous is None:
        return
    first = top(joint.previous)
    if first.id < joint.id and _are_alike(first, node):
        _join(first, joint, node)


def _join(first: Node, joint: Node, node: Node) -> None:
    later = [other for other in node.dependents if other.label == "conj"]
    if node.attach(first, "conj"):
        joint.attach(node, "punct" if is_comma(joint) else "cc")
        for conjunct in later:
            conjunct.move(first)
        for conjunct in node.partial.confirmed:
            if conjunct.parent is first and conjunct.word.label == "conj" and conjunct.id > node.id:
                conjunct.attach(first, "conj")


def _are_alike(first: Node, second: Node) -> bool:
    if first.has_dependent("cop") and verb_form(first) == "Fin":
        return second.has_dependent("cop")
    if first.tag == "ADJ" or second.tag == "ADJ":
        return first.tag == second.tag
    if not (is_nominal(first) and is_nominal(second)) or has_postposition(first):
        return False
    return is_verb(first) == is_verb(second) and case(first) in ("Nom", case(second))
