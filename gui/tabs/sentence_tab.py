"""What the tabs that show the current pair share: the canvas, and moving about."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QSpinBox, QWidget

from treegraft.engine.annotation import Layer, Pair, Side, Word
from treegraft.engine.store.pairs import Summary
from treegraft.engine.workflows.corpus.browsing import neighbour, next_in_queue
from treegraft.engine.workflows.held_out import is_test_sentence
from treegraft.engine.workflows.treebank.editing import TREE_REVIEW, Outcome
from treegraft.gui.actions import action
from treegraft.gui.dialogs.repair import open_repair
from treegraft.gui.engine_text import engine_text
from treegraft.gui.tabs.link_offer import LinkOffer
from treegraft.gui.tabs.pair_actions import PairActions
from treegraft.gui.tabs.review_tab import ReviewTab
from treegraft.gui.tabs.word_keys import WordKeys
from treegraft.gui.translation import tr, tr_count
from treegraft.gui.widgets.canvas.pair_view import PairCanvas
from treegraft.gui.widgets.canvas.shapes import Options, WordRef
from treegraft.gui.widgets.layouts import described, isolate, label, plain_tooltip, row
from treegraft.gui.widgets.pair_sheet import PairSheet
from treegraft.gui.words import HELD_OUT, STATUS_NAMES, flag_names
from treegraft.gui.workspace import Workspace


class SentenceTab(ReviewTab[Pair]):
    def __init__(self, workspace: Workspace) -> None:
        self.canvas = PairCanvas(tr("{tab} of the current sentence", tab=tr(self.title)))
        super().__init__(workspace, TREE_REVIEW, self.canvas)
        self.sheet = PairSheet(self.canvas)
        self.editor = workspace.editor
        self.word_keys = WordKeys(self, self.canvas)
        self.pair_actions = PairActions(workspace, self, self.canvas)
        self.link_offer = LinkOffer(workspace, self, self.canvas)
        self.number = QSpinBox(minimum=1)
        self.number.setKeyboardTracking(False)
        described(self.number, tr("Sentence number"), tr("Type a number to go to that sentence"))
        self.number.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.number.valueChanged.connect(self._jump)
        self.status, self.hint = label(), label()
        for line in (self.status, self.hint):
            line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.shown_id = 0
        self.canvas.connected.connect(self.connect_words)
        self.canvas.selection_changed.connect(self.show_selection)
        workspace.pair_changed.connect(self.refresh_if_shown)

    def top_row(self, *buttons: QWidget) -> QLayout:
        previous = self.commands.button("previous_record", "‹")
        following = self.commands.button("next_record", "›")
        for button in (previous, following):
            button.setFixedWidth(34)
        buttons = self.repair_button, self.link_offer.button, *buttons
        return row(previous, self.number, following, self.status, *buttons, grow=self.status)

    @property
    def item(self) -> Pair | None:
        return self.workspace.pair if self.item_id else None

    @property
    def item_id(self) -> int:
        return self.workspace.pair_id

    @property
    def has_words(self) -> bool:
        return bool(self.workspace.pair.target.words)

    @property
    def word(self) -> Word | None:
        selected = self.canvas.selected
        return self.workspace.pair.side(selected.side)[selected.id] if selected else None

    def edit_word(self, change: Callable[..., Outcome], *arguments: object) -> bool:
        word = self.canvas.selected
        return word is not None and self.workspace.edit(change, word.side, word.id, *arguments)

    def options(self) -> Options:
        is_on = self.commands.is_on
        switches = {
            Layer.LEMMA: "show_lemmas",
            Layer.TAG: "show_tags",
            Layer.FEATS: "show_features",
        }
        return Options(
            rows=tuple(layer for layer, switch in switches.items() if is_on(switch)),
            glosses=is_on("show_glosses"),
            transliteration=is_on("show_transliteration"),
            hierarchy=is_on("show_hierarchy"),
            mirror_source=is_on("mirror_source"),
            numbers=True,
            enhanced=True,
            wraps=is_on("wrap_lines"),
        )

    def placeholder(self) -> str:
        """What the canvas says when it has no words to draw."""
        unread = self.workspace.pair.unread
        if unread is None:
            return ""
        return tr(
            "This sentence could not be read.\n{problem}", problem=engine_text(unread.problem)
        )

    def advice(self) -> str:
        """The line under the canvas."""
        raise NotImplementedError

    def connect_words(self, first: WordRef, second: WordRef) -> None:
        """Two words on different sides are linked, or unlinked if they were."""
        if first.side is second.side:
            self.canvas.start_connection(second)
            return
        cell = (first.id, second.id) if first.side is Side.SOURCE else (second.id, first.id)
        self.link_offer.toggle_link(cell)

    def refresh(self) -> None:
        workspace, settings = self.workspace, self.workspace.settings
        marked = workspace.outcome.moved | workspace.outcome.proposed
        options, moved = self.options(), {WordRef(Side.TARGET, it) for it in marked}
        self.sheet.show_texts(workspace.pair, options)
        self.canvas.show_pair(
            workspace.pair, (settings.source, settings.target), options, moved, self.placeholder()
        )
        is_new = workspace.pair_id != self.shown_id or not self.canvas.selected
        self.shown_id = workspace.pair_id
        self._show_status()
        if is_new:
            self.canvas.select(WordRef(Side.TARGET, 1) if self.has_words else None)
        else:
            self.show_selection()

    def show_selection(self) -> None:
        self.refresh_actions()
        self.sheet.mark_selection()
        outcome = self.workspace.outcome
        if outcome.proposed and not self.canvas.anchor:
            self.hint.setText(
                tr_count(
                    "This tree is reviewed, so it stays. "
                    "The change suggests another {count:,} marked arc.",
                    "This tree is reviewed, so it stays. "
                    "The change suggests another {count:,} marked arcs.",
                    len(outcome.proposed),
                )
            )
        else:
            self.hint.setText(self.advice())

    def _show_status(self) -> None:
        summary, pair = self.workspace.summary, self.workspace.pair
        if summary is None:
            return
        self.number.blockSignals(True)
        self.number.setMaximum(int(self.project.pairs.last_position))
        self.number.setValue(int(summary.position))
        self.number.blockSignals(False)
        filtered = pair.filter_reason and tr("Filtered: {reason}", reason=tr(pair.filter_reason))
        parts = (
            STATUS_NAMES[pair.status],
            HELD_OUT if is_test_sentence(self.project, pair.target) else "",
            *flag_names(summary.flags),
            filtered,
            summary.sent_id and isolate(summary.sent_id),
        )
        self.status.setText("  ·  ".join(filter(None, parts)))
        self.status.setToolTip(plain_tooltip(self.status.text()))

    def _jump(self, number: int) -> None:
        self.workspace.go_to(self.project.pairs.at(number))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter or Esc in the row of controls gives the keys back to the sentence."""
        if event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.canvas.setFocus()
        else:
            super().keyPressEvent(event)

    def set_in_front(self, in_front: bool) -> None:
        super().set_in_front(in_front)
        if in_front:
            self.canvas.setFocus()

    def go_to_neighbour(self, *, back: bool) -> None:
        self.workspace.go_to(neighbour(self.project, self.item_id, back=back))

    def apply_and_go_on(self, change: Callable[[], object]) -> bool:
        return self.workspace.apply(change, self._following)

    def _following(self) -> Summary | None:
        # A finished treebank is read through in order.
        here = self.item_id
        following = next_in_queue(self.project, here) or neighbour(self.project, here)
        if following is None:
            self.workspace.messages.refuse(
                tr("No sentence is left to review. File ▸ Export writes the trees.")
            )
        return following

    def repair(self) -> None:
        open_repair(self, self.workspace, self.item_id)

    @action("Sentence by number", "Go", "Ctrl+G")
    def ask_for_number(self) -> None:
        """Type the number of the sentence to go to"""
        self.number.setFocus()
        self.number.selectAll()

    @action("Other sentence of the pair", "Go", "Up", "Down", when="word")
    def other_side(self) -> None:
        """Select the linked word on the other side"""
        selected, pair = self.canvas.selected, self.workspace.pair
        if selected and pair.source.words and pair.target.words and self.canvas.options.source:
            is_source = selected.side is Side.SOURCE
            other = Side.TARGET if is_source else Side.SOURCE
            linked = (pair.links.targets_of if is_source else pair.links.sources_of)(selected.id)
            nearby = min(selected.id, len(pair.side(other).words))
            self.canvas.select(WordRef(other, linked[0] if linked else nearby))

    @action("Line above", "Go", "Shift+Up", when="word")
    def line_above(self) -> None:
        """Select the word above, in a sentence of several lines"""
        self.canvas.change_line(-1)

    @action("Line below", "Go", "Shift+Down", when="word")
    def line_below(self) -> None:
        """Select the word below, in a sentence of several lines"""
        self.canvas.change_line(1)

    @action("Call off", "Go", "Escape")
    def call_off(self) -> None:
        """Stop drawing the arc or link"""
        self.canvas.start_connection(None)

    @action("Tags", "View", switch=True)
    def show_tags(self) -> None:
        """Show each word's part of speech"""
        self.refresh_if_shown()

    @action("Lemmas", "View", "Shift+E", switch=False)
    def show_lemmas(self) -> None:
        """Show each word's lemma. Accept confirms lemmas only while they are shown"""
        self.refresh_if_shown()

    @action("Features", "View", "Shift+F", switch=False)
    def show_features(self) -> None:
        """Show each word's features. Accept confirms features only while they are shown"""
        self.refresh_if_shown()

    @action("Glosses", "View", "Shift+G", switch=True)
    def show_glosses(self) -> None:
        """Show each word's gloss, in a sentence that has any"""
        self.refresh_if_shown()

    @action("Transliteration", "View", switch=True)
    def show_transliteration(self) -> None:
        """Show each word in Latin letters too"""
        self.refresh_if_shown()

    @action("Hierarchy in place of arcs", "View", "Y", switch=False)
    def show_hierarchy(self) -> None:
        """Draw each word as deep as it lies in the tree, or go back to arcs"""
        self.refresh_if_shown()

    @action("Source in the target's direction", "View", "D", switch=True)
    def mirror_source(self) -> None:
        """Run the source words the same way as the target's, so that fewer links cross"""
        self.refresh_if_shown()

    @action("Wrap long sentences", "View", switch=True)
    def wrap_lines(self) -> None:
        """Break a sentence that is wider than the window into lines"""
        self.refresh_if_shown()

    @action("Zoom in", "View", "Ctrl++", "Ctrl+=")
    def zoom_in(self) -> None:
        """Make the words larger"""
        self.canvas.zoom_by(1)

    @action("Zoom out", "View", "Ctrl+-")
    def zoom_out(self) -> None:
        """Make the words smaller"""
        self.canvas.zoom_by(-1)

    @action("Fit to width", "View", "Ctrl+9")
    def fit_width(self) -> None:
        """Show the whole sentence in one line, however long it is"""
        self.canvas.fit_width()

    @action("Automatic size", "View", "Ctrl+0")
    def automatic_size(self) -> None:
        """Fit each sentence as far as it stays readable"""
        self.canvas.set_zoom(None)
