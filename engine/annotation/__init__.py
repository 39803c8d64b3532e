"""Typed annotation data, and the edits on it."""

from treegraft.engine.annotation.entities import Entities, Span, Suggestions
from treegraft.engine.annotation.links import Cell, Link, Links, Side
from treegraft.engine.annotation.origin import CONFIRMED, IMPORTED, Layer, Origin, OriginKind
from treegraft.engine.annotation.pair import Flag, Pair, Unread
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
    "Entities",
    "Flag",
    "Layer",
    "Link",
    "Links",
    "MultiwordToken",
    "Origin",
    "OriginKind",
    "Pair",
    "Sentence",
    "Side",
    "Span",
    "Status",
    "Suggestions",
    "Tree",
    "Unread",
    "Word",
]
