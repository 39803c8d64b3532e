"""What a merge would take, and its conflicts, to be settled by arc or by sentence."""

from collections.abc import Callable, Collection, Mapping, Sequence

from PySide6.QtWidgets import QDialogButtonBox, QWidget

from treegraft.engine.annotation import Pair, Sentence, Side
from treegraft.engine.annotation.merging import WHOLE, Spot
from treegraft.engine.languages import Language
from treegraft.engine.workflows.merging.differences import SENTENCES, Difference
from treegraft.engine.workflows.merging.plan import Author, MergePlan
from treegraft.gui.dialogs.base import Buttons, Dialog
from treegraft.gui.engine_text import engine_term, engine_text
from treegraft.gui.translation import tr, tr_count
from treegraft.gui.widgets.canvas.diagram import Diagram
from treegraft.gui.widgets.canvas.shapes import Options, WordRef
from treegraft.gui.widgets.canvas.view import Canvas
from treegraft.gui.widgets.layouts import STRETCH, column, label, panel, push_button, row
from treegraft.gui.widgets.table import Column, Table

Conflict = tuple[Difference, Spot]


def _first(pairs: Sequence[Pair]) -> Sentence:
    return pairs[0].target if pairs else Sentence()


def _word(conflict: Conflict) -> str:
    match, spot = conflict
    return f"{match.ours[0].target[spot.word].form} ({spot.word})" if spot.word > 0 else ""


def _ours(conflict: Conflict) -> str:
    match, spot = conflict
    text = match.describe(spot)[0]
    return tr("(deleted)") if text == "(deleted)" else text


_CONFLICT_COLUMNS = (
    Column[Conflict](tr("Take theirs"), lambda it: engine_term(it[1].aspect), 13),
    Column[Conflict](tr("Word"), _word, is_corpus_text=True),
    Column[Conflict](tr("Yours"), _ours, is_corpus_text=True),
    Column[Conflict](tr("Theirs"), lambda it: it[0].describe(it[1])[1], is_corpus_text=True),
)


class MergeDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        plan: MergePlan,
        language: Language,
        apply: Callable[[Mapping[int, Collection[Spot]]], str],
        plan_again: Callable[[Author], None],
    ) -> None:
        """`apply` takes the conflicts that go their way, by place, and returns why it refused."""
        super().__init__(
            parent, tr("Merge {name}", name=plan.path.name), Buttons.Ok | Buttons.Cancel
        )
        self._language, self._apply = language, apply
        self._settled: dict[int, list[Spot]] = {}
        self._places = {id(it): place for place, it in enumerate(plan.contested)}
        self.name_ok(tr("Merge"))
        answers = {Author.PERSON: tr("They were reviewed")} if plan.unmarked else {}
        if plan.unattributed:
            answers = {Author.PERSON: tr("A person changed them"), Author.TOOL: tr("A tool did")}
        self.answers = {
            author: self.buttons.addButton(text, QDialogButtonBox.ButtonRole.RejectRole)
            for author, text in answers.items()
        }
        for author, button in self.answers.items():
            button.clicked.connect(lambda _=False, author=author: plan_again(author))
        self.sentences = Table(
            tr("Sentences with conflicts"),
            (
                Column[Difference](tr("Sentence"), lambda it: it.title),
                Column[Difference](tr("Conflicts"), self._state, 8),
            ),
        )
        self.sentences.setFixedWidth(250)
        self.sentences.show_records(plan.contested)
        self.canvas = Canvas(tr("Your tree above the words, and theirs below"))
        self.conflicts = Table(
            tr("Conflicts: tick those that go their way"), _CONFLICT_COLUMNS, ticks=True
        )
        self.conflicts.setFixedHeight(150)
        self.keep_button = push_button(
            tr("Keep yours"),
            tr("Settle this sentence your way, and go on"),
            lambda: self._settle(False),
        )
        self.take_button = push_button(
            tr("Take theirs"),
            tr("Settle this sentence their way, and go on"),
            lambda: self._settle(True),
        )
        self.status = label(wrap=True)
        self.sentences.selectionModel().currentRowChanged.connect(self._show)
        self.conflicts.model().dataChanged.connect(self._note_ticks)
        caption = row(
            label(tr("Your tree is above, theirs below.")),
            STRETCH,
            self.keep_button,
            self.take_button,
        )
        contested = panel(
            row(self.sentences, column(self.canvas, caption, self.conflicts, grow=self.canvas))
        )
        problems = (
            "\n"
            + tr_count(
                "{count:,} sentence cannot be merged: {problem}",
                "{count:,} sentences cannot be merged: {problem}",
                len(plan.problems),
                problem=engine_text(plan.problems[0]),
            )
            if plan.problems
            else ""
        )
        self.summary = label(engine_text(f"{plan}\n{plan.agreement}") + problems, wrap=True)
        self.setLayout(column(self.summary, contested, self.status, self.buttons, grow=contested))
        contested.setVisible(bool(plan.contested))
        self.resize(*((1180, 680) if plan.contested else (720, 140)))
        self.sentences.selectRow(0)
        self._count()

    def _place(self, match: Difference) -> int:
        return self._places[id(match)]

    def _state(self, match: Difference) -> str:
        return tr("settled") if self._place(match) in self._settled else str(len(match.conflicts))

    def _show(self) -> None:
        match = self.sentences.current
        if match is None:
            return
        spots, ours, theirs = match.conflicts, _first(match.ours), _first(match.theirs)
        languages = self._language, self._language
        if WHOLE in spots or SENTENCES in spots or not ours.words:
            diagram = Diagram(Pair(ours, theirs), *languages, Options())
        else:
            diagram = Diagram(Pair(target=ours), *languages, Options(), rival=theirs)
        self.canvas.show_diagram(diagram, {WordRef(Side.TARGET, spot.word) for spot in spots})
        if (first := WordRef(Side.TARGET, max(1, spots[0].word))) in diagram.shapes.boxes:
            self.canvas.bring_into_view(first)
        conceded = self._settled.get(self._place(match), [])
        self.conflicts.show_records([(match, spot) for spot in spots], lambda it: it[1] in conceded)

    def _note_ticks(self) -> None:
        if match := self.sentences.current:
            self._settled[self._place(match)] = [spot for _, spot in self.conflicts.ticked]
            self._count()

    def _settle(self, their_way: bool) -> None:
        if match := self.sentences.current:
            self._settled[self._place(match)] = list(match.conflicts) if their_way else []
            self.sentences.selectRow(self.sentences.currentIndex().row() + 1)
            self._show()
            self._count()

    def _count(self) -> None:
        self.sentences.viewport().update()
        open_count = len(self.sentences.records) - len(self._settled)
        unsettled = tr_count(
            "Not settled: {count:,} sentence, where yours stays.",
            "Not settled: {count:,} sentences, where yours stays.",
            open_count,
        )
        note = tr("The merge is one undo step.")
        self.status.setText(f"{unsettled} {note}" if open_count else note)

    def accept(self) -> None:
        self.accept_unless(self._apply(self._settled), self.status)
