"""The projection rules, each with its switch."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from treegraft.engine.projection.rules import rules_for
from treegraft.gui.widgets.layouts import described, plain_tooltip
from treegraft.gui.workspace import Workspace


class RuleList(QTreeWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.setRootIsDecorated(False)
        self.setAlternatingRowColors(True)
        self._workspace = workspace
        described(self, "Projection rules", "They run in this order")
        self.setHeaderLabels(["Rule", "What it does"])
        self.setColumnWidth(0, 210)
        settings = workspace.settings
        self._names = []
        for rule in rules_for(settings.target):
            number = f" ({rule.number})" if rule.number else ""
            item = QTreeWidgetItem(self, [rule.name + number, rule.summary])
            item.setToolTip(1, plain_tooltip(rule.summary))
            is_on = settings.rule_switches.get(rule.name, rule.on_by_default)
            item.setCheckState(0, Qt.CheckState.Checked if is_on else Qt.CheckState.Unchecked)
            self._names.append(rule.name)
        self.itemChanged.connect(self._switch)

    def _switch(self, item: QTreeWidgetItem) -> None:
        workspace = self._workspace
        switch = {
            self._names[self.indexOfTopLevelItem(item)]: item.checkState(0) is Qt.CheckState.Checked
        }
        with workspace.reporting():
            workspace.project.settings.change(
                rule_switches=workspace.settings.rule_switches | switch
            )
            workspace.reload()
            workspace.messages.inform("Retrain applies the changed rules to the unreviewed trees.")
