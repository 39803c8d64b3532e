"""The main job, from the welcome page to an exported treebank."""

from helpers import CASES, human_values

from treegraft.engine.annotation import Layer, Side, Status, Tree
from treegraft.engine.formats.conllu import load_conllu
from treegraft.engine.store.models import Role
from treegraft.engine.workflows import downloads
from treegraft.engine.workflows.treebank.sample import sample_corpus


def test_the_sample_from_opening_to_export(app, tmp_path):
    app.click(app.window.welcome.buttons["open_sample"])
    app.finish_jobs()
    app.view.show_tab("Models")
    assert app.view.models.rules.topLevelItemCount() > 20
    app.view.show_tab("Trees")
    assert app.view.currentWidget() is app.view.trees
    assert Tree(app.target).is_complete

    app.view.show_tab("Alignment")
    app.click_word(2, Side.SOURCE)
    app.click_word(1)
    assert (2, 1) in app.workspace.pair.links

    app.view.show_tab("Trees")
    app.drag(3, 6)
    app.press("L")
    app.type("nmod")
    app.press("Return")
    assert (app.target[3].head, app.target[3].label) == (6, "nmod")
    app.press(*["Return"] * 40)
    assert app.workspace.pair_id == 41
    app.drag(1, 3)
    corrected = human_values(app.target)

    app.view.show_tab("Models")
    app.click(app.view.models.retrain_button)
    app.finish_jobs()
    assert not app.view.models.panel.scores.records
    assert "an accepted guess is no evidence" in app.view.models.panel.verdict.text()
    assert human_values(app.target) == corrected

    app.menu("Close project")
    app.window.welcome.recent.activated.emit(app.window.welcome.recent.model().index(0, 0))
    assert app.workspace.pair_id == 41
    assert human_values(app.target) == corrected

    app.will_choose(tmp_path / "gold.conllu")
    app.menu("Export…")
    for status in (Status.UNREVIEWED, Status.IN_PROGRESS):
        app.dialog.statuses[status].setChecked(False)
    app.dialog.accept()
    app.finish_jobs()
    gold = load_conllu(tmp_path / "gold.conllu")
    assert len(gold) == 40
    assert (gold[0][3].head, gold[0][3].label) == (6, "nmod")
    assert not any(sentence.has_guessed_syntax for sentence in gold)


def test_raw_text_gets_its_source_trees_through_get_data(
    app, served_treebank, tmp_path, monkeypatch
):
    monkeypatch.setattr(downloads, "catalogue", lambda: [served_treebank])
    treebank, target = sample_corpus().files
    source = tmp_path / "source.txt"
    source.write_text("".join(sentence.text + "\n" for sentence in load_conllu(treebank)))
    app.create_project(source, target, location=tmp_path / "raw")
    assert (app.workspace.settings.source_language, app.workspace.settings.target_language) == (
        "zh",
        "ug",
    )

    app.click(app.view.corpus.project_button)
    app.click(next(button for button in app.dialog.buttons() if button.text() == "Get data…"))
    assert "MIT" in app.dialog.about.text()
    app.dialog.accept()
    app.finish_jobs()
    assert app.project.models.active(Role.SOURCE_PARSER)
    assert Tree(app.workspace.pair.source).is_complete
    assert Tree(app.target).is_complete


def test_an_edit_during_a_job_survives_it(sample):
    sample.menu("Align and project")
    sample.drag(3, 6)
    sample.finish_jobs()
    assert sample.target[3].head == 6
    assert sample.target[3].is_fixed(Layer.HEAD)
    assert len(sample.project.models.history(Role.TARGET_PARSER)) == 2


def test_a_cancelled_job_changes_nothing(sample):
    sample.menu("Retrain")
    sample.click(sample.window.job_bar.cancel_button)
    sample.finish_jobs()
    assert len(sample.project.models.history(Role.TARGET_PARSER)) == 1
    assert not list(sample.project.path.parent.glob("*.job"))


def test_a_failed_job_shows_its_cause(app, tmp_path):
    app.create_project(CASES / "conllu/clean.conllu", location=tmp_path / "absent" / "p")
    assert app.view is None
    assert "there is no folder" in app.message
