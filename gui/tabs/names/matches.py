"""A name's matches as it is typed, each with its working, and the passages that mention it."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from treegraft.engine.languages.keys import is_latin
from treegraft.engine.limits import MAX_NAME_CHARACTERS
from treegraft.engine.names.types import Explanation, Match, Step
from treegraft.engine.workflows.names.finding import Answer, LiveFinder, Sighting
from treegraft.gui.fonts import corpus_font
from treegraft.gui.theme import Ink
from treegraft.gui.threads import Lookup
from treegraft.gui.translation import tr
from treegraft.gui.widgets.canvas.grid import GridPicture, GridRow
from treegraft.gui.widgets.canvas.shapes import Part
from treegraft.gui.widgets.canvas.view import Canvas
from treegraft.gui.widgets.layouts import described, splitter
from treegraft.gui.widgets.table import Column, Table
from treegraft.gui.widgets.text_field import TextField

Explained = tuple[Match, Explanation]

_TYPING_PAUSE_SECONDS = 0.03
_LEAD_IN = 30
_MATCH_COLUMNS = (
    Column[Explained](tr("Match"), lambda it: it[0].candidate),
    Column[Explained](tr("Score"), lambda it: figure(it[0].score), 6, is_number=True),
)
_PASSAGE_COLUMNS = (
    Column[Sighting](tr("Name"), lambda it: it.name, 12),
    Column[Sighting](tr("Score"), lambda it: figure(it.score), 5, is_number=True),
    Column[Sighting](tr("Passage"), lambda it: f"{marked(it)} ({it.file})"),
)


def figure(score: float) -> str:
    return f"{round(score, 1) + 0:g}".replace("-", "−")


def marked(sighting: Sighting) -> str:
    """From a little before the name, since a row has room for only a few lines."""
    text = sighting.passage
    if not (span := sighting.span):
        return text
    start, end = span
    cut = text.rfind(" ", 0, max(0, start - _LEAD_IN)) + 1
    return f"{'… ' if cut else ''}{text[cut:start]}【{text[start:end]}】{text[end:]}"


def _reason(step: Step) -> str:
    """Empty for a column of the alignment."""
    if step.facing:
        counts = {"lines": step.facing.lines, "total": step.facing.name_lines}
        return tr("Opposite the name in {lines:,} of its {total:,} lines", **counts)
    return tr("The parts are in another order") if step.is_reordering else ""


def _inked(score: float) -> tuple[str, Ink]:
    return figure(score), Ink.DOUBT if score < 0 else Ink.RULE


def working_picture(match: Match, working: Explanation) -> GridPicture:
    layers = list(zip(*working.readings, strict=True))
    is_zhuyin = len(layers) > 1 and not is_latin("".join(layers[1]))
    titles = (tr("Name"), *((tr("Zhuyin"), "IPA") if is_zhuyin else (tr("Read as"), tr("Phones"))))
    readings = [
        GridRow.plain(title, texts, Part.GLOSS if level else Part.FORM)
        for level, (title, texts) in enumerate(zip(titles, layers, strict=False))
    ]
    sounds = tr("Guessed sounds") if working.is_guessed else tr("Candidate")
    steps = [it for it in working.steps if not _reason(it)]
    alignment = [
        GridRow.plain(tr("Name"), [it.name or "–" for it in steps]),
        GridRow.plain(match.candidate, [it.candidate or "–" for it in steps]),
        GridRow(tr("Score"), [_inked(it.score) for it in steps]),
    ]
    # Below the alignment, whose end may be out of sight.
    terms = [
        GridRow("", [_inked(it.score), (reason, Ink.TEXT)])
        for it in working.steps
        if (reason := _reason(it))
    ]
    terms.append(GridRow.plain(tr("Total"), [figure(match.score), ""]))
    said = [GridRow.plain(sounds, [" ".join(working.sounds)])]
    return GridPicture(readings, said, alignment, terms)


class Matches(QObject):
    """Builds its parts, and leaves it to the tab to lay them out."""

    answered = Signal()

    def __init__(self, parent: QWidget, project_path: Path, table: Table[Explained]) -> None:
        super().__init__(parent)
        self.table, self._finder = table, LiveFinder()
        self.query = TextField(placeholderText=tr("Type a name, such as 亞瑟"))
        self.original = TextField(placeholderText=tr("The original: choose a match, or write it"))
        for field, name in ((self.query, tr("Name")), (self.original, tr("Original"))):
            field.setFont(corpus_font(17))
            field.setMaxLength(MAX_NAME_CHARACTERS)
            described(field, name, field.placeholderText())
        self.query.textEdited.connect(lambda: self.ask(self.query.text()))
        self.query.returnPressed.connect(table.setFocus)
        self.working = Canvas(tr("How the selected match is scored"))
        self.working.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.passages = Table(tr("Passages that mention the name"), _PASSAGE_COLUMNS)
        self.passages.setWordWrap(True)
        self.passages.verticalHeader().setDefaultSectionSize(56)
        self.pages = QTabWidget()
        self.pages.addTab(self.working, tr("Working"))
        self.pages.addTab(self.passages, tr("Passages"))
        self.area = splitter(Qt.Orientation.Horizontal, {table: 1, self.pages: 3})
        table.selectionModel().currentRowChanged.connect(self._explain)
        table.clicked.connect(self._explain)
        self.original.textEdited.connect(self._keep_original)
        self._is_chosen = self._is_filling = False
        self._lookup = Lookup(self, project_path)
        self._lookup.failed.connect(self._say)

    @staticmethod
    def make_table() -> Table[Explained]:
        return Table(tr("Matches, the best first"), _MATCH_COLUMNS)

    @property
    def name(self) -> str:
        return " ".join(self.query.text().split())

    def ask(self, name: str, confirmed: str = "") -> None:
        """Until the answer comes, there is no match to accept."""
        if name != self.query.text():
            self.query.setText(name)
        self.original.setText(confirmed)
        self._is_chosen = bool(confirmed)
        self.ask_again()

    def ask_again(self) -> None:
        """An original that the user has chosen, or begun to write, stays."""
        if not self._is_chosen:
            self.original.clear()
        self.table.show_records([])
        self.passages.show_records([])
        self._lookup.stop()
        self._say(tr("Matching…") if self.name else "")
        if self.name:
            find = partial(self._finder.answer, name=self.name)
            self._lookup.ask(find, self._show, delay=_TYPING_PAUSE_SECONDS)

    def _keep_original(self) -> None:
        self._is_chosen = True

    def _say(self, text: str) -> None:
        self.working.show_diagram(GridPicture(), placeholder=text)

    def _show(self, answer: Answer) -> None:
        self.table.show_records(answer.matches)
        self.passages.show_records(answer.sightings)
        self.pages.setTabText(1, f"{tr('Passages')} ({len(answer.sightings)})")
        if not self._is_chosen:
            self.original.setText(answer.original or next((it[0][0] for it in answer.matches), ""))
        listed = [match.candidate.casefold() for match, _ in answer.matches]
        shown = self.original.text().casefold()
        self._is_filling = True
        self.table.selectRow(listed.index(shown) if shown in listed else 0)
        self._is_filling = False
        self.answered.emit()

    def _explain(self) -> None:
        if explained := self.table.current:
            self.working.show_diagram(working_picture(*explained))
            if not self._is_filling:
                self.original.setText(explained[0].candidate)
                self._keep_original()
