import shutil

import pytest
from driver import Driver

from treegraft.gui.fonts import install_fonts
from treegraft.gui.window import MainWindow


@pytest.fixture
def app(qtbot, monkeypatch):
    """The real window, on its welcome page."""
    install_fonts()
    window = MainWindow()
    qtbot.addWidget(window, before_close_func=lambda it: it.jobs.abandon())
    window.resize(1366, 740)
    with qtbot.waitActive(window):
        window.show()
    return Driver(window, qtbot, monkeypatch)


@pytest.fixture
def sample(app, sample_path):
    """The window with the projected sample open, in the Trees tab."""
    app.window.open_path(sample_path)
    return app


@pytest.fixture
def open_task(app, filled, tmp_path):
    """Opens the window on a task's sample, and gives that task's tab."""

    def open_(load):
        app.window.open_path(shutil.copy(filled(load), tmp_path / "task.treegraft"))
        return app.view.tab

    return open_


@pytest.fixture
def blank(app, tmp_path):
    """The window with an empty project open."""
    app.will_choose(tmp_path / "blank.treegraft")
    app.menu("New empty project")
    return app
