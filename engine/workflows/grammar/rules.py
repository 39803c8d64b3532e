"""Trying a rule on the trees as they are, and running it once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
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
    words,
)
from treegraft.engine.annotation.origin import SYNTAX
from treegraft.engine.annotation.scheme import Scheme, Value, fits
from treegraft.engine.annotation.values import features_to_confirm
from treegraft.engine.errors import EditRefused
from treegraft.engine.languages.lexicon import follow_lexicon
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.search.actions import Rewrite, read_rule
from treegraft.engine.search.conditions import Context
from treegraft.engine.search.grammar_values import values_of
from treegraft.engine.search.splitting import change_word, word_changes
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
    # The words into which it splits this one, if it does.
    parts: tuple[str, ...] = ()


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


def rewrite_of(project: Project, text: str) -> Rewrite:
    """Values that the scheme could take pass here, so that they can be added on saving."""
    settings = project.settings.current
    return read_rule(
        text, settings.target, settings.source, partial(_require_fitting, settings.scheme)
    )


def _require_fitting(scheme: Scheme, value: Value) -> None:
    if not fits(scheme.kind, value):
        scheme.require([value])


def preview(project: Project, text: str, progress: Progress = SILENT) -> Iterator[Effect]:
    """In the order of the corpus. Raises QueryError and TooSlow."""
    rewrite = rewrite_of(project, text)
    for pair_id, pair in project.pairs.holding(rewrite.query.required_keys, progress):
        if rewrite.changes_words:
            yield from _word_effects(rewrite, pair_id, pair)
        else:
            yield from (_effect(pair_id, pair, it) for it in changes(rewrite, pair))


def apply_once(editor: Editor, text: str, effects: Iterable[Effect]) -> Outcome:
    """One undo step, and all or nothing. A person chose these effects, so they are confirmed."""
    project, rewrite = editor.project, rewrite_of(editor.project, text)
    editor.scheme.require(values_of(rewrite))
    by_pair = defaultdict(list)
    for effect in effects:
        by_pair[effect.hit.pair_id].append(effect)
    with project.history.step("Run rule"):
        for pair_id, chosen in editor.progress.track("Saving", by_pair.items(), len(by_pair)):
            with project.pairs.editing(pair_id) as pair:
                before = pair.target
                (_change_words if rewrite.changes_words else _change_values)(rewrite, pair, chosen)
                editor.settle(pair, Side.TARGET, before, reparse=False)
                for word in pair.target.words if rewrite.changes_words else ():
                    follow_lexicon(project.settings.current.target, word)
    return Outcome(tuple(by_pair))


@contextmanager
def _changing_copy(pair: Pair) -> Iterator[Sentence]:
    """Gives the target as it was, to which the changes refer."""
    before, pair.target = pair.target, pair.target.copy()
    try:
        yield before
    except EditRefused as refusal:
        raise EditRefused(f"Nothing was changed. In {before.sent_id}: {refusal}") from None


def _change_values(rewrite: Rewrite, pair: Pair, chosen: list[Effect]) -> None:
    todo = _as_previewed(rewrite, pair, chosen)
    with _changing_copy(pair) as before:
        _make(pair.target, todo, before)
    enhanced.follow_tree(before, pair.target)


def _change_words(rewrite: Rewrite, pair: Pair, chosen: list[Effect]) -> None:
    now = {it.hit.word.id: it for it in _word_effects(rewrite, chosen[0].hit.pair_id, pair)}
    todo = {it.hit.word.id: it for it in chosen}
    for word_id, effect in todo.items():
        _check_unchanged(effect, now.get(word_id), pair)
    with _changing_copy(pair):
        for word_id in sorted(todo, reverse=True):
            change_word(pair, word_id, todo[word_id].parts)


def _word_effects(rewrite: Rewrite, pair_id: int, pair: Pair) -> Iterator[Effect]:
    sentence, is_reviewed = pair.target, pair.status is Status.REVIEWED
    for word, parts in word_changes(rewrite, _context(pair)):
        old = [word] if parts else [word, sentence[word.id + 1]]
        yield Effect(
            _hit(pair_id, sentence, word),
            " + ".join(it.form for it in old),
            " + ".join(parts) or words.joined_form(sentence, word.id),
            is_reviewed or any(map(pair.has_work_on, old)),
            # A reviewed tree that agrees has other words, and is no match.
            False if is_reviewed else None,
            tuple(parts),
        )


def _context(pair: Pair) -> Context:
    return Context(Tree(pair.target), pair.status, partial(pair.linked, Side.TARGET))


def _hit(pair_id: int, sentence: Sentence, word: Word) -> Hit:
    return Hit(pair_id, sentence.sent_id, Side.TARGET, word, in_context(sentence, word))


def changes(rewrite: Rewrite, pair: Pair) -> list[Change]:
    """One for each word that the rule acts on, in their order. The pair stays as it is."""
    context = _context(pair)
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
        if values.get(Layer.FEATS, word.feats) != word.feats:
            values[Layer.FEATS] = features_to_confirm(word, rewrite.features)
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
    # Naming an arc confirms its head, so that is shown too.
    values = ({Layer.HEAD: word.head} if Layer.LABEL in change.values else {}) | change.values
    return Effect(
        _hit(pair_id, sentence, word),
        _shown(sentence, {layer: getattr(word, layer) for layer in values}),
        _shown(sentence, values),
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
        _check_unchanged(effect, change and _effect(hit.pair_id, pair, change), pair)
        todo.append(now[hit.word.id])
    return todo


def _check_unchanged(effect: Effect, now: Effect | None, pair: Pair) -> None:
    hit = effect.hit
    if (
        now is None
        or not hit.is_in(pair.target)
        # The pair may have been accepted or reopened, which alone changes nothing.
        or replace(now, hit=hit, is_borne_out=effect.is_borne_out) != effect
    ):
        raise EditRefused(f"{hit.sent_id} has changed since the preview. Try the rule again.")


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
            elif layer is Layer.FEATS and value == old.feats:
                # They stay as they are, since the rule may not speak for all of them.
                continue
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
