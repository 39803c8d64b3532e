import pytest

from treegraft.engine.annotation import Status
from treegraft.engine.errors import TreegraftError
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.names.collections import NAMES, Name
from treegraft.engine.workflows.names.training import HOLD_OUT, train

SYLLABLES = ["ба", "ве", "го", "ду", "ки", "ло", "ма", "ни"]
LATIN = ["ba", "ve", "go", "du", "ki", "lo", "ma", "ni"]


def names():
    for number in range(8**3):
        digits = [int(it) for it in f"{number:03o}"]
        text, original = ("".join(table[it] for it in digits) for table in (SYLLABLES, LATIN))
        yield Name(text, original, Status.REVIEWED)


@pytest.fixture
def empty(tmp_path):
    with Project.creating(tmp_path / "names.treegraft") as project:
        yield project


def test_training_is_refused_until_no_more_rows_are_said_to_be_needed(empty):
    waiting = names()
    while HOLD_OUT.needs(empty, NAMES).to_train:
        with pytest.raises(TreegraftError, match="Training needs"):
            train(empty)
        empty.records(NAMES).add(next(waiting))
    assert train(empty).pairs == 10


def test_only_distinct_reviewed_held_out_rows_count_towards_a_score(empty):
    held = [it for it in names() if HOLD_OUT.holds(empty, it)]
    empty.records(NAMES).add_all([*held[:4], held[0], Name(held[4].text)])
    assert HOLD_OUT.needs(empty, NAMES) == (10, 26)
    empty.records(NAMES).add_all(names())
    assert HOLD_OUT.needs(empty, NAMES) == (0, 0)
