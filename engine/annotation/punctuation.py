"""UD attaches punctuation so that it crosses no arc. Finding the marks that do, and moving them."""

from collections.abc import Sequence

from treegraft.engine.annotation.corrections import MADE_WAY
from treegraft.engine.annotation.inventory import universal
from treegraft.engine.annotation.origin import Layer
from treegraft.engine.annotation.sentence import Sentence, Word
from treegraft.engine.annotation.tree import ROOT, Tree


def crossing(sentence: Sentence) -> list[Word]:
    """The marks whose own arc is non-projective, or that make another arc so.

    None in a tree with gaps, where that cannot be told yet.
    """
    marks = [word for word in sentence.words if word.head and universal(word.label) == "punct"]
    if not marks or any(word.head is None for word in sentence.words):
        return []
    shape = _Shape(sentence.words)
    return [] if shape.is_projective else [it for it in marks if shape.crosses(it.id, it.head or 0)]


def uncross(sentence: Sentence) -> None:
    """Gives each crossing mark the head nearest to its own in the tree from which it crosses none.

    A person asks for this, but the new heads are guesses until they are accepted.
    """
    tree = Tree(sentence)
    # Moving one mark can open the way for its neighbour.
    for _ in range(len(crossing(sentence))):
        moved = [mark for mark in crossing(sentence) if _move(tree, mark)]
        if not moved:
            break


def _move(tree: Tree, mark: Word) -> bool:
    old_head, old_line = mark.head, {word.id for word in tree.ancestors(mark)}
    lines = {}
    for side in (reversed(tree.words[: mark.id - 1]), tree.words[mark.id :]):
        neighbour = next((word for word in side if universal(word.label) != "punct"), None)
        line = [neighbour, *tree.ancestors(neighbour)] if neighbour else []
        for at, word in enumerate(line):
            if universal(word.label) not in ("punct", "goeswith") and not tree.dominates(
                mark, word
            ):
                lines[word.id] = {above.id for above in line[at:]}
    # The words that only one of two lines to the root holds are the path between their ends.
    for head in sorted(lines, key=lambda it: (len(lines[it] ^ old_line), abs(it - mark.id))):
        mark.head = head
        if not _Shape(tree.words).crosses(mark.id, head):
            if head != old_head:
                mark.origins[Layer.HEAD] = MADE_WAY
            return True
    mark.head = old_head
    return False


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
