"""Noun phrases. Every modifier stands before its noun."""

from treegraft.engine.projection.partial_tree import Node
from treegraft.engine.projection.rules.rule import rule
from treegraft.engine.projection.rules.uyghur.grammar import (
    HYPHENS,
    NOUNS,
    after,
    carrier,
    case,
    has_postposition,
    has_suffix,
    is_a,
    is_bare,
    is_nominative,
    is_possessed,
    is_verb,
    mark,
    phrases_after,
    source_label,
    verb_form,
)

_MODIFIERS = ("nmod", "compound", "amod")
_OPENING = ("«", "“", "‹", "(")


def _is_prenominal(node: Node) -> bool:
    if has_suffix(node, "ATTR") or mark(node) in _OPENING:
        return True
    is_modifier = node.tag in ("ADJ", "NUM", "DET") or is_a(node, "determiner")
    return is_modifier and case(node) == "Nom" and not is_possessed(node)


def _modified_noun(node: Node) -> Node | None:
    """The noun that ends the run of modifiers after this word."""
    for phrase in phrases_after(node):
        if not _is_prenominal(phrase) or phrase.has_dependent("cop"):
            return phrase if phrase.tag in NOUNS or verb_form(phrase) == "Ger" else None
    return None


def _nearest_noun(node: Node) -> Node | None:
    """A one-word modifier goes with the very next noun, even if that one modifies another."""
    following = after(node)
    if following is None or _is_in_compound_verb(following):
        return None
    if has_suffix(following, "ATTR") and node.tag != "ADJ":
        return following
    is_determiner = node.tag in ("PRON", "DET")
    takes_determiner = following.label == "nmod" or is_a(following, "measure")
    takes_it = node.tag == "ADJ" or (is_determiner and takes_determiner)
    return following if following.tag in NOUNS and takes_it else _modified_noun(node)


def _is_in_compound_verb(node: Node) -> bool:
    return node.label == "compound" and is_verb(node.head)


@rule()
def numeral(node: Node) -> None:
    """A numeral counts the noun after it, and forms a compound with another numeral."""
    if node.tag != "NUM" or not is_nominative(node) or is_possessed(node) or node.next is None:
        return
    if node.next.tag in ("NUM", "DET"):
        node.attach(node.next, "compound")
    elif is_a(node.next, "measure") or node.next.tag == "SYM":
        node.attach(node.next, "nummod")
    elif node.next.word.form in HYPHENS and (noun := node.next.next) and noun.tag in NOUNS:
        node.attach(noun, "nummod")
    else:
        node.attach(_nearest_noun(node), "nummod")


@rule()
def name(node: Node) -> None:
    """A title after a name, and a later part of a name in the source, attach to the name."""
    first = node.previous
    if first is None or first.tag not in NOUNS or node.tag not in NOUNS or not is_bare(first):
        return
    if (is_a(node, "title") and not is_a(first, "noun")) or node.projected_label == "flat":
        node.attach(first.head if first.label == "flat" else first, "flat")


@rule()
def noun_modifier(node: Node) -> None:
    """A noun or gerund with no case ending modifies the possessed noun straight after it."""
    noun = _noun_straight_after(node)
    if noun and is_possessed(noun) and (not is_possessed(node) or source_label(node) in _MODIFIERS):
        node.attach(noun, "nmod")


@rule()
def attributive_noun(node: Node) -> None:
    """A bare noun is an attribute of the noun straight after it, unless it is a subject.

    The source tells which it is; failing that, its meaning and its place in the clause do.
    """
    noun = _noun_straight_after(node)
    if noun is None or not is_bare(node) or is_a(node, "time-postposition"):
        return
    role = source_label(node)
    if role in _MODIFIERS or not (role == "nsubj" or _looks_like_subject(node, noun)):
        node.attach(noun, "amod")


def _noun_straight_after(node: Node) -> Node | None:
    noun = node.next
    if noun is None or noun.tag not in NOUNS or _is_in_compound_verb(noun):
        return None
    return noun if node.tag in (*NOUNS, "VERB") and is_nominative(node) else None


def _looks_like_subject(node: Node, noun: Node) -> bool:
    if is_a(node, "person"):
        return True
    previous = node.previous
    opens_clause = previous is None or previous.tag in ("PUNCT", "CCONJ", "SCONJ", "ADV")
    return opens_clause and case(noun) != "Nom"


@rule(13)
def pronoun_determiner(node: Node) -> None:
    """A demonstrative, question word or quantifier before a noun is its determiner."""
    if not is_nominative(node) or is_possessed(node) or has_suffix(node, "PL"):
        return
    if node.tag == "DET" or is_a(node, "determiner"):
        if source_label(node) != "nsubj":
            node.attach(_nearest_noun(node), "det")
    elif "Reflex" in node.features and node.next and is_possessed(node.next):
        node.attach(node.next, "nmod:poss")
    elif node.tag == "PRON" and source_label(node) == "det":
        node.attach(_nearest_noun(node), "det")


@rule(8)
def attributive_adjective(node: Node) -> None:
    """An adjective, or a phrase in -diki, modifies the noun after it."""
    if node.has_dependent("cop") or has_postposition(node):
        return
    if node.tag == "ADJ":
        if (noun := _nearest_noun(node)) and noun.tag in NOUNS:
            node.attach(noun, "amod")
    elif has_suffix(carrier(node), "ATTR") and case(node) == "Nom":
        node.attach(_nearest_noun(node), "amod")


@rule(5)
def genitive_possessor(node: Node) -> None:
    """A genitive attaches to the nearest word with a possessive suffix of the same person."""
    if case(node) != "Gen" or has_postposition(node):
        return
    person = node.features.get("Person", "3") if node.tag == "PRON" else "3"
    for phrase in phrases_after(node):
        marked = carrier(phrase)
        if marked.features.get("Person[psor]") == person or (
            "Reflex" in node.features and is_possessed(phrase)
        ):
            node.attach(phrase, "nmod:poss")
            return
        if verb_form(phrase) == "Fin":
            break
    node.attach(_modified_noun(node), "nmod:poss")


@rule()
def relative_clause(node: Node) -> None:
    """A participle with no case ending heads a clause that modifies the noun after it."""
    is_adverbial = has_postposition(node) or has_suffix(carrier(node), "SIM", "PTCP.SIM")
    if verb_form(node) == "Part" and not is_adverbial:
        following = after(node)
        is_attribute = following is not None and has_suffix(following, "ATTR")
        node.attach(following if is_attribute else _modified_noun(node), "acl")


@rule()
def parenthesis(node: Node) -> None:
    """What stands in round brackets is an aside to the word before them."""
    closing = after(node)
    if node.tag == "PUNCT" or closing is None or closing.word.form != ")":
        return
    opening = next((other for other in node.preceding if other.word.form in "()"), None)
    if opening is None or opening.word.form != "(" or opening.previous is None:
        return
    host = opening.previous
    while host.head and host.label in ("aux", "cop", "case", "flat"):
        host = host.head
    label = "parataxis" if is_verb(host) or is_verb(node) else "appos"
    if host.tag != "PUNCT" and node.attach(host, label):
        opening.attach(node, "punct")
        closing.attach(node, "punct")
