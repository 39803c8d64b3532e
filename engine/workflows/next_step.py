"""The one thing to do next on the way to a release. It reads tallies and one sentence."""

from enum import Enum, auto
from typing import NamedTuple

from treegraft.engine.annotation import Status
from treegraft.engine.languages import UNDETERMINED
from treegraft.engine.store.models import Role
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.corpus.browsing import next_doubtful, next_in_queue
from treegraft.engine.workflows.release.record import reviewed_at_release
from treegraft.engine.workflows.treebank.reports import TrainingReport

# The fewest trees that are worth a retraining. It is also the smallest treebank that UD takes.
FIRST_ROUND = 20


class Action(Enum):
    ADD_TEXT = auto()
    CHECK_PAIRING = auto()
    PROJECT = auto()
    DRAFT = auto()
    REVIEW = auto()
    RETRAIN = auto()
    CHECK_QUALITY = auto()
    NAME_LANGUAGE = auto()
    RELEASE = auto()


class NextStep(NamedTuple):
    action: Action
    # The trees to review before the step after this one.
    trees: int = 0


def next_step(project: Project, checked: int = 0) -> NextStep:
    """`checked` is how many trees were reviewed when the user last looked at their quality."""
    counts, settings = project.pairs.counts(), project.settings.current
    reviewed = counts[Status.REVIEWED]
    waiting = counts[Status.UNREVIEWED] + counts[Status.IN_PROGRESS]
    parsers = project.models.history(Role.TARGET_PARSER)
    if waiting and _lacks_drafts(project):
        if not settings.has_source:
            return NextStep(Action.DRAFT)
        is_doubted = not parsers and next_doubtful(project)
        return NextStep(Action.CHECK_PAIRING if is_doubted else Action.PROJECT)
    learned = TrainingReport.from_json(parsers[0].report).accepted if parsers else 0
    # A round ends with a retraining, or with the corpus.
    is_round_over = not waiting or FIRST_ROUND <= reviewed <= learned
    if is_round_over and reviewed > reviewed_at_release(project):
        if reviewed > checked:
            return NextStep(Action.CHECK_QUALITY)
        is_named = settings.target_language != UNDETERMINED
        return NextStep(Action.RELEASE if is_named else Action.NAME_LANGUAGE)
    if not waiting:
        return NextStep(Action.ADD_TEXT)
    # Each tree teaches less than the one before, so the rounds grow.
    due = learned + max(FIRST_ROUND, learned // 2) - reviewed
    return NextStep(Action.REVIEW, min(due, waiting)) if due > 0 else NextStep(Action.RETRAIN)


def _lacks_drafts(project: Project) -> bool:
    """Judged by the sentence that comes up next, so that text added later counts too."""
    summary = next_in_queue(project)
    words = project.pairs[summary.id].target.words if summary else []
    return bool(words) and all(word.head is None for word in words)
