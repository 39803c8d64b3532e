from functools import partial

from PySide6.QtWidgets import QSpinBox

from treegraft.engine.languages.names import name_of
from treegraft.engine.parsing.scores import Scores
from treegraft.engine.store.attachments import Purpose
from treegraft.engine.store.models import ModelRecord, Role
from treegraft.engine.workflows import held_out
from treegraft.engine.workflows.background import Work
from treegraft.engine.workflows.effort import effort_curve
from treegraft.engine.workflows.reports import TrainingReport, Variant
from treegraft.engine.workflows.training import import_target_parser, learning_curve, use_model
from treegraft.gui.actions import Actions, action
from treegraft.gui.dialogs import files
from treegraft.gui.lookups import Lookup
from treegraft.gui.tabs.models.aligner import AlignerBox
from treegraft.gui.tabs.models.errors import ErrorsPage
from treegraft.gui.tabs.models.rules import RuleList
from treegraft.gui.tabs.tab import Tab
from treegraft.gui.training import Training
from treegraft.gui.translation import tr, tr_count
from treegraft.gui.widgets.chart import LineChart
from treegraft.gui.widgets.layouts import (
    STRETCH,
    column,
    described,
    group,
    label,
    panel,
    row,
    scrolling,
)
from treegraft.gui.widgets.model_panel import ModelPanel, ask_and_export
from treegraft.gui.widgets.table import Column
from treegraft.gui.workspace import Workspace

ScoreRow = tuple[Variant, Scores]

_VARIANT_NAMES = {
    Variant.BEFORE_RULES: tr("Projection alone, before the rules"),
    Variant.AFTER_RULES: tr("Projection alone, after the rules"),
    Variant.PREVIOUS: tr("The parser before this training"),
    Variant.NEW: tr("The new parser"),
}
_SCORE_COLUMNS = (
    Column[ScoreRow](tr("Parser"), lambda it: _VARIANT_NAMES[it[0]]),
    Column[ScoreRow]("UPOS", lambda it: f"{it[1].upos:.1f}", 6, is_number=True),
    Column[ScoreRow]("UAS", lambda it: f"{it[1].uas:.1f}", 6, is_number=True),
    Column[ScoreRow]("LAS", lambda it: f"{it[1].las:.1f}", 6, is_number=True),
    Column[ScoreRow](
        tr("95% interval"),
        lambda it: "{:.1f} – {:.1f}".format(*it[1].las_interval),
        12,
        is_number=True,
    ),
)


def _report(record: ModelRecord) -> TrainingReport:
    return TrainingReport.from_json(record.report)


def _las(record: ModelRecord) -> str:
    scores = _report(record).scores.get(Variant.NEW)
    return tr("{las:.1f} on {count:,}", las=scores.las, count=scores.sentences) if scores else ""


_HISTORY_COLUMNS = (
    Column[ModelRecord](
        tr("Projected"),
        lambda it: it.imported_from or f"{_report(it).projected:,}",
        is_number=True,
    ),
    Column[ModelRecord](
        tr("Reviewed"),
        lambda it: "" if it.imported_from else f"{_report(it).reviewed:,}",
        is_number=True,
    ),
    Column[ModelRecord]("LAS", _las, is_number=True),
)


class ModelsTab(Tab):
    title = "Models"
    purpose = tr("The parsers that learn from your trees, with their scores.")

    def __init__(self, workspace: Workspace, training: Training) -> None:
        super().__init__(workspace)
        self.commands = Actions(self, self)
        button = training.commands.button
        self.retrain_button = button("retrain", primary=True)
        self.panel = ModelPanel(
            self.retrain_button,
            self.commands.button("import_parser", tr("Import…")),
            _SCORE_COLUMNS,
            _HISTORY_COLUMNS,
            self._use,
            self._export,
        )
        self.test, self.source = label(wrap=True), label(wrap=True)
        self.rules, self.aligner = RuleList(workspace), AlignerBox(workspace)
        test_buttons = map(self.commands.button, ("import_test_treebank", "remove_test_treebank"))
        source_buttons = map(button, ("get_data", "train_source_parser", "load_source_parser"))
        test = group(tr("Test sentences"), column(self.test, row(*test_buttons, STRETCH)))
        source = group(
            tr("Source parser"),
            column(
                self.source,
                row(
                    *source_buttons,
                    self.commands.button("export_source_parser", tr("Export…")),
                    STRETCH,
                ),
            ),
        )
        rules = group(tr("Projection rules"), column(self.rules))
        aligner = group(tr("Aligner"), column(self.aligner))
        self._parallel_only = (source, aligner, rules)
        self.every = QSpinBox(maximum=1000, singleStep=5, value=workspace.settings.retrain_every)
        self.every.setSpecialValueText(tr("never"))
        before, _, after = tr("every {count} accepted sentences").partition("{count}")
        self.every.setPrefix(before)
        self.every.setSuffix(after)
        described(
            self.every, tr("Retrain in the background"), tr("After this many accepted sentences")
        )
        self.every.valueChanged.connect(self._set_every)
        every = row(label(tr("Retrain in the background")), self.every, STRETCH)
        self.effort = LineChart(
            tr("Your corrections per 100 words"),
            tr("Sentences accepted"),
            tr("Your corrections per 100 words appear here as you accept trees."),
        )
        self.curve = LineChart(
            "LAS",
            tr("Reviewed trees learned from"),
            tr("Each retraining that can be scored adds a point here."),
        )
        self.errors = ErrorsPage(workspace)
        for title, page in (
            (tr("Learning curve"), self.curve),
            (tr("Errors"), self.errors),
            (tr("Your effort"), self.effort),
        ):
            self.panel.details.addTab(page, title)
        self.panel.details.currentChanged.connect(self._refresh_errors)
        target = group(tr("Target parser"), column(self.panel, every))
        layout = row(column(target, test, grow=target), column(source, aligner, rules, grow=rules))
        layout.setStretch(0, 1)
        self._columns = layout
        self.body.setLayout(column(scrolling(panel(layout))))
        workspace.project_changed.connect(self.refresh_if_shown)

    def action_sets(self) -> list[Actions]:
        return [self.commands, self.aligner.commands]

    @property
    def test_treebank(self) -> str:
        return self.workspace.project.attachments.name(Purpose.TEST_TREEBANK)

    @property
    def source_parser(self) -> ModelRecord | None:
        return self.workspace.project.models.active(Role.SOURCE_PARSER)

    def refresh(self) -> None:
        models, settings = self.workspace.project.models, self.workspace.settings
        records = models.history(Role.TARGET_PARSER)
        report = _report(records[0]) if records else TrainingReport()
        rows = [(it, report.scores[it]) for it in Variant if it in report.scores]
        self.panel.show_models(records, rows)
        self.effort.show_points(effort_curve(self.workspace.project))
        self.curve.show_points(learning_curve(self.workspace.project))
        self._refresh_errors()
        self.aligner.refresh()
        if settings.has_source:
            self.rules.refresh()
        self.panel.summary.setText(
            tr(
                "Starts from the projected trees, then learns from the reviewed ones, and parses "
                "the rest again. It never changes a correction."
            )
        )
        self.panel.verdict.setText(
            _verdict(records[0]) if records else tr("No parser is trained yet.")
        )
        self.test.setText(
            tr(
                "Parsers are scored on {name}. Its sentences never reach training.",
                name=self.test_treebank,
            )
            if self.test_treebank
            else tr(
                "One sentence in {count} is held out of training. Once you have "
                "reviewed some of those, parsers are scored on them.",
                count=held_out.ONE_IN,
            )
        )
        source, language = self.source_parser, name_of(settings.source_language)
        self.source.setText(
            tr("{language}, from {name}.", language=language, name=source.imported_from)
            if source
            else tr(
                "None. It is needed only if the source sentences ({language}) came without trees.",
                language=language,
            )
        )
        self._columns.setStretch(1, int(settings.has_source))
        for box in self._parallel_only:
            box.setVisible(settings.has_source)
        self.commands.refresh()

    def set_in_front(self, in_front: bool) -> None:
        super().set_in_front(in_front)
        if not in_front:
            for lookup in self.findChildren(Lookup):
                lookup.stop()

    def _refresh_errors(self) -> None:
        if self.panel.details.currentWidget() is self.errors:
            self.errors.refresh()

    def _export(self, record: ModelRecord) -> None:
        ask_and_export(self, self.workspace, record)

    def _set_every(self, sentences: int) -> None:
        with self.workspace.reporting():
            self.workspace.project.settings.change(retrain_every=sentences)

    def _use(self, record: ModelRecord) -> None:
        self._change_model(partial(use_model, model_id=record.id))

    def _change_model(self, work: Work) -> None:
        done = partial(self.workspace.messages.inform, tr("The unreviewed trees are parsed again."))
        self.workspace.run(tr("Change model"), work, lambda _: done())

    @action("Import a parser…", "Models", when="is_idle")
    def import_parser(self) -> None:
        """Use a model file as the target parser, and parse the unreviewed trees with it"""
        if path := files.ask_for_file(self, tr("Target parser"), files.MODELS):
            self._change_model(partial(import_target_parser, path=path))

    @action("Export the source parser…", "Models", when="source_parser")
    def export_source_parser(self) -> None:
        """Save the source parser as a file, for another project or for the commands"""
        if record := self.source_parser:
            self._export(record)

    @action("Score on a treebank…", "Models")
    def import_test_treebank(self) -> None:
        """Use a CoNLL-U file as the test sentences"""
        if path := files.ask_for_file(self, tr("Test treebank"), files.TREEBANKS):
            with self.workspace.reporting():
                problems = held_out.import_test_treebank(self.workspace.project, path)
                self.workspace.messages.inform(
                    tr("Retrain now scores on {name}.", name=path.name), problems
                )
                self.refresh()

    @action("Score on held-out sentences", "Models", when="test_treebank")
    def remove_test_treebank(self) -> None:
        """Stop using the imported test treebank"""
        with self.workspace.reporting():
            held_out.remove_test_treebank(self.workspace.project)
            self.refresh()


def _verdict(record: ModelRecord) -> str:
    if name := record.imported_from:
        return tr(
            "The latest parser came from {name}. It may know the test sentences: no score.",
            name=name,
        )
    report = _report(record)
    scores = report.scores.get(Variant.NEW)
    if scores is None:
        return tr("No scores yet: there were no reviewed test sentences at the last training.")
    text = tr(
        "Scored on {test} ({sentences}, {words}).",
        test=report.test or tr("held-out sentences"),
        sentences=tr_count("{count:,} sentence", "{count:,} sentences", scores.sentences),
        words=tr_count("{count:,} word", "{count:,} words", scores.words),
    )
    if scores.sentences < held_out.ENOUGH_SENTENCES:
        return text + " " + tr("That is too few to tell parsers apart.")
    return (
        text
        if report.switched
        else text + " " + tr("The new parser is clearly worse, and is not in use.")
    )
