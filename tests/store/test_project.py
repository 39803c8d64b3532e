import random
import shutil
import sqlite3
from collections import Counter

import pytest
from helpers import CASES, assert_well_formed, human_values, take_over

from treegraft.engine.annotation import Layer, Side, Status, Tree
from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.store.job_workspace import job_workspace, workspace_path
from treegraft.engine.store.models import KEPT_MODELS, Role
from treegraft.engine.store.project import Project
from treegraft.engine.store.records import Order, Selection
from treegraft.engine.workflows.corpus.importing import add_corpus
from treegraft.engine.workflows.corpus.regrouping import split_pair
from treegraft.engine.workflows.treebank.editing import Editor
from treegraft.engine.workflows.treebank.pipeline import align_and_project


def mark(project, pair_id, status=Status.SKIPPED):
    with project.history.step("Mark"), project.pairs.editing(pair_id) as pair:
        pair.status = status


def test_undo_survives_a_restart(sample_path):
    with Project.open(sample_path) as project:
        before = project.pairs[1]
        mark(project, 1)
    with Project.open(sample_path) as project:
        assert project.history.next_undo.name == "Mark"
        assert Editor(project).undo().pair_ids == (1,)
        assert project.pairs[1] == before
        Editor(project).redo()
        assert project.pairs[1].status is Status.SKIPPED


def test_a_new_edit_ends_redo(project):
    mark(project, 1)
    Editor(project).undo()
    mark(project, 2)
    assert project.history.next_redo is None


def test_a_failed_or_empty_edit_leaves_no_step(project):
    with pytest.raises(ZeroDivisionError), project.history.step("Fail"):
        with project.pairs.editing(1) as pair:
            pair.status = Status.SKIPPED
        raise ZeroDivisionError
    mark(project, 1, Status.UNREVIEWED)
    assert project.history.next_undo is None
    assert project.pairs[1].status is Status.UNREVIEWED


def test_a_copy_of_the_open_file_holds_every_edit(project, tmp_path):
    mark(project, 1)
    with Project.open(shutil.copy(project.path, tmp_path / "copy.treegraft")) as copy:
        assert copy.pairs[1].status is Status.SKIPPED


def test_only_one_program_may_write(project):
    with pytest.raises(TreegraftError, match="another window"):
        Project.open(project.path)
    with Project.open(project.path, read_only=True) as reader:
        assert len(reader.pairs) == len(project.pairs)


def test_foreign_and_newer_files_are_refused_untouched(sample_path, tmp_path):
    connection = sqlite3.connect(sample_path)
    connection.execute("PRAGMA user_version = 99")
    connection.close()
    text = tmp_path / "text.treegraft"
    text.write_text("not a database, but long enough to have a header " * 9)
    for path, cause in ((sample_path, "newer"), (text, "not a project")):
        before = path.read_bytes()
        with pytest.raises(TreegraftError, match=f"{path.name}.*{cause}"):
            Project.open(path)
        assert path.read_bytes() == before


@pytest.mark.parametrize("order", [it for it in Order if it is not Order.RANK])
@pytest.mark.parametrize("descending", [False, True])
def test_pages_cover_the_corpus_in_order_both_ways(project, order, descending):
    for pair_id in random.Random(1).sample(range(1, 151), 9):
        mark(project, pair_id)
    selection = Selection(order=order, descending=descending)
    forward, backward = [], []
    while page := project.pairs.summaries(selection, 17, forward[-1] if forward else None):
        forward += page
    while page := project.pairs.summaries(
        selection, 17, backward[0] if backward else None, back=True
    ):
        backward = page + backward
    expected = sorted(forward, key=lambda row: (getattr(row, order), row.id), reverse=descending)
    assert forward == backward == expected
    assert len(forward) == 150
    assert project.pairs.counts() == Counter(row.status for row in forward)


def test_a_job_never_replaces_what_was_edited_meanwhile(project):
    with job_workspace(project.path) as draft:
        mark(project, 1)
        pairs = list(draft.pairs.scan())
        for _, pair in pairs:
            pair.filter_reason = "by the job"
        draft.pairs.update_all(pairs)
        draft.models.add(Role.SOURCE_PARSER, b"model", {})
    assert project.pairs[3].filter_reason != "by the job"
    take_over(project, spared=lambda: [2])
    assert [project.pairs[it].filter_reason == "by the job" for it in (1, 2, 3)] == [1, 0, 1]
    assert project.pairs[1].status is Status.SKIPPED
    assert project.models.data(project.models.active(Role.SOURCE_PARSER).id) == b"model"
    assert not workspace_path(project.path).exists()


def test_pairs_that_a_job_adds_do_not_collide_with_those_split_off_meanwhile(project):
    with job_workspace(project.path) as draft:
        split_pair(Editor(project), 1, 3, 4)
        add_corpus(draft, CorpusFiles((CASES / "bitext/triple-bar.txt",)))
    take_over(project)
    assert len(project.pairs) == 150 + 1 + 4
    assert project.pairs.at(999).sent_id == "ug-154"


def test_old_models_keep_their_report_but_not_their_file(project):
    for number in range(KEPT_MODELS + 2):
        project.models.add(Role.SOURCE_PARSER, b"model", {"number": number})
    history = project.models.history(Role.SOURCE_PARSER)
    assert [record.kept for record in history] == [True] * KEPT_MODELS + [False] * 2
    assert history[-1].report == {"number": 0}


def test_a_pair_edited_during_the_first_job_still_gets_its_links_and_tree(unprojected):
    with job_workspace(unprojected.path) as draft:
        Editor(unprojected).set_head(1, Side.TARGET, 7, 1)
        align_and_project(draft)
    take_over(unprojected)
    pair = unprojected.pairs[1]
    assert pair.links
    assert pair.target[7].head == 1
    assert Tree(pair.target).is_complete
    assert_well_formed(pair.target)


def test_undo_across_a_job_keeps_the_jobs_results(unprojected):
    editor = Editor(unprojected)
    editor.set_head(1, Side.TARGET, 3, 6)
    align_and_project(unprojected)
    links = unprojected.pairs[1].links
    editor.undo()
    assert not human_values(unprojected.pairs[1].target)
    assert Tree(unprojected.pairs[1].target).is_complete
    editor.redo()
    assert unprojected.pairs[1].links == links
    assert human_values(unprojected.pairs[1].target) == {(3, Layer.HEAD): 6}
