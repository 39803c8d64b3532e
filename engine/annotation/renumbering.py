"""Giving a sentence's words new numbers, with all that refers to them."""

from collections import Counter
from collections.abc import Mapping

from treegraft.engine.annotation import enhanced
from treegraft.engine.annotation.origin import Layer
from treegraft.engine.annotation.sentence import Sentence


def renumber(sentence: Sentence, numbers: Mapping[int, int]) -> None:
    """Maps old ids to new ones. What refers to an id that is not mapped is dropped.

    0 always stands for the root; a mapping for it only places the empty nodes before word one.
    """
    names = {str(old): str(new) for old, new in numbers.items()} | {"0": "0"}
    nodes = [node for node in sentence.empty_nodes if node.after in numbers]
    placed: Counter[int] = Counter()
    for node in nodes:
        old_name, node.after = node.id, numbers[node.after]
        placed[node.after] += 1
        node.index = placed[node.after]
        names[old_name] = node.id
    sentence.empty_nodes = nodes

    sentence.words = [word for word in sentence.words if word.id in numbers]
    for word in sentence.words:
        word.id = numbers[word.id]
        if word.head and word.head in numbers:
            word.head = numbers[word.head]
        elif word.head:
            word.forget(Layer.HEAD)
            word.forget(Layer.LABEL)
    for each in enhanced.nodes_of(sentence):
        if ":" not in each.deps:
            # CoNLL-X has a projective head there.
            each.deps = names.get(each.deps, "")
            continue
        kept = [(names[head], label) for head, label in enhanced.edges(each) if head in names]
        enhanced.set_edges(each, kept)

    sentence.multiword_tokens = [it for it in sentence.multiword_tokens if it.first in numbers]
    for token in sentence.multiword_tokens:
        token.first, token.last = numbers[token.first], numbers[token.last]
