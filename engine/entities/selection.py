"""What each learner is taught of an unlabelled sentence in a round."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from treegraft.engine.annotation import Sentence, Span
from treegraft.engine.entities.types import Method
from treegraft.engine.entities.voting import Belief, choose, doubt, pooled

_SURE = 0.95
_RULED_OUT = 0.02


class Lesson(NamedTuple):
    """The words from `start` up to `end`, where there is no entity but the sentence's `spans`."""

    start: int
    end: int
    spans: list[Span]


def sure_sentence(sentence: Sentence, teachers: Sequence[Belief]) -> list[Lesson]:
    """Co-training: the whole sentence, if the other learner has little doubt about it."""
    (belief,) = teachers
    spans = choose(belief, sentence)
    return [Lesson(0, len(sentence.words), spans)] if doubt(belief, spans) < 1 - _SURE else []


def agreed_sentence(sentence: Sentence, teachers: Sequence[Belief]) -> list[Lesson]:
    """Textbook tri-training: the whole sentence, if the other two label it alike."""
    first, second = (choose(belief, sentence) for belief in teachers)
    return [Lesson(0, len(sentence.words), first)] if first == second else []


def sure_stretches(sentence: Sentence, teachers: Sequence[Belief]) -> list[Lesson]:
    """Each stretch between doubtful words that holds a sure entity or a person's decision.

    Whole sentences would teach that each name which both teachers missed is no name.
    """
    belief = pooled(teachers)
    sure = [*sentence.entities.confirmed, *(span for span in belief if belief[span] > _SURE)]
    if not sure and not sentence.entities.rejected:
        return []
    doubtful = _words([span for span in belief if belief[span] > _RULED_OUT]) - _words(sure)
    telling = _words([*sure, *sentence.entities.rejected])
    runs = groupby(range(len(sentence.words)), doubtful.__contains__)
    stretches = [list(words) for is_doubtful, words in runs if not is_doubtful]
    return [Lesson(run[0], run[-1] + 1, sure) for run in stretches if telling.intersection(run)]


def _words(spans: Sequence[Span]) -> set[int]:
    return {word for span in spans for word in range(span.start, span.end)}


RULES: dict[Method, Callable[[Sentence, Sequence[Belief]], list[Lesson]]] = {
    Method.CO_TRAINING: sure_sentence,
    Method.TEXTBOOK: agreed_sentence,
    Method.DEFAULT: sure_stretches,
}
