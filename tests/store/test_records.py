import itertools
import random
from dataclasses import replace
from functools import partial

import pytest
from helpers import marked, take_over

from treegraft.engine.annotation import Status, Suggestions
from treegraft.engine.errors import TreegraftError
from treegraft.engine.names.types import Match
from treegraft.engine.progress import SILENT, Cancelled, Progress
from treegraft.engine.store import records as items_module
from treegraft.engine.store.collection import Task
from treegraft.engine.store.job_workspace import _list_changes as job_changes
from treegraft.engine.store.job_workspace import (
    job_workspace,
    take_results,
)
from treegraft.engine.store.models import Role
from treegraft.engine.store.records import Order, Selection
from treegraft.engine.workflows import tasks
from treegraft.engine.workflows.abbreviations.collections import PAIRS, Abbreviation
from treegraft.engine.workflows.background import on_workspace
from treegraft.engine.workflows.collections import COLLECTIONS, clear
from treegraft.engine.workflows.corpus.importing import add_corpus
from treegraft.engine.workflows.entities.collections import OPTIONS, OWN, review_of
from treegraft.engine.workflows.names.collections import NAMES, Name
from treegraft.engine.workflows.review import Review
from treegraft.engine.workflows.treebank.editing import Editor
from treegraft.engine.workflows.treebank.sample import sample_corpus


@pytest.fixture
def items(empty):
    collection = empty.records(OWN)
    collection.add_all(
        marked(["text", f"{n}"], suggestions=Suggestions(doubt=n % 3 / 3)) for n in range(12)
    )
    return collection


def state(project):
    return list(project.records(OWN).scan()), project.records(OPTIONS).only


@pytest.mark.parametrize("seed", range(5))
def test_random_edits_undo_and_redo_exactly(empty, items, seed):
    generator, states = random.Random(seed), [state(empty)]
    for turn in range(25):
        ids = [row.id for row in items.scan()]
        match generator.randrange(6) if ids else 0:
            case 0:
                with empty.history.step("Add"):
                    items.put(items.add(marked(["new"])), marked([f"{turn}"]))
            case 1:
                review_of(OWN).delete(empty, generator.choice(ids))
            case 2:
                tasks.change_options(empty, OPTIONS, rounds=generator.randrange(3))
            case 3 if turn > 15:
                clear(empty, Task.ENTITIES)
            case _:
                review_of(OWN).skip(empty, generator.choice(ids))
        if state(empty) != states[-1]:
            states.append(state(empty))
    for expected in reversed(states[:-1]):
        Editor(empty).undo()
        assert state(empty) == expected
    assert empty.history.next_undo is None
    for expected in states[1:]:
        Editor(empty).redo()
        assert state(empty) == expected


@pytest.mark.parametrize("by_rank", [False, True])
def test_pages_cover_the_list_in_both_directions(items, by_rank):
    view = Selection(order=Order.RANK if by_rank else Order.POSITION)
    whole = items.page(view, 100)
    assert whole == sorted(
        map(items.row, items.ids()), key=lambda row: (row.rank * by_rank, row.id)
    )
    assert items.page(view, 5, whole[4]) == whole[5:10]
    assert items.page(view, 3, whole[4], back=True) == whole[1:4]
    assert len(items.page(Selection(text="TEXT 1"), 100)) == 3


def test_a_job_never_replaces_what_a_person_did_meanwhile(empty, items):
    with job_workspace(empty.path, Task.ENTITIES) as draft:
        theirs = draft.records(OWN)
        theirs.update_all((number, marked(["guessed"])) for number in (1, 2, 5))
        theirs.delete_all([3, 4])
        theirs.add_all([marked(["found"])])
        draft.models.add(Role.RECOGNISER, b"model", {})
    for item_id in (1, 3):
        review_of(OWN).skip(empty, item_id)
    review_of(OWN).delete(empty, 5)
    with empty.history.step("Add"):
        items.add(marked(["typed"]))
    take_over(empty, Task.ENTITIES)
    texts = [pair.target.text for pair in items.all()]
    assert (texts[:4], texts[-2:]) == (
        ["text 0", "guessed", "text 2", "text 5"],
        ["typed", "found"],
    )
    assert items.counts()[Status.SKIPPED] == 2
    assert empty.models.data(empty.models.active(Role.RECOGNISER).id) == b"model"


def test_too_many_rows_are_refused_whole(items, monkeypatch):
    monkeypatch.setattr(items_module, "MAX_ITEMS", 13)
    with pytest.raises(TreegraftError, match="at most 13"):
        items.add_all([marked(["a"]), marked(["b"])])
    assert len(items) == 12


def test_a_damaged_item_is_named_as_such(empty, items):
    empty.database.run("UPDATE items SET body = x'00'")
    with pytest.raises(TreegraftError, match="damaged"):
        items[1]


@pytest.mark.parametrize("query", ["亞瑟", "亚瑟", "瑟 ar"])
def test_text_is_found_in_either_script_beside_latin_letters(items, query):
    items.add_all([marked(["亞瑟 Arthur Miller"])])
    assert len(list(items.scan(text=query))) == 1


def test_undo_across_a_training_keeps_the_newer_guesses(empty):
    names, pairs = map(empty.records, (NAMES, PAIRS))
    cases = [
        (names, Name("x"), {"matches": [Match("X", 1.0)]}),
        (pairs, Abbreviation("a", "ab"), {"score": 2.0}),
    ]
    for records, record, guesses in cases:
        key = records.add(record)
        Review(records.collection).skip(empty, key)
        records.put(key, replace(records[key], **guesses))
        Editor(empty).undo()
        assert records[key] == replace(record, **guesses)


def test_added_files_arrive_whole_or_not_at_all(project):
    class Interrupted(Progress):
        def report(self, stage, done=0, total=0):
            if done:
                raise Cancelled

    adding = partial(add_corpus, corpus=sample_corpus())
    on_workspace(project.path, adding, SILENT, step="Add files")
    with pytest.MonkeyPatch.context() as patch, pytest.raises(Cancelled):
        patch.setattr("treegraft.engine.store.job_workspace._BATCH_SECONDS", 0.001)
        take_results(project, COLLECTIONS, progress=Interrupted())
    assert (len(project.pairs), project.history.next_undo) == (150, None)
    take_over(project)
    assert len(project.pairs) == 300


def test_finding_a_jobs_changes_takes_time_in_step_with_the_corpus(project):
    """Counted in SQLite's own steps, which no machine's speed changes."""

    def steps():
        with job_workspace(project.path) as workspace:
            counted = itertools.count()
            workspace.database.connection.set_progress_handler(lambda: next(counted) < 0, 100)
            assert not job_changes(workspace)
            return next(counted)

    small = steps()
    project.pairs.add_all(project.pairs.all() * 3)
    assert steps() < 5 * small
