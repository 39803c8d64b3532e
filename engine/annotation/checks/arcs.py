"""That the basic tree is whole, under any scheme."""

from collections.abc import Iterator

from treegraft.engine.annotation import inventory
from treegraft.engine.annotation.checks.findings import Check, Finding, on, on_sentence
from treegraft.engine.annotation.sentence import Sentence
from treegraft.engine.annotation.tree import ROOT


def faults(sentence: Sentence, root_label: str = "root") -> Iterator[Finding]:
    for word in sentence.words:
        if word.head is None:
            yield on(word, Check.NO_HEAD)
        elif not word.label:
            yield on(word, Check.NO_LABEL)
        elif word.label == root_label != "root":
            # An own scheme may give its root's label to other words too, as Prague's does.
            pass
        elif (word.head == ROOT) != (
            word.label.startswith("root") and inventory.sud_base(word.label) == "root"
        ):
            yield on(word, Check.ROOT_LABEL)
        if not word.tag:
            yield on(word, Check.NO_TAG)
    heads = {word.head for word in sentence.words}
    if ROOT not in heads and any(heads):
        yield on_sentence(Check.NO_ROOT)
