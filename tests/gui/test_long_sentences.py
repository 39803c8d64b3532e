"""A pair of forty words a side, in the window."""

from xml.etree import ElementTree

import pytest
from driver import LEFT
from helpers import tree
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from treegraft.engine.annotation import Side
from treegraft.engine.formats.conllu import write_conllu
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.workflows.corpus.importing import import_corpus
from treegraft.gui.tabs.alignment.header import vertical_runs
from treegraft.gui.theme import DOUBT_STYLE
from treegraft.gui.widgets.canvas.shapes import Part, WordRef

WORDS = range(1, 41)


@pytest.fixture
def long(app, tmp_path):
    """Chinese and Uyghur, linked word for word. Each five words hang on their last."""
    heads = [0 if it == 40 else 40 if it % 5 == 0 else it + 5 - it % 5 for it in WORDS]
    for name, forms in (("zh", ["公投", "的"]), ("ug", ["ئۆزگەرتىش", "خەلق", "ئاۋاز"])):
        sentence = tree(heads, guessed=WORDS)
        for word in sentence.words:
            word.form = forms[word.id % len(forms)]
        write_conllu(tmp_path / f"{name}.conllu", [sentence])
    (links := tmp_path / "links").write_text(" ".join(f"{it}-{it}" for it in range(40)) + "\n")
    corpus = CorpusFiles((tmp_path / "zh.conllu", tmp_path / "ug.conllu"), "zh", "ug", links=links)
    import_corpus(tmp_path / "long.treegraft", corpus)
    app.window.open_path(tmp_path / "long.treegraft")
    app.view.show_tab("Trees")
    app.press("Home")
    return app


def in_view(app, side=Side.TARGET):
    return all(app.canvas.viewport().rect().contains(app.place(it, side)) for it in WORDS)


def marked(text):
    return [it.cursor.selectionStart() for it in text.extraSelections()]


def test_the_whole_tree_is_in_view_with_few_doubts(long):
    assert in_view(long)
    assert long.canvas.zoom >= 0.9
    strokes = long.canvas.diagram.shapes.strokes
    assert sum(it.style is DOUBT_STYLE and it.stands_for.side is Side.TARGET for it in strokes) == 5


def test_no_size_of_window_or_words_scrolls_sideways(long):
    for width, key in ((1366, "Ctrl+0"), (1000, "Ctrl+0"), (1000, "Ctrl+="), (1366, "Ctrl+=")):
        long.window.resize(width, 740)
        long.press(key, "End")
        assert long.canvas.horizontalScrollBar().maximum() == 0
        assert long.canvas.viewport().rect().contains(long.place(40))
    long.press("Ctrl+9")
    assert in_view(long)
    assert len({long.place(it).y() for it in WORDS}) == 1


def test_a_message_leaves_the_lines_as_they_are(long):
    picture = long.canvas.diagram
    long.window.messages.refuse("No.")
    long.press("J")
    assert long.canvas.diagram is picture


def test_a_head_in_another_line_is_set_by_mouse_arrows_or_number(long):
    places = [long.place(it).x() for it in WORDS]
    long.drag(2, 38)
    assert long.target[2].head == 38
    assert [long.place(it).x() for it in WORDS] == places
    long.press("H", "Shift+Down")
    below = long.canvas.selected.id
    assert long.place(below).y() > long.place(2).y()
    long.press("Return")
    assert long.target[2].head == below
    long.press("Shift+H")
    long.type("41")
    long.press("Return")
    assert ("1 to 40" in long.message, long.target[2].head) == (True, below)
    long.press("Ctrl+A")
    long.type("33")
    long.press("Return")
    assert long.target[2].head == 33
    long.click_word(5, part=Part.HEAD)
    assert (long.canvas.selected.id, long.canvas.anchor) == (5, None)


def test_the_running_text_marks_the_word_and_its_counterpart_and_a_click_selects(long):
    texts = long.view.trees.sheet.texts
    assert texts[Side.TARGET].toPlainText().strip() == long.target.spelled_out()
    for side, onward in ((Side.TARGET, -4), (Side.SOURCE, 4)):
        cursor = texts[side].cursor_over(31)
        cursor.setPosition(cursor.selectionStart())
        point = texts[side].cursorRect(cursor).center() + QPoint(onward, 0)
        QTest.mouseClick(texts[side].viewport(), LEFT, pos=point)
        assert long.canvas.selected == WordRef(side, 31)
        assert all(marked(it) == [it.cursor_over(31).selectionStart()] for it in texts.values())
        assert in_view(long, side)


def test_the_source_hides_until_one_of_its_words_is_asked_for(long):
    long.press("Up", "O", "Up")
    assert {it.side for it in long.canvas.diagram.shapes.boxes} == {Side.TARGET}
    assert not long.view.trees.sheet.texts[Side.SOURCE].isVisible()
    long.canvas.jump_to(WordRef(Side.SOURCE, 7))
    assert long.canvas.selected == WordRef(Side.SOURCE, 7)
    assert in_view(long, Side.SOURCE)


def test_a_figure_has_every_arc_and_link_whole(long, tmp_path):
    long.will_choose(tmp_path / "tree.svg")
    long.menu("Export as a figure")
    svg = ElementTree.parse(tmp_path / "tree.svg")
    assert len(svg.findall("{*}path")) == 3 * len(WORDS)
    assert not any(it.text.isdigit() or "↓" in it.text for it in svg.findall("{*}text"))


def test_the_matrix_follows_the_selection_and_the_selection_the_matrix(long):
    long.view.show_tab("Alignment")
    matrix = long.view.alignment.matrix
    long.press("End")
    assert matrix.viewport().rect().contains(matrix.visualRect(matrix.model().index(39, 39)))
    assert matrix.horizontalScrollBar().maximum() == 0
    cell = matrix.visualRect(matrix.model().index(29, 4)).center()
    QTest.mouseClick(matrix.viewport(), LEFT, pos=cell)
    assert long.workspace.pair.links.sources_of(30) == [5, 30]
    assert long.canvas.selected == WordRef(Side.TARGET, 30)


@pytest.mark.parametrize(
    ("title", "runs"),
    [
        ("公投", [("公", 0), ("投", 0)]),
        ("2018年", [("2018", 90), ("年", 0)]),
        ("한국", [("한", 0), ("국", 0)]),
        ("vote", [("vote", -90)]),
    ],
)
def test_upright_scripts_stay_upright_over_the_matrix(title, runs):
    assert vertical_runs(title) == runs
