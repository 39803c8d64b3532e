import json
import re
import subprocess
import sys
from string import Formatter

import pytest
from lxml import etree

from treegraft.docs import translate
from treegraft.engine.resources import resource_path
from treegraft.gui.engine_text import ENGINE, NESTING
from treegraft.gui.language import LANGUAGES, best_language, chosen_language
from treegraft.gui.translation import ENGLISH, tr_count

UPDATE = "Run python docs/translate.py, and translate what it leaves unfinished."
NAMES = {"BLEU", "CRF", "F1", "LAS", "LOC", "MISC", "MRR", "ORG", "PER", "UAS", "UPOS", "XPOS"}
NAMES |= {"English", "MaxEnt", "SVM", "Soundex", "treegraft"}
ENGLISH_WORDS = re.compile(r"[A-Za-z]{2,} [a-z]{2,} [a-z]{2,}")

# Lists what the window shows on each tab, and in the dialogs of the named actions.
TOUR = """
import json, sys
from itertools import product
from pathlib import Path
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import *
from treegraft.engine.annotation import Side
from treegraft.gui.application import create_application, create_window

def texts(root):
    for it in root.findChildren(QWidget):
        yield it.toolTip()
        if isinstance(it, QAbstractButton):
            yield it.text()
        elif isinstance(it, QGroupBox):
            yield it.title()
        elif isinstance(it, QMenu | QMenuBar):
            yield from (text for item in it.actions() for text in (item.text(), item.toolTip()))
        elif isinstance(it, QTabBar):
            yield from map(it.tabText, range(it.count()))
            yield from map(it.tabToolTip, range(it.count()))
        elif isinstance(it, QHeaderView) and it.orientation() is Qt.Orientation.Horizontal:
            # The link matrix has the corpus's words for titles.
            if it.parent() is not window.view.alignment.matrix:
                for place in range(it.count()):
                    yield it.model().headerData(place, it.orientation(), 0)

def sentences(root):
    # These may also hold words of the corpus.
    for it in root.findChildren(QWidget):
        if isinstance(it, QLabel):
            yield it.text()
        elif isinstance(it, QComboBox):
            yield from map(it.itemText, range(it.count()))
        elif isinstance(it, QLineEdit):
            yield it.placeholderText()
        elif isinstance(it, QTableView) and (model := it.model()):
            for row, place in product(range(min(20, model.rowCount())), range(model.columnCount())):
                yield str(model.index(row, place).data() or "")

application = create_application()
window = create_window()
window.show()
window.open_path(Path(sys.argv[1]))
view = window.view
view.workspace.edit(view.workspace.editor.accept_links)
shown, said = set(), set()
for tab in view.tabs:
    view.show_tab(tab.title)
    shown.update(texts(window))
    said.update(sentences(window))
    # Qt translates the names of keys too, and must still understand ours.
    for declared, live in (entry for actions in view.action_sets() for entry in actions):
        assert live.shortcuts() == list(map(QKeySequence.fromString, declared.keys)), declared
view.show_tab("Trees")
for word in view.workspace.pair.target.words:
    view.workspace.word_requested.emit(word.id)
    said.update(sentences(view.trees.panel.inspector))
view.workspace.edit(view.workspace.editor.set_head, Side.TARGET, 1, 1)
said.add(window.messages.text)
for open_dialog in (
    window.new_project, window.restore_backup, window.show_keys, window.show_manual,
    view.trees.export, view.trees.get_data, view.trees.pair_actions.shift,
    view.trees.set_up_encoder, window.new_news_project,
):
    open_dialog()
    dialog = application.activeModalWidget()
    shown.update([dialog.windowTitle(), *texts(dialog)])
    said.update(sentences(dialog))
    dialog.reject()
window.open_path(Path(sys.argv[1]).with_name("missing.treegraft"))
said.add(window.messages.text)
window.close()
print(json.dumps([list(shown), list(said)]))
"""


@pytest.fixture(params=sorted(LANGUAGES.keys() - {ENGLISH}))
def path(request):
    return resource_path(f"translations/treegraft_{request.param}.ts")


def fields(text):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}


def test_the_translation_has_exactly_the_sources_texts(path):
    listed = [translate.message_of(it) for it in etree.parse(path).iter("message")]
    assert listed == translate.collect(), UPDATE


def test_every_text_is_translated_and_keeps_its_fields(path):
    for message in etree.parse(path).iter("message"):
        source, translation = message.findtext("source"), message.find("translation")
        assert translation.get("type") is None, source
        for form in translation.findall("numerusform") or [translation]:
            assert form.text, source
            own = fields(form.text)
            if message.findtext("comment") == ENGINE:
                own = {(name, "" if spec in (*NESTING, ".0") else spec) for name, spec in own}
            assert own == fields(source), source


def test_the_compiled_translation_is_current(path, tmp_path):
    translate.compile_to(path, compiled := tmp_path / "fresh.qm")
    assert compiled.read_bytes() == path.with_suffix(".qm").read_bytes(), UPDATE


def test_an_update_keeps_what_is_translated_and_leaves_the_new_unfinished(path, tmp_path):
    (copy := tmp_path / path.name).write_bytes(path.read_bytes())
    messages = list(map(translate.Message, ("Accept", "Something new", "Something given")))
    assert translate.update(copy, messages, {"Something given": "已给出"}) == ["Something new"]
    kept, new, given = etree.parse(copy).iter("translation")
    assert kept.text
    assert (given.text, given.get("type")) == ("已给出", None)
    assert new.get("type") == "unfinished"


def test_english_has_its_plurals():
    counted = [tr_count("{count:,} word", "{count:,} words", it) for it in (0, 1, 2000)]
    assert counted == ["0 words", "1 word", "2,000 words"]


@pytest.mark.parametrize(
    ("wanted", "code"),
    [
        (["zh-Hans-CN"], "zh_CN"),
        (["en-GB", "zh-CN"], "en"),
        (["ug", "zh"], "zh_CN"),
        (["km"], "en"),
    ],
)
def test_the_language_follows_the_system(wanted, code):
    assert best_language(wanted) == code


def test_the_menu_overrules_the_system(app):
    for code, name in LANGUAGES.items():
        app.menu(name)
        assert chosen_language() == code
        assert "next starts" in app.message
        assert "下次启动" in app.message


def test_the_chinese_window_has_no_english_left(app, sample_path):
    app.menu("简体中文")
    result = subprocess.run(
        [sys.executable, "-c", TOUR, sample_path],
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stderr
    assert "Traceback" not in result.stderr
    shown, said = json.loads(result.stdout)
    for part in ("不能做自己的中心词", "链接到", "没有这个项目"):
        assert any(part in text for text in said), part
    assert [text for text in said if ENGLISH_WORDS.search(text)] == []
    shown = {text for text in shown if text and any(map(str.isalpha, text))}
    assert {"撤销接受链接", "依存树", "取消"} <= shown
    assert {text for text in shown if not any("一" <= it <= "鿿" for it in text)} <= NAMES
