"""Splitting text as a treebank does, by tagging each character's place in its word.

It learns where the language's tokeniser errs, so it needs text with its true spacing. Saved parsers
hold weights for exactly these features.
"""

from collections.abc import Sequence
from unicodedata import category

from treegraft.engine.annotation import Sentence
from treegraft.engine.annotation.offsets import Offsets, locate
from treegraft.engine.languages import Language, cached_per_language
from treegraft.engine.learning.crf import Crf, Features
from treegraft.engine.progress import Progress
from treegraft.engine.words.places import END, MIDDLE, SINGLE, places_in, written_words

# The language's own tokeniser is kept if it finds this share of the treebank's words,
_GOOD_AGREEMENT = 0.98
# or if there are too few words to learn a better one from.
_MIN_WORDS = 200


def train_segmenter(
    language: Language, sentences: Sequence[Sentence], progress: Progress
) -> Crf | None:
    """None where `language.tokenise` will do."""
    # Text with a space after every word says nothing about how raw text is split.
    if all(token.space_after for each in sentences for token in each.tokens[:-1]):
        return None
    stage = "Learning to split words"
    examples, found, total = [], 0, 0
    for sentence in progress.track(stage, sentences, len(sentences)):
        text = sentence.spelled_out()
        words, hints = locate(text, written_words(sentence)), locate(text, language.tokenise(text))
        if not hints:
            continue
        examples.append((text, words, hints))
        found += len(set(words) & set(hints))
        total += len(words)
    if total < _MIN_WORDS or found >= _GOOD_AGREEMENT * total:
        return None
    sequences = (
        (_features(language, text, hints), _answers(words, hints))
        for text, words, hints in examples
    )
    return Crf.train(sequences, stage, progress)


def segment(segmenter: Crf, language: Language, text: str) -> list[str]:
    """Characters that the tokeniser passes over, such as spaces, are in no word."""
    hints = locate(text, language.tokenise(text))
    places = dict(zip(_places(hints), segmenter.tag(_features(language, text, hints)), strict=True))
    forms: list[str] = []
    for at, place in places.items():
        is_mark = category(text[at]).startswith("M")
        if at - 1 in places and (place in (MIDDLE, END) or is_mark):
            forms[-1] += text[at]
        else:
            forms.append(text[at])
    return forms


def _places(spans: Sequence[Offsets]) -> dict[int, str]:
    """Each covered character's place in its word, by its offset."""
    places: dict[int, str] = {}
    for start, end in spans:
        places.update(enumerate(places_in(end - start), start))
    return places


def _answers(words: Sequence[Offsets], hints: Sequence[Offsets]) -> list[str]:
    places = _places(words)
    return [places.get(at, SINGLE) for at in _places(hints)]


@cached_per_language(2**14)
def _key(language: Language, character: str) -> str:
    return "0" if character.isdigit() else language.normalise(character)


def _features(language: Language, text: str, hints: Sequence[Offsets]) -> Features:
    """For each character in the tokeniser's words, its neighbours and what the tokeniser did."""
    places = _places(hints)
    keys = [_key(language, text[at]) if at in places else " " for at in range(len(text))]
    padded = [" ", " ", *keys, " ", " "]
    kinds = ["", *map(category, text), ""]
    features = []
    for start, end in hints:
        word = "".join(keys[start:end][:12])
        for at in range(start, end):
            a, b, c, d, e = padded[at : at + 5]
            hint = places[at]
            features.append(
                [
                    *(f"b{b}", f"c{c}", f"d{d}"),
                    *(f"A{a}{b}", f"B{b}{c}", f"C{c}{d}", f"D{d}{e}"),
                    *(f"x{hint}{b}", f"y{hint}{c}", f"z{hint}{d}"),
                    f"h{places.get(at - 1)}{hint}{places.get(at + 1)}",
                    f"k{hint}{''.join(kinds[at : at + 3])}",
                    f"n{min(at - start, 5)}/{min(end - start, 6)}",
                    f"w{at - start}{word}",
                ]
            )
    return features
