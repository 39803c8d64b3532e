"""The current sentence on the canvas, and the actions that mark its entities and mend its words."""

from functools import partial

from treegraft.engine.annotation import Pair, Span, Status, marking
from treegraft.engine.workflows.entities import spreading
from treegraft.engine.workflows.entities.collections import types_in_use
from treegraft.engine.workflows.entities.spreading import Decision, Occurrence
from treegraft.gui.actions import Actions, action
from treegraft.gui.dialogs.preview import PreviewDialog
from treegraft.gui.engine_text import engine_text
from treegraft.gui.tabs.entities.results import METHOD_NAMES
from treegraft.gui.tabs.task_tab import TaskTab
from treegraft.gui.threads import Lookup
from treegraft.gui.translation import tr
from treegraft.gui.widgets.canvas.entities import EntityPicture, word_ref
from treegraft.gui.widgets.canvas.runs import RunCanvas
from treegraft.gui.widgets.canvas.shapes import Part, WordRef
from treegraft.gui.widgets.layouts import isolate, label
from treegraft.gui.widgets.picker import Picker
from treegraft.gui.widgets.prompt import Prompt
from treegraft.gui.widgets.table import Column

MAX_OCCURRENCES = 1_000
_TYPE_HELP = {"ORG": tr("organisation"), "PER": tr("person"), "LOC": tr("place")}


class Marking:
    def __init__(self, tab: TaskTab[Pair], canvas: RunCanvas) -> None:
        self._tab, self._canvas = tab, canvas
        self.commands = Actions(self, tab, canvas, tab.listing.table)
        # The types that have been seen or typed, and the one that dragging gives.
        self._types, self.type = dict(_TYPE_HELP), "ORG"
        self._knows_types = False
        self.decision: Decision | None = None
        canvas.set_zoom(1)
        canvas.dragged.connect(lambda: self._mark(self.type))
        canvas.resized.connect(self.draw)
        canvas.part_clicked.connect(self._on_click)
        canvas.selection_changed.connect(self.commands.refresh)

    @property
    def pair(self) -> Pair:
        return self._tab.item or Pair()

    @property
    def has_selection(self) -> bool:
        return bool(self._canvas.run) and self._canvas.run.stop <= len(self.pair.target.words)

    @property
    def span(self) -> Span | None:
        """The entity or suggestion that holds the whole selection."""
        run = self._canvas.run
        spans = self.pair.entities.spans if run else ()
        return next((it for it in spans if it.start <= run.start and run.stop <= it.end), None)

    def learn_types(self) -> None:
        """A corpus that has types of its own, and no ORG, starts with its commonest."""
        if not self._knows_types and (types := types_in_use(self._tab.project)):
            self._types, self._knows_types = dict.fromkeys(types, "") | self._types, True
            self.type = self.type if self.type in types else types[0]

    def draw(self) -> None:
        pair, canvas = self.pair, self._canvas
        self._types |= {it.type: "" for it in pair.entities.spans if it.type not in self._types}
        votes = {} if pair.entities.status is Status.REVIEWED else pair.entities.suggestions.votes
        voters = {str(it): name for it, name in METHOD_NAMES.items() if it in votes}
        room = canvas.maximumViewportSize().width() - canvas.verticalScrollBar().sizeHint().width()
        note = pair.unread and tr(
            "This sentence could not be read.\n{problem}", problem=engine_text(pair.unread.problem)
        )
        canvas.show_diagram(
            EntityPicture(pair.target, room / canvas.zoom - 1, voters), placeholder=note or ""
        )

    def start_afresh(self) -> None:
        self._canvas.verticalScrollBar().setValue(0)
        self._canvas.select(word_ref(0) if self.pair.target.words else None)
        if self.pair.entities.suggested:
            self._select(self.pair.entities.suggested[0])

    def _select(self, span: Span) -> None:
        self._canvas.select_run(word_ref(span.start), word_ref(span.end - 1))

    def _on_click(self, _: WordRef, part: Part) -> None:
        if part is Part.LABEL:
            self.choose_type()
        else:
            self._mark(self.type)

    def _chosen(self, name: str) -> Span:
        """One word of an entity stands for all of it."""
        run, span = self._canvas.run, self.span
        return (
            span._replace(type=name) if span and len(run) == 1 else Span(run.start, run.stop, name)
        )

    def _mark(self, name: str) -> None:
        if self.has_selection:
            self._decide(self.pair, self._chosen(name), is_name=True)

    def _decide(self, seen: Pair, span: Span, *, is_name: bool) -> None:
        name, change = ("Mark entity", marking.mark) if is_name else ("Reject", marking.reject)
        if is_name and span.type.split() == [span.type]:
            self.type = span.type
        if self._tab.edit_unchanged(seen, name, partial(change, span=span)):
            self.decision = Decision(seen.target.text_of(span), span.type, is_name)
            self._select(span)

    @action("Extend to the left", "Go", "Shift+Left", when="has_selection")
    def extend_left(self) -> None:
        """Take the word to the left into the selection"""
        self._canvas.extend(-1)

    @action("Extend to the right", "Go", "Shift+Right", when="has_selection")
    def extend_right(self) -> None:
        """Take the word to the right into the selection"""
        self._canvas.extend(1)

    @action("Next entity", "Go", "E", when="has_selection")
    def next_entity(self) -> None:
        """Select the next entity or suggestion"""
        spans = self.pair.entities.spans
        later = [span for span in spans if span.start >= self._canvas.run.stop]
        if later or spans:
            self._select((later or spans)[0])

    @action("Organisation", "Review", "1", when="has_selection")
    def mark_organisation(self) -> None:
        """Mark the selected words as ORG"""
        self._mark("ORG")

    @action("Person", "Review", "2", when="has_selection")
    def mark_person(self) -> None:
        """Mark the selected words as PER"""
        self._mark("PER")

    @action("Place", "Review", "3", when="has_selection")
    def mark_place(self) -> None:
        """Mark the selected words as LOC"""
        self._mark("LOC")

    @action("Other type…", "Review", "T", when="has_selection")
    def choose_type(self) -> None:
        """Mark the selected words with any type, or with a new one"""
        seen, span = self.pair, self._chosen(self.span.type if self.span else self.type)

        def pick(name: str) -> None:
            self._decide(seen, span._replace(type=name), is_name=True)

        hint = tr("Type a type, then press Enter")
        picker = Picker(self._tab, tr("Type"), hint, self._types, span.type, pick)
        picker.show_beside(self._canvas.screen_box(word_ref(span.start)), above=False)

    @action("Confirm the suggestion", "Review", "V", when="span")
    def confirm(self) -> None:
        """Confirm the selected suggestion, and select the next"""
        if span := self.span:
            self._decide(self.pair, span, is_name=True)
            self.next_entity()

    @action("Reject", "Review", "R", "Delete", "Backspace", when="span")
    def reject(self) -> None:
        """Take away the selected entity or suggestion. It is not suggested here again"""
        if span := self.span:
            self._decide(self.pair, span, is_name=False)

    @action("Apply to all occurrences…", "Review", "A", when="decision")
    def apply_elsewhere(self) -> None:
        """Make your last decision wherever else those words occur"""
        tab, decision = self._tab, self.decision
        assert decision is not None

        def apply(chosen: list[Occurrence]) -> str:
            return tab.workspace.apply_in_bulk(
                lambda editor: spreading.apply_decision(editor.project, decision, chosen)
            )

        values = {"name": isolate(decision.text), "type": decision.type, "most": MAX_OCCURRENCES}
        intro = label(
            tr("Mark {name} as {type} in these places (at most {most:,} at a time):", **values)
            if decision.is_name
            else tr(
                "Reject {name} as {type} in these places (at most {most:,} at a time):", **values
            )
        )
        columns = [Column[Occurrence](tr("Context"), lambda it: it.context, is_corpus_text=True)]
        dialog = PreviewDialog(tab, tr("Apply to all occurrences"), intro, columns, apply)
        lookup = Lookup(dialog, tab.project.path)
        lookup.found.connect(dialog.add)
        dialog.finished.connect(lookup.stop)
        lookup.start(partial(spreading.occurrences, decision=decision), MAX_OCCURRENCES)
        dialog.open()

    @action("Split the word…", "Word", "X", when="has_selection")
    def split_word(self) -> None:
        """Split the selected word"""
        seen, place = self.pair, self._canvas.run.start

        def split(text: str) -> bool:
            change = partial(marking.split_word, place=place, parts=text.split())
            return self._tab.edit_unchanged(seen, "Split word", change)

        caption = tr("Put a space where the word splits")
        prompt = Prompt(self._tab, caption, seen.target.forms[place], split)
        prompt.input.deselect()
        prompt.show_beside(self._canvas.screen_box(word_ref(place)), above=False)

    @action("Merge words", "Word", "M", when="has_selection")
    def merge_words(self) -> None:
        """Make one word of the selected words, or of this word and the next"""
        run = self._canvas.run

        def merge(pair: Pair) -> None:
            for _ in range(max(1, len(run) - 1)):
                marking.merge_words(pair, run.start)

        if self._tab.edit("Merge words", merge):
            self._canvas.select(word_ref(run.start))
