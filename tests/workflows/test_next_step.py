import pytest
from helpers import CASES
from validator import ud_errors

from treegraft.engine.annotation import Layer, Side, Status
from treegraft.engine.annotation.values import Field, origin_of
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.store.collection import Task
from treegraft.engine.store.project import Project
from treegraft.engine.workflows import contents
from treegraft.engine.workflows.corpus.importing import add_corpus
from treegraft.engine.workflows.next_step import Action, NextStep, next_step
from treegraft.engine.workflows.release.answers import Answers
from treegraft.engine.workflows.release.planning import Invalid, plan_release, write_release
from treegraft.engine.workflows.treebank.editing import Editor
from treegraft.engine.workflows.treebank.pipeline import align_and_project
from treegraft.engine.workflows.treebank.sample import glossed_corpus, load_glossed_sample
from treegraft.engine.workflows.treebank.training import retrain


@pytest.fixture
def empty(tmp_path):
    with Project.create(tmp_path / "new.treegraft") as project:
        yield project


def accept(project, ids):
    editor = Editor(project)
    for pair_id in ids:
        editor.accept(pair_id)


def test_the_steps_take_the_glossed_sample_to_a_valid_release(empty, tmp_path):
    load_glossed_sample(empty)
    assert next_step(empty).action is Action.PROJECT
    align_and_project(empty)
    assert next_step(empty) == NextStep(Action.REVIEW, 20)
    accept(empty, range(1, 20))
    assert next_step(empty) == NextStep(Action.REVIEW, 1)
    accept(empty, [20])
    assert next_step(empty).action is Action.RETRAIN
    retrain(empty)
    assert next_step(empty).action is Action.CHECK_QUALITY
    assert next_step(empty, checked=20).action is Action.RELEASE

    write_release(empty, plan_release(empty, tmp_path / "ud", Answers("Story", "CC0 1.0")))
    released = tmp_path / "ud/tr_story-ud-test.conllu"
    assert released.read_text("utf-8").count("# sent_id") == 20
    assert not ud_errors(released, level=3)
    assert next_step(empty) == NextStep(Action.REVIEW, 16)


def test_a_release_that_leaves_failing_trees_out_is_done_too(project, tmp_path):
    Editor(project).set_value(1, Side.TARGET, 1, Field.LABEL, "punct")
    Editor(project).accept(1, insist=True)
    accept(project, range(2, 21))
    retrain(project, compare_rules=False)
    plan = plan_release(project, tmp_path / "ud", Answers("Story"), Invalid.OMIT)
    write_release(project, plan)
    assert len(plan.placed) < 20
    assert next_step(project) == NextStep(Action.REVIEW, 20)


def test_who_reviews_on_is_not_pressed_to_release(project):
    accept(project, range(1, 61))
    retrain(project, compare_rules=False)
    accept(project, [61])
    assert next_step(project) == NextStep(Action.REVIEW, 29)


def test_nothing_in_the_glossed_sample_passes_for_a_persons(empty):
    load_glossed_sample(empty)
    for (_, pair), read in zip(empty.pairs.scan(), glossed_corpus().pairs(), strict=True):
        assert "".join(pair.source.forms) == "".join(read.source.forms)
        words = [word for side in Side for word in pair.side(side).words]
        assert not any(word.is_fixed(layer) for word in words for layer in Layer)
        assert not any(origin_of(word, Field.GLOSS).is_human for word in pair.target.words[:-1])


def test_text_with_no_translation_is_drafted(empty):
    add_corpus(empty, CorpusFiles((CASES / "bitext/clean.ug.txt",)))
    assert next_step(empty).action is Action.DRAFT
    assert not contents.has_links(empty)


def test_a_finished_treebank_needs_its_language_before_a_release(empty):
    add_corpus(empty, CorpusFiles((CASES / "conllu/clean.conllu",)))
    empty.settings.change(target_language="und")
    count = empty.pairs.count(Status.REVIEWED)
    assert next_step(empty).action is Action.CHECK_QUALITY
    assert next_step(empty, checked=count).action is Action.NAME_LANGUAGE
    assert contents.has_reviewed_trees(empty)
    assert not any(contents.has_work_in(empty, task) for task in Task)
