"""Three-way merging of one sentence: ours, theirs, and the version that both started from.

Only what people said is compared. A guess on either side gives way to a person on the other.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from enum import Enum, auto
from typing import NamedTuple

from treegraft.engine.annotation import enhanced
from treegraft.engine.annotation.entity_merging import loses_entities
from treegraft.engine.annotation.graph_merging import (
    describe_graph,
    graph_outline,
    graph_said,
    mixed_graph,
    node_rows,
    take_graph,
)
from treegraft.engine.annotation.origin import CONFIRMED, Layer
from treegraft.engine.annotation.rebasing import take_sentence_guesses
from treegraft.engine.annotation.sentence import Sentence, Word
from treegraft.engine.annotation.tree import ROOT
from treegraft.engine.errors import EditRefused

ARC = "arc"
# The attributes of `Word` that are settled together.
_ASPECTS = {ARC: ("head", "label")} | {
    name: (name,) for name in ("form", "tag", "lemma", "feats", "xpos", "deps", "misc")
}
_NAMES = [name for names in _ASPECTS.values() for name in names]
_LAYERS = {layer.value: layer for layer in Layer}
# These follow from the words and the project, and are nobody's edit.
_DERIVED_COMMENTS = ("sent_id", "text", "filtered", "guessed_words")


class Spot(NamedTuple):
    """An aspect of a word or, on word 0, the key of a comment."""

    word: int
    aspect: str


# For sentences that are split into words differently.
WHOLE = Spot(-1, "words")
# For sentences with different empty nodes, or of which only one has an enhanced graph. Where the
# nodes are the same, each is a spot on word -1, and so is each word's DEPS.
GRAPH = Spot(-1, "enhanced graph")
# A lemma or features that a person emptied on purpose, as against those that nobody has given.
_CLEARED = "_"
_BLANK = ("", _CLEARED)


class Verdict(Enum):
    SAME = auto()
    OURS = auto()
    THEIRS = auto()
    CONFLICT = auto()


@dataclass(slots=True)
class Comparison:
    ours: Sentence
    theirs: Sentence
    # What only they changed, and what both did.
    taken: list[Spot] = field(default_factory=list)
    conflicts: list[Spot] = field(default_factory=list)

    def combined(self, conceded: Collection[Spot] = ()) -> Sentence:
        """With their changes, and their side of the `conceded` conflicts."""
        spots = [*self.taken, *conceded]
        is_whole = WHOLE in spots
        merged = self.theirs.copy() if is_whole else self.ours.without_guesses()
        merged.comments = list(self.ours.comments)
        for spot in spots:
            if spot.word >= 0:
                _take(merged, self.theirs, spot)
        if is_whole:
            merged.refresh_text()
            return merged
        if not _is_a_forest(merged):
            raise EditRefused(f"In {self.ours.sent_id}, these arcs give a cycle or two roots.")
        take_sentence_guesses(merged, self.ours)
        take_graph(merged, self._graph(spots))
        merged.refresh_text()
        return merged

    def _graph(self, taken: Collection[Spot]) -> Sentence:
        if GRAPH in taken:
            return self.theirs
        words = {it.word for it in taken if it.aspect == "deps"}
        return mixed_graph(
            self.ours, self.theirs, words, {it.aspect for it in taken if it.word < 0}
        )

    def contest(self, spots: Iterable[Spot]) -> None:
        """Leaves these to a person."""
        self.conflicts = sorted({*self.conflicts, *spots})
        self.taken = [spot for spot in self.taken if spot not in self.conflicts]


def compare(
    ours: Sentence,
    theirs: Sentence,
    bases: Sequence[Sentence],
    doubted: Callable[[Spot], bool] = lambda _: False,
) -> Comparison:
    """`bases` are the versions that they may have started from. Where those would lead to
    different results, it is a conflict. So is a change of theirs that is `doubted`."""
    comparison = Comparison(ours, theirs)
    spots = list(_spots(ours, theirs))
    for spot in spots:
        verdict = agreed(_judge(spot, base, ours, theirs) for base in bases or [Sentence()])
        if verdict is Verdict.THEIRS and not doubted(spot):
            comparison.taken.append(spot)
        elif verdict in (Verdict.THEIRS, Verdict.CONFLICT):
            comparison.conflicts.append(spot)
    try:
        comparison.combined()
        comparison.combined(comparison.conflicts)
    except EditRefused:
        # Each side's arcs make a tree, but not together.
        comparison.contest(
            spot for spot in spots if spot.aspect == ARC and not says_the_same(ours, theirs, spot)
        )
    return comparison


def agreed(verdicts: Iterable[Verdict]) -> Verdict:
    found = set(verdicts) - {Verdict.SAME}
    return Verdict.CONFLICT if len(found) > 1 else next(iter(found), Verdict.SAME)


def says_the_same(one: Sentence, other: Sentence, spot: Spot | None = None) -> bool:
    """Whether people gave both the same values: at one spot, or everywhere."""
    if spot is None:
        return all(says_the_same(one, other, it) for it in _spots(one, other))
    if spot.word and spot != WHOLE and not has_same_words(one, other):
        return False
    return _judge(spot, Sentence(), one, other) is Verdict.SAME


def has_same_words(one: Sentence, other: Sentence) -> bool:
    """A respelled word is still the same word, but two in a row may be a moved boundary."""
    if len(one.words) != len(other.words):
        return False
    respelled = {a.id for a, b in zip(one.words, other.words, strict=True) if a.form != b.form}
    has_same_tokens = one.multiword_tokens == other.multiword_tokens
    return has_same_tokens and not any(at + 1 in respelled for at in respelled)


def distance(one: Sentence, other: Sentence) -> int:
    """In how many values the two differ, guesses included."""
    if not has_same_words(one, other):
        return max(len(one.words), len(other.words))
    pairs = zip(one.words, other.words, strict=True)
    nodes = node_rows(one).items() ^ node_rows(other).items()
    values = sum(getattr(a, name) != getattr(b, name) for a, b in pairs for name in _NAMES)
    return values + len(dict(nodes))


def followed_changes(
    theirs: Sentence, older: Sentence, newer: Sentence
) -> Iterator[tuple[bool, bool]]:
    """For each value that a person changed between two versions, whether they have the older
    one, and whether the newer."""
    if not has_same_words(older, newer):
        yield has_same_words(theirs, older), has_same_words(theirs, newer)
        return
    if (nodes := node_rows(newer)) != node_rows(older):
        yield node_rows(theirs) == node_rows(older), node_rows(theirs) == nodes
    words = theirs.words if has_same_words(theirs, newer) else [Word(0, form="")] * len(newer.words)
    for word, old, new in zip(words, older.words, newer.words, strict=True):
        for name in _NAMES if old != new else ():
            if (value := _said(new, name)) not in (None, _said(old, name)):
                said = _said(word, name) if word.id else word
                yield said == _said(old, name), said == value


def erases_work(ours: Sequence[Sentence], theirs: Sequence[Sentence]) -> bool:
    """Whether taking their sentences, which are divided differently, would leave a blank or a
    guess where we have a person's value, away from the new boundaries."""
    if loses_entities(ours, theirs):
        return True
    if any(map(enhanced.has_graph, ours)) and not any(map(enhanced.has_graph, theirs)):
        return True
    old, new = (
        [(at, word) for at, it in enumerate(side) for word in it.words] for side in (ours, theirs)
    )
    matcher = SequenceMatcher(None, [it.form for _, it in old], [it.form for _, it in new], False)
    kept = {
        (old[a + at][0], old[a + at][1].id): new[b + at]
        for a, b, size in matcher.get_matching_blocks()
        for at in range(size)
    }
    for name in ("head", "label", "tag", "lemma", "feats", "xpos"):
        given = [(at, word) for at, word in old if _said(word, name) not in (None, *_BLANK)]
        if given and not any(_said(word, name) for _, word in new):
            return True
        for at, word in given:
            there, head = kept.get((at, word.id)), kept.get((at, word.head or 0))
            is_cut = name in _ASPECTS[ARC] and not (there and head and there[0] == head[0])
            if there and not is_cut and not _said(there[1], name):
                return True
    return False


def describe_spot(sentence: Sentence, spot: Spot) -> str:
    if spot == WHOLE:
        return " ".join(sentence.forms)
    if spot == GRAPH:
        return describe_graph(sentence)
    if spot.word < 0:
        return node_rows(sentence).get(spot.aspect, "")
    if spot.word == 0:
        return " ".join(_comments(sentence, spot.aspect))
    word = sentence[spot.word]
    if spot.aspect == ARC:
        return f"{word.label} → {word.head}" if word.head else word.label
    return "|".join(word.misc) if spot.aspect == "misc" else str(getattr(word, spot.aspect))


def _spots(ours: Sentence, theirs: Sentence) -> Iterable[Spot]:
    keys = dict.fromkeys(map(_key, [*ours.comments, *theirs.comments]))
    yield from (Spot(0, key) for key in keys if key not in _DERIVED_COMMENTS)
    if not has_same_words(ours, theirs):
        yield WHOLE
        return
    is_alike = graph_outline(ours) == graph_outline(theirs)
    aspects = [it for it in _ASPECTS if is_alike or it != "deps"]
    yield from (Spot(word.id, aspect) for word in ours.words for aspect in aspects)
    yield from (Spot(-1, it) for it in node_rows(ours)) if is_alike else [GRAPH]


def _judge(spot: Spot, base: Sentence, ours: Sentence, theirs: Sentence) -> Verdict:
    versions = (base, ours, theirs)
    if spot == WHOLE:
        verdict = three_way(*map(_all_said, versions))
        is_erased = verdict is Verdict.THEIRS and erases_work([ours], [theirs])
        return Verdict.CONFLICT if is_erased else verdict
    if spot.word == 0:
        # A file from elsewhere does not quote our translations.
        if spot.aspect.startswith("text_") and not _comments(theirs, spot.aspect):
            return Verdict.OURS if _comments(ours, spot.aspect) else Verdict.SAME
        return _judge_value(*(_comments(it, spot.aspect) for it in versions))
    has_base = has_same_words(base, ours)
    if spot == GRAPH:
        verdict = three_way(*map(graph_said, (base if has_base else Sentence(), ours, theirs)))
        is_erased = verdict is Verdict.THEIRS and not enhanced.has_graph(theirs)
        return Verdict.CONFLICT if is_erased else verdict
    if base.empty_nodes and (spot.word < 0 or spot.aspect == "deps"):
        # Once a node was added or deleted, the same number may stand for another node.
        has_base &= graph_outline(base) == graph_outline(ours)
    if spot.word < 0:
        versions = (base if has_base else Sentence(), ours, theirs)
        return three_way(*(node_rows(it).get(spot.aspect) for it in versions))
    return agreed(
        _judge_value(
            _said(base[spot.word], name) if has_base else None,
            _said(ours[spot.word], name),
            _said(theirs[spot.word], name),
        )
        for name in _ASPECTS[spot.aspect]
    )


def three_way(base: object, ours: object, theirs: object) -> Verdict:
    if ours == theirs:
        return Verdict.SAME
    if theirs == base:
        return Verdict.OURS
    return Verdict.THEIRS if ours == base else Verdict.CONFLICT


def _judge_value(base: object, ours: object, theirs: object) -> Verdict:
    """None stands for a guess, which says nothing."""

    def is_untouched(value: object) -> bool:
        is_still_blank = value in _BLANK and base in _BLANK
        return value in (None, base) or is_still_blank or (not value and base is None)

    if ours == theirs or (ours in _BLANK and theirs in _BLANK):
        return Verdict.SAME
    if is_untouched(theirs):
        return Verdict.OURS
    # Some tools drop whole columns, so a person's value is never erased unasked.
    is_erased = not theirs and ours is not None
    return Verdict.THEIRS if is_untouched(ours) and not is_erased else Verdict.CONFLICT


def _said(word: Word, name: str) -> object:
    layer, value = _LAYERS.get(name), getattr(word, name)
    if layer is None:
        return value
    if word.is_guessed(layer):
        return None
    # As text, so that the root's head is not taken for a blank.
    return str(value) if word.has(layer) else _CLEARED * word.is_fixed(layer)


def _all_said(sentence: Sentence) -> object:
    words = sentence.without_guesses().words
    said = [[getattr(word, name) for name in _NAMES] for word in words]
    return said, sentence.multiword_tokens, node_rows(sentence)


def _key(comment: str) -> str:
    return comment[1:].partition("=")[0].strip()


def _comments(sentence: Sentence, key: str) -> list[str]:
    return [line for line in sentence.comments if _key(line) == key]


def _take(merged: Sentence, theirs: Sentence, spot: Spot) -> None:
    if spot.word == 0:
        keys = list(map(_key, merged.comments))
        place = keys.index(spot.aspect) if spot.aspect in keys else len(keys)
        merged.comments = [line for line in merged.comments if _key(line) != spot.aspect]
        merged.comments[place:place] = _comments(theirs, spot.aspect)
        return
    word, other = merged[spot.word], theirs[spot.word]
    for name in _ASPECTS[spot.aspect]:
        layer = _LAYERS.get(name)
        if layer and getattr(word, name) != getattr(other, name):
            word.forget(layer)
        if _said(other, name) is not None:
            setattr(word, name, getattr(other, name))
            if layer and other.is_fixed(layer):
                word.origins[layer] = CONFIRMED


def _is_a_forest(sentence: Sentence) -> bool:
    heads = {word.id: word.head for word in sentence.words}
    for start in heads:
        at: int | None = start
        for _ in heads:
            at = at and heads[at]
        if at:
            return False
    return list(heads.values()).count(ROOT) <= 1
