"""Actions that change what the selected word is: its columns, and where it starts and ends."""

from collections.abc import Callable, Sequence
from functools import partial

from treegraft.engine.annotation import Layer, Side, Word, inventory
from treegraft.engine.annotation.scheme import Value, fits
from treegraft.engine.annotation.values import Field, get_value
from treegraft.engine.workflows.grammar.glosses import glosses_for
from treegraft.engine.workflows.treebank.editing import Outcome
from treegraft.gui.actions import Actions, action
from treegraft.gui.tabs.sentence_tab import SentenceTab
from treegraft.gui.translation import tr
from treegraft.gui.widgets.canvas.shapes import Part
from treegraft.gui.widgets.feature_prompt import FeaturePrompt
from treegraft.gui.widgets.picker import Picker
from treegraft.gui.widgets.prompt import Popup, Prompt
from treegraft.gui.words import side_by_side

_MOST_OFFERS, _LONGEST_OFFER = 4, 30


class WordActions:
    def __init__(self, tab: SentenceTab) -> None:
        self._tab, self._editor = tab, tab.editor
        self.commands = Actions(self, tab, tab.canvas)
        by_part = {
            Part.LABEL: self.label,
            Part.TAG: self.tag,
            Part.FORM: self.form,
            Part.LEMMA: self.lemma,
            Part.FEATURE: self.features,
            Part.GLOSS: self.gloss,
        }
        tab.canvas.part_clicked.connect(lambda _, part: by_part[part]())

    @property
    def word(self) -> Word | None:
        return self._tab.word

    def _bound(self, change: Callable[..., Outcome], *arguments: object) -> Callable[..., bool]:
        """An edit of the word that is selected now, whatever is selected when it is made."""
        tab, word = self._tab, self._tab.canvas.selected
        assert word is not None
        return partial(
            tab.workspace.edit_unchanged, tab.workspace.pair, change, word.side, word.id, *arguments
        )

    def _show(self, popup: Popup) -> None:
        """On the side of the word that its arcs are not on."""
        canvas, word = self._tab.canvas, self._tab.canvas.selected
        assert word is not None
        canvas.start_connection(None)
        has_source_above = bool(canvas.pair.source.words) and not canvas.is_wrapped
        hangs_below = word.side is Side.TARGET and has_source_above
        popup.show_beside(canvas.screen_box(word), above=hangs_below)

    def _pick(self, layer: Layer, name: str, hint: str, help_for: Callable[[str], str]) -> None:
        """The scheme's names, the commonest at the top."""
        if (word := self.word) and (ref := self._tab.canvas.selected):
            guide, current = self._tab.workspace.guide, getattr(word, layer)
            scheme, names = guide.scheme(ref.side), guide.names(layer, ref.side)
            picker = Picker(
                self._tab,
                name,
                hint,
                {it: tr(help_for(it)) for it in (*names, current) if it},
                current,
                self._bound(self._editor.set_value, Field(layer)),
                near_miss=lambda it: scheme.near_miss(Value(layer, it)),
                can_add=lambda it: ref.side is Side.TARGET and fits(scheme.kind, Value(layer, it)),
                add=lambda it: guide.add([Value(layer, it)]),
            )
            self._show(picker)

    def _ask(self, field: Field, caption: str, offers: Sequence[str] = ()) -> None:
        if word := self.word:
            take = self._bound(self._editor.set_value, field)
            prompt = Prompt(self._tab, caption, get_value(word, field), take)
            prompt.offer(offers)
            self._show(prompt)

    @action("Label…", "Tree", "L", when="word")
    def label(self) -> None:
        """Change the label of the selected word's arc"""
        self._pick(
            Layer.LABEL, tr("Label"), tr("Type a label, then press Enter"), inventory.label_help
        )

    @action("Tag…", "Word", "T", when="word")
    def tag(self) -> None:
        """Change the selected word's part of speech"""
        self._pick(
            Layer.TAG,
            tr("Tag"),
            tr("Type a tag, then press Enter"),
            lambda it: inventory.tags().get(it, ""),
        )

    @action("Form…", "Word", "W", "F2", when="word")
    def form(self) -> None:
        """Change how the word is written"""
        self._ask(Field.FORM, tr("Form"))

    @action("Lemma…", "Word", "E", when="word")
    def lemma(self) -> None:
        """Change the word's lemma"""
        self._ask(Field.LEMMA, tr("Lemma"))

    @action("Features…", "Word", "F", when="word")
    def features(self) -> None:
        """Change the word's features"""
        if (word := self.word) and (ref := self._tab.canvas.selected):
            guide, take = (
                self._tab.workspace.guide,
                self._bound(self._editor.set_value, Field.FEATS),
            )
            complete = guide.features(lambda: word.tag, ref.side)
            self._show(
                FeaturePrompt(self._tab, word.feats, take, complete, lambda: guide.slip, guide.add)
            )

    @action("Gloss…", "Word", "G", when="word")
    def gloss(self) -> None:
        """Change the word's gloss. One that its form has elsewhere is offered"""
        if (word := self.word) and (ref := self._tab.canvas.selected):
            offers = glosses_for(self._tab.workspace.project, ref.side, word)
            shown = side_by_side(it[:_LONGEST_OFFER] for it in offers[:_MOST_OFFERS])
            caption = tr("Gloss. Elsewhere: {glosses}", glosses=shown)
            self._ask(Field.GLOSS, caption if offers else tr("Gloss"), offers)

    @action("MISC…", "Word", "I", when="word")
    def misc(self) -> None:
        """Change the word's MISC items"""
        self._ask(Field.MISC, tr("MISC, as Key=Value|Key=Value"))

    @action("Split…", "Word", "X", when="word")
    def split(self) -> None:
        """Split the word. Parts that do not spell it make a multiword token"""
        if word := self.word:
            split = self._bound(self._editor.split_word)
            prompt = Prompt(
                self._tab,
                tr("Put a space between the parts"),
                word.form,
                lambda text: split(text.split()),
            )
            prompt.input.deselect()
            self._show(prompt)

    @action("Merge with the next word", "Word", "M", when="word")
    def merge(self) -> None:
        """Make one word of this word and the next"""
        self._bound(self._editor.merge_words)()

    @action("Multiword token with the next", "Word", "U", when="word")
    def join_token(self) -> None:
        """Make this word and the next the parts of one multiword token"""
        self._bound(self._editor.join_multiword_token)()

    @action("Remove multiword token", "Word", "Shift+U", when="word")
    def remove_token(self) -> None:
        """Make each word of the multiword token a token of its own"""
        self._bound(self._editor.remove_multiword_token)()
