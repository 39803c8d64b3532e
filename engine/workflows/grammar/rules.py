"""Trying a rule on the trees as they are, and running it once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, islice
from typing import NamedTuple

from treegraft.engine.annotation import (
    CONFIRMED,
    ROOT,
    Layer,
    Pair,
    Sentence,
    Side,
    Status,
    Tree,
    Word,
    corrections,
    enhanced,
)
from treegraft.engine.annotation.origin import SYNTAX
from treegraft.engine.errors import EditRefused
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.search.actions import Rewrite, read_rule
from treegraft.engine.search.conditions import Context
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.treebank.editing import Editor, Outcome
from treegraft.engine.workflows.treebank.searching import Hit, in_context

Values = dict[Layer, str | int | None]


@dataclass(frozen=True, slots=True)
class Effect:
    """What a rule does to one word. Where the word has those values already, the two are alike."""

    hit: Hit
    before: str
    after: str
    # Whether it changes a value that is a person's.
    overwrites_work: bool
    # None outside reviewed trees, and where all that it sets is still a guess there.
    is_borne_out: bool | None


class Change(NamedTuple):
    word: Word
    values: Values

    @property
    def overwrites_work(self) -> bool:
        word = self.word
        return any(
            word.is_fixed(it) and getattr(word, it) != new for it, new in self.values.items()
        )

    @property
    def is_borne_out(self) -> bool | None:
        """A guess is no evidence: it may be this very rule's."""
        return not self.overwrites_work if any(map(self.word.is_fixed, self.values)) else None


def check_rule(project: Project, text: str) -> None:
    """Raises QueryError."""
    rewrite_of(project, text)


def rewrite_of(project: Project, text: str) -> Rewrite:
    settings = project.settings.current
    return read_rule(text, settings.target, settings.source)


def preview(project: Project, text: str, progress: Progress = SILENT) -> Iterator[Effect]:
    """In the order of the corpus. Raises as `check_rule` does, and TooSlow."""
    rewrite = rewrite_of(project, text)
    for pair_id, pair in project.pairs.holding(rewrite.query.required_keys, progress):
        for change in changes(rewrite, pair):
            yield _effect(pair_id, pair, change)


def apply_once(editor: Editor, text: str, effects: Iterable[Effect]) -> Outcome:
    """One undo step, and all or nothing. A person chose these effects, so they are confirmed."""
    project, rewrite = editor.project, rewrite_of(editor.project, text)
    by_pair = defaultdict(list)
    for effect in effects:
        by_pair[effect.hit.pair_id].append(effect)
    with project.history.step("Run rule"):
        for pair_id, chosen in editor.progress.track("Saving", by_pair.items(), len(by_pair)):
            with project.pairs.editing(pair_id) as pair:
                # The changes refer to the words as they were, so the copy is what is changed.
                before, todo = pair.target, _as_previewed(rewrite, pair, chosen)
                pair.target = before.copy()
                try:
                    _make(pair.target, todo, before)
                except EditRefused as refusal:
                    message = f"Nothing was changed. In {before.sent_id}: {refusal}"
                    raise EditRefused(message) from None
                enhanced.follow_tree(before, pair.target)
                editor.settle(pair, Side.TARGET, before, reparse=False)
    return Outcome(tuple(by_pair))


def changes(rewrite: Rewrite, pair: Pair) -> list[Change]:
    """One for each word that the rule acts on, in their order. The pair stays as it is."""
    context = Context(Tree(pair.target), pair.status, partial(pair.linked, Side.TARGET))
    arcs, found = _PlannedArcs(pair.target), []
    for word in reversed(pair.target.words):
        if not rewrite.query.may_match(word, context):
            continue
        heads = rewrite.heads(word, context)
        if not (nearest := list(islice(heads, 1))):
            continue
        values: Values = {}
        if rewrite.makes_arc:
            choices = chain(nearest, heads if rewrite.head else ())
            head = next((it for it in choices if arcs.add(word, it or ROOT)), None)
            values = {} if head is None else {Layer.HEAD: head, Layer.LABEL: rewrite.label}
        elif rewrite.releases and word.head is not None:
            values = {Layer.HEAD: None, Layer.LABEL: ""}
        elif rewrite.label and word.head:
            values = {Layer.LABEL: rewrite.label}
        values.update(rewrite.values(word))
        if values:
            found.append(Change(word, values))
    return found[::-1]


class _PlannedArcs:
    """A rule's arcs in one sentence, which must fit each other and a person's."""

    def __init__(self, sentence: Sentence) -> None:
        self._sentence = sentence
        self._heads: dict[int, int] = {}

    def add(self, word: Word, head: int) -> bool:
        """A person's own arc may always be contradicted, since that is evidence on the rule."""
        if head == ROOT and ROOT in self._heads.values():
            return False
        if not _is_a_persons(word) and not self._fits(word, head):
            return False
        if head == ROOT or not _is_a_persons(word):
            self._heads[word.id] = head
        return True

    def _fits(self, word: Word, head: int) -> bool:
        if head == ROOT:
            return not any(it.head == ROOT and _is_a_persons(it) for it in self._sentence.words)
        above: int | None = head
        while above and above != word.id:
            other = self._sentence[above]
            above = other.head if _is_a_persons(other) else self._heads.get(above)
        return not above


def _is_a_persons(word: Word) -> bool:
    return word.head is not None and any(map(word.is_fixed, SYNTAX))


def _effect(pair_id: int, pair: Pair, change: Change) -> Effect:
    sentence, word = pair.target, change.word
    return Effect(
        Hit(pair_id, sentence.sent_id, Side.TARGET, word, in_context(sentence, word)),
        _shown(sentence, {layer: getattr(word, layer) for layer in change.values}),
        _shown(sentence, change.values),
        change.overwrites_work,
        change.is_borne_out if pair.status is Status.REVIEWED else None,
    )


def _shown(sentence: Sentence, values: Values) -> str:
    texts = {layer: str(it or "_") for layer, it in values.items() if layer is not Layer.HEAD}
    if isinstance(head := values.get(Layer.HEAD), int) and head != ROOT:
        texts[Layer.LABEL] += f" → {head} {sentence[head].form}"
    return ", ".join(texts.values())


def _as_previewed(rewrite: Rewrite, pair: Pair, chosen: list[Effect]) -> list[Change]:
    now, todo = {change.word.id: change for change in changes(rewrite, pair)}, []
    for effect in chosen:
        hit, change = effect.hit, now.get(effect.hit.word.id)
        if (
            change is None
            or not hit.is_in(pair.target)
            # The pair may have been accepted or reopened, which alone changes nothing.
            or replace(
                _effect(hit.pair_id, pair, change), hit=hit, is_borne_out=effect.is_borne_out
            )
            != effect
        ):
            raise EditRefused(f"{hit.sent_id} has changed since the preview. Try the rule again.")
        todo.append(change)
    return todo


def _make(sentence: Sentence, todo: list[Change], before: Sentence) -> None:
    arcs = {it.word.id: it.values for it in todo if Layer.HEAD in it.values}
    # These arcs go first, so that none stands in the way of another's replacement.
    for word_id in arcs:
        sentence[word_id].head = None
    for word_id, values in arcs.items():
        if isinstance(head := values[Layer.HEAD], int):
            _attach(sentence, before[word_id], head, str(values[Layer.LABEL]))
        else:
            for layer in SYNTAX:
                sentence[word_id].forget(layer)
    for old, values in todo:
        word = sentence[old.id]
        for layer, value in values.items():
            if layer is Layer.LABEL and old.id not in arcs:
                corrections.set_label(sentence, old.id, str(value))
            elif layer not in SYNTAX:
                setattr(word, layer, value)
                word.origins[layer] = CONFIRMED
        # A person's value that the rule agrees with keeps its origin, such as imported.
        for layer in filter(old.is_fixed, values):
            if getattr(word, layer) == getattr(old, layer):
                word.origins[layer] = old.origin(layer) or CONFIRMED
                if layer not in old.origins:
                    del word.origins[layer]


def _attach(sentence: Sentence, old: Word, head: int, label: str) -> None:
    """A guessed arc that is in the way takes the word's former place, if it can."""
    tree, word = Tree(sentence), sentence[old.id]
    if head == ROOT:
        obstacles = [root] if (root := tree.root) else []
    else:
        path = [sentence[head], *tree.ancestors(sentence[head])]
        obstacles = path[:-1] if path[-1] is word else []
    loose = next((it for it in obstacles if not _is_a_persons(it)), None)
    if obstacles and loose is None:
        fault = "a second root" if head == ROOT else "a cycle"
        raise EditRefused(f"the new arc of {word.form} would make {fault}. Untick that row.")
    if loose:
        tree.release(loose)
    word.head, word.label = head, label
    word.origins |= dict.fromkeys(SYNTAX, CONFIRMED)
    if loose and head == ROOT:
        tree.propose(loose, word, corrections.UNSPECIFIED, corrections.MADE_WAY)
    elif loose and old.head is not None:
        above = sentence[old.head] if old.head else None
        tree.propose(loose, above, old.label or corrections.UNSPECIFIED, corrections.MADE_WAY)
