"""Conditions on words that stand side by side. They hold up where the tree is wrong."""

from collections.abc import Iterator
from itertools import pairwise

from treegraft.engine.annotation import Sentence
from treegraft.engine.compression.lexicon import is_listed
from treegraft.engine.compression.ties import Tie

_LONGEST_ABBREVIATION = 4


def neighbour_ties(sentence: Sentence) -> Iterator[Tie]:
    for left, right in pairwise(sentence.words):
        if is_listed(right, "trailing") and left.label != "punct":
            yield Tie(right.id, left.id)
        if "punct" not in (left.label, right.label):
            if is_listed(right, "finite") or is_listed(left, "focus"):
                yield Tie(left.id, right.id)
            if is_listed(left, "opening"):
                yield Tie(right.id, left.id)
        # Such a word leads on to its head, so the parser has missed that.
        is_stranded = (left.head or 0) < left.id and left.label != "compound:prt"
        if is_stranded and is_listed(left, "leading") and right.label != "punct":
            yield Tie(left.id, right.id)
        # The stop of `Sen. Flake`, which a tokeniser has split off.
        is_short = left.form.istitle() and len(left.form) <= _LONGEST_ABBREVIATION
        if is_short and right.form == "." and right.id < len(sentence.words) - 1:
            for one, other in pairwise(range(left.id, right.id + 2)):
                yield from (Tie(one, other), Tie(other, one))


def wrong_joins(sentence: Sentence) -> Iterator[tuple[int, int]]:
    """The bigrams that would make `a earthquake`, or one name of `Acme boss Ann Lee`."""
    vowels = [it.form[:1].casefold() in "aeiou" for it in sentence.words]
    names = [it.id for it in sentence.words if it.tag == "PROPN"]
    for word in sentence.words[:-1]:
        if word.tag == "DET" and is_listed(word, "article"):
            later = range(word.id, len(vowels))
            yield from ((word.id, at + 1) for at in later if vowels[at] != vowels[word.id])
        elif word.tag == "PROPN":
            yield from ((word.id, at) for at in names if at > word.id + 1)
