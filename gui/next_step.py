"""The next step and its button, in the row of the tabs."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QWidget

from treegraft.engine.workflows.next_step import Action, NextStep
from treegraft.gui.translation import tr, tr_count
from treegraft.gui.widgets.layouts import described, label, push_button, row

# Each button's text, and its tooltip.
_BUTTONS = {
    Action.ADD_TEXT: (tr("Add files…"), tr("No sentence is waiting for review")),
    Action.CHECK_PAIRING: (
        tr("Check the pairing"),
        tr("Some sentences may be paired with the wrong translation"),
    ),
    Action.PROJECT: (tr("Align and project"), tr("Give every sentence a first tree")),
    Action.DRAFT: (tr("Make first drafts"), tr("Give every sentence a first tree")),
    Action.REVIEW: (tr("Go to Trees"), tr("Correct each tree, and accept it with Enter")),
    Action.RETRAIN: (tr("Retrain"), tr("Learn from your trees, and draft the others again")),
    Action.CHECK_QUALITY: (tr("Check the trees"), tr("See what is wrong before a release")),
    Action.NAME_LANGUAGE: (tr("Name the language…"), tr("A release is named after its language")),
    Action.RELEASE: (
        tr("Release for UD…"),
        tr("Write the reviewed trees as a Universal Dependencies treebank"),
    ),
}


class NextStepBar(QWidget):
    def __init__(self, ways: Mapping[Action, Callable[[], object]]) -> None:
        super().__init__()
        self.step = NextStep(Action.ADD_TEXT)
        self.label = label(bold=True)
        self.button = push_button("", "", lambda: ways[self.step.action]())
        layout = row(self.label, self.button)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

    def show_step(self, step: NextStep, *, is_there: bool) -> None:
        """`is_there` if the step is done in the tab that is in front, and so needs no button."""
        self.step = step
        text, tooltip = _BUTTONS[step.action]
        self.button.setText(text)
        described(self.button, text, tooltip)
        self.button.setVisible(not is_there)
        self.show()
        self.label.setToolTip(tooltip)
        self.label.setText(
            tr_count(
                "Next: correct and accept {count:,} tree",
                "Next: correct and accept {count:,} trees",
                step.trees,
            )
            if step.action is Action.REVIEW
            else tr("Next:")
        )
