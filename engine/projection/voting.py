"""Several translations vote on one target's tags and arcs (Agić et al., TACL 2016)."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from treegraft.engine.annotation import Pair
from treegraft.engine.projection.labels import target_label
from treegraft.engine.projection.transfer import ArcVote, Ballot, Relabel, TagVote, ballot_of

# An arc with less of the possible weight is left to the parser.
_LEAST_SHARE = 0.08


def vote(pair: Pair, relabel: Relabel = target_label) -> Ballot:
    voters, words = pair.voters or [pair.translation], len(pair.target.words)
    ballots = [ballot_of(it, words, is_alone=len(voters) == 1, relabel=relabel) for it in voters]
    return ballots[0] if len(ballots) == 1 else _total(ballots)


def _total(ballots: Sequence[Ballot]) -> Ballot:
    """Each weight is a share of what all could have given. The heaviest arcs are tried first."""
    tags: dict[int, list[TagVote]] = defaultdict(list)
    arcs: dict[tuple[int, int], list[ArcVote]] = defaultdict(list)
    for ballot in ballots:
        for word, tag in ballot.tags.items():
            tags[word].append(tag)
        for arc in ballot.arcs:
            arcs[arc.word, arc.head].append(arc)
    result = Ballot()
    for word, votes in tags.items():
        name, weight = _winner((it.tag, it.weight) for it in votes)
        backer = max((it for it in votes if it.tag == name), key=lambda it: it.weight)
        result.tags[word] = TagVote(name, weight / len(ballots), backer.source)
    for (word, head), backers in arcs.items():
        share = sum(arc.weight for arc in backers) / len(ballots)
        if share >= _LEAST_SHARE:
            label, _ = _winner((arc.label, arc.weight) for arc in backers)
            result.arcs.append(ArcVote(word, head, label, share))
    result.arcs.sort(key=lambda arc: -arc.weight)
    return result


def _winner(votes: Iterable[tuple[str, float]]) -> tuple[str, float]:
    totals: dict[str, float] = defaultdict(float)
    for choice, weight in votes:
        totals[choice] += weight
    return max(totals.items(), key=lambda total: total[1])
