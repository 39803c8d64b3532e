import shutil
import sqlite3
import sys

from helpers import CASES
from PySide6.QtCore import QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDropEvent

from treegraft.engine.annotation import Side, Status
from treegraft.engine.annotation.values import Field
from treegraft.engine.store import backups
from treegraft.engine.store.project import Project
from treegraft.gui.dialogs.base import Buttons

CLEAN = CASES / "conllu/clean.conllu"


def drop(widget, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    buttons, modifiers = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    widget.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, buttons, modifiers))


def test_dropped_files_make_a_project_and_later_ones_are_added(app, tmp_path):
    drop(app.window, CASES / "bitext/clean.zh.txt", CASES / "bitext/missing-line.ug.txt")
    assert "has 3" in app.dialog.status.text()
    assert not app.dialog.buttons.button(Buttons.Ok).isEnabled()
    app.dialog.uneven.setChecked(True)
    app.dialog.location.setText(str(tmp_path / "p"))
    app.dialog.accept()
    app.finish_jobs()
    drop(app.window, CASES / "bitext/utf16-inline-tags.tmx")
    app.dialog.accept()
    app.finish_jobs()
    assert app.project.pairs.counts() == {Status.UNREVIEWED: 7, Status.BROKEN: 1}
    assert "Repeated" in app.message
    assert "English" in app.message


def test_a_broken_sentence_is_repaired_in_the_window(app, tmp_path):
    app.create_project(CASES / "conllu/cycle.conllu", location=tmp_path / "p")
    assert "cycle.conllu:11" in app.message
    app.press("N")
    app.click(app.view.trees.repair_button)
    app.dialog.accept()
    assert "cycle" in app.dialog.status.text()
    app.dialog.boxes["Target"].setPlainText(CLEAN.read_text().split("\n\n")[1])
    app.dialog.accept()
    assert app.workspace.pair.status is Status.REVIEWED


def test_conflicts_are_shown_overlaid_and_settled_by_arc(app, tmp_path):
    app.create_project(CLEAN, location=tmp_path / "p")
    theirs = tmp_path / "theirs.conllu"
    theirs.write_text(CLEAN.read_text().replace("nsubj", "csubj", 1).replace("\tobj", "\tiobj", 1))
    for word in (1, 2):
        app.workspace.edit(app.workspace.editor.set_value, Side.TARGET, word, Field.LABEL, "obl")
    drop(app.window, theirs)
    app.finish_jobs()
    dialog = app.dialog
    assert "kappa" in dialog.summary.text()
    assert {"obl", "csubj"} <= {text.text for text in dialog.canvas.diagram.shapes.texts}
    model = dialog.conflicts.model()
    model.setData(model.index(1, 0), None)
    dialog.accept()
    assert [word.label for word in app.target.words[:2]] == ["obl", "iobj"]
    app.press("Ctrl+Z")
    assert app.target[2].label == "obl"


def test_a_backup_is_made_on_opening_and_restored_from_the_menu(
    sample, sample_path, tmp_path, qtbot
):
    sample.press("Return")
    sample.menu("Close project")
    sample.window.open_path(sample_path)
    qtbot.waitUntil(lambda: bool(backups.backups()))
    sample.press("Return")
    sample.will_choose(tmp_path / "restored.treegraft")
    sample.menu("Restore a backup")
    sample.dialog.accept()
    sample.finish_jobs()
    assert sample.project.path.name == "restored.treegraft"
    assert sample.project.pairs.counts()[Status.REVIEWED] == 1


def test_a_copy_holds_an_edit_that_a_reader_held_back(sample, sample_path, tmp_path, qtbot):
    reader = sqlite3.connect(sample_path)
    reader.execute("BEGIN")
    reader.execute("SELECT * FROM pairs").fetchone()
    sample.press("Return")
    assert sample.project.database.writer.is_behind
    reader.close()
    qtbot.waitUntil(lambda: not sample.project.database.writer.is_behind)
    with Project.open(shutil.copy(sample_path, tmp_path / "copy.treegraft")) as copy:
        assert copy.pairs[1].status is Status.REVIEWED


def test_an_unexpected_exception_shows_a_log_and_the_window_lives_on(sample, monkeypatch, qtbot):
    monkeypatch.setattr(sys, "excepthook", sample.window.show_exception)
    QTimer.singleShot(0, lambda: 1 / 0)
    qtbot.waitUntil(lambda: sample.dialog is not None)
    assert "ZeroDivisionError" in sample.dialog.text.toPlainText()
    sample.dialog.reject()
    sample.press("Return")
    assert sample.workspace.pair_id == 2


def test_a_replaced_file_is_noticed_and_the_work_kept(sample, projected_sample, tmp_path, qtbot):
    qtbot.waitUntil(lambda: sample.workspace.safekeeping._latest is not None)
    sample.press("Return")
    shutil.copyfile(projected_sample, sample.project.path)
    sample.press("Return")
    qtbot.waitUntil(lambda: sample.dialog is not None)
    sample.will_choose(tmp_path / "kept.treegraft")
    sample.dialog.accept()
    assert sample.project.path.name == "kept.treegraft"
    assert sample.project.pairs.count(Status.REVIEWED) == 1


def test_a_first_short_sitting_leaves_a_backup(sample, tmp_path):
    sample.press("Return")
    sample.menu("Close project")
    edited = next(it for it in backups.backups() if not it.path.name.startswith("0"))
    with Project.open(edited.path, read_only=True) as backup:
        assert backup.pairs[1].status is Status.REVIEWED


def test_adding_files_is_one_undo_step(sample):
    drop(sample.window, CASES / "bitext/triple-bar.txt")
    sample.dialog.accept()
    sample.finish_jobs()
    assert len(sample.project.pairs) == 154
    sample.press("Ctrl+Z")
    assert (len(sample.project.pairs), sample.project.history.next_undo) == (150, None)


def test_quitting_during_a_job_asks_first(sample):
    sample.press("Ctrl+R")
    assert not sample.window.close()
    sample.dialog.reject()
    assert not sample.window.jobs.is_idle
    sample.window.close()
    sample.dialog.accept()
    assert (sample.window.jobs.is_idle, sample.window.isVisible()) == (True, False)
