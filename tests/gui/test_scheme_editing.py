from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit

from treegraft.engine.annotation import Layer
from treegraft.engine.annotation.scheme import SchemeKind
from treegraft.gui.tabs.trees.search import SearchPanel
from treegraft.gui.tabs.trees.side_panel import SidePanel
from treegraft.gui.tabs.trees.word_table import WordTable


def scheme(app):
    return app.workspace.settings.scheme


def type_features(app, text):
    app.select(1)
    app.press("F")
    app.type(text)


def test_tab_completes_a_name_and_then_its_value(sample):
    type_features(sample, "cas")
    sample.press("Tab")
    sample.type("ge")
    sample.press("Tab", "Return")
    assert sample.target[1].feats == "Case=Gen"


def test_a_slip_is_mended_or_added_with_one_key(sample):
    type_features(sample, "Case=Akk|Number=Sing")
    sample.press("Return", "Return")
    assert "Did you mean Case=Acc?" in QApplication.activePopupWidget().problem.text()
    sample.press("Tab")
    assert sample.target[1].feats == "Case=Acc|Number=Sing"
    assert "Case=Akk" not in scheme(sample).features
    type_features(sample, "Case=Akk")
    sample.press("Return", "Ctrl+Return")
    assert sample.target[1].feats == "Case=Akk"
    assert "Case=Akk" in scheme(sample).features


def test_the_picker_adds_a_label_only_on_purpose(sample):
    sample.select(1)
    sample.press("L")
    sample.type("obl:xyz")
    sample.press("Return")
    assert "has no obl:xyz" in sample.message
    sample.click(sample.window.messages.remedy)
    assert sample.target[1].label == "obl:xyz"
    sample.press("L")
    sample.type("nmod:abcdefgh")
    sample.press("Up", "Down", "Down", "Return")
    assert sample.target[1].label == "nmod:abcdefgh"
    assert {"obl:xyz", "nmod:abcdefgh"} <= scheme(sample).labels


def test_the_offer_to_add_ends_with_the_sentence(sample):
    sample.select(1)
    sample.press("L")
    sample.type("obl:xyz")
    sample.press("Return")
    workspace, messages = sample.view.workspace, sample.window.messages
    workspace.go_to(workspace.summary)
    assert messages.remedy
    workspace.go_to(sample.project.pairs.at(workspace.summary.position + 1))
    assert "has no obl:xyz" in sample.message
    assert messages.remedy is None


def test_the_word_table_completes_features_and_offers_to_add_one(sample):
    table = sample.view.trees.findChild(WordTable)
    pages = sample.view.trees.findChild(SidePanel).pages
    pages.setCurrentIndex(next(n for n in range(pages.count()) if pages.tabText(n) == "Table"))
    titles = [table.model().headerData(n, Qt.Orientation.Horizontal) for n in range(10)]
    table.setCurrentIndex(table.model().index(0, titles.index("Features")))
    table.setFocus()
    sample.type("cas")
    sample.press("Tab", "G", "Tab", "Return")
    sample.qtbot.waitUntil(lambda: sample.target[1].feats == "Case=Gen")
    sample.type("Case=Akk")
    sample.press("Return")
    sample.qtbot.waitUntil(lambda: "Case=Acc" in sample.message)
    sample.click(sample.window.messages.remedy)
    assert sample.target[1].feats == "Case=Akk"


def test_replace_adds_a_value_and_goes_on(sample):
    search = sample.view.trees.findChild(SearchPanel)
    sample.press("Ctrl+F")
    sample.type("kitab label=obj")
    sample.press("Return")
    search._lookup.finish()
    search._replace()
    dialog = sample.dialog
    dialog.findChild(QComboBox).setCurrentText("features")
    dialog.findChild(QLineEdit).setText("Case=Akk")
    sample.click(dialog.tick_all)
    dialog.accept()
    assert "Did you mean Case=Acc?" in dialog.status.text()
    sample.click(dialog.remedy)
    assert any(
        "Case=Akk" in it.feats for pair in sample.project.pairs.all() for it in pair.target.words
    )


def test_the_lexicon_adds_a_value_and_saves(sample):
    sample.view.show_tab("Grammar")
    page = sample.view.grammar.lexicon
    page.lookup.finish()
    page.fill(["NOUN", "", "Case=Akk", ""])
    page.save()
    assert not page.grammar.entries
    sample.click(sample.window.messages.remedy)
    assert [it.feats for it in page.grammar.entries] == ["Case=Akk"]


def test_project_settings_edit_the_scheme_in_one_step(sample):
    before = scheme(sample)
    sample.menu("Project settings")
    page = sample.dialog.scheme
    page.kind.setCurrentText("SUD")
    page.kind.activated.emit(page.kind.currentIndex())
    page.fields[Layer.LABEL].setFocus()
    sample.type("foo")
    sample.press("Return")
    assert "own scheme" in page.status.text()
    page.fields[Layer.LABEL].setText("mod:poss")
    sample.press("Return")
    page.items(Layer.TAG)[-1].setCheckState(Qt.CheckState.Unchecked)
    sample.dialog.accept()
    now = scheme(sample)
    assert (now.kind, len(now.tags)) == (SchemeKind.SUD, 16)
    assert "mod:poss" in now.labels
    sample.select(1)
    sample.press("L")
    sample.type("sub")
    sample.press("Return")
    assert sample.target[1].label == "subj"
    sample.menu("Undo")
    sample.menu("Undo")
    assert scheme(sample) == before
