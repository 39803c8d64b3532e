"""Which kinds of work a project holds. No answer depends on its size."""

from contextlib import suppress

from treegraft.engine.annotation import Status
from treegraft.engine.store.attachments import Purpose
from treegraft.engine.store.collection import Damaged, Task
from treegraft.engine.store.models import Role
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.collections import COLLECTIONS
from treegraft.engine.workflows.corpus.browsing import head_of_queue
from treegraft.engine.workflows.entities.collections import IN_CORPUS
from treegraft.engine.workflows.grammar import collections as grammar


def has_links(project: Project) -> bool:
    if not project.settings.current.has_source:
        return False
    if project.models.states(Role.TARGET_PARSER) or project.attachments.name(Purpose.WORD_LIST):
        return True
    first = project.pairs.at(0)
    ids = [first.id, *head_of_queue(project, 1)] if first else []
    with suppress(Damaged):
        return any(project.pairs[it].links for it in ids)
    return False


def has_grammar(project: Project) -> bool:
    return any(map(project.records, grammar.ALL))


def has_reviewed_trees(project: Project) -> bool:
    return bool(project.pairs.count(Status.REVIEWED))


def has_parsers(project: Project) -> bool:
    """Or choices made for them."""
    return bool(
        project.models.states(Role.TARGET_PARSER)
        or project.settings.current.rule_switches
        or project.attachments.name(Purpose.TEST_TREEBANK)
    )


def has_work_in(project: Project, task: Task) -> bool:
    if task is Task.ENTITIES and project.records(IN_CORPUS).count(
        Status.REVIEWED, Status.IN_PROGRESS
    ):
        return True
    own = (it for name, it in COLLECTIONS.items() if task.owns(name) and not it.in_corpus)
    roles = filter(task.owns, Role)
    return any(map(project.records, own)) or any(map(project.models.states, roles))
