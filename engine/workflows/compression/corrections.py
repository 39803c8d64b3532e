"""A person's choices in one sentence."""

from treegraft.engine.annotation import Status
from treegraft.engine.compression.choices import Kept
from treegraft.engine.compression.surface import render
from treegraft.engine.errors import EditRefused
from treegraft.engine.workflows.compression.shelves import Compression


def pin(item: Compression, words: Kept, *, stay: bool) -> None:
    pins = item.pins | dict.fromkeys(words, stay)
    if len(pins) == len(item.sentence.words) and not any(pins.values()):
        raise EditRefused("At least one word must stay.")
    item.pins, item.is_raw = pins, False
    if item.status is not Status.REVIEWED:
        item.status = Status.IN_PROGRESS


def unpin_all(item: Compression) -> None:
    item.pins = {}


def accept(item: Compression, kept: Kept) -> None:
    """Makes these words the reference."""
    if not kept:
        raise EditRefused("At least one word must stay.")
    if kept != item.kept:
        item.kept, item.reference, item.is_raw = kept, render(item.sentence, kept), False
    item.status = Status.REVIEWED
