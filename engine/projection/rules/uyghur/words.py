"""Words that work as one: pairs, verb groups, and a noun with its postposition."""

from treegraft.engine.annotation import Layer, Origin
from treegraft.engine.projection.partial_tree import Node
from treegraft.engine.projection.rules.rule import rule
from treegraft.engine.projection.rules.uyghur.grammar import (
    NOUNS,
    has_suffix,
    is_a,
    is_bare,
    is_verb,
    means_and,
    source_label,
    source_tag,
)


@rule()
def tag_from_source(node: Node) -> None:
    """An unlisted word with no suffix is an adjective or adverb if its source word is one."""
    is_guess = node.tag == "NOUN" and is_bare(node) and not is_a(node, "noun")
    if is_guess and not node.keeps_tag and source_tag(node) in ("ADJ", "ADV"):
        node.word.guess(Layer.TAG, source_tag(node), Origin.projected())


def _follows_converb(node: Node) -> bool:
    """The converb dep 'saying' only closes a quotation."""
    converb = node.previous
    if converb is None or is_a(converb, "say"):
        return False
    return is_verb(node) and has_suffix(converb, "CVB")


@rule(6)
def aspect_auxiliary(node: Node) -> None:
    """A finite verb of aspect after a converb is an auxiliary, and the converb is the head."""
    is_auxiliary = is_a(node, "aspect-auxiliary") and "Mood" in node.features
    if is_auxiliary and _follows_converb(node) and node.attach(node.previous, "aux"):
        node.retag("AUX")


@rule()
def serial_verb(node: Node) -> None:
    """Any other helping verb heads the converb before it, as the Uyghur treebank has it."""
    helper = node.next
    if helper and _follows_converb(helper) and is_a(helper, "helping-verb"):
        finite = helper.features.get("VerbForm") == "Fin"
        node.attach(helper, "xcomp" if finite else "compound:lvc")


@rule()
def copula(node: Node) -> None:
    """A copula attaches to the predicate before it, as does bol- after a participle or quality."""
    predicate = node.previous
    if predicate is None or predicate.tag in ("PUNCT", "CCONJ", "ADP"):
        return
    is_copula = node.tag == "AUX" or (is_a(node, "become") and _takes_copula(predicate, node))
    # Copulas in a row, as in emes idi, share one predicate.
    while predicate.tag == "AUX" and predicate.previous and predicate.previous.tag != "PUNCT":
        predicate = predicate.previous
    if is_copula and node.attach(predicate, "cop"):
        node.retag("AUX")


def _takes_copula(predicate: Node, verb: Node) -> bool:
    if predicate.tag == "VERB":
        is_tensed = predicate.features.get("VerbForm") in ("Part", "Fin")
        return is_tensed or has_suffix(predicate, "COND")
    if predicate.features.get("Case", "Nom") != "Nom":
        return False
    if verb.features.get("VerbForm") in ("Part", "Ger"):
        return False
    ends_clause = verb.next is None or verb.next.tag == "PUNCT"
    return ends_clause and (predicate.tag == "ADJ" or verb.features.get("VerbForm") == "Conv")


@rule()
def postposition(node: Node) -> None:
    """A postposition marks the word before it; one of time, being a noun, heads that word."""
    marked = node.previous
    if marked is None or marked.tag in ("PUNCT", "CCONJ") or means_and(node):
        return
    if is_a(node, "time-postposition"):
        node.retag("NOUN")
        if marked.features.get("Case") == "Abl":
            marked.attach(node, "nmod")
    elif node.tag == "ADP" or (is_a(node, "manner") and has_suffix(node, "LOC")):
        node.attach(marked, "case")


@rule()
def light_verb(node: Node) -> None:
    """A bare noun or adjective forms one verb with a light verb such as qil- 'do'.

    So does a noun before any verb, if the source has a verb for it.
    """
    verb = node.next
    if node.tag not in (*NOUNS, "ADJ") or not is_bare(node) or not is_verb(verb):
        return
    if (
        is_a(verb, "light-verb")
        or (is_a(verb, "support-verb") and source_label(node) not in ("nsubj", "obj"))
        or (is_a(verb, "adjective-verb") if node.tag == "ADJ" else source_tag(node) == "VERB")
    ):
        node.attach(verb, "compound")
