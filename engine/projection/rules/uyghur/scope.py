"""Which predicate a phrase belongs to. A clause ends in its predicate, so it is a later one."""

from collections.abc import Iterator

from treegraft.engine.projection.partial_tree import Node
from treegraft.engine.projection.rules.uyghur.grammar import (
    after,
    is_a,
    is_comma,
    is_verb,
    mark,
    verb_form,
)

# The probability from which a projected arc counts as evidence.
LIKELY = 0.5

_PARTS_OF_A_VERB = ("compound", "compound:lvc", "xcomp", "compound:redup")
_NO_PREDICATES = frozenset(("aux", "cop", "case", *_PARTS_OF_A_VERB))
_STOPS = (".", "!", "؟", "?", "؛", ";", ":")


def is_predicate(node: Node) -> bool:
    if (label := node.label) in _NO_PREDICATES:
        return False
    return is_verb(node) or label in ("root", "parataxis", "ccomp") or node.has_dependent("cop")


def is_main(node: Node) -> bool:
    """Whether the word is the predicate of a clause that could stand alone."""
    if node.label in ("root", "parataxis") or verb_form(node) == "Fin":
        return True
    following = after(node)
    if following and _end_of_quotation(following):
        return False
    if following is None or following.word.form in _STOPS:
        return node.tag != "PUNCT" and verb_form(node) != "Conv"
    return verb_form(node) == "Part" and is_comma(following)


def predicates_after(node: Node) -> Iterator[Node]:
    """Up to the first main one, past which nothing reaches. Quotations are passed over."""
    other = node.next
    while other:
        if is_predicate(other) and not _is_part_of(other, node):
            yield other
            if is_main(other):
                return
        other = _end_of_quotation(other) or other.next


def _end_of_quotation(opening: Node) -> Node | None:
    """If a quotation opens here, the de- 'say' that closes it before another opens."""
    if mark(opening) not in (":", "«", "“"):
        return None
    for node in opening.following:
        if mark(node) == mark(opening):
            break
        if is_a(node, "say") and node.previous and node.previous.tag == "PUNCT":
            return node
    return None


def _is_part_of(node: Node, phrase: Node) -> bool:
    while node.head and node.head is not phrase:
        node = node.head
    return node.head is phrase


def next_predicate(node: Node) -> Node | None:
    return next(predicates_after(node), None)


def clause_predicate(node: Node) -> Node | None:
    """The predicate that closes the clause, past any that are embedded in it."""
    for predicate in predicates_after(node):
        if is_main(predicate) or is_comma(after(predicate)):
            return predicate
    return None


def main_predicate(node: Node) -> Node | None:
    return next(filter(is_main, predicates_after(node)), None)


def verb_just_after(node: Node) -> Node | None:
    verb = after(node)
    while verb and verb.label in _PARTS_OF_A_VERB:
        verb = verb.head
    return verb if is_verb(verb) else None


def governor(node: Node) -> Node | None:
    """The predicate of an adjunct: the verb that it touches, or else that of the whole clause."""
    verb = verb_just_after(node)
    if verb and not (verb_form(verb) == "Conv" and verb_just_after(verb)):
        return verb
    return prefer_source(node, clause_predicate(node))


def prefer_source(node: Node, default: Node | None) -> Node | None:
    """Where word order leaves a choice of predicates, a likely projected arc makes it."""
    head = node.projected_head
    while head and head.label in (*_PARTS_OF_A_VERB, "aux", "cop"):
        head = head.head
    if head and node.projected_probability >= LIKELY and head in predicates_after(node):
        return head
    return default
