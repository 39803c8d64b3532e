"""The current sentence: the slider, the struck-through tree, and the systems side by side."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QSlider

from treegraft.engine.annotation import Sentence, Side, Status
from treegraft.engine.compression.surface import render, subtree
from treegraft.engine.compression.types import USUAL_RATE, Kept
from treegraft.engine.store.models import Role
from treegraft.engine.workflows import tasks
from treegraft.engine.workflows.compression import corrections
from treegraft.engine.workflows.compression.collections import (
    OPTIONS,
    Compression,
    Options,
    System,
    has_tree,
)
from treegraft.engine.workflows.compression.planning import LivePlanner, Plans, choose
from treegraft.gui.actions import Actions, action
from treegraft.gui.engine_text import engine_text
from treegraft.gui.tabs.compression.canvas import ClickCanvas
from treegraft.gui.tabs.compression.results import SYSTEM_NAMES
from treegraft.gui.tabs.task_tab import TaskTab
from treegraft.gui.threads import Lookup
from treegraft.gui.translation import tr
from treegraft.gui.widgets.canvas.shapes import Part, WordRef
from treegraft.gui.widgets.layouts import choice_box, described, isolate, label
from treegraft.gui.widgets.table import Column, Table

# The system, its words if it only deletes, and its text.
Version = tuple[System, Kept | None, str]

_LONGEST_LIMIT = 100
_FREE, _RATE, _LIMIT = range(3)
_COLUMNS = (
    Column[Version](tr("System"), lambda it: SYSTEM_NAMES[it[0]], 9),
    Column[Version](tr("Words"), lambda it: str(len(it[1] or ()) or ""), 5, is_number=True),
    Column[Version](
        tr("Compression", "the shortened sentence"), lambda it: it[2], is_corpus_text=True
    ),
)


class Editor(QObject):
    def __init__(self, tab: TaskTab[Compression], canvas: ClickCanvas) -> None:
        super().__init__(tab)
        self._tab, self._canvas = tab, canvas
        self.commands = Actions(self, tab, canvas, tab.listing.table)
        self._options, self._planner = Options(), LivePlanner()
        self._sentence, self._system = Sentence(), System.MODEL
        self._plans: Plans = {}
        self._asked: object = None
        self.is_planning = False
        self.mode = choice_box(
            tr("Length"),
            tr("What the slider sets"),
            {
                tr("Best length"): _FREE,
                tr("Rate", "of compression"): _RATE,
                tr("Word limit"): _LIMIT,
            },
        )
        self.mode.activated.connect(self._change_mode)
        self.slider, self.length = QSlider(Qt.Orientation.Horizontal), label()
        self.slider.setMinimum(1)
        described(self.slider, tr("Length"), tr("How much of each sentence stays"))
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.slider.valueChanged.connect(self._slide)
        self.slider.sliderReleased.connect(self._save)
        self.length.setMinimumWidth(self.length.fontMetrics().horizontalAdvance("0") * 8)
        self.hint = label(wrap=True)
        self.versions = Table(tr("The compressions: choose one to see it in the tree"), _COLUMNS)
        self.versions.horizontalHeader().hide()
        self.versions.setWordWrap(True)
        self.versions.verticalHeader().setDefaultSectionSize(44)
        self.versions.fit_height(3, least=1)
        self.versions.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for chosen in (self.versions.clicked, self.versions.activated):
            chosen.connect(lambda at: self._show(self.versions.records[at.row()][0]))
        canvas.part_clicked.connect(lambda _, part: self._toggle(whole=part is Part.LABEL))
        self._lookup = Lookup(self, tab.project.path)
        self._lookup.failed.connect(tab.workspace.messages.warn)

    @property
    def item(self) -> Compression:
        return self._tab.item or Compression("")

    @property
    def kept(self) -> Kept | None:
        """What is shown, unless an answer to the last change is still to come."""
        version = self.versions.current
        is_stale = self.is_planning and self._system is not System.REFERENCE
        return version[1] if version and not is_stale else None

    @property
    def has_words(self) -> bool:
        return bool(self._sentence.words)

    @property
    def lacks_tree(self) -> bool:
        return self.has_words and not has_tree(self._sentence)

    def show_item(self, is_new: bool) -> None:
        item, project = self.item, self._tab.project
        if not self.slider.isSliderDown():
            self._show_options(project.records(OPTIONS).only)
        if is_new or item.sentence != self._sentence:
            self._sentence, self._plans = item.sentence, {}
            language = tasks.language_of(project, self._tab.spec.task)
            self._canvas.show_tree(self._sentence, language)
        if is_new:
            self._system = System.REFERENCE if item.reference else System.MODEL
        models = project.models.states(Role.COMPRESSOR)
        asked = (item.conllu, item.pins, self._options.keep_negation, models)
        if is_new or asked != self._asked:
            self._asked, self.is_planning = asked, True
            self._lookup.ask(
                partial(self._planner.plan, sentence=self._sentence, pins=item.pins), self._take
            )
        self._show(self._system)
        if is_new:
            self._canvas.select(WordRef(Side.TARGET, 1) if self.has_words else None)

    def _take(self, plans: Plans) -> None:
        self._plans, self.is_planning = plans, False
        self._show(self._system)

    def _show(self, system: System) -> None:
        """That system's version, or else the first that there is."""
        item, sentence, self._system = self.item, self._sentence, system
        length = self._options.length(sentence)
        chosen = {
            it: item.as_clicked(length) or choose(plan, sentence, item.pins, self._options)
            for it, plan in self._plans.items()
        }
        versions: list[Version] = [
            (it, kept, render(sentence, kept)) for it, kept in chosen.items()
        ]
        versions += [(System.REFERENCE, item.kept, item.reference)] * bool(item.reference)
        self.versions.show_records(versions)
        self.versions.selectRow(next((at for at, it in enumerate(versions) if it[0] is system), 0))
        shown, kept, _ = self.versions.current or (system, None, "")
        everything = frozenset(word.id for word in sentence.words)
        pins = {} if shown is System.REFERENCE else item.pins
        problem = tr(
            "This sentence could not be read.\n{problem}", problem=engine_text(item.problem)
        )
        self._canvas.strike(
            kept or everything, pins, problem if item.status is Status.BROKEN else ""
        )
        self.hint.setText(self._advice(shown, kept))
        for actions in (self.commands, self._tab.commands):
            actions.refresh()

    def _advice(self, shown: System, kept: Kept | None) -> str:
        if self.lacks_tree:
            return tr("This sentence has no tree yet. It needs a parser.")
        if shown is System.REFERENCE:
            return tr("This is the reference, and a click changes it. O shows the model's.")
        if kept and (excess := self._options.excess(self._sentence, kept)):
            return tr(
                "Grammar and pins come before the length. Words over or under it: {excess}",
                excess=isolate(f"{excess:+}"),
            )
        if shown is System.MODEL and self._planner.warning:
            return self._planner.warning
        return tr("Click a word to pin it as kept or dropped, or its label for the whole subtree.")

    def _show_options(self, options: Options) -> None:
        self._options = options
        mode = _LIMIT if options.limit else _FREE if options.rate is None else _RATE
        rate = USUAL_RATE if options.rate is None else options.rate
        self.mode.setCurrentIndex(mode)
        self.slider.blockSignals(True)
        self.slider.setMaximum(_LONGEST_LIMIT if options.limit else 100)
        self.slider.setValue(options.limit or round(100 * rate))
        self.slider.blockSignals(False)
        self.length.setText({_FREE: "", _RATE: f"{rate:.0%}", _LIMIT: f"≤ {options.limit}"}[mode])

    def _slide(self, value: int) -> None:
        options = self._options
        self._show_options(
            replace(options, limit=value) if options.limit else replace(options, rate=value / 100)
        )
        self._show(self._system)
        if not self.slider.isSliderDown():
            self._save()

    def _change_mode(self) -> None:
        options, mode = self._options, self.mode.currentData()
        length = options.length(self._sentence) or len(self.kept or self._sentence.words)
        self._options = replace(
            options,
            rate=None if mode == _FREE else options.rate or USUAL_RATE,
            limit=min(max(length, 1), _LONGEST_LIMIT) if mode == _LIMIT else None,
        )
        self._save()

    def _save(self) -> None:
        self._tab.workspace.apply(
            partial(tasks.set_options, self._tab.project, OPTIONS, self._options)
        )

    def _toggle(self, *, whole: bool) -> None:
        word, version = self._canvas.selected, self.versions.current
        if word is None or version is None:
            return
        kept = version[1] or frozenset(it.id for it in self._sentence.words)
        words = subtree(self._sentence, word.id) if whole else frozenset([word.id])
        if version[0] is System.REFERENCE:
            change = partial(corrections.change_reference, words=words, stay=word.id not in kept)
            if self._tab.edit("Change reference", change):
                self._tab.inform(tr("You changed the reference. Undo takes that back."))
        else:
            stay = not self.item.pins.get(word.id, word.id in kept)
            change = partial(corrections.edit, shown=kept, options=self._options, words=words)
            self._tab.edit("Pin", partial(change, stay=stay))

    @action("Other system", "Go", "O", when="has_words")
    def next_system(self) -> None:
        """Show the next system's compression in the tree"""
        if records := self.versions.records:
            self._show(records[(self.versions.currentIndex().row() + 1) % len(records)][0])

    @action("Keep or drop the word", "Word", "Space", when="has_words")
    def toggle_word(self) -> None:
        """Pin the selected word the other way. Only what it needs changes with it"""
        self._toggle(whole=False)

    @action("Keep or drop the subtree", "Word", "B", when="has_words")
    def toggle_subtree(self) -> None:
        """Pin the selected word, with all that depends on it, the other way"""
        self._toggle(whole=True)

    @action("Unpin all", "Word", "U", when="has_words")
    def unpin_all(self) -> None:
        """Leave every word of this sentence to the model again"""
        self._tab.edit("Unpin", corrections.unpin_all)

    @action("Shorter", "Go", "[", when="has_words")
    def shorter(self) -> None:
        """Move the slider down"""
        self.slider.setValue(self.slider.value() - (1 if self._options.limit else 5))

    @action("Longer", "Go", "]", when="has_words")
    def longer(self) -> None:
        """Move the slider up"""
        self.slider.setValue(self.slider.value() + (1 if self._options.limit else 5))
