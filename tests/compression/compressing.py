"""Builders for the tests of sentence compression."""

from itertools import combinations

from treegraft.engine.annotation import Sentence


def parsed(text, analysis):
    """The analysis has one `form/TAG/head/label` for each word."""
    rows = [item.split("/") for item in analysis.split()]
    sentence = Sentence.from_text(text, [row[0] for row in rows])
    for word, (_, tag, head, label) in zip(sentence.words, rows, strict=True):
        word.tag, word.head, word.label = tag, int(head), label
    return sentence


def unparsed(text, forms=None):
    return Sentence.from_text(text, (forms or text).split())


def all_paths(size):
    for length in range(size + 1):
        for kept in combinations(range(1, size + 1), length):
            yield (0, *kept, size + 1)


def path_score(scores, path):
    return scores[path[:-1], path[1:]].sum()
