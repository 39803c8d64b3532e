"""A value becomes a person's only if it was on screen."""

import pytest
from helpers import human_values

from treegraft.engine.annotation import Layer, Status
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.corpus.exporting import export
from treegraft.engine.workflows.corpus.importing import import_corpus
from treegraft.gui.dialogs.exporting import ExportDialog
from treegraft.gui.widgets.canvas.shapes import Part

ARCS = {Layer.HEAD, Layer.LABEL}


def confirmed_layers(sentence):
    return {layer for _, layer in human_values(sentence)}


@pytest.mark.parametrize(
    ("switches", "layers"),
    [
        ((), {Layer.TAG}),
        (("Tags",), set()),
        (("Lemmas",), {Layer.TAG, Layer.LEMMA}),
        (("Lemmas", "Features"), {Layer.TAG, Layer.LEMMA, Layer.FEATS}),
    ],
)
def test_accept_confirms_the_rows_that_are_shown(sample, tmp_path, switches, layers):
    for switch in switches:
        sample.menu(switch)
    sample.press("Return")
    assert confirmed_layers(sample.project.pairs[1].target) == ARCS | layers
    export(sample.project, tmp_path / "gold.conllu", [Status.REVIEWED])
    import_corpus(tmp_path / "again.treegraft", CorpusFiles((tmp_path / "gold.conllu",)))
    with Project.open(tmp_path / "again.treegraft") as again:
        assert again.pairs.counts() == {Status.REVIEWED: 1}
        assert confirmed_layers(again.pairs[1].target) == ARCS | layers


def test_the_rows_are_edited_by_a_click_and_confirmed_later(sample):
    sample.press("Return", "P", "Shift+E", "Shift+F")
    for part, text in ((Part.LEMMA, "men"), (Part.FEATURE, "Case=Acc")):
        sample.click_word(1, part=part)
        sample.type(text)
        sample.press("Return")
    assert (sample.target[1].lemma, sample.target[1].feats) == ("men", "Case=Acc")
    assert sample.workspace.pair.status is Status.REVIEWED
    assert sample.target.has_guesses
    sample.press("Return")
    assert not sample.project.pairs[1].target.has_guesses


def test_replace_leaves_reviewed_words_unticked_and_its_list_follows_undo(sample, qtbot):
    search = sample.view.trees.panel.search
    sample.press("Return", "Ctrl+F")
    sample.type("label=nsubj")
    sample.press("Return")
    qtbot.waitUntil(search.replace_button.isEnabled)
    reviewed = search.table.records[0]
    sample.click(search.replace_button)
    assert reviewed.pair_id == 1
    assert reviewed not in sample.dialog.table.ticked
    sample.type("csubj")
    sample.dialog.accept()
    qtbot.waitUntil(lambda: search.table.records[-1].word.label == "csubj")
    assert sample.project.pairs[1].target[reviewed.word.id].label == "nsubj"
    sample.menu("Undo")
    qtbot.waitUntil(lambda: search.table.records[-1].word.label == "nsubj")


def test_keys_for_a_dialog_never_reach_the_tree_during_a_job(sample, tmp_path, qtbot):
    before = sample.workspace.pair
    sample.press("Ctrl+R", "Ctrl+I")
    sample.type("my trees")
    assert "Retrain" in sample.dialog.text.text()
    sample.press("Return", "Ctrl+E")
    assert isinstance(sample.dialog, ExportDialog)
    sample.will_choose(tmp_path / "out.conllu")
    sample.dialog.accept()
    assert (sample.project.history.next_undo, sample.workspace.pair) == (None, before)
    qtbot.waitUntil((tmp_path / "out.conllu").exists, timeout=60_000)
