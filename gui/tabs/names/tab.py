from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFormLayout

from treegraft.engine.formats.name_lists import Entry
from treegraft.engine.formats.sources import Sources
from treegraft.engine.names.score_table import ScoreTable, default_table_text
from treegraft.engine.names.types import Method, RankScores
from treegraft.engine.store.collection import Task
from treegraft.engine.store.models import ModelRecord, Role
from treegraft.engine.workflows import downloads, tasks
from treegraft.engine.workflows.corpus.sides import CorpusSide
from treegraft.engine.workflows.models import report_of
from treegraft.engine.workflows.names import exporting, finding, loading, mining, training
from treegraft.engine.workflows.names.collections import (
    CANDIDATES,
    DOCUMENTS,
    NAMES,
    OPTIONS,
    Name,
    Pool,
)
from treegraft.engine.workflows.names.finding import NameReport
from treegraft.engine.workflows.review import Review
from treegraft.gui.actions import action
from treegraft.gui.dialogs.exporting import spreadsheet_choices
from treegraft.gui.dialogs.get_data import Use
from treegraft.gui.dialogs.loading import GUESSED, LoadDialog
from treegraft.gui.dialogs.text import EditTextDialog
from treegraft.gui.engine_text import engine_text
from treegraft.gui.tabs.names.matches import Matches, figure
from treegraft.gui.tabs.side_tab import SideTab
from treegraft.gui.tabs.task_spec import TaskSpec
from treegraft.gui.translation import tr, tr_count
from treegraft.gui.widgets.chart import LineChart
from treegraft.gui.widgets.layouts import (
    STRETCH,
    choice_box,
    column,
    isolate,
    label,
    panel,
    refill,
    row,
)
from treegraft.gui.widgets.table import Column
from treegraft.gui.words import verdict
from treegraft.gui.workspace import Workspace

Scored = tuple[Method, RankScores]

_METHOD_NAMES = {
    Method.LEARNED: tr("Learned model"),
    Method.PHONES: tr("Phones"),
    Method.PINYIN: tr("Pinyin"),
    Method.WADE_GILES: tr("Wade–Giles"),
    Method.TABLE: tr("Learned table"),
    Method.SOUNDEX: "Soundex",
}
_POOL_NAMES = {
    Pool.LIST: tr("Your candidates"),
    Pool.DOCUMENTS: tr("Names in your documents"),
    Pool.BUILT_IN: tr("Built-in names"),
}
_PREVIEW = (
    Column[Entry](tr("Name"), lambda it: it.name, is_corpus_text=True),
    Column[Entry](tr("Original"), lambda it: it.original, is_corpus_text=True),
)


def _first(record: ModelRecord) -> str:
    scores = report_of(record, NameReport).scores.get(Method.LEARNED)
    return f"{scores.within[0]:.1f}" if scores else ""


_SPEC = TaskSpec(
    task=Task.NAMES,
    review=Review(NAMES),
    columns=(
        Column[Name](tr("Name"), lambda it: it.text, is_corpus_text=True),
        Column[Name](
            tr("Original"), lambda it: it.best or engine_text(it.problem), is_corpus_text=True
        ),
        Column[Name](
            tr("Lead"), lambda it: "" if it.original else figure(it.lead), 6, is_number=True
        ),
    ),
    ranking=tr("Closest calls first"),
    options=OPTIONS,
    role=Role.NAME_MODEL,
    score_columns=(
        Column[Scored](tr("Method"), lambda it: _METHOD_NAMES[it[0]]),
        Column[Scored](tr("First"), lambda it: f"{it[1].within[0]:.1f}", 5, is_number=True),
        Column[Scored](tr("Top ten"), lambda it: f"{it[1].within[-1]:.1f}", 7, is_number=True),
        Column[Scored](tr("Mean rank"), lambda it: f"{it[1].mean_rank:,.1f}", 9, is_number=True),
        Column[Scored]("MRR", lambda it: f"{it[1].mrr:.2f}", 4, is_number=True),
    ),
    history_columns=(
        Column[ModelRecord](
            tr("Pairs"),
            lambda it: it.imported_from or f"{report_of(it, NameReport).pairs:,}",
            is_number=True,
        ),
        Column[ModelRecord](tr("First"), _first, 5, is_number=True),
    ),
    exports=(
        *spreadsheet_choices(tr("Names and originals"), "names", exporting.export),
        *spreadsheet_choices(
            tr("The same, with the training pairs"),
            "all-names",
            partial(exporting.export, with_training=True),
        ),
    ),
    export_note=tr("A name that is not reviewed has its best match, with its status and score."),
    load_sample=loading.load_sample,
    guess=training.match_all,
    hold_out=training.HOLD_OUT,
    texts=(CANDIDATES, DOCUMENTS),
)


class NamesTab(SideTab[Name]):
    title = "Names"
    purpose = tr(
        "Find the original spelling of a transliterated name, such as Arthur for 亞瑟, and the "
        "English passages that mention it."
    )
    first_step = tr(
        "Type a name, or add a list of them. A second column with their originals trains a "
        "model, for any script; Get data… has such pairs."
    )
    side_offer = tr("Or look for the originals in the English text that this project has already.")

    def __init__(self, workspace: Workspace) -> None:
        table = Matches.make_table()
        super().__init__(workspace, _SPEC, table)
        self._options = self.project.records(OPTIONS)
        self.matches = matches = Matches(self, self.project.path, table)
        self._asked_under: object = None
        self._shown_original = ""
        matches.query.textEdited.connect(lambda: self.detach())
        matches.original.returnPressed.connect(self.accept)
        for field in (matches.query, matches.original):
            field.textChanged.connect(lambda: self.commands.refresh())
        matches.answered.connect(self._show_choices)
        self.method = choice_box(tr("Method"), tr("How names are matched"), {})
        self.method.activated.connect(
            lambda: self.change_options(method=(it := self.method.currentData()) and Method(it))
        )
        self.pool = choice_box(tr("Candidates"), tr("Where the originals are looked for"), {})
        self.pool.activated.connect(lambda: self.change_options(pool=Pool(self.pool.currentData())))
        self.chart = LineChart(
            tr("Names whose original is found, %"),
            tr("Within this rank"),
            tr("Train compares the methods here, on your held-out pairs."),
        )
        self.panel.add_pages(
            {tr("Methods"): self.chart, tr("Settings"): panel(self._settings(), 8)}
        )
        button = self.commands.button
        top = row(matches.query, self.method, self.pool)
        bottom = row(
            label(tr("Original")), matches.original, button("skip"), button("accept", primary=True)
        )
        self.lay_out(panel(column(top, matches.area, bottom, grow=matches.area)), share=6)
        self.offer_first(button("type_name"))
        self.offer_first(button("mine_names"))
        self.offer_first(button("get_data"))

    def _settings(self) -> QFormLayout:
        button, form = self.commands.button, QFormLayout()
        form.addRow(tr("Candidates"), self.text_buttons("add_candidates", CANDIDATES))
        form.addRow(tr("Documents"), self.text_buttons("add_documents", DOCUMENTS))
        form.addRow("", row(button("use_corpus"), STRETCH))
        form.addRow("", row(button("mine_names"), STRETCH))
        form.addRow(tr("Pairs"), row(button("get_data"), STRETCH))
        form.addRow(tr("Phones"), row(button("edit_scores"), STRETCH))
        return form

    @property
    def is_readable(self) -> bool:
        return not self.is_empty and bool(
            self.matches.name and self.matches.original.text().strip()
        )

    def guess_state(self) -> object:
        return finding.state_of(self.project)

    def confirm(self, item: Name) -> None:
        loading.confirm(item, self.matches.original.text())

    def accept(self) -> None:
        name, original = self.matches.name, self.matches.original.text()
        if self.item:
            super().accept()
            self.keyboard.setFocus()
        elif name and self.workspace.apply(
            partial(loading.confirm_typed, self.project, name, original)
        ):
            self.inform(
                tr("Confirmed: {name} is {original}.", name=isolate(name), original=original)
            )
            self.type_name()

    def load(self, paths: Sequence[Path]) -> None:
        def start(sources: Sources) -> None:
            self.run_load(partial(loading.load_names, sources=sources))

        LoadDialog(self, Sources(tuple(paths)), _PREVIEW, loading.preview, start, GUESSED).open()

    def fitting_sides(self) -> list[CorpusSide]:
        return loading.fitting_sides(self.project)

    def use_side(self, side: CorpusSide) -> None:
        self.run_load(partial(loading.use_side, side=side), self.type_name)

    def train(self) -> None:
        def done(report: NameReport) -> None:
            text = tr_count(
                "The model learned from {count:,} pair.",
                "The model learned from {count:,} pairs.",
                report.pairs,
            )
            outcome = (
                tr("It measures best on your held-out pairs, so it is the default now.")
                if report.favours_learning
                else tr(
                    "It is not shown to be better on your held-out pairs, so it is not the default."
                )
            )
            self.inform(f"{text} {outcome}")

        self.run_training(tr("Train"), training.train, done)

    def downloads(self) -> Mapping[str, Use]:
        def add(dataset: downloads.Dataset) -> None:
            self.run_load(downloads.after_download(dataset, loading.load_public_pairs))

        return {"names": Use(tr("Download and add"), add)}

    def show_item(self, is_new: bool) -> None:
        item, state = self.item, self.guess_state()
        if item and (is_new or item.original != self._shown_original):
            self.matches.ask(item.text, item.original)
        elif state != self._asked_under:
            self.matches.ask_again()
        self._asked_under, self._shown_original = state, item.original if item else ""
        self._show_choices()

    def _show_choices(self) -> None:
        project, options = self.project, self._options.only
        language = finding.language_for(project, self.matches.name)
        best = _METHOD_NAMES[finding.default_method(project, language)]
        methods = {_METHOD_NAMES[it]: it.value for it in finding.methods_of(project, language)}
        refill(self.method, {tr("Default: {method}", method=best): None, **methods})
        self.method.setCurrentIndex(
            max(0, self.method.findData(options.method and options.method.value))
        )
        pools = finding.pools_of(project)
        refill(self.pool, {_POOL_NAMES[it]: it.value for it in Pool if it in pools})
        self.pool.setCurrentIndex(self.pool.findData(pools[0].value))

    def show_model(self, records: Sequence[ModelRecord]) -> Sequence[Scored]:
        latest = next(iter(records), None)
        report = report_of(latest, NameReport)
        self.chart.show_lines(
            {
                _METHOD_NAMES[method]: list(enumerate(it.within, 1))
                for method, it in report.scores.items()
            }
        )
        self.panel.verdict.setText(verdict(latest, report.sample))
        return list(report.scores.items())

    @action("Type a name", "Go", "Ctrl+L")
    def type_name(self) -> None:
        """Type any name, and see its matches at once"""
        self.begin()
        self.matches.query.setFocus()
        # Forgets the typing, so that Ctrl+Z takes back the last edit of the project.
        self.matches.query.setText(self.matches.query.text())
        self.matches.query.selectAll()

    @action("Write the original", "Review", "W", "F2")
    def write_original(self) -> None:
        """Write an original that is not among the matches"""
        self.matches.original.setFocus()
        self.matches.original.selectAll()

    @action("Add candidates…", "File", when="is_idle")
    def add_candidates(self) -> None:
        """Load your own list of originals to choose from"""
        if self._options.only.pool:
            self.change_options(pool=None)
        self.add_texts(tr("Add candidates"), loading.load_candidates, loading.preview_candidates)

    @action("Add English documents…", "File", when="is_idle")
    def add_documents(self) -> None:
        """Load text to gather candidates from, and to search for the names"""
        self.add_texts(tr("Add English documents"), loading.load_documents)

    @action("Score table…", "Models")
    def edit_scores(self) -> None:
        """Edit the scores by which phones are compared"""

        def take(text: str) -> str:
            def change() -> None:
                ScoreTable.parse(text if text.strip() else default_table_text())
                tasks.change_options(self.project, OPTIONS, score_table=text.strip())

            return self.workspace.attempt(change)

        text = self._options.only.score_table or default_table_text()
        note = tr("Delete it all to get the built-in table back.")
        EditTextDialog(self, tr("Score table"), note, text, take).open()

    @property
    def can_mine(self) -> bool:
        return self.is_idle and mining.sides_to_mine(self.project) is not None

    @action("Find the corpus's names", "File", when="can_mine")
    def mine_names(self) -> None:
        """List the names in the corpus that sound like a name in the English line opposite"""
        self.run_load(mining.mine_corpus)
