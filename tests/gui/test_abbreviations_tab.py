import shutil

import pytest

from treegraft.engine.abbreviations.types import PAPER
from treegraft.engine.annotation import Status
from treegraft.engine.formats.abbreviation_lists import read_pairs
from treegraft.engine.resources import resource_path
from treegraft.engine.workflows.abbreviations import exporting, loading
from treegraft.engine.workflows.abbreviations.collections import SETTINGS


@pytest.fixture
def tab(open_task):
    return open_task(loading.load_sample)


def verdicts(tab):
    return {it.key: it.status for it in tab.items.all(Status.REVIEWED, Status.REJECTED)}


def write(app, text):
    app._focus().setText(text)
    app.press("Return")


def test_the_best_pair_comes_first_with_its_evidence(tab):
    pair = tab.item
    assert pair.score == max(it.score for it in tab.items.all())
    assert "".join(pair.full[at] for at in pair.evidence.kept) == pair.short
    assert all(
        any(f"【{form}】" in it for it in tab.contexts.records) for form in (pair.short, pair.full)
    )
    assert tab.path.records
    assert tab.tree.diagram.shapes.texts
    assert tab.stages.records


def test_verdicts_by_keyboard_survive_mining_and_an_export(app, tab, tmp_path):
    app.press("Return", "R", "E")
    write(app, "工院 工程学院")
    assert tab.item.status is Status.UNREVIEWED
    app.press("A")
    write(app, "北京大学，北大")
    before = verdicts(tab)
    assert sorted(before.values()).count(Status.REJECTED) == 2
    assert before["工院\t工程学院"] is before["北大\t北京大学"] is Status.REVIEWED
    app.press("Ctrl+R")
    app.finish_jobs()
    assert verdicts(tab) == before
    exporting.export(app.project, tmp_path / "out.xlsx")
    back = {f"{it.short}\t{it.full}": it.status for it in read_pairs(tmp_path / "out.xlsx")}
    assert back == {it.key: it.status for it in tab.items.all()}


def test_a_form_is_shortened_or_expanded(app, tab, qtbot):
    page, short, full = tab.look_up, tab.item.short, tab.item.full
    for typed, column, wanted in (("北京大学", "short", "北大"), (short, "full", full)):
        app.press("Ctrl+L")
        write(app, typed)
        qtbot.waitUntil(lambda: bool(page.table.records), timeout=120_000)
        assert wanted in [getattr(it, column) for it in page.table.records]


def test_the_papers_settings_say_why_they_leave_nothing_and_lose_nothing(app, tab):
    count = len(tab.items)
    tab._set(PAPER)
    assert tab.form.least["least_short"].value() == 61
    assert app.project.records(SETTINGS).only == PAPER
    app.press("Ctrl+R")
    app.finish_jobs()
    assert "Mining is done" not in app.message != ""
    assert len(tab.items) == count


def test_a_folder_is_mined_at_once_and_other_text_is_refused(blank, tmp_path):
    tab, folder = blank.view.abbreviations, tmp_path / "texts"
    folder.mkdir()
    (folder / "a.txt").write_text("No Chinese here.\n" * 500)
    blank.view.show_tab("Abbreviations")
    for expected in ("Chinese", "Mining is done"):
        blank.will_choose(folder)
        blank.menu("Add a folder")
        blank.dialog.accept()
        blank.finish_jobs()
        assert expected in blank.message
        shutil.copy(resource_path("samples/abbreviations/corpus.txt"), folder / "a.txt")
        if expected == "Chinese":
            blank.press("Ctrl+Z")
    assert len(tab.items) > 20
