from driver import LEFT
from helpers import CASES
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from treegraft.engine.annotation import Status
from treegraft.engine.projection.rules import rules_for
from treegraft.engine.store.models import Role
from treegraft.gui.dialogs.base import Buttons


def test_the_corpus_pages_sorts_and_filters(sample, qtbot):
    sample.press("S")
    sample.view.show_tab("Corpus")
    tab = sample.view.corpus
    table = tab.pages.table
    sample.click(tab.pages.buttons["Next"])
    assert [row.id for row in table.records] == list(range(101, 151))
    tab.pages.sort_by(4)
    assert [row.confidence for row in table.records] == sorted(
        it.confidence for it in table.records
    )
    tab.pages.status_filter.setCurrentIndex(tab.pages.status_filter.findData(Status.SKIPPED.value))
    tab.pages.status_filter.activated.emit(0)
    assert [row.id for row in table.records] == [1]
    tab.pages.status_filter.setCurrentIndex(0)
    tab.pages.search.setText("老師")
    qtbot.waitUntil(lambda: len(table.records) > 1)
    assert all("老师" in row.source_text for row in table.records)
    table.selectRow(1)
    assert sample.workspace.pair_id == table.records[1].id


def test_a_matrix_cell_and_a_line_unlink_and_the_tree_follows(sample):
    sample.view.show_tab("Alignment")
    matrix, before = sample.view.alignment.matrix, sample.target
    link = next(iter(sample.workspace.pair.links))
    cell = matrix.visualRect(matrix.model().index(link.target - 1, link.source - 1)).center()
    QTest.mouseClick(matrix.viewport(), LEFT, pos=cell)
    assert link.cell in sample.workspace.pair.links.removed
    assert sample.target != before
    QTest.mouseClick(matrix.viewport(), LEFT, pos=cell)
    assert link.cell in sample.workspace.pair.links
    [line] = [it for it in sample.canvas.diagram.shapes.strokes if it.stands_for == link.cell]
    point = sample.canvas.to_viewport(line.path.pointAtPercent(0.15))
    QTest.mouseClick(sample.canvas.viewport(), LEFT, pos=point)
    assert link.cell not in sample.workspace.pair.links


def test_a_rule_can_be_switched_off(sample):
    sample.view.show_tab("Models")
    sample.view.models.rules.topLevelItem(0).setCheckState(0, Qt.CheckState.Unchecked)
    first = rules_for(sample.workspace.settings.target)[0]
    assert sample.project.settings.read().rule_switches == {first.name: False}


def test_a_test_treebank_and_rolling_back(sample):
    sample.view.show_tab("Models")
    panel = sample.view.models.panel
    sample.will_choose(CASES / "conllu/clean.conllu")
    sample.menu("Score on a treebank")
    sample.menu("Retrain")
    sample.finish_jobs()
    assert "clean.conllu (3 sentences" in panel.verdict.text()
    panel.history.selectRow(1)
    sample.click(panel.use_button)
    sample.finish_jobs()
    assert sample.project.models.active(Role.TARGET_PARSER).id == 1


def test_the_import_dialog_previews_and_asks_for_the_encoding(app):
    app.window.new_project([CASES / "bitext/gb18030.tsv"])
    dialog = app.dialog
    assert "not UTF-8" in dialog.status.text()
    assert not dialog.buttons.button(Buttons.Ok).isEnabled()
    dialog.encoding.setCurrentText("gb18030")
    dialog.reading.finish()
    assert len(dialog.table.records) == 4
    assert dialog.target_language.lineEdit().placeholderText() == "Uyghur"
    dialog.reject()


def test_the_models_tab_shows_errors_rules_and_curves(sample, qtbot):
    for _ in range(45):
        sample.select(1)
        sample.press("L")
        sample.type("vocative")
        sample.press("Return", "Return")
    sample.view.show_tab("Models")
    tab = sample.view.models
    tab.panel.details.setCurrentWidget(tab.errors)
    qtbot.waitUntil(lambda: bool(tab.errors.confusions.records), timeout=60_000)
    assert next(it for it in tab.errors.labels.records if it.label == "vocative").recall == 0
    place = [it.gold for it in tab.errors.confusions.records].index("vocative")
    tab.errors.confusions.selectRow(place)
    tab.errors.confusions.activated.emit(tab.errors.confusions.currentIndex())
    mistake = sample.dialog.table.current
    sample.click(sample.dialog.open_button)
    assert sample.view.currentWidget() is sample.view.trees
    assert sample.target.sent_id == mistake.gold.sent_id

    sample.view.show_tab("Models")
    [rule] = tab.rules.findItems("final-predicate", Qt.MatchFlag.MatchExactly)
    qtbot.waitUntil(lambda: "% of" in rule.text(2), timeout=60_000)
    sample.menu("Retrain")
    sample.finish_jobs()
    assert "began as a parser's guess" in tab.panel.verdict.text()
    assert tab.effort.points[-1][0] == 45


def test_a_model_goes_out_as_a_file_and_comes_back(sample, tmp_path):
    sample.view.show_tab("Models")
    sample.will_choose(tmp_path / "ug.model")
    sample.click(sample.view.models.panel.export_button)
    sample.menu("Import a parser")
    sample.finish_jobs()
    assert sample.project.models.active(Role.TARGET_PARSER).report == {"from": ["ug.model"]}
