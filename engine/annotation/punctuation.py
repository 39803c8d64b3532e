"""UD attaches punctuation so that it crosses no arc. Finding the marks that do, and moving them."""

from collections.abc import Sequence

from treegraft.engine.annotation.inventory import universal
from treegraft.engine.annotation.sentence import Sentence, Word
from treegraft.engine.annotation.tree import ROOT


def crossing(sentence: Sentence) -> list[Word]:
    """The marks whose own arc is non-projective, or that make another arc so.

    None in a tree with gaps, where that cannot be told yet.
    """
    marks = [word for word in sentence.words if word.head and universal(word.label) == "punct"]
    if not marks or any(word.head is None for word in sentence.words):
        return []
    shape = _Shape(sentence.words)
    return [] if shape.is_projective else [it for it in marks if shape.crosses(it.id, it.head or 0)]


class _Shape:
    """A whole tree, with the words of each subtree as the bits of a number."""

    def __init__(self, words: Sequence[Word]) -> None:
        self._arcs = [(word.id, word.head) for word in words if word.head]
        children: list[list[int]] = [[] for _ in range(len(words) + 1)]
        for word in words:
            children[word.head or ROOT].append(word.id)
        top_down = [ROOT]
        for at in top_down:
            top_down += children[at]
        self._below = [1 << at for at in range(len(children))]
        for at in reversed(top_down):
            for child in children[at]:
                self._below[at] |= self._below[child]

    @property
    def is_projective(self) -> bool:
        # Adding its lowest bit clears an unbroken run of bits.
        return not any((bits + (bits & -bits)) & bits for bits in self._below)

    def crosses(self, mark: int, head: int) -> bool:
        between = (1 << max(mark, head)) - (2 << min(mark, head))
        return bool(between & ~self._below[head]) or any(
            not self._below[above] >> mark & 1
            for word, above in self._arcs
            if (word < mark < above and not word <= head <= above)
            or (above < mark < word and not above <= head <= word)
        )
