"""Telling the user of the encoder: that there is one, or that the project's is missing."""

from treegraft.engine.encoder.types import EncoderId
from treegraft.engine.workflows import encoders
from treegraft.engine.workflows.treebank.sources import lacks_source_trees
from treegraft.gui.dialogs.encoder import EncoderDialog, offer_setup
from treegraft.gui.translation import tr
from treegraft.gui.widgets.problem_bar import ProblemBar
from treegraft.gui.workspace import Workspace


class EncoderHint(ProblemBar):
    """Stays until it is dismissed or the dialog is opened, and never comes back."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.dismissed.connect(self._remember)

    def refresh(self) -> None:
        workspace = self._workspace
        settings = workspace.settings
        # Without source trees, Align and project makes the offer.
        if settings.encoder or settings.encoder_offered or lacks_source_trees(workspace.project):
            self.clear()
        elif not self.text:
            self.inform(tr("For most languages, an encoder gives far better first trees."))
            self.offer(
                tr("Better first drafts…"), lambda: EncoderDialog(self.window(), workspace).open()
            )

    def _remember(self) -> None:
        with self._workspace.reporting():
            encoders.note_offer(self._workspace.project)


def warn_of_missing(workspace: Workspace, encoder: EncoderId | None) -> None:
    if encoder:
        workspace.messages.warn(
            tr(
                "The encoder {name} is not on this computer. You can edit and export without it.",
                name=encoder.name,
            )
        )
        offer_setup(workspace, tr("Get the encoder…"), missing=encoder)
