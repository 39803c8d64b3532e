"""Release projected arcs that Uyghur grammar rules out."""

from treegraft.engine.projection.draft import Node
from treegraft.engine.projection.rules.rule import rule

_HEAD_FIRST = ("conj", "flat", "appos", "fixed", "case", "aux", "cop", "punct")


@rule()
def head_final(node: Node) -> None:
    """A head follows its dependents, save conjuncts, names, appositions and function words."""
    parent = node.parent
    if parent and (parent.id < node.id) != (node.word.label in _HEAD_FIRST):
        node.release()


@rule(1)
def nominative_subject(node: Node) -> None:
    """A subject is nominative: a projected subject in another case is released."""
    if node.word.label == "nsubj" and node.features.get("Case", "Nom") != "Nom":
        node.release()


@rule(2)
def subject_agreement(node: Node) -> None:
    """A subject agrees with its verb in person and number: one that does not is released."""
    if node.word.label == "nsubj" and node.parent and not agrees(node, node.parent):
        node.release()


@rule()
def childless_function_word(node: Node) -> None:
    """An auxiliary, copula, postposition or conjunction heads nothing: such an arc is released."""
    if node.parent and node.parent.label in ("aux", "cop", "case", "cc", "mark"):
        node.release()


def agrees(subject: Node, verb: Node) -> bool:
    """A verb in the third person shows no number, and a non-finite one no person."""
    person = verb.features.get("Person")
    if person is None or verb.tag not in ("VERB", "AUX"):
        return True
    own = subject.features
    if "Reflex" in own or subject.tag in ("DET", "NUM"):
        return person == own.get("Person[psor]", "3")
    if person != own.get("Person", "3"):
        return False
    return person == "3" or own.get("Number") == verb.features.get("Number")
