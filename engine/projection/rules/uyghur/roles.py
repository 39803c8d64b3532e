"""The roles of phrases in their clause. Case endings show most; the source shows the rest."""

from treegraft.engine.projection.draft import Node
from treegraft.engine.projection.rules.rule import rule
from treegraft.engine.projection.rules.uyghur.checks import agrees
from treegraft.engine.projection.rules.uyghur.clauses import ends_sentence, main_predicate
from treegraft.engine.projection.rules.uyghur.grammar import (
    NOUNS,
    after,
    carrier,
    case,
    governor,
    has_postposition,
    has_suffix,
    is_a,
    is_comma,
    is_nominative,
    is_possessed,
    is_predicate,
    is_verb,
    predicates_after,
    source_label,
)


@rule(3)
def accusative_object(node: Node) -> None:
    """An accusative word is the object of the verb after it."""
    if case(node) == "Acc":
        node.attach(next(filter(is_verb, predicates_after(node)), None), "obj")


@rule(9)
def dative_goal(node: Node) -> None:
    """A dative word is the goal of the predicate after it."""
    if case(node) == "Dat":
        node.attach(governor(node), "obl")


@rule()
def oblique(node: Node) -> None:
    """A locative, an ablative, a phrase with a postposition or a noun of time is oblique."""
    if (
        case(node) in ("Loc", "Abl")
        or has_postposition(node)
        or has_suffix(carrier(node), "SIM", "LIM", "EQU")
        or is_a(node, "time")
        or is_a(node, "time-postposition")
    ):
        node.attach(main_predicate(node) if is_comma(after(node)) else governor(node), "obl")


@rule(12)
def adverbial_adjective(node: Node) -> None:
    """An adjective with no noun to modify is an adverbial of the verb after it."""
    if node.tag == "ADJ" and is_verb(verb := governor(node)) and not is_comma(after(node)):
        node.attach(verb, "advmod")


def _verb_just_after(node: Node) -> Node | None:
    verb = after(node)
    while verb and verb.label in ("compound", "compound:lvc", "xcomp"):
        verb = verb.head
    return verb if is_verb(verb) else None


@rule()
def projected_role(node: Node) -> None:
    """A nominative just before a verb is its subject or its object, as in the source."""
    if is_nominative(node) and (verb := _verb_just_after(node)):
        if source_label(node) == "obj" and _takes_object(verb):
            node.attach(verb, "obj")
        elif source_label(node) == "nsubj" and agrees(node, carrier(verb)):
            node.attach(verb, "nsubj")


def _takes_object(verb: Node) -> bool:
    return not (
        is_a(verb, "intransitive")
        and not has_suffix(verb, "CAUS")
        or verb.features.get("Voice") == "Pass"
        or verb.has_dependent("obj")
    )


@rule(4)
def bare_object(node: Node) -> None:
    """A bare noun just before a transitive verb is its object."""
    verb = _verb_just_after(node)
    if verb and node.tag in NOUNS and is_nominative(node) and _takes_object(verb):
        if not is_possessed(node) and not is_a(node, "person") and not is_a(verb, "say"):
            node.attach(verb, "obj")


@rule(11)
def adjective_subject(node: Node) -> None:
    """A nominative before an adjective that is the predicate is its subject."""
    predicate = governor(node)
    if predicate and predicate.tag == "ADJ" and is_nominative(node):
        if not predicate.has_dependent("nsubj"):
            node.attach(predicate, "nsubj")


@rule()
def subject(node: Node) -> None:
    """Any other nominative is the subject of a later predicate that agrees with it and has none."""
    if not is_nominative(node) or is_comma(after(node)):
        return
    candidates = []
    for predicate in predicates_after(node):
        if not predicate.has_dependent("nsubj") and agrees(node, carrier(predicate)):
            candidates.append(predicate)
        if ends_sentence(predicate):
            break
    if not candidates:
        return
    if _has_rival(node) or _verb_just_after(node) is candidates[0]:
        node.attach(candidates[0], "nsubj")
    else:
        node.attach(candidates[-1], "nsubj")


def _has_rival(node: Node) -> bool:
    """Whether an earlier nominative is still waiting for the main predicate."""
    for other in node.preceding:
        if is_predicate(other) and (ends_sentence(other) or is_comma(after(other))):
            return False
        if not other.settled and is_nominative(other):
            return True
    return False
