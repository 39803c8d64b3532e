"""Rules that hold in every language, because the UD guidelines say so."""

import regex

from treegraft.engine.annotation import Layer, Word
from treegraft.engine.annotation.inventory import universal
from treegraft.engine.projection.partial_tree import Node
from treegraft.engine.projection.rules.rule import rule

_PUNCTUATION = regex.compile(r"\p{P}+")
_SIGNS = frozenset("%‰#&@§")
_NUMBER = regex.compile(r"\p{Nd}+(?:[.,]\p{Nd}+)*")


def _is_punctuation(node: Node) -> bool:
    return bool(_PUNCTUATION.fullmatch(node.word.form)) and node.word.form not in _SIGNS


@rule()
def tag_by_shape(node: Node) -> None:
    """Punctuation marks and figures are tagged by their shape, whatever they are linked to."""
    if _is_punctuation(node):
        node.retag("PUNCT")
    elif _NUMBER.fullmatch(node.word.form):
        node.retag("NUM")
    elif node.tag == "PUNCT":
        node.retag("")


@rule()
def tag_by_label(node: Node) -> None:
    """A word that a person labelled aux or punct, or a verb labelled cop, has the tag for it."""
    label = universal(node.word.label) if node.word.is_fixed(Layer.LABEL) else ""
    if label == "punct":
        node.retag("PUNCT")
    elif label == "aux" or (label == "cop" and node.tag in ("VERB", "")):
        node.retag("AUX")


@rule()
def mislinked_punctuation(node: Node) -> None:
    """Only punctuation is labelled punct, and it heads nothing: any other such arc is released."""
    parent = node.parent
    if (node.word.label == "punct") != (node.tag == "PUNCT") or (parent and parent.tag == "PUNCT"):
        node.release()


@rule()
def crossing_arc(node: Node) -> None:
    """Arcs seldom cross, so one that crosses a surer arc is released."""
    for other in node.partial.nodes:
        is_surer = other.is_firm or other.projected_probability > node.projected_probability
        if is_surer and _cross(node.word, other.word):
            node.release()
            return


def _cross(one: Word, other: Word) -> bool:
    if one.head is None or other.head is None:
        return False
    (start, end), (left, right) = sorted((one.id, one.head)), sorted((other.id, other.head))
    return left < start < right < end or start < left < end < right


@rule()
def final_punctuation(node: Node) -> None:
    """The mark that ends a sentence attaches to the root."""
    if node.tag == "PUNCT" and node.next is None:
        node.attach(node.partial.root, "punct")
