"""From the learners' probabilities to the spans that are suggested."""

from collections.abc import Collection
from math import prod

from treegraft.engine.annotation import Sentence, Span

# The probability of each span that is at all likely, and that nobody has decided on.
SpanMarginals = dict[Span, float]

# F1 gains from any guess whose probability is above half the F1, so this is below one half.
_THRESHOLD = 0.4


def pooled(predictions: Collection[SpanMarginals]) -> SpanMarginals:
    """Each learner votes for a span with its probability."""
    vote: SpanMarginals = {}
    for marginals in predictions:
        for span, probability in marginals.items():
            vote[span] = vote.get(span, 0.0) + probability
    return {span: total / len(predictions) for span, total in vote.items()}


def choose(marginals: SpanMarginals, sentence: Sentence) -> list[Span]:
    """The confirmed spans, and the likeliest others that fit around them."""
    spans = list(sentence.entities.confirmed)
    for span in sorted(marginals, key=marginals.__getitem__, reverse=True):
        if marginals[span] >= _THRESHOLD and not any(map(span.overlaps, spans)):
            spans.append(span)
    return sorted(spans)


def doubt(marginals: SpanMarginals, spans: Collection[Span]) -> float:
    """The probability that one of the spans is wrong, or that another is missing elsewhere."""
    return 1.0 - prod(
        probability if span in spans else 1 - probability
        for span, probability in marginals.items()
        if span in spans or not any(map(span.overlaps, spans))
    )
