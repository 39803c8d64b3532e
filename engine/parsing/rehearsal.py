"""Keeping the tags and labels that a few reviewed trees happen to lack.

Fine-tuning on those trees alone teaches that such a class never occurs (catastrophic forgetting).
So some projected examples of it are learned beside them, about as often as it would have come up.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from treegraft.engine.annotation import Layer, Sentence, Word
from treegraft.engine.parsing.examples import is_not_predicted

# What more reviewed words than this lack is rare or wrong.
MOST_REVIEWED_WORDS = 3000
# A class is rehearsed as often as it occurs in as many words as were reviewed, within these bounds.
_MIN_WORDS, _MAX_WORDS = 60, 400
# Tags need more, since their weights are not moved back afterwards.
_LAYER_WEIGHTS = {Layer.TAG: 2, Layer.LABEL: 1}
# A class that the parser gave this often in the reviewed trees, and always wrongly, is no accident.
_REJECTIONS = 25
# Nor is one that was replaced this often by the same class, and hardly ever by another.
_RENAMINGS, _CONSISTENT = 4, 0.8
# With fewer of their values among the projected classes, the reviewed trees follow another scheme.
_SAME_SCHEME = 0.5
_SAMPLED_TREES = 500

Class = tuple[Layer, str]


def sample_of(projected: Sequence[Sentence]) -> list[Sentence]:
    return random.Random(0).sample(projected, min(len(projected), _SAMPLED_TREES))


def rehearsal(
    projected: Sequence[Sentence], reviewed: Sequence[Sentence], guessed: Sequence[Sentence]
) -> list[Sentence]:
    """Partial trees that hold only lacking classes. `guessed` is `reviewed`, parsed anew."""
    quotas = _quotas(projected, reviewed, guessed)
    # The reviewers have the last word on the forms that they saw.
    seen = {word.form.lower() for word in _words(reviewed) if word.is_fixed(Layer.TAG)}
    chosen = []
    for sentence in projected:
        wanted = [
            (word, layer)
            for word in sentence.words
            for layer, name in _classes(word)
            if word.form.lower() not in seen and _take(quotas, (layer, name))
        ]
        if wanted:
            chosen.append(_with_only(sentence, wanted))
    return chosen


def _quotas(
    projected: Sequence[Sentence], reviewed: Sequence[Sentence], guessed: Sequence[Sentence]
) -> dict[Class, float]:
    known = Counter(it for word in _words(projected) for it in _classes(word))
    given = Counter[Class]()
    replacements: dict[Class, Counter[str]] = defaultdict(Counter)
    for word, guess in zip(_words(reviewed), _words(guessed), strict=True):
        for layer in filter(word.is_fixed, (Layer.TAG, Layer.LABEL)):
            given[layer, getattr(word, layer)] += 1
            replacements[layer, getattr(guess, layer)][getattr(word, layer)] += 1
    sample_size = min(max(len(_words(reviewed)), _MIN_WORDS), _MAX_WORDS)
    words = len(_words(projected))
    quotas: dict[Class, float] = {}
    for layer, weight in _LAYER_WEIGHTS.items():
        ours = Counter({it: count for it, count in given.items() if it[0] is layer})
        if sum(ours[it] for it in known) >= _SAME_SCHEME * ours.total():
            quotas |= {
                it: weight * sample_size * count / words
                for it, count in known.items()
                if it[0] is layer and not given[it] and not _is_rejected(replacements[it])
            }
    return quotas


def _is_rejected(replacements: Counter[str]) -> bool:
    """From what the reviewers have instead, where the parser gives a class."""
    commonest = max(replacements.values(), default=0)
    is_renamed = commonest >= max(_RENAMINGS, _CONSISTENT * replacements.total())
    return is_renamed or replacements.total() >= _REJECTIONS


def _take(quotas: dict[Class, float], wanted: Class) -> bool:
    """Rounds up from a fifth, so that a class that is rare in the projection is kept too."""
    if quotas.get(wanted, 0) < 1 / 5:
        return False
    quotas[wanted] -= 1
    return True


def _words(sentences: Iterable[Sentence]) -> list[Word]:
    return [word for sentence in sentences for word in sentence.words]


def _classes(word: Word) -> list[Class]:
    has_arc = word.head and is_not_predicted(word, Layer.HEAD)
    layers = (Layer.TAG, Layer.LABEL) if has_arc else (Layer.TAG,)
    return [(layer, getattr(word, layer)) for layer in layers if is_not_predicted(word, layer)]


def _with_only(sentence: Sentence, values: Iterable[tuple[Word, Layer]]) -> Sentence:
    partial = sentence.without_annotation()
    for word, layer in values:
        setattr(partial[word.id], layer, getattr(word, layer))
        if layer is Layer.LABEL:
            partial[word.id].head = word.head
    return partial
