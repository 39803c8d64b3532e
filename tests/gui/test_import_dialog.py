import openpyxl
import pytest
from helpers import CASES
from PySide6.QtWidgets import QWidget

from treegraft.gui.dialogs.importing import ImportDialog


@pytest.fixture
def opened(qtbot):
    parent, requests = QWidget(), []
    qtbot.addWidget(parent)

    def open_with(*paths):
        dialog = ImportDialog(parent, paths, requests.append)
        dialog.show()
        dialog.reading.finish()
        return dialog, requests

    return open_with


def first_pair(requests):
    return next(requests[-1].corpus.pairs())


@pytest.mark.parametrize("ticked", [False, True])
def test_links_are_a_persons_only_if_ticked(opened, tmp_path, ticked):
    dialog, requests = opened(CASES / "bitext/clean.zh.txt", CASES / "bitext/clean.ug.txt")
    assert not dialog.links_reviewed.isVisible()
    dialog.tokenised.click()
    dialog.links.setText(str(CASES / "links/clean.align"))
    assert dialog.links_reviewed.isVisible()
    if ticked:
        dialog.links_reviewed.click()
    dialog.location.setText(str(tmp_path / "new"))
    dialog.accept()
    assert {link.origin.is_human for link in first_pair(requests).links} == {ticked}


def test_a_sheet_can_be_chosen_even_if_the_first_is_refused(opened, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["a", "b", "c"])
    book.create_sheet("More").append(["two", "zwei"])
    book.save(tmp_path / "in.xlsx")
    dialog, requests = opened(tmp_path / "in.xlsx")
    assert dialog.sheet.isVisible()
    dialog.sheet.setCurrentText("More")
    dialog.reading.finish()
    assert "“More” is read" in dialog.status.text()
    dialog.accept()
    assert first_pair(requests).target.text == "zwei"
