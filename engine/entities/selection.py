"""Which pseudo-labels each learner gets from the others, for an unlabelled sentence."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from treegraft.engine.annotation import Sentence, Span
from treegraft.engine.entities.types import Method
from treegraft.engine.entities.voting import SpanMarginals, choose, doubt, pooled

_SURE = 0.95
_RULED_OUT = 0.02
# In words, on each side.
_CONTEXT = 2


class PseudoLabels(NamedTuple):
    """The words from `start` up to `end`, where there is no entity but the sentence's `spans`."""

    start: int
    end: int
    spans: list[Span]


def sure_sentence(sentence: Sentence, teachers: Sequence[SpanMarginals]) -> list[PseudoLabels]:
    """Co-training: the whole sentence, if the other learner has little doubt about it."""
    (marginals,) = teachers
    spans = choose(marginals, sentence)
    return (
        [PseudoLabels(0, len(sentence.words), spans)] if doubt(marginals, spans) < 1 - _SURE else []
    )


def agreed_sentence(sentence: Sentence, teachers: Sequence[SpanMarginals]) -> list[PseudoLabels]:
    """Textbook tri-training: the whole sentence, if the other two label it alike."""
    first, second = (choose(marginals, sentence) for marginals in teachers)
    return [PseudoLabels(0, len(sentence.words), first)] if first == second else []


def sure_stretches(sentence: Sentence, teachers: Sequence[SpanMarginals]) -> list[PseudoLabels]:
    """Each sure entity or decision of a person's, with the nearest words that are not doubtful.

    Whole sentences would teach that each name which both teachers missed is no name.
    """
    marginals = pooled(teachers)
    sure = [*sentence.entities.confirmed, *(span for span in marginals if marginals[span] > _SURE)]
    if not sure and not sentence.entities.rejected:
        return []
    doubtful = _words([span for span in marginals if marginals[span] > _RULED_OUT]) - _words(sure)
    telling = _words([*sure, *sentence.entities.rejected])
    near = {word + step for word in telling for step in range(-_CONTEXT, _CONTEXT + 1)}
    runs = groupby(range(len(sentence.words)), (near - doubtful).__contains__)
    stretches = [list(words) for is_taught, words in runs if is_taught]
    return [
        PseudoLabels(run[0], run[-1] + 1, sure) for run in stretches if telling.intersection(run)
    ]


def _words(spans: Sequence[Span]) -> set[int]:
    return {word for span in spans for word in range(span.start, span.end)}


RULES: dict[Method, Callable[[Sentence, Sequence[SpanMarginals]], list[PseudoLabels]]] = {
    Method.CO_TRAINING: sure_sentence,
    Method.TEXTBOOK: agreed_sentence,
    Method.DEFAULT: sure_stretches,
}
