"""What every tab does: it redraws only while it is in front, and only then has its keys."""

from typing import ClassVar

from PySide6.QtWidgets import QWidget

from treegraft.gui.actions import Actions
from treegraft.gui.workspace import Workspace


class Tab(QWidget):
    title: ClassVar[str]

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self._in_front = False

    def action_sets(self) -> list[Actions]:
        return []

    def refresh(self) -> None:
        """Shows the project as it is now."""
        raise NotImplementedError

    def refresh_if_shown(self) -> None:
        if self._in_front:
            self.refresh()

    def set_in_front(self, in_front: bool) -> None:
        self._in_front = in_front
        self.refresh_if_shown()
        for actions in self.action_sets():
            actions.refresh(active=in_front)
