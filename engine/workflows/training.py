"""Retraining the target parser: first on the projected trees, then on the reviewed ones."""

import heapq
from collections.abc import Container, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from treegraft.engine.annotation import OPEN, Layer, Pair, Sentence, Status
from treegraft.engine.annotation.doubt import confidence
from treegraft.engine.errors import TreegraftError
from treegraft.engine.parsing.scoring import Scores, score
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.models import Role
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.annotator import Annotator, projector_for
from treegraft.engine.workflows.held_out import ENOUGH_SENTENCES, HeldOut
from treegraft.engine.workflows.parsers import active_parser, import_parser, train_parser
from treegraft.engine.workflows.reports import TrainingReport, Variant

if TYPE_CHECKING:
    from treegraft.engine.parsing.parser import Parser

MAX_PROJECTED_TREES = 30_000


def retrain(
    project: Project, *, compare_rules: bool = True, progress: Progress = SILENT
) -> TrainingReport:
    """Trains, scores, and guesses again at whatever is not reviewed.

    `compare_rules` also scores parsers trained on the projection alone, without and with rules.
    """
    language = project.settings.current.target
    held_out = HeldOut(project)
    projected = projected_trees(project, held_out, progress)
    reviewed = reviewed_trees(project, held_out)
    if not projected and not reviewed:
        raise TreegraftError(
            "There is nothing to learn from yet. Align and project, or review some sentences."
        )
    ruled = train_parser(language, (), projected, progress) if projected else None
    parser = (
        ruled.refined(reviewed, progress)
        if ruled
        else train_parser(language, reviewed, (), progress)
    )
    report = TrainingReport(len(projected), len(reviewed), held_out.name, held_out.fingerprint)
    report.accepted = project.listing.status_counts()[Status.REVIEWED]

    if gold := held_out.gold():
        scores = report.scores
        scores[Variant.NEW] = evaluate(parser, gold, progress)
        if previous := comparable_parser(project, held_out):
            scores[Variant.PREVIOUS] = evaluate(previous, gold, progress)
            report.switched = not _clearly_worse(scores[Variant.NEW], scores[Variant.PREVIOUS])
        if compare_rules and ruled:
            scores[Variant.AFTER_RULES] = evaluate(ruled, gold, progress)
            if bare := projected_trees(project, held_out, progress, use_rules=False):
                unruled = train_parser(language, (), bare, progress)
                scores[Variant.BEFORE_RULES] = evaluate(unruled, gold, progress)

    data = parser.to_bytes()
    project.models.add(Role.TARGET_PARSER, data, report.to_json(), active=report.switched)
    reannotate(project, progress=progress)
    return report


def is_retraining_due(project: Project) -> bool:
    every = project.settings.current.retrain_every
    if not every:
        return False
    last = project.models.history(Role.TARGET_PARSER)[:1]
    accepted = TrainingReport.from_json(last[0].report).accepted if last else 0
    return project.listing.status_counts()[Status.REVIEWED] - accepted >= every


def use_model(project: Project, model_id: int, progress: Progress = SILENT) -> None:
    """Rolls back, or forward, to another of the project's parsers."""
    project.models.activate(model_id)
    reannotate(project, progress=progress)


def import_target_parser(project: Project, path: Path, progress: Progress = SILENT) -> None:
    import_parser(project, Role.TARGET_PARSER, path, progress)
    reannotate(project, progress=progress)


def learning_curve(project: Project) -> list[tuple[float, float]]:
    """(reviewed trees, LAS) of the latest parser of each size that had today's test set."""
    reports = [
        TrainingReport.from_json(it.report) for it in project.models.history(Role.TARGET_PARSER)
    ]
    scored = [report for report in reports if Variant.NEW in report.scores]
    points: dict[float, float] = {}
    for report in reversed(scored):
        if report.held_out == scored[0].held_out:
            points[report.reviewed] = report.scores[Variant.NEW].las
            if alone := report.scores.get(Variant.AFTER_RULES):
                points[0] = alone.las
    return sorted(points.items())


def reannotate(project: Project, *, use_rules: bool = True, progress: Progress = SILENT) -> None:
    """Projects and parses every open pair again, with the model and the rules now in use."""
    annotator = Annotator(project, use_rules=use_rules)

    def annotated() -> Iterator[tuple[int, Pair]]:
        for pair_id, pair in project.pairs.track("Completing the trees", progress, *OPEN):
            annotator.annotate(pair)
            yield pair_id, pair

    project.pairs.update_all(annotated())


def projected_trees(
    project: Project, excluded: Container[object], progress: Progress, *, use_rules: bool = True
) -> list[Sentence]:
    """The best partial trees that projection gives, in corpus order."""
    projector = projector_for(project.settings.current, use_rules=use_rules)

    def candidates() -> Iterator[tuple[float, int, Sentence]]:
        statuses = (Status.UNREVIEWED, Status.IN_PROGRESS)
        for pair_id, pair in project.pairs.track("Projecting", progress, *statuses):
            if _is_projectable(pair) and pair.target not in excluded:
                projector.project(pair)
                if not pair.filter_reason and (quality := confidence(pair.target)):
                    yield quality, pair_id, pair.target

    best = heapq.nlargest(MAX_PROJECTED_TREES, candidates())
    return [sentence for _, _, sentence in sorted(best, key=lambda candidate: candidate[1])]


def reviewed_trees(project: Project, excluded: Container[object]) -> list[Sentence]:
    """With the corrections in unfinished sentences, where no projection carries them."""
    return [
        pair.target
        for _, pair in project.pairs.scan(Status.REVIEWED, Status.IN_PROGRESS)
        if (pair.status is Status.REVIEWED or pair.filter_reason or not _is_projectable(pair))
        and any(word.is_fixed(Layer.HEAD) for word in pair.target.words)
        and pair.target not in excluded
    ]


def _is_projectable(pair: Pair) -> bool:
    """Whether the pair has been through parsing and aligning, or came with trees and links."""
    has_tree = any(word.head is not None for word in pair.source.words)
    return pair.can_project and has_tree and bool(pair.links.probabilities or pair.links)


def evaluate(parser: "Parser", gold: Sequence[Sentence], progress: Progress = SILENT) -> Scores:
    return score(gold, parse_afresh(parser, gold, progress))


def parse_afresh(parser: "Parser", gold: Sequence[Sentence], progress: Progress) -> list[Sentence]:
    parsed = [sentence.without_annotation() for sentence in gold]
    for sentence in progress.track("Scoring", parsed, len(parsed)):
        parser.parse(sentence)
    return parsed


def comparable_parser(project: Project, held_out: HeldOut) -> "Parser | None":
    """The parser in use, unless it may have learned from today's test sentences."""
    record = project.models.active(Role.TARGET_PARSER)
    if record is None or not held_out.was_unseen_by(
        TrainingReport.from_json(record.report).held_out
    ):
        return None
    return active_parser(project, Role.TARGET_PARSER)


def _clearly_worse(new: Scores, previous: Scores) -> bool:
    return new.sentences >= ENOUGH_SENTENCES and new.las < previous.las_interval[0]
