"""A person's corrections to a passage. Each checks before it changes anything."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from itertools import pairwise

from treegraft.engine.annotation.status import Status
from treegraft.engine.annotation.passage import Offsets, Opinion, Passage, Span, locate
from treegraft.engine.errors import EditRefused
from treegraft.engine.limits import MAX_WORDS

USUAL_TYPES = ("ORG", "PER", "LOC")


def mark(passage: Passage, span: Span) -> None:
    """Any entity that it overlaps gives way."""
    if not 0 <= span.start < span.end <= len(passage.words):
        raise EditRefused("Select the words of the name first.")
    if span.type.split() != [span.type]:
        raise EditRefused("A type is one word, such as ORG or EVENT.")
    passage.confirmed = sorted([span, *(it for it in passage.confirmed if not it.overlaps(span))])
    passage.rejected = [it for it in passage.rejected if it != span]
    _touch(passage)


def reject(passage: Passage, span: Span) -> None:
    """Takes away an entity or a suggestion, for good."""
    passage.confirmed = [it for it in passage.confirmed if it != span]
    passage.rejected = sorted({span, *passage.rejected})
    _touch(passage)


def accept(passage: Passage) -> None:
    if passage.problem:
        raise EditRefused(f"This sentence could not be read: {passage.problem}")
    passage.confirmed, passage.status, passage.is_raw = passage.spans, Status.REVIEWED, False
    passage.cuts, passage.joined = [], []


def split_word(passage: Passage, word: int, parts: Sequence[str]) -> None:
    """Splits the word at this place, counted from 0. An entity keeps all of its text."""
    start, end = passage.words[word]
    form = passage.text[start:end]
    if len(parts) < 2 or "".join(parts) != "".join(form.split()):
        raise EditRefused("Put a space where the word should split, and change nothing else.")
    if len(passage.words) + len(parts) - 1 > MAX_WORDS:
        raise EditRefused(f"A sentence has at most {MAX_WORDS} words.")
    try:
        pieces = [(start + left, start + right) for left, right in locate(form, parts)]
    except ValueError:
        raise EditRefused("Keep the spaces that the word has already.") from None
    passage.words[word : word + 1] = pieces
    if passage.is_raw:
        passage.cuts = sorted({*passage.cuts, *(left for left, _ in pieces[1:])})
        passage.joined = [it for it in passage.joined if it != (start, end)]
    _renumber(passage, lambda edge: edge + (len(parts) - 1) * (edge > word))


def merge_words(passage: Passage, word: int) -> None:
    """Makes one word of the word at this place and the next."""
    if word + 1 >= len(passage.words):
        raise EditRefused("This is the last word: there is none after it to merge with.")
    if any(word + 1 in (span.start, span.end) for span in passage.confirmed):
        raise EditRefused("An entity starts or ends between these two words. Remove it first.")
    start, end = passage.words[word][0], passage.words[word + 1][1]
    passage.words[word : word + 2] = [(start, end)]
    if passage.is_raw:
        passage.cuts = [it for it in passage.cuts if not start < it < end]
        others = (it for it in passage.joined if not start <= it[0] < end)
        passage.joined = sorted([*others, (start, end)])
    _renumber(passage, lambda edge: None if edge == word + 1 else edge - (edge > word))


def resplit(passage: Passage, proposed: Sequence[Offsets]) -> None:
    """Takes a splitter's words, around a person's marks, splits and merges."""
    confirmed, rejected = (
        [(*passage.offsets(it), it.type) for it in spans]
        for spans in (passage.confirmed, passage.rejected)
    )
    edges = {edge for start, end, _ in confirmed + rejected for edge in (start, end)}
    cuts = sorted({*edges, *passage.cuts, *(edge for it in passage.joined for edge in it)})
    pieces = (
        piece
        for start, end in proposed
        for piece in pairwise([start, *(it for it in cuts if start < it < end), end])
    )
    free = (it for it in pieces if not any(start <= it[0] < end for start, end in passage.joined))
    words = sorted([*free, *passage.joined])
    starts, ends = [start for start, _ in words], [end for _, end in words]
    marks, rejections = (
        [Span(bisect_right(ends, start), bisect_left(starts, end), name) for start, end, name in it]
        for it in (confirmed, rejected)
    )
    # A mark on what the splitter takes for no word, such as U+200B, would be lost.
    is_sound = all(it.start < it.end for it in marks + rejections)
    if is_sound and words != passage.words:
        passage.words, passage.confirmed, passage.rejected = words, marks, rejections
        passage.opinion, passage.tags = Opinion(), []


def _renumber(passage: Passage, moved: Callable[[int], int | None]) -> None:
    """`moved` gives each boundary's new number, or None for one that is gone."""

    def follow(span: Span) -> list[Span]:
        start, end = moved(span.start), moved(span.end)
        return [] if start is None or end is None else [Span(start, end, span.type)]

    opinion = passage.opinion
    kept = [
        (new, probability)
        for span, probability in zip(opinion.spans, opinion.probabilities, strict=True)
        for new in follow(span)
    ]
    passage.opinion = Opinion([it[0] for it in kept], [it[1] for it in kept], {}, opinion.doubt)
    passage.confirmed = [new for span in passage.confirmed for new in follow(span)]
    passage.rejected = [new for span in passage.rejected for new in follow(span)]
    passage.tags = []
    _touch(passage)


def _touch(passage: Passage) -> None:
    if passage.status is not Status.REVIEWED:
        passage.status = Status.IN_PROGRESS
