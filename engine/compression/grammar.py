"""The ties that keep a compression a sentence, read from its Universal Dependencies tree."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from math import prod

import numpy as np

from treegraft.engine.annotation import Layer, Sentence, Word
from treegraft.engine.annotation.inventory import universal
from treegraft.engine.compression.marks import Marks, Role
from treegraft.engine.compression.outline import Outline
from treegraft.engine.compression.ties import Tie, is_negation
from treegraft.engine.compression.types import Pins
from treegraft.engine.learning.arrays import Doubles
from treegraft.engine.resources import resource_table

_SUBJECTS = frozenset({"nsubj", "csubj", "expl"})
_COMPLEMENTS = frozenset({"obj", "iobj", "ccomp", "xcomp"})
_FUNCTIONS = frozenset({"aux", "cop", "case", "mark", "det", "clf", "cc", "fixed", "goeswith"})
_REQUIRED = _SUBJECTS | _COMPLEMENTS | _FUNCTIONS | {"nummod", "flat"}
_REQUIRED_SUBTYPES = frozenset({"compound:prt", "compound:lvc", "nmod:poss", "obl:arg"})
_FUNCTION_TAGS = frozenset({"ADP", "AUX", "DET", "PART", "SCONJ"})
# As the head of a phrase these say little alone: `some of them`, `those who left`.
_LIGHT_TAGS = frozenset({"DET", "NUM", "PRON", "ADJ", "SYM"})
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


def wrong_articles(sentence: Sentence) -> Iterator[tuple[int, int]]:
    """The bigrams that would make `a earthquake` of `a major earthquake`."""
    vowels = [it.form[:1].casefold() in "aeiou" for it in sentence.words]
    for word in sentence.words[:-1]:
        if word.tag == "DET" and _is_listed(word, "article"):
            later = range(word.id, len(vowels))
            yield from ((word.id, at + 1) for at in later if vowels[at] != vowels[word.id])


def grammar_ties(sentence: Sentence, marks: Marks, outline: Outline, pins: Pins) -> Iterator[Tie]:
    """A person who drops a required word, or the main verb, does not mean all to go with it."""
    tree = _Tree(sentence, marks, outline)
    for tie in (*tree.word_ties(), *tree.mark_ties()):
        is_head = outline.heads[tie.word] == tie.needs and outline.heads[tie.needs]
        if is_head or pins.get(tie.needs, True):
            yield tie


class _Tree:
    def __init__(self, sentence: Sentence, marks: Marks, outline: Outline) -> None:
        self._sentence, self._marks, self._outline = sentence, marks, outline
        self._words = [it for it in sentence.words if marks.roles[it.id] is Role.WORD]
        # The ends of each subtree without its marks, which parsers attach unreliably.
        self._firsts = {it.id: it.id for it in sentence.words}
        self._lasts = dict(self._firsts)
        for word in self._words:
            above = word.id
            for _ in range(outline.depths[word.id] - 1):
                above = outline.heads[above]
                self._firsts[above] = min(self._firsts[above], word.id)
                self._lasts[above] = max(self._lasts[above], word.id)
        self._reported = [it.id for it in self._words if self._is_reported(it)][:1]

    def word_ties(self) -> Iterator[Tie]:
        for word in self._sentence.words:
            is_mark = self._marks.roles[word.id] is not Role.WORD and word.label == "punct"
            if is_mark or not word.head:
                continue
            head = self._sentence[word.head]
            if word.id not in self._reported:
                yield Tie(word.id, head.id)
            if head.id in self._reported and word.label == "mark" and head.head:
                yield Tie(word.id, head.head)
            elif self._is_required(word, head):
                yield Tie(head.id, word.id)
            if word.label == "conj" and not self._below(word, "cc"):
                # `A, B and C` must not become `A, B`.
                closing = [it for it in self._below(head, "conj") if self._below(it, "cc")]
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
            and roles.get(self._firsts[it] - 1) is roles[mark]
            and self._sentence[it].label != "conj"
        ]
        if after and top < mark and not (closed and self._is_needed(after[-1])):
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
        return self._is_required(self._sentence[word_id], head)

    def _path(self, word_id: int, top: int) -> list[int]:
        """Upwards, without `top`."""
        path = []
        while word_id not in (top, 0):
            path.append(word_id)
            word_id = self._outline.heads[word_id]
        return path

    def _below(self, word: Word, *relations: str) -> list[Word]:
        children = (self._sentence[it] for it in self._outline.children[word.id])
        return [it for it in children if universal(it.label) in relations]

    def _is_reported(self, word: Word) -> bool:
        """Whether it heads a clause that can stand without the main verb, which only reports it."""
        if self._outline.depths[word.id] != 2 or word.label not in ("ccomp", "parataxis"):
            return False
        verb = self._sentence[self._outline.heads[word.id]]
        is_quoted = any(
            first < word.id < last and not first < verb.id < last and word.label == "ccomp"
            for first, last in self._marks.pairs
        )
        is_statement = all(_is_listed(it, "complementiser") for it in self._below(word, "mark"))
        is_reported = is_quoted or (_is_listed(verb, "reporting") and word.label == "ccomp")
        return is_reported and is_statement and bool(self._below(word, *_SUBJECTS))

    def _is_required(self, word: Word, head: Word) -> bool:
        relation = universal(word.label)
        if relation == "cc" and not head.head:
            return False
        if relation in _REQUIRED or word.label in _REQUIRED_SUBTYPES or word.tag in _FUNCTION_TAGS:
            return True
        if relation == "conj":
            # Or the verb would no longer agree, or `between` would have one side.
            pairing = (_is_listed(it, "pairing") for it in self._below(head, "case", "cc", "det"))
            return universal(head.label) == "nsubj" or any(pairing)
        if relation == "parataxis":
            # A parser may take the reporting verb for the main one, and what is said for an aside.
            return _is_listed(head, "reporting") and not self._below(head, "ccomp")
        if relation in ("amod", "compound") and self._defines(word, head):
            return True
        # `It did not change at once` does not say that it did not change.
        negations = [it.id for it in self._below(head, "advmod") if is_negation(it)]
        if relation in ("advmod", "obl") and negations and negations[0] < word.id:
            return True
        if relation in ("advmod", "amod"):
            is_bare = head.tag in ("VERB", "AUX") and not self._below(head, *_COMPLEMENTS, "obl")
            is_predicate = is_bare and word.id == head.id + 1
            is_binding = _is_listed(word, "binding") or "Degree=Sup" in word.feats
            return is_predicate or is_binding or head.tag == "NUM"
        if relation not in ("obl", "nmod", "acl", "advcl"):
            return False
        if any(_is_listed(it, "complement") for it in self._below(word, "case", "mark")):
            return True
        follows = self._firsts[word.id] == head.id + 1
        if relation == "acl":
            is_complement = bool(self._below(word, "mark"))
            is_definite = any(_is_listed(it, "definite") for it in self._below(head, "det"))
            return follows and (is_complement or is_definite or head.tag in _LIGHT_TAGS)
        if relation == "nmod":
            return follows and head.tag in _LIGHT_TAGS
        # Trees seldom tell `rely on it` from `sleep on it`, so the first phrase after a verb stays.
        later = [it for it in self._below(head, "obl", "advcl") if it.id > head.id]
        is_first = word in later[:1] and not self._below(head, *_COMPLEMENTS)
        return is_first and (follows or (relation == "obl" and head.tag in ("VERB", "ADJ")))

    def _defines(self, modifier: Word, noun: Word) -> bool:
        """Whether too little is left without it: `a golf course`, `was a fair result`."""
        if modifier.id != noun.id - 1 or noun.tag != "NOUN":
            return False
        is_bare = not self._below(noun, "det", "nummod", "nmod")
        return is_bare or modifier.label == "compound" or bool(self._below(noun, "cop"))


def _is_listed(word: Word, kind: str) -> bool:
    return word.form.casefold() in _listed(kind)


@cache
def _listed(kind: str) -> frozenset[str]:
    rows = resource_table("compression/grammar.tsv")
    return frozenset(form for row in rows if row["kind"] == kind for form in row["words"].split())
