"""What the checks find in the corpus, by kind."""

from functools import partial

from PySide6.QtCore import Qt

from treegraft.engine.workflows.quality import official
from treegraft.engine.workflows.quality.checking import (
    CheckReport,
    Fault,
    Kind,
    check_corpus,
)
from treegraft.gui.engine_text import ENGINE, engine_text
from treegraft.gui.tabs.quality.page import NO_TREES, Page, PlaceTable, renew
from treegraft.gui.translation import tr, tr_count
from treegraft.gui.widgets.layouts import column, label, panel, splitter
from treegraft.gui.widgets.table import Column, Table
from treegraft.gui.workspace import Workspace


def _checker(kind: Kind) -> str:
    return tr("UD, level {level}", level=kind.level) if kind.level else "treegraft"


def _key(kind: Kind) -> object:
    return kind.name, kind.is_error, kind.level


_KIND_COLUMNS = (
    Column[Kind](tr("Kind"), lambda it: tr(it.name, ENGINE)),
    Column[Kind](tr("Count"), lambda it: f"{it.count:,}", 6, is_number=True),
    Column[Kind](tr("Severity"), lambda it: tr("error") if it.is_error else tr("warning"), 7),
    Column[Kind](tr("Found by"), _checker, 9),
)


class ChecksPage(Page):
    title = "Checks"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.kinds = Table(tr("Kinds of finding"), _KIND_COLUMNS)
        self.table = PlaceTable[Fault](tr("Findings"), lambda it: it.place)
        self.message, self._limit = label(wrap=True), label()
        self._report = CheckReport()
        self._shown_kind: object = None
        self.kinds.selectionModel().currentRowChanged.connect(self._show_kind)
        self.table.selectionModel().currentRowChanged.connect(self._show_message)
        self.table.opened.connect(self._open)
        self.lookup.found.connect(lambda reports: self._show(reports[-1]))
        findings = panel(column(self.table, self._limit, self.message, grow=self.table))
        tables = splitter(Qt.Orientation.Horizontal, {self.kinds: 2, findings: 3})
        self.setLayout(column(self.status, tables, grow=tables))

    def read(self) -> None:
        self.lookup.start(partial(check_corpus, statuses=self.statuses))

    def _show(self, report: CheckReport) -> None:
        self._report = report
        kinds = report.kinds
        if report.awaits_validator:
            # The validator's last findings keep their places until it has spoken again.
            kinds = [*kinds, *(it for it in self.kinds.records if it.level)]
        renew(self.kinds, kinds, _key)
        self._show_kind()
        self._show_status()

    def _show_status(self) -> None:
        report = self._report
        if not report.trees:
            self.status.setText(NO_TREES)
            return
        parts = [
            tr_count("{count:,} tree checked.", "{count:,} trees checked.", report.trees),
            tr(
                "Errors: {errors:,}. Warnings: {warnings:,}.",
                errors=report.count(errors=True),
                warnings=report.count(errors=False),
            ),
            *map(engine_text, report.notes),
        ]
        if report.awaits_validator:
            parts.append(tr("UD's validator is running…"))
        elif self.workspace.settings.scheme.is_ud and not official.is_installed():
            parts.append(tr("For UD's levels 4 and 5 too, install its validator, udvalidate."))
        self.status.setText(" ".join(parts))

    def _show_kind(self) -> None:
        kind = self.kinds.current
        if (kind and _key(kind)) != self._shown_kind:
            self.table.show_records([])
        self._shown_kind = kind and _key(kind)
        self.table.renew(kind.faults if kind else [])
        self._limit.setText(tr("The first {count:,} are listed.", count=len(self.table.records)))
        self._limit.setVisible(kind is not None and kind.count > len(kind.faults))
        self._show_message()

    def _show_message(self) -> None:
        fault = self.table.current
        self.message.setText(f"\N{LEFT-TO-RIGHT MARK}{engine_text(fault.message)}" if fault else "")

    def _open(self) -> None:
        if fault := self.table.current:
            self.opened.emit(fault.place, self.message.text())
