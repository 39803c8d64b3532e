"""The lexicon holds whatever else writes guesses, and a faulty stored grammar is refused."""

import shutil

import pytest

from treegraft.engine.annotation import Layer, Origin, Pair, Sentence
from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import build_language
from treegraft.engine.languages.grammar import Entry, Grammar
from treegraft.engine.store.grammar import note_change
from treegraft.engine.store.job_workspace import job_workspace, take_results
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.collections import COLLECTIONS
from treegraft.engine.workflows.grammar.editing import set_analyses
from treegraft.engine.workflows.merging.planning import apply_merge, plan_merge
from treegraft.engine.workflows.models import TARGET_PARSER
from treegraft.engine.workflows.treebank.editing import Editor


@pytest.fixture
def editor(empty):
    empty.settings.change(target_language="tr")
    empty.pairs.add(Pair(target=Sentence.of(["ev", "ile"])))
    guess(empty, "NOUN", "CCONJ")
    return Editor(empty)


def guess(project, *guessed):
    with project.pairs.editing(1) as pair:
        for word, tag in zip(pair.target.words, guessed, strict=False):
            word.guess(Layer.TAG, tag, Origin.predicted())


def tags(project):
    return [word.tag for word in project.pairs[1].target.words]


def decide(editor):
    set_analyses(editor, "ile", [Entry("ile", "ADP")])


def test_a_decision_made_during_a_job_outlasts_its_results(editor):
    project = editor.project
    with job_workspace(project.path) as workspace:
        guess(workspace, "PROPN", "ADV")
    decide(editor)
    take_results(project, COLLECTIONS)
    assert tags(project) == ["PROPN", "ADP"]


def test_a_decision_is_undone_and_redone_after_newer_guesses(editor):
    project = editor.project
    decide(editor)
    guess(project, "PROPN")
    editor.undo()
    assert tags(project) == ["PROPN", "CCONJ"]
    guess(project, "VERB", "ADV")
    editor.redo()
    assert tags(project) == ["VERB", "ADP"]


def test_a_colleagues_decision_reaches_our_trees(editor, tmp_path):
    project = editor.project
    with Project.open(shutil.copy(project.path, tmp_path / "theirs.treegraft")) as theirs:
        decide(Editor(theirs))
    apply_merge(project, plan_merge(project, tmp_path / "theirs.treegraft"), {})
    assert tags(project) == ["NOUN", "ADP"]
    editor.undo()
    assert tags(project) == ["NOUN", "CCONJ"]


def test_a_damaged_grammar_in_a_project_is_named(editor):
    decide(editor)
    with editor.project.database.transaction():
        editor.project.database.run("UPDATE items SET body = substr(body, 1, 9)")
        note_change(editor.project.database)
    with pytest.raises(TreegraftError, match="its grammar cannot be read"):
        editor.project.settings.read()


def test_a_model_whose_lexicon_would_break_a_treebank_is_refused(project):
    parser = Editor(project).annotator.parser
    parser.language = build_language("ug", Grammar((Entry("a", "NOUN", feats="no\tvalue"),)))
    with pytest.raises(TreegraftError, match="damaged"):
        TARGET_PARSER.read(parser.to_bytes(), "The model")
