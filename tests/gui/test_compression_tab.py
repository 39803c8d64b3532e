import pytest

from treegraft.engine.annotation import Side, Status
from treegraft.engine.compression.pairs import target_length
from treegraft.engine.compression.surface import subtree
from treegraft.engine.formats.sources import Sources
from treegraft.engine.resources import resource_path
from treegraft.engine.workflows.compression import exporting, loading
from treegraft.engine.workflows.compression.collections import System
from treegraft.gui.widgets.canvas.shapes import Part, WordRef

PATIENCE = 120_000


def shown(app):
    editor = app.view.compression.editor
    app.qtbot.waitUntil(lambda: not editor.is_planning, timeout=PATIENCE)
    return editor.kept


def click(app, word, part=Part.FORM):
    app.canvas.bring_into_view(WordRef(Side.TARGET, word))
    app.click_word(word, part=part)


def paste(app, text):
    app.press("Ctrl+L")
    app.dialog.text.setPlainText(text)
    app.dialog.accept()
    app.finish_jobs()


@pytest.fixture
def tab(app, open_task):
    tab = open_task(loading.load_sample)
    shown(app)
    return tab


def test_the_result_follows_the_slider_at_once(tab):
    words = len(tab.item.sentence.words)
    editor = tab.editor
    own = editor.kept
    assert (editor.mode.currentText(), len(own) < words) == ("Best length", True)
    for percent in (10, 50, 80, 100):
        editor.slider.setValue(percent)
        excess = len(editor.kept) - target_length(words, percent / 100)
        assert (f"{excess:+}" in editor.hint.text()) == bool(excess)
    assert (editor.mode.currentText(), len(editor.kept)) == ("Rate", words)
    editor.mode.setCurrentIndex(2)
    editor.mode.activated.emit(2)
    editor.slider.setValue(words - 2)
    assert all(len(kept) <= words - 2 for _, kept, _ in editor.versions.records)
    editor.mode.setCurrentIndex(0)
    editor.mode.activated.emit(0)
    assert editor.kept == own


def test_a_click_changes_its_word_and_no_other(app, tab):
    before, sentence = shown(app), tab.item.sentence
    dropped = next(it.id for it in sentence.words if it.id not in before and it.form.isalpha())
    click(app, dropped)
    assert shown(app) == before | {dropped}
    app.press("U")
    assert shown(app) == before
    head = next(
        it.id
        for it in sentence.words
        if it.id in before and it.head and len(subtree(sentence, it.id)) > 1
    )
    click(app, head, Part.LABEL)
    assert not shown(app) & subtree(sentence, head)


def test_clicks_made_at_a_rate_stay_in_view_at_the_best_length(app, tab):
    tab.editor.slider.setValue(100)
    own = shown(app)
    click(app, max(it.id for it in tab.item.sentence.words if it.form.isalpha()))
    clicked = shown(app)
    tab.editor.mode.setCurrentIndex(0)
    tab.editor.mode.activated.emit(0)
    assert shown(app) == clicked < own


def test_an_accepted_compression_survives_the_slider_and_training(app, tab):
    here, kept = tab.row.id, shown(app)
    app.press("Return", "[", "Ctrl+R")
    app.finish_jobs()
    tab.go_to_id(here)
    assert shown(app) == kept
    assert [it[0] for it in tab.editor.versions.records] == [
        System.MODEL,
        System.RULES,
        System.REFERENCE,
    ]
    app.press("Return")
    assert (tab.items[here].kept, tab.items[here].status) == (kept, Status.REVIEWED)
    assert all(scores.perplexity for _, scores in tab.panel.scores.records)


def test_ratings_are_blind_and_averaged_by_system(app, tab, qtbot):
    app.menu("Rate blind")
    dialog = app.dialog
    qtbot.waitUntil(lambda: dialog.sheet is not None, timeout=PATIENCE)
    first = dialog.sheet
    for (_, importance, grammar), (_, systems) in zip(dialog.rows, first.outputs, strict=False):
        importance.setCurrentIndex(5 if System.MODEL in systems else 1)
        grammar.setCurrentIndex(3)
    dialog.accept()
    qtbot.waitUntil(lambda: dialog.sheet not in (None, first), timeout=PATIENCE)
    dialog.reject()
    model = tab.ratings.records[0]
    assert (model.system, model.importance, model.grammaticality) == (System.MODEL, 5, 3)


def test_pasted_text_waits_for_a_parser_and_then_the_rules_compress_it(blank):
    tab = blank.view.compression
    blank.view.show_tab("Compression")
    paste(blank, "The council, which met on Monday, did not approve the new plan.\nYes")
    assert (shown(blank), tab.parser_buttons.isVisible()) == (None, True)
    blank.will_choose(resource_path("samples/compression/pairs.conllu"))
    blank.menu("Train a parser")
    blank.finish_jobs()
    shown(blank)
    assert "not" in tab.editor.versions.current[2]
    blank.press("N")
    assert shown(blank) == {1}


@pytest.mark.parametrize("suffix", [".conllu", ".xlsx"])
def test_an_export_comes_back_with_only_the_reviewed_compressions(
    app, tab, empty, tmp_path, suffix
):
    exporting.export(app.project, tmp_path / f"out{suffix}")
    assert not loading.load(empty, Sources((tmp_path / f"out{suffix}",))).problems
    ours, theirs = (it.all() for it in (tab.items, empty.records(tab.items.collection)))
    assert [(it.text, it.reference) for it in theirs] == [(it.text, it.reference) for it in ours]


def test_no_stray_key_replaces_a_reference(app, tab):
    paste(app, "The old mayor resigned.\tMayor quits.\nIt rained.\nThe big dog ran.\tThe dog ran.")
    rewritten, _, deletion = tab.items.ids()[-3:]
    assert (tab.row.id, "pasted text:1" in app.message) == (rewritten, True)
    app.press("Space", "Return")
    tab.go_to_id(deletion)
    shown(app)
    app.press("]", "Return")
    assert [tab.items[it].reference for it in (rewritten, deletion)] == [
        "Mayor quits.",
        "The dog ran.",
    ]
