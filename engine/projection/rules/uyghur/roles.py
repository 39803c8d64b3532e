"""The roles of phrases in their clause. Case endings show most; the source shows the rest."""

from treegraft.engine.projection.partial_tree import Node
from treegraft.engine.projection.rules.rule import rule
from treegraft.engine.projection.rules.uyghur.checks import agrees
from treegraft.engine.projection.rules.uyghur.grammar import (
    NOUNS,
    after,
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
    next_phrase,
    source_label,
    top,
)
from treegraft.engine.projection.rules.uyghur.scope import (
    LIKELY,
    governor,
    is_main,
    is_predicate,
    main_predicate,
    next_predicate,
    predicates_after,
    prefer_source,
    verb_just_after,
)


@rule(3)
def accusative_object(node: Node) -> None:
    """An accusative word is the object of the first verb after it that can take one."""
    if case(node) == "Acc":
        verbs = [verb for verb in predicates_after(node) if is_verb(verb)]
        node.attach(next(filter(_takes_object, verbs), verbs[0] if verbs else None), "obj")


def _takes_object(verb: Node) -> bool:
    if verb.has_argument("obj") or verb.features.get("Voice") == "Pass":
        return False
    lexical = next((v for v in verb.dependents if v.label in ("compound:lvc", "xcomp")), verb)
    return not is_a(lexical, "intransitive") or has_suffix(lexical, "CAUS")


@rule()
def adjective_complement(node: Node) -> None:
    """A dative or ablative completes an adjective such as oxshash 'like' that follows it."""
    adjective = after(node)
    if adjective and case(node) in ("Dat", "Abl") and is_a(adjective, "governing-adjective"):
        node.attach(adjective, "obl" if is_predicate(adjective) else "nmod")


@rule(9)
def dative_goal(node: Node) -> None:
    """A dative word is the goal of the predicate after it."""
    if case(node) == "Dat":
        node.attach(verb_just_after(node) or prefer_source(node, next_predicate(node)), "obl")


@rule()
def oblique(node: Node) -> None:
    """A locative, an ablative, a phrase with a postposition or a noun of time is oblique."""
    if (
        case(node) in ("Loc", "Abl")
        or has_postposition(node)
        or has_suffix(carrier(node), "SIM", "LIM", "EQU")
        or is_a(node, "time", "time-postposition")
    ):
        node.attach(governor(node), "obl")


@rule(12)
def adverbial_adjective(node: Node) -> None:
    """An adjective with no noun to modify is an adverbial of the verb after it."""
    if (node.tag == "ADJ" or is_a(node, "such")) and not is_comma(after(node)):
        verb = verb_just_after(node) or next_predicate(node)
        if is_verb(verb) and node.attach(verb, "advmod") and node.tag == "PRON":
            node.retag("ADV")


@rule()
def projected_role(node: Node) -> None:
    """A nominative is the subject or object that the source makes it, if the verb allows."""
    if not is_nominative(node):
        return
    verb = prefer_source(node, verb_just_after(node))
    if verb is None:
        return
    if source_label(node) == "obj" and verb is verb_just_after(node) and _takes_object(verb):
        node.attach(verb, "obj")
    elif source_label(node) == "nsubj" and _can_be_subject(node, verb):
        node.attach(verb, "nsubj")


def _can_be_subject(node: Node, predicate: Node) -> bool:
    return not predicate.has_argument("nsubj") and agrees(node, carrier(predicate))


@rule()
def projected_modifier(node: Node) -> None:
    """A nominative or locative modifies the possessed noun after it, if the source agrees."""
    noun = node.projected_head
    if noun is None or node.projected_probability < LIKELY or top(noun) is not next_phrase(node):
        return
    fits = is_nominal(node) and case(node) in ("Nom", "Loc") and is_possessed(noun)
    if fits and noun.tag in NOUNS and node.projected_label in ("nmod", "compound"):
        node.attach(noun, "nmod")


@rule(4)
def bare_object(node: Node) -> None:
    """A bare noun just before a transitive verb is its object."""
    verb = verb_just_after(node)
    if verb and is_nominative(node) and _takes_object(verb) and not is_a(verb, "report"):
        is_thing = node.tag in NOUNS or is_a(node, "what")
        if is_thing and is_bare(carrier(node)) and not is_a(node, "person"):
            node.attach(verb, "obj")


@rule(11)
def adjective_subject(node: Node) -> None:
    """A nominative before an adjective that is the predicate is its subject."""
    predicate = next_predicate(node) if is_nominative(node) else None
    if predicate and predicate.tag == "ADJ" and not predicate.has_argument("nsubj"):
        node.attach(predicate, "nsubj")


@rule()
def subject(node: Node) -> None:
    """Any other nominative is the subject of a later predicate that agrees with it and has none."""
    if not is_nominative(node):
        return
    free = [predicate for predicate in predicates_after(node) if _can_be_subject(node, predicate)]
    if not free and is_a(node, "that") and node.next and node.next.tag in NOUNS:
        # It cannot be 'he', so it is 'that'.
        node.attach(node.next, "det")
    elif not free:
        # As in 'Turpan, its summer is hot', where the clause has a subject of its own.
        predicate = main_predicate(node)
        if predicate and predicate.has_argument("nsubj"):
            node.attach(predicate, "dislocated")
    elif _has_rival(node) or (verb_just_after(node) is free[0] and not _is_topical(node)):
        node.attach(free[0], "nsubj")
    else:
        node.attach(prefer_source(node, _last_of_chain(free)), "nsubj")


def _is_topical(node: Node) -> bool:
    return node.tag == "PRON" or is_a(node, "person")


def _last_of_chain(predicates: list[Node]) -> Node:
    """Clauses in -p share their subject with the next; other adverbial clauses have their own."""
    for predicate in predicates:
        if is_comma(after(predicate)) and not has_suffix(carrier(predicate), "CVB", "NEG.CVB"):
            return predicate
    return predicates[-1]


def _has_rival(node: Node) -> bool:
    """Whether an earlier nominative is still waiting for the main predicate."""
    for other in node.preceding:
        if is_predicate(other) and (is_main(other) or is_comma(after(other))):
            return False
        if not other.settled and is_nominative(other):
            return True
    return False
