"""The same words annotated in two ways: variation nuclei.

A nucleus is a word, a nearby word that is its head somewhere in the corpus, and those between.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from treegraft.engine.annotation import Sentence, Word
from treegraft.engine.languages.generic import fold
from treegraft.engine.progress import Progress
from treegraft.engine.workflows.quality.places import Place

_FARTHEST = 4
_OFFSETS = [it for it in range(-_FARTHEST, _FARTHEST + 1) if it]
# In place of a label, where the word has some other head.
_UNRELATED = ""
# Two words may well be related in one sentence and not in the next. Unless their surroundings are
# the same too, one way must be so many times as common as the other.
_CLEAR_MAJORITY = 3
_STAGE = "Comparing the same words"
# The distance from the dependent to the head, and the forms from one to the other.
_Nucleus = tuple[int, tuple[str, ...]]


@dataclass(frozen=True, slots=True)
class Variation:
    place: Place
    # The same word, where it has the usual annotation.
    other: Place
    # The head that it would have here if annotated like `other`; None if that is not known.
    head: int | None
    # How often the words are annotated as in `other`.
    other_count: int
    # On the scale of the parser's disputes.
    strength: float


class _Use(NamedTuple):
    place: Place
    tags: tuple[str, str]
    before: str
    after: str


def variations(trees: Mapping[int, Sentence], progress: Progress) -> list[Variation]:
    """At most one for each word: the strongest. In a tie, both annotations are suspect."""
    found: dict[tuple[int, int], Variation] = {}
    nuclei = _uses(trees, progress)
    for (offset, _), ways in progress.track(_STAGE, nuclei.items(), len(nuclei)):
        for it in _departures(offset, ways):
            key = it.place.pair_id, it.place.word_id
            if key not in found or it.strength > found[key].strength:
                found[key] = it
    return list(found.values())


def _nucleus(forms: tuple[str, ...], word: int, offset: int) -> _Nucleus:
    return offset, forms[word + min(offset, 0) : word + max(offset, 0) + 1]


def _uses(
    trees: Mapping[int, Sentence], progress: Progress
) -> dict[_Nucleus, dict[str, list[_Use]]]:
    """The occurrences, by label, of the few nuclei that are annotated in several ways."""
    forms: dict[int, tuple[str, ...]] = {}
    related: dict[_Nucleus, str] = {}
    for pair_id, tree in progress.track(_STAGE, trees.items(), len(trees)):
        # Padded, so that an id is an index and every word has neighbours.
        own = forms[pair_id] = ("", *map(fold, tree.forms), "")
        for word, offset, label in _relations(tree):
            if label:
                related[_nucleus(own, word.id, offset)] = label
    varied: dict[_Nucleus, dict[str, list[_Use]]] = {}
    for pair_id, tree in progress.track(_STAGE, trees.items(), len(trees)):
        for word, offset, label in _relations(tree):
            if related.get(nucleus := _nucleus(forms[pair_id], word.id, offset), label) != label:
                varied[nucleus] = defaultdict(list)
    for pair_id, tree in progress.track(_STAGE, trees.items(), len(trees)):
        own = forms[pair_id]
        for word, offset, label in _relations(tree):
            if (ways := varied.get(_nucleus(own, word.id, offset))) is not None:
                head = word.id + offset
                around = own[min(word.id, head) - 1], own[max(word.id, head) + 1]
                place = Place(pair_id, tree, word.id)
                ways[label].append(_Use(place, (word.tag, tree[head].tag), *around))
    return varied


def _relations(tree: Sentence) -> Iterator[tuple[Word, int, str]]:
    """Of each word to each word near it. Where punctuation attaches depends on the whole clause."""
    for word in tree.words:
        for offset in _OFFSETS if word.label and word.tag != "PUNCT" else ():
            if 0 < word.id + offset <= len(tree.words):
                yield word, offset, word.label if word.head == word.id + offset else _UNRELATED


def _departures(offset: int, ways: Mapping[str, list[_Use]]) -> Iterator[Variation]:
    for label, uses in ways.items():
        usual = max((it for it in ways if it != label), key=lambda it: len(ways[it]))
        majority = len(ways[usual]) / len(uses)
        if majority < 1:
            continue
        examples = {key: it for it in reversed(ways[usual]) for key, _ in _likenesses(it)}
        for use in uses:
            alike = ((examples[key], sides) for key, sides in _likenesses(use) if key in examples)
            other, sides = next(alike, (None, 0))
            is_weak = _UNRELATED in (label, usual) and majority < _CLEAR_MAJORITY and sides < 2
            if other and not is_weak:
                head = use.place.word_id + offset if usual else _same_head(use.place, other.place)
                strength = 1 + math.log(majority) + sides / 2 + (abs(offset) > 1) / 2
                yield Variation(use.place, other.place, head, len(ways[usual]), strength)


def _likenesses(use: _Use) -> list[tuple[object, int]]:
    """What another occurrence may share with this one, best first, and on how many sides.

    Words with other tags are taken for other words, unless their surroundings are the same.
    """
    return [
        ((None, use.before, use.after), 2),
        ((use.tags, use.before, None), 1),
        ((use.tags, None, use.after), 1),
        ((use.tags, None, None), 0),
    ]


def _same_head(place: Place, other: Place) -> int | None:
    if not other.word.head:
        return None
    head = place.word_id + other.word.head - other.word_id
    is_there = 0 < head <= len(place.tree.words) and head != place.word.head
    is_same = is_there and fold(place.tree[head].form) == fold(other.tree[other.word.head].form)
    return head if is_same else None
