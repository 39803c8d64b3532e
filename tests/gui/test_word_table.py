import pytest

from treegraft.engine.annotation import enhanced

TAG, FEATS, GLOSS, DEPS = 2, 5, 6, 8


@pytest.fixture
def table(sample):
    sample.select(2)
    sample.press("Ctrl+T")
    return sample.view.trees.panel.table


def put(table, row, column, text):
    return table.model().setData(table.model().index(row, column), text)


def test_a_row_grows_to_show_features_and_glosses_whole(table):
    low = table.rowHeight(0)
    assert put(table, 0, FEATS, "Case=Acc|Number=Plur|Person=3|Poss=Yes|PronType=Prs")
    assert put(table, 1, GLOSS, "x" * 60)
    assert min(table.rowHeight(0), table.rowHeight(1)) > 1.5 * low


def test_each_edit_of_the_graph_is_one_undo_step(sample, table):
    states = [sample.target.copy()]

    def note():
        assert sample.target != states[-1]
        states.append(sample.target.copy())

    sample.menu("Add an empty node")
    note()
    assert table.node.id == "2.1"
    assert not put(table, 2, TAG, "VREB")
    assert put(table, 2, TAG, "VERB")
    note()
    assert table.node.columns[1] == "VERB"
    sample.menu("Add an enhanced arc")
    sample.type("1:conj")
    sample.press("Return")
    note()
    sample.menu("Remove an enhanced arc")
    sample.type("2:dep")
    sample.press("Return")
    note()
    assert table.node.deps == "1:conj"
    assert not put(table, 3, DEPS, "2.1:nsbj")
    assert "nsbj is not a label" in sample.message
    assert put(table, 3, DEPS, "2.1:obl:with")
    note()
    table.setCurrentIndex(table.model().index(2, 0))
    sample.menu("Delete the empty node")
    note()
    word = sample.target[3]
    assert enhanced.edges(word) == [(str(word.head), word.label)]
    sample.menu("Remove the enhanced graph")
    assert not enhanced.has_graph(sample.target)
    for state in reversed(states):
        sample.menu("Undo")
        assert sample.target == state
