"""Builders that several test modules share."""

from dataclasses import replace
from pathlib import Path

from treegraft.engine.annotation import Layer, Origin, Pair, Sentence, Word
from treegraft.engine.formats.conllu import format_sentence, parse_sentence
from treegraft.engine.store.job_workspace import take_results
from treegraft.engine.workflows.collections import COLLECTIONS

CASES = Path(__file__).parent / "cases"


def tree(heads, guessed=()):
    """Words w1, w2, ... with these heads. The ids in `guessed` have machine arcs."""
    words = []
    for number, head in enumerate(heads, 1):
        label = "" if head is None else "obj" if head else "root"
        word = Word(number, form=f"w{number}", tag="NOUN", head=head, label=label)
        if number in guessed and head is not None:
            word.origins = dict.fromkeys((Layer.HEAD, Layer.LABEL), Origin.predicted(0.5))
        words.append(word)
    return Sentence(words)


def random_tree(random, size, guessed_share=0.6):
    order = random.sample(range(1, size + 1), size)
    heads = {word: random.choice(order[:place] or [0]) for place, word in enumerate(order)}
    guessed = [word for word in order if random.random() < guessed_share]
    return tree([heads[word] for word in sorted(heads)], guessed)


def heads(sentence):
    return [word.head for word in sentence.words]


def assert_well_formed(sentence):
    """The reader refuses cycles, second roots and heads out of range."""
    assert heads(parse_sentence(format_sentence(sentence))) == heads(sentence)
    for word in sentence.words:
        assert (word.head == 0) == (word.label == "root")


def human_values(sentence):
    return {
        (word.id, layer): getattr(word, layer)
        for word in sentence.words
        for layer in Layer
        if word.is_fixed(layer)
    }


def take_over(project, task=None, spared=tuple):
    take_results(project, COLLECTIONS, task, spared)


def marked(forms, confirmed=(), text="", **entities):
    """A pair with no translation, and with these entities."""
    pair = Pair(target=Sentence.of(forms, confirmed, text))
    pair.target.entities = replace(pair.entities, **entities)
    return pair
