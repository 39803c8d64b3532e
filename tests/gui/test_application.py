import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from treegraft.gui.key_reference import key_reference
from treegraft.gui.system_check import what_is_missing


def run_python(code, **environment):
    result = subprocess.run(
        [sys.executable, "-c", code], env=os.environ | environment, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stderr
    return result.stdout.strip()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack Qt's libraries")
def test_missing_libraries_are_named_by_package():
    message = what_is_missing({"DISPLAY": ":0"}, lambda library: "cursor" not in library)
    assert message.endswith("sudo apt install libxcb-cursor0")
    assert not what_is_missing({"DISPLAY": ":0"}, lambda _: True)
    assert "no screen" in what_is_missing({}, lambda _: True)


def test_the_window_starts_without_numpy():
    code = (
        "import sys, treegraft.gui.application, treegraft.gui.window; print('numpy' in sys.modules)"
    )
    assert run_python(code) == "False"


def test_the_scripts_have_glyphs_with_no_system_fonts(tmp_path):
    (tmp_path / "fonts.conf").write_text("<fontconfig></fontconfig>")
    code = """
from PySide6.QtGui import QTextLayout
from PySide6.QtWidgets import QApplication
from treegraft.gui.fonts import corpus_font, install_fonts
application = QApplication([])
install_fonts()
for font in (corpus_font(16), application.font()):
    layout = QTextLayout("Aa 汉语 漢語 ئۇيغۇرچە ۋېڭۆۈ ខ្មែរ ไทย", font)
    layout.beginLayout(); layout.createLine(); layout.endLayout()
    glyphs = [glyph for run in layout.glyphRuns() for glyph in run.glyphIndexes()]
    print(len(glyphs) > 20 and 0 not in glyphs)
"""
    assert run_python(code, FONTCONFIG_FILE=str(tmp_path / "fonts.conf")) == "True\nTrue"


def test_no_two_actions_of_a_tab_share_a_key(sample):
    for tab in sample.view.tabs:
        sample.view.show_tab(tab.title)
        sets = [*sample.view.action_sets(), sample.window.commands]
        keys = Counter(key for actions in sets for declared, _ in actions for key in declared.keys)
        assert max(keys.values()) == 1


def test_the_question_mark_lists_the_keys(sample):
    sample.press("?")
    assert "Accept" in [declared.text for declared, _ in sample.dialog.table.records]
    sample.dialog.reject()


def test_a_file_that_is_no_project_is_refused_by_name(app, tmp_path):
    (tmp_path / "notes.treegraft").write_text("notes " * 100)
    app.window.open_path(tmp_path / "notes.treegraft")
    assert app.view is None
    assert "notes.treegraft" in app.message


def test_the_manuals_list_of_keys_is_current():
    assert (Path(__file__).parents[2] / "docs/keys.md").read_text("utf-8") == key_reference()
