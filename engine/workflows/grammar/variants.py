"""Which affixes are variants of one, as vowel harmony and assimilation make them.

Variants are in complementary distribution: the letters of a stem tell which of them it takes.
They differ by letters that alternate in other affixes too.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Set
from itertools import combinations, product
from math import log

# With fewer stems, two affixes may differ in them by chance.
_FEWEST_STEMS = 8
# Of the rarer affix's stems. Chance words and misspellings make a few.
_MOST_SHARED = 0.05
# The letters next to the affix that may choose a variant, and how often they must.
_CONTEXT, _LEAST_PREDICTED = 3, 0.85
# Of the pairs of affixes that differ by two letters, how many must be variants.
_FEWEST_ALTERNATING, _SHARE_ALTERNATING = 3, 0.6
_SMOOTHING = 0.1


def group_variants(stems: Mapping[str, Set[str]], tags: Mapping[str, Set[str]]) -> list[list[str]]:
    """Each affix is in one group, where the one with the most stems comes first.

    A stem is spelt towards its affix, so a prefix's stems come backwards. Affixes whose words
    have `tags` must share one, since a noun's and a verb's share no stems either.
    """

    def may_alternate(one: str, other: str) -> bool:
        if tags[one] and tags[other] and tags[one].isdisjoint(tags[other]):
            return False
        fewer = min(len(stems[one]), len(stems[other]))
        return len(stems[one] & stems[other]) <= _MOST_SHARED * fewer

    pairs = list(_minimal_pairs([it for it in sorted(stems) if len(stems[it]) >= _FEWEST_STEMS]))
    tries = Counter(letters for letters, _, _ in pairs)
    pairs = [
        (letters, one, other)
        for letters, one, other in pairs
        if may_alternate(one, other) and _predicted(stems[one], stems[other]) >= _LEAST_PREDICTED
    ]
    support = Counter(letters for letters, _, _ in pairs)
    groups = {it: [it] for it in stems}
    # The best attested go first: -da would fit with -di, were it not with -de and that with -dı.
    for letters, one, other in sorted(pairs, key=lambda it: -support[it[0]]):
        if support[letters] < max(_FEWEST_ALTERNATING, _SHARE_ALTERNATING * tries[letters]):
            continue
        if all(may_alternate(*both) for both in product(groups[one], groups[other])):
            joined = sorted(groups[one] + groups[other], key=lambda it: (-len(stems[it]), it))
            groups |= dict.fromkeys(joined, joined)
    return [group for affix, group in groups.items() if affix == group[0]]


def _minimal_pairs(affixes: list[str]) -> Iterator[tuple[str, str, str]]:
    """The two letters by which they differ, and the two affixes. One letter alone shows nothing."""
    frames = defaultdict(list)
    for affix in affixes:
        for at in range(len(affix) if len(affix) > 1 else 0):
            frames[affix[:at], affix[at + 1 :]].append(affix)
    for (before, _), alike in frames.items():
        for one, other in combinations(alike, 2):
            yield one[len(before)] + other[len(before)], one, other


def _predicted(one: Set[str], other: Set[str]) -> float:
    """How well naive Bayes tells the two sets apart: the lower recall, leaving each stem out."""
    floor = _SMOOTHING / (len(one) + len(other))

    def context(stem: str) -> list[tuple[int, str]]:
        return list(enumerate(stem[::-1][:_CONTEXT]))

    def recall(own: Set[str], rival: Set[str]) -> float:
        ours, theirs = (Counter(it for stem in s for it in context(stem)) for s in (own, rival))

        def odds(letter: tuple[int, str]) -> float:
            for_own = (ours[letter] - 1) / len(own) + floor
            return log(for_own / (theirs[letter] / len(rival) + floor))

        return sum(sum(map(odds, context(stem))) > 0 for stem in own) / len(own)

    return min(recall(one, other), recall(other, one))
