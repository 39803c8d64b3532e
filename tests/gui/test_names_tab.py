import pytest

from treegraft.engine.annotation import Status
from treegraft.engine.names.types import Method
from treegraft.engine.store.collection import Task
from treegraft.engine.workflows import tasks
from treegraft.engine.workflows.held_out import is_held_out
from treegraft.engine.workflows.names import loading
from treegraft.engine.workflows.treebank.linking import word_list_of

PATIENCE = 120_000


def matched(app, tab):
    app.qtbot.waitUntil(lambda: bool(tab.matches.table.records), timeout=PATIENCE)
    return [match.candidate for match, _ in tab.matches.table.records]


def type_name(app, tab, text):
    app.press("Ctrl+L")
    tab.matches.query.insert(text)


@pytest.fixture
def tab(open_task):
    return open_task(loading.load_sample)


def test_a_typed_name_shows_its_working_and_its_passages(app, tab):
    type_name(app, tab, "亚瑟")
    tab.method.setCurrentIndex(tab.method.findData(Method.PHONES.value))
    tab.method.activated.emit(tab.method.currentIndex())
    app.qtbot.waitUntil(lambda: not tab.is_idle)
    app.finish_jobs()
    tab.matches.table.selectRow(matched(app, tab).index("Arthur"))
    shown = " ".join(text.text for text in tab.matches.working.diagram.shapes.texts)
    assert "Total \u206611\u2069" in shown
    assert "ㄙㄜ" in shown
    assert any("Arthur" in it.passage for it in tab.matches.passages.records[:5])


def test_matches_are_confirmed_or_corrected_by_keys(app, tab):
    first, second_best = tab.row.id, matched(app, tab)[1]
    app.press("Down", "Return")
    assert (tab.items[first].original, tab.items[first].status) == (second_best, Status.REVIEWED)
    second = tab.row.id
    app.press("W")
    app.type("Xavier")
    app.press("Return", "Ctrl+R")
    app.finish_jobs()
    assert tab.items[second].original == "Xavier"
    assert len(tab.panel.scores.records) == len(tab.chart.lines) == 6


def test_a_name_is_matched_in_an_empty_project_with_no_files(blank):
    tab = blank.view.names
    blank.view.show_tab("Names")
    type_name(blank, tab, "Мария")
    best = matched(blank, tab)[0]
    blank.press("Return", "Return")
    assert [(it.text, it.original) for it in tab.items.all(Status.REVIEWED)] == [("Мария", best)]


def test_a_character_with_no_reading_is_named_and_nothing_can_be_accepted(app, tab, qtbot):
    type_name(app, tab, "亚\U0002a6df")
    qtbot.waitUntil(lambda: "\U0002a6df" in tab.matches.working._placeholder, timeout=PATIENCE)
    assert not tab.commands["accept"].isEnabled()


def test_own_candidates_are_used_and_english_names_stay_out_of_a_uyghur_aligner(sample, tmp_path):
    tab = sample.view.names
    (tmp_path / "names.txt").write_text("亞瑟\n", "utf-8")
    (tmp_path / "people.txt").write_text("Bob\nArthur\n")
    sample.view.show_tab("Names")
    for command, name in (("Add files", "names.txt"), ("Add candidates", "people.txt")):
        sample.will_choose(tmp_path / name)
        sample.menu(command)
        sample.dialog.accept()
        sample.finish_jobs()
    assert matched(sample, tab) == ["Arthur", "Bob"]
    sample.press("Return")
    assert word_list_of(sample.project) == ()


def test_a_jobs_end_leaves_what_is_being_written(app, tab):
    here = tab.row.id
    app.press("Ctrl+R", "W")
    app.type("Artu")
    app.finish_jobs()
    matched(app, tab)
    app.type("r")
    app.press("Return")
    assert tab.items[here].original == "Artur"


def test_a_typed_name_is_no_row_and_shows_what_was_confirmed_for_it(app, tab):
    known = next(tab.items.scan(Status.REVIEWED))
    tab.workspace.apply(lambda: loading.confirm_typed(app.project, known.item.text, "Other"))
    type_name(app, tab, known.item.text)
    matched(app, tab)
    assert tab.matches.original.text() == "Other"
    assert not tab.commands["skip"].isEnabled()
    tab.listing.table.selectRow(0)
    assert tab.matches.name == tab.item.text != known.item.text


def test_undo_reaches_the_project_from_the_box_of_the_name(app, tab):
    count = len(tab.items)
    type_name(app, tab, "巴里")
    matched(app, tab)
    app.press("Return", "Return", "Ctrl+Z")
    assert (len(tab.items), app.message) == (count, "")
    assert app.project.history.next_redo


def test_the_list_takes_the_room_of_a_folded_model_panel(app, tab):
    assert not tab.panel.isVisible()
    height = tab.listing.height()
    tab.panel.unfolded.setChecked(True)
    app.qtbot.waitUntil(lambda: 1.5 * tab.listing.height() < height)
    assert tab.panel.isVisible()


def test_the_list_marks_held_out_rows_and_counts_those_still_needed(app, tab):
    table, language = tab.listing.table, tasks.language_of(app.project, Task.NAMES)
    (column,) = (it for it in table.columns if it.title == "Held out")
    marks = [bool(column.text(it)) for it in table.records]
    assert marks == [is_held_out(language, it.item.text) for it in table.records]
    assert any(marks)
    app.qtbot.waitUntil(lambda: tab.panel.summary.text().startswith("Enough rows"))
    held = [it for it in tab.items.scan(Status.REVIEWED) if is_held_out(language, it.item.text)]
    tab.items.delete_all(it.id for it in held[4:])
    tab.refresh()
    app.qtbot.waitUntil(lambda: "needs 26 more of" in tab.panel.summary.text())
