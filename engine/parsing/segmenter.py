"""Splitting text into words as a treebank does, by deciding at each character if a word starts."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from unicodedata import category

from treegraft.engine.annotation import Sentence
from treegraft.engine.languages import Language
from treegraft.engine.learning.crf import Crf, Features
from treegraft.engine.progress import Progress

# The language's own tokeniser is kept if it finds this share of the treebank's tokens.
_GOOD_AGREEMENT = 0.98


def train_segmenter(
    language: Language, sentences: Sequence[Sentence], progress: Progress
) -> Crf | None:
    texts = [(each.spelled_out(), [token.form for token in each.tokens]) for each in sentences]
    found = total = 0
    for text, forms in texts:
        found += len(_spans(forms) & _spans(language.tokenise(text)))
        total += len(forms)
    if found >= _GOOD_AGREEMENT * total:
        return None
    examples = ((_features(language, text), _places(forms)) for text, forms in texts)
    return Crf.train(examples, "Learning to split words", progress)


def segment(segmenter: Crf, language: Language, text: str) -> list[str]:
    places = iter(segmenter.tag(_features(language, text)))
    forms = []
    for run in text.split():
        starts = [at for at in range(len(run)) if next(places) in "BS" or at == 0]
        forms += [run[start:end] for start, end in pairwise([*starts, len(run)])]
    return forms


def _sizes(forms: Sequence[str]) -> list[int]:
    return [len(piece) for form in forms for piece in form.split()]


def _spans(forms: Sequence[str]) -> set[tuple[int, int]]:
    return set(pairwise(accumulate(_sizes(forms), initial=0)))


def _places(forms: Sequence[str]) -> str:
    return "".join("S" if size == 1 else "B" + "M" * (size - 2) + "E" for size in _sizes(forms))


@lru_cache(maxsize=2**14)
def _key(language: Language, character: str) -> str:
    return "0" if character.isdigit() else language.normalise(character)


def _features(language: Language, text: str) -> Features:
    characters = "".join(text.split())
    keys = ["", "", *(_key(language, each) for each in characters), "", ""]
    kinds = ["", *map(category, characters), ""]
    spaces = _places(text.split())
    hints = _places(language.tokenise(text)).ljust(len(characters))
    features = []
    for at in range(len(characters)):
        a, b, c, d, e = keys[at : at + 5]
        features.append(
            [
                *(f"b{b}", f"c{c}", f"d{d}", f"ab{a}{b}", f"bc{b}{c}", f"cd{c}{d}", f"de{d}{e}"),
                *(f"h{hints[at]}{c}", f"H{hints[max(at - 1, 0) : at + 2]}", f"s{spaces[at]}"),
                f"k{hints[at]}{''.join(kinds[at : at + 3])}",
            ]
        )
    return features
