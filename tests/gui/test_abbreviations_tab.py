import shutil
from collections import Counter

import pytest

from treegraft.engine.abbreviations.types import PAPER
from treegraft.engine.annotation import Status
from treegraft.engine.formats.abbreviation_lists import read_pairs
from treegraft.engine.resources import resource_path
from treegraft.engine.workflows.abbreviations import exporting, loading, mining
from treegraft.engine.workflows.abbreviations.collections import PAIRS, SETTINGS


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
    write(app, "湖南大学，湖大")
    before = verdicts(tab)
    assert sorted(before.values()).count(Status.REJECTED) == 2
    assert before["工院\t工程学院"] is before["湖大\t湖南大学"] is Status.REVIEWED
    app.press("Ctrl+R")
    app.finish_jobs()
    assert verdicts(tab) == before
    exporting.export(app.project, tmp_path / "out.xlsx")
    back = {f"{it.short}\t{it.full}": it.status for it in read_pairs(tmp_path / "out.xlsx")}
    assert back == {it.key: it.status for it in tab.items.all()}


def go_to_rivals(tab):
    short, _ = Counter(it.short for it in tab.items.all()).most_common(1)[0]
    best = max((it for it in tab.items.all() if it.short == short), key=lambda it: it.score)
    tab.go_to(tab.items.find(best.key))
    return [rival.id for _, rival in tab.rivals.records]


def test_the_queue_has_each_short_form_once_before_any_rival(tab):
    shorts = [it.item.short for it in tab.items.page(tab.listing.view, len(tab.items))]
    assert set(shorts[: len(set(shorts))]) == set(shorts)
    assert len(set(shorts)) < len(shorts)
    tab.go_to(tab.items.find("海钢\t海州钢铁公司"))
    assert "The text itself gives one for the other. They occur in the same" in tab.reasons.text()


def test_one_key_settles_a_short_form_and_one_undo_takes_it_back(app, tab):
    before = tab.items.all()
    for keys, first, second in (
        (["Return"], Status.REVIEWED, Status.SKIPPED),
        (["2"], Status.SKIPPED, Status.REVIEWED),
        (["Space", "Return"], Status.SKIPPED, Status.REVIEWED),
        (["X"], Status.REJECTED, Status.REJECTED),
        (["S"], Status.SKIPPED, Status.SKIPPED),
    ):
        group = go_to_rivals(tab)
        (tab.rivals if "Space" in keys else tab.canvas).setFocus()
        app.press(*keys)
        statuses = [tab.items[it].status for it in group]
        assert statuses[:2] == [first, second]
        assert Status.UNREVIEWED not in statuses
        assert tab.item_id not in group
        app.press("Ctrl+Z")
        assert tab.items.all() == before


def test_a_rejected_pair_gives_way_to_its_rival_and_a_settled_form_stays_settled(app, tab):
    first, second, *_ = go_to_rivals(tab)
    short = tab.item.short
    app.press("R")
    assert not tab.items[second].is_outranked
    tab.go_to_id(first)
    app.press("X")
    # As if the next mining were the first to find it.
    app.project.records(PAIRS).delete(second)
    mining.mine_again(app.project)
    waiting = [it for it in tab.items.all(Status.UNREVIEWED) if it.short == short]
    assert [it.is_outranked for it in waiting] == [True]


def test_selected_rows_are_decided_in_one_step(app, tab):
    tab.listing.table.setFocus()
    wanted = {it.item.key: Status.REVIEWED for it in tab.listing.table.records[:3]}
    app.press("Shift+Down", "Shift+Down", "Return")
    assert verdicts(tab) == wanted
    app.press("Ctrl+Z")
    assert not verdicts(tab)
    assert len(tab.listing.selected) == 1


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


def test_progress_is_counted_in_short_forms(app, tab):
    total = len({it.short for it in tab.items.all()})
    go_to_rivals(tab)
    app.press("R")
    assert tab.progress_counts() == {Status.UNREVIEWED: total}
    app.press("Return", "X", "S")
    settled = dict.fromkeys((Status.REVIEWED, Status.REJECTED, Status.SKIPPED), 1)
    assert tab.progress_counts() == {Status.UNREVIEWED: total - 3, **settled}
