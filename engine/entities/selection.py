"""Which unlabelled sentences each learner is taught in a round, and with which entities."""

from collections.abc import Callable, Sequence

from treegraft.engine.annotation.passage import Passage, Span
from treegraft.engine.entities.choices import Method
from treegraft.engine.entities.learners import Belief
from treegraft.engine.entities.recogniser import choose, doubt, pooled

# From a passage, the pupil's belief and its teachers' beliefs: the entities to teach, if any.
Rule = Callable[[Passage, Belief, Sequence[Belief]], list[Span] | None]

_SURE = 0.1


def where_sure(passage: Passage, own: Belief, teachers: Sequence[Belief]) -> list[Span] | None:
    """Co-training: the other learner has little doubt."""
    belief = pooled(teachers)
    spans = choose(belief, passage)
    return spans if doubt(belief, spans) < _SURE else None


def where_agreed(passage: Passage, own: Belief, teachers: Sequence[Belief]) -> list[Span] | None:
    """Textbook tri-training: the other two agree on the whole sentence."""
    first, second = (choose(belief, passage) for belief in teachers)
    return first if first == second else None


def where_missed(passage: Passage, own: Belief, teachers: Sequence[Belief]) -> list[Span] | None:
    """The other two agree on an entity that the pupil missed, or a person decided something."""
    first, second = (set(choose(belief, passage)) for belief in teachers)
    if passage.confirmed or passage.rejected or first & second - set(choose(own, passage)):
        return choose(pooled(teachers), passage)
    return None


RULES: dict[Method, Rule] = {
    Method.CO_TRAINING: where_sure,
    Method.TEXTBOOK: where_agreed,
    Method.DEFAULT: where_missed,
}
