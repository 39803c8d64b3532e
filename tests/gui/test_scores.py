from helpers import CASES
from PySide6.QtCore import Qt

from treegraft.engine.workflows.held_out import HeldOut


def test_held_out_sentences_are_marked_in_the_list_and_above_the_tree(sample):
    held_out = HeldOut(sample.project)
    wanted = [key for key, pair in sample.project.pairs.scan() if pair.target in held_out]
    for pair_id in (wanted[0], min(set(range(1, 9)) - set(wanted))):
        sample.view.trees.number.setValue(pair_id)
        assert ("Held out" in sample.view.trees.status.text()) == (pair_id in wanted)
    sample.view.show_tab("Corpus")
    table = sample.view.corpus.pages.table
    cells = (table.model().index(row, len(table.columns) - 1) for row in range(100))
    marked = [it.row() + 1 for it in cells if "Held out" in it.data(Qt.ItemDataRole.DisplayRole)]
    assert marked == [pair_id for pair_id in wanted if pair_id <= 100]


def test_a_treebank_is_scored_on_at_once(sample, qtbot):
    sample.view.show_tab("Models")
    sample.will_choose(CASES / "conllu/clean.conllu")
    sample.menu("Score on a treebank")
    panel = sample.view.models.panel
    qtbot.waitUntil(lambda: bool(panel.scores.records), timeout=60_000)
    [row] = panel.scores.records
    assert (row.parser, row.basis) == ("The parser in use", "3 trees of clean.conllu")
    assert len(panel.history.records) == 1
