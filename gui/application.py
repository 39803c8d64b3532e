"""Starts Qt and shows the window."""

import sys
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from treegraft.engine.workflows.compiling import compiling_ahead
from treegraft.gui.fonts import install_fonts
from treegraft.gui.language import install_language
from treegraft.gui.theme import follow_the_system

if TYPE_CHECKING:
    from treegraft.gui.window import MainWindow

_SWITCH_SECONDS = 0.0002


def create_application() -> QApplication:
    application = QApplication(sys.argv[:1])
    application.setApplicationName("treegraft")
    application.setStyle("Fusion")
    follow_the_system(application)
    application.setWindowIcon(QIcon(str(files("treegraft.icons") / "treegraft.svg")))
    # Qt would list on the terminal each font that it passes over for Khmer.
    QLoggingCategory.setFilterRules("qt.text.font.db=false")
    install_fonts()
    # Look-ups run on threads. Each Qt call that gives up the interpreter waits this long for it.
    sys.setswitchinterval(_SWITCH_SECONDS)
    return application


def create_window() -> "MainWindow":
    """In the user's language. Without this, as in tests and scripts, the window is in English."""
    install_language()
    # Only now, since its modules translate their tables of words as they are imported.
    from treegraft.gui.window import MainWindow

    return MainWindow()


def run(path: Path | None) -> int:
    application = create_application()
    window = create_window()
    sys.excepthook = window.show_exception
    window.show()
    # Painted before a project keeps it busy.
    application.processEvents()
    with compiling_ahead():
        if path:
            window.open_path(path)
        else:
            window.resume()
        return application.exec()
