from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import zip_longest
from pathlib import Path

from PySide6.QtCore import QPoint, Qt

from treegraft.engine.abbreviations.types import FOLDS, LEAST_WRONG, Settings, Validation
from treegraft.engine.annotation import Status
from treegraft.engine.formats import spreadsheets
from treegraft.engine.formats.abbreviation_lists import Entry
from treegraft.engine.formats.sources import Sources
from treegraft.engine.store.collection import Task
from treegraft.engine.store.models import ModelRecord, Role
from treegraft.engine.store.project import Project
from treegraft.engine.store.records import Row
from treegraft.engine.workflows import documents, tasks
from treegraft.engine.workflows.abbreviations import (
    collections,
    exporting,
    loading,
    mining,
    verdicts,
)
from treegraft.engine.workflows.abbreviations.collections import (
    CORPUS,
    MINING,
    SETTINGS,
    Abbreviation,
)
from treegraft.engine.workflows.abbreviations.mining import AbbreviationReport
from treegraft.engine.workflows.corpus.sides import CorpusSide
from treegraft.engine.workflows.held_out import ENOUGH_SENTENCES
from treegraft.engine.workflows.models import report_of
from treegraft.engine.workflows.review import Review
from treegraft.gui.actions import action
from treegraft.gui.dialogs import files
from treegraft.gui.dialogs.exporting import spreadsheet_choices
from treegraft.gui.dialogs.loading import GUESSED, LoadDialog
from treegraft.gui.engine_text import engine_text
from treegraft.gui.tabs.abbreviations.pages import LookUpPage, SettingsForm
from treegraft.gui.tabs.abbreviations.pictures import TreePicture, kept_picture
from treegraft.gui.tabs.abbreviations.reasons import reasons
from treegraft.gui.tabs.side_tab import SideTab
from treegraft.gui.tabs.task_spec import TaskSpec
from treegraft.gui.translation import tr
from treegraft.gui.widgets.canvas.grid import GridPicture
from treegraft.gui.widgets.canvas.view import Canvas
from treegraft.gui.widgets.chart import LineChart
from treegraft.gui.widgets.layouts import STRETCH, column, label, panel, row, scrolling, splitter
from treegraft.gui.widgets.prompt import Prompt
from treegraft.gui.widgets.table import Column, Table
from treegraft.gui.words import STATUS_NAMES, verdict
from treegraft.gui.workspace import Workspace

Stage = tuple[str, int]
Term = tuple[str, float]
# With its number, from 1.
Rival = tuple[int, Row[Abbreviation]]

_KEPT_HEIGHT = 104
_PREVIEW = (
    Column[Entry](tr("Short"), lambda it: it.short, is_corpus_text=True),
    Column[Entry](tr("Full"), lambda it: it.full, is_corpus_text=True),
    Column[Entry](tr("Status"), lambda it: STATUS_NAMES[it.status], 12),
)
_STAGE_COLUMNS = (
    Column[Stage](tr("Stage"), lambda it: engine_text(it[0])),
    Column[Stage](tr("Left"), lambda it: f"{it[1]:,}", 10, is_number=True),
)


def _score(pair: Abbreviation) -> str:
    return "" if pair.score is None else f"{pair.score:.2f}"


_RIVAL_COLUMNS = (
    Column[Rival]("", lambda it: str(it[0]), 2, is_number=True),
    Column[Rival](tr("Full"), lambda it: it[1].item.full, is_corpus_text=True),
    Column[Rival](tr("Score"), lambda it: _score(it[1].item), 5, is_number=True),
    Column[Rival](tr("Status"), lambda it: STATUS_NAMES[it[1].item.status], 10),
)


def _translated(test: str) -> str:
    feature, *comparison = test.rsplit(maxsplit=2)
    return " ".join([tr(feature), *comparison])


def _learned_from(record: ModelRecord) -> str:
    report = report_of(record, AbbreviationReport)
    return record.imported_from or f"{report.known:,} / {report.rejected:,}"


_SPEC = TaskSpec(
    task=Task.ABBREVIATIONS,
    review=Review(collections.PAIRS),
    columns=(
        Column[Abbreviation](tr("Short"), lambda it: it.short, 14, is_corpus_text=True),
        Column[Abbreviation](tr("Full"), lambda it: it.full, is_corpus_text=True),
        Column[Abbreviation](tr("Score"), _score, 6, is_number=True),
    ),
    ranking=tr("Best first"),
    options=SETTINGS,
    role=Role.ABBREVIATION_MODEL,
    score_columns=(
        Column[Validation](tr("Features"), lambda it: tr(it.features)),
        Column[Validation](tr("Precision"), lambda it: f"{it.precision:.1f}", 8, is_number=True),
        Column[Validation](tr("Recall"), lambda it: f"{it.recall:.1f}", 6, is_number=True),
        Column[Validation]("F1", lambda it: f"{it.f1:.1f}", 4, is_number=True),
    ),
    history_columns=(
        Column[ModelRecord](tr("Accepted / rejected"), _learned_from, is_number=True),
    ),
    exports=(
        *spreadsheet_choices(
            tr("Dictionary"), "dictionary", exporting.export_dictionary, is_for_reviewed=True
        ),
        *spreadsheet_choices(tr("Pairs with their evidence"), "abbreviations", exporting.export),
    ),
    export_note=tr("Each pair has its status, so that a mined one is never taken for reviewed."),
    load_sample=loading.load_sample,
    guess=mining.mine_again,
    texts=(CORPUS,),
)


class AbbreviationsTab(SideTab[Abbreviation]):
    title = "Abbreviations"
    purpose = tr(
        "Mine pairs such as 北大 – 北京大学 from Chinese text, and build a dictionary of them."
    )
    first_step = tr(
        "Add Chinese text, as files or a folder. A model-written starter list does the rest; "
        "a dictionary of your own, as TSV, CSV or xlsx, does better."
    )
    side_offer = tr("Or mine the Chinese text that this project has already.")
    progress_text = tr("{done:,} of {total:,} short forms reviewed")

    def __init__(self, workspace: Workspace) -> None:
        self.canvas = Canvas(tr("The characters that were kept"))
        self.rivals = Table(tr("This short form's full forms"), _RIVAL_COLUMNS)
        super().__init__(workspace, _SPEC, self.canvas)
        self.canvas.setFixedHeight(_KEPT_HEIGHT)
        self._report = self.project.records(MINING).only
        self.listing.table.setSelectionMode(Table.SelectionMode.ExtendedSelection)
        # The keys of review go on acting after a click here.
        self.rivals.addActions(self.listing.table.actions())
        self.rivals.selectionModel().currentRowChanged.connect(lambda: self._show_evidence())
        self.reasons = label(wrap=True)
        context = Column[str](tr("In context"), str, is_corpus_text=True)
        self.contexts = Table(tr("Both forms in context"), [context])
        self.contexts.setWordWrap(True)
        self.contexts.verticalHeader().setDefaultSectionSize(52)
        self.path = Table(
            tr("The pair's path through the tree"),
            (
                Column[Term](tr("Test"), lambda it: it[0]),
                Column[Term](tr("Added"), lambda it: f"{it[1]:+.2f}", 5, is_number=True),
            ),
        )
        self.tree = Canvas(tr("The alternating decision tree"))
        self.tree.set_zoom(1)
        self.stages = Table(tr("What is left after each stage of mining"), _STAGE_COLUMNS)
        self.curves = LineChart(
            tr("Precision, %"), tr("Recall, %"), tr("Cross-validation is plotted here.")
        )
        self.look_up, self.form = LookUpPage(workspace), SettingsForm(self._set)
        button = self.commands.button
        self.form.addRow(tr("Corpus"), self.text_buttons("add_corpus", CORPUS))
        self.form.addRow("", row(button("use_corpus"), STRETCH))
        self.form.addRow(
            tr("Reference texts"), self.text_buttons("add_references", collections.REFERENCES)
        )
        self.form.addRow(tr("Thesaurus"), self.text_buttons("add_thesaurus", collections.THESAURUS))
        self.panel.add_pages(
            {
                tr("Tree"): splitter(Qt.Orientation.Vertical, {self.tree: 1, self.path: 1}),
                tr("Curves"): self.curves,
                tr("Stages"): self.stages,
                tr("Look up"): self.look_up,
                tr("Settings"): scrolling(panel(self.form, 8)),
            }
        )
        top = row(
            *map(button, ("add_pair", "edit_pair")),
            STRETCH,
            *map(button, ("skip", "rule_out", "reject")),
            button("accept", primary=True),
        )
        evidence = splitter(Qt.Orientation.Horizontal, {self.rivals: 1, self.contexts: 1})
        self.lay_out(
            panel(column(top, self.canvas, self.reasons, evidence, grow=evidence)), share=6
        )
        self.offer_first(button("add_folder"))
        self.offer_first(button("open_look_up"))

    def _set(self, settings: Settings) -> None:
        self.workspace.apply(partial(tasks.set_options, self.project, self.spec.options, settings))

    @property
    def shown(self) -> Row[Abbreviation] | None:
        """The current row's pair, or the rival that has been picked in its place."""
        return rival[1] if (rival := self.rivals.current) else None

    def _judge(self, verdict: Callable[[Project, Sequence[int]], None]) -> None:
        """Of the selected rows if there are several, or else of the pair that is shown."""
        if shown := self.shown:
            selected = [it.id for it in self.listing.selected]
            pair_ids = selected if len(selected) > 1 else [shown.id]
            self.apply_and_go_on(partial(verdict, self.project, pair_ids))

    def accept(self) -> None:
        self._judge(verdicts.accept)

    def skip(self) -> None:
        self._judge(verdicts.skip)

    def reopen(self) -> None:
        if shown := self.shown:
            self.workspace.apply(partial(self.review.reopen, self.project, shown.id))

    def delete(self) -> None:
        if shown := self.shown:
            self.workspace.apply(partial(self.review.delete, self.project, shown.id))

    @property
    def item_status(self) -> Status | None:
        return shown.item.status if self.row and (shown := self.shown) else None

    def _accept_rival(self, number: int) -> None:
        if rival := dict(self.rivals.records).get(number):
            self.apply_and_go_on(partial(verdicts.accept, self.project, [rival.id]))

    def load(self, paths: Sequence[Path]) -> None:
        """Tables are dictionaries, and anything else is the corpus."""
        if all(path.suffix.lower() in spreadsheets.SUFFIXES for path in paths):
            self.add_dictionary(paths)
        else:
            self.add_corpus(paths)

    def fitting_sides(self) -> list[CorpusSide]:
        return loading.fitting_sides(self.project)

    def use_side(self, side: CorpusSide) -> None:
        self.run_load(partial(loading.use_side, side=side), self.train)

    def train(self) -> None:
        def done(_: AbbreviationReport) -> None:
            self.inform(
                tr("Mining is done. Enter accepts a pair, R rejects it, and X all its rivals too.")
                if self.project.records(CORPUS)
                else tr("The model is trained. Add Chinese text to mine.")
            )

        self.run_training(tr("Train and mine"), mining.train, done)

    def refresh(self) -> None:
        self._report = self.project.records(MINING).only
        super().refresh()
        self.stages.show_records(self._report.stages)
        self.form.show_settings(self.project.records(SETTINGS).only)

    def progress_counts(self) -> Counter[Status]:
        return verdicts.short_form_counts(self.project)

    def show_needs(self) -> None:
        counts = self.counts()
        right, wrong = FOLDS - counts[Status.REVIEWED], LEAST_WRONG - counts[Status.REJECTED]
        self.panel.summary.setText(
            tr("Scores come from cross-validation, so no pair is held out.")
            if self.panel.scores.records or max(right, wrong) <= 0
            else tr(
                "No pair is held out. To cross-validate, accept about {right} more and reject "
                "{wrong} more.",
                right=max(right, 0),
                wrong=max(wrong, 0),
            )
        )

    def show_item(self, is_new: bool) -> None:
        picked, group = None if is_new else self.shown, []
        if here := self.row:
            rivals = verdicts.rivals(self.project, here.item.short)
            group = [here, *(it for it in rivals if it.id != here.id)]
        self.rivals.show_records(list(enumerate(group, 1)))
        if group:
            places = (at for at, it in enumerate(group) if picked and it.id == picked.id)
            self.rivals.selectRow(next(places, 0))
        else:
            self._show_evidence()

    def _show_evidence(self) -> None:
        pair = shown.item if (shown := self.shown) else None
        advice = tr("No pair is listed yet. Train mines the corpus.")
        self.canvas.show_diagram(kept_picture(pair) if pair else GridPicture(), placeholder=advice)
        evidence = (pair or Abbreviation("", "")).evidence
        self.reasons.setText(reasons(evidence))
        both = zip_longest(evidence.short_contexts, evidence.full_contexts)
        self.contexts.show_records([text for texts in both for text in texts if text])
        path = evidence.path if pair and pair.tree == collections.fingerprint(self._report) else []
        terms = [(_translated(exporting.describe_test(self._report, it)), it.added) for it in path]
        terms += [(tr("Beside the tree: frequency, spelling and use"), evidence.bonus)] * bool(
            path and evidence.bonus
        )
        self.path.show_records(sorted(terms, key=lambda term: -abs(term[1])))
        advice = tr("The tree is drawn here after mining.")
        self.tree.show_diagram(TreePicture(self._report, path), placeholder=advice)
        self.refresh_actions()

    def show_model(self, records: Sequence[ModelRecord]) -> Sequence[Validation]:
        latest = next(iter(records), None)
        validations = report_of(latest, AbbreviationReport).validations
        self.curves.show_lines({tr(it.features): it.curve for it in validations})
        if latest is None or latest.imported_from:
            text = verdict(latest, 0)
        elif validations:
            counts = {"right": validations[0].right, "wrong": validations[0].wrong}
            text = tr(
                "Ten-fold cross-validation on {right:,} right and {wrong:,} wrong pairs.", **counts
            )
            if min(counts.values()) < ENOUGH_SENTENCES:
                text += " " + tr("That is too few to tell models apart.")
        else:
            text = tr("Too few known pairs occur in the corpus to cross-validate on.")
        if self._report.is_grown_on:
            text += " " + tr(
                "Few known pairs occur here, so the tree starts from built-in, model-written tests."
            )
        self.panel.verdict.setText(text)
        return validations

    def _ask_for_pair(self, text: str, instead_of: Abbreviation | None) -> None:
        here = self.row

        def add(typed: str) -> None:
            pair = verdicts.add_pair(self.project, typed, instead_of)
            self.inform(tr("Accepted: {pair}", pair=pair))
            if instead_of:
                self.go_to(self.next_in_queue(here))

        def take(typed: str) -> bool:
            return self.workspace.apply(partial(add, typed))

        prompt = Prompt(self, tr("The short form, a space, and the full form"), text, take)
        prompt.show_beside(
            self.canvas.rect().translated(self.canvas.mapToGlobal(QPoint())), above=False
        )

    @action("Reject", "Review", "R", when="item")
    def reject(self) -> None:
        """Reject this full form, and go on. The short form comes up again with its next one"""
        self._judge(verdicts.reject)

    @action("Reject all", "Review", "X", when="item")
    def rule_out(self) -> None:
        """Say that this short form is no abbreviation, and go on. It does not come up again"""
        self._judge(verdicts.rule_out)

    @action("Accept the second", "Review", "2", when="item")
    def accept_second(self) -> None:
        """Accept this short form's second full form, and go on"""
        self._accept_rival(2)

    @action("Accept the third", "Review", "3", when="item")
    def accept_third(self) -> None:
        """Accept this short form's third full form, and go on"""
        self._accept_rival(3)

    @action("Next full form", "Go", "Space", when="item")
    def next_rival(self) -> None:
        """Show this short form's next full form, to accept or reject it"""
        self.rivals.selectRow((self.rivals.currentIndex().row() + 1) % len(self.rivals.records))

    @action("Edit…", "Review", "E", "F2", when="item")
    def edit_pair(self) -> None:
        """Correct either form. The corrected pair is accepted, and this one rejected"""
        if shown := self.shown:
            pair = shown.item
            self._ask_for_pair(f"{pair.short} {pair.full}", pair)

    @action("Add a pair…", "Review", "A", when="has_body")
    def add_pair(self) -> None:
        """Add a pair that you know"""
        self._ask_for_pair("", None)

    @action("Look up a form", "Go", "Ctrl+L")
    def open_look_up(self) -> None:
        """Type a full form to shorten it, or a short form to expand it"""
        self.begin()
        self.panel.show_page(self.look_up)
        self.look_up.query.setFocus()
        self.look_up.query.selectAll()

    @action("Add a folder…", "File", when="is_idle")
    def add_folder(self) -> None:
        """Add all the text files in a folder to the corpus"""
        if folder := files.ask_for_folder(self, tr("Add a folder")):
            self.add_corpus([folder])

    @action("Add to the corpus…", "File", when="is_idle")
    def add_corpus(self, paths: Sequence[Path] = ()) -> None:
        """Add Chinese text, and mine it"""
        load = partial(documents.load, collection=CORPUS)
        self.add_texts(tr("Add to the corpus"), load, paths=paths, then=self.train)

    @action("Import a dictionary…", "File", when="is_idle")
    def add_dictionary(self, paths: Sequence[Path] = ()) -> None:
        """Add known pairs from a table, for Train to learn from"""

        def start(sources: Sources) -> None:
            self.run_load(partial(loading.load_dictionary, sources=sources))

        if paths := paths or files.ask_for_files(self, tr("Import a dictionary")):
            sources = Sources(tuple(paths))
            LoadDialog(
                self, sources, _PREVIEW, loading.preview, start, GUESSED, asks_language=False
            ).open()

    @action("Add reference texts…", "File", when="is_idle")
    def add_references(self) -> None:
        """Add texts, such as an encyclopedia's, that the next Train draws evidence from"""
        self.add_texts(
            tr("Add reference texts"), partial(documents.load, collection=collections.REFERENCES)
        )

    @action("Add a thesaurus…", "File", when="is_idle")
    def add_thesaurus(self) -> None:
        """Add groups of synonyms, one in each line, for the next Train"""
        self.add_texts(
            tr("Add a thesaurus"), partial(documents.load, collection=collections.THESAURUS)
        )
