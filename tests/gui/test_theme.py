import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette

from treegraft.gui.theme import Ink, Theme, follow_the_system, use_scheme
from treegraft.gui.widgets.problem_bar import ProblemBar

BACKGROUNDS = (Ink.PAPER, Ink.SELECTION, Ink.MOVED, Ink.COUNTERPART)


@pytest.fixture
def announce(qapp):
    """Says what the desktop would say."""
    follow_the_system(qapp)

    def announce(scheme):
        qapp.styleHints().colorSchemeChanged.emit(scheme)
        qapp.processEvents()
        qapp.processEvents()

    yield announce
    qapp.styleHints().colorSchemeChanged.disconnect(use_scheme)
    qapp.setPalette(QPalette())


def contrast(one, other):
    """As WCAG defines it."""

    def luminance(colour):
        parts = colour.getRgbF()[:3]
        linear = [it / 12.92 if it <= 0.04045 else ((it + 0.055) / 1.055) ** 2.4 for it in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    darker, lighter = sorted(map(luminance, (one, other)))
    return lighter / darker


def test_a_message_that_is_showing_follows_the_system(announce, qtbot):
    qtbot.addWidget(bar := ProblemBar())
    bar.warn("Something")
    for scheme in (Qt.ColorScheme.Dark, Qt.ColorScheme.Light, Qt.ColorScheme.Dark):
        announce(scheme)
        behind = bar.grab().toImage().pixelColor(1, 1)
        assert behind == Theme(dark=scheme is Qt.ColorScheme.Dark)[Ink.MOVED]
        assert contrast(behind, bar.palette().windowText().color()) >= 4.5


@pytest.mark.parametrize("theme", [Theme(), Theme(dark=True)])
def test_every_ink_can_be_read(theme):
    for ink in set(Ink) - {*BACKGROUNDS, Ink.GUIDE}:
        assert contrast(theme[ink], theme[Ink.PAPER]) >= 4.5, ink
        assert all(contrast(theme[ink], theme[it]) >= 3 for it in BACKGROUNDS), ink
