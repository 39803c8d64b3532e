"""Three-way merging of a sentence's entities, and carrying them over to other words."""

from collections.abc import Sequence
from functools import partial, reduce
from itertools import accumulate, pairwise

from treegraft.engine.annotation.entities import Entities, Span
from treegraft.engine.annotation.offsets import matching_edges
from treegraft.engine.annotation.sentence import Sentence
from treegraft.engine.annotation.status import Status


def carried(old: Sequence[Sentence], new: Sequence[Sentence]) -> list[Entities]:
    """The old sentences' entities on the words of each new one. Both hold much the same text."""
    if [it.forms for it in old] == [it.forms for it in new]:
        return [it.entities.copy() for it in old]
    edges = matching_edges(*([form for it in side for form in it.forms] for side in (old, new)))
    starts = accumulate((len(it.words) for it in old), initial=0)
    moved = (it.entities.moved(start.__add__) for it, start in zip(old, starts, strict=False))
    whole = reduce(Entities.joined, moved) if old else Entities()

    def within(start: int, end: int, edge: int) -> int | None:
        return edges[edge] - start if start <= edges.get(edge, -1) <= end else None

    bounds = pairwise(accumulate((len(it.words) for it in new), initial=0))
    parts = [whole.moved(partial(within, start, end)) for start, end in bounds]
    if sum(len(it.confirmed) for it in parts) < len(whole.confirmed):
        for part in parts:
            part.status = Status.IN_PROGRESS
    return parts


def loses_entities(old: Sequence[Sentence], new: Sequence[Sentence]) -> bool:
    """Whether a confirmed entity would start or end inside a new word, or be cut in two."""
    count = sum(len(it.entities.confirmed) for it in old)
    return count > 0 and sum(len(it.confirmed) for it in carried(old, new)) < count


def merge_entities(
    ours: Entities, theirs: Entities, bases: Sequence[Entities], concede: bool = False
) -> tuple[Entities, bool]:
    """All are on the same words. Also says whether the two contradict each other.

    Where they do, ours stands, unless we `concede`.
    """
    bases = bases or [Entities()]
    winner, loser = (theirs, ours) if concede else (ours, theirs)
    confirmed, is_contested = list[Span](), False
    for span in dict.fromkeys([*winner.confirmed, *loser.confirmed]):
        own, other = ours.decision_on(span), theirs.decision_on(span)
        before = {base.decision_on(span) for base in bases}
        if other in (own, None) or before == {other}:
            is_entity = own
        elif own is None or before == {own}:
            is_entity = other
        else:
            is_entity, is_contested = winner.decision_on(span), True
        if is_entity and any(map(span.overlaps, confirmed)):
            is_contested = True
        elif is_entity:
            confirmed.append(span)
    guessed = ours if ours.suggestions.spans or not theirs.suggestions.spans else theirs
    rejected = sorted({*ours.rejected, *theirs.rejected}.difference(confirmed))
    status = _status(ours.status, theirs.status, {base.status for base in bases})
    if status is Status.UNREVIEWED and confirmed != ours.confirmed:
        status = Status.IN_PROGRESS
    merged = Entities(status, sorted(confirmed), rejected, guessed.suggestions, ours.tags)
    return merged, is_contested


def _status(ours: Status, theirs: Status, before: set[Status]) -> Status:
    if theirs in (ours, Status.UNREVIEWED) or before == {theirs}:
        return ours
    if ours is Status.UNREVIEWED or before == {ours}:
        return theirs
    return Status.REVIEWED if Status.REVIEWED in (ours, theirs) else Status.IN_PROGRESS
