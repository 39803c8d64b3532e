from treegraft.engine.annotation import Side
from treegraft.engine.annotation.values import Field
from treegraft.gui.dialogs.base import Buttons
from treegraft.gui.dialogs.release import PlanDialog
from treegraft.gui.widgets.canvas.shapes import WordRef

# Model-written. A noun cannot be `aux`.
TREEBANK = "".join(
    f"# sent_id = s{number}\n# text = Cats sleep\n1\tCats\tcat\tNOUN\t_\t_\t2\t{label}\t_\t_\n"
    "2\tsleep\tsleep\tVERB\t_\t_\t0\troot\t_\t_\n\n"
    for number, label in ((1, "nsubj"), (2, "aux"))
)


def test_a_fault_is_a_click_from_its_word_and_once_mended_the_release_is_written(
    app, write, tmp_path
):
    app.create_project(write("toy.conllu", TREEBANK), location=tmp_path / "toy.treegraft")
    app.project.settings.change(target_language="en")
    app.menu("Release for UD")
    app.dialog.name.setText("two words")
    app.dialog.accept()
    assert "English letters" in app.dialog.status.text()
    app.dialog.name.setText("Toy")
    app.dialog.licence.setCurrentText("CC BY 4.0")
    app.dialog.accept()
    app.finish_jobs()
    dialog, folder = app.window.findChild(PlanDialog), tmp_path / "toy-release"
    assert not dialog.buttons.button(Buttons.Ok).isEnabled()
    dialog.faults.selectRow(0)
    dialog.faults.clicked.emit(dialog.faults.currentIndex())
    assert (app.target.sent_id, app.canvas.selected) == ("s2", WordRef(Side.TARGET, 1))
    app.workspace.edit(app.workspace.editor.set_value, Side.TARGET, 1, Field.LABEL, "nsubj")
    dialog.accept()
    # An edit while it checks.
    app.workspace.edit(app.workspace.editor.set_note, "later")
    app.finish_jobs()
    assert "has changed" in dialog.verdict.text()
    dialog.accept()
    app.finish_jobs()
    assert not folder.exists()
    dialog.accept()
    assert (folder / "en_toy-ud-test.conllu").read_text() == TREEBANK.replace("aux", "nsubj")
    app.menu("Release for UD")
    assert app.dialog.licence.currentText() == "CC BY 4.0"
    app.dialog.reject()
