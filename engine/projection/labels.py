"""Source labels in the terms that every UD treebank shares."""

from treegraft.engine.annotation import Word
from treegraft.engine.annotation.inventory import labels, universal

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
    return label if label in labels() else "dep"
