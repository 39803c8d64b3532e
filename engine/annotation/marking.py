"""A person's work in the Entities tab. Each edit checks before it changes anything."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, pairwise

from treegraft.engine.annotation import corrections, words
from treegraft.engine.annotation.entities import Span
from treegraft.engine.annotation.entity_merging import carried, loses_entities, merge_entities
from treegraft.engine.annotation.links import Side
from treegraft.engine.annotation.offsets import letter_edges, letters, locate, matching_edges
from treegraft.engine.annotation.pair import Pair
from treegraft.engine.annotation.resplitting import resplit
from treegraft.engine.annotation.sentence import Raw, Sentence
from treegraft.engine.annotation.status import Status
from treegraft.engine.annotation.tree import Tree
from treegraft.engine.errors import EditRefused

USUAL_TYPES = ("ORG", "PER", "LOC")


def mark(pair: Pair, span: Span) -> None:
    """Any entity that it overlaps gives way."""
    entities = pair.entities
    if not 0 <= span.start < span.end <= len(pair.target.words):
        raise EditRefused("Select the words of the name first.")
    if span.type.split() != [span.type]:
        raise EditRefused("A type is one word, such as ORG or EVENT.")
    entities.confirmed = sorted([span, *(it for it in entities.confirmed if not it.overlaps(span))])
    entities.rejected = [it for it in entities.rejected if it != span]
    _touch(pair)


def reject(pair: Pair, span: Span) -> None:
    """Takes away an entity or a suggestion, for good."""
    entities = pair.entities
    entities.confirmed = [it for it in entities.confirmed if it != span]
    entities.rejected = sorted({span, *entities.rejected})
    _touch(pair)


def accept(pair: Pair) -> None:
    """The words are accepted too. The tree keeps its own status."""
    if pair.unread:
        raise EditRefused(f"This sentence could not be read: {pair.unread.problem}")
    entities = pair.entities
    entities.confirmed, entities.status, pair.target.raw = entities.spans, Status.REVIEWED, None


def split_word(pair: Pair, place: int, parts: Sequence[str]) -> None:
    """Splits the word at this place, counted from 0. An entity keeps all of its text."""
    form = pair.target.forms[place]
    if len(parts) < 2 or "".join(parts) != "".join(form.split()):
        raise EditRefused("Put a space where the word should split, and change nothing else.")
    try:
        locate(form, parts)
    except ValueError:
        raise EditRefused("Keep the spaces that the word has already.") from None
    _change_words(pair, partial(words.split_word, pair, Side.TARGET, place + 1, parts))
    _touch(pair)


def merge_words(pair: Pair, place: int) -> None:
    """Makes one word of the word at this place and the next."""
    _change_words(pair, partial(words.merge_words, pair, Side.TARGET, place + 1))
    _touch(pair)


def take_entities(pair: Pair, other: Sentence) -> None:
    """From the same text in a file, however that is split into words.

    A refusal may leave words split, so the caller must then discard the pair.
    """
    if not (other.entities.has_work or other.entities.spans):
        return
    _split_as(pair, other)
    if loses_entities([other], [pair.target]):
        raise EditRefused("an entity starts or ends inside a word that has a tree or links")
    [theirs] = carried([other], [pair.target])
    # A file's mere "unfinished" must not reopen or skip a sentence.
    if theirs.status is not Status.REVIEWED and pair.entities.has_work:
        theirs.status = Status.UNREVIEWED
    merged, is_contested = merge_entities(pair.entities, theirs, [])
    if is_contested:
        raise EditRefused("the project has other entities here, which stay")
    if theirs.suggested:
        merged.suggestions = theirs.suggestions
    pair.target.entities = merged
    if merged.status is Status.REVIEWED:
        pair.target.raw = None
    elif pair.target.raw and other.raw:
        pair.target.raw |= other.raw.moved(matching_edges(other.forms, pair.target.forms).get)


def _split_as(pair: Pair, other: Sentence) -> None:
    """Raw text takes the words that a person gave. Else a word is cut only for a mark or a cut."""
    target = pair.target
    if pair.has_work_on_target or not _spell_the_same(target, other):
        return
    wanted = letter_edges(other.forms)
    if target.raw and other.raw != Raw() and not pair.has_guessed_tree:
        with suppress(ValueError):
            resplit(pair, locate(target.as_written()[0], other.forms))
    if other.raw or not target.raw:
        decided = (span[:2] for span in (*other.entities.confirmed, *other.entities.rejected))
        wanted = [wanted[edge] for edge in chain((other.raw or Raw()).cuts, *decided)]
    _cut(pair, wanted)


def make_room(pair: Pair, other: Sentence) -> None:
    """Cuts the words inside which an entity of the same text starts or ends."""
    if _spell_the_same(pair.target, other):
        edges = letter_edges(other.forms)
        _cut(pair, [edges[edge] for span in other.entities.confirmed for edge in span[:2]])


def _spell_the_same(one: Sentence, other: Sentence) -> bool:
    return letters("".join(one.forms)) == letters("".join(other.forms))


def _cut(pair: Pair, wanted: Sequence[int]) -> None:
    """Gives the target an edge after each of these numbers of letters."""
    starts = letter_edges(pair.target.forms)
    for place, form in reversed(list(enumerate(pair.target.forms))):
        inside = sorted({it for it in wanted if starts[place] < it < starts[place + 1]})
        if inside:
            places = {starts[place] + size: at for at, size in enumerate(letter_edges(form))}
            cuts = [0, *(places[it] for it in inside if it in places), len(form)]
            parts = [part for start, end in pairwise(cuts) for part in form[start:end].split()]
            _change_words(pair, partial(words.split_word, pair, Side.TARGET, place + 1, parts))


def _change_words(pair: Pair, change: Callable[[], None]) -> None:
    """Nobody is looking at the tree, so a reviewed one is reopened, and none is begun."""
    target, has_tree = pair.target, any(word.head is not None for word in pair.target.words)
    if pair.status is Status.REVIEWED:
        corrections.confirm_blanks(target)
    change()
    if pair.status is Status.REVIEWED:
        pair.status = Status.IN_PROGRESS
    for word in () if has_tree else target.words:
        Tree(target).release(word)


def _touch(pair: Pair) -> None:
    if pair.entities.status is not Status.REVIEWED:
        pair.entities.status = Status.IN_PROGRESS
