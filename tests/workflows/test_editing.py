import pytest
from helpers import heads

from treegraft.engine.annotation import Flag, Side, Status
from treegraft.engine.annotation.values import Field
from treegraft.engine.errors import EditRefused
from treegraft.engine.progress import SILENT
from treegraft.engine.store.records import Selection
from treegraft.engine.workflows.corpus.browsing import Queue, next_in_queue
from treegraft.engine.workflows.corpus.regrouping import Shift, preview_shift, shift_side
from treegraft.engine.workflows.treebank.editing import TREE_REVIEW, Editor, FailsChecks
from treegraft.engine.workflows.treebank.effort import effort_curve
from treegraft.engine.workflows.treebank.memory import LinkLesson, apply_lesson, meetings, usage
from treegraft.engine.workflows.treebank.projecting import projected_trees
from treegraft.engine.workflows.treebank.searching import Replacement, replace, search


@pytest.fixture
def editor(project):
    return Editor(project)


def unlink_all(editor, pair_id):
    links = editor.project.pairs[pair_id].links
    return [editor.toggle_link(pair_id, link.cell) for link in links]


def test_accepting_confirms_the_tree(editor):
    editor.accept(1)
    pair = editor.project.pairs[1]
    assert pair.status is Status.REVIEWED
    assert not pair.target.has_guessed_syntax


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
    editor.set_value(1, Side.TARGET, 1, Field.LABEL, "nmod")
    assert editor.project.pairs[1].status is Status.REVIEWED
    editor.set_head(1, Side.TARGET, 1, 0)
    assert editor.project.pairs[1].status is Status.IN_PROGRESS


def test_the_next_sentence_to_review_wraps_round(editor):
    editor.accept(1)
    TREE_REVIEW.skip(editor.project, 2)
    assert next_in_queue(editor.project, 150).id == 3


def test_the_queue_can_go_by_doubt_or_by_what_there_is_to_learn(editor):
    project = editor.project
    rows = project.pairs.summaries(Selection(), 150)
    project.settings.change(queue=Queue.DOUBT)
    assert next_in_queue(project, 1).confidence == min(row.confidence for row in rows)
    project.settings.change(queue=Queue.TEACHING)
    assert next_in_queue(project, 1).lesson == max(row.lesson for row in rows)


@pytest.mark.parametrize("reparse", [True, False])
def test_a_correction_reparses_the_rest_in_the_same_step(editor, reparse):
    editor.reparse = reparse
    before = editor.project.pairs[1]
    outcome = editor.set_value(1, Side.TARGET, 6, Field.TAG, "VERB")
    after = editor.project.pairs[1].target
    assert (after.words[:5] != before.target.words[:5]) is reparse
    arcs = [[(word.head, word.label) for word in it.words] for it in (before.target, after)]
    assert outcome.moved == {
        at for at, (old, new) in enumerate(zip(*arcs, strict=True), 1) if old != new
    } - {6}
    editor.undo()
    assert editor.project.pairs[1] == before


def test_a_corrected_source_tree_is_projected_again(editor):
    before = editor.project.pairs[1].target
    editor.set_head(1, Side.SOURCE, 11, 3)
    assert editor.project.pairs[1].source[11].head == 3
    assert editor.project.pairs[1].target != before


def test_a_tree_that_fails_a_check_is_accepted_only_by_insisting(editor):
    editor.set_value(1, Side.TARGET, 2, Field.LABEL, "punct")
    with pytest.raises(FailsChecks, match="punct"):
        editor.accept(1)
    editor.accept(1, insist=True)
    assert editor.project.pairs[1].status is Status.REVIEWED


def test_a_link_leaves_a_skipped_sentence_skipped(editor):
    TREE_REVIEW.skip(editor.project, 1)
    editor.toggle_link(1, (1, 2))
    assert editor.project.pairs[1].status is Status.SKIPPED


def test_effort_counts_the_corrections_that_were_not_undone(editor):
    editor.set_head(1, Side.TARGET, 3, 6)
    editor.set_head(1, Side.TARGET, 4, 5)
    editor.undo()
    editor.accept(1, insist=True)
    assert effort_curve(editor.project) == [(1, 100 / len(editor.project.pairs[1].target.words))]


@pytest.mark.parametrize("late", Side)
def test_shifting_one_side_loses_no_sentence(editor, late):
    def texts():
        rows = editor.project.pairs.summaries(Selection(), 5)
        return [(row.source_text, row.target_text) for row in rows]

    editor.accept(3)
    (s1, t1), (s2, t2), (s3, t3), (s4, t4), _ = texts()
    shift = Shift(2, 3, late)
    preview = preview_shift(editor.project, shift, 9)
    shift_side(editor, shift)
    middle = (
        [(s2, ""), (s3, t2), ("", t3)] if late is Side.SOURCE else [("", t2), (s2, t3), (s3, "")]
    )
    assert texts() == [(s1, t1), *middle, (s4, t4)]
    assert preview == middle
    assert editor.project.pairs[3].status is Status.REVIEWED


def test_a_bad_translation_is_not_projected(editor):
    editor.toggle_flag(1, Flag.BAD_TRANSLATION)
    trees = projected_trees(editor.project, (), SILENT)
    assert "sample-001" not in [sentence.sent_id for sentence in trees]
    assert [
        row.id for row in editor.project.pairs.summaries(Selection(flag=Flag.BAD_TRANSLATION), 9)
    ] == [1]


def test_replacing_across_the_corpus_is_one_step(editor):
    project = editor.project
    hits = list(search(project, "kitab"))
    assert len(hits) > 3
    replace(editor, hits, Replacement(Field.FEATS, "Animacy=Inan Case="))
    assert len(list(search(project, "Animacy=Inan Case!=*"))) == len(hits)
    with pytest.raises(EditRefused, match="changed since"):
        replace(editor, hits, Replacement(Field.FEATS, "Animacy=Anim"))
    editor.undo()
    assert list(search(project, "kitab")) == hits


def test_a_corrected_link_is_carried_to_the_same_words_but_not_over_a_persons_link(editor):
    project = editor.project
    lesson = LinkLesson("书", "كىتاب", linked=False)
    found = list(meetings(project, lesson))
    assert len(found) > 3
    editor.accept_links(found[0].pair_id)
    rest = list(meetings(project, lesson))
    assert rest == found[1:]
    apply_lesson(editor, lesson, rest)
    assert all(it.cell in project.pairs[it.pair_id].links.removed for it in rest)
    assert not list(meetings(project, LinkLesson("书", "كىتاب", linked=True)))
    editor.undo()
    assert list(meetings(project, lesson)) == rest


def test_a_words_translations_and_reviewed_annotations(editor):
    editor.accept(1)
    found = usage(editor.project, Side.TARGET, "كىتابنى")
    assert "书" in found.translations.most_common(1)[0][0]
    assert found.annotations == {("NOUN", "obj"): 1}


def test_an_edit_that_brings_an_error_reopens_a_reviewed_tree(editor):
    editor.accept(1)
    editor.set_value(1, Side.TARGET, 2, Field.LABEL, "punct")
    assert editor.project.pairs[1].status is Status.IN_PROGRESS
