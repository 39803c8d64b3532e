"""UD's universal guidelines, the validator's level 3: what goes with what in a tree."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from treegraft.engine.annotation import enhanced, inventory, punctuation
from treegraft.engine.annotation.checks.findings import Check, Finding, on
from treegraft.engine.annotation.enhanced import nodes_of
from treegraft.engine.annotation.inventory import universal
from treegraft.engine.annotation.sentence import EmptyNode, Sentence, Word

_ANY = frozenset(inventory.tags())
_NOT_MARKERS = frozenset({"PROPN", "ADJ", "PRON", "DET", "NUM", "AUX"})
_TAGS_FOR = {
    "advmod": {"ADV", "ADJ", "CCONJ", "DET", "PART", "SYM"},
    "aux": {"AUX"},
    "case": _ANY - _NOT_MARKERS,
    "cc": _ANY - _NOT_MARKERS - {"NOUN", "VERB", "INTJ"},
    "cop": {"AUX", "PRON", "DET", "SYM"},
    "det": {"DET", "PRON"},
    "expl": {"PRON", "DET", "PART"},
    "fixed": _ANY - {"PROPN"},
    "mark": _ANY - _NOT_MARKERS - {"NOUN", "INTJ"},
    "nummod": {"NUM", "NOUN", "SYM"},
    "punct": {"PUNCT"},
}
_HEAD_FIRST = frozenset({"appos", "conj", "fixed", "flat", "goeswith"})

# Function words head nothing, save their own parts, repairs, conjuncts and light modifiers.
_PARTS = frozenset({"conj", "goeswith", "punct", "reparandum"})
_OF_AUXILIARIES = _PARTS | {"fixed", "cc"}
_OF_MARKERS = _OF_AUXILIARIES | {"advmod", "obl"}
_DEPENDENTS_OF = {
    "aux": _OF_AUXILIARIES,
    "case": _OF_MARKERS,
    "cc": _PARTS | {"fixed"},
    "clf": _OF_MARKERS,
    "cop": _OF_AUXILIARIES,
    "det": _OF_MARKERS | {"case", "clf", "compound", "det", "discourse", "flat", "parataxis"},
    "fixed": _PARTS,
    "goeswith": frozenset(),
    "mark": _OF_MARKERS,
    "punct": frozenset({"punct"}),
}
_OF_POSSESSIVES = frozenset({"acl", "appos", "nmod"})

_NOMINAL_TAGS = frozenset({"NOUN", "PRON", "PROPN"})
# Under these labels a noun is an argument or a modifier, where otherwise it may be a predicate.
_NOMINAL_LABELS = frozenset(
    {"dislocated", "expl", "iobj", "nmod", "nsubj", "obj", "obl", "vocative"}
)
_SUBJECTS = frozenset({"nsubj", "csubj"})


def faults(sentence: Sentence) -> Iterator[Finding]:
    children = defaultdict(list)
    for word in sentence.words:
        if word.head and word.label:
            children[word.head].append(word)
    for word in sentence.words:
        below = children.get(word.id, ())
        if word.label and word.tag in _ANY and _tag_clashes(word, below):
            yield on(word, Check.TAG_AGAINST_LABEL)
        if below:
            yield from _dependent_faults(word, below)
            yield from _goeswith_faults(word, below)
    for word in punctuation.crossing(sentence):
        yield on(word, Check.CROSSING_PUNCTUATION)
    if sentence.empty_nodes:
        yield from (on(node, Check.ENHANCED_ORPHAN) for node in enhanced_orphans(sentence))
    # Features are optional, and with them Typo.
    if any(word.feats for word in sentence.words):
        yield from (on(word, Check.GOESWITH_TYPO) for word in unmarked_typos(sentence))


def enhanced_orphans(sentence: Sentence) -> list[Word | EmptyNode]:
    return [
        node
        for node in nodes_of(sentence)
        if "orphan" in node.deps
        and any(universal(it) == "orphan" for _, it in enhanced.edges(node))
    ]


def unmarked_typos(sentence: Sentence) -> list[Word]:
    heads = {it.head for it in sentence.words if it.head and universal(it.label) == "goeswith"}
    return [sentence[at] for at in sorted(heads) if sentence[at].features.get("Typo") != "Yes"]


def _tag_clashes(word: Word, below: Sequence[Word]) -> bool:
    label = universal(word.label)
    # A fixed expression acts as the part of speech in its ExtPos.
    tag = word.features.get("ExtPos", word.tag) if "ExtPos" in word.feats else word.tag
    if tag == "PUNCT":
        return label not in ("punct", "root")
    if label == "advmod" and any(universal(it.label) == "goeswith" for it in below):
        return False
    return label in _TAGS_FOR and tag not in _TAGS_FOR[label]


def _dependent_faults(head: Word, below: Sequence[Word]) -> Iterator[Finding]:
    role = universal(head.label)
    labels = [universal(word.label) for word in below]
    subjects = objects = 0
    for word, label in zip(below, labels, strict=True):
        if label in _HEAD_FIRST and word.id < head.id:
            yield on(word, Check.HEAD_MUST_PRECEDE)
        if role in _DEPENDENTS_OF and not _may_depend(word, label, head, role):
            yield on(word, Check.UNDER_FUNCTION_WORD, head=head.form, role=head.label)
        if label in _SUBJECTS and not word.label.endswith(":outer"):
            subjects += 1
            if subjects > 1:
                yield on(word, Check.TWO_SUBJECTS, head=head.form)
        elif label == "obj":
            objects += 1
            if objects > 1:
                yield on(word, Check.TWO_OBJECTS, head=head.form)
        elif label == "obl" and _is_nominal(head, labels):
            yield on(word, Check.OBLIQUE_OF_NOMINAL, head=head.form)


def _may_depend(word: Word, label: str, head: Word, role: str) -> bool:
    if label in _DEPENDENTS_OF[role]:
        return True
    if role == "det" and label in _OF_POSSESSIVES:
        return head.features.get("Poss") == "Yes"
    # Any function word can be negated.
    return (
        (role != "punct" and label == "advmod")
        and word.tag in ("ADV", "PART")
        and word.features.get("Polarity") == "Neg"
    )


def _is_nominal(word: Word, labels_below: Sequence[str]) -> bool:
    return (
        word.tag in _NOMINAL_TAGS
        and universal(word.label) in _NOMINAL_LABELS
        and not any(label == "cop" or label in _SUBJECTS for label in labels_below)
    )


def _goeswith_faults(head: Word, below: Sequence[Word]) -> Iterator[Finding]:
    parts = [word for word in below if universal(word.label) == "goeswith"]
    if not parts:
        return
    if any(part.id > head.id + place for place, part in enumerate(parts, 1)):
        yield on(head, Check.GOESWITH_GAP)
    for word in (head, *parts[:-1]):
        if not word.space_after:
            yield on(word, Check.GOESWITH_SPACING)
    for part in parts:
        if part.tag not in ("", "X") or part.lemma or part.feats:
            yield on(part, Check.GOESWITH_ANNOTATED)
