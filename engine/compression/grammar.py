"""The ties that keep a compression a sentence, read from its Universal Dependencies tree."""

from collections.abc import Iterator
from itertools import pairwise
from math import prod

import numpy as np

from treegraft.engine.annotation import Layer, Sentence, Word
from treegraft.engine.annotation.inventory import universal
from treegraft.engine.compression.lexicon import is_listed
from treegraft.engine.compression.marks import Marks, Role
from treegraft.engine.compression.neighbours import neighbour_ties, wrong_joins
from treegraft.engine.compression.outline import Outline
from treegraft.engine.compression.required import SUBJECTS, Phrases
from treegraft.engine.compression.ties import Tie
from treegraft.engine.compression.types import Pins
from treegraft.engine.learning.arrays import Doubles

_SEPARATORS = (Role.COMMA, Role.STOP, Role.OTHER_MARK)
# So few words between marks are a term or a title, and stay or go whole.
_QUOTED_TERM = 4


def doubts(sentence: Sentence) -> Doubles:
    """By place, the chance that a word's arc is wrong, for which deleting it is charged.

    The ties are only as good as the tree, so cuts are steered to where the parser was sure.
    """
    found = np.zeros(len(sentence.words) + 2)
    for word in sentence.words:
        origins = filter(None, (word.origin(Layer.HEAD), word.origin(Layer.LABEL)))
        chances = [it.probability for it in origins if not it.is_human]
        found[word.id] = 1 - prod(it for it in chances if it is not None)
    return found


def grammar_ties(sentence: Sentence, marks: Marks, outline: Outline, pins: Pins) -> Iterator[Tie]:
    """A person who drops a required word, or the main verb, does not mean all to go with it."""
    tree = _Tree(sentence, marks, outline)
    dropped = _dropped(outline, pins)
    yield from (it for it in neighbour_ties(sentence) if it.needs not in dropped)
    for tie in (*tree.word_ties(), *tree.mark_ties()):
        is_head = outline.heads[tie.word] == tie.needs and outline.heads[tie.needs]
        if is_head or pins.get(tie.needs, True):
            yield tie


def banned_bigrams(sentence: Sentence, outline: Outline, pins: Pins) -> Iterator[tuple[int, int]]:
    """But for those that a person's pins bring about."""
    dropped = _dropped(outline, pins)
    return (it for it in wrong_joins(sentence) if not dropped.issuperset(range(it[0] + 1, it[1])))


def _dropped(outline: Outline, pins: Pins) -> set[int]:
    """The words that are pinned as deleted, with their phrases."""
    tops = (word_id for word_id, stays in pins.items() if not stays)
    return {it for top in tops for it in (outline.below(top) if outline.heads[top] else [top])}


class _Tree:
    def __init__(self, sentence: Sentence, marks: Marks, outline: Outline) -> None:
        self._sentence, self._marks, self._outline = sentence, marks, outline
        self._words = [it for it in sentence.words if marks.roles[it.id] is Role.WORD]
        self._phrases = Phrases(sentence, marks, outline)
        self._reported = [it.id for it in self._words if self._is_reported(it)][:1]

    def word_ties(self) -> Iterator[Tie]:
        for word in self._sentence.words:
            is_mark = self._marks.roles[word.id] is not Role.WORD and word.label == "punct"
            if is_mark or not word.head:
                continue
            head = self._sentence[word.head]
            if word.id not in self._reported:
                yield Tie(word.id, head.id)
            if (
                head.id in self._reported
                and word.label == "mark"
                and (head.head or head.id) < word.id
            ):
                yield Tie(word.id, head.head or head.id)
            elif self._phrases.is_required(word, head):
                yield Tie(head.id, word.id)
            if word.label == "conj" and not self._phrases.below(word, "cc"):
                # `A, B and C` must not become `A, B`.
                closing = [
                    it for it in self._phrases.below(head, "conj") if self._phrases.below(it, "cc")
                ]
                yield from (Tie(word.id, it.id) for it in closing[-1:] if it.id > word.id)

    def mark_ties(self) -> Iterator[Tie]:
        roles, outline = self._marks.roles, self._outline
        if not self._words:
            return
        for opening, closing in self._marks.pairs:
            inside = [it.id for it in self._words if opening < it.id < closing]
            if inside:
                top = min(inside, key=outline.depths.__getitem__)
                yield from (Tie(top, opening), Tie(opening, top))
                if len(inside) <= _QUOTED_TERM:
                    yield from (Tie(top, it) for it in inside if it != top)
                    if self._sentence[top].label in ("amod", "compound"):
                        yield Tie(outline.heads[top], top)
        ids = [it.id for it in self._words]
        paired = {mark for pair in self._marks.pairs + self._marks.split_marks for mark in pair}
        for left, right in pairwise(ids):
            for mark in range(left + 1, right):
                if mark in paired or self._sentence[mark].label != "punct":
                    continue
                if roles[mark] not in _SEPARATORS:
                    yield Tie(mark, left if roles[mark] is Role.CLOSING else right)
                # The comma of `"Yes," she said` is not in one stretch with its verb.
                elif roles[mark] is not Role.COMMA or roles[mark + 1] is not Role.CLOSING:
                    yield from self._separator_ties(mark, left, right)
        stops = [at for at in range(ids[-1] + 1, len(roles) + 1) if roles[at] is Role.STOP]
        for main in (*outline.children[0], *self._reported):
            yield from (Tie(main, stop) for stop in stops[:1] if stop != main)

    def _separator_ties(self, mark: int, left: int, right: int) -> Iterator[Tie]:
        """A comma or a dash goes with the phrase that it sets off."""
        heads, roles = self._outline.heads, self._marks.roles
        top = self._outline.common_ancestor(left, right)
        before, after = self._path(left, top), self._path(right, top)
        closed = [
            it
            for it in before
            if heads[it] < it
            and roles.get(self._phrases.firsts[it] - 1) is roles[mark]
            and self._sentence[it].label != "conj"
        ]
        # No comma parts a subject from its verb, so this one opens an aside.
        is_aside = before and not closed and universal(self._sentence[before[-1]].label) in SUBJECTS
        if after and (top < mark or is_aside) and not (closed and self._is_needed(after[-1])):
            yield from (Tie(mark, after[-1]), Tie(after[-1], mark))
        elif before:
            owner = (closed or before)[-1]
            owner = top if owner in self._reported else owner
            yield Tie(mark, owner)
            # Otherwise the rest may go, and leave the phrase to end the sentence.
            if top > mark:
                yield Tie(owner, mark)

    def _is_needed(self, word_id: int) -> bool:
        head = self._sentence[self._outline.heads[word_id]]
        return self._phrases.is_required(self._sentence[word_id], head)

    def _path(self, word_id: int, top: int) -> list[int]:
        """Upwards, without `top`."""
        path = []
        while word_id not in (top, 0):
            path.append(word_id)
            word_id = self._outline.heads[word_id]
        return path

    def _is_reported(self, word: Word) -> bool:
        """Whether it heads a clause that can stand without the main verb, which only reports it."""
        if self._outline.depths[word.id] != 2 or word.label not in ("ccomp", "parataxis"):
            return False
        verb = self._sentence[self._outline.heads[word.id]]
        is_quoted = any(
            first < word.id < last and not first < verb.id < last and word.label == "ccomp"
            for first, last in self._marks.pairs
        )
        is_statement = all(
            is_listed(it, "complementiser") for it in self._phrases.below(word, "mark")
        )
        is_reported = is_quoted or (is_listed(verb, "reporting") and word.label == "ccomp")
        return is_reported and is_statement and bool(self._phrases.below(word, *SUBJECTS))
