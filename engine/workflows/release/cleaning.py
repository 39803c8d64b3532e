"""A reviewed sentence without treegraft's working marks, and where its values came from."""

import re
import unicodedata
from collections import Counter, defaultdict
from enum import StrEnum

from treegraft.engine.annotation import Layer, Sentence, Word
from treegraft.engine.annotation.misc import GLOSS_ORIGIN, SEGMENTS_ORIGIN, XPOS_ORIGIN
from treegraft.engine.annotation.origin import FIELD_NOTES, IMPORTED
from treegraft.engine.formats.conllu import format_sentence, parse_sentence
from treegraft.engine.workflows.release.answers import Guesses


class Column(StrEnum):
    """As UD's metadata names them. It has no line for glosses."""

    LEMMAS = "Lemmas"
    UPOS = "UPOS"
    XPOS = "XPOS"
    FEATURES = "Features"
    GLOSSES = "Glosses"


class Source(StrEnum):
    PERSON = "given or confirmed by a person"
    CONVERTED = "converted from field notes"
    GUESS = "automatic"
    LEFT_EMPTY = "left empty, since there was only a guess"


Sources = defaultdict[Column, Counter[Source]]

_LAYERS = {Layer.LEMMA: Column.LEMMAS, Layer.TAG: Column.UPOS, Layer.FEATS: Column.FEATURES}
_MARKS = (GLOSS_ORIGIN, SEGMENTS_ORIGIN, XPOS_ORIGIN)
_GLOSS_KEYS = {GLOSS_ORIGIN: ("Gloss",), SEGMENTS_ORIGIN: ("MSeg", "MGloss", "MPos", "MLemma")}
_WORKING_COMMENT = re.compile(
    r"#\s*((filtered|guessed_words|text_as_written|columns_as_read|global\.columns)\s*=|merged: )"
)


def new_sources() -> Sources:
    return defaultdict(Counter)


def cleaned(sentence: Sentence, guesses: Guesses) -> tuple[Sentence, Sources]:
    sentence, sources = sentence.copy(), new_sources()
    sentence.comments = [it for it in sentence.comments if not _WORKING_COMMENT.match(it)]
    guess = Source.LEFT_EMPTY if guesses is Guesses.EMPTY else Source.GUESS
    came_as_tree = any(word.origin(Layer.HEAD) == IMPORTED for word in sentence.words)
    for word in sentence.words:
        for layer, column in _LAYERS.items():
            if word.has(layer):
                source = _source(word, layer, came_as_tree) or guess
                sources[column][source] += 1
                if source is Source.LEFT_EMPTY:
                    word.forget(layer)
        if word.xpos:
            source = guess if word.get_misc(XPOS_ORIGIN) else Source.PERSON
            sources[Column.XPOS][source] += 1
            if source is Source.LEFT_EMPTY:
                word.xpos = ""
        marks = [mark for mark, keys in _GLOSS_KEYS.items() if any(map(word.get_misc, keys))]
        if marks:
            sources[Column.GLOSSES][guess if any(map(word.get_misc, marks)) else Source.PERSON] += 1
        for mark in _MARKS:
            if word.get_misc(mark) and guess is Source.LEFT_EMPTY:
                for key in _GLOSS_KEYS.get(mark, ()):
                    word.set_misc(key, "")
            word.set_misc(mark, "")
        word.origins, word.misc_as_read = {}, ""
    return sentence, sources


def _source(word: Word, layer: Layer, came_as_tree: bool) -> Source | None:
    """None for a guess."""
    origin = word.origin(layer)
    if origin == FIELD_NOTES:
        # What was converted from a tool's analysis is the tool's.
        return None if any(map(word.get_misc, _MARKS)) else Source.CONVERTED
    if not word.is_fixed(layer):
        return None
    # The user's own mapping of glosses to UD leaves no other trace than this.
    is_glossed = word.get_misc("MSeg") or word.get_misc("Gloss") or word.xpos
    is_mapped = origin == IMPORTED and is_glossed and not came_as_tree
    return Source.CONVERTED if is_mapped else Source.PERSON


def composed(sentence: Sentence) -> Sentence:
    """In Unicode's NFC, as UD requires. The same object if it was so."""
    text = format_sentence(sentence)
    if unicodedata.is_normalized("NFC", text):
        return sentence
    return parse_sentence(unicodedata.normalize("NFC", text))


def declaration(counts: Counter[Source]) -> str:
    """UD's term for the least trustworthy values that the column holds."""
    person, converted, guessed = (
        counts[it] for it in (Source.PERSON, Source.CONVERTED, Source.GUESS)
    )
    # UD speaks of corrections only if they are significant.
    is_corrected = 10 * person >= person + converted + guessed
    if guessed:
        return "automatic with corrections" if is_corrected else "automatic"
    if converted:
        return "converted with corrections" if is_corrected else "converted from manual"
    return "manual native" if person else "not available"
