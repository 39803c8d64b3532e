"""Rules that hold in every language, because the UD guidelines say so."""

import regex

from treegraft.engine.annotation import Layer, OriginKind, Word
from treegraft.engine.annotation.inventory import universal
from treegraft.engine.languages.lexicon import ANALYSER, is_taught
from treegraft.engine.projection.partial_tree import Node
from treegraft.engine.projection.rules.rule import rule

_PUNCTUATION = regex.compile(r"\p{P}+")
_SIGNS = frozenset("%‰#&@§")
_NUMBER = regex.compile(r"\p{Nd}+(?:[.,]\p{Nd}+)*")
# The labels that a function word can have, with the usual one first.
_LABELS_BY_TAG = {
    "ADP": ("case", "mark", "fixed", "compound"),
    "AUX": ("aux", "cop"),
    "CCONJ": ("cc",),
    "DET": ("det", "fixed"),
    "SCONJ": ("mark", "fixed"),
}
_FUNCTION_LABELS = frozenset(("aux", "case", "cc", "cop", "det", "mark"))
_CONTENT_TAGS = frozenset(("ADJ", "NOUN", "NUM", "PROPN", "VERB"))
_LEAF_TAGS = frozenset((*_LABELS_BY_TAG, "PART"))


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
def arc_against_tag(node: Node) -> None:
    """A projected arc that goes against a tag from the grammar is relabelled or released."""
    origin, parent, label = node.word.origin(Layer.LABEL), node.parent, node.word.label
    if origin is None or origin.kind is not OriginKind.PROJECTED or node.is_firm:
        return
    tag = _decided_tag(node)
    if parent and _decided_tag(parent) in _LEAF_TAGS:
        node.release()
    elif tag in _LABELS_BY_TAG and label not in _LABELS_BY_TAG[tag]:
        if parent and label in _FUNCTION_LABELS:
            # One function word often translates another, and then has the same head.
            own = "mark" if (tag, parent.tag) == ("ADP", "VERB") else _LABELS_BY_TAG[tag][0]
            node.word.guess(Layer.LABEL, own, node.partial.origin)
        else:
            node.release()
    elif tag in _CONTENT_TAGS and label in _FUNCTION_LABELS:
        node.release()


def _decided_tag(node: Node) -> str:
    """Empty for a projected one, which is no surer than the arc."""
    is_analysed = node.word.origin(Layer.TAG) == ANALYSER
    return node.tag if is_analysed or is_taught(node.partial.language, node.word, Layer.TAG) else ""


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
