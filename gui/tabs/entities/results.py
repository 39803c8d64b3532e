"""The pages of the entity model's panel: the rounds, the methods side by side, and the errors."""

from collections import Counter
from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QPushButton, QWidget

from treegraft.engine.entities.scores import ALL_TYPES, Mistake, SpanScores
from treegraft.engine.entities.types import Method
from treegraft.engine.store.models import ModelRecord
from treegraft.engine.workflows.entities.collections import Comparison
from treegraft.engine.workflows.entities.training import EntityReport, Error
from treegraft.engine.workflows.models import report_of
from treegraft.gui.translation import tr
from treegraft.gui.widgets.chart import LineChart
from treegraft.gui.widgets.layouts import STRETCH, choice_box, column, refill, row
from treegraft.gui.widgets.table import Column, Table

Scored = tuple[str, SpanScores]

METHOD_NAMES = {
    Method.DEFAULT: tr("Tri-training with selection"),
    Method.TEXTBOOK: tr("Textbook tri-training"),
    Method.CO_TRAINING: tr("Co-training"),
    Method.CRF: "CRF",
    Method.SVM: "SVM",
    Method.MAXENT: "MaxEnt",
}
_MISTAKE_NAMES = {
    Mistake.LEFT_EDGE: tr("Wrong left edge"),
    Mistake.RIGHT_EDGE: tr("Wrong right edge"),
    Mistake.TYPE: tr("Wrong type"),
    Mistake.MISSED: tr("Missed"),
    Mistake.SPURIOUS: tr("No entity"),
}
_FIGURES = (
    Column[Scored](tr("Precision"), lambda it: f"{it[1].precision:.1f}", 7, is_number=True),
    Column[Scored](tr("Recall"), lambda it: f"{it[1].recall:.1f}", 5, is_number=True),
    Column[Scored]("F1", lambda it: f"{it[1].f1:.1f}", 4, is_number=True),
    Column[Scored](
        tr("95% interval"), lambda it: "{:.0f} – {:.0f}".format(*it[1].interval), 10, is_number=True
    ),
)
SCORE_COLUMNS = (
    Column[Scored](tr("Type"), lambda it: f"{it[0] or tr('All types')} ({it[1].gold:,})"),
    *_FIGURES,
)


def encoder_finding(report: EntityReport) -> str:
    if report.missing_encoder:
        return tr(
            "The encoder {name} was not on this computer, so the model does without it.",
            name=report.missing_encoder,
        )
    if not (trial := report.trial):
        return ""
    values = {"name": trial.name, "f1": trial.f1_with, "without": trial.f1_without}
    if trial.share:
        return tr(
            "The encoder {name} helps, and is used: F1 {f1:.0f} with it and {without:.0f} "
            "without, in a trial on your reviewed sentences.",
            **values,
        )
    return tr(
        "The encoder {name} does not clearly help, and is left out: F1 {f1:.0f} with it and "
        "{without:.0f} without, in a trial on your reviewed sentences.",
        **values,
    )


def _learned_from(record: ModelRecord) -> str:
    report = report_of(record, EntityReport)
    unlabelled = f" + {report.unlabelled:,}" if report.method else ""
    return record.imported_from or f"{report.labelled:,}{unlabelled}"


def _f1(record: ModelRecord) -> str:
    scores = report_of(record, EntityReport).scores.get(ALL_TYPES)
    return f"{scores.f1:.1f}" if scores else ""


HISTORY_COLUMNS = (
    Column[ModelRecord](tr("Sentences"), _learned_from, is_number=True),
    Column[ModelRecord]("F1", _f1, 5, is_number=True),
)


def _no_curve(report: EntityReport) -> str:
    if not report.projected:
        return tr("Train plots each round here, once some held-out sentences are reviewed.")
    return tr(
        "Sentences with projected entities that the model learned from: {count:,} of {all:,}. "
        "They are guesses, so they give no score. For one, accept some of the sentences that the "
        "list marks as held out, and Train again.",
        count=report.projected,
        all=report.unlabelled,
    )


class RoundsPage(LineChart):
    def __init__(self) -> None:
        titles = tr("On the held-out sentences, %"), tr("Round")
        super().__init__(*titles, _no_curve(EntityReport()), from_zero=False)

    def show_training(self, report: EntityReport) -> None:
        curve, self._placeholder = report.curve, _no_curve(report)
        self.show_lines(
            {
                "F1": list(enumerate(it.f1 for it in curve)),
                tr("Precision"): list(enumerate(it.precision for it in curve)),
                tr("Recall"): list(enumerate(it.recall for it in curve)),
            }
        )


class MethodsPage(QWidget):
    def __init__(self, compare: QPushButton) -> None:
        super().__init__()
        self._comparison = Comparison()
        self.type = choice_box(tr("Type"), tr("The type of entity to compare on"), {})
        self.type.activated.connect(self._fill)
        method = Column[Scored](tr("Method"), lambda it: it[0])
        self.table = Table(tr("The methods on the held-out sentences"), [method, *_FIGURES])
        self.setLayout(column(row(compare, STRETCH, self.type), self.table))

    def show_comparison(self, comparison: Comparison) -> None:
        self._comparison = comparison
        names = sorted({name for scores in comparison.scores.values() for name in scores})
        refill(self.type, {name or tr("All types"): name for name in names or [ALL_TYPES]})
        self._fill()

    def _fill(self) -> None:
        scores, name = self._comparison.scores, self.type.currentData()
        self.table.show_records(
            [
                (title, scores[method].get(name, SpanScores()))
                for method, title in METHOD_NAMES.items()
                if method in scores
            ]
        )


class ErrorsPage(QWidget):
    def __init__(self, show_sentence: Callable[[int], None]) -> None:
        super().__init__()
        self._errors: Sequence[Error] = ()
        self.kind = choice_box(tr("Kind of error"), tr("List only the errors of this kind"), {})
        self.kind.activated.connect(self._fill)
        columns = (
            Column[Error](tr("Error"), lambda it: _MISTAKE_NAMES[it.kind], 15),
            Column[Error](tr("Marked"), lambda it: it.marked, is_corpus_text=True),
            Column[Error](tr("Found"), lambda it: it.found, is_corpus_text=True),
        )
        self.table = Table(tr("Errors on the held-out sentences: choose one to see it"), columns)
        self.table.selectionModel().currentRowChanged.connect(
            lambda: show_sentence(self.table.current.item_id) if self.table.current else None
        )
        self.setLayout(column(row(self.kind, STRETCH), self.table))

    def show_errors(self, errors: Sequence[Error]) -> None:
        self._errors, counts = errors, Counter(error.kind for error in errors)
        kinds = {f"{name} ({counts[kind]})": kind.value for kind, name in _MISTAKE_NAMES.items()}
        refill(self.kind, {f"{tr('All errors')} ({len(errors)})": None, **kinds})
        self._fill()

    def _fill(self) -> None:
        kind = self.kind.currentData()
        self.table.show_records([it for it in self._errors if kind in (None, it.kind)])
