"""What a project keeps for the Compression tab."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cache
from itertools import pairwise
from operator import attrgetter, eq
from typing import Any

from treegraft.engine.annotation import Pair, Sentence, Status, Tree
from treegraft.engine.annotation.offsets import letters, matching_edges
from treegraft.engine.compression.pairs import kept_words, target_length
from treegraft.engine.compression.surface import render
from treegraft.engine.compression.types import DEFAULT_LOSS, Kept, Loss
from treegraft.engine.errors import Problem
from treegraft.engine.formats.conllu import format_sentence, parse_sentence
from treegraft.engine.store.collection import LAST, Collection, Index, collection_of, the_only
from treegraft.engine.store.project import Project
from treegraft.engine.store.settings import Settings
from treegraft.engine.workflows.corpus.sides import CorpusSide
from treegraft.engine.workflows.documents import document_collection


class System(StrEnum):
    MODEL = "model"
    RULES = "rules"
    CUT = "cut"
    REFERENCE = "reference"


@dataclass(slots=True)
class Compression:
    text: str
    # The words, with their tree once they have one. Empty if it could not be read.
    conllu: str = ""
    status: Status = Status.UNREVIEWED
    # What a person made of it, and its words. There are none if it is not a pure deletion.
    reference: str = ""
    kept: Kept | None = None
    pins: dict[int, bool] = field(default_factory=dict)
    # A machine split the words and nothing refers to them, so a parser may split them again.
    is_raw: bool = False
    # The tree came with the sentence, so no parser replaces it.
    has_own_tree: bool = False
    problem: Problem | None = None
    # The words as a person's last click left them, by the length that was asked for then.
    edited: dict[int, Kept] = field(default_factory=dict)
    # Where it stands in the project's corpus, if it is drawn from there. Its words and tree are
    # then read from the corpus, and `conllu` saves those that a person's choices refer to.
    side: CorpusSide | None = None
    pair_id: int = 0

    @property
    def sentence(self) -> Sentence:
        return parse_sentence(self.conllu) if self.conllu else Sentence()

    @sentence.setter
    def sentence(self, sentence: Sentence) -> None:
        if self.reference and (self.kept is None or sentence.forms != self.sentence.forms):
            self.kept = kept_words(sentence, self.reference)
        self.conllu = format_sentence(sentence)

    @property
    def is_rewritten(self) -> bool:
        return bool(self.reference) and self.kept is None

    def as_clicked(self, length: int) -> Kept | None:
        """What the last click left, unless another length is asked for. 0 asks for none."""
        return self.edited.get(length) if length else next(iter(self.edited.values()), None)

    def take_words(self, sentence: Sentence) -> None:
        """Carries a person's choices over to the same text, in other words or with another tree."""
        old = self.sentence.forms if self.reference or self.pins else sentence.forms
        self.text, self.conllu = sentence.text, format_sentence(sentence)
        if old == sentence.forms:
            return
        # The shortest stretches of the old and of the new words that spell the same.
        stretches = [
            (set(range(start + 1, end + 1)), range(new_start + 1, new_end + 1))
            for (start, new_start), (end, new_end) in pairwise(
                sorted(matching_edges(old, sentence.forms).items())
            )
        ]

        def carried(words: Iterable[int]) -> Kept:
            chosen = set(words)
            return frozenset(it for olds, news in stretches if olds <= chosen for it in news)

        self.pins = {
            word: stay
            for stay in (True, False)
            for word in carried(it for it, pin in self.pins.items() if pin is stay)
        }
        # They are for a length in the old words. The pins decide the new compression.
        self.edited = {}
        kept = self.kept or frozenset()
        if kept and all(olds <= kept or not olds & kept for olds, _ in stretches):
            self.kept = carried(kept)
            if letters("".join(old)) != letters("".join(sentence.forms)):
                self.reference = render(sentence, self.kept)
        elif self.reference:
            self.kept = kept_words(sentence, self.reference)


def has_tree(sentence: Sentence) -> bool:
    return bool(sentence.words) and Tree(sentence).is_complete


@dataclass(frozen=True, slots=True)
class Options:
    # With neither a rate nor a limit, the model chooses the length.
    rate: float | None = None
    # With a limit, the rate does not count.
    limit: int | None = None
    keep_negation: bool = True
    loss: Loss = DEFAULT_LOSS

    @property
    def sets_length(self) -> bool:
        return self.rate is not None or bool(self.limit)

    def length(self, sentence: Sentence) -> int:
        """The number of words that is asked for, or 0 if none is."""
        words = len(sentence.words)
        if self.limit:
            return min(words, self.limit)
        return 0 if self.rate is None else target_length(words, self.rate)

    def excess(self, sentence: Sentence, kept: Kept) -> int:
        """How many words more than were asked for. Under a rate, it is negative if fewer."""
        length = self.length(sentence)
        excess = len(kept) - length if length else 0
        return max(excess, 0) if self.limit else excess


@dataclass(frozen=True, slots=True)
class Rating:
    sentence: str
    system: System
    output: str
    importance: int
    grammaticality: int


def _index(item: Compression) -> Index:
    is_done = item.status is Status.REVIEWED and not item.is_rewritten
    return Index(item.status, item.text, LAST * is_done - len(item.text))


def _follow_corpus(
    item: Compression, pair_of: Callable[[int], Pair | None], settings: Settings
) -> None:
    if item.side is None:
        return
    pair, saved = pair_of(item.pair_id), item.sentence
    sentence = item.side.sentence(pair, settings) if pair else Sentence()
    if not sentence.words:
        # It has left the corpus, and goes on as a sentence of the tab's own.
        if not saved.words:
            item.sentence, item.is_raw = Sentence.from_text(item.text, item.text.split()), True
    elif not (item.reference or item.pins) or _is_same_sentence(saved, sentence):
        item.has_own_tree, item.is_raw = has_tree(sentence), False
        # Where the corpus has no tree, that of the tab's parser stays while it fits.
        given = {format_sentence(it.without_guesses()) for it in (saved, sentence) if saved.words}
        if item.has_own_tree or len(given) != 1:
            item.take_words(sentence)


def _is_same_sentence(old: Sentence, new: Sentence) -> bool:
    """But for its word boundaries or a few spellings. Not once it is cut, or joined to another."""
    if letters("".join(old.forms)) == letters("".join(new.forms)) or old.text == new.text:
        return True
    alike = sum(map(eq, old.forms, new.forms))
    return len(old.words) == len(new.words) and 2 * alike > len(old.words)


def _rebase(item: Compression, newer: Compression) -> None:
    if item.side and newer.side and item.text == newer.text:
        item.take_words(newer.sentence)
        item.side, item.pair_id, item.has_own_tree = newer.side, newer.pair_id, newer.has_own_tree
        return
    is_same = item.text == newer.text and not item.has_own_tree and newer.conllu
    if is_same and (item.is_raw or item.sentence.forms == newer.sentence.forms):
        item.sentence = newer.sentence


# As they are saved, for what needs no words or trees.
SAVED_SENTENCES = collection_of(
    "compression/sentences", Compression, _index, _rebase, identity=attrgetter("text")
)
SENTENCES = replace(SAVED_SENTENCES, follow_corpus=_follow_corpus)
OPTIONS = collection_of("compression/options", Options, identity=the_only)
RATINGS = collection_of("compression/ratings", Rating, lambda _: Index(), identity=repr)
MODEL_TEXT = document_collection("compression/language model")
ALL: tuple[Collection[Any], ...] = (SENTENCES, OPTIONS, RATINGS, MODEL_TEXT)


def find_in_corpus(project: Project, item_ids: Iterable[int]) -> None:
    """For sentences from another project, whose pair ids may stand for other text in this one."""

    @cache
    def ids_by_text(side: CorpusSide) -> dict[str, int]:
        return {it.text: it.pair_id for it in side.texts(project)}

    items, settings = project.records(SAVED_SENTENCES), project.settings.current
    for item_id in item_ids:
        with items.editing(item_id) as item:
            pair = project.pairs.get(item.pair_id) or Pair()
            if item.side and item.side.sentence(pair, settings).text != item.text:
                item.pair_id = ids_by_text(item.side).get(item.text, 0)
