from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QFormLayout, QSpinBox

from treegraft.engine.annotation import Pair, Status, marking
from treegraft.engine.entities.scores import ALL_TYPES
from treegraft.engine.entities.types import MAX_ROUNDS, Method
from treegraft.engine.errors import Problem
from treegraft.engine.languages import UNDETERMINED
from treegraft.engine.progress import Work
from treegraft.engine.store.collection import Task
from treegraft.engine.store.history import ADD_FILES
from treegraft.engine.store.models import ModelRecord, Role
from treegraft.engine.workflows import downloads, tasks
from treegraft.engine.workflows.entities import exporting, loading, seeding, training
from treegraft.engine.workflows.entities.collections import (
    COMPARISON,
    IN_CORPUS,
    OPTIONS,
    OWN,
    has_translations,
    indicators_of,
    language_of,
    review_of,
    sentences_of,
    text_of,
)
from treegraft.engine.workflows.entities.reading import EntitySources
from treegraft.engine.workflows.entities.training import EntityReport
from treegraft.engine.workflows.models import report_of
from treegraft.gui.actions import action
from treegraft.gui.dialogs import files
from treegraft.gui.dialogs.exporting import ExportChoice, spreadsheet_choices
from treegraft.gui.dialogs.get_data import Use
from treegraft.gui.dialogs.loading import GUESSED, TOKENISED, LoadDialog
from treegraft.gui.dialogs.repair import open_repair
from treegraft.gui.dialogs.text import EditTextDialog
from treegraft.gui.engine_text import engine_text
from treegraft.gui.fonts import corpus_font
from treegraft.gui.tabs.entities import results
from treegraft.gui.tabs.entities.marking import Marking
from treegraft.gui.tabs.task_spec import TaskSpec
from treegraft.gui.tabs.task_tab import TaskTab
from treegraft.gui.tabs.word_keys import WordKeys
from treegraft.gui.translation import tr, tr_count
from treegraft.gui.widgets.canvas.runs import RunCanvas
from treegraft.gui.widgets.layouts import (
    STRETCH,
    choice_box,
    column,
    described,
    isolate,
    label,
    panel,
    row,
)
from treegraft.gui.widgets.table import Column
from treegraft.gui.words import verdict
from treegraft.gui.workspace import Workspace


def _names(pair: Pair) -> str:
    if pair.unread:
        return engine_text(pair.unread.problem.cause)
    return " · ".join(map(pair.target.text_of, pair.entities.spans))


def _doubt(pair: Pair) -> str:
    suggestions = pair.entities.suggestions
    if pair.entities.status is Status.REVIEWED or not suggestions.doubt:
        return ""
    return tr("They differ") if suggestions.votes else f"{suggestions.doubt:.0%}"


_NAMES = Column[Pair](tr("Entities"), _names, is_corpus_text=True)
_PREVIEW = (
    Column[Pair](
        tr("Sentence"), lambda it: " ".join(it.target.forms) or text_of(it), is_corpus_text=True
    ),
    Column[Pair](tr("Entities, or problem"), _names, is_corpus_text=True),
)
_IOB1 = {"iob1": (tr("I- may start an entity"), tr("As in IOB1. Otherwise that is a slip"))}
_SPEC = TaskSpec(
    task=Task.ENTITIES,
    review=review_of(IN_CORPUS),
    columns=(
        Column[Pair](tr("Sentence"), text_of, is_corpus_text=True),
        _NAMES,
        Column[Pair](tr("Doubt"), _doubt, 10, is_number=True),
    ),
    ranking=tr("Disagreement first"),
    options=OPTIONS,
    role=Role.RECOGNISER,
    score_columns=results.SCORE_COLUMNS,
    history_columns=results.HISTORY_COLUMNS,
    exports=(
        ExportChoice(
            tr("Words and tags"), ".iob2", "entities", exporting.export, is_for_reviewed=True
        ),
        ExportChoice(tr("Text with character offsets"), ".jsonl", "entities", exporting.export),
        *spreadsheet_choices(tr("Names with counts"), "entities", exporting.export),
    ),
    export_note=tr("Each format tells the model's suggestions from what you confirmed."),
    repair=loading.repair,
    load_sample=loading.load_sample,
    guess=training.suggest,
    hold_out=training.HOLD_OUT,
)


class EntitiesTab(TaskTab[Pair]):
    title = "Entities"
    purpose = tr(
        "Mark the names of organisations, people and places, in Khmer or any other language. "
        "Three learners learn from your marks, and from each other, to suggest the rest."
    )
    first_step = tr(
        "Add raw text with a sentence in each line, or IOB2 or BIOES files. For raw Khmer, "
        "Get data… trains a model that splits it into words."
    )

    def __init__(self, workspace: Workspace) -> None:
        self.canvas = RunCanvas(tr("The current sentence"))
        self._options = workspace.project.records(OPTIONS)
        super().__init__(workspace, _SPEC, self.canvas)
        self.reviews[OWN.name] = review_of(OWN)
        self.word_keys = WordKeys(self, self.canvas, self.listing.table)
        self.marking = Marking(self, self.canvas)
        self.rounds, self.errors = results.RoundsPage(), results.ErrorsPage(self.go_to_id)
        self.methods = results.MethodsPage(self.commands.button("compare"))
        pages = {
            tr("Rounds"): self.rounds,
            tr("Methods"): self.methods,
            tr("Errors"): self.errors,
            tr("Settings"): panel(self._settings(), 8),
        }
        self.panel.add_pages(pages)
        self.panel.add_button(self.commands.button("retrain"))
        mark, button = self.marking.commands.button, self.commands.button
        self.hint = label(wrap=True)
        top = row(
            mark("mark_organisation", "ORG"),
            mark("mark_person", "PER"),
            mark("mark_place", "LOC"),
            mark("choose_type", tr("Other…")),
            mark("reject"),
            mark("apply_elsewhere", tr("Apply to all…")),
            STRETCH,
            self.repair_button,
            button("skip"),
            button("accept", primary=True),
        )
        self.splitter_button = button("get_data")
        bottom = row(self.hint, self.splitter_button, grow=self.hint)
        self.translation = label(wrap=True)
        self.translation.setFont(corpus_font(14))
        self.place = choice_box(
            tr("Sentences"),
            tr("The project has a corpus, and this tab has sentences of its own too"),
            {tr("This tab's own sentences"): False, tr("The corpus"): True},
        )
        self.place.activated.connect(
            lambda: self.change_options(prefers_corpus=self.place.currentData())
        )
        self.move_button = button("move_into_corpus")
        places = row(self.place, self.move_button, STRETCH)
        work_area = column(places, top, self.translation, self.canvas, bottom, grow=self.canvas)
        self.lay_out(panel(work_area), share=6)
        self.offer_first(button("get_data"))
        # Before the window returns to the sentence that was left open here.
        self.switch_to(review_of(sentences_of(self.project)))

    def _settings(self) -> QFormLayout:
        names = {name: method.value for method, name in results.METHOD_NAMES.items()}
        self.method = choice_box(tr("Method"), tr("How Train learns"), names)
        self.method.activated.connect(
            lambda: self.change_options(method=Method(self.method.currentData()))
        )
        self.round_limit = QSpinBox(maximum=MAX_ROUNDS)
        described(self.round_limit, tr("Rounds"), tr("At most so many, on the unreviewed text"))
        self.round_limit.valueChanged.connect(lambda value: self.change_options(rounds=value))
        self.splitter_note, button = label(wrap=True), self.commands.button
        form = QFormLayout()
        form.addRow(tr("Method"), self.method)
        form.addRow(tr("Rounds"), self.round_limit)
        form.addRow(tr("Features"), row(button("edit_indicators"), STRETCH))
        form.addRow(tr("Words", "how they are split"), self.splitter_note)
        buttons = button("train_splitter", tr("Train…")), button("load_splitter", tr("Load…"))
        form.addRow("", row(button("get_data"), *buttons, STRETCH))
        return form

    @property
    def can_retrain(self) -> bool:
        return self.can_work and any(active for _, active in self.project.models.states(_SPEC.role))

    @property
    def is_empty(self) -> bool:
        return not self.project.records(sentences_of(self.project))

    @property
    def lacks_sample(self) -> bool:
        return not self.project.records(OWN)

    @property
    def can_move(self) -> bool:
        return self.is_idle and loading.may_move(self.project)

    @property
    def can_project(self) -> bool:
        return self.can_work and has_translations(self.project)

    @property
    def can_stop_projecting(self) -> bool:
        return self.is_idle and seeding.has_source_model(self.project)

    def run(
        self, title: str, work: Work, then: Callable[[Any], None] = lambda _: None, step: str = ""
    ) -> None:
        """A job gets a copy of the corpus too, unless it has nothing to do with that."""
        shared = (UNDETERMINED, self.workspace.settings.target.code)
        is_apart = language_of(self.project).code not in shared
        task = Task.ENTITIES if is_apart and step != ADD_FILES else None
        self.workspace.run(title, work, then, task=task, step=step, through=IN_CORPUS)

    def repair(self) -> None:
        unread = self.marking.pair.unread
        assert unread is not None
        if self.items.collection.in_corpus and not unread.target_is_tagged:
            open_repair(self, self.workspace, self.item_id)
        else:
            self.repair_as_text(str(unread.problem), unread.target)

    def confirm(self, item: Pair) -> None:
        marking.accept(item)

    def load(self, paths: Sequence[Path]) -> None:
        def start(sources: EntitySources) -> None:
            self.run_load(partial(loading.load, sources=sources))

        note = tr(
            "A word splitter will split raw text further. If its spaces mark every word "
            "already, tick “Split at spaces only”."
        )
        switches = {**TOKENISED, **_IOB1, **GUESSED}
        LoadDialog(
            self, EntitySources(tuple(paths)), _PREVIEW, loading.preview, start, switches, note=note
        ).open()

    def train(self) -> None:
        self.run_training(tr("Train"), training.train, self._trained)

    def downloads(self) -> Mapping[str, Use]:
        def train(dataset: downloads.Dataset) -> None:
            self._make_splitter(downloads.after_download(dataset, loading.train_splitter))

        def add(dataset: downloads.Dataset) -> None:
            self.run_load(downloads.after_download(dataset, loading.load_files))

        def learn(dataset: downloads.Dataset) -> None:
            self._learn_from_source(downloads.after_download(dataset, seeding.learn_from_source))

        uses = {
            "khpos": Use(tr("Download and learn to split Khmer"), train),
            "zh-entities": Use(tr("Download and add"), add),
            "en-entities": Use(tr("Download and add"), add),
        }
        if has_translations(self.project):
            key = f"{self.workspace.settings.source.code}-entities"
            uses |= {key: Use(tr("Download and project"), learn)} if key in uses else {}
        return uses

    def guess_state(self) -> object:
        return training.listed_state(self.project)

    def refresh(self) -> None:
        self.switch_to(review_of(sentences_of(self.project)))
        self.place.setVisible(bool(self.project.pairs and self.project.records(OWN)))
        self.place.setCurrentIndex(self.place.findData(self.items.collection.in_corpus))
        self.move_button.setVisible(loading.may_move(self.project))
        self.marking.learn_types()
        super().refresh()
        options, splitter = self._options.only, self.project.models.active(Role.SPLITTER)
        self.method.setCurrentIndex(self.method.findData(options.method.value))
        self.round_limit.setValue(options.rounds)
        self.methods.show_comparison(self.project.records(COMPARISON).only)
        self.splitter_note.setText(
            tr("Split and tagged as in {name}.", name=splitter.imported_from)
            if splitter
            else tr("Train learns to split raw text as your reviewed sentences are split.")
        )

    def show_item(self, is_new: bool) -> None:
        self.marking.draw()
        source = self.marking.pair.source
        self.translation.setText(isolate(source.text))
        self.translation.setVisible(bool(source.words))
        if is_new or not self.marking.has_selection:
            self.marking.start_afresh()
        is_unsplit = loading.lacks_splitter(self.project, self.marking.pair)
        self.splitter_button.setVisible(is_unsplit)
        self.hint.setText(
            tr("A dictionary split this text. A word splitter does better, and keeps your marks.")
            if is_unsplit
            else tr(
                "Drag over a name to mark it {type}, or select it and press 1, 2, 3 or T. "
                "X splits a word, M merges.",
                type=self.marking.type,
            )
        )

    def show_model(self, records: Sequence[ModelRecord]) -> Sequence[results.Scored]:
        latest = next(iter(records), None)
        report = report_of(latest, EntityReport)
        reports = (report_of(it, EntityReport) for it in records)
        self.rounds.show_training(next((it for it in reports if it.method), EntityReport()))
        self.errors.show_errors(report.errors)
        sample = report.scores[ALL_TYPES].sentences if report.scores else 0
        text = f"{verdict(latest, sample, report.switched)} {results.encoder_finding(report)}"
        self.panel.verdict.setText(text.rstrip())
        return list(report.scores.items())

    def _learn_from_source(self, work: Work) -> None:
        self.run_training(tr("Train"), work, lambda result: self._trained(*result))

    def _trained(self, report: EntityReport, problems: Sequence[Problem] = ()) -> None:
        text = tr_count(
            "The model learned from {count:,} reviewed sentence.",
            "The model learned from {count:,} reviewed sentences.",
            report.labelled,
        )
        if report.projected:
            text += " " + tr(
                "Sentences with projected entities: {count:,}.", count=report.projected
            )
        if not report.switched:
            text += " " + tr("It is clearly worse than before, so the previous one stays in use.")
        text = f"{text} {results.encoder_finding(report)}".rstrip()
        self.workspace.messages.inform(text, problems)

    def _make_splitter(self, work: Work) -> None:
        def done(problems: Sequence[Problem]) -> None:
            text = tr("Raw text is split and tagged by the new model now.")
            if self.workspace.settings.has_source and self.items.collection.in_corpus:
                text += " " + tr("Where its words have changed, Align and project guesses anew.")
            self.workspace.messages.inform(text, problems)

        self.run(tr("Learning to split words"), work, done)

    @action("Move into the corpus", "Edit", when="can_move")
    def move_into_corpus(self) -> None:
        """Give this tab's own sentences and their entities to the corpus, which every tab shares"""
        with self.workspace.reporting():
            left = self.workspace.on_thread(
                lambda it: loading.move_into_corpus(it.project, it.progress)
            )
            self.inform(
                tr("These stay here, as they clash with work in the corpus: {left:,}.", left=left)
                if left
                else tr("Done. One Undo takes it all back.")
            )

    @action("Open the Khmer sample", "File", when="is_idle")
    def open_sample(self) -> None:
        """Try this tab on a few model-written sentences, in the sample project"""
        self.workspace.sample_requested.emit(self.title)

    @action("Quick retrain", "Models", "Ctrl+Shift+T", when="can_retrain")
    def retrain(self) -> None:
        """Teach the model your latest corrections, with no new rounds"""
        self.run_training(tr("Quick retrain"), partial(training.train, quick=True), self._trained)

    @action("Compare the methods", "Models", when="can_work")
    def compare(self) -> None:
        """Train in all six ways, and score each on the held-out sentences"""
        show = partial(self.panel.show_page, self.methods)
        self.run(tr("Compare"), training.compare, lambda _: show())

    @action("Project entities…", "Models", when="can_project")
    def project_entities(self) -> None:
        """Learn from the translations, given an entity model or tagged files in their language"""
        if paths := files.ask_for_files(self, tr("Project entities…")):
            self._learn_from_source(partial(seeding.learn_from_source, paths=paths))

    @action("Stop projecting entities", "Models", when="can_stop_projecting")
    def stop_projecting(self) -> None:
        """Remove the translations' entity model, so that Train learns from your marks alone"""
        with self.workspace.reporting():
            seeding.remove_source_model(self.project)
            self.workspace.reload()
            self.inform(tr("The next Train learns from your reviewed sentences alone."))

    @action("Load a gazetteer…", "Models", when="can_work")
    def load_gazetteer(self) -> None:
        """Suggest the names in a table of names and types, until there is a model"""
        if paths := files.ask_for_files(self, tr("Load a gazetteer…")):
            self.run_load(partial(seeding.load_gazetteer, paths=paths))

    @action("Indicator words…", "Models")
    def edit_indicators(self) -> None:
        """Edit the words that start an organisation's name"""

        def take(text: str) -> str:
            words = list(dict.fromkeys(filter(None, map(str.strip, text.splitlines()))))
            change = partial(tasks.change_options, self.project, OPTIONS, own_indicators=words)
            return self.workspace.attempt(change)

        note = tr("One in each line: company, party, ministry… The next Train uses them.")
        listed = "\n".join(indicators_of(self.project))
        EditTextDialog(self, tr("Indicator words"), note, listed, take).open()

    @action("Train a word splitter…", "Models", when="is_idle")
    def train_splitter(self) -> None:
        """Learn to split and tag raw text, from CoNLL-U or word/TAG lines"""
        if paths := files.ask_for_files(self, tr("Train a word splitter")):
            self._make_splitter(partial(loading.train_splitter, paths=paths))

    @action("Load a word splitter…", "Models", when="is_idle")
    def load_splitter(self) -> None:
        """Split and tag raw text with a model from the command words train"""
        self.panel.ask_for_model(tr("Load a word splitter"), Role.SPLITTER, loading.use_splitter)
