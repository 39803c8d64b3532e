from PySide6.QtWidgets import QSpinBox

from treegraft.engine.parsing.scores import Scores
from treegraft.engine.store.attachments import Purpose
from treegraft.engine.store.models import ModelRecord, Role
from treegraft.engine.workflows import held_out
from treegraft.engine.workflows.models import report_of
from treegraft.engine.workflows.treebank.effort import effort_curve
from treegraft.engine.workflows.treebank.evaluation import score_in_use
from treegraft.engine.workflows.treebank.reports import TrainingReport
from treegraft.engine.workflows.treebank.training import (
    learning_curve,
    reannotate,
)
from treegraft.gui.actions import action
from treegraft.gui.dialogs import files
from treegraft.gui.dialogs.encoder import describe_setup
from treegraft.gui.engine_text import language_name
from treegraft.gui.tabs.models import scores
from treegraft.gui.tabs.models.aligner import AlignerBox
from treegraft.gui.tabs.models.errors import ErrorsPage
from treegraft.gui.tabs.models.rules import RuleList
from treegraft.gui.tabs.tab import Tab
from treegraft.gui.threads import Lookup
from treegraft.gui.training import Training
from treegraft.gui.translation import tr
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
from treegraft.gui.widgets.model_panel import ModelPanel, ModelSpec
from treegraft.gui.widgets.table import Column
from treegraft.gui.workspace import Workspace


def _report(record: ModelRecord) -> TrainingReport:
    return TrainingReport.from_json(record.report)


def _las(record: ModelRecord) -> str:
    best = _report(record).best
    return scores.las_text(best) if best else ""


def _basis(record: ModelRecord) -> str:
    report = _report(record)
    if name := record.imported_from:
        return tr("No score: from {name}", name=name)
    return scores.basis(report.best, report) if report.best else ""


_HISTORY_COLUMNS = (
    Column[ModelRecord](
        tr("Projected"),
        lambda it: "" if it.imported_from else f"{_report(it).projected:,}",
        8,
        is_number=True,
    ),
    Column[ModelRecord](
        tr("Reviewed"),
        lambda it: "" if it.imported_from else f"{_report(it).reviewed:,}",
        8,
        is_number=True,
    ),
    Column[ModelRecord]("LAS", _las, 4, is_number=True),
    Column[ModelRecord](tr("Rests on"), _basis),
)
_SPEC = ModelSpec(
    role=Role.TARGET_PARSER,
    score_columns=scores.COLUMNS,
    history_columns=_HISTORY_COLUMNS,
    guess=reannotate,
)


class ModelsTab(Tab):
    title = "Models"
    purpose = tr("The parsers that learn from your trees, with their scores.")

    def __init__(self, workspace: Workspace, training: Training) -> None:
        super().__init__(workspace)
        self._training = training
        self._scoring = Lookup(self, workspace.project.path)
        self._scoring.failed.connect(workspace.messages.refuse)
        self._is_score_awaited = False
        button = training.commands.button
        self.retrain_button = button("retrain", primary=True)
        import_button = self.commands.button("import_parser", tr("Import…"))
        self.panel = ModelPanel(workspace, workspace.run, _SPEC, self.retrain_button, import_button)
        self.test, self.source = label(wrap=True), label(wrap=True)
        self.rules, self.aligner = RuleList(workspace), AlignerBox(workspace, self)
        test_buttons = map(self.commands.button, ("import_test_treebank", "remove_test_treebank"))
        source_buttons = map(button, ("train_source_parser", "load_source_parser"))
        test = group(tr("Test sentences"), column(self.test, row(*test_buttons, STRETCH)))
        source = group(
            tr("Source parser"),
            column(
                self.source,
                row(
                    self.commands.button("get_data"),
                    *source_buttons,
                    self.commands.button("export_source_parser", tr("Export…")),
                    STRETCH,
                ),
            ),
        )
        rules = group(tr("Projection rules"), column(self.rules))
        aligner = group(tr("Aligner"), column(self.aligner))
        self.encoder = label(wrap=True)
        self.encoder_button = self.commands.button("set_up_encoder")
        encoder = group(tr("Encoder"), row(self.encoder, self.encoder_button, grow=self.encoder))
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
        layout = row(
            column(target, encoder, test, grow=target), column(source, aligner, rules, grow=rules)
        )
        layout.setStretch(0, 1)
        self._columns = layout
        self.body.setLayout(column(scrolling(panel(layout))))
        workspace.project_changed.connect(self.refresh_if_shown)

    @property
    def test_treebank(self) -> str:
        return self.project.attachments.name(Purpose.TEST_TREEBANK)

    @property
    def source_parser(self) -> ModelRecord | None:
        return self.project.models.active(Role.SOURCE_PARSER)

    def refresh(self) -> None:
        models, settings = self.project.models, self.workspace.settings
        records = models.history(Role.TARGET_PARSER)
        self._show_scores(records)
        self.effort.show_points(effort_curve(self.project))
        self.curve.show_points(learning_curve(self.project))
        self._refresh_errors()
        self.aligner.refresh()
        found = scores.evidence(report_of(models.active(Role.TARGET_PARSER), TrainingReport))
        self.encoder.setText(f"{describe_setup(self.workspace)}\n{found}".strip())
        if settings.has_source:
            self.rules.refresh()
        self.panel.summary.setText(
            tr(
                "Starts from the projected trees, then learns from the reviewed ones, and parses "
                "the rest again. It never changes a correction."
            )
        )
        self.test.setText(
            tr(
                "Parsers are scored on {name}. Its sentences never reach training.",
                name=self.test_treebank,
            )
            if self.test_treebank
            else tr(
                "One sentence in {count} is held out of training, and marked so. Once you have "
                "corrected some of those, parsers are scored on them.",
                count=held_out.ONE_IN,
            )
        )
        source, language = self.source_parser, language_name(settings.source_language)
        origin = (source and source.imported_from) or tr("the related treebanks")
        self.source.setText(
            tr("{language}, from {name}.", language=language, name=origin)
            if source
            else tr(
                "None. It is needed only if the source sentences ({language}) came without trees, "
                "and no encoder with treebanks of other languages is set up.",
                language=language,
            )
        )
        self._columns.setStretch(1, int(settings.has_source))
        for box in self._parallel_only:
            box.setVisible(settings.has_source)
        self.commands.refresh()

    def _show_scores(self, records: list[ModelRecord]) -> None:
        report = _report(records[0]) if records else TrainingReport()
        self._scoring.stop()
        self.panel.show_models(records, scores.rows_of(report))
        self.panel.verdict.setText(scores.verdict(records[0] if records else None))
        if not records or not self.test_treebank:
            return
        is_scored = report.held_out == held_out.HeldOut(self.project).fingerprint
        if self._is_score_awaited or not is_scored:
            self.panel.show_models(records, [])
            self.panel.verdict.setText(tr("Parsing the test sentences…"))
            self._scoring.ask(score_in_use, self._show_score_in_use)

    def _show_score_in_use(self, found: Scores | None) -> None:
        was_awaited, self._is_score_awaited = self._is_score_awaited, False
        models, report = self.project.models, TrainingReport(test=self.test_treebank)
        record = models.active(Role.TARGET_PARSER)
        if found is None or record is None:
            text = tr(
                "No score: these trees began as this project's guesses, or the parser in use has "
                "learned from them. Retrain makes one without them."
            )
            self.panel.verdict.setText(text)
            if was_awaited and self.is_idle and not (record and record.imported_from):
                self._training.retrain()
            return
        row = scores.ScoreRow(tr("The parser in use"), found, scores.basis(found, report))
        self.panel.show_models(models.history(Role.TARGET_PARSER), [row])
        self.panel.verdict.setText(scores.verdict_in_use(record, found, report))

    def set_in_front(self, in_front: bool) -> None:
        super().set_in_front(in_front)
        if not in_front:
            for lookup in self.findChildren(Lookup):
                lookup.stop()

    def _refresh_errors(self) -> None:
        if self.panel.details.currentWidget() is self.errors:
            self.errors.refresh()

    def _set_every(self, sentences: int) -> None:
        with self.workspace.reporting():
            self.project.settings.change(retrain_every=sentences)

    @action("Import a parser…", "Models", when="can_work")
    def import_parser(self) -> None:
        """Use a model file as the target parser, and parse the unreviewed trees with it"""
        self.panel.ask_for_model(tr("Target parser"), Role.TARGET_PARSER)

    @action("Export the source parser…", "Models", when="source_parser")
    def export_source_parser(self) -> None:
        """Save the source parser as a file, for another project or for the commands"""
        if record := self.source_parser:
            self.panel.export(record)

    @action("Score on a treebank…", "Models", when="has_body")
    def import_test_treebank(self) -> None:
        """Score the parser on a CoNLL-U file, and use that as the test sentences from now on"""
        if path := files.ask_for_file(self, tr("Test treebank"), files.TREEBANKS):
            with self.workspace.reporting():
                problems = self.workspace.on_thread(
                    lambda it: held_out.import_test_treebank(it.project, path)
                )
                self.workspace.messages.inform(
                    tr("Parsers are now scored on {name}.", name=path.name), problems
                )
                if self.project.models.active(Role.TARGET_PARSER):
                    self._is_score_awaited = True
                elif self.is_idle:
                    self._training.retrain()
                self.refresh()

    @action("Score on held-out sentences", "Models", when="test_treebank")
    def remove_test_treebank(self) -> None:
        """Stop using the imported test treebank"""
        with self.workspace.reporting():
            held_out.remove_test_treebank(self.project)
            self.refresh()
