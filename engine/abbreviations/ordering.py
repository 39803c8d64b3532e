"""The bonus that is added to the tree's score, which moves in steps too coarse to order pairs."""

import numpy as np
from numpy.typing import NDArray

from treegraft.engine.abbreviations import measures
from treegraft.engine.abbreviations.features import Feature
from treegraft.engine.abbreviations.forms import Forms
from treegraft.engine.abbreviations.pairing import Pairs
from treegraft.engine.abbreviations.spelling import dictionary_count
from treegraft.engine.learning.arrays import Doubles

# A numbered name drops most of its words, for which every other score marks it down.
_ORDINAL_BONUS = 4.0
_KNOWN_BONUS = 3.0
# In jieba's dictionary. Few abbreviations are commoner.
_COMMON_WORD = 400


def bonus(
    shorts: Forms, fulls: Forms, pairs: Pairs, columns: measures.Columns, known: NDArray[np.bool_]
) -> Doubles:
    is_numbered = measures.keeps_ordinal(shorts, fulls, pairs)
    return np.asarray(
        heuristic_score(columns)
        + _usage_score(columns)
        + np.where(is_numbered, _ORDINAL_BONUS, _prior_score(shorts, fulls, pairs, columns))
        + _KNOWN_BONUS * known
    )


def heuristic_score(columns: measures.Columns) -> Doubles:
    """A rough score from the cheap features. Unlike the tree's, it does not move in steps."""
    return np.asarray(
        0.4 * np.log(columns[Feature.FULL_COUNT])
        + 0.25 * (columns[Feature.CRF] + columns[Feature.TYPICAL])
        + 0.75 * columns[Feature.FULL_FREEDOM]
        + 0.4 * (columns[Feature.SHORT_LISTED] + columns[Feature.FULL_LISTED])
        + 0.3 * (columns[Feature.SHORT_LENGTH] - 2)
        - 0.8 * (columns[Feature.FULL_LENGTH] < 4)
        + 1.5 * np.sign(columns[Feature.DEFINED])
    )


def _usage_score(columns: measures.Columns) -> Doubles:
    """Tells an abbreviation from a common word that a phrase happens to spell: 教育, 教书育人."""
    return np.asarray(
        4.0 * np.minimum(columns[Feature.CONTEXTS], 0.4)
        + 0.3 * columns[Feature.MUTUAL]
        + 0.65 * columns[Feature.FULL_LISTED]
        + 0.2 * columns[Feature.TYPICAL]
        - 0.25 * np.log(columns[Feature.SHORT_COUNT] / 20)
        - 1.25 * columns[Feature.COHESION]
        - 1.0 * (columns[Feature.SHORT_FREEDOM] < 0.15)
        - 2.0 * (columns[Feature.FULL_LENGTH] - columns[Feature.SHORT_LENGTH] == 1)
    )


def _prior_score(shorts: Forms, fulls: Forms, pairs: Pairs, columns: measures.Columns) -> Doubles:
    """What needs no counts from the corpus, of which a small one has too few."""
    short_counts, full_counts = (
        np.array([max(dictionary_count(form), 1) for form in forms.folded])
        for forms in (shorts, fulls)
    )
    commonness = np.log(np.maximum(short_counts / _COMMON_WORD, 1))[pairs.shorts]
    return np.asarray(
        3.5 * (columns[Feature.COVERAGE] - 1)
        + 1.0 * (np.minimum(columns[Feature.RUNS], 3) - 2.0)
        + 1.3 * (measures.initials(fulls, pairs) - 1)
        + 0.45 * np.log(full_counts)[pairs.fulls]
        - 1.7 * (columns[Feature.FULL_WORDS] == 1)
        - 1.0 * commonness
    )
