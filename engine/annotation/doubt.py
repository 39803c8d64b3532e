"""How sure the annotation is, word by word and as a whole."""

import math
import zlib
from statistics import fmean

from treegraft.engine.annotation.origin import HUMAN, Layer, Origin
from treegraft.engine.annotation.sentence import Sentence, Word

DOUBTFUL_BELOW = 0.6
# Of the doubtful values of a sentence, one for every so many words is marked, up to a limit.
_WORDS_PER_MARK = 6
MOST_MARKED = 5
# For a guess that came with no probability.
_EVEN = 0.5
# Taking up a sentence costs about as much as checking this many words.
_OVERHEAD_WORDS = 5


def is_doubtful(origin: Origin | None) -> bool:
    return origin is None or (
        origin.probability is not None and origin.probability < DOUBTFUL_BELOW
    )


def certainty(word: Word, layer: Layer = Layer.HEAD) -> float:
    origin = word.origins.get(layer)
    if origin is None:
        return float(word.has(layer))
    if origin.kind in HUMAN:
        return 1.0
    return _EVEN if origin.probability is None else origin.probability


def confidence(sentence: Sentence) -> float:
    """The share of heads that can be expected to be right."""
    return fmean([*map(certainty, sentence.words)]) if sentence.words else 0.0


def arc_certainty(word: Word) -> float:
    """That both head and label are right."""
    return (head := certainty(word)) and head * certainty(word, Layer.LABEL)


def by_doubt(sentence: Sentence) -> list[Word]:
    """The words whose arc is still a guess, the least sure first."""
    open_words = (
        word for word in sentence.words if not all(map(word.is_fixed, (Layer.HEAD, Layer.LABEL)))
    )
    return sorted(open_words, key=lambda word: (certainty(word), arc_certainty(word)))


def doubted(sentence: Sentence, layer: Layer = Layer.HEAD) -> set[int]:
    """The few words to look at first. In a draft most are unsure, and marking all is no help.

    For the head, they are the first of `by_doubt`. A value that is missing is no guess.
    """
    if layer is Layer.HEAD:
        ranked = [word for word in by_doubt(sentence) if word.head is not None]
    else:
        guessed = (word for word in sentence.words if word.has(layer) and word.is_guessed(layer))
        ranked = sorted(guessed, key=lambda word: certainty(word, layer))
    count = min(MOST_MARKED, math.ceil(len(sentence.words) / _WORDS_PER_MARK))
    return {
        word.id
        for word in ranked[:count]
        if is_doubtful(word.origin(layer))
        or (layer is Layer.HEAD and is_doubtful(word.origin(Layer.LABEL)))
    }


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
