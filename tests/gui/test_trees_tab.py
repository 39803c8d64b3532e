import pytest
from helpers import CASES, heads
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from treegraft.engine.annotation import Layer, Side, Status
from treegraft.gui.widgets.canvas.shapes import Part, WordRef


def test_the_source_runs_as_the_target_does_unless_told_otherwise(sample):
    assert sample.place(1).x() > sample.place(2).x()
    assert sample.place(1, Side.SOURCE).x() > sample.place(2, Side.SOURCE).x()
    sample.press("D")
    assert sample.place(1, Side.SOURCE).x() < sample.place(2, Side.SOURCE).x()
    assert sample.place(1, Side.SOURCE).y() < sample.place(1).y()


def test_two_clicks_set_a_head_and_undo_restores_it(sample):
    before = heads(sample.target)
    sample.click_word(3)
    sample.click_word(6)
    assert sample.target[3].head == 6 != before[2]
    sample.press("Ctrl+Z")
    assert heads(sample.target) == before
    sample.press("Ctrl+Shift+Z")
    assert sample.target[3].head == 6


def test_the_keyboard_alone_sets_head_tag_and_root(sample):
    sample.press("Left", "H", "Left", "Left", "Return")
    assert sample.target[2].head == 4
    sample.press("T")
    sample.type("prop")
    sample.press("Return")
    assert sample.target[2].tag == "PROPN"
    sample.press("R")
    assert sample.target[2].head == 0


def test_keys_work_under_an_uyghur_layout(sample):
    # The key in R's place, as X11 reports it.
    event = QKeyEvent(QEvent.Type.KeyPress, 0x631, Qt.KeyboardModifier.NoModifier, 27, 0, 0, "ر")
    QApplication.sendEvent(sample.canvas, event)
    assert sample.target[1].head == 0


def test_clicking_a_label_offers_labels(sample):
    sample.click_word(2, part=Part.LABEL)
    sample.type("voc")
    sample.press("Return")
    assert sample.target[2].label == "vocative"


def test_a_refused_edit_says_why_and_changes_nothing(sample):
    sample.press("Return", "P")
    before = sample.target
    sample.drag(7, 1)
    assert "cycle" in sample.message
    assert sample.project.pairs[1].target == before


def test_the_inspector_names_the_rule_behind_an_arc(sample):
    word = next(word for word in sample.target.words if word.origin(Layer.HEAD).rule)
    sample.select(word.id)
    assert word.origin(Layer.HEAD).rule in sample.view.trees.panel.inspector.why.text()


def test_skip_goes_on(sample):
    sample.press("S")
    assert sample.project.pairs[1].status is Status.SKIPPED
    assert sample.workspace.pair_id == 2
    assert sample.canvas.selected == WordRef(Side.TARGET, 1)


@pytest.mark.parametrize(
    "name", ["cycle", "empty-nodes", "multiword-tokens", "partial-tree", "odd-forms"]
)
def test_every_tab_shows_every_sentence_of_a_plain_treebank(app, name, tmp_path):
    app.create_project(CASES / f"conllu/{name}.conllu", location=tmp_path / name)
    for pair_id, pair in app.project.pairs.scan():
        app.workspace.go_to(app.project.pairs.summary(pair_id))
        for tab in app.view.tabs:
            app.view.show_tab(tab.title)
            assert not app.window.grab().isNull()
        assert len(app.view.trees.canvas.diagram.shapes.boxes) == len(pair.target.words)
