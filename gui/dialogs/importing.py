"""Choosing a corpus's files, languages and options, with a preview of what they give."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import (
    QLineEdit,
    QSpinBox,
    QTabWidget,
    QWidget,
)

from treegraft.engine.annotation import Pair, Side
from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.formats.glossed.tiers import UnclearTiers
from treegraft.engine.formats.link_words import LinkWords
from treegraft.engine.formats.readers.glossed import GlossedReader
from treegraft.engine.formats.sides import is_conllu
from treegraft.engine.formats.xlsx import sheet_names
from treegraft.engine.languages import UNDETERMINED
from treegraft.engine.store.project import SUFFIX, Project
from treegraft.engine.workflows.corpus.importing import preview, project_path_for
from treegraft.engine.workflows.corpus.running_text import holds_paragraphs
from treegraft.gui.dialogs import files
from treegraft.gui.dialogs.glossed import MappingPage, TierPage
from treegraft.gui.dialogs.loading import PREVIEW_ROWS, TOKENISED, FilesDialog
from treegraft.gui.engine_text import engine_text, language_choice, language_name
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import (
    STRETCH,
    choice_box,
    described,
    label,
    push_button,
    refill,
    row,
    set_hint,
)
from treegraft.gui.widgets.table import Column

# The files as they were understood, their first pairs, and notes on them.
_Preview = tuple[CorpusFiles, list[Pair], list[str]]


@dataclass(frozen=True, slots=True)
class ImportRequest:
    corpus: CorpusFiles
    project: Path
    guessed: tuple[Side, ...]


def _words(pair: Pair, side: Side) -> str:
    if pair.unread:
        return pair.unread.source if side is Side.SOURCE else pair.unread.target
    return " ".join(pair.side(side).forms)


_COLUMNS = (
    Column[Pair](tr("Source"), lambda pair: _words(pair, Side.SOURCE), is_corpus_text=True),
    Column[Pair](tr("Target"), lambda pair: _words(pair, Side.TARGET), is_corpus_text=True),
    Column[Pair](
        tr("Problem"),
        lambda pair: engine_text(pair.unread.problem.cause) if pair.unread else "",
        22,
    ),
)


class ImportDialog(FilesDialog[Pair]):
    def __init__(
        self,
        parent: QWidget,
        paths: Sequence[Path],
        start: Callable[[ImportRequest], None],
        into: Project | None = None,
    ) -> None:
        """`into` is the project to add the files to; without it, they make a new one."""
        super().__init__(parent, tr("Add files") if into else tr("New project"), _COLUMNS)
        self._start, self._into = start, into
        self._corpus: CorpusFiles | None = None
        if not into:
            self.name_ok(tr("Create project"))
        self._add_pages()
        self.source = self._file_row(
            tr("Source file"),
            tr("Text, CoNLL-U or USFM; or FLEx, ELAN, Toolbox, a table or TMX with both sides"),
        )
        self.target = self._file_row(
            tr("Target file"),
            tr("The language being described. A file with no translation may go in either field"),
        )
        self.links = self._file_row(
            tr("Links file"), tr("Optional: Pharaoh links, to use in place of the aligner's")
        )
        self._add_options()
        self.location = self._file_row(
            tr("Save project as"), tr("One file holds all your work"), save=True
        )
        self.setAcceptDrops(True)
        self.form.setRowVisible(self._table_row, False)
        for field, path in zip((self.source, self.target), paths, strict=False):
            field.setText(str(path))
        if into:
            self.form.setRowVisible(self.form.rowCount() - 1, False)
            settings = into.settings.current
            for box, code in (
                (self.source_language, settings.source_language),
                (self.target_language, settings.target_language),
            ):
                name = language_choice(code)
                box.setCurrentText("" if code == UNDETERMINED else name)
        self.refresh()

    def _add_pages(self) -> None:
        self.tiers = TierPage()
        self.mapping = MappingPage(self._into.settings.current.tag_mapping if self._into else {})
        self._tiers_of: tuple[Path, ...] = ()
        self.pages, layout = QTabWidget(documentMode=True), self.layout()
        assert layout is not None
        layout.replaceWidget(self.table, self.pages)
        self.pages.addTab(self.table, tr("Preview"))
        for page, name in ((self.tiers, tr("Tiers")), (self.mapping, tr("Tags and features"))):
            self.pages.addTab(page, name)
            page.changed.connect(self.refresh)
        self._show_pages(None)

    def _show_pages(self, found: _Preview | TreegraftError | None) -> None:
        reader = found[0].reader if isinstance(found, tuple) else None
        glossed = reader if isinstance(reader, GlossedReader) else None
        tiers = found.tiers if isinstance(found, UnclearTiers) else ()
        self.tiers.show_tiers(glossed.text.tiers if glossed else tiers)
        self.mapping.show_values(glossed.values if glossed else ())
        has_rows = self.tiers.rowCount() > 0, self.mapping.table.rowCount() > 0
        for place, is_shown in enumerate(has_rows, 1):
            self.pages.setTabVisible(place, is_shown)
        self.pages.tabBar().setVisible(any(has_rows))
        if tiers:
            self.pages.setCurrentWidget(self.tiers)
        elif not self.pages.isTabVisible(self.pages.currentIndex()):
            self.pages.setCurrentWidget(self.table)

    def _file_row(self, name: str, hint: str, *, save: bool = False) -> QLineEdit:
        field = QLineEdit(placeholderText=hint)
        described(field, name, hint)
        field.setAcceptDrops(False)

        def browse() -> None:
            if save:
                path = files.ask_where_to_save(
                    self, name, {tr("Projects"): (SUFFIX,)}, field.text()
                )
            else:
                path = files.ask_for_file(self, name, files.CORPORA)
            if path:
                field.setText(str(path))
                field.setModified(True)

        self.form.addRow(
            name,
            row(field, push_button(tr("Choose…"), tr("Choose: {name}", name=name.lower()), browse)),
        )
        if not save:
            field.textChanged.connect(self.refresh)
        return field

    def _add_options(self) -> None:
        self.source_language = self.choice(tr("Source language"), tr("Name or code"))
        self.target_language = self.choice(tr("Target language"), tr("Name or code"))
        self.tokenised = self.switch(*TOKENISED["tokenised"])
        self.guesses = {
            Side.SOURCE: self.switch(
                tr("The source's trees"), tr("A source parser may replace them")
            ),
            Side.TARGET: self.switch(tr("The target's trees"), tr("Models may replace them")),
        }
        self.links_reviewed = self.switch(
            tr("People made or checked the links"), tr("Otherwise they count as a tool's guesses")
        )
        self.sheet = choice_box(tr("Sheet"), tr("The sheet of the workbook to read"), {})
        self._sheet_names: list[str] = []
        self.sheet.currentIndexChanged.connect(self.refresh)
        self.from_one = self.switch(tr("Links count from 1"), tr("The first word is 1, not 0"))
        self.links_words = choice_box(
            tr("Words that the links count"),
            tr("treegraft 0.1 split some text into other words"),
            {
                tr("Words: tell from the file"): None,
                tr("Old words, of treegraft 0.1"): LinkWords.OLD,
                tr("New words"): LinkWords.NEW,
            },
        )
        self.links_words.currentIndexChanged.connect(self.refresh)
        self.uneven = self.switch(
            tr("Lengths may differ"),
            tr("Pair the two files from the top, and keep what is left over"),
        )
        self.documents = self.switch(
            tr("Running text"),
            tr("Split paragraphs into sentences, and find which ones translate each other"),
        )
        self.header = choice_box(
            tr("Header"),
            tr("Whether the table's first row names its columns"),
            {tr("Header if recognised"): None, tr("Header"): True, tr("No header"): False},
        )
        self.header.currentIndexChanged.connect(self.refresh)
        self.columns = [QSpinBox(maximum=99) for _ in Side]
        names = [tr("The source column, counted from 1"), tr("The target column, counted from 1")]
        for name, box in zip(names, self.columns, strict=True):
            described(box, name)
            box.setSpecialValueText(tr("auto"))
            box.valueChanged.connect(self.refresh)
        self.id_column = QSpinBox(minimum=-1, maximum=99, value=-1)
        described(
            self.id_column,
            tr("Id column"),
            tr("The column of sentence ids, which also pair two files. 0 for none"),
        )
        self.id_column.setSpecialValueText(tr("auto"))
        self.id_column.valueChanged.connect(self.refresh)
        languages = row(
            self.source_language,
            label(tr("to", "between two languages")),
            self.target_language,
            STRETCH,
        )
        self.form.addRow(tr("Languages"), languages)
        self.form.addRow(
            tr("Text"), row(self.encoding, self.documents, self.tokenised, self.uneven, STRETCH)
        )
        self._links_row = row(self.links_reviewed, self.from_one, self.links_words, STRETCH)
        self.form.addRow(tr("Links"), self._links_row)
        self._guesses_row = row(*self.guesses.values(), STRETCH)
        self.form.addRow(tr("Made by a tool"), self._guesses_row)
        self._table_row = row(
            self.columns[0],
            label(tr("and", "between two columns")),
            self.columns[1],
            self.header,
            self.sheet,
            STRETCH,
        )
        self.form.addRow(tr("Table columns"), self._table_row)
        self._id_row = row(self.id_column, STRETCH)
        self.form.addRow(tr("Id column"), self._id_row)

    def _chosen(self) -> CorpusFiles:
        source, target = (box.value() for box in self.columns)
        return CorpusFiles(
            tuple(Path(it.text()).expanduser() for it in (self.source, self.target) if it.text()),
            self.source_language.currentText(),
            self.target_language.currentText(),
            self.tokenised.isChecked(),
            self.encoding.currentText() or None,
            (source, target) if source and target else None,
            self.header.currentData(),
            Path(self.links.text()).expanduser() if self.links.text() else None,
            1 if self.from_one.isChecked() else None,
            self.uneven.isChecked(),
            self.links_reviewed.isChecked(),
            documents=self.documents.isChecked(),
            links_words=LinkWords(it) if (it := self.links_words.currentData()) else None,
            id_column=None if self.id_column.value() < 0 else self.id_column.value(),
            tag_mapping=self.mapping.entries,
        )

    def refresh(self) -> None:
        chosen, offered = self._chosen(), self._sheet_names
        if chosen.files != self._tiers_of:
            self.tiers.choices, self._tiers_of = {}, chosen.files
        chosen = replace(chosen, tiers=dict(self.tiers.choices))
        sheet = self.sheet.currentData() or ""
        self.uneven.setVisible(len(chosen.files) == 2 and not chosen.documents)
        self.form.setRowVisible(self._links_row, chosen.links is not None)
        if len(chosen.files) != 1:
            self.form.setRowVisible(self._table_row, False)
        if not chosen.files:
            self.reading.stop()
            self._show_pages(None)
            for field in (self._id_row, self._guesses_row):
                self.form.setRowVisible(field, False)
            self.show_preview(tr("Choose the file or files of your corpus."))
            return
        if not self.location.isModified():
            self.location.setText(str(project_path_for(chosen.files)))

        def read() -> tuple[list[str], _Preview | TreegraftError]:
            names = sheet_names(chosen.files[0]) if chosen.is_workbook else []
            # The choice of a sheet holds as long as the sheets stay the same.
            corpus = replace(chosen, sheet=sheet if names == offered else "")
            try:
                return names, preview(corpus, PREVIEW_ROWS)
            except TreegraftError as error:
                return names, error

        self.read(read, lambda found: self._show(*found))

    def _show(self, sheets: list[str], found: _Preview | TreegraftError) -> None:
        if sheets != self._sheet_names:
            self._sheet_names = sheets
            with QSignalBlocker(self.sheet):
                self.sheet.clear()
                refill(
                    self.sheet, {tr("The sheet with the table"): "", **{it: it for it in sheets}}
                )
        self._show_pages(found)
        is_glossed = self.pages.tabBar().isVisibleTo(self)
        self.form.setRowVisible(self._id_row, not (is_glossed or self.documents.isChecked()))
        has_trees = isinstance(found, tuple) and any(
            is_conllu(it, found[0].encoding) for it in found[0].files
        )
        self.form.setRowVisible(self._guesses_row, has_trees)
        if isinstance(found, UnclearTiers):
            self.form.setRowVisible(self._table_row, False)
            self.show_preview(
                tr("Say what the tiers hold: the text, its glosses, its translation.")
            )
        elif isinstance(found, TreegraftError):
            self.form.setRowVisible(self._table_row, len(self._chosen().files) == 1)
            self.show_preview(str(found))
        else:
            self._corpus, pairs, notes = found
            parts = [self._describe(self._corpus), *notes]
            if holds_paragraphs(self._corpus, pairs):
                parts.insert(0, tr("These look like paragraphs: tick Running text."))
            message = " ".join(parts)
            self.show_preview(message, [it for it in pairs if not it.is_blank], can_load=True)
        self.sheet.setVisible(len(sheets) > 1)

    def _describe(self, corpus: CorpusFiles) -> str:
        self.source_language.setEnabled(corpus.is_parallel)
        self.form.setRowVisible(self._table_row, corpus.is_table)
        codes = {
            self.source_language: corpus.source_language,
            self.target_language: corpus.target_language,
        }
        for box, code in codes.items():
            set_hint(box, tr("Name or code") if code == UNDETERMINED else language_name(code))
        if any(code == UNDETERMINED for box, code in codes.items() if box.isEnabled()):
            return tr("Name the languages, and check the first sentences:")
        return tr("Check the languages and the first sentences:")

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(files.dropped(event)))

    def dropEvent(self, event: QDropEvent) -> None:
        """The other side's file, as a rule."""
        empty = (field for field in (self.source, self.target, self.links) if not field.text())
        for field, path in zip(empty, files.dropped(event), strict=False):
            field.setText(str(path))

    def load(self) -> None:
        assert self._corpus is not None
        path = Path(self.location.text()).expanduser()
        path = path if path.suffix == SUFFIX else Path(f"{path}{SUFFIX}")
        if self._into:
            path = self._into.path
        elif path.exists():
            self.status.setText(
                tr("{path} exists already. Open it, or choose another name.", path=path)
            )
            return
        self.done(self.DialogCode.Accepted)
        guessed = tuple(side for side, box in self.guesses.items() if box.isChecked())
        self._start(ImportRequest(self._corpus, path, guessed))
