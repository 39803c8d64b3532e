"""Joining two versions of a pair: a person's work from one, and newer guesses from the other."""

from treegraft.engine.annotation import enhanced
from treegraft.engine.annotation.corrections import MADE_WAY, UNSPECIFIED
from treegraft.engine.annotation.links import Links
from treegraft.engine.annotation.offsets import matching_edges
from treegraft.engine.annotation.origin import Layer, Origin
from treegraft.engine.annotation.pair import Pair
from treegraft.engine.annotation.resplitting import resplit, take_words
from treegraft.engine.annotation.sentence import Sentence, Word
from treegraft.engine.annotation.status import Status
from treegraft.engine.annotation.tree import Tree


def take_guesses(pair: Pair, newer: Pair) -> None:
    """Wherever the two have the same words. Nothing that a person said is changed or copied."""
    if pair.is_untouched and newer.is_untouched and pair.target.text == newer.target.text:
        take_words(pair, newer.target)
    take_entity_guesses(pair, newer)
    _take_tree_guesses(pair, newer)
    for key in pair.others.keys() & newer.others.keys():
        other = pair.beside(key)
        # A copy, since the target takes its guesses from the translation that is shown.
        other.target = pair.target.copy()
        _take_tree_guesses(other, newer.beside(key))
        pair.others[key] = other.translation
        # The reason is the whole pair's, and the shown translation may have been passed over.
        pair.filter_reason = other.filter_reason


def _take_tree_guesses(pair: Pair, newer: Pair) -> None:
    if pair.may_split_source and newer.may_split_source and pair.source.text == newer.source.text:
        if pair.source.forms != newer.source.forms:
            pair.links = Links()
        pair.source.words = newer.source.copy().words
    same_source = pair.source.forms == newer.source.forms
    same_target = pair.target.forms == newer.target.forms
    if same_source:
        take_sentence_guesses(pair.source, newer.source)
    if same_source and same_target and newer.links.probabilities:
        linked = (link.cell for link in newer.links if link.cell in newer.links.probabilities)
        pair.links.replace_guesses(linked, newer.links.probabilities)
        pair.filter_reason = newer.filter_reason
    # The target's guesses were projected from that source.
    if same_target and pair.source.text == newer.source.text and pair.status is not Status.REVIEWED:
        take_sentence_guesses(pair.target, newer.target)


def take_entity_guesses(pair: Pair, newer: Pair) -> None:
    """Only what a word splitter and an entity model give: raw text's words, and suggestions."""
    ours, theirs = pair.target, newer.target
    if ours.raw and theirs.raw and ours.forms != theirs.forms and pair.may_split_target:
        text, words = theirs.as_written()
        known = ours.raw.moved(matching_edges(ours.forms, theirs.forms).get)
        # Where the newer words come from a person's cut or join, that is being undone.
        is_guess = known | theirs.raw == known
        # A grammar's words are taken whole, with their multiword tokens, or not at all.
        is_plain = not (ours.raw.first_forms or theirs.raw.first_forms or theirs.multiword_tokens)
        if text == ours.as_written()[0] and is_guess and is_plain:
            resplit(pair, words)
    if ours.forms == theirs.forms and ours.entities.status is not Status.REVIEWED:
        ours.entities.suggestions = theirs.entities.suggestions
        ours.entities.tags = theirs.entities.tags


def take_sentence_guesses(sentence: Sentence, newer: Sentence) -> None:
    tree, older = Tree(sentence), sentence.copy()
    for word in sentence.words:
        tree.release(word)
    for version in (newer, older):
        for word, other in zip(sentence.words, version.words, strict=True):
            origin = _guessed(other, Layer.HEAD)
            if word.head is None and other.head is not None and origin:
                head = sentence[other.head] if other.head else None
                if not word.label or (head is None) == (word.label == "root"):
                    tree.propose(word, head, "", origin)
    for word, old, new in zip(sentence.words, older.words, newer.words, strict=True):
        for other in (old, new):
            for layer in (Layer.LABEL, Layer.TAG, Layer.LEMMA, Layer.FEATS):
                origin = _guessed(other, layer)
                if origin and (layer is not Layer.LABEL or other.head == word.head):
                    word.guess(layer, getattr(other, layer), origin)
        if word.head is None and (old.head, new.head) != (None, None):
            tree.propose(word, tree.root, UNSPECIFIED if tree.root else "root", MADE_WAY)
    enhanced.follow_tree(older, sentence)


def _guessed(word: Word, layer: Layer) -> Origin | None:
    return None if word.is_fixed(layer) else word.origin(layer)
