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
    tab.status_filter.setCurrentIndex(tab.status_filter.findData(Status.SKIPPED.value))
    tab.status_filter.activated.emit(0)
    assert [row.id for row in table.records] == [1]
    tab.status_filter.setCurrentIndex(0)
    tab.search.setText("老師")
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
    assert len(dialog.table.records) == 4
    assert dialog.target_language.lineEdit().placeholderText() == "Uyghur"
    dialog.reject()
