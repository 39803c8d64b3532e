"""How clauses join, and the words that stand outside them."""

from treegraft.engine.projection.draft import Node
from treegraft.engine.projection.rules.rule import rule
from treegraft.engine.projection.rules.uyghur.grammar import (
    after,
    carrier,
    governor,
    has_postposition,
    has_suffix,
    is_a,
    is_comma,
    is_predicate,
    phrases_after,
    predicates_after,
    top,
    verb_form,
)

_OPENING = ("«", "“", "‹", "(", "[")
_CLOSING = ("»", "”", "›", ")", "]")
_ENDS = (".", "!", "؟", "?", "؛", ";", ":")


def ends_sentence(node: Node) -> bool:
    """Whether the word is the predicate of a clause that could stand alone."""
    if verb_form(node) == "Fin":
        return True
    following = after(node)
    if following is None or following.word.form in _ENDS:
        return node.tag != "PUNCT"
    return verb_form(node) == "Part" and is_comma(following)


def main_predicate(node: Node) -> Node | None:
    """The next predicate that is not subordinate."""
    return next((other for other in predicates_after(node) if ends_sentence(other)), None)


@rule()
def final_predicate(node: Node) -> None:
    """The last phrase of a sentence is its predicate, and so the root."""
    if node.tag not in ("PUNCT", "PART") and all(
        other.tag in ("PUNCT", "PART") for other in phrases_after(node)
    ):
        node.make_root()


@rule()
def quotation(node: Node) -> None:
    """A clause just before de- 'say' is its complement."""
    verb = next(
        (other for other in node.following if other.tag != "PUNCT" and top(other) is not node), None
    )
    if is_a(verb, "say") and node.tag != "PUNCT":
        quoted = (following := after(node)) is not None and following.tag == "PUNCT"
        if (
            verb_form(node) in ("Fin", "Part")
            or (quoted and verb_form(node) != "Conv")
            or node.tag == "ADJ"
        ):
            node.attach(verb, "ccomp")


@rule()
def finite_clause(node: Node) -> None:
    """A finite clause that is not the last stands beside the next one."""
    if ends_sentence(node):
        node.attach(main_predicate(node), "parataxis")


@rule(7)
def adverbial(node: Node) -> None:
    """An adverb or a converb is an adverbial of the predicate after it."""
    if has_postposition(node):
        return
    if node.tag == "ADV":
        node.attach(governor(node), "advmod")
    elif verb_form(node) == "Conv" or (
        is_predicate(node) and has_suffix(carrier(node), "LOC", "SIM", "PTCP.SIM")
    ):
        head = main_predicate(node) if is_comma(after(node)) else governor(node)
        node.attach(head, "advcl")


@rule()
def connective(node: Node) -> None:
    """A conjunction or interjection that opens a clause attaches to that clause's predicate."""
    if node.tag == "CCONJ":
        node.attach(main_predicate(node), "cc")
    elif node.tag == "SCONJ":
        node.attach(governor(node), "mark")
    elif node.tag in ("INTJ", "PART"):
        node.attach(main_predicate(node) or node.draft.root, "discourse")


@rule(10)
def punctuation(node: Node) -> None:
    """A mark attaches to the head of the phrase that it opens or closes; the last, to the root."""
    if node.tag != "PUNCT":
        return
    word = next((other for other in node.preceding if other.tag != "PUNCT"), None)
    if node.next is None or word is None:
        node.attach(node.draft.root, "punct")
    elif node.word.form in _OPENING:
        node.attach(_head_of_enclosed(node), "punct")
    else:
        while word.head and word.label in ("aux", "cop", "case", "flat"):
            word = word.head
        node.attach(word, "punct")


def _head_of_enclosed(opening: Node) -> Node | None:
    last = None
    for other in opening.following:
        if other.word.form in _CLOSING:
            break
        if other.tag != "PUNCT" and (
            other.head is None or not opening.id < other.head.id < other.id
        ):
            last = other
    return last
