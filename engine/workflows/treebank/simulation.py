"""Replays a linguist who corrects a parser's trees until they match a gold treebank."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from treegraft.engine.annotation import Layer, Sentence, Tree, Word, corrections
from treegraft.engine.annotation.doubt import by_doubt, certainty, confidence, lesson
from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import Language
from treegraft.engine.parsing.types import Guesses
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.workflows.corpus.browsing import Queue
from treegraft.engine.workflows.treebank.parsers import SAMPLED_TEXT, score, train_parser

if TYPE_CHECKING:
    from treegraft.engine.parsing.parser import Parser
    from treegraft.engine.parsing.prior import Prior

DOUBTED_SHARE = 0.3


class Way(StrEnum):
    """The two ways through a sentence that the window has keys for."""

    # Word by word: mend it if need be, then confirm it with the key that goes to the next.
    READING = "reading"
    # Always to the most doubtful wrong word. Right ones are not confirmed, and may be spoilt.
    DOUBT = "doubt"


@dataclass(slots=True)
class Edits:
    heads: int = 0
    labels: int = 0
    tags: int = 0

    @property
    def total(self) -> int:
        return self.heads + self.labels + self.tags


class Milestone(NamedTuple):
    """The effort spent before a retraining, and the parser's score on the held-out trees."""

    words: int
    edits: int
    las: float


@dataclass(slots=True)
class Replay:
    has_projection: bool
    queue: Queue
    words: int = 0
    # All correct the same guesses, so that they differ in nothing else.
    plain: dict[Way, Edits] = field(default_factory=lambda: {way: Edits() for way in Way})
    reparsing: dict[Way, Edits] = field(default_factory=lambda: {way: Edits() for way in Way})
    # For each head that a parser guessed: how sure it was, and whether it was wrong.
    guesses: list[tuple[float, bool]] = field(default_factory=list)
    milestones: list[Milestone] = field(default_factory=list)

    @property
    def errors_among_doubted(self) -> float:
        """The share of head errors that lie in the least sure words."""
        ranked = [wrong for _, wrong in sorted(self.guesses, key=lambda guess: guess[0])]
        return sum(ranked[: round(DOUBTED_SHARE * len(ranked))]) / max(sum(ranked), 1)


def simulate(
    language: Language,
    gold: Sequence[Sentence],
    projected: Sequence[Sentence] = (),
    queues: Sequence[Queue] = (Queue.CORPUS,),
    *,
    prior: "Prior | None" = None,
    held_out: Sequence[Sentence] = (),
    batch: int = 25,
    sentences: int | None = None,
    progress: Progress = SILENT,
) -> Iterator[Replay]:
    """One replay for each queue, without the projection and, if there is one, with it.

    The parser is retrained after each batch. Batches grow to half of what is reviewed so far,
    since a few more trees then make no difference.
    """
    trees = [it for it in gold if Tree(it).is_complete and not it.has_guessed_syntax]
    if not trees:
        raise TreegraftError("The gold treebank holds no finished tree that people made.")
    goal = min(sentences or len(trees), len(trees))
    # The words of the gold trees are at hand before any is reviewed, as in a project.
    text = [tree.without_annotation() for tree in trees[:SAMPLED_TEXT]]
    learn = partial(train_parser, language, progress=progress, prior=prior, text=text)
    for start in [None, learn(projected=projected)] if projected else [None]:
        first = start or (learn() if prior and prior.is_trained else None)
        for queue in queues:
            replay = Replay(start is not None, queue)
            parser, waiting = first, list(trees)
            reviewed: list[Sentence] = []
            while len(reviewed) < goal:
                if reviewed:
                    parser = start.refined(reviewed, progress) if start else learn(reviewed)
                if parser and held_out:
                    replay.milestones.append(_milestone(replay, parser, held_out))
                if parser and queue is not Queue.CORPUS:
                    waiting = _ordered(waiting, parser, queue)
                size = min(max(batch, len(reviewed) // 2), goal - len(reviewed))
                for tree in progress.track("Correcting", waiting[:size], size):
                    _review(tree, parser, replay)
                reviewed += waiting[:size]
                del waiting[:size]
            yield replay


def _guesses(gold: Sequence[Sentence], parser: "Parser | None") -> list[Sentence]:
    sentences = [tree.without_annotation() for tree in gold]
    if parser:
        parser.parse_all(sentences)
    return sentences


def _milestone(replay: Replay, parser: "Parser", held_out: Sequence[Sentence]) -> Milestone:
    las = score(held_out, _guesses(held_out, parser)).las
    return Milestone(replay.words, replay.reparsing[Way.READING].total, las)


def _ordered(trees: list[Sentence], parser: "Parser", queue: Queue) -> list[Sentence]:
    measures = list(map(confidence if queue is Queue.DOUBT else lesson, _guesses(trees, parser)))
    order = sorted(range(len(trees)), key=measures.__getitem__, reverse=queue is Queue.TEACHING)
    return [trees[at] for at in order]


def _review(gold: Sentence, parser: "Parser | None", replay: Replay) -> None:
    [guess] = _guesses([gold], parser)
    replay.words += len(gold.words)
    if parser:
        replay.guesses += [(certainty(it), it.head != gold[it.id].head) for it in guess.words]
    for way in Way:
        correct(guess.copy(), gold, way, None, replay.plain[way])
        correct(guess.copy(), gold, way, parser, replay.reparsing[way])


def correct(
    sentence: Sentence, gold: Sentence, way: Way, parser: "Parser | None", edits: Edits
) -> None:
    """Edits until the sentence matches the gold one, re-parsing at each step if given a parser."""

    def reparse() -> None:
        if parser:
            parser.parse(sentence, Guesses.PREFER)

    for word in sentence.words if way is Way.READING else ():
        while _mend(sentence, word, gold[word.id], edits):
            reparse()
        corrections.confirm_word(sentence, word.id)
        reparse()
    while any(
        _mend(sentence, it, gold[it.id], edits) for it in [*by_doubt(sentence), *sentence.words]
    ):
        reparse()


def _mend(sentence: Sentence, word: Word, wanted: Word, edits: Edits) -> bool:
    """Makes one edit, to the tag first. False if the word is right."""
    assert wanted.head is not None
    if wanted.is_fixed(Layer.TAG) and wanted.tag and word.tag != wanted.tag:
        corrections.set_tag(sentence, word.id, wanted.tag)
        edits.tags += 1
    elif word.head != wanted.head:
        corrections.set_head(sentence, word.id, wanted.head)
        edits.heads += 1
    # The editor names the root's arc itself, whatever an older scheme calls it.
    elif word.label != wanted.label and wanted.head and wanted.label != "root":
        corrections.set_label(sentence, word.id, wanted.label)
        edits.labels += 1
    else:
        return False
    return True
