import random
from contextlib import suppress

import pytest
from helpers import assert_well_formed, heads

from treegraft.engine.annotation import Side, Status
from treegraft.engine.errors import EditRefused
from treegraft.engine.workflows.browsing import next_to_review
from treegraft.engine.workflows.editing import Editor


@pytest.fixture
def editor(project):
    return Editor(project)


def unlink_all(editor, pair_id):
    links = editor.project.pairs[pair_id].links
    return [editor.toggle_link(pair_id, link.cell) for link in links]


def test_accepting_confirms_every_value(editor):
    editor.accept(1)
    pair = editor.project.pairs[1]
    assert pair.status is Status.REVIEWED
    assert not pair.target.has_guesses


def test_a_changed_link_projects_the_tree_again(editor):
    before = editor.project.pairs[1].target
    unlink_all(editor, 1)
    pair = editor.project.pairs[1]
    assert pair.target != before
    assert pair.status is Status.IN_PROGRESS
    assert None not in heads(pair.target)


def test_a_changed_link_leaves_a_reviewed_tree_alone(editor):
    editor.accept(1)
    before = editor.project.pairs[1].target
    assert not any(outcome.moved for outcome in unlink_all(editor, 1))
    assert editor.project.pairs[1].target == before
    assert editor.project.pairs[1].status is Status.REVIEWED


def test_a_reviewed_tree_stays_reviewed_until_it_holds_a_guess(editor):
    editor.accept(1)
    editor.set_label(1, Side.TARGET, 1, "nmod")
    assert editor.project.pairs[1].status is Status.REVIEWED
    editor.set_head(1, Side.TARGET, 1, 0)
    assert editor.project.pairs[1].status is Status.IN_PROGRESS


def test_the_next_sentence_to_review_wraps_round(editor):
    editor.accept(1)
    editor.skip(2)
    assert next_to_review(editor.project, 150).id == 3


def random_edit(editor, generator, pair_id):
    pair = editor.project.pairs[pair_id]
    side = generator.choice(list(Side))
    size = len(pair.side(side).words)
    word = generator.randint(1, size)
    cell = tuple(generator.randint(1, len(it.words)) for it in (pair.source, pair.target))
    edits = [
        lambda: editor.set_head(pair_id, side, word, generator.randint(0, size)),
        lambda: editor.set_label(pair_id, side, word, generator.choice(["obj", "root", "amod"])),
        lambda: editor.set_tag(pair_id, side, word, generator.choice(["NOUN", "VERB"])),
        lambda: editor.toggle_link(pair_id, cell),
        lambda: editor.accept(pair_id),
        lambda: editor.skip(pair_id),
    ]
    generator.choice(edits)()


@pytest.mark.parametrize("seed", range(6))
def test_random_edits_keep_trees_well_formed_and_undo_restores_the_bytes(editor, seed):
    generator, project = random.Random(seed), editor.project
    before = [project.pairs.row(pair_id) for pair_id in (1, 2)]
    for _ in range(40):
        pair_id = generator.randint(1, 2)
        with suppress(EditRefused):
            random_edit(editor, generator, pair_id)
        assert_well_formed(project.pairs[pair_id].target)
    after = [project.pairs.row(pair_id) for pair_id in (1, 2)]
    while editor.undo().pair_ids:
        pass
    assert [project.pairs.row(pair_id) for pair_id in (1, 2)] == before != after
    while editor.redo().pair_ids:
        pass
    assert [project.pairs.row(pair_id) for pair_id in (1, 2)] == after
