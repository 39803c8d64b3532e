"""From the learners' probabilities to the spans that are suggested."""

from collections.abc import Collection
from math import prod

from treegraft.engine.annotation import Sentence, Span

# The probability of each span that has a chance, and that nobody has decided on.
Belief = dict[Span, float]

# F1 gains from any guess whose chance is above half the F1, so this is below one half.
_THRESHOLD = 0.4


def pooled(beliefs: Collection[Belief]) -> Belief:
    """Each learner votes for a span with its probability."""
    vote: Belief = {}
    for belief in beliefs:
        for span, probability in belief.items():
            vote[span] = vote.get(span, 0.0) + probability
    return {span: total / len(beliefs) for span, total in vote.items()}


def choose(belief: Belief, sentence: Sentence) -> list[Span]:
    """The confirmed spans, and the likeliest others that fit around them."""
    spans = list(sentence.entities.confirmed)
    for span in sorted(belief, key=belief.__getitem__, reverse=True):
        if belief[span] >= _THRESHOLD and not any(map(span.overlaps, spans)):
            spans.append(span)
    return sorted(spans)


def doubt(belief: Belief, spans: Collection[Span]) -> float:
    """The chance that one of the spans is wrong, or that another is missing elsewhere."""
    return 1.0 - prod(
        probability if span in spans else 1 - probability
        for span, probability in belief.items()
        if span in spans or not any(map(span.overlaps, spans))
    )
