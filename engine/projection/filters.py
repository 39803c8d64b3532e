"""Why a pair's projected tree is kept out of training."""

from collections import defaultdict
from enum import StrEnum

from treegraft.engine.annotation import Pair
from treegraft.engine.annotation.pair import Translation

_MOST_WORDS = 100
_MOST_LINKS = 3
# Words that may lie between two that translate the same source word.
_WIDEST_GAP = 2


class FilterReason(StrEnum):
    OVERLONG = "overlong pair"
    TOO_MANY_LINKS = "a word linked to too many words"
    SCATTERED_LINKS = "a word linked to scattered words"


def filter_reason(pair: Pair) -> str:
    """Empty for a pair that is kept, as it is if any of its voters passes."""
    reasons = [_reason(it, len(pair.target.words)) for it in pair.voters or [pair.translation]]
    return min(reasons) if all(reasons) else ""


def _reason(translation: Translation, target_words: int) -> str:
    """Links that a person made are not held against it."""
    if max(len(translation.source.words), target_words) > _MOST_WORDS:
        return FilterReason.OVERLONG.value
    targets = defaultdict(list)
    for link in translation.links:
        targets[link.source].append(link.target)
    doubted = [targets[link.source] for link in translation.links if not link.origin.is_human]
    if any(len(linked) > _MOST_LINKS for linked in doubted):
        return FilterReason.TOO_MANY_LINKS.value
    if any(linked[-1] - linked[0] + 1 - len(linked) > _WIDEST_GAP for linked in doubted):
        return FilterReason.SCATTERED_LINKS.value
    return ""
