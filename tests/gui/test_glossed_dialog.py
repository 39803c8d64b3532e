"""The import dialog on glossed text. The samples are model-written."""

import pytest
from PySide6.QtWidgets import QWidget

from treegraft.engine.annotation import Layer
from treegraft.gui.dialogs.importing import ImportDialog


@pytest.fixture
def opened(qtbot, tmp_path):
    parent, requests = QWidget(), []
    qtbot.addWidget(parent)

    def open_with(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        dialog = ImportDialog(parent, [tmp_path / name], requests.append)
        dialog.show()
        dialog.reading.finish()
        return dialog, requests

    return open_with


def test_it_asks_about_markers_and_takes_a_mapping(opened):
    dialog, requests = opened("a.txt", "\\tx wañuk\n\\xg dog-ERG\n\\ps nom\n\\xf a dog\n")
    dialog.accept()
    assert dialog.tiers.isVisible() and not requests
    assert "dog-ERG" in dialog.tiers.item(1, 3).text()
    dialog.tiers.boxes["xg"].setCurrentText("Glosses")
    dialog.tiers.boxes["xf"].setCurrentText("Free translation")
    dialog.reading.finish()
    assert "not mapped to UD: nom" in dialog.status.text()
    dialog.mapping.table.item(0, 3).setText("NOUM")
    assert "NOUM" in dialog.mapping.message.text() and not dialog.mapping.entries
    dialog.mapping.table.item(0, 3).setText("propn")
    dialog.mapping.confirm.click()
    dialog.accept()
    [pair] = requests[0].corpus.pairs()
    word = pair.target[1]
    assert (pair.source.text, word.tag, word.feats) == ("a dog", "PROPN", "Case=Erg")
    assert word.is_fixed(Layer.TAG) and word.is_fixed(Layer.FEATS)


@pytest.mark.parametrize(("column", "sent_id"), [(0, ""), (3, "b")])
def test_the_id_column_can_be_chosen(opened, column, sent_id):
    dialog, requests = opened("a.tsv", "one dog\tein Hund\tb\ntwo dogs\tzwei Hunde\tc\n")
    assert dialog.id_column.isVisible() and not dialog.pages.tabBar().isVisible()
    for box, value in zip((*dialog.columns, dialog.id_column), (1, 2, column), strict=True):
        box.setValue(value)
    dialog.accept()
    assert next(requests[0].corpus.pairs()).target.sent_id == sent_id
