"""What a project keeps for the Compression tab."""

from dataclasses import dataclass, field
from enum import StrEnum
from operator import attrgetter
from typing import Any

from treegraft.engine.annotation import Sentence, Status, Tree
from treegraft.engine.compression.pairs import kept_words, target_length
from treegraft.engine.compression.types import DEFAULT_LOSS, Kept, Loss
from treegraft.engine.errors import Problem
from treegraft.engine.formats.conllu import format_sentence, parse_sentence
from treegraft.engine.store.collection import LAST, Collection, Index, collection_of, the_only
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


def has_tree(sentence: Sentence) -> bool:
    return bool(sentence.words) and Tree(sentence).is_complete


@dataclass(frozen=True, slots=True)
class Options:
    rate: float = 0.7
    # With a limit, the rate does not count.
    limit: int | None = None
    keep_negation: bool = True
    loss: Loss = DEFAULT_LOSS

    def length(self, sentence: Sentence) -> int:
        words = len(sentence.words)
        return min(words, self.limit) if self.limit else target_length(words, self.rate)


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


def _rebase(item: Compression, newer: Compression) -> None:
    is_same = item.text == newer.text and not item.has_own_tree and newer.conllu
    if is_same and (item.is_raw or item.sentence.forms == newer.sentence.forms):
        item.sentence = newer.sentence


SENTENCES = collection_of(
    "compression/sentences", Compression, _index, _rebase, identity=attrgetter("text")
)
OPTIONS = collection_of("compression/options", Options, identity=the_only)
RATINGS = collection_of("compression/ratings", Rating, lambda _: Index(), identity=repr)
MODEL_TEXT = document_collection("compression/language model")
ALL: tuple[Collection[Any], ...] = (SENTENCES, OPTIONS, RATINGS, MODEL_TEXT)
