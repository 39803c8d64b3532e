"""A sentence seen as a dependency tree, which may have gaps but never a cycle or two roots."""

from collections.abc import Iterator

from treegraft.engine.annotation.origin import Layer, Origin
from treegraft.engine.annotation.sentence import Sentence, Word

ROOT = 0


class Tree:
    """Questions about the tree, and the changes that rules and models may make to it.

    A person's changes are in `corrections`.
    """

    def __init__(self, sentence: Sentence) -> None:
        self.sentence = sentence
        self.words = sentence.words

    @property
    def root(self) -> Word | None:
        return next((word for word in self.words if word.head == ROOT), None)

    @property
    def is_complete(self) -> bool:
        return all(word.head is not None and word.label for word in self.words)

    def parent(self, word: Word) -> Word | None:
        """None for the root and for an unattached word."""
        return self.sentence[word.head] if word.head else None

    def children(self, word: Word) -> list[Word]:
        return [child for child in self.words if child.head == word.id]

    def ancestors(self, word: Word) -> Iterator[Word]:
        while parent := self.parent(word):
            yield parent
            word = parent

    def dominates(self, word: Word, other: Word) -> bool:
        """Whether `other` is the word itself or lies below it."""
        while other is not word and other.head:
            other = self.words[other.head - 1]
        return other is word

    def propose(self, word: Word, head: Word | None, label: str, origin: Origin) -> bool:
        """Make a machine's arc; a head of None makes the root. Says whether it was made.

        It is not made over a person's head, nor where it gives a cycle or a second root.
        """
        if word.is_fixed(Layer.HEAD):
            return False
        if head is None:
            if any(other.head == ROOT and other is not word for other in self.words):
                return False
        elif self.dominates(word, head):
            return False
        word.head = head.id if head else ROOT
        word.origins[Layer.HEAD] = origin
        word.guess(Layer.LABEL, label, origin)
        return True

    def release(self, word: Word) -> None:
        """Take back a machine's arc, so that a later rule or the parser can make a better one."""
        for layer in (Layer.HEAD, Layer.LABEL):
            if not word.is_fixed(layer):
                word.forget(layer)
