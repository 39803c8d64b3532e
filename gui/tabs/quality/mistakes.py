"""Likely mistakes, each beside the annotation that speaks against it."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from treegraft.engine.annotation import Pair, Sentence, Side
from treegraft.engine.languages import Language
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.quality import mistakes
from treegraft.engine.workflows.quality.mistakes import FEWEST_TREES, Mistakes, Suspect
from treegraft.gui.actions import Actions
from treegraft.gui.tabs.quality.page import Page, PlaceTable
from treegraft.gui.translation import tr, tr_count
from treegraft.gui.widgets.canvas.diagram import Diagram
from treegraft.gui.widgets.canvas.shapes import Options, WordRef
from treegraft.gui.widgets.canvas.view import Canvas
from treegraft.gui.widgets.layouts import (
    check_box,
    column,
    isolate,
    label,
    panel,
    push_button,
    row,
    splitter,
)
from treegraft.gui.widgets.table import Column
from treegraft.gui.words import LEFT_TO_RIGHT
from treegraft.gui.workspace import Workspace


def _arc(tree: Sentence, head: int | None, label: str) -> str:
    if head is None:
        text = tr("{label} of another word", label=label)
    elif head:
        text = tr("{label} of {head}", label=label, head=isolate(tree[head].form))
    else:
        text = label
    return f"{LEFT_TO_RIGHT}{text}\N{POP DIRECTIONAL ISOLATE}"


def _now(suspect: Suspect) -> str:
    return _arc(suspect.place.tree, suspect.place.word.head, suspect.place.word.label)


def _alternative(suspect: Suspect) -> str:
    return _arc(suspect.place.tree, suspect.head, suspect.label)


def _reason(suspect: Suspect) -> str:
    if suspect.variation is None:
        return tr("The parser disputes it")
    count = suspect.variation.other_count
    if suspect.is_disputed:
        return tr_count(
            "The parser and {count:,} example", "The parser and {count:,} examples", count
        )
    return tr_count("{count:,} example differs", "{count:,} examples differ", count)


class _Example(QWidget):
    def __init__(self, name: str, open_it: Callable[[], None]) -> None:
        super().__init__()
        self.caption, self.canvas = label(), Canvas(name)
        self.caption.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.canvas.automatic_zoom = (0.8, 1.1)
        self.button = push_button(tr("Open in Trees"), tr("Go to this word, to mend it"), open_it)
        layout = column(row(self.caption, self.button, grow=self.caption), self.canvas)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

    def show_word(self, caption: str, tree: Sentence, word_id: int, language: Language) -> None:
        self.caption.setText(caption)
        options = Options(transliteration=False, glosses=False)
        word = WordRef(Side.TARGET, word_id)
        self.canvas.show_diagram(Diagram(Pair(target=tree), language, language, options), {word})
        # By way of the head, so that both ends of the arc are in view where they fit.
        for it in filter(None, (tree[word_id].head, word_id)):
            self.canvas.jump_to(WordRef(Side.TARGET, it))


class MistakesPage(Page):
    title = "Likely mistakes"
    has_scope = False

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.table = PlaceTable[Suspect](
            tr("Likely mistakes"),
            lambda it: it.place,
            Column(tr("Reason"), _reason, 25),
            Column(tr("Now"), _now, 26, is_corpus_text=True),
            Column(tr("Alternative"), _alternative, 26, is_corpus_text=True),
        )
        self.shows_dismissed = check_box(
            tr("Dismissed"), tr("List the findings that you have said are right")
        )
        self.here = _Example(tr("The tree as it is"), self._open)
        self.there = _Example(tr("The other annotation"), self._open_other)
        self._examples = panel(row(self.here, self.there))
        self._found = Mistakes([], [], 0, 0)
        self.shows_dismissed.toggled.connect(self._list)
        self.table.selectionModel().currentRowChanged.connect(self._show_current)
        self.table.opened.connect(self._open)

    def lay_out(self, commands: Actions) -> None:
        self._dismiss, self._restore = commands.button("dismiss"), commands.button("restore")
        top = row(
            *(commands.button("ask_parser"), self.status),
            *(self.shows_dismissed, self._dismiss, self._restore),
            grow=self.status,
        )
        parts = splitter(Qt.Orientation.Vertical, {self.table: 1, self._examples: 1})
        self.setLayout(column(top, parts, grow=parts))
        self._list()

    def read(self) -> None:
        self.lookup.ask(mistakes.likely_mistakes, self._show)

    def start_over(self) -> None:
        """At the top of the next list, whatever was current in this one."""
        self._found = Mistakes([], [], 0, 0)
        self._list()

    def move_current(self, change: Callable[[Project, Suspect], None]) -> None:
        """Out of this list at once, since reading the corpus again may take a while."""
        suspect, found = self.table.current, self._found
        if suspect and self.workspace.apply(lambda: change(self.workspace.project, suspect)):
            lists = [found.suspects, found.dismissed]
            source, target = reversed(lists) if self.shows_dismissed.isChecked() else lists
            del source[self.table.currentIndex().row()]
            target.append(suspect)
            self._list()

    def _show(self, found: Mistakes) -> None:
        self._found = found
        count = tr_count("{count:,} finding.", "{count:,} findings.", len(found.suspects))
        if found.trees < FEWEST_TREES:
            advice = tr("The parser needs {count} reviewed trees.", count=FEWEST_TREES)
        elif not found.cross_validated:
            advice = tr("These only compare the same words. Ask the parser: it finds far more.")
        elif found.cross_validated != found.trees:
            advice = tr(
                "The parser judged {before:,} reviewed trees, and there are {now:,} now.",
                before=found.cross_validated,
                now=found.trees,
            )
        else:
            advice = tr("The likeliest mistakes come first. Many further down are right.")
        self.status.setText(f"{count} {advice}")
        self._list()

    def _list(self) -> None:
        is_dismissed = self.shows_dismissed.isChecked()
        self._dismiss.setHidden(is_dismissed)
        self._restore.setHidden(not is_dismissed)
        self.table.renew(self._found.dismissed if is_dismissed else self._found.suspects)
        self._show_current()

    def _show_current(self) -> None:
        suspect, language = self.table.current, self.workspace.settings.target
        self._examples.setVisible(suspect is not None)
        self.changed.emit()
        if suspect is None:
            return
        place, variation = suspect.place, suspect.variation
        caption = tr("Here: {arc}", arc=_now(suspect))
        self.here.show_word(caption, place.tree, place.word_id, language)
        self.there.button.setEnabled(variation is not None)
        if variation:
            other = variation.other
            caption = tr(
                "The same words in {sentence}: {arc}",
                sentence=isolate(other.tree.sent_id),
                arc=_arc(other.tree, other.word.head, other.word.label),
            )
            self.there.show_word(caption, other.tree, other.word_id, language)
        else:
            caption = tr("The parser would have: {arc}", arc=_alternative(suspect))
            self.there.show_word(caption, suspect.mended(), place.word_id, language)

    def _open(self) -> None:
        if it := self.table.current:
            advice = tr("{reason}. Perhaps {arc}.", reason=_reason(it), arc=_alternative(it))
            self.opened.emit(it.place, advice)

    def _open_other(self) -> None:
        if (suspect := self.table.current) and suspect.variation:
            other = suspect.variation.other
            advice = tr(
                "The same words in {sentence}: {arc}",
                sentence=isolate(suspect.place.tree.sent_id),
                arc=_now(suspect),
            )
            self.opened.emit(other, advice)
