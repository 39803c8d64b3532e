"""What all tabs share: the file actions, the history, and waiting for long work."""

import threading
from functools import partial

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from treegraft.engine.annotation import Status
from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.sources import Sources
from treegraft.engine.workflows.entities import loading as entities
from treegraft.engine.workflows.names import loading
from treegraft.gui.dialogs.history import HistoryDialog
from treegraft.gui.dialogs.loading import LoadDialog
from treegraft.gui.threads import wait_for
from treegraft.gui.widgets.table import Column

PATIENCE = 20


def test_every_tab_offers_the_file_actions_once(sample):
    for tab in sample.view.tabs:
        sample.view.show_tab(tab.title)
        live = [it for actions in sample.view.action_sets() for _, it in actions if it.isVisible()]
        enabled = [it.text() for it in live if it.isEnabled()]
        for text in ("Add files…", "Merge changes…", "Get data…", "History"):
            assert enabled.count(text) == 1, (tab.title, text)


def test_the_history_names_each_steps_tab_and_record_and_goes_back(sample):
    view, first = sample.view, sample.target.sent_id
    sample.press("Return")
    view.show_tab("Alignment")
    second = sample.target.sent_id
    sample.press("Return")
    for name in (("約翰", "John"), ("亞瑟", "Arthur")):
        sample.workspace.apply(partial(loading.confirm_typed, sample.project, *name))
    view.show_tab("Names")
    sample.press("Ctrl+Shift+H")
    history = view.findChild(HistoryDialog)
    table = history.table
    named = [[it.text(step) for it in table.columns[1:3]] for step in table.records[:4]]
    assert (named[0], *named[2:]) == (["Names", "亞瑟"], ["Alignment", second], ["Trees", first])
    table.selectRow(3)
    sample.click(history.back_button)
    assert (view.tab, sample.target.sent_id) == (view.trees, first)
    assert sample.project.pairs.counts()[Status.REVIEWED] == 1
    assert [step.undone for step in table.records[:4]] == [True, True, True, False]


def test_page_down_scrolls_a_list_and_elsewhere_goes_to_the_next_record(open_task, app):
    tab = open_task(loading.load_sample)
    tab.go_to(tab.listing.table.records[0])
    app.press("PgDown")
    assert tab.listing.table.currentIndex().row() == 1
    tab.listing.table.setFocus()
    app.press("PgDown")
    assert tab.listing.table.currentIndex().row() > 2


def test_a_narrowed_list_is_the_queue(open_task, app, qtbot):
    tab = open_task(loading.load_sample)
    wanted = tab.items.all(Status.UNREVIEWED)[-1]
    tab.listing.search.setText(wanted.text)
    assert tab.next_in_queue().item == wanted


def test_a_newer_preview_supersedes_a_slow_one(app, qtbot, tmp_path):
    started, release, loaded = threading.Event(), threading.Event(), []

    def preview(sources, _):
        if not sources.encoding:
            started.set()
            release.wait(PATIENCE)
        return [sources.encoding or "slow"]

    columns = [Column("Text", str)]
    dialog = LoadDialog(app.window, Sources((tmp_path,)), columns, preview, loaded.append, {})
    assert started.wait(PATIENCE)
    dialog.encoding.setCurrentText("big5")
    release.set()
    dialog.accept()
    assert (dialog.table.records, [it.encoding for it in loaded]) == (["big5"], ["big5"])


def test_the_window_takes_no_input_until_cancelled_work_has_stopped(app):
    rolled_back, still_modal = threading.Event(), []

    def work(progress):
        assert progress.stopped.wait(PATIENCE) and rolled_back.wait(PATIENCE)
        progress.report("Saving")

    def cancel():
        if dialog := QApplication.activeModalWidget():
            app.press("Escape")
            still_modal.append(dialog.isVisible())
            rolled_back.set()

    timer = QTimer(interval=50)
    timer.timeout.connect(cancel)
    timer.start()
    with pytest.raises(TreegraftError, match="cancelled"):
        wait_for(work)
    timer.stop()
    assert still_modal[0] and app.dialog is None


def test_a_large_change_works_after_one_that_was_rolled_back(sample):
    def fail(editor):
        with editor.project.history.step("Delete"):
            editor.project.pairs.delete(1)
            raise TreegraftError("No.")

    assert sample.workspace.apply_in_bulk(fail) == "No."
    assert sample.workspace.on_thread(lambda editor: len(editor.project.pairs)) == 150


def test_a_tab_with_two_collections_comes_back_to_its_record(open_task, app):
    tab = open_task(entities.load_sample)
    app.press("N", "N")
    path, left_at = app.project.path, (tab.items.collection, tab.item_id)
    app.menu("Close project")
    app.window.open_path(path)
    assert (app.view.tab.items.collection, app.view.tab.item_id) == left_at
