"""Moving through a project's sentences."""

from dataclasses import replace
from enum import StrEnum

from treegraft.engine.annotation import Flag, Status
from treegraft.engine.annotation.usage import Usage
from treegraft.engine.store.pairs import Summary
from treegraft.engine.store.project import Project
from treegraft.engine.store.records import Order, Selection
from treegraft.engine.workflows.review import next_to_review


class Queue(StrEnum):
    """The order in which sentences come up for review."""

    CORPUS = "corpus"
    DOUBT = "doubt"
    TEACHING = "teaching"


_SAMPLED_SENTENCES = 200
_ORDERS = {
    Queue.CORPUS: Order.POSITION,
    Queue.DOUBT: Order.CONFIDENCE,
    Queue.TEACHING: Order.LESSON,
}


def neighbour(project: Project, pair_id: int, *, back: bool = False) -> Summary | None:
    rows = project.pairs.summaries(Selection(), 1, project.pairs.summary(pair_id), back=back)
    return rows[0] if rows else None


def surroundings(project: Project, pair_id: int) -> list[Summary]:
    """The pair between its neighbours."""
    if (here := project.pairs.summary(pair_id)) is None:
        return []
    rows = neighbour(project, pair_id, back=True), here, neighbour(project, pair_id)
    return [row for row in rows if row]


def next_doubtful(project: Project, after: Summary | None = None) -> Summary | None:
    """The next pair with a doubtful pairing, going on from the top after the last."""
    view = Selection(flag=Flag.DOUBTFUL_PAIRING)
    rows = project.pairs.summaries(view, 1, after) or project.pairs.summaries(view, 1)
    return rows[0] if rows else None


def next_in_queue(project: Project, after: int | None = None) -> Summary | None:
    """The first unfinished sentence of the project's queue. In corpus order, from `after` on."""
    view = _queue(project)
    here = project.pairs.summary(after) if after and view.order is Order.POSITION else None
    return next_to_review(project.pairs.summaries, view, here)


def head_of_queue(project: Project, count: int) -> list[int]:
    """The ids of the sentences in progress, and then of the unreviewed that come up first."""
    rows: list[Summary] = []
    for status in (Status.IN_PROGRESS, Status.UNREVIEWED, Status.SKIPPED):
        rows += project.pairs.summaries(replace(_queue(project), status=status), count - len(rows))
    return [row.id for row in rows]


def _queue(project: Project) -> Selection:
    order = _ORDERS[Queue(project.settings.current.queue)]
    return Selection(order=order, descending=order is Order.LESSON)


def usage_in(project: Project) -> Usage:
    """Of the first sentences, reviewed ones if possible."""
    rows = project.pairs.summaries(Selection(Status.REVIEWED), _SAMPLED_SENTENCES)
    rows += project.pairs.summaries(Selection(), _SAMPLED_SENTENCES - len(rows))
    return Usage(word for row in rows for word in project.pairs[row.id].target.words)
