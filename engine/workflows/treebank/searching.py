"""Searching a project, and replacing a value in what was found."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from treegraft.engine.annotation import Layer, Pair, Sentence, Side, Word, enhanced
from treegraft.engine.annotation.scheme import OutsideScheme
from treegraft.engine.annotation.values import Field, features_to_confirm, get_value, set_value
from treegraft.engine.errors import EditRefused
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.search.query import Group, Match, Query, ranked
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.treebank.editing import Editor, Outcome

_CONTEXT_WORDS = 3


@dataclass(frozen=True, slots=True)
class Hit:
    pair_id: int
    sent_id: str
    side: Side
    word: Word
    context: str

    def is_in(self, sentence: Sentence) -> bool:
        """False once the words have been split, merged or renamed since the search."""
        return sentence.forms[self.word.id - 1 : self.word.id] == [self.word.form]


@dataclass(frozen=True, slots=True)
class Replacement:
    field: Field
    # For features, a person's that are not named stay; `Case=` removes one.
    value: str

    def overwrites_work(self, word: Word) -> bool:
        """Whether the value that it would replace is a person's."""
        if self.field in map(str, Layer):
            return word.is_fixed(Layer(self.field))
        # Forms are the corpus itself, which nobody has reviewed or guessed.
        return self.field is not Field.FORM and bool(get_value(word, self.field))

    def of(self, word: Word) -> str:
        if self.field is not Field.FEATS:
            return self.value
        items = (item.partition("=") for item in self.value.replace("|", " ").split())
        changes = {name: value if sign else "?" for name, sign, value in items}
        return features_to_confirm(word, changes)


def search(
    project: Project,
    text: str,
    side: Side = Side.TARGET,
    progress: Progress = SILENT,
    group: Group | None = None,
) -> Iterator[Hit]:
    """With a `group`, only the words that the query counts under it."""
    query = _query(project, text, side)
    for pair_id, pair, (word, groups) in _matches(project, query, side, progress):
        if group is None or group in groups:
            yield Hit(pair_id, pair.target.sent_id, side, word, in_context(pair.side(side), word))


def count(
    project: Project, text: str, side: Side = Side.TARGET, progress: Progress = SILENT
) -> list[tuple[Group, int]]:
    """Over the whole corpus, by the query's `count=` columns. The commonest come first."""
    query = _query(project, text, side)
    found = _matches(project, query, side, progress) if query.counted_by else ()
    return ranked(Counter(group for _, _, match in found for group in match.groups))


def _query(project: Project, text: str, side: Side) -> Query:
    settings = project.settings.current
    other = settings.source if side is Side.TARGET else settings.target
    return Query(text, settings.language(side), other)


def _matches(
    project: Project, query: Query, side: Side, progress: Progress
) -> Iterator[tuple[int, Pair, Match]]:
    for pair_id, pair in project.pairs.holding(query.required_keys, progress):
        for match in query.find(pair.side(side), pair.status, partial(pair.linked, side)):
            yield pair_id, pair, match


def as_now(project: Project, hits: Iterable[Hit], progress: Progress = SILENT) -> list[Hit]:
    """The same words, with today's values. A word that is gone stays as it was found."""
    updated = []
    for pair_id, group in groupby(progress.track("Searching", hits), key=lambda hit: hit.pair_id):
        pair = project.pairs[pair_id] if project.pairs.summary(pair_id) else Pair()
        for hit in group:
            sentence = pair.side(hit.side)
            word = sentence[hit.word.id] if hit.is_in(sentence) else hit.word
            updated.append(Hit(pair_id, hit.sent_id, hit.side, word, hit.context))
    return updated


def in_context(sentence: Sentence, word: Word) -> str:
    near = sentence.words[max(0, word.id - 1 - _CONTEXT_WORDS) : word.id + _CONTEXT_WORDS]
    return " ".join(f"[{it.form}]" if it is word else it.form for it in near)


def replace(editor: Editor, hits: Iterable[Hit], replacement: Replacement) -> Outcome:
    """One undo step, and all or nothing. No other word changes, so the preview is the result."""
    changed = []
    with editor.project.history.step(f"Replace {replacement.field}"):
        for pair_id, group in groupby(
            editor.progress.track("Saving", hits), key=lambda hit: hit.pair_id
        ):
            with editor.project.pairs.editing(pair_id) as pair:
                for hit in group:
                    before = pair.side(hit.side).copy()
                    _replace(editor, pair.side(hit.side), hit, replacement)
                    enhanced.follow_tree(before, pair.side(hit.side))
                    editor.settle(pair, hit.side, before, reparse=False)
            changed.append(pair_id)
    return Outcome(tuple(changed))


def _replace(editor: Editor, sentence: Sentence, hit: Hit, replacement: Replacement) -> None:
    field = replacement.field
    word = sentence[hit.word.id] if hit.is_in(sentence) else None
    if word is None or any(
        read(word) != read(hit.word)
        for read in (partial(get_value, field=field), replacement.overwrites_work)
    ):
        raise EditRefused(f"{hit.sent_id} has changed since the search. Search again.")
    try:
        with editor.within_scheme(hit.side, word, field):
            set_value(sentence, word.id, field, replacement.of(word))
    except OutsideScheme:
        raise
    except EditRefused as refusal:
        raise EditRefused(f"Nothing was replaced. In {hit.sent_id}: {refusal}") from None
