"""Retraining the target parser: first on the projected trees, then on the reviewed ones."""

import heapq
from collections.abc import Callable, Container, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from treegraft.engine.annotation import OPEN, Layer, Pair, Sentence, Status
from treegraft.engine.annotation.doubt import confidence
from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.conllu import format_sentence, parse_sentence
from treegraft.engine.parsing.scores import Scores
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.attachments import Purpose
from treegraft.engine.store.models import Role
from treegraft.engine.store.project import Project
from treegraft.engine.store.stages import Stages, forget_stages
from treegraft.engine.workflows.annotator import Annotator, projector_for
from treegraft.engine.workflows.held_out import ENOUGH_SENTENCES, HeldOut
from treegraft.engine.workflows.parallel import map_pairs, rewrite_pairs
from treegraft.engine.workflows.parsers import active_parser, import_parser, score, train_parser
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
    return finish_training(
        project, Stages(project.database, retraining_key(project)), compare_rules, progress
    )


def retraining_key(project: Project) -> str:
    """Stands for all that a retraining depends on. An interrupted one resumes if it is the same."""
    step = project.history.next_undo
    settings, test = project.settings.current, project.attachments.name(Purpose.TEST_TREEBANK)
    return repr(("retrain", len(project.pairs), step and step.id, settings.rule_switches, test))


def finish_training(
    project: Project, stages: Stages, compare_rules: bool, progress: Progress
) -> TrainingReport:
    stages.once("train", partial(_train, project, compare_rules, progress))
    reannotate(project, progress=progress)
    forget_stages(project.database)
    return TrainingReport.from_json(project.models.history(Role.TARGET_PARSER)[0].report)


def _train(project: Project, compare_rules: bool, progress: Progress) -> None:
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

    if gold := held_out.gold(project):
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
    rewrite_pairs(project, partial(_annotating, use_rules), OPEN, "Completing the trees", progress)


def _annotating(use_rules: bool, project: Project) -> Callable[[Pair], bool]:
    annotator = Annotator(project, use_rules=use_rules)

    def annotate(pair: Pair) -> bool:
        annotator.annotate(pair)
        return True

    return annotate


def projected_trees(
    project: Project, excluded: Container[object], progress: Progress, *, use_rules: bool = True
) -> list[Sentence]:
    """The best partial trees that projection gives, in corpus order."""
    statuses = (Status.UNREVIEWED, Status.IN_PROGRESS)
    results = map_pairs(
        project, partial(_projecting, use_rules, excluded), statuses, "Projecting", progress
    )
    candidates = ((quality, pair_id, text) for pair_id, (quality, text) in results if quality)
    best = heapq.nlargest(MAX_PROJECTED_TREES, candidates)
    return [parse_sentence(text) for _, _, text in sorted(best, key=lambda candidate: candidate[1])]


def _projecting(
    use_rules: bool, excluded: Container[object], project: Project
) -> Callable[[Pair], tuple[float, str]]:
    """Gives a pair's quality, 0 if it is unfit, and its tree as text, which takes less memory."""
    projector = projector_for(project.settings.current, use_rules=use_rules)

    def project_pair(pair: Pair) -> tuple[float, str]:
        if not _is_projectable(pair) or pair.target in excluded:
            return 0, ""
        projector.project(pair)
        return 0 if pair.filter_reason else confidence(pair.target), format_sentence(pair.target)

    return project_pair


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
    parser.parse_all(progress.track("Scoring", parsed, len(parsed)))
    return parsed


def comparable_parser(project: Project, held_out: HeldOut) -> "Parser | None":
    """The parser in use, unless it may have learned from today's test sentences."""
    record = project.models.active(Role.TARGET_PARSER)
    if record is None or not held_out.was_unseen_by(
        TrainingReport.from_json(record.report).held_out
    ):
        return None
    # A damaged one must not stand in the way of its successor.
    with suppress(TreegraftError):
        return active_parser(project, Role.TARGET_PARSER)
    return None


def _clearly_worse(new: Scores, previous: Scores) -> bool:
    return new.sentences >= ENOUGH_SENTENCES and new.las < previous.las_interval[0]
