"""The actions that start a project's long jobs: parse the source, align, project, retrain."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from treegraft.engine.errors import Problem
from treegraft.engine.progress import Work
from treegraft.engine.workflows import downloads
from treegraft.engine.workflows.treebank import first_drafts, pipeline, sources, training
from treegraft.engine.workflows.treebank.reports import TrainingReport
from treegraft.gui.actions import Actions, action
from treegraft.gui.dialogs import files
from treegraft.gui.dialogs.encoder import EncoderDialog, Then
from treegraft.gui.dialogs.get_data import GetDataDialog, Use
from treegraft.gui.engine_text import language_name
from treegraft.gui.tabs.models.scores import encoder_verdict, score_sentence
from treegraft.gui.translation import tr
from treegraft.gui.workspace import Workspace


class Training:
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        self._workspace, self._parent = workspace, parent
        self.commands = Actions(self, parent)
        workspace.accepted.connect(self._retrain_if_due)

    @property
    def is_idle(self) -> bool:
        return self._workspace.jobs.is_idle

    @property
    def can_project(self) -> bool:
        return self.is_idle and self._workspace.settings.has_source

    @action("Align and project", "Models", "Ctrl+Shift+P", when="can_project")
    def align_and_project(self) -> None:
        """Parse the source, link the words, and guess every target tree. Corrections stay"""
        if sources.lacks_source_trees(self._workspace.project):
            self._ask_for_source_parser()
        elif first_drafts.wants_first_drafts(self._workspace.project):
            self._workspace.run(tr("First drafts"), first_drafts.draft_first, self._drafted)
        else:
            self._project_all()

    @property
    def can_draft(self) -> bool:
        return self.is_idle and not self._workspace.settings.has_source

    @action("Make first drafts", "Models", when="can_draft")
    def draft(self) -> None:
        """Guess a tree for each sentence, with no translation to project from"""
        workspace = self._workspace
        if pipeline.can_draft_untranslated(workspace.project):
            key = training.retraining_key(workspace.project)
            work = pipeline.draft_untranslated
            workspace.run(tr("First drafts"), work, self._projected, key=key)
            return
        text = tr(
            "With no translation, the first trees come from a parser for many languages, which "
            "Better first drafts sets up, or from rules of your own. You can also make a few "
            "trees by hand, and then Retrain."
        )
        choices = {
            tr("Better first drafts…"): partial(self._set_up_encoder, self.draft),
            tr("Write rules"): partial(workspace.tab_requested.emit, "Grammar"),
        }
        self._offer(tr("Nothing to learn from yet"), text, choices)

    def _drafted(self, count: int) -> None:
        self._project_all()
        if not count:
            return
        self._workspace.messages.inform(
            tr(
                "The first {count:,} sentences have trees. You can review them in the Trees tab "
                "while the others are made.",
                count=count,
            )
        )

    def _project_all(self) -> None:
        key = pipeline.pipeline_key(self._workspace.project)
        work = pipeline.align_and_project
        self._workspace.run(tr("Align and project"), work, self._projected, key=key)

    @action("Retrain", "Models", "Ctrl+R", when="is_idle")
    def retrain(self) -> None:
        """Learn from the reviewed trees, score the parser, and parse the rest again"""
        key = training.retraining_key(self._workspace.project)
        self._workspace.run(tr("Retrain"), training.retrain, self._retrained, key=key)

    @action("Train the source parser…", "Models", when="can_project")
    def train_source_parser(self, then: Then = None) -> None:
        """Train a parser for the source language on CoNLL-U files of your own"""
        if paths := files.ask_for_files(self._parent, tr("Source treebanks"), files.TREEBANKS):
            work = partial(training.train_on_treebanks, paths=paths)
            _make_source_parser(self._workspace, work, then)

    @action("Load a source parser…", "Models", when="can_project")
    def load_source_parser(self, then: Then = None) -> None:
        """Use a model file that treegraft made"""
        if path := files.ask_for_file(self._parent, tr("Source parser"), files.MODELS):
            work = partial(sources.import_source_parser, path=path)
            _make_source_parser(self._workspace, work, then)

    def _retrain_if_due(self) -> None:
        if self.is_idle and training.is_retraining_due(self._workspace.project):
            work = partial(training.retrain, compare_rules=False)
            self._workspace.run(
                tr("Retraining in the background"), work, self._retrained, unasked=True
            )

    def _get_data(self, then: Then) -> None:
        GetDataDialog(self._parent, self._workspace, source_treebanks(self._workspace, then)).open()

    def _set_up_encoder(self, then: Then) -> None:
        EncoderDialog(self._parent, self._workspace, then).open()

    def _ask_for_source_parser(self) -> None:
        language = language_name(self._workspace.settings.source_language)
        text = tr(
            "The source sentences ({language}) have no trees to project yet. Better first "
            "drafts sets up one parser for most languages. With no large download, treegraft "
            "can instead learn from a treebank of this language: a public one, or CoNLL-U "
            "files of your own.",
            language=language,
        )
        ways: dict[str, Callable[[Then], None]] = {
            tr("Better first drafts…"): self._set_up_encoder,
            tr("Get data…"): self._get_data,
            tr("Train the source parser…"): self.train_source_parser,
            tr("Load a source parser…"): self.load_source_parser,
        }
        choices = {name: partial(way, self.align_and_project) for name, way in ways.items()}
        self._offer(tr("No source trees"), text, choices)

    def _offer(self, title: str, text: str, choices: Mapping[str, Callable[[], object]]) -> None:
        box = QMessageBox(self._parent)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.setWindowTitle(title)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(text)
        for name, start in choices.items():
            button = box.addButton(name, QMessageBox.ButtonRole.AcceptRole)
            button.clicked.connect(lambda _=False, start=start: start())
        box.addButton(QMessageBox.StandardButton.Cancel)
        box.open()

    def _projected(self, report: TrainingReport) -> None:
        text = tr("Every sentence has a tree now. Correct and accept them in the Trees tab.")
        text += " " + _learned_from(report)
        if report.weighing:
            text += " " + encoder_verdict(report.encoder, report.weighing)
        if report.passed_over:
            text += " " + tr(
                "Passed over, with neither trees nor a parser: {languages}.",
                languages=", ".join(map(language_name, report.passed_over)),
            )
        self._workspace.messages.inform(text)

    def _retrained(self, report: TrainingReport) -> None:
        text = _learned_from(report)
        if best := report.best:
            text += " " + score_sentence(best, report)
        if not report.switched:
            text += " " + tr("That is worse than before, so the previous parser stays in use.")
        self._workspace.messages.inform(text)


def source_treebanks(workspace: Workspace, then: Then = None) -> dict[str, Use]:
    """The public corpora that a source parser can be trained on."""
    settings = workspace.settings

    def train(dataset: downloads.Dataset) -> None:
        work = downloads.after_download(dataset, training.train_on_treebanks)
        _make_source_parser(workspace, work, then)

    return {
        dataset.id: Use(tr("Download and train the source parser"), train)
        for dataset in downloads.catalogue()
        if settings.has_source and dataset.treebank_of == settings.source.code
    }


def _make_source_parser(workspace: Workspace, work: Work, then: Then) -> None:
    def done(problems: Sequence[Problem] | None) -> None:
        if then:
            then()
        if problems or not then:
            text = tr("The source parser is ready. Align and project uses it.")
            workspace.messages.inform(text, problems or ())

    workspace.run(tr("Source parser"), work, done)


def _learned_from(report: TrainingReport) -> str:
    return tr(
        "The parser learned from {projected:,} projected and {reviewed:,} reviewed trees.",
        projected=report.projected,
        reviewed=report.reviewed,
    )
