"""The projection rules, each with its switch and with what it has done."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from treegraft.engine.projection.rules import rules_for
from treegraft.engine.workflows.treebank.analysis import SAMPLED_PAIRS, RuleUse, rule_uses
from treegraft.gui.threads import Lookup
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import described, plain_tooltip
from treegraft.gui.workspace import Workspace

_TITLES = {
    tr("Rule"): tr("They run in this order. Numbers mark the thirteen published rules"),
    tr("Changed"): tr(
        "Words changed, in {count} reviewed and {count} other pairs", count=SAMPLED_PAIRS
    ),
    tr("Kept"): tr(
        "How often the reviewed trees keep its changes. An error that was overlooked counts too"
    ),
    tr("What it does"): "",
}
_PAUSE_SECONDS = 0.3


class RuleList(QTreeWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        described(self, tr("Projection rules"))
        self.setRootIsDecorated(False)
        self.setAlternatingRowColors(True)
        self.setHeaderLabels(list(_TITLES))
        for place, tooltip in enumerate(_TITLES.values()):
            self.headerItem().setToolTip(place, tooltip)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self._items: dict[str, QTreeWidgetItem] = {}
        self._listed: object = None
        self.itemChanged.connect(self._switch)
        self._lookup = Lookup(self, workspace.project.path)

    def _list_rules(self) -> None:
        settings = self._workspace.settings
        self.clear()
        self._items = {}
        for rule in rules_for(settings.target):
            number = f" ({rule.number})" if rule.number else ""
            summary = rule.summary if rule.is_standing else tr(rule.summary)
            item = QTreeWidgetItem(self, [rule.name + number, "", "", summary])
            self._items[rule.name] = item
            item.setToolTip(3, plain_tooltip(summary))
            if rule.is_standing:
                # Its switch is part of the grammar.
                item.setFlags(item.flags() & ~Qt.ItemFlag.ItemIsUserCheckable)
                item.setToolTip(0, tr("Change it or switch it off in the Grammar tab"))
            for place in (1, 2):
                item.setTextAlignment(place, Qt.AlignmentFlag.AlignRight)
            is_on = rule.is_on(settings.rule_switches)
            item.setCheckState(0, Qt.CheckState.Checked if is_on else Qt.CheckState.Unchecked)

    def refresh(self) -> None:
        # An empty project gets its language, and so its rules, with its first files.
        target = self._workspace.settings.target
        if self._listed != (listed := (target.rule_set, target.grammar.rules)):
            self._listed = listed
            with QSignalBlocker(self):
                self._list_rules()
        self._lookup.ask(rule_uses, self._show_uses, delay=_PAUSE_SECONDS)

    def _show_uses(self, uses: dict[str, RuleUse]) -> None:
        for name, item in self._items.items():
            use = uses.get(name, RuleUse())
            item.setText(1, f"{use.changed:,}")
            item.setText(
                2,
                tr("{share:.0%} of {count:,}", share=use.kept / use.reviewed, count=use.reviewed)
                if use.reviewed
                else "",
            )

    def _switch(self, item: QTreeWidgetItem, place: int) -> None:
        if place != 0:
            return
        workspace, name = self._workspace, list(self._items)[self.indexOfTopLevelItem(item)]
        switch = {name: item.checkState(0) is Qt.CheckState.Checked}
        with workspace.reporting():
            workspace.project.settings.change(
                rule_switches=workspace.settings.rule_switches | switch
            )
            workspace.reload()
            workspace.messages.inform(
                tr("Retrain applies the changed rules to the unreviewed trees.")
            )
