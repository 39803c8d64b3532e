"""Compressions against their references: rate, token F1, BLEU and perplexity."""

import math
from collections import Counter
from collections.abc import Sequence

import numpy as np

from treegraft.engine.compression.ngrams import NgramModel
from treegraft.engine.compression.types import CompressionScores
from treegraft.engine.learning.bootstrap import interval, percent

Texts = Sequence[Sequence[str]]

_BLEU_ORDER = 4


def score(
    sources: Texts, references: Texts, outputs: Texts, language_model: NgramModel | None = None
) -> CompressionScores:
    """Counts are summed over the sentences, and letter case does not count."""
    if not sources:
        return CompressionScores()
    pairs = list(zip(map(_folded, references), map(_folded, outputs), strict=True))
    shared, sizes = np.array(f1_counts(references, outputs)).T
    return CompressionScores(
        sentences=len(sources),
        rate=100 * sum(map(len, outputs)) / max(sum(map(len, sources)), 1),
        f1=percent(shared, sizes),
        interval=interval(shared, sizes),
        bleu=_bleu(pairs),
        perplexity=language_model.perplexity(outputs) if language_model else None,
    )


def f1_counts(references: Texts, outputs: Texts) -> list[tuple[int, int]]:
    """For each sentence, the words on both sides that are shared, and all of them."""
    return [
        (2 * _shared(_folded(reference), _folded(output), 1), len(reference) + len(output))
        for reference, output in zip(references, outputs, strict=True)
    ]


def _bleu(pairs: Sequence[tuple[list[str], list[str]]]) -> float:
    """Corpus BLEU. The k-th order that has no match gets 1 / 2^k of one, as in sacreBLEU."""
    logs, unmatched = 0.0, 0
    for order in range(1, _BLEU_ORDER + 1):
        matches = sum(_shared(reference, output, order) for reference, output in pairs)
        total = sum(max(len(output) - order + 1, 0) for _, output in pairs)
        if not total or (order == 1 and not matches):
            return 0.0
        unmatched += not matches
        logs += math.log((matches or 0.5**unmatched) / total)
    wanted, given = (sum(map(len, side)) for side in zip(*pairs, strict=True))
    return 100 * math.exp(logs / _BLEU_ORDER + min(1 - wanted / given, 0))


def _shared(reference: Sequence[str], output: Sequence[str], order: int) -> int:
    wanted, given = (
        Counter(zip(*(forms[start:] for start in range(order)), strict=False))
        for forms in (reference, output)
    )
    return (wanted & given).total()


def _folded(forms: Sequence[str]) -> list[str]:
    return [form.casefold() for form in forms]
