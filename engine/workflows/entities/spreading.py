"""Carrying a decision on one name to the other places where it occurs."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from treegraft.engine.annotation import OPEN, Pair, Span, marking
from treegraft.engine.errors import EditRefused
from treegraft.engine.languages import Language
from treegraft.engine.languages.keys import form_key
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.entities.collections import language_of, sentences_of

_CONTEXT_CHARACTERS = 30


@dataclass(frozen=True, slots=True)
class Decision:
    """That these words are a name of this type, or are not."""

    text: str
    type: str
    is_name: bool


@dataclass(frozen=True, slots=True)
class Occurrence:
    item_id: int
    span: Span
    context: str


def occurrences(
    project: Project, decision: Decision, progress: Progress = SILENT
) -> Iterator[Occurrence]:
    """In the sentences that are not reviewed, wherever nobody has decided on those words."""
    language = language_of(project)
    key = "".join(language.normalise(decision.text).split())
    rows = project.records(sentences_of(project)).scan(*OPEN, text=decision.text)
    for row in progress.track("Searching", rows):
        for start, end in _runs_spelling(key, language, row.item):
            span = Span(start, end, decision.type)
            if _is_open(row.item, span, decision):
                yield Occurrence(row.id, span, _context(row.item, span))


def apply_decision(project: Project, decision: Decision, chosen: Iterable[Occurrence]) -> None:
    """One undo step."""
    name = f"{'Mark' if decision.is_name else 'Reject'} everywhere"
    records = project.records(sentences_of(project))
    with project.history.step(name):
        for it in chosen:
            with records.editing(it.item_id) as pair:
                if it.span.end > len(pair.target.words) or _context(pair, it.span) != it.context:
                    raise EditRefused("A sentence has changed since the preview. Try again.")
                if _is_open(pair, it.span, decision):
                    (marking.mark if decision.is_name else marking.reject)(pair, it.span)


def _is_open(pair: Pair, span: Span, decision: Decision) -> bool:
    if not decision.is_name:
        return span in pair.entities.suggested
    return pair.entities.decision_on(span) is None


def _runs_spelling(key: str, language: Language, pair: Pair) -> Iterator[tuple[int, int]]:
    """Runs of whole words, however the name is split there."""
    keys = [form_key(language, form).replace("_", "") for form in pair.target.forms]
    for start in range(len(keys)):
        spelled = ""
        for end in range(start + 1, len(keys) + 1):
            spelled += keys[end - 1]
            if spelled == key:
                yield start, end
            if spelled == key or not key.startswith(spelled):
                break


def _context(pair: Pair, span: Span) -> str:
    text, words = pair.target.as_written()
    start, end = words[span.start][0], words[span.end - 1][1]
    before, after = text[:start][-_CONTEXT_CHARACTERS:], text[end:][:_CONTEXT_CHARACTERS]
    return f"{before} [{text[start:end]}] {after}"
