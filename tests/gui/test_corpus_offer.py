"""The offer to draw on the project's corpus, on the empty pages of three tabs."""

from PySide6.QtWidgets import QApplication

from treegraft.engine.annotation import Side, Status
from treegraft.engine.annotation.words import split_word


def offers(app):
    def is_offered(tab):
        app.view.setCurrentWidget(tab)
        return tab.side_button.isVisible() and tab.side_button.isEnabled()

    return list(map(is_offered, (app.view.names, app.view.abbreviations, app.view.compression)))


def test_nothing_is_offered_without_a_corpus(blank):
    assert offers(blank) == [False, False, False]


def test_the_target_is_compressed_and_follows_a_word_split(sample):
    # The sample is Chinese and Uyghur, so it has no English for Names.
    assert offers(sample) == [False, True, True]
    tab = sample.view.compression
    sample.click(tab.side_button)
    menu = QApplication.activePopupWidget()
    assert [it.text() for it in menu.actions()] == ["Source: Chinese", "Target: Uyghur"]
    menu.actions()[1].trigger()
    menu.close()
    sample.finish_jobs()
    sample.qtbot.waitUntil(lambda: tab.is_readable, timeout=120_000)
    row = tab.row
    sample.press("Return")
    reference, form = tab.items[row.id].reference, row.item.sentence[1].form

    with sample.project.history.step("Split"), sample.project.pairs.editing(row.item.pair_id) as it:
        split_word(it, Side.TARGET, 1, [form[0], form[1:]])
    tab.go_to_id(row.id)
    assert tab.item.sentence.forms[:2] == [form[0], form[1:]]
    assert (tab.item.reference, tab.item.status) == (reference, Status.REVIEWED)
    for _ in range(3):
        sample.menu("Undo")
    sample.qtbot.waitUntil(lambda: not tab.items)
