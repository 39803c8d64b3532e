"""A colleague's work in the tabs beside the treebank is merged too."""

import shutil
from dataclasses import replace

import pytest

from treegraft.engine.annotation import Status
from treegraft.engine.names.types import Match
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.abbreviations.collections import PAIRS, Abbreviation
from treegraft.engine.workflows.documents import Document
from treegraft.engine.workflows.merging.planning import apply_merge, plan_merge
from treegraft.engine.workflows.names.collections import DOCUMENTS, NAMES, Name
from treegraft.engine.workflows.treebank.editing import Editor


@pytest.fixture
def copy(empty, tmp_path):
    empty.records(NAMES).add_all(Name(text) for text in "abcde")
    with Project.open(shutil.copy(empty.path, tmp_path / "copy.treegraft")) as opened:
        yield opened


def decide(project, key, original):
    with project.history.step("Accept"), project.records(NAMES).editing(key) as name:
        name.original, name.status = original, Status.REVIEWED


def originals(project):
    return [name.original for name in project.records(NAMES).all()]


def test_decisions_are_taken_contested_and_counted(empty, copy):
    for project, key, original in (
        (empty, 1, "Ours"),
        (copy, 2, "Theirs"),
        (empty, 3, "Both"),
        (copy, 3, "Both"),
        (empty, 4, "One"),
        (copy, 4, "Other"),
    ):
        decide(project, key, original)
    copy.records(NAMES).put(5, replace(copy.records(NAMES)[5], matches=[Match("Guess", 1)]))
    copy.records(PAIRS).add(Abbreviation("北大", "北京大学", Status.REVIEWED))
    copy.records(DOCUMENTS).add(Document("news", ["A line"]))
    plan = plan_merge(empty, copy.path)
    [contested] = plan.contested
    assert contested.describe(contested.conflicts[0]) == ("original: One", "original: Other")
    assert "you agree on 1 of the 2" in str(plan)
    apply_merge(empty, plan, {})
    assert originals(empty) == ["Ours", "Theirs", "Both", "One", ""]
    assert (len(empty.records(PAIRS)), len(empty.records(DOCUMENTS))) == (1, 1)
    plan = plan_merge(empty, copy.path)
    assert len(plan.differences) == 1
    apply_merge(empty, plan, {0: plan.contested[0].conflicts})
    assert originals(empty)[3] == "Other"
    assert not plan_merge(empty, copy.path).differences
    Editor(empty).undo()
    Editor(empty).undo()
    assert (originals(empty), len(empty.records(PAIRS))) == (["Ours", "", "Both", "One", ""], 0)


def test_what_we_changed_or_deleted_after_a_merge_stays_so(empty, copy):
    decide(copy, 1, "Theirs")
    apply_merge(empty, plan_merge(empty, copy.path), {})
    decide(empty, 1, "Ours")
    with empty.history.step("Delete"):
        empty.records(NAMES).delete_all([2, 3])
    decide(copy, 3, "Late")
    [contested] = plan_merge(empty, copy.path).differences
    assert (contested.title, len(contested.conflicts)) == ("names/names: c", 1)
