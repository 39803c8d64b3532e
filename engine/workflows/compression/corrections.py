"""A person's choices in one sentence."""

from treegraft.engine.annotation import Status
from treegraft.engine.compression.surface import render
from treegraft.engine.compression.types import Kept
from treegraft.engine.errors import EditRefused
from treegraft.engine.workflows.compression.collections import Compression, Options


def pin(item: Compression, words: Kept, *, stay: bool) -> None:
    pins = item.pins | dict.fromkeys(words, stay)
    if len(pins) == len(item.sentence.words) and not any(pins.values()):
        raise EditRefused("At least one word must stay.")
    item.pins, item.is_raw = pins, False
    if item.status is not Status.REVIEWED:
        item.status = Status.IN_PROGRESS


def edit(item: Compression, shown: Kept, options: Options, words: Kept, *, stay: bool) -> None:
    """Pins the words, and changes no other but those that the conditions tie to them."""
    from treegraft.engine.compression.conditions import closest_to

    pin(item, words, stay=stay)
    sentence = item.sentence
    kept = closest_to(shown, sentence, item.pins, keep_negation=options.keep_negation)
    if not kept:
        raise EditRefused("At least one word must stay.")
    item.edited = {options.length(sentence): kept}


def unpin_all(item: Compression) -> None:
    item.pins, item.edited = {}, {}


def change_reference(item: Compression, words: Kept, *, stay: bool) -> None:
    if item.kept is None:
        raise EditRefused(
            "This reference is not a pure deletion. To replace it, accept the model's."
        )
    accept(item, item.kept | words if stay else item.kept - words)


def accept(item: Compression, kept: Kept) -> None:
    """Makes these words the reference."""
    if not kept:
        raise EditRefused("At least one word must stay.")
    if kept != item.kept:
        item.kept, item.reference = kept, render(item.sentence, kept)
    item.status = Status.REVIEWED
