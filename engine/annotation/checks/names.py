"""Whether the tags, labels and features are UD's, or the scheme's."""

import re
from collections.abc import Iterator
from functools import lru_cache

import regex

from treegraft.engine.annotation import enhanced, inventory
from treegraft.engine.annotation.checks.findings import Check, Finding, on
from treegraft.engine.annotation.enhanced import nodes_of
from treegraft.engine.annotation.origin import Layer
from treegraft.engine.annotation.scheme import Scheme
from treegraft.engine.annotation.sentence import Sentence, Word
from treegraft.engine.annotation.values import FEATURE

_LABEL = re.compile("[a-z]+(:[a-z]+)?")
# A label, a subtype, a case marker in any script and a case, as in `obl:arg:на:acc`.
_MARKER = r"[\p{Ll}\p{Lm}\p{Lo}\p{M}]+"
_ENHANCED_LABEL = regex.compile(rf"[a-z]+(:[a-z]+)?(:{_MARKER}(_{_MARKER})*)?(:[a-z]+)?")
_CACHED_LABELS = 2**10


def outside_ud(sentence: Sentence, scheme: Scheme) -> Iterator[Finding]:
    """What UD allows and the scheme does not list is only a warning."""
    yield from tags_outside_ud(sentence)
    for word in sentence.words:
        if word.label and not _is_ud_label(word.label):
            yield on(word, Check.UNKNOWN_LABEL)
        elif word.label not in ("", "root") and not scheme.allows_label(word.label):
            yield from _unlisted(word, Layer.LABEL, word.label)
        if word.tag in inventory.tags() and not scheme.allows_tag(word.tag):
            yield from _unlisted(word, Layer.TAG, word.tag)
        yield from _unlisted_features(word, scheme)
    for node in nodes_of(sentence):
        if node.deps and not all(_is_enhanced_label(it) for _, it in enhanced.edges(node)):
            yield on(node, Check.UNKNOWN_ENHANCED)


def tags_outside_ud(sentence: Sentence) -> Iterator[Finding]:
    tags = inventory.tags()
    for word in sentence.words:
        if word.tag and word.tag not in tags:
            yield on(word, Check.UNKNOWN_TAG)
    for node in sentence.empty_nodes:
        if (tag := node.columns[1]) != "_" and tag not in tags:
            yield on(node, Check.UNKNOWN_TAG, tag=tag)


def outside_scheme(sentence: Sentence, scheme: Scheme) -> Iterator[Finding]:
    for word in sentence.words:
        if word.label not in ("", "root") and not scheme.allows_label(word.label):
            yield on(word, Check.LABEL_OUTSIDE_SCHEME)
        if word.tag and not scheme.allows_tag(word.tag):
            yield on(word, Check.TAG_OUTSIDE_SCHEME)
        yield from _unlisted_features(word, scheme)
    for node in sentence.empty_nodes:
        if (tag := node.columns[1]) != "_" and not scheme.allows_tag(tag):
            yield on(node, Check.TAG_OUTSIDE_SCHEME, tag=tag)


def _unlisted_features(word: Word, scheme: Scheme) -> Iterator[Finding]:
    # One that is badly written is reported as that.
    if word.feats and (
        unknown := [*filter(FEATURE.fullmatch, scheme.unknown_features(word.feats))]
    ):
        yield from _unlisted(word, Layer.FEATS, ", ".join(unknown))


def _unlisted(word: Word, layer: Layer, value: str) -> Iterator[Finding]:
    # A model may know more subtypes and features than the scheme lists, which is nobody's slip.
    if not word.is_guessed(layer):
        yield on(word, Check.UNLISTED_VALUE, value=value)


@lru_cache(maxsize=_CACHED_LABELS)
def _is_ud_label(label: str) -> bool:
    return inventory.universal(label) in inventory.labels() and bool(_LABEL.fullmatch(label))


@lru_cache(maxsize=_CACHED_LABELS)
def _is_enhanced_label(label: str) -> bool:
    base = inventory.universal(label)
    return (base in inventory.labels() or base == "ref") and bool(_ENHANCED_LABEL.fullmatch(label))
