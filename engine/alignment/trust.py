"""Whether an encoder knows a corpus's languages, told from the corpus alone."""

from collections.abc import Sequence

import numpy as np

from treegraft.engine.encoder.encoder import Encoder, Subwords
from treegraft.engine.learning.arrays import Floats
from treegraft.engine.progress import SILENT, Progress

# The words of a source sentence and those of its translation.
Texts = tuple[Sequence[str], Sequence[str]]

SAMPLE_PAIRS = 200
_MIN_WORDS = 30
# Under the first recognition, an encoder's links only add noise. From the second, they count fully.
_UNKNOWN, _KNOWN = 0.2, 0.85


def recognition(
    encoder: Encoder, pairs: Sequence[Texts], progress: Progress = SILENT
) -> float | None:
    """How surely a target word is nearer to a word of its own source than to any of another.

    0 is chance and 1 is always. It is low if either language is unknown to the encoder, or if
    the pairs are not translations. None if there are too few words to tell.
    """
    usable = [(tuple(source), target) for source, target in pairs if source and target]
    spread = usable[:: max(-(-len(usable) // SAMPLE_PAIRS), 1)]
    # The decoy is the next in length, since a longer sentence has more words to be near to.
    sample = sorted(dict(spread).items(), key=lambda pair: len(pair[0]))
    if len(sample) < 2:
        return None
    sides = [side for pair in sample for side in pair]
    vectors = list(map(_unit_vectors, encoder.subwords(sides, progress)))
    sources, targets = vectors[::2], vectors[1::2]
    votes: list[float] = []
    for own, (source, target) in enumerate(sample):
        decoy = own + 1 if own + 1 < len(sample) else own - 1
        # Copied names, numbers and punctuation need no knowledge; what the decoy has tells nothing.
        shared = {form.casefold() for side in (source, *sample[decoy]) for form in side}
        telling = [any(map(str.isalpha, form)) and form.casefold() not in shared for form in target]
        words = targets[own][telling]
        nearest, rival = ((words @ sources[place].T).max(axis=1) for place in (own, decoy))
        votes += np.sign(nearest - rival).tolist()
    return max(float(np.mean(votes)), 0.0) if len(votes) >= _MIN_WORDS else None


def trust_in(encoder: Encoder, pairs: Sequence[Texts], progress: Progress = SILENT) -> float:
    """The weight of its links, from 0 to 1. A corpus too small to tell has nothing better."""
    found = recognition(encoder, pairs, progress)
    return 1.0 if found is None else float(np.interp(found, (_UNKNOWN, _KNOWN), (0, 1)))


def _unit_vectors(sentence: Subwords) -> Floats:
    vectors = sentence.words()
    vectors /= np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), np.finfo(np.float32).tiny)
    return vectors
