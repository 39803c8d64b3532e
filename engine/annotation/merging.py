"""Three-way merging of one sentence: ours, theirs, and the version that both started from.

Only what people said is compared. A guess on either side gives way to a person on the other.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from enum import Enum, auto
from typing import NamedTuple

from treegraft.engine.annotation import enhanced
from treegraft.engine.annotation.origin import Layer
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
_DERIVED_COMMENTS = ("text", "filtered")


class Spot(NamedTuple):
    """An aspect of a word or, on word 0, the key of a comment."""

    word: int
    aspect: str


# For sentences that are split into words differently.
WHOLE = Spot(-1, "words")


class _Verdict(Enum):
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
        if WHOLE in spots:
            return self.theirs.copy()
        merged = self.ours.without_guesses()
        for spot in spots:
            _take(merged, self.theirs, spot)
        if not _is_a_forest(merged):
            raise EditRefused(f"In {self.ours.sent_id}, these arcs give a cycle or two roots.")
        take_sentence_guesses(merged, self.ours)
        enhanced.follow_tree(self.ours, merged)
        merged.refresh_text()
        return merged


def compare(ours: Sentence, theirs: Sentence, bases: Sequence[Sentence]) -> Comparison:
    """`bases` are the versions that they may have started from. Where those would lead to
    different results, it is a conflict."""
    comparison = Comparison(ours, theirs)
    spots = list(_spots(ours, theirs)) if has_same_words(ours, theirs) else [WHOLE]
    for spot in spots:
        verdicts = {_judge(spot, base, ours, theirs) for base in bases or [Sentence()]}
        verdicts -= {_Verdict.SAME}
        if verdicts == {_Verdict.THEIRS}:
            comparison.taken.append(spot)
        elif verdicts - {_Verdict.OURS}:
            comparison.conflicts.append(spot)
    try:
        comparison.combined()
    except EditRefused:
        # Each side's arcs make a tree, but not together.
        arcs = [spot for spot in comparison.taken if spot.aspect == ARC]
        comparison.taken = [spot for spot in comparison.taken if spot not in arcs]
        comparison.conflicts = sorted(comparison.conflicts + arcs)
    return comparison


def has_same_words(one: Sentence, other: Sentence) -> bool:
    """A respelled word is still the same word, but two in a row may be a moved boundary."""
    if len(one.words) != len(other.words):
        return False
    respelled = {a.id for a, b in zip(one.words, other.words, strict=True) if a.form != b.form}
    extras = [(it.multiword_tokens, it.empty_nodes) for it in (one, other)]
    return extras[0] == extras[1] and not any(at + 1 in respelled for at in respelled)


def distance(one: Sentence, other: Sentence) -> int:
    """In how many values the two differ, guesses included."""
    if not has_same_words(one, other):
        return max(len(one.words), len(other.words))
    pairs = zip(one.words, other.words, strict=True)
    return sum(getattr(a, name) != getattr(b, name) for a, b in pairs for name in _NAMES)


def sides_with(theirs: Sentence, older: Sentence, newer: Sentence) -> bool:
    """Whether they still have something that a person changed between two versions."""
    if not has_same_words(older, newer):
        return has_same_words(theirs, older)
    words = zip(theirs.words, older.words, newer.words, strict=True)
    return has_same_words(theirs, older) and any(
        _said(new, name) not in (None, _said(old, name)) and _said(word, name) == _said(old, name)
        for word, old, new in words
        for name in _NAMES
    )


def credit_edits(theirs: Sentence, sent: Sentence, *, keys_were_kept: bool) -> bool:
    """Puts right the origins of a sentence that was edited in another tool.

    A guess that comes back changed is a person's, though it still has its key. One that comes
    back unchanged from a tool that drops the keys is still a guess: says whether there was any.
    """
    counterparts = {old: new[0] for old, new in word_mapping(sent, theirs).items() if new}
    has_guesses = False
    for old_id, new_id in counterparts.items():
        old, word = sent[old_id], theirs[new_id]
        for layer, origin in old.origins.items():
            value = getattr(old, layer)
            if layer is Layer.HEAD and value:
                value = counterparts.get(value)
            if getattr(word, layer) == value:
                if not keys_were_kept and not origin.is_human:
                    word.origins[layer], has_guesses = origin, True
            elif word.origins.get(layer) == origin:
                del word.origins[layer]
        if word.label != old.label and word.is_fixed(Layer.LABEL):
            # As in the window, naming an arc confirms it.
            word.origins.pop(Layer.HEAD, None)
    return has_guesses


def word_mapping(old: Sentence, new: Sentence) -> dict[int, range]:
    """For each old word, the ids of the words that stand in its place."""
    mapping = {}
    matcher = SequenceMatcher(None, old.forms, new.forms, autojunk=False)
    for _, start, end, new_start, new_end in matcher.get_opcodes():
        for at in range(start, end):
            own = new_start + at - start + 1
            is_one_to_one = end - start == new_end - new_start
            mapping[at + 1] = (
                range(own, own + 1) if is_one_to_one else range(new_start + 1, new_end + 1)
            )
    return mapping


def describe_spot(sentence: Sentence, spot: Spot) -> str:
    if spot == WHOLE:
        return " ".join(sentence.forms)
    if spot.word == 0:
        return " ".join(_comments(sentence, spot.aspect))
    word = sentence[spot.word]
    if spot.aspect == ARC:
        return f"{word.label} → {word.head}" if word.head else word.label
    return "|".join(word.misc) if spot.aspect == "misc" else str(getattr(word, spot.aspect))


def _spots(ours: Sentence, theirs: Sentence) -> Iterable[Spot]:
    keys = dict.fromkeys(map(_key, [*ours.comments, *theirs.comments]))
    yield from (Spot(0, key) for key in keys if key not in _DERIVED_COMMENTS)
    yield from (Spot(word.id, aspect) for word in ours.words for aspect in _ASPECTS)


def _judge(spot: Spot, base: Sentence, ours: Sentence, theirs: Sentence) -> _Verdict:
    versions = (base, ours, theirs)
    if spot == WHOLE:
        return _verdict(*map(_all_said, versions))
    if spot.word == 0:
        return _verdict(*(_comments(it, spot.aspect) for it in versions))
    has_base = has_same_words(base, ours)
    verdicts = {
        _verdict(
            _said(base[spot.word], name) if has_base else None,
            _said(ours[spot.word], name),
            _said(theirs[spot.word], name),
        )
        for name in _ASPECTS[spot.aspect]
    } - {_Verdict.SAME}
    return _Verdict.CONFLICT if len(verdicts) > 1 else next(iter(verdicts), _Verdict.SAME)


def _verdict(base: object, ours: object, theirs: object) -> _Verdict:
    """None stands for a guess, which says nothing."""
    if ours == theirs:
        return _Verdict.SAME
    if theirs in (None, base) or (theirs == "" and base is None):
        return _Verdict.OURS
    is_untouched = ours in (None, base) or (ours == "" and base is None)
    # Some tools drop whole columns, so a person's value is never erased unasked.
    is_erased = theirs in ("", (), []) and ours is not None
    return _Verdict.THEIRS if is_untouched and not is_erased else _Verdict.CONFLICT


def _said(word: Word, name: str) -> object:
    origin = word.origin(_LAYERS[name]) if name in _LAYERS else None
    if origin and not origin.is_human:
        return None
    value = getattr(word, name)
    return "" if value is None else value


def _all_said(sentence: Sentence) -> object:
    words = sentence.without_guesses().words
    said = [[getattr(word, name) for name in _NAMES] for word in words]
    return said, sentence.multiword_tokens, sentence.empty_nodes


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


def _is_a_forest(sentence: Sentence) -> bool:
    heads = {word.id: word.head for word in sentence.words}
    for start in heads:
        at: int | None = start
        for _ in heads:
            at = at and heads[at]
        if at:
            return False
    return list(heads.values()).count(ROOT) <= 1
