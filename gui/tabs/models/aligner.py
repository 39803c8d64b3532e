"""What Align and project links the words with."""

from PySide6.QtWidgets import QWidget

from treegraft.engine.store.attachments import Purpose
from treegraft.engine.workflows.treebank import linking
from treegraft.gui.actions import Actions, action
from treegraft.gui.dialogs import files
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import label, row
from treegraft.gui.workspace import Workspace


class AlignerBox(QWidget):
    def __init__(self, workspace: Workspace, tab: QWidget) -> None:
        super().__init__()
        self._workspace = workspace
        self.commands = Actions(self, tab)
        self.about = label(wrap=True)
        buttons = map(self.commands.button, ("import_word_list", "remove_word_list"))
        layout = row(self.about, *buttons, grow=self.about)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

    @property
    def word_list(self) -> str:
        return self._workspace.project.attachments.name(Purpose.WORD_LIST)

    @property
    def has_source(self) -> bool:
        return self._workspace.settings.has_source

    def refresh(self) -> None:
        self.about.setText(
            tr("Word list: {name}.", name=self.word_list) if self.word_list else tr("No word list.")
        )
        self.commands.refresh()

    @action("Word list…", "Models", when="has_source")
    def import_word_list(self) -> None:
        """Give the aligner a table of words and their translations"""
        if path := files.ask_for_file(self, tr("Bilingual word list")):
            with self._workspace.reporting():
                problems = self._workspace.on_thread(
                    lambda it: linking.import_word_list(it.project, path)
                )
                self._workspace.messages.inform(
                    tr("Align and project now uses {name}.", name=path.name), problems
                )

    @action("Remove the word list", "Models", when="word_list")
    def remove_word_list(self) -> None:
        """Align without the word list from now on"""
        with self._workspace.reporting():
            linking.remove_word_list(self._workspace.project)
            self.refresh()
