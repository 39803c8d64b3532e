"""The Quality tab: from a finding to its word, and back."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from toy_treebank import SLIP, clause, fill, treebank

from treegraft.engine.annotation import Side, Status
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.quality import official
from treegraft.gui.widgets.canvas.shapes import WordRef


@pytest.fixture
def tab(app, tmp_path, monkeypatch):
    """Besides the slip, s1 and s2 lack a tag, and s25 to s27 have the same words in two ways."""
    monkeypatch.setattr(official, "is_installed", lambda: False)
    trees = [*treebank(), *(clause("<b>ئىت", it) for it in ("sees", "likes", "bites"))]
    trees[0][6].tag = trees[1][6].tag = ""
    trees[-1][2].label = "nmod"
    with Project.creating(tmp_path / "toy.treegraft") as project:
        fill(fill(project, trees), [clause("cat", "naps")], Status.SKIPPED)
    app.window.open_path(tmp_path / "toy.treegraft")
    app.view.show_tab("Quality")
    return app.view.quality


def turn_to(tab, page):
    tab.pages.setCurrentWidget(page)
    page.lookup.finish()
    return page


def click_open(table, row):
    last = table.model().index(row, len(table.columns) - 1)
    QTest.mouseClick(
        table.viewport(), Qt.MouseButton.LeftButton, pos=table.visualRect(last).center()
    )


def shown(app):
    return app.view.tab.title, app.target.sent_id, app.canvas.selected


def test_a_finding_leads_to_its_word_and_goes_when_mended(app, tab):
    page = turn_to(tab, tab.checks)
    assert [(it.name, it.count) for it in page.kinds.records] == [("No tag", 2)]
    click_open(page.table, 1)
    assert shown(app) == ("Trees", "s2", WordRef(Side.TARGET, 6))
    app.click(app.window.messages.remedy)
    assert app.view.tab is tab and page.table.current.place.tree.sent_id == "s2"
    click_open(page.table, 1)
    app.press("T")
    app.type("noun")
    app.press("Return", "Ctrl+B")
    page.lookup.finish()
    assert app.view.tab is tab and page.kinds.current.count == 1


def test_a_variation_shows_both_examples_and_is_dismissed(app, tab):
    page = turn_to(tab, tab.mistakes)
    [suspect] = page.table.records
    app.qtbot.waitUntil(lambda: page.there.button.height() > 0)
    app.click(page.there.button)
    assert shown(app) == ("Trees", "s25", WordRef(Side.TARGET, 2))
    app.press("Ctrl+B")
    page.table.setFocus()
    app.press("Delete")
    assert not page.table.records
    page.shows_dismissed.setChecked(True)
    page.lookup.finish()
    assert page.table.records == [suspect]
    page.shows_dismissed.setChecked(False)
    app.view.show_tab("Trees")
    app.press("Ctrl+Z")
    page.lookup.finish()
    assert app.view.tab is tab and page.table.records == [suspect]


def test_the_parser_is_asked_in_a_job(app, tab):
    app.menu("Ask the parser")
    app.finish_jobs()
    tab.mistakes.lookup.finish()
    first = tab.mistakes.table.current
    assert (first.place.tree.sent_id, first.place.word_id, first.head, first.label) == SLIP


def test_a_cell_opens_its_examples_among_the_chosen_trees(app, tab):
    page = turn_to(tab, tab.relations)
    page.labels.selectRow([label for label, _ in page.labels.records].index("obj"))
    assert [page.grid.item(0, it).text() for it in range(2)] == ["25", "2"]
    page.grid.setCurrentCell(0, 1)
    page.examples.finish()
    click_open(page.table, 1)
    assert shown(app) == ("Trees", "s2", WordRef(Side.TARGET, 6))
    app.press("Ctrl+B")
    assert tab.scope.currentText() == "Reviewed trees"
    tab.scope.setCurrentText("Skipped")
    assert ("NOUN", 2, 0) in turn_to(tab, tab.statistics).tags.records


def test_every_page_bears_having_no_trees(app, tab):
    tab.scope.setCurrentText("In progress")
    for page in (tab.checks, tab.statistics, tab.relations):
        assert "no such trees" in turn_to(tab, page).status.text()


def test_an_empty_project_says_how_to_begin(blank):
    blank.view.show_tab("Quality")
    tab = blank.view.quality
    assert tab.add_button.isVisible() and not tab.commands["ask_parser"].isEnabled()
