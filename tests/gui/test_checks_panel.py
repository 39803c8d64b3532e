from treegraft.engine.annotation import Side, Status
from treegraft.gui.tabs.trees.side_panel import SidePanel


def test_one_key_uncrosses_the_punctuation_that_stops_accept(sample):
    workspace, panel = sample.workspace, sample.window.findChild(SidePanel)
    workspace.editor.reparse = False
    assert panel.uncross_button.isHidden()
    mark = len(workspace.pair.target.words)
    workspace.edit(workspace.editor.set_head, Side.TARGET, mark, 1)
    assert [it.name for it in panel.checks.records] == ["crossing-punctuation"]
    assert not panel.uncross_button.isHidden()
    sample.press("Return")
    assert sample.project.pairs[1].status is Status.IN_PROGRESS
    sample.press("Shift+C")
    assert not panel.checks.records and panel.uncross_button.isHidden()
    sample.press("Ctrl+Z")
    assert workspace.pair.target[mark].head == 1
    sample.press("Shift+C", "Return")
    assert sample.project.pairs[1].status is Status.REVIEWED
