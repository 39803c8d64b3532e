import pytest
from driver import Driver

from treegraft.gui.fonts import install_fonts
from treegraft.gui.window import MainWindow


@pytest.fixture
def app(qtbot, monkeypatch):
    """The real window, on its welcome page."""
    install_fonts()
    window = MainWindow()
    qtbot.addWidget(window)
    window.resize(1366, 740)
    with qtbot.waitActive(window):
        window.show()
    return Driver(window, qtbot, monkeypatch)


@pytest.fixture
def sample(app, sample_path):
    """The window with the projected sample open, in the Trees tab."""
    app.window.open_path(sample_path)
    return app
