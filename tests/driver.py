"""Works the window as a user would: by keys, clicks and menus."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from treegraft.engine.annotation import Side
from treegraft.gui.dialogs import files
from treegraft.gui.widgets.canvas.shapes import Part, WordRef

LEFT = Qt.MouseButton.LeftButton
# A first job compiles the numba kernels.
JOB_MILLISECONDS = 300_000


class Driver:
    def __init__(self, window, qtbot, monkeypatch):
        self.window, self.qtbot, self._monkeypatch = window, qtbot, monkeypatch

    @property
    def view(self):
        return self.window.view

    @property
    def workspace(self):
        return self.view.workspace

    @property
    def project(self):
        return self.workspace.project

    @property
    def target(self):
        return self.workspace.pair.target

    @property
    def canvas(self):
        return self.view.currentWidget().canvas

    @property
    def message(self):
        return self.window.messages.text

    @property
    def dialog(self):
        """The one in front, once it shows its preview."""
        dialog = QApplication.activeModalWidget()
        if hasattr(dialog, "reading"):
            dialog.reading.finish()
        return dialog

    def menu(self, text):
        """Chooses the enabled menu item that starts with this text."""
        menus = [bar_item.menu() for bar_item in self.window.menuBar().actions()]
        items = [item for menu in menus for item in menu.actions() if item.isEnabled()]
        exact = [item for item in items if item.text() == text]
        (exact or [item for item in items if item.text().startswith(text)])[0].trigger()

    def press(self, *keys):
        for key in keys:
            QTest.keySequence(self._focus(), QKeySequence(key))

    def type(self, text):
        for letter in text:
            QTest.keyClicks(self._focus(), letter)

    def _focus(self):
        QApplication.processEvents()
        top = QApplication.activePopupWidget() or self.dialog or self.window
        if top is self.window and not top.isActiveWindow():
            with self.qtbot.waitActive(top):
                top.activateWindow()
        return top.focusWidget() or top

    def click(self, widget):
        QTest.mouseClick(widget, LEFT)

    def place(self, word, side=Side.TARGET, part=Part.FORM):
        return self.canvas.position_of(WordRef(side, word), part)

    def click_word(self, word, side=Side.TARGET, part=Part.FORM):
        QTest.mouseClick(self.canvas.viewport(), LEFT, pos=self.place(word, side, part))

    def drag(self, word, head):
        QTest.mousePress(self.canvas.viewport(), LEFT, pos=self.place(word))
        QTest.mouseRelease(self.canvas.viewport(), LEFT, pos=self.place(head))

    def select(self, word, side=Side.TARGET):
        self.canvas.select(WordRef(side, word))

    def will_choose(self, *paths):
        """Answers the next file dialogs."""
        self._monkeypatch.setattr(files, "_ask", lambda _: list(paths))

    def finish_jobs(self):
        self.qtbot.waitUntil(lambda: self.window.jobs.is_idle, timeout=JOB_MILLISECONDS)

    def create_project(self, *paths, location):
        self.window.new_project(paths)
        self.dialog.location.setText(str(location))
        self.dialog.accept()
        self.finish_jobs()
