"""What a newcomer sees: one next step, and only the tabs that hold something."""

import shutil

import pytest
from helpers import CASES
from PySide6.QtWidgets import QApplication
from validator import ud_errors

from treegraft.engine.store.project import Project
from treegraft.engine.workflows.abbreviations import loading as abbreviations
from treegraft.engine.workflows.entities import loading as entities
from treegraft.engine.workflows.grammar.editing import import_grammar
from treegraft.engine.workflows.treebank.editing import Editor
from treegraft.gui.dialogs.release import PlanDialog


def shown(app):
    return [tab.title for place, tab in enumerate(app.view.tabs) if app.view.isTabVisible(place)]


def take(app, text):
    button = app.view.next_step.button
    assert button.isVisible() and button.text() == text
    app.click(button)
    app.finish_jobs()


def test_the_next_steps_lead_from_the_glossed_sample_to_a_release(app, tmp_path):
    app.click(app.window.welcome.buttons["open_glossed_sample"])
    app.finish_jobs()
    assert "model-written" in app.message
    assert shown(app) == ["Corpus", "Trees"]
    take(app, "Align and project")
    assert shown(app) == ["Corpus", "Alignment", "Trees", "Models"]
    take(app, "Go to Trees")
    assert app.view.next_step.label.text() == "Next: correct and accept 20 trees"
    assert not app.view.next_step.button.isVisible()
    app.press(*["Return"] * 20)
    take(app, "Retrain")
    take(app, "Check the trees")
    assert app.view.tab is app.view.quality
    take(app, "Release for UD…")
    app.dialog.folder.setText(str(tmp_path / "ud"))
    app.dialog.accept()
    app.finish_jobs()
    app.window.findChild(PlanDialog).accept()
    assert not ud_errors(tmp_path / "ud/tr_turkish-ud-test.conllu", level=3)
    assert "16 trees" in app.view.next_step.label.text()


def test_a_hidden_tab_is_under_more_and_keys_pass_over_it(sample):
    sample.press("Ctrl+Tab")
    assert sample.view.tab is sample.view.models
    sample.press("Ctrl+Tab")
    assert sample.view.tab is sample.view.corpus
    sample.press("Ctrl+B")
    sample.menu("More tabs")
    menu = QApplication.activePopupWidget()
    offered = {it.text(): it for it in menu.actions() if it.isVisible()}
    assert len(offered) + len(shown(sample)) == len(sample.view.tabs)
    offered["Grammar"].trigger()
    menu.close()
    assert sample.view.tab is sample.view.grammar
    assert not offered["Grammar"].isVisible()
    assert shown(sample) == ["Corpus", "Alignment", "Trees", "Grammar", "Quality", "Models"]


@pytest.mark.parametrize(
    ("load", "title"),
    [(entities.load_sample, "Entities"), (abbreviations.load_sample, "Abbreviations")],
)
def test_a_tasks_project_shows_its_tab(app, filled, tmp_path, load, title):
    app.window.open_path(shutil.copy(filled(load), tmp_path / "task.treegraft"))
    assert shown(app) == ["Corpus", title]
    assert not app.view.next_step.isVisible()


def test_a_project_with_a_grammar_shows_it(app, sample_path):
    with Project.open(sample_path) as project:
        import_grammar(Editor(project), source="ug")
    app.window.open_path(sample_path)
    assert "Grammar" in shown(app)


def test_an_empty_project_offers_each_task(blank):
    assert shown(blank) == ["Corpus", "Entities", "Names", "Abbreviations", "Compression"]


def test_paragraphs_are_noticed_and_options_for_trees_are_not_shown(app, tmp_path):
    paths = tmp_path / "story.en", tmp_path / "story.fr"
    paths[0].write_text("It rained. We stayed in.\n\nThe sun came out. We left.\n", "utf-8")
    paths[1].write_text("Il a plu. On est restés.\n\nLe soleil est sorti. On part.\n", "utf-8")
    app.window.new_project(paths)
    assert "tick Running text" in app.dialog.status.text()
    assert not any(box.isVisible() for box in app.dialog.guesses.values())
    app.dialog.documents.setChecked(True)
    assert "tick Running text" not in app.dialog.status.text()
    app.dialog.documents.setChecked(False)
    app.dialog.target.clear()
    app.dialog.source.setText(str(CASES / "conllu/clean.conllu"))
    assert all(box.isVisible() for box in app.dialog.guesses.values())
