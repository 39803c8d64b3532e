"""From a short form to its full forms in a raw corpus, of which little is tokenised."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import accumulate, islice

import numpy as np

from treegraft.engine.abbreviations.forms import template_of
from treegraft.engine.abbreviations.keeping import kept_by
from treegraft.engine.abbreviations.knowledge import Knowledge
from treegraft.engine.abbreviations.pairing import best_of_each, spell_out
from treegraft.engine.abbreviations.spelling import HAN, fold, in_context, places, tag, variants
from treegraft.engine.abbreviations.types import Evidence, Found
from treegraft.engine.progress import Progress

_MAX_SHORT, _MAX_FULL = 8, 16
# Characters between two that are kept, and on each side of them all.
_MAX_GAP, _MARGIN = 6, 8
# Words before the first kept character's word, and after the last one's.
_WORDS_BEFORE, _WORDS_AFTER = 1, 2
_MAX_STRETCHES = 4000
_MAX_FORMS = 400
_CONTEXTS = 3
_ODD_TEMPLATE, _HOLDS_SHORT = -3.0, -4.0
_RUN = re.compile(f"[{HAN}]+")


def expand(
    knowledge: Knowledge, short: str, paragraphs: Iterable[str], count: int, progress: Progress
) -> list[Found]:
    folded = fold(short)
    if not _RUN.fullmatch(folded) or len(folded) > _MAX_SHORT:
        return []
    first, *rest = _classes(folded)
    # Atomic groups, or a run of one character would be tried in every possible way.
    spread = re.compile(first + "".join(f"(?>[{HAN}]{{0,{_MAX_GAP}}}?{kept})" for kept in rest))
    text = "\n".join(filter(spread.search, progress.track("Searching the corpus", paragraphs)))
    scored = _scored(knowledge, folded, _neighbours(folded, spread, text, progress), progress)
    _, short_count, short_contexts = _look_up(folded, text)
    found = []
    for score, full, kept in scored[:count]:
        written, full_count, contexts = _look_up(full, text)
        evidence = Evidence(kept, short_count, full_count, short_contexts, contexts)
        found.append(Found("".join(written[place] for place in kept), written, score, evidence))
    return found


def _classes(folded: str) -> list[str]:
    return [f"[{variants(character)}]" for character in folded]


def _look_up(folded: str, text: str) -> tuple[str, int, list[str]]:
    """How a form is mostly written, how often it occurs, and a few contexts."""
    pattern = re.compile("".join(_classes(folded)))
    spellings = Counter(pattern.findall(text))
    contexts = [in_context(text, *hit.span()) for hit in islice(pattern.finditer(text), _CONTEXTS)]
    return max(spellings, key=spellings.__getitem__, default=folded), spellings.total(), contexts


def _neighbours(
    short: str, spread: re.Pattern[str], text: str, progress: Progress
) -> dict[str, list[tuple[str, str]]]:
    """For each run of words that spells the short form, the words around its occurrences."""
    whole: list[tuple[int, int]] = []
    apart: list[tuple[int, int]] = []
    for hit in spread.finditer(text):
        (whole if len(hit[0]) == len(short) else apart).append(hit.span())
    neighbours = defaultdict(list)
    # Sampled separately, so that a common short form does not crowd out its full forms.
    for spans, most in ((apart, _MAX_STRETCHES), (whole, _MAX_STRETCHES // 8)):
        for start, end in progress.track("Reading the matches", spans[:: len(spans) // most + 1]):
            left = max(start - _MARGIN, 0)
            stretch = fold(text[left : end + _MARGIN])
            for before, full, after in _runs(stretch, start - left, end - left):
                if len(short) < len(full) <= _MAX_FULL and places(short, full):
                    neighbours[full].append((before, after))
    return neighbours


def _runs(stretch: str, start: int, end: int) -> Iterator[tuple[str, str, str]]:
    """Runs of Chinese words over a span, each between its neighbours."""
    words = ["", *(word for word, _ in tag(stretch)), ""]
    ends = list(accumulate(map(len, words)))
    first = next(at for at, offset in enumerate(ends) if offset > start)
    last = next(at for at, offset in enumerate(ends) if offset >= end)
    for left in range(max(first - _WORDS_BEFORE, 1), first + 1):
        for right in range(last + 1, min(last + _WORDS_AFTER + 2, len(words))):
            if _RUN.fullmatch(full := "".join(words[left:right])):
                yield words[left - 1], full, words[right]


def _scored(
    knowledge: Knowledge,
    short: str,
    neighbours: dict[str, list[tuple[str, str]]],
    progress: Progress,
) -> list[tuple[float, str, list[int]]]:
    """Scores, full forms and kept places. Known pairs come first, and then the best."""

    def known(full: str) -> bool:
        return short in knowledge.shorts_of.get(full, ())

    allowed = [full for full in neighbours if (short, full) not in knowledge.rejected]
    fulls = sorted(allowed, key=lambda full: (not known(full), -len(neighbours[full]), len(full)))
    fulls = fulls[:_MAX_FORMS]
    pairs = spell_out([short], fulls, True, progress)
    crf = knowledge.shortener.crf.distribution(fulls).log_probabilities(pairs.fulls, pairs.masks)
    scored = []
    for at in best_of_each(pairs.fulls, crf):
        full = fulls[pairs.fulls[at]]
        around = neighbours[full]
        commonest = max(
            max(Counter(filter(_RUN.fullmatch, side)).values(), default=0)
            for side in zip(*around, strict=True)
        )
        # Occurrences inside one longer phrase speak for that phrase, and count once.
        score = crf[at] + math.log(len(around) - max(commonest - 1, 0))
        score += _HOLDS_SHORT * (short in full)
        score += _ODD_TEMPLATE * (template_of(full) not in knowledge.full_templates)
        scored.append((float(score), full, kept_by(int(pairs.masks[at]))))
    best = float(np.max([score for score, _, _ in scored], initial=0))
    lifted = [(best + 1 if known(full) else score, full, kept) for score, full, kept in scored]
    return sorted(lifted, key=lambda entry: -entry[0])
