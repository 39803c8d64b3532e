"""How sure the annotation is, word by word and as a whole."""

from statistics import fmean

from treegraft.engine.annotation.origin import Layer
from treegraft.engine.annotation.sentence import Sentence, Word

DOUBTFUL_BELOW = 0.6
# For a guess that came with no probability.
_EVEN = 0.5


def certainty(word: Word, layer: Layer = Layer.HEAD) -> float:
    origin = word.origin(layer)
    if origin is None:
        return 0.0
    if origin.is_human:
        return 1.0
    return _EVEN if origin.probability is None else origin.probability


def confidence(sentence: Sentence) -> float:
    """The share of heads that can be expected to be right."""
    return fmean(map(certainty, sentence.words)) if sentence.words else 0.0
