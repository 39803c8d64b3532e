"""Choosing a corpus's files, languages and options, with a preview of what they give."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QLineEdit,
    QSpinBox,
    QWidget,
)

from treegraft.engine.annotation import Pair, Side
from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.formats.xlsx import sheet_names
from treegraft.engine.languages import UNDETERMINED
from treegraft.engine.languages.names import code_of, language_names, name_of
from treegraft.engine.store.project import SUFFIX, Project
from treegraft.engine.workflows.corpus.importing import preview, project_path_for
from treegraft.gui.dialogs import files
from treegraft.gui.dialogs.base import Buttons, Dialog
from treegraft.gui.dialogs.loading import ENCODINGS
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import (
    STRETCH,
    check_box,
    column,
    described,
    label,
    open_choice,
    push_button,
    row,
    set_hint,
)
from treegraft.gui.widgets.table import Column, Table

_PREVIEW_PAIRS = 30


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
    Column[Pair](tr("Problem"), lambda pair: pair.unread.problem.cause if pair.unread else "", 22),
)


class ImportDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        paths: Sequence[Path],
        start: Callable[[ImportRequest], None],
        into: Project | None = None,
    ) -> None:
        """`into` is the project to add the files to; without it, they make a new one."""
        super().__init__(
            parent, tr("Add files") if into else tr("New project"), Buttons.Ok | Buttons.Cancel
        )
        self._start, self._into = start, into
        self._corpus: CorpusFiles | None = None
        self.name_ok(tr("Add") if into else tr("Create project"))
        self._form = QFormLayout()
        self.source = self._file_row(
            tr("Source file"), tr("Text or CoNLL-U; or TSV, CSV, xlsx or TMX with both sides")
        )
        self.target = self._file_row(
            tr("Target file"), tr("Leave empty for a table or a plain treebank")
        )
        self.links = self._file_row(
            tr("Links file"), tr("Optional: Pharaoh links, to use in place of the aligner's")
        )
        self._add_options()
        self.location = self._file_row(
            tr("Save project as"), tr("One file holds all your work"), save=True
        )
        self.status = label(wrap=True)
        self.table = Table(tr("Preview"), _COLUMNS)
        self.setLayout(column(self._form, self.status, self.table, self.buttons))
        self.setAcceptDrops(True)
        self.resize(940, 620)
        for field, path in zip((self.source, self.target), paths, strict=False):
            field.setText(str(path))
        if into:
            self._form.setRowVisible(self._form.rowCount() - 1, False)
            settings = into.settings.current
            for box, code in (
                (self.source_language, settings.source_language),
                (self.target_language, settings.target_language),
            ):
                # A few names stand for two languages, or read as another's code.
                name = name_of(code) if code_of(name_of(code)) == code else code
                box.setCurrentText("" if code == UNDETERMINED else name)
        self._refresh()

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
                path = files.ask_for_file(self, name)
            if path:
                field.setText(str(path))
                field.setModified(True)

        self._form.addRow(
            name,
            row(field, push_button(tr("Choose…"), tr("Choose: {name}", name=name.lower()), browse)),
        )
        if not save:
            field.textChanged.connect(self._refresh)
        return field

    def _add_options(self) -> None:
        names = sorted(language_names().values())
        self.source_language = self._choice(tr("Source language"), tr("Name or code"), names)
        self.target_language = self._choice(tr("Target language"), tr("Name or code"), names)
        self.encoding = self._choice(tr("Encoding"), "UTF-8", ENCODINGS)
        self.tokenised = self._switch(
            tr("Split at spaces only"), tr("The text is already tokenised")
        )
        self.guesses = {
            Side.SOURCE: self._switch(
                tr("The source's trees"), tr("A source parser may replace them")
            ),
            Side.TARGET: self._switch(tr("The target's trees"), tr("Models may replace them")),
        }
        self.links_reviewed = self._switch(
            tr("People made or checked the links"), tr("Otherwise they count as a tool's guesses")
        )
        self.sheet = QComboBox()
        described(self.sheet, tr("Sheet"), tr("The sheet of the workbook to read"))
        self.sheet.currentIndexChanged.connect(self._refresh)
        self.from_one = self._switch(tr("Links count from 1"), tr("The first word is 1, not 0"))
        self.uneven = self._switch(
            tr("Lengths may differ"),
            tr("Pair the two files from the top, and keep what is left over"),
        )
        self.header = QComboBox()
        for text, value in (
            (tr("Header if recognised"), None),
            (tr("Header"), True),
            (tr("No header"), False),
        ):
            self.header.addItem(text, value)
        described(self.header, tr("Header"), tr("Whether the table's first row names its columns"))
        self.header.currentIndexChanged.connect(self._refresh)
        self.columns = [QSpinBox(maximum=99) for _ in Side]
        names = [tr("The source column, counted from 1"), tr("The target column, counted from 1")]
        for name, box in zip(names, self.columns, strict=True):
            described(box, name)
            box.setSpecialValueText(tr("auto"))
            box.valueChanged.connect(self._refresh)
        languages = row(
            self.source_language,
            label(tr("to", "between two languages")),
            self.target_language,
            STRETCH,
        )
        self._form.addRow(tr("Languages"), languages)
        self._form.addRow(tr("Text"), row(self.encoding, self.tokenised, self.uneven, STRETCH))
        self._links_row = row(self.links_reviewed, self.from_one, STRETCH)
        self._form.addRow(tr("Links"), self._links_row)
        self._form.addRow(tr("Made by a tool"), row(*self.guesses.values(), STRETCH))
        self._table_row = row(
            self.columns[0],
            label(tr("and", "between two columns")),
            self.columns[1],
            self.header,
            self.sheet,
            STRETCH,
        )
        self._form.addRow(tr("Table columns"), self._table_row)

    def _choice(self, name: str, hint: str, choices: Sequence[str]) -> QComboBox:
        box = open_choice(name, hint, choices)
        box.currentTextChanged.connect(self._refresh)
        return box

    def _switch(self, text: str, tooltip: str) -> QCheckBox:
        box = check_box(text, tooltip)
        box.toggled.connect(self._refresh)
        return box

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
        )

    def _with_sheet(self, corpus: CorpusFiles) -> CorpusFiles:
        """Also offers the workbook's sheets. A choice holds as long as they stay the same."""
        names = sheet_names(corpus.files[0]) if corpus.is_workbook else []
        if names != [self.sheet.itemData(at) for at in range(1, self.sheet.count())]:
            with QSignalBlocker(self.sheet):
                self.sheet.clear()
                self.sheet.addItem(tr("The sheet with the table"), "")
                for name in names:
                    self.sheet.addItem(name, name)
        return replace(corpus, sheet=self.sheet.currentData() or "")

    def _refresh(self) -> None:
        chosen, self._corpus = self._chosen(), None
        pairs: list[Pair] = []
        self.uneven.setVisible(len(chosen.files) == 2)
        self._form.setRowVisible(self._links_row, chosen.links is not None)
        self._form.setRowVisible(self._table_row, len(chosen.files) == 1)
        message = tr("Choose the file or files of your corpus.")
        if chosen.files:
            if not self.location.isModified():
                self.location.setText(str(project_path_for(chosen.files)))
            try:
                self._corpus, pairs, notes = preview(self._with_sheet(chosen), _PREVIEW_PAIRS)
                message = " ".join([self._describe(self._corpus), *notes])
            except TreegraftError as error:
                message = str(error)
        self.sheet.setVisible(chosen.is_workbook and self.sheet.count() > 2)
        self.status.setText(message)
        self.table.show_records([pair for pair in pairs if not pair.is_blank])
        self.buttons.button(Buttons.Ok).setEnabled(self._corpus is not None)

    def _describe(self, corpus: CorpusFiles) -> str:
        self.source_language.setEnabled(corpus.is_parallel)
        self._form.setRowVisible(self._table_row, corpus.is_table)
        codes = {
            self.source_language: corpus.source_language,
            self.target_language: corpus.target_language,
        }
        for box, code in codes.items():
            set_hint(box, tr("Name or code") if code == UNDETERMINED else name_of(code))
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

    def accept(self) -> None:
        if self._corpus is None:
            return
        path = Path(self.location.text()).expanduser()
        path = path if path.suffix == SUFFIX else Path(f"{path}{SUFFIX}")
        if self._into:
            path = self._into.path
        elif path.exists():
            self.status.setText(
                tr("{path} exists already. Open it, or choose another name.", path=path)
            )
            return
        super().accept()
        guessed = tuple(side for side, box in self.guesses.items() if box.isChecked())
        self._start(ImportRequest(self._corpus, path, guessed))
