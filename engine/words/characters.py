"""Splitting text by tagging each character's place in its word, as models of treegraft 0.1 do.

They hold weights for exactly these features.
"""

from collections.abc import Sequence
from unicodedata import category

from treegraft.engine.annotation.offsets import Offsets, locate
from treegraft.engine.languages import Language, cached_per_language
from treegraft.engine.learning.crf import Crf, Features
from treegraft.engine.words.places import END, MIDDLE, Tokenise, places_in


def segment(segmenter: Crf, language: Language, text: str, tokenise: Tokenise) -> list[str]:
    """Characters that the tokeniser passes over, such as spaces, are in no word."""
    hints = locate(text, tokenise(text))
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
