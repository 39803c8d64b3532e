"""Actions on which sentences make the current pair."""

from functools import partial

from PySide6.QtWidgets import QWidget

from treegraft.engine.annotation import Flag, Status
from treegraft.engine.annotation.boundaries import inner_starts
from treegraft.engine.workflows.corpus import browsing, regrouping
from treegraft.gui.actions import Actions, action
from treegraft.gui.dialogs.regrouping import ShiftDialog, SplitDialog
from treegraft.gui.workspace import Workspace


class RegroupingActions:
    def __init__(self, workspace: Workspace, tab: QWidget, view: QWidget) -> None:
        """Plain keys act while `view` has the focus."""
        self._workspace, self._editor, self._view = workspace, workspace.editor, view
        self.commands = Actions(self, tab, view)

    @property
    def is_readable(self) -> bool:
        return self._workspace.pair.status is not Status.BROKEN

    @property
    def can_split(self) -> bool:
        return len(self._workspace.pair.target.words) > 1

    @property
    def is_parallel(self) -> bool:
        return self.is_readable and self._workspace.settings.has_source

    @property
    def is_doubtful(self) -> bool:
        return Flag.DOUBTFUL_PAIRING in self._workspace.pair.flags

    def _chosen_start(self) -> int:
        """The selected word of the target, in a tab that has one."""
        return 0

    @action("Split…", "Sentence", "Ctrl+Shift+X", when="can_split")
    def split(self) -> None:
        """Split the sentence before the selected word, and its translation with it"""
        pair = self._workspace.pair
        start = self._chosen_start() or next(iter(inner_starts(pair.target)), 1)
        split = partial(self._workspace.edit, partial(regrouping.split_pair, self._editor))
        if pair.source.words:
            SplitDialog(self._view, pair, start, split).open()
        else:
            split(start)

    @action("Merge with the next sentence", "Sentence", "Ctrl+Shift+M", when="is_readable")
    def merge(self) -> None:
        """Join this sentence and the next, on both sides"""
        self._workspace.edit(partial(regrouping.merge_with_next, self._editor))

    @action("Shift one side…", "Sentence", when="is_parallel")
    def shift(self) -> None:
        """Put the pairs right from here on, where the lines of one side have slipped"""
        workspace = self._workspace

        def shift(chosen: regrouping.Shift) -> None:
            with workspace.reporting():
                workspace.on_thread(partial(regrouping.shift_side, shift=chosen))

        if workspace.summary:
            ShiftDialog(self._view, workspace.project, workspace.summary, shift).open()

    @action("Bad translation, or not", "Sentence", "B", when="is_parallel")
    def bad_translation(self) -> None:
        """Mark a bad translation, from which nothing is aligned or projected, or unmark it"""
        self._workspace.edit(self._editor.toggle_flag, Flag.BAD_TRANSLATION)

    @action("Paired correctly", "Sentence", "Ctrl+Shift+Y", when="is_doubtful")
    def confirm_pairing(self) -> None:
        """Say that a doubtful pairing is right, and go to the next one"""
        workspace = self._workspace
        workspace.apply(
            partial(regrouping.confirm_pairing, self._editor, workspace.pair_id),
            partial(browsing.next_doubtful, workspace.project, workspace.summary),
        )
