"""What is wrong or suspect in a tree. Cycles and second roots are refused before they get here."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

from treegraft.engine.annotation import enhanced, inventory
from treegraft.engine.annotation.sentence import Sentence, Word
from treegraft.engine.annotation.tree import ROOT, Tree
from treegraft.engine.annotation.values import FEATURE

_LABEL = re.compile("[a-z]+(:[a-z]+)?")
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
    UNKNOWN_TAG = "{form}: {tag} is not a UD tag"
    BAD_FEATURES = "{form}: the features are not written and sorted as Case=Acc|Number=Plur"
    TEXT_DIFFERS = "`# text` is not what the words spell"
    NOT_NFC = "{form} is not in Unicode's composed form (NFC), which UD asks for"
    TAG_AGAINST_LABEL = "{form} is {tag}, which does not go with {label}"
    TWO_SUBJECTS = "{form} is a second subject of its head"


# These pass the UD validator's level 2 or, like the Unicode form, are not the annotator's doing.
_WARNINGS = (Check.TAG_AGAINST_LABEL, Check.TWO_SUBJECTS, Check.NOT_NFC)


@dataclass(frozen=True, slots=True)
class Finding:
    check: Check
    # 0 for the sentence as a whole.
    word: int
    message: str

    @property
    def is_error(self) -> bool:
        return self.check not in _WARNINGS


def check(sentence: Sentence) -> list[Finding]:
    """Errors first."""
    tree = Tree(sentence)
    found = [
        Finding(fault, word.id, fault.value.format(form=word.form, tag=word.tag, label=word.label))
        for word in sentence.words
        for fault in _faults(tree, word)
    ]
    if tree.root is None and any(word.head for word in sentence.words):
        found.append(Finding(Check.NO_ROOT, 0, Check.NO_ROOT.value))
    if sentence.text.split() != sentence.spelled_out().split():
        found.append(Finding(Check.TEXT_DIFFERS, 0, Check.TEXT_DIFFERS.value))
    return sorted(found, key=lambda finding: not finding.is_error)


def _faults(tree: Tree, word: Word) -> Iterator[Check]:
    label = inventory.universal(word.label)
    if word.head is None:
        yield Check.NO_HEAD
    elif not word.label:
        yield Check.NO_LABEL
    elif label not in inventory.labels() or not _LABEL.fullmatch(word.label):
        yield Check.UNKNOWN_LABEL
    elif (word.head == ROOT) != (label == "root"):
        yield Check.ROOT_LABEL
    for _, name in enhanced.edges(word):
        if name != name.lower() or inventory.universal(name) not in (*inventory.labels(), "ref"):
            yield Check.UNKNOWN_ENHANCED
    if word.tag not in _ANY:
        yield Check.UNKNOWN_TAG if word.tag else Check.NO_TAG
    elif word.label and _clashes(tree, word, label):
        yield Check.TAG_AGAINST_LABEL
    if word.feats and not _are_well_written(word.feats.split("|")):
        yield Check.BAD_FEATURES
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


def _are_well_written(features: list[str]) -> bool:
    return all(map(FEATURE.fullmatch, features)) and features == sorted(features, key=str.lower)


def _is_subject(word: Word) -> bool:
    return word.label.startswith(("nsubj", "csubj")) and not word.label.endswith(":outer")
