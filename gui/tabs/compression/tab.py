from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFormLayout

from treegraft.engine.compression.types import Loss
from treegraft.engine.errors import Problem
from treegraft.engine.formats.sources import Sources
from treegraft.engine.languages import UNDETERMINED
from treegraft.engine.progress import Work
from treegraft.engine.store.collection import Task
from treegraft.engine.store.models import ModelRecord, Role
from treegraft.engine.workflows import documents, downloads, tasks
from treegraft.engine.workflows.compression import corrections, exporting, loading, rating, training
from treegraft.engine.workflows.compression.collections import (
    MODEL_TEXT,
    OPTIONS,
    SAVED_SENTENCES,
    SENTENCES,
    Compression,
    System,
)
from treegraft.engine.workflows.compression.reading import problem_of
from treegraft.engine.workflows.compression.training import CompressionReport
from treegraft.engine.workflows.corpus.sides import CorpusSide
from treegraft.engine.workflows.models import report_of
from treegraft.engine.workflows.review import Review
from treegraft.gui.actions import action
from treegraft.gui.dialogs import files
from treegraft.gui.dialogs.exporting import ExportChoice, spreadsheet_choices
from treegraft.gui.dialogs.get_data import Use
from treegraft.gui.dialogs.loading import GUESSED, TOKENISED, LoadDialog
from treegraft.gui.dialogs.text import EditTextDialog
from treegraft.gui.engine_text import engine_text
from treegraft.gui.tabs.compression import results
from treegraft.gui.tabs.compression.canvas import ClickCanvas
from treegraft.gui.tabs.compression.editor import Editor
from treegraft.gui.tabs.compression.rating import RatingDialog
from treegraft.gui.tabs.side_tab import SideTab
from treegraft.gui.tabs.task_spec import TaskSpec
from treegraft.gui.tabs.word_keys import WordKeys
from treegraft.gui.translation import tr, tr_count
from treegraft.gui.widgets.layouts import (
    STRETCH,
    check_box,
    choice_box,
    column,
    isolate,
    label,
    panel,
    row,
)
from treegraft.gui.widgets.table import Column, Table
from treegraft.gui.words import verdict
from treegraft.gui.workspace import Workspace


def _reference(item: Compression) -> str:
    problem = problem_of(item)
    return f"⚠ {engine_text(problem.cause)}" if problem else item.reference


_NOT_BETTER = tr("It is not shown to beat the rules yet, so it is not in use.")
_COLUMNS = (
    Column[Compression](tr("Sentence"), lambda it: it.text, is_corpus_text=True),
    Column[Compression](tr("Reference"), _reference, is_corpus_text=True),
)
_SPEC = TaskSpec(
    task=Task.COMPRESSION,
    review=Review(SENTENCES),
    columns=_COLUMNS,
    ranking=tr("Longest first"),
    options=OPTIONS,
    role=Role.COMPRESSOR,
    score_columns=results.SCORE_COLUMNS,
    history_columns=results.HISTORY_COLUMNS,
    exports=(
        ExportChoice(tr("Compressions"), ".txt", "compressed", exporting.export),
        *spreadsheet_choices(tr("Sentences and compressions"), "compressed", exporting.export),
        ExportChoice(
            tr("Trees with the deleted words marked"), ".conllu", "compressed", exporting.export
        ),
    ),
    export_note=tr("A sentence that is not reviewed is compressed as the slider stands now."),
    repair=loading.repair,
    load_sample=loading.load_sample,
    guess=training.parse_all,
    hold_out=training.HOLD_OUT,
)


class CompressionTab(SideTab[Compression]):
    title = "Compression"
    purpose = tr("Shorten sentences by deleting words, with a model that learns from you.")
    first_step = tr(
        "Paste or add sentences, or a table of sentences and their compressions. Raw text needs a "
        "parser: Get data… trains one for English or Chinese."
    )
    side_offer = tr("Or compress the sentences that this project has already, with their trees.")

    def __init__(self, workspace: Workspace) -> None:
        self.canvas = ClickCanvas(tr("The current sentence"))
        super().__init__(workspace, _SPEC, self.canvas)
        # The list is read again after each edit, and has no use for the corpus's trees.
        self.listing.collection = SAVED_SENTENCES
        self.word_keys = WordKeys(self, self.canvas, self.listing.table)
        self.editor = editor = Editor(self, self.canvas)
        button = self.commands.button
        self.ratings = Table(tr("Mean ratings, from 1 to 5"), results.RATING_COLUMNS)
        self.panel.add_pages(
            {
                tr("Ratings"): panel(column(row(button("rate"), STRETCH), self.ratings), 8),
                tr("Settings"): panel(self._settings(), 8),
            }
        )
        top = row(
            *(button("paste"), editor.mode, editor.slider, editor.length),
            *(self.repair_button, button("skip"), button("accept", primary=True)),
        )
        self.parser_buttons = panel(row(button("get_data"), button("load_parser")))
        bottom = row(editor.hint, self.parser_buttons, grow=editor.hint)
        self.lay_out(
            panel(column(top, self.canvas, editor.versions, bottom, grow=self.canvas)), share=6
        )
        self.offer_first(button("paste"))
        self.offer_first(button("get_data"))

    def _settings(self) -> QFormLayout:
        losses = {name: loss.value for loss, name in results.LOSS_NAMES.items()}
        self.loss = choice_box(tr("Loss"), tr("What an error costs in the next Train"), losses)
        self.loss.activated.connect(lambda: self.change_options(loss=Loss(self.loss.currentData())))
        self.negation = check_box(
            tr("A negation stays if its head does"),
            tr("Off, a compression may reverse the meaning"),
        )
        self.negation.clicked.connect(lambda is_on: self.change_options(keep_negation=is_on))
        self.parser_note, button, form = label(wrap=True), self.commands.button, QFormLayout()
        form.addRow(tr("Loss"), self.loss)
        form.addRow("", self.negation)
        form.addRow(tr("Parser"), self.parser_note)
        buttons = button("train_parser", tr("Train…")), button("load_parser", tr("Load…"))
        form.addRow("", row(button("get_data"), *buttons, STRETCH))
        form.addRow(tr("Sentences"), row(button("use_corpus"), STRETCH))
        form.addRow(tr("Language model"), self.text_buttons("add_model_text", MODEL_TEXT))
        return form

    @property
    def is_readable(self) -> bool:
        return self.item is not None and self.editor.kept is not None

    def confirm(self, item: Compression) -> None:
        old = item.reference
        corrections.accept(item, self.editor.kept or frozenset())
        if old not in ("", item.reference):
            self.inform(tr("The reference was replaced. Undo brings back: {old}", old=isolate(old)))

    def guess_state(self) -> object:
        return self.editor.lacks_tree and bool(self.project.models.states(Role.COMPRESSION_PARSER))

    def set_in_front(self, in_front: bool) -> None:
        super().set_in_front(in_front)
        # An edit in another tab may have left a sentence of the corpus without a tree.
        self._guessed_under = False

    def load(self, paths: Sequence[Path]) -> None:
        def start(sources: Sources) -> None:
            self.run_load(partial(loading.load, sources=sources))

        switches = {**TOKENISED, **GUESSED}
        LoadDialog(self, Sources(tuple(paths)), _COLUMNS, loading.preview, start, switches).open()

    def fitting_sides(self) -> list[CorpusSide]:
        return loading.fitting_sides(self.project)

    def use_side(self, side: CorpusSide) -> None:
        self.run_load(partial(loading.use_side, side=side))

    def train(self) -> None:
        def done(report: CompressionReport) -> None:
            text = tr_count(
                "The model learned from {count:,} pair.",
                "The model learned from {count:,} pairs.",
                report.pairs,
            )
            if not report.beats_rules:
                text += " " + _NOT_BETTER
            elif not report.switched:
                text += " " + tr(
                    "It is clearly worse than before, so the previous one stays in use."
                )
            self.inform(text)

        self.run_training(tr("Train"), training.train, done)

    def downloads(self) -> Mapping[str, Use]:
        def train(dataset: downloads.Dataset) -> None:
            self._make_parser(downloads.after_download(dataset, training.train_parser))

        code = tasks.language_of(self.project, Task.COMPRESSION).code
        wanted = "en" if code == UNDETERMINED else code
        use = Use(tr("Download and train the parser"), train)
        return {it.id: use for it in downloads.catalogue() if it.treebank_of == wanted}

    def refresh(self) -> None:
        super().refresh()
        options, parser = (
            self.project.records(OPTIONS).only,
            self.project.models.active(Role.COMPRESSION_PARSER),
        )
        self.loss.setCurrentIndex(self.loss.findData(options.loss.value))
        self.negation.setChecked(options.keep_negation)
        self.ratings.show_records(rating.mean_ratings(self.project))
        self.parser_note.setText(
            tr("From {name}.", name=parser.imported_from)
            if parser
            else tr("None of its own. The model's is used, or the project's for this language.")
        )

    def show_item(self, is_new: bool) -> None:
        self.editor.show_item(is_new)
        self.parser_buttons.setVisible(self.editor.lacks_tree)

    def show_model(self, records: Sequence[ModelRecord]) -> Sequence[results.Scored]:
        latest = next(iter(records), None)
        report = report_of(latest, CompressionReport)
        sample = report.scores[System.MODEL].sentences if report.scores else 0
        text = verdict(latest, sample, report.switched or not report.beats_rules)
        if latest and not latest.active and not report.beats_rules:
            text += " " + _NOT_BETTER
        if sample and report.scores[System.MODEL].perplexity is None:
            text += " " + tr("For perplexity, add text for the language model in Settings.")
        self.panel.verdict.setText(text)
        return list(report.scores.items())

    def _make_parser(self, work: Work) -> None:
        def done(problems: Sequence[Problem]) -> None:
            self.workspace.messages.inform(tr("The parser is ready."), problems)

        self.run(tr("Training the parser"), work, done)

    @action("Paste sentences…", "Edit", "Ctrl+L", when="is_idle")
    def paste(self) -> None:
        """Type or paste sentences to compress"""

        def take(text: str) -> str:
            count = len(self.items)
            if text.strip():
                load = partial(loading.load_text, text=text)
                self.run_load(
                    load, lambda: self.go_to_id(self.items.ids()[min(count, len(self.items) - 1)])
                )
            return ""

        note = tr("A sentence in each line. After a tab, a line may have its compression.")
        EditTextDialog(self, tr("Paste sentences"), note, "", take).open()

    @action("Rate blind…", "Review", when="has_body")
    def rate(self) -> None:
        """Rate importance and grammaticality, without knowing whose compression is whose"""
        RatingDialog(self, self.workspace).open()

    @action("Train a parser…", "Models", when="is_idle")
    def train_parser(self) -> None:
        """Train this tab's parser on CoNLL-U files of your own"""
        if paths := files.ask_for_files(self, tr("Train a parser"), files.TREEBANKS):
            self._make_parser(partial(training.train_parser, paths=paths))

    @action("Load a parser…", "Models", when="is_idle")
    def load_parser(self) -> None:
        """Parse this tab's sentences with a model file that treegraft made"""
        self.panel.ask_for_model(tr("Load a parser"), Role.COMPRESSION_PARSER)

    @action("Add text for the language model…", "File", when="is_idle")
    def add_model_text(self) -> None:
        """Add well-formed text, by whose 4-grams the next Train scores fluency"""
        self.add_texts(
            tr("Add text for the language model"), partial(documents.load, collection=MODEL_TEXT)
        )
