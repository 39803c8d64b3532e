"""Training on a project's reviewed sentences, scoring, and suggesting entities in the rest."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import tee
from typing import TYPE_CHECKING

from treegraft.engine.annotation import OPEN, Passage, Span, Status
from treegraft.engine.entities.scores import Mistake, SpanScores, mistakes, score
from treegraft.engine.entities.types import Method
from treegraft.engine.errors import TreegraftError
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.models import Role
from treegraft.engine.store.project import Project
from treegraft.engine.store.records import Record
from treegraft.engine.workflows.entities.collections import (
    COMPARISON,
    OPTIONS,
    PASSAGES,
    Comparison,
    indicators_of,
    language_of,
)
from treegraft.engine.workflows.entities.model import (
    EntityModel,
    learn_splitting,
)
from treegraft.engine.workflows.entities.reading import split_again
from treegraft.engine.workflows.held_out import ONE_IN, is_held_out, text_key
from treegraft.engine.workflows.models import RECOGNISER, SPLITTER, Counts, is_put_to_use, report_of

if TYPE_CHECKING:
    from treegraft.engine.entities.recogniser import Recogniser
    from treegraft.engine.words.splitter import Splitter

_LISTED_ERRORS = 1_000


@dataclass(frozen=True, slots=True)
class Error:
    item_id: int
    kind: Mistake
    marked: str
    found: str


@dataclass(slots=True)
class EntityReport:
    labelled: int = 0
    unlabelled: int = 0
    # None for a quick retraining.
    method: Method | None = None
    # By type, on the held-out sentences.
    scores: dict[str, SpanScores] = field(default_factory=dict)
    curve: list[SpanScores] = field(default_factory=list)
    errors: list[Error] = field(default_factory=list)
    # False if the model was clearly worse than the one in use.
    switched: bool = True


class _Material:
    """The project's sentences by their part in training. No held-out one is among the others."""

    def __init__(self, project: Project) -> None:
        self.language, self.indicators = language_of(project), indicators_of(project)
        self.labelled: list[Passage] = []
        self.unlabelled: list[Passage] = []
        tested: dict[str, Record[Passage]] = {}
        for row in project.records(PASSAGES).scan(*OPEN, Status.REVIEWED):
            status = row.item.status
            if is_held_out(self.language, row.item.text):
                if status is Status.REVIEWED:
                    tested.setdefault(text_key(self.language, row.item.text), row)
            elif status is not Status.SKIPPED:
                (self.labelled if status is Status.REVIEWED else self.unlabelled).append(row.item)
        self.held_out = list(tested.values())

    @property
    def gold(self) -> list[Passage]:
        return [row.item for row in self.held_out]

    def split(self, project: Project, progress: Progress) -> "Splitter":
        """With the project's segmenter, or else one learned from the words that people gave."""
        splitter = SPLITTER.in_use(project)
        splitter = splitter or learn_splitting(self.language, self.labelled, progress)
        passages = [*self.labelled, *self.gold, *self.unlabelled]
        for passage in progress.track("Splitting into words", passages, len(passages)):
            split_again(passage, splitter)
        return splitter


def train(project: Project, *, quick: bool = False, progress: Progress = SILENT) -> EntityReport:
    """A `quick` training goes on from the model in use, with no new rounds."""
    from treegraft.engine.entities import training

    material, previous = _Material(project), RECOGNISER.in_use(project)
    options, labelled = project.records(OPTIONS).only, material.labelled
    if not labelled:
        raise TreegraftError("Mark the entities in some sentences and accept them, then train.")
    report = EntityReport(len(labelled))
    if quick and previous:
        splitter = previous.splitter
        for passage in (*labelled, *material.gold):
            split_again(passage, splitter)
        recogniser = training.retrain(previous.recogniser, labelled, material.indicators, progress)
    else:
        splitter = material.split(project, progress)
        result = training.train(
            *(material.language, labelled, material.unlabelled, material.indicators),
            method=options.method,
            rounds=options.rounds,
            held_out=material.gold,
            progress=progress,
        )
        recogniser, report.curve = result.recogniser, result.curve
        report.method, report.unlabelled = options.method, len(material.unlabelled)
    data, record = (
        EntityModel(recogniser, splitter).to_bytes(),
        project.models.active(Role.RECOGNISER),
    )
    if quick and previous and record and record.imported_from:
        # It goes on from a model that may know the held-out sentences, so it gets no score.
        project.models.add(Role.RECOGNISER, data, record.report)
    else:
        if material.held_out:
            # A model that came from a file may know the held-out sentences.
            is_ours = report_of(record, EntityReport).labelled
            _evaluate(material, recogniser, previous if is_ours else None, report)
        RECOGNISER.add(project, data, report, active=report.switched)
    suggest(project, progress)
    return report


def compare(project: Project, progress: Progress = SILENT) -> None:
    from treegraft.engine.entities import training

    material = _Material(project)
    if not material.held_out:
        raise TreegraftError(
            f"One reviewed sentence in {ONE_IN} is held out to compare the methods on, and there "
            "is none yet. Accept some more sentences."
        )
    material.split(project, progress)
    scores = training.compare(
        *(material.language, material.labelled, material.unlabelled, material.indicators),
        *(material.gold, progress),
    )
    project.records(COMPARISON).set_only(Comparison(scores))


def suggest(project: Project, progress: Progress = SILENT) -> None:
    """Splits and tags every open sentence again, with the models now in use."""
    items = project.records(PASSAGES)
    splitter = SPLITTER.in_use(project)
    model = RECOGNISER.in_use(project)
    total = sum(items.counts()[status] for status in OPEN)
    rows, again = tee(progress.track("Suggesting", items.scan(*OPEN), total))
    ids = (row.id for row in rows)
    passages: Iterator[Passage] = (row.item for row in again)
    if model:
        passages = replace(model, splitter=splitter or model.splitter).suggest(passages)
    elif splitter:
        passages = (split_again(passage, splitter) for passage in passages)
    else:
        return
    items.update_all(zip(ids, passages, strict=True))


def _evaluate(
    material: _Material,
    recogniser: "Recogniser",
    previous: EntityModel | None,
    report: EntityReport,
) -> None:
    gold = [passage.confirmed for passage in material.gold]
    found = _find(recogniser, material.gold)
    report.scores = score(gold, found)
    report.errors = [
        Error(row.id, kind, *(_quote(row.item, span) for span in spans))
        for row, guessed in zip(material.held_out, found, strict=True)
        for kind, *spans in mistakes(row.item.confirmed, guessed)
    ][:_LISTED_ERRORS]
    if previous:
        before = _find(previous.recogniser, material.gold)
        report.switched = is_put_to_use(_f1_counts(gold, found), _f1_counts(gold, before))


def _f1_counts(gold: list[list[Span]], found: list[list[Span]]) -> Counts:
    both = zip(gold, found, strict=True)
    return [(2 * len(set(wanted) & set(got)), len(wanted) + len(got)) for wanted, got in both]


def _find(recogniser: "Recogniser", passages: list[Passage]) -> list[list[Span]]:
    unmarked = (Passage(it.text, it.words, it.tags) for it in passages)
    return [opinion.spans for opinion in recogniser.opinions(unmarked)]


def _quote(passage: Passage, span: Span | None) -> str:
    return f"{passage.text_of(span)} ({span.type})" if span else ""
