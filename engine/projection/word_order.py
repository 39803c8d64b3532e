"""Learn a language's word order from its projected trees, and drop the arcs that go against it.

A wrong link points in any direction, while right ones agree, so the majority shows the order.
"""

from collections import Counter
from collections.abc import Sequence

from treegraft.engine.annotation import ROOT, Layer, OriginKind, Sentence, Tree, Word

_FEWEST_EXAMPLES = 20
# A direction is unusual for a label if the other is this many times as common.
_USUAL = 2
# In shorter sentences every word is near an edge.
_LONG_SENTENCE = 8
_EDGE_WORDS = 2
# About three times what chance gives in a long sentence.
_ROOTS_AT_EDGE = 1 / 3


def in_usual_order(sentences: Sequence[Sentence]) -> list[Sentence]:
    """Copies to train on, less the projected arcs of unusual order. Other arcs all stay."""
    copies = [sentence.copy() for sentence in sentences]
    _release_unusual_directions(copies)
    _release_unusual_roots(copies)
    return copies


def _is_projected(word: Word) -> bool:
    origin = word.origin(Layer.HEAD)
    return origin is not None and origin.kind is OriginKind.PROJECTED


def _release_unusual_directions(sentences: list[Sentence]) -> None:
    arcs = [
        (sentence, word, word.head > word.id)
        for sentence in sentences
        for word in sentence.words
        if word.head and _is_projected(word)
    ]
    counts = Counter((word.label, rightward) for _, word, rightward in arcs)
    for sentence, word, rightward in arcs:
        others = counts[word.label, not rightward]
        if others >= _FEWEST_EXAMPLES and others > _USUAL * counts[word.label, rightward]:
            Tree(sentence).release(word)


def _release_unusual_roots(sentences: list[Sentence]) -> None:
    """In a language whose verb comes first or last, a root elsewhere is a wrong link."""
    roots = [
        (sentence, word, _edge(sentence, word))
        for sentence in sentences
        for word in sentence.words
        if word.head == ROOT and _is_projected(word) and len(sentence.words) >= _LONG_SENTENCE
    ]
    counts = Counter(edge for _, _, edge in roots)
    usual = max(("first", "last"), key=counts.__getitem__)
    if counts[usual] < max(_FEWEST_EXAMPLES, _ROOTS_AT_EDGE * len(roots)):
        return
    for sentence, root, edge in roots:
        if edge != usual:
            tree = Tree(sentence)
            tree.release(root)
            if sentence.words[-1].head == root.id:
                tree.release(sentence.words[-1])


def _edge(sentence: Sentence, word: Word) -> str:
    ids = [other.id for other in sentence.words if other.tag != "PUNCT"]
    # The second word is no sign of verb-first order: it may follow a one-word subject.
    return "last" if word.id in ids[-_EDGE_WORDS:] else "first" if word.id in ids[:1] else ""
