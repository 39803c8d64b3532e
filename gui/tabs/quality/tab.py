from PySide6.QtCore import Signal

from treegraft.engine.annotation import READABLE
from treegraft.engine.store.history import Step
from treegraft.engine.workflows.quality import mistakes
from treegraft.engine.workflows.quality.places import REVIEWED, Place
from treegraft.gui.actions import action
from treegraft.gui.tabs.paged_tab import PagedTab
from treegraft.gui.tabs.quality.checks import ChecksPage
from treegraft.gui.tabs.quality.mistakes import MistakesPage
from treegraft.gui.tabs.quality.page import Page
from treegraft.gui.tabs.quality.relations import RelationsPage
from treegraft.gui.tabs.quality.statistics import StatisticsPage
from treegraft.gui.translation import tr, tr_count
from treegraft.gui.widgets.layouts import choice_box, column, panel, scrolling
from treegraft.gui.words import STATUS_NAMES
from treegraft.gui.workspace import Workspace

_SCOPES = {
    tr("Reviewed trees"): REVIEWED,
    tr("All trees"): READABLE,
    **{STATUS_NAMES[it]: (it,) for it in READABLE if it not in REVIEWED},
}


class QualityTab(PagedTab[Page]):
    title = "Quality"
    purpose = tr("What is wrong, doubtful or unusual in your trees, across the whole corpus.")
    # The current pair is the one that was asked for, and this word of it should be shown.
    word_requested = Signal(int)

    def __init__(self, workspace: Workspace) -> None:
        suspects = MistakesPage(workspace)
        super().__init__(workspace, suspects.table)
        self.checks, self.mistakes = ChecksPage(workspace), suspects
        self.statistics, self.relations = StatisticsPage(workspace), RelationsPage(workspace)
        pages = (self.checks, self.mistakes, self.statistics, self.relations)
        suspects.lay_out(self.commands)
        for page in pages:
            page.opened.connect(self._open)
        self.set_pages(tr("Views of the corpus"), pages)
        self.scope = choice_box(
            tr("Which trees"),
            tr("The trees that are checked and counted"),
            {it: it for it in _SCOPES},
        )
        self.scope.currentIndexChanged.connect(self._change_scope)
        self.pages.setCornerWidget(self.scope)
        self.body.setLayout(column(scrolling(panel(column(self.pages)))))
        workspace.project_changed.connect(self._follow_change)

    @property
    def can_dismiss(self) -> bool:
        return self._has_suspect and not self.mistakes.shows_dismissed.isChecked()

    @property
    def can_restore(self) -> bool:
        return self._has_suspect and self.mistakes.shows_dismissed.isChecked()

    @property
    def _has_suspect(self) -> bool:
        return self.page is self.mistakes and self.mistakes.table.current is not None

    def refresh(self) -> None:
        self.scope.setEnabled(self.page.has_scope)
        self.page.refresh()

    def show_step(self, step: Step) -> None:
        self.pages.setCurrentWidget(self.mistakes)

    def _follow_change(self) -> None:
        for page in self.all_pages:
            page.is_stale = True
        self.refresh_if_shown()

    def _change_scope(self) -> None:
        for page in self.all_pages:
            page.statuses = _SCOPES[self.scope.currentText()]
        self._follow_change()

    def _open(self, place: Place, remark: str) -> None:
        workspace = self.workspace
        workspace.go_to(self.project.pairs.summary(place.pair_id))
        if workspace.pair_id != place.pair_id or not place.is_in(workspace.pair.target):
            self.inform(tr("That sentence has changed since it was listed."))
            return
        self.word_requested.emit(place.word_id)
        self.inform(remark)
        workspace.messages.offer(
            tr("Back to Quality"), lambda: workspace.tab_requested.emit(self.title)
        )

    @action("Ask the parser", "Review", when="can_work")
    def ask_parser(self) -> None:
        """Have each reviewed tree judged by a parser that has learned from the other trees"""

        def show(count: int) -> None:
            self.mistakes.start_over()
            self.inform(
                tr_count(
                    "The parser disputes {count:,} arc. See Likely mistakes, under Quality.",
                    "The parser disputes {count:,} arcs. See Likely mistakes, under Quality.",
                    count,
                )
            )

        self.pages.setCurrentWidget(self.mistakes)
        self.workspace.run(tr("Ask the parser"), mistakes.cross_validate, show)

    @action("It is right", "Review", "Delete", when="can_dismiss")
    def dismiss(self) -> None:
        """Dismiss this likely mistake, for as long as its arc stays as it is"""
        self.mistakes.move_current(mistakes.dismiss)

    @action("Doubt it again", "Review", when="can_restore")
    def restore(self) -> None:
        """Put this dismissed finding back among the likely mistakes"""
        self.mistakes.move_current(mistakes.restore)
