"""Writing the lexicon's decisions into a word. They are guesses, so a person's values stay."""

from collections.abc import Sequence

from treegraft.engine.annotation import Layer, Origin, Word
from treegraft.engine.annotation.origin import FIELD_NOTES
from treegraft.engine.languages.generic import Language
from treegraft.engine.languages.grammar import Entry

LEXICON = Origin.by_rule("lexicon")
ANALYSER = Origin.by_rule("analyser")
# Those that an entry has, under the same names.
LEXICAL = (Layer.TAG, Layer.LEMMA, Layer.FEATS)


def is_set_by_standing_rule(language: Language, word: Word, layer: Layer) -> bool:
    """Such a rule has seen the sentence, so it counts for more than the lexicon."""
    origin = word.origins.get(layer)
    return origin is not None and origin.rule in language.rule_names


def is_from_field_notes(word: Word, layer: Layer) -> bool:
    return word.origins.get(layer) == FIELD_NOTES


def is_taught(language: Language, word: Word, layer: Layer) -> bool:
    """Whether the linguist's glosses, lexicon or rules gave this tag, lemma or feature list."""
    return layer in LEXICAL and (
        word.origins.get(layer) in (LEXICON, FIELD_NOTES)
        or is_set_by_standing_rule(language, word, layer)
    )


def candidates(language: Language, word: Word) -> Sequence[Entry]:
    """The form's entries, less those that go against a tag from a person or a standing rule."""
    entries = language.entries_for(word.form)
    if entries and word.tag and _outranks_lexicon(language, word, Layer.TAG):
        return [entry for entry in entries if entry.tag in (word.tag, "")]
    return entries


def follow_lexicon(language: Language, word: Word) -> None:
    """Gives what the word's entries share, and drops any guess that none of them allows."""
    entries = candidates(language, word)
    for layer in LEXICAL:
        is_ours = word.origins.get(layer) == LEXICON
        if not (entries or is_ours) or _outranks_lexicon(language, word, layer):
            continue
        values = {getattr(entry, layer) for entry in entries} or {""}
        if len(values) == 1 and "" not in values:
            word.guess(layer, values.pop(), LEXICON)
        elif is_ours or not values & {"", getattr(word, layer)}:
            word.forget(layer)


def _outranks_lexicon(language: Language, word: Word, layer: Layer) -> bool:
    return word.is_fixed(layer) or is_set_by_standing_rule(language, word, layer)
