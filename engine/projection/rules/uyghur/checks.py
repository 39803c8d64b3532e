"""Release projected arcs that Uyghur grammar rules out."""

from treegraft.engine.projection.partial_tree import Node
from treegraft.engine.projection.rules.rule import rule
from treegraft.engine.projection.rules.uyghur.grammar import is_a, is_comma

_HEAD_FIRST = ("conj", "flat", "appos", "fixed", "case", "aux", "cop", "punct")


@rule()
def head_final(node: Node) -> None:
    """A head follows its dependents, save conjuncts, names, appositions and function words."""
    parent = node.parent
    if parent and (parent.id < node.id) != (node.word.label in _HEAD_FIRST):
        node.release()


@rule(2)
def subject_agreement(node: Node) -> None:
    """A subject agrees with its verb in person and number: one that does not is released."""
    if node.word.label != "nsubj" or node.parent is None or agrees(node, node.parent):
        return
    # Conjuncts are not yet joined, and one of them alone need not agree.
    is_listed = any(is_a(it, "and", "with") or is_comma(it) for it in (node.previous, node.next))
    if not (is_listed and node.parent.features.get("Number") == "Plur"):
        node.release()


def agrees(subject: Node, verb: Node) -> bool:
    """A verb in the third person shows no number, and a non-finite one no person."""
    person = verb.features.get("Person")
    if person is None or verb.tag not in ("VERB", "AUX"):
        return True
    conjuncts = [subject, *(other for other in subject.dependents if other.label == "conj")]
    # 'You and I' is 'we', but with 'or' the verb may agree with either.
    if not any(_may_have_person(it, person) for it in conjuncts):
        return False
    numbers = {subject.features.get("Number"), verb.features.get("Number")}
    return person == "3" or len(conjuncts) > 1 or numbers != {"Sing", "Plur"}


def _may_have_person(node: Node, person: str) -> bool:
    """A pronoun or numeral may take its person from its possessor: hemmimiz 'all of us'."""
    own = node.features
    if "Person" in own:
        return person == own["Person"]
    if "Reflex" in own:
        return person == own.get("Person[psor]", "3")
    return person == "3" or (
        node.tag in ("PRON", "DET", "NUM") and person == own.get("Person[psor]")
    )
