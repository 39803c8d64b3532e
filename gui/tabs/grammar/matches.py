"""What a rule would do to the corpus, and doing it once."""

from functools import partial

from PySide6.QtWidgets import QWidget

from treegraft.engine.workflows.grammar.rules import Effect, apply_once, preview
from treegraft.gui.dialogs.preview import PreviewDialog
from treegraft.gui.tabs.grammar.page import PAUSE_SECONDS
from treegraft.gui.threads import Lookup
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import column, label
from treegraft.gui.widgets.table import Column, Table
from treegraft.gui.words import words_found
from treegraft.gui.workspace import Workspace

MAX_MATCHES = 50_000
_HELP = tr(
    "A rule is a query as in Search, then =>, then what to do with the query's first word: "
    "attach NAME LABEL, root, release, set KEY=VALUE, split WHERE, or join."
)
_VERDICTS = {True: tr("agrees"), False: tr("differs"), None: ""}
_COLUMNS = (
    Column[Effect](tr("Sentence"), lambda it: it.hit.sent_id, 9),
    # A narrow window may cut the context short of the word.
    Column[Effect](tr("Word"), lambda it: it.hit.word.form, 15, is_corpus_text=True),
    Column[Effect](tr("Word in context"), lambda it: it.hit.context, is_corpus_text=True),
    Column[Effect](tr("Now"), lambda it: it.before, 18),
    Column[Effect](tr("Will be"), lambda it: it.after, 18),
)
_BORNE_OUT = Column[Effect](tr("Reviewed tree"), lambda it: _VERDICTS[it.is_borne_out], 12)
_OVERWRITES = Column[Effect](tr("Overwrites work"), lambda it: tr("yes") * it.overwrites_work, 14)


class Matches(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.status = label(_HELP, wrap=True)
        # A mistake may quote a long word, which must not widen the window.
        self.status.setMinimumWidth(1)
        self.table = Table(tr("Matches: double-click one to see its tree"), (*_COLUMNS, _BORNE_OUT))
        self.table.activated.connect(self._show_tree)
        self.lookup = Lookup(self, workspace.project.path)
        self.lookup.found.connect(self._add)
        self.lookup.finished.connect(self._count)
        self.lookup.failed.connect(self._fail)
        self._text = self._mistake = ""
        self.setLayout(column(self.status, self.table, grow=self.table))

    def try_rule(self, text: str) -> None:
        self._text, self._mistake = text, ""
        self.lookup.stop()
        self.table.show_records([])
        self.status.setText(tr("Looking…") if text.strip() else _HELP)
        if text.strip():
            self.lookup.start(partial(preview, text=text), MAX_MATCHES, PAUSE_SECONDS)

    def run_once(self) -> None:
        text, workspace = self._text, self._workspace
        self.lookup.finish()
        changes = [it for it in self.table.records if it.before != it.after]
        if self._mistake or not changes:
            workspace.messages.refuse(self._mistake or tr("This rule would change nothing."))
            return

        def apply(effects: list[Effect]) -> str:
            if refusal := workspace.apply_in_bulk(partial(apply_once, text=text, effects=effects)):
                workspace.guide.offer_to_add(dialog.offer, dialog.accept)
            return refusal

        lines = [text, self.status.text()]
        if any(it.overwrites_work for it in changes):
            lines.append(tr("Rows that would overwrite a person's work start unticked."))
        top = label("\n".join(lines), wrap=True)
        dialog = PreviewDialog(self, tr("Run once"), top, (*_COLUMNS, _OVERWRITES), apply)
        dialog.show_records(changes, lambda it: not it.overwrites_work)
        dialog.open()

    def _add(self, effects: list[Effect]) -> None:
        self.table.add_records(effects)
        self._count()

    def _count(self) -> None:
        effects = self.table.records
        text = words_found(len(effects), MAX_MATCHES, self.lookup.is_running)
        if self.lookup.is_running:
            self.status.setText(text)
            return
        if verdicts := [it.is_borne_out for it in effects if it.is_borne_out is not None]:
            text += " " + tr(
                "The reviewed trees bear it out in {right:,} of {count:,} ({share:.0%}).",
                right=sum(verdicts),
                count=len(verdicts),
                share=sum(verdicts) / len(verdicts),
            )
        elif effects:
            text += " " + tr("None is in a reviewed tree.")
        self.status.setText(text)

    def _fail(self, cause: str) -> None:
        self._mistake = cause
        self.status.setText(cause)

    def _show_tree(self) -> None:
        if effect := self.table.current:
            self._workspace.go_to(self._workspace.project.pairs.summary(effect.hit.pair_id))
            self._workspace.tab_requested.emit("Trees")
