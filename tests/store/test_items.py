import random

import pytest

from treegraft.engine.annotation import Opinion, Passage, Status
from treegraft.engine.errors import TreegraftError
from treegraft.engine.store import items as items_module
from treegraft.engine.store.items import View
from treegraft.engine.store.models import Role
from treegraft.engine.store.shelves import Task
from treegraft.engine.store.task_drafts import drafting_task, merge_task_draft
from treegraft.engine.workflows import tasks
from treegraft.engine.workflows.entities.shelves import OPTIONS, PASSAGES


@pytest.fixture
def items(empty):
    shelf = empty.items(PASSAGES)
    shelf.add_all(Passage(f"text {n}", opinion=Opinion(doubt=n % 3 / 3)) for n in range(12))
    return shelf


def state(project):
    return list(project.items(PASSAGES).scan()), project.items(OPTIONS).only


@pytest.mark.parametrize("seed", range(5))
def test_random_edits_undo_and_redo_exactly(empty, items, seed):
    generator, states = random.Random(seed), [state(empty)]
    for turn in range(25):
        ids = [row.id for row in items.scan()]
        match generator.randrange(6) if ids else 0:
            case 0:
                with empty.history.edit_items("Add") as edit:
                    edit.put(PASSAGES, edit.add(PASSAGES, Passage("new")), Passage(f"{turn}"))
            case 1:
                tasks.delete(empty, generator.choice(ids))
            case 2:
                tasks.change_options(empty, OPTIONS, rounds=generator.randrange(3))
            case 3 if turn > 15:
                tasks.clear(empty, Task.ENTITIES)
            case _:
                tasks.change(empty, PASSAGES, generator.choice(ids), "Skip", tasks.skip)
        if state(empty) != states[-1]:
            states.append(state(empty))
    for expected in reversed(states[:-1]):
        empty.history.undo()
        assert state(empty) == expected
    assert empty.history.next_undo is None
    for expected in states[1:]:
        empty.history.redo()
        assert state(empty) == expected


@pytest.mark.parametrize("by_rank", [False, True])
def test_pages_cover_the_list_in_both_directions(items, by_rank):
    view = View(by_rank=by_rank)
    whole = items.page(view, 100)
    assert whole == sorted(items.scan(), key=lambda row: (row.rank * by_rank, row.id))
    assert items.page(view, 5, whole[4]) == whole[5:10]
    assert items.page(view, 3, whole[4], back=True) == whole[1:4]
    assert len(items.page(View(text="TEXT 1"), 100)) == 3


def test_a_job_never_replaces_what_a_person_did_meanwhile(empty, items):
    with drafting_task(empty.path, Task.ENTITIES) as draft:
        theirs = draft.items(PASSAGES)
        theirs.update_all((number, Passage("guessed")) for number in (1, 2, 5))
        theirs.delete_all([3, 4])
        theirs.add_all([Passage("found")])
        draft.models.add(Role.RECOGNISER, b"model", {})
    for item_id in (1, 3):
        tasks.change(empty, PASSAGES, item_id, "Skip", tasks.skip)
    tasks.delete(empty, 5)
    with empty.history.edit_items("Add") as edit:
        edit.add(PASSAGES, Passage("typed"))
    list(merge_task_draft(empty, Task.ENTITIES))
    texts = [passage.text for passage in items.all()]
    assert (texts[:4], texts[-2:]) == (
        ["text 0", "guessed", "text 2", "text 5"],
        ["typed", "found"],
    )
    assert items.counts()[Status.SKIPPED] == 2
    assert empty.models.data(empty.models.active(Role.RECOGNISER).id) == b"model"


def test_too_many_rows_are_refused_whole(items, monkeypatch):
    monkeypatch.setattr(items_module, "MAX_ITEMS", 13)
    with pytest.raises(TreegraftError, match="at most 13"):
        items.add_all([Passage("a"), Passage("b")])
    assert len(items) == 12


def test_a_damaged_item_is_named_as_such(empty, items):
    empty.database.run("UPDATE items SET body = x'00'")
    with pytest.raises(TreegraftError, match="damaged"):
        items[1]


@pytest.mark.parametrize("query", ["亞瑟", "亚瑟", "瑟 ar"])
def test_text_is_found_in_either_script_beside_latin_letters(items, query):
    items.add_all([Passage("亞瑟 Arthur Miller")])
    assert len(list(items.scan(text=query))) == 1
