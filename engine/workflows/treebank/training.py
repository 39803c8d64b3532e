"""Retraining the target parser: first on the projected trees, then on the reviewed ones."""

from collections.abc import Callable, Container, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from treegraft.engine.annotation import OPEN, READABLE, Layer, Pair, Sentence, Status
from treegraft.engine.annotation.scheme import UD
from treegraft.engine.errors import Problem, TreegraftError
from treegraft.engine.languages import UNDETERMINED, get_language
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.attachments import Purpose
from treegraft.engine.store.models import Role
from treegraft.engine.store.project import Project
from treegraft.engine.store.stages import Stages, forget_stages
from treegraft.engine.workflows.corpus.parallel import rewrite_pairs
from treegraft.engine.workflows.encoders import encoder_of
from treegraft.engine.workflows.held_out import ENOUGH_SENTENCES, HeldOut
from treegraft.engine.workflows.models import REGISTRY, TARGET_PARSER, is_put_to_use
from treegraft.engine.workflows.segmenting import split_project
from treegraft.engine.workflows.treebank.aligning import align_pairs
from treegraft.engine.workflows.treebank.annotator import Annotator
from treegraft.engine.workflows.treebank.evaluation import (
    Gold,
    evaluate,
    parse_afresh,
    right_arcs,
    unseen,
)
from treegraft.engine.workflows.treebank.linking import Aids, word_list_of
from treegraft.engine.workflows.treebank.parsers import (
    SAMPLED_TEXT,
    check_script,
    language_of,
    read_treebanks,
    score,
    train_parser,
)
from treegraft.engine.workflows.treebank.pretraining import (
    basis_of,
    can_learn_language,
    encode_ahead,
    prior_of,
)
from treegraft.engine.workflows.treebank.projecting import projected_trees
from treegraft.engine.workflows.treebank.reports import TrainingReport, Variant

if TYPE_CHECKING:
    from treegraft.engine.parsing.parser import Parser


class NothingToLearn(TreegraftError):
    pass


def retrain(
    project: Project, *, compare_rules: bool = True, progress: Progress = SILENT
) -> TrainingReport:
    """Trains, scores, and guesses again at whatever is not reviewed.

    `compare_rules` also scores parsers trained on the projection alone, without and with rules,
    where there is independent gold to compare them on.
    """
    stages = Stages(project.database, retraining_key(project))
    stages.once("split", partial(_renew_words, project, progress))
    return finish_training(project, stages, compare_rules, progress)


def retraining_key(project: Project) -> str:
    """Stands for all that a retraining depends on. An interrupted one resumes if it is the same."""
    step = project.history.next_undo
    settings, test = project.settings.current, project.attachments.name(Purpose.TEST_TREEBANK)
    choices = settings.rule_switches, settings.grammar.checksum, test, basis_of(project)
    return repr(("retrain", len(project.pairs), step and step.id, choices))


def finish_training(
    project: Project, stages: Stages, compare_rules: bool, progress: Progress
) -> TrainingReport:
    stages.once("train", partial(train, project, progress, compare_rules=compare_rules))
    complete_trees(project, progress=progress)
    forget_stages(project.database)
    return TrainingReport.from_json(project.models.history(Role.TARGET_PARSER)[0].report)


def train(
    project: Project,
    progress: Progress = SILENT,
    *,
    compare_rules: bool = False,
    use_rules: bool = True,
    holds_out: bool = True,
) -> TrainingReport:
    """Adds a target parser. With `holds_out` off it learns from every pair, and is not scored."""
    language, held_out = project.settings.current.target, HeldOut(project)
    excluded = held_out if holds_out else ()
    projected = projected_trees(project, excluded, progress, use_rules=use_rules)
    reviewed = reviewed_trees(project, excluded)
    if not projected and not reviewed and not can_learn_language(project, language.code):
        raise NothingToLearn(
            "There is nothing to learn from yet. Align and project, or review some sentences."
        )
    prior = prior_of(project, progress, project.settings.current.scheme)
    ruled = train_parser(language, (), projected, progress, prior) if projected else None
    parser = (
        ruled.refined(reviewed, progress)
        if ruled
        else train_parser(language, reviewed, (), progress, prior, _text(project, excluded))
    )
    report = TrainingReport(len(projected), len(reviewed), weighing=parser.weighing)
    report.encoder = parser.encoder.name if parser.encoder else ""
    if holds_out:
        report.test, report.held_out = held_out.name, held_out.fingerprint
        report.accepted = project.pairs.counts()[Status.REVIEWED]
        gold = Gold.of(project, held_out)
        report.is_independent, report.estimate = True, gold.estimate(parser, progress)
        if tests := gold.independent:
            report.scores[Variant.NEW] = evaluate(parser, tests, progress)
            _compare_with_previous(project, held_out, tests, parser, report, progress)
        if tests and compare_rules and ruled:
            report.scores[Variant.AFTER_RULES] = evaluate(ruled, tests, progress)
            if bare := projected_trees(project, held_out, progress, use_rules=False):
                unruled = train_parser(language, (), bare, progress, prior)
                report.scores[Variant.BEFORE_RULES] = evaluate(unruled, tests, progress)
    TARGET_PARSER.add(project, parser.to_bytes(), report.to_json(), active=report.switched)
    return report


def _text(project: Project, excluded: Container[object]) -> list[Sentence]:
    targets = (pair.target for _, pair in project.pairs.scan(*READABLE))
    return list(islice((it for it in targets if it not in excluded), SAMPLED_TEXT))


def _compare_with_previous(
    project: Project,
    held_out: HeldOut,
    tests: Sequence[Sentence],
    parser: "Parser",
    report: TrainingReport,
    progress: Progress,
) -> None:
    fair = unseen(project, held_out, tests)
    is_enough = len(fair) >= min(len(tests), ENOUGH_SENTENCES)
    previous = TARGET_PARSER.in_use(project) if is_enough else None
    # A parser on an encoder that the user has given up is no rival.
    if previous and previous.encoder in (None, parser.encoder):
        ours, theirs = (parse_afresh(it, fair, progress) for it in (parser, previous))
        report.scores[Variant.PREVIOUS] = score(fair, theirs)
        report.switched = is_put_to_use(right_arcs(fair, ours), right_arcs(fair, theirs))


def is_retraining_due(project: Project) -> bool:
    every = project.settings.current.retrain_every
    if not every:
        return False
    last = project.models.history(Role.TARGET_PARSER)[:1]
    accepted = TrainingReport.from_json(last[0].report).accepted if last else 0
    return project.pairs.counts()[Status.REVIEWED] - accepted >= every


def train_on_treebanks(
    project: Project,
    paths: Sequence[Path],
    role: Role = Role.SOURCE_PARSER,
    progress: Progress = SILENT,
) -> list[Problem]:
    """Gives the project a parser that learned from files, and not from its own trees."""
    sentences, problems = read_treebanks(paths)
    language = REGISTRY[role].language(project)
    check_script(language, sentences, paths[0])
    if language.code == UNDETERMINED:
        language = get_language(language_of(sentences))
    scheme = project.settings.current.scheme if role is Role.TARGET_PARSER else UD
    parser = train_parser(language, sentences, (), progress, prior_of(project, progress, scheme))
    report = {"from": [path.name for path in paths], "reviewed": len(sentences)}
    project.models.add(role, parser.to_bytes(), report)
    return problems


def learning_curve(project: Project) -> list[tuple[float, float]]:
    """(reviewed trees, LAS) of the latest parser of each size that had today's test set."""
    reports = [
        TrainingReport.from_json(it.report) for it in project.models.history(Role.TARGET_PARSER)
    ]
    scored = [(it, best.las) for it in reports if (best := it.best) and best.las is not None]
    points: dict[float, float] = {}
    for report, las in reversed(scored):
        if report.basis == scored[0][0].basis:
            points[report.reviewed] = las
            if report.best is not report.estimate and Variant.AFTER_RULES in report.scores:
                points[0] = report.scores[Variant.AFTER_RULES].las
    return sorted(points.items())


def reannotate(project: Project, *, use_rules: bool = True, progress: Progress = SILENT) -> None:
    """Brings the untouched sentences' words into line with edits and grammar, and guesses again."""
    _renew_words(project, progress)
    complete_trees(project, use_rules=use_rules, progress=progress)


def _renew_words(project: Project, progress: Progress) -> None:
    if split_project(project, progress).unlinked:
        align_pairs(project, Aids(word_list_of(project), encoder_of(project)), progress=progress)


def complete_trees(
    project: Project, *, use_rules: bool = True, progress: Progress = SILENT
) -> None:
    """Projects and parses every open pair again, with the model and the rules now in use."""
    parser = TARGET_PARSER.in_use(project)
    if parser and parser.encoder and not _does_without_encoder(project, parser):
        encode_ahead(project, parser.encoder, lambda pair: [pair.target], progress)
    rewrite_pairs(project, partial(_annotating, use_rules), OPEN, "Completing the trees", progress)


def _does_without_encoder(project: Project, parser: "Parser") -> bool:
    """Whether the user has given up the missing encoder. A parser from a file asks for its own."""
    record = project.models.active(Role.TARGET_PARSER)
    is_ours = record is not None and not record.imported_from
    return is_ours and parser.lacks_encoder and encoder_of(project) is None


def _annotating(use_rules: bool, project: Project) -> Callable[[list[Pair]], list[bool]]:
    annotator = Annotator(project, use_rules=use_rules, encodes=False)

    def annotate(pairs: list[Pair]) -> list[bool]:
        annotator.annotate(*pairs)
        return [True] * len(pairs)

    return annotate


def reviewed_trees(project: Project, excluded: Container[object]) -> list[Sentence]:
    """With the corrections in unfinished sentences, where no projection carries them."""
    return [
        pair.target
        for _, pair in project.pairs.scan(Status.REVIEWED, Status.IN_PROGRESS)
        if (pair.status is Status.REVIEWED or pair.filter_reason or not pair.voters)
        and any(word.is_fixed(Layer.HEAD) for word in pair.target.words)
        and pair.target not in excluded
    ]
