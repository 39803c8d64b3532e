"""How the cells of words, multiword tokens and empty nodes are written, under any scheme."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache

from treegraft.engine.annotation.checks.findings import Check, Finding, Row, on
from treegraft.engine.annotation.sentence import NO_SPACE_AFTER, Sentence
from treegraft.engine.annotation.values import FEATURE, SINGLE_MISC_KEYS

_SPACE = re.compile(r"\s")
_STRAY_SPACE = re.compile(r"^\s|\s\s|\s$")
_CACHED_COLUMNS = 2**12


def faults(sentence: Sentence) -> Iterator[Finding]:
    inside_tokens = {at for it in sentence.multiword_tokens for at in range(it.first, it.last + 1)}
    for word in sentence.words:
        yield from _cell_faults(word, word.lemma, word.xpos, word.feats, word.misc)
        if word.id in inside_tokens and not word.space_after:
            yield on(word, Check.SPACING_INSIDE_TOKEN)
    for token in sentence.multiword_tokens:
        lemma, tag, xpos, feats, *syntax = token.columns
        if {lemma, tag, xpos, *syntax} != {"_"} or feats not in ("_", "Typo=Yes"):
            yield on(token, Check.ANNOTATED_TOKEN)
        if _SPACE.search(token.form.strip()):
            yield on(token, Check.SPACE_IN_TOKEN)
        yield from _cell_faults(token, "", "", "", token.misc)
    for node in sentence.empty_nodes:
        lemma, _, xpos, feats, head, label = node.columns
        if (head, label) != ("_", "_"):
            yield on(node, Check.ATTACHED_EMPTY_NODE)
        if NO_SPACE_AFTER in (misc := node.misc.split("|")):
            yield on(node, Check.SPACING_OF_EMPTY_NODE)
        yield from _cell_faults(node, lemma, xpos, feats, misc)


def _cell_faults(
    row: Row, lemma: str, xpos: str, feats: str, misc: Sequence[str]
) -> Iterator[Finding]:
    cells = (row.form, lemma, "|".join(misc))
    together = "|".join((*cells, xpos))
    if not unicodedata.is_normalized("NFC", together + getattr(row, "deps", "")):
        yield on(row, Check.NOT_NFC)
    if _SPACE.search(together):
        for column, cell in zip(("form", "lemma", "MISC"), cells, strict=True):
            if _STRAY_SPACE.search(cell):
                yield on(row, Check.STRAY_SPACE, column=column)
        if _SPACE.search(xpos):
            yield on(row, Check.SPACE_IN_XPOS)
    if fault := _feature_fault(feats):
        yield on(row, fault)
    keys = set()
    for item in misc:
        key = item.partition("=")[0]
        if key in keys and key in SINGLE_MISC_KEYS:
            yield on(row, Check.REPEATED_MISC, key=key)
        elif item != NO_SPACE_AFTER and item.startswith(("SpaceAfter=", "NoSpaceAfter=Yes")):
            yield on(row, Check.BAD_SPACING, item=item)
        keys.add(key)


@lru_cache(maxsize=_CACHED_COLUMNS)
def _feature_fault(column: str) -> Check | None:
    if column in ("", "_"):
        return None
    features = column.split("|")
    names = [feature.partition("=")[0] for feature in features]
    values = [feature.partition("=")[2].split(",") for feature in features]
    if any(len(set(items)) < len(items) for items in (names, *values)):
        return Check.REPEATED_FEATURE
    if not all(map(FEATURE.fullmatch, features)) or any(
        items != sorted(items, key=str.lower) for items in (features, *values)
    ):
        return Check.BAD_FEATURES
    return None
