"""How sure the annotation is, word by word and as a whole."""

import math
import zlib
from statistics import fmean

from treegraft.engine.annotation.origin import Layer
from treegraft.engine.annotation.sentence import Sentence, Word

DOUBTFUL_BELOW = 0.6
# For a guess that came with no probability.
_EVEN = 0.5
# Taking up a sentence costs about as much as checking this many words.
_OVERHEAD_WORDS = 5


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


def arc_certainty(word: Word) -> float:
    """That both head and label are right."""
    return certainty(word) * certainty(word, Layer.LABEL)


def by_doubt(sentence: Sentence) -> list[Word]:
    """The words whose arc is still a guess, the least sure first."""
    open_words = (
        word for word in sentence.words if not all(map(word.is_fixed, (Layer.HEAD, Layer.LABEL)))
    )
    return sorted(open_words, key=lambda word: (certainty(word), arc_certainty(word)))


def lesson(sentence: Sentence) -> float:
    """A priority from 0 to 1, by which sentences are drawn in proportion to what they can teach.

    Always taking the most doubtful would pick odd sentences, which cost more and teach no more.
    The draw is Efraimidis and Spirakis's, seeded by the words, so a sentence keeps its luck.
    """
    mistakes = sum(1 - arc_certainty(word) for word in sentence.words if word.tag != "PUNCT")
    if not mistakes:
        return 0.0
    luck = zlib.crc32(" ".join(sentence.forms).encode("utf-8", "surrogatepass")) / 2**32
    return math.pow(luck, (len(sentence.words) + _OVERHEAD_WORDS) / mistakes)
