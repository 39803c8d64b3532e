"""What is wrong or suspect in a tree. Cycles and second roots are refused before they get here."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

import regex

from treegraft.engine.annotation import enhanced, inventory
from treegraft.engine.annotation.scheme import UD, Scheme, SchemeKind
from treegraft.engine.annotation.sentence import (
    NO_SPACE_AFTER,
    EmptyNode,
    MultiwordToken,
    Sentence,
    Word,
)
from treegraft.engine.annotation.tree import ROOT, Tree
from treegraft.engine.annotation.values import FEATURE, SINGLE_MISC_KEYS

_LABEL = re.compile("[a-z]+(:[a-z]+)?")
# A label, a subtype, a case marker in any script and a case, as in `obl:arg:на:acc`.
_MARKER = r"[\p{Ll}\p{Lm}\p{Lo}\p{M}]+"
_ENHANCED_LABEL = regex.compile(rf"[a-z]+(:[a-z]+)?(:{_MARKER}(_{_MARKER})*)?(:[a-z]+)?")
_NOMINAL = frozenset({"NOUN", "PROPN", "ADJ", "VERB", "NUM"})
_ANY = frozenset(inventory.tags())
# The tags that UD's guidelines allow under each label.
_TAGS_FOR = {
    "advmod": {"ADV", "ADJ", "CCONJ", "DET", "PART", "SYM"},
    "aux": {"AUX"},
    "case": _ANY - {"PROPN", "ADJ", "PRON", "DET", "NUM", "AUX"},
    "cc": _ANY - _NOMINAL - {"PRON", "DET", "AUX", "INTJ"},
    "cop": {"AUX", "PRON", "DET", "SYM"},
    "det": {"DET", "PRON"},
    "expl": {"PRON", "DET", "PART"},
    "mark": _ANY - {"NOUN", "PROPN", "ADJ", "PRON", "DET", "NUM", "AUX", "INTJ"},
    "nummod": {"NUM", "NOUN", "SYM"},
    "punct": {"PUNCT"},
}


class Check(Enum):
    NO_HEAD = "{form} has no head"
    NO_LABEL = "{form} has no label"
    NO_TAG = "{form} has no tag"
    NO_ROOT = "no word is the root"
    ROOT_LABEL = "{form}: the root, and no other word, has the label root"
    UNKNOWN_LABEL = "{form}: {label} is not a UD label"
    UNKNOWN_ENHANCED = "{form}: an enhanced dependency has no UD label"
    ENHANCED_HEAD = "{form}: the head of an enhanced dependency is no other word of the sentence"
    ENHANCED_ORDER = "{form}: the enhanced dependencies are not sorted and distinct, as 2:obj|5:obj"
    ENHANCED_CUT_OFF = "{form} is not joined to the root of the enhanced graph"
    SUD_LABELS = "the labels are SUD's, so they are not checked against UD's"
    UNKNOWN_TAG = "{form}: {tag} is not a UD tag"
    SPACE_IN_XPOS = "{form} has a space in its XPOS"
    BAD_FEATURES = "{form}: the features are not written and sorted as Case=Acc|Number=Plur"
    REPEATED_FEATURE = "{form} has a feature, or a value of one, twice"
    ANNOTATED_TOKEN = "{form} is a multiword token, so only its words may be annotated"
    ATTACHED_EMPTY_NODE = "{form} is an empty node, so it has a head and a label in DEPS only"
    SPACING_INSIDE_TOKEN = "{form} is inside a multiword token, so it has no SpaceAfter"
    BAD_MISC = "{form}: MISC repeats a key such as Gloss, or has a SpaceAfter other than No"
    BAD_ID = "a sent_id has no spaces, and at most one slash"
    TEXT_DIFFERS = "`# text` is not what the words spell"
    NOT_NFC = "{form} is not in Unicode's composed form (NFC), which UD asks for"
    TAG_AGAINST_LABEL = "{form} is {tag}, which does not go with {label}"
    TWO_SUBJECTS = "{form} is a second subject of its head"


# These pass the UD validator's level 2 or, like the Unicode form, are not the annotator's doing.
_WARNINGS = (Check.TAG_AGAINST_LABEL, Check.TWO_SUBJECTS, Check.NOT_NFC, Check.SUD_LABELS)


@dataclass(frozen=True, slots=True)
class Finding:
    check: Check
    # 0 for the sentence as a whole.
    word: int
    message: str
    # From the word's row to the faulty one: a multiword token above it, or an empty node below.
    offset: int = 0

    @property
    def is_error(self) -> bool:
        return self.check not in _WARNINGS


def check(sentence: Sentence, scheme: Scheme = UD) -> list[Finding]:
    """Errors first."""
    tree = Tree(sentence)
    is_sud = scheme.kind is SchemeKind.SUD or inventory.are_sud([it.label for it in sentence.words])
    graph = _Graph(sentence)
    found = [
        Finding(fault, word.id, fault.value.format(form=word.form, tag=word.tag, label=word.label))
        for word in sentence.words
        for fault in dict.fromkeys([*_faults(tree, word, is_sud), *graph.faults(word, is_sud)])
    ]
    found += [
        Finding(fault, token.first, fault.value.format(form=token.form), offset=-1)
        for token in sentence.multiword_tokens
        for fault in _token_faults(token)
    ]
    found += [
        Finding(
            fault, node.after, fault.value.format(form=node.id, tag=node.columns[1]), node.index
        )
        for node in sentence.empty_nodes
        for fault in dict.fromkeys([*_empty_node_faults(node), *graph.faults(node, is_sud)])
    ]
    if is_sud:
        found.append(Finding(Check.SUD_LABELS, 0, Check.SUD_LABELS.value))
    if len(sentence.sent_id.split()) > 1 or sentence.sent_id.count("/") > 1:
        found.append(Finding(Check.BAD_ID, 0, Check.BAD_ID.value))
    if tree.root is None and any(word.head for word in sentence.words):
        found.append(Finding(Check.NO_ROOT, 0, Check.NO_ROOT.value))
    if sentence.text.split() != sentence.spelled_out().split():
        found.append(Finding(Check.TEXT_DIFFERS, 0, Check.TEXT_DIFFERS.value))
    return sorted(found, key=lambda finding: not finding.is_error)


def _faults(tree: Tree, word: Word, is_sud: bool) -> Iterator[Check]:
    label = inventory.sud_base(word.label) if is_sud else inventory.universal(word.label)
    if word.head is None:
        yield Check.NO_HEAD
    elif not word.label:
        yield Check.NO_LABEL
    elif not is_sud and (label not in inventory.labels() or not _LABEL.fullmatch(word.label)):
        yield Check.UNKNOWN_LABEL
    elif (word.head == ROOT) != (label == "root"):
        yield Check.ROOT_LABEL
    if word.tag not in _ANY:
        yield Check.UNKNOWN_TAG if word.tag else Check.NO_TAG
    elif word.label and not is_sud and _clashes(tree, word, label):
        yield Check.TAG_AGAINST_LABEL
    if len(word.xpos.split()) > 1:
        yield Check.SPACE_IN_XPOS
    yield from _feature_faults(word.feats)
    yield from _misc_faults(word.misc)
    if not word.space_after and tree.sentence.multiword_token_of(word.id):
        yield Check.SPACING_INSIDE_TOKEN
    if not unicodedata.is_normalized("NFC", word.form + word.lemma):
        yield Check.NOT_NFC
    if _is_subject(word) and word.head:
        earlier = tree.words[: word.id - 1]
        if any(other.head == word.head and _is_subject(other) for other in earlier):
            yield Check.TWO_SUBJECTS


def _clashes(tree: Tree, word: Word, label: str) -> bool:
    if word.tag == "PUNCT":
        return label not in ("punct", "root")
    tag = word.features.get("ExtPos", word.tag)
    # A fixed expression has a part of speech of its own.
    return tag not in _TAGS_FOR.get(label, _ANY) and not any(
        child.label in ("fixed", "goeswith") for child in tree.children(word)
    )


def _feature_faults(column: str) -> Iterator[Check]:
    if column in ("", "_"):
        return
    features = column.split("|")
    names = [feature.partition("=")[0] for feature in features]
    values = [feature.partition("=")[2].split(",") for feature in features]
    if any(len(set(items)) < len(items) for items in (names, *values)):
        yield Check.REPEATED_FEATURE
    elif not all(map(FEATURE.fullmatch, features)) or any(
        items != sorted(items, key=str.lower) for items in (features, *values)
    ):
        yield Check.BAD_FEATURES


def _misc_faults(items: tuple[str, ...]) -> Iterator[Check]:
    keys = [key for item in items if (key := item.partition("=")[0]) in SINGLE_MISC_KEYS]
    if len(set(keys)) < len(keys) or any(
        item.startswith("SpaceAfter=") and item != NO_SPACE_AFTER for item in items
    ):
        yield Check.BAD_MISC


def _token_faults(token: MultiwordToken) -> Iterator[Check]:
    lemma, tag, xpos, features, *syntax = token.columns
    if {lemma, tag, xpos, *syntax} != {"_"} or features not in ("_", "Typo=Yes"):
        yield Check.ANNOTATED_TOKEN
    yield from _misc_faults(token.misc)


def _empty_node_faults(node: EmptyNode) -> Iterator[Check]:
    _, tag, _, features, head, label = node.columns
    if tag != "_" and tag not in _ANY:
        yield Check.UNKNOWN_TAG
    if (head, label) != ("_", "_"):
        yield Check.ATTACHED_EMPTY_NODE
    yield from _feature_faults(features)


class _Graph:
    """The enhanced graph, for a sentence that has one."""

    def __init__(self, sentence: Sentence) -> None:
        self._exists = enhanced.has_graph(sentence) or bool(sentence.empty_nodes)
        nodes: list[Word | EmptyNode] = [*sentence.words, *sentence.empty_nodes] * self._exists
        # In the order of the rows, which is the order that DEPS must have.
        ids = sorted((str(node.id) for node in nodes), key=lambda it: [*map(int, it.split("."))])
        self._places = {node_id: place for place, node_id in enumerate(["0", *ids])}
        below = defaultdict(list)
        for node in nodes:
            for head, _ in enhanced.edges(node):
                # A head that names no word is a fault of its own, and is not reported twice.
                below[head if head in self._places else "0"].append(str(node.id))
        self._reached: set[str] = set()
        waiting = ["0"]
        while waiting:
            self._reached.add(head := waiting.pop())
            waiting += below.pop(head, [])

    def faults(self, node: Word | EmptyNode, is_sud: bool) -> Iterator[Check]:
        edges = enhanced.edges(node)
        if node.deps not in ("", "_") and len(edges) <= node.deps.count("|"):
            yield Check.UNKNOWN_ENHANCED
        if not self._exists:
            return
        for _, label in edges:
            base = inventory.universal(label)
            is_known = base in inventory.labels() or base == "ref"
            if not (is_sud or (is_known and _ENHANCED_LABEL.fullmatch(label))):
                yield Check.UNKNOWN_ENHANCED
        if any(head not in self._places or head == str(node.id) for head, _ in edges):
            yield Check.ENHANCED_HEAD
        elif edges != sorted(set(edges), key=lambda edge: (self._places[edge[0]], edge[1])):
            yield Check.ENHANCED_ORDER
        elif str(node.id) not in self._reached:
            yield Check.ENHANCED_CUT_OFF


def _is_subject(word: Word) -> bool:
    return word.label.startswith(("nsubj", "csubj")) and not word.label.endswith(":outer")
