"""What holds for every tab and dialog alike."""

import re
from importlib.resources import files

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QScrollArea,
    QSlider,
    QTabBar,
    QWidget,
)

from treegraft.gui.window import MainWindow

CONTROLS = (QAbstractButton, QAbstractScrollArea, QAbstractSpinBox, QComboBox, QLineEdit, QSlider)
# A screen of 1920 by 1080 at 200%, less the task bar and the title.
SMALLEST_SCREEN = (960, 480)


def controls(root):
    def is_part(widget):
        while widget := widget.parentWidget():
            if isinstance(widget, (*CONTROLS, QTabBar)) and widget.toolTip():
                return True
        return False

    found = (it for it in root.findChildren(QWidget) if isinstance(it, CONTROLS))
    plain = (
        it for it in found if not isinstance(it, QHeaderView | QScrollArea) and not is_part(it)
    )
    return [it for it in plain if not it.objectName().startswith(("qt_", "Scroll"))]


def neglected(root):
    return [
        (type(it).__name__, it.accessibleName() or it.toolTip())
        for it in controls(root)
        if not (it.toolTip() and it.accessibleName() and it.focusPolicy() & Qt.FocusPolicy.TabFocus)
    ]


def test_every_control_has_a_tooltip_a_name_and_a_place_in_the_tab_order(sample):
    assert len(controls(sample.window)) > 150
    assert neglected(sample.window) == []


@pytest.mark.parametrize(
    "command",
    [
        "New project",
        "Export…",
        "Get data",
        "Better first",
        "New project from",
        "Restore a",
        "Add files",
        "Shift one",
        "Keys",
        "Manual",
        "About",
    ],
)
def test_so_has_every_control_of_a_dialog(sample, command):
    sample.menu(command)
    assert neglected(sample.dialog) == []
    sample.dialog.reject()


def test_the_window_fits_a_small_screen(sample):
    size = sample.window.minimumSizeHint()
    assert size.width() <= SMALLEST_SCREEN[0]
    assert size.height() <= SMALLEST_SCREEN[1]


def test_each_tab_has_its_page_in_the_manual(sample):
    for tab in sample.view.tabs:
        sample.view.show_tab(tab.title)
        sample.press("F1")
        assert sample.dialog.pages.toPlainText().startswith(tab.title)
        sample.dialog.reject()


def test_no_link_between_the_pages_is_dead():
    for page in files("treegraft.docs").rglob("*.md"):
        for link, _, anchor in (
            it.partition("#") for it in re.findall(r"\]\(([^):]+)\)", page.read_text("utf-8"))
        ):
            target = page.parent / link if link else page
            assert target.is_file(), (page, link)
            if anchor:
                titles = re.findall(r"^#+ (.+)", target.read_text("utf-8"), re.MULTILINE)
                assert anchor in [title.lower().replace(" ", "-") for title in titles], (page, link)


def test_the_window_comes_back_to_its_size_project_tab_and_sentence(sample, qtbot):
    sample.window.resize(790, 560)
    sample.press("N", "N")
    sample.view.show_tab("Alignment")
    size = sample.window.size()
    sample.window.close()
    window = MainWindow()
    qtbot.addWidget(window)
    window.resume()
    assert (window.view.tab.title, window.view.workspace.pair_id) == ("Alignment", 3)
    assert window.height() == size.height()
    window.close_project()
    window.close()
    window.resume()
    assert window.view is None
