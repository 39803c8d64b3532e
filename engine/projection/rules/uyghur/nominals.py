"""Noun phrases. Every modifier stands before its noun."""

from treegraft.engine.projection.draft import Node
from treegraft.engine.projection.rules.rule import rule
from treegraft.engine.projection.rules.uyghur.grammar import (
    NOUNS,
    after,
    before,
    carrier,
    case,
    has_postposition,
    has_suffix,
    is_a,
    is_bare,
    is_comma,
    is_nominal,
    is_nominative,
    is_possessed,
    is_verb,
    means_and,
    phrases_after,
    source_label,
    top,
    verb_form,
)

_MODIFIERS = ("nmod", "compound", "amod")
_OPENING = ("«", "“", "‹", "(")


def _is_prenominal(node: Node) -> bool:
    if has_suffix(node, "ATTR") or node.word.form in _OPENING:
        return True
    is_modifier = node.tag in ("ADJ", "NUM", "DET") or is_a(node, "determiner")
    return is_modifier and case(node) == "Nom" and not is_possessed(node)


def _modified_noun(node: Node) -> Node | None:
    """The noun that ends the run of modifiers after this word."""
    for phrase in phrases_after(node):
        if not _is_prenominal(phrase) or phrase.has_dependent("cop"):
            return phrase if phrase.tag in NOUNS or verb_form(phrase) == "Ger" else None
    return None


def _adjacent_noun(node: Node) -> Node | None:
    """As above, but a noun is not passed over for being part of a compound verb."""
    noun = _modified_noun(node)
    following = after(node)
    if following and following.label == "compound" and is_verb(following.head):
        return None
    if following and has_suffix(following, "ATTR") and node.tag != "ADJ":
        return following
    if following and following.tag in NOUNS and node.tag == "ADJ":
        return following
    if (
        following
        and following.tag in NOUNS
        and node.tag in ("PRON", "DET")
        and following.label == "nmod"
    ):
        return following
    return noun


@rule()
def degree_adverb(node: Node) -> None:
    """An adverb of degree modifies the adjective or adverb after it."""
    if is_a(node, "degree") and node.next and node.next.tag in ("ADJ", "ADV"):
        node.attach(node.next, "advmod")


@rule()
def numeral(node: Node) -> None:
    """A numeral counts the noun after it, and forms a compound with another numeral."""
    if node.tag != "NUM" or not is_nominative(node) or is_possessed(node) or node.next is None:
        return
    if node.next.tag in ("NUM", "DET"):
        node.attach(node.next, "compound")
    elif is_a(node.next, "measure") or node.next.tag == "SYM":
        node.attach(node.next, "nummod")
    else:
        node.attach(_adjacent_noun(node), "nummod")


@rule()
def name_with_title(node: Node) -> None:
    """A title after a name, and a later part of a name in the source, attach to the name."""
    name = node.previous
    if name and name.tag in NOUNS and node.tag in NOUNS and is_bare(name):
        if (is_a(node, "title") and not is_a(name, "noun")) or node.projected_label == "flat":
            node.attach(name, "flat")


@rule()
def noun_modifier(node: Node) -> None:
    """A noun with no case ending modifies a possessed noun, or any noun if the source agrees."""
    noun = node.next
    if noun is None or not is_nominative(node) or node.tag not in (*NOUNS, "VERB"):
        return
    if noun.tag not in NOUNS and verb_form(noun) != "Ger":
        return
    if noun.label == "compound" and is_verb(noun.head):
        return
    if is_possessed(noun) and noun.tag in NOUNS and not is_possessed(node):
        node.attach(noun, "nmod")
    elif noun.tag not in NOUNS or source_label(node) == "nsubj":
        return
    elif source_label(node) in _MODIFIERS and is_possessed(noun):
        node.attach(noun, "nmod")
    elif is_bare(node) and not is_a(node, "time-postposition"):
        if source_label(node) in _MODIFIERS or not _looks_like_subject(node, noun):
            node.attach(noun, "amod")


def _looks_like_subject(node: Node, noun: Node) -> bool:
    if is_a(node, "person"):
        return True
    previous = node.previous
    opens_clause = previous is None or previous.tag in ("PUNCT", "CCONJ", "SCONJ", "ADV")
    return opens_clause and case(noun) != "Nom"


@rule()
def coordination(node: Node) -> None:
    """Like phrases joined by a conjunction attach to the first of them.

    The postposition bilen 'with' also means 'and', which only the source tells apart.
    """
    joint = before(node)
    if joint and (is_a(joint, "and") or means_and(joint)):
        _conjoin(node, joint)


@rule()
def enumeration(node: Node) -> None:
    """Like phrases listed with commas attach to the first of them.

    A comma also sets off a topic or an adverbial, so something more must show a list.
    """
    joint = before(node)
    if joint is None or joint.previous is None or not is_comma(joint):
        return
    first, following = top(joint.previous), after(node)
    if first.has_dependent("cop") or is_a(first, "time") or is_a(first, "time-postposition"):
        return
    if (
        node.has_dependent("conj")
        or source_label(node) == "conj"
        or is_comma(following)
        or has_postposition(node)
        or node.tag == "ADJ"
        or case(first) == case(node) != "Nom"
        or is_comma(before(first))
    ):
        _conjoin(node, joint)


def _conjoin(node: Node, joint: Node) -> None:
    if joint.previous is None:
        return
    first = top(joint.previous)
    later = [other for other in node.dependents if other.label == "conj"]
    if first.id < joint.id and _are_alike(first, node) and node.attach(first, "conj"):
        joint.attach(node, "punct" if is_comma(joint) else "cc")
        for conjunct in later:
            conjunct.move(first)


def _are_alike(first: Node, second: Node) -> bool:
    if first.tag == "ADJ" or second.tag == "ADJ":
        return first.tag == second.tag
    if not (is_nominal(first) and is_nominal(second)) or has_postposition(first):
        return False
    return is_verb(first) == is_verb(second) and case(first) in ("Nom", case(second))


@rule(13)
def pronoun_determiner(node: Node) -> None:
    """A demonstrative, question word or quantifier before a noun is its determiner."""
    if not is_nominative(node) or is_possessed(node) or has_suffix(node, "PL"):
        return
    if node.tag == "DET" or is_a(node, "determiner"):
        if source_label(node) != "nsubj":
            node.attach(_adjacent_noun(node), "det")
    elif "Reflex" in node.features and node.next and is_possessed(node.next):
        node.attach(node.next, "nmod:poss")
    elif node.tag == "PRON" and source_label(node) == "det":
        node.attach(_adjacent_noun(node), "det")


@rule(8)
def attributive_adjective(node: Node) -> None:
    """An adjective, or a phrase in -diki, modifies the noun after it."""
    if node.has_dependent("cop") or has_postposition(node):
        return
    comma = before(node)
    if node.tag == "ADJ" and comma and is_comma(comma) and comma.previous:
        if comma.previous.tag == "ADJ":
            _conjoin(node, comma)
    if node.tag == "ADJ" or (has_suffix(carrier(node), "ATTR") and case(node) == "Nom"):
        noun = _adjacent_noun(node)
        if noun and (noun.tag in NOUNS or node.tag != "ADJ"):
            node.attach(noun, "amod")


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
    if verb_form(node) == "Part" and not has_postposition(node):
        if not has_suffix(carrier(node), "SIM", "PTCP.SIM"):
            node.attach(_modified_noun(node), "acl")
