"""How high a method ranks the right originals."""

from collections.abc import Sequence
from statistics import fmean

from scipy.stats import binomtest

from treegraft.engine.names.matcher import Matcher
from treegraft.engine.names.types import Method, NoReading, RankScores
from treegraft.engine.progress import Progress

_TOP = 10


def evaluate(
    matcher: Matcher, pairs: Sequence[tuple[str, str]], method: Method, progress: Progress
) -> RankScores:
    """A name counts once, with the best of its originals. One that cannot be read comes last."""
    originals: dict[str, list[str]] = {}
    for name, original in pairs:
        originals.setdefault(name, []).append(original)
    last = len(matcher.candidates)
    ranks = []
    for name, right in progress.track("Matching names", originals.items(), len(originals)):
        try:
            ranks.append(matcher.place_of(name, right, method))
        except NoReading:
            ranks.append(last)
    return rank_scores(ranks, last)


def rank_scores(ranks: Sequence[int], candidates: int) -> RankScores:
    """Ranks count from 1. The interval is Wilson's."""
    if not ranks:
        return RankScores(candidates=candidates, within=[0.0] * _TOP)
    low, high = binomtest(ranks.count(1), len(ranks)).proportion_ci(method="wilson")
    return RankScores(
        names=len(ranks),
        candidates=candidates,
        within=[100 * fmean(rank <= top for rank in ranks) for top in range(1, _TOP + 1)],
        interval=(100 * float(low), 100 * float(high)),
        mean_rank=fmean(ranks),
        mrr=fmean(1 / rank for rank in ranks),
    )
