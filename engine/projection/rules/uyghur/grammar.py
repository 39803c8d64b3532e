"""The questions that Uyghur rules ask about words and the phrases built so far."""

from collections.abc import Iterator
from operator import attrgetter

from treegraft.engine.annotation.inventory import universal
from treegraft.engine.projection.partial_tree import Node

NOUNS = ("NOUN", "PROPN")
HYPHENS = ("-", "–")
_ID = attrgetter("id")
_TRAILING = ("conj", "aux", "cop", "flat")


def is_a(node: Node | None, *names: str) -> bool:
    """Whether the lemma is in one of these lists of the grammar."""
    return node is not None and not node.lists.isdisjoint(names)


def has_suffix(node: Node, *glosses: str) -> bool:
    suffixes = node.analysis.suffixes
    return bool(suffixes) and not set(glosses).isdisjoint(suffixes)


def is_comma(node: Node | None) -> bool:
    return node is not None and node.word.form in ("،", ",")


def mark(node: Node) -> str:
    """The form, but for a straight quotation mark the opening or closing one that it stands for."""
    if node.word.form != '"':
        return node.word.form
    return "“”"[sum(other.word.form == '"' for other in node.preceding) % 2]


def carrier(node: Node) -> Node:
    """The word whose ending marks the whole phrase: its last conjunct, auxiliary or copula.

    A finite clause has endings of its own, and shares none with its conjuncts.
    """
    last = node
    for other in node.dependents:
        if other.id > last.id and _trails(other):
            last = other
    return node if last is node else carrier(last)


def _trails(node: Node) -> bool:
    if not (node.label in _TRAILING or node.tag == "X"):
        return False
    return not (node.label == "conj" and is_verb(node) and verb_form(node) == "Fin")


def case(node: Node) -> str:
    return carrier(node).features.get("Case", "Nom")


def verb_form(node: Node) -> str:
    marked = carrier(node)
    unmarked = "Fin" if marked.tag in ("VERB", "AUX") else ""
    return marked.features.get("VerbForm", unmarked)


def is_possessed(node: Node) -> bool:
    return "Person[psor]" in carrier(node).features


def has_postposition(node: Node) -> bool:
    return bool(node.dependents) and any(
        other.label == "case" and other.tag != "X"
        for other in node.dependents + carrier(node).dependents
    )


def is_nominal(node: Node) -> bool:
    return node.tag in (*NOUNS, "PRON", "NUM", "DET", "SYM") or verb_form(node) == "Ger"


def is_nominative(node: Node) -> bool:
    """A noun phrase that neither a case ending nor a postposition gives a role."""
    return (
        is_nominal(node)
        and case(node) == "Nom"
        and not node.has_dependent("cop")
        and not has_postposition(node)
        and not has_suffix(carrier(node), "SIM", "LIM", "EQU", "ATTR")
    )


def is_bare(node: Node) -> bool:
    return not node.analysis.suffixes


def is_verb(node: Node | None) -> bool:
    return node is not None and node.word.tag == "VERB"


def after(node: Node) -> Node | None:
    """The first word after the phrase that this word heads."""
    while node.dependents and (last := max(node.dependents, key=_ID)).id > node.id:
        node = last
    return node.next


def before(node: Node) -> Node | None:
    """The last word before the phrase that this word heads."""
    while node.dependents and (first := min(node.dependents, key=_ID)).id < node.id:
        node = first
    return node.previous


def follows_pause(node: Node) -> bool:
    previous = before(node)
    return previous is None or previous.tag in ("PUNCT", "INTJ")


def top(node: Node) -> Node:
    """The head of the largest phrase built so far that holds this word."""
    while node.head:
        node = node.head
    return node


def phrases_after(node: Node) -> Iterator[Node]:
    """The heads of the phrases that follow, and the punctuation between them."""
    return (other for other in node.following if other.head is None)


def next_phrase(node: Node) -> Node | None:
    return next(phrases_after(node), None)


def source_label(node: Node) -> str:
    """The role of the source word, which is known even when its head has no link."""
    if node.source is None:
        return ""
    return "obj" if node.source.label == "obl:patient" else universal(node.source.label)


def means_and(node: Node) -> bool:
    return is_a(node, "with") and source_tag(node) == "CCONJ"


def source_tag(node: Node) -> str:
    return node.source.tag if node.source else ""
