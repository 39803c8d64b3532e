"""Source labels and tags in the terms that every UD treebank shares."""

from treegraft.engine.annotation import Word
from treegraft.engine.annotation.inventory import universal

_TAGS = "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X"
_LABELS = """acl advcl advmod amod appos aux case cc ccomp clf compound conj cop csubj dep det
    discourse dislocated expl fixed flat goeswith iobj list mark nmod nsubj nummod obj obl orphan
    parataxis punct reparandum root vocative xcomp"""
UNIVERSAL_TAGS = frozenset(_TAGS.split())
UNIVERSAL_LABELS = frozenset(_LABELS.split())

_EQUIVALENTS = {
    # Where another language has a word for a classifier, that word is a noun.
    "clf": "nmod",
    # The object that Chinese moves before its verb with 把.
    "obl:patient": "obj",
    # These tell how the source was written, or that its word is the root.
    "goeswith": "dep",
    "root": "dep",
}


def target_label(word: Word, head: Word) -> str:
    """Subtypes belong to one language, so only the universal part is carried over."""
    label = _EQUIVALENTS.get(word.label) or universal(word.label)
    if label == "nmod" and head.tag == "VERB":
        return "obl"
    return label if label in UNIVERSAL_LABELS else "dep"
