"""Typed annotation data, and the edits on it."""

from treegraft.engine.annotation.links import Cell, Link, Links, Side
from treegraft.engine.annotation.origin import CONFIRMED, IMPORTED, Layer, Origin, OriginKind
from treegraft.engine.annotation.pair import Flag, Pair, Unread
from treegraft.engine.annotation.passage import Opinion, Passage, Span
from treegraft.engine.annotation.sentence import EmptyNode, MultiwordToken, Sentence, Word
from treegraft.engine.annotation.status import OPEN, READABLE, Status
from treegraft.engine.annotation.tree import ROOT, Tree

__all__ = [
    "CONFIRMED",
    "IMPORTED",
    "OPEN",
    "READABLE",
    "ROOT",
    "Cell",
    "EmptyNode",
    "Flag",
    "Layer",
    "Link",
    "Links",
    "MultiwordToken",
    "Opinion",
    "Origin",
    "OriginKind",
    "Pair",
    "Passage",
    "Sentence",
    "Side",
    "Span",
    "Status",
    "Tree",
    "Unread",
    "Word",
]
