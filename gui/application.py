"""Starts Qt and shows the window."""

import sys
from importlib.resources import files
from pathlib import Path

from PySide6.QtCore import QLoggingCategory
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from treegraft.gui.fonts import install_fonts
from treegraft.gui.window import MainWindow

_SWITCH_SECONDS = 0.0002


def create_application() -> QApplication:
    application = QApplication(sys.argv[:1])
    application.setApplicationName("treegraft")
    application.setStyle("Fusion")
    application.setWindowIcon(QIcon(str(files("treegraft.icons") / "treegraft.svg")))
    # Qt would list on the terminal each font that it passes over for Khmer.
    QLoggingCategory.setFilterRules("qt.text.font.db=false")
    install_fonts()
    # Look-ups run on threads. Each Qt call that gives up the interpreter waits this long for it.
    sys.setswitchinterval(_SWITCH_SECONDS)
    return application


def run(path: Path | None) -> int:
    application = create_application()
    window = MainWindow()
    sys.excepthook = window.show_exception
    window.show()
    if path:
        window.open_path(path)
    else:
        window.resume()
    return application.exec()
