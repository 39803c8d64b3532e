"""From a full form to its likely abbreviations: the CRF proposes, and a linear model reranks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy import sparse
from scipy.optimize import minimize
from scipy.special import softmax

from treegraft.engine.abbreviations.characters import extract_features
from treegraft.engine.abbreviations.keeping import (
    MAX_CHARACTERS,
    KeepOrDrop,
    MaskDistribution,
    kept_by,
    mask_of,
)
from treegraft.engine.abbreviations.spelling import dictionary_tag, parts, places, tag
from treegraft.engine.abbreviations.types import Known
from treegraft.engine.learning.arrays import Doubles, Floats
from treegraft.engine.learning.hashing import hash_text
from treegraft.engine.learning.model_file import ModelFile, Part
from treegraft.engine.progress import Progress

FOLDS = 5
_N_BEST = 16
_SLOTS = 2**18
_L2 = 4.0
_ITERATIONS = 40
# The CRF's log probability is one feature among thousands, and must not be shrunk like them.
_CRF_SCALE = 3.0

# A log probability, and the places of the kept characters.
Proposal = tuple[float, list[int]]


def fold_of(full: str) -> int:
    return hash_text(full) % FOLDS


def can_be_learned(pair: Known) -> bool:
    return len(pair.short) < len(pair.full) <= MAX_CHARACTERS and bool(places(*pair[:2]))


@dataclass(frozen=True)
class Shortener:
    crf: KeepOrDrop
    # For each fold, a CRF that has seen no full form of that fold.
    held_out: list[KeepOrDrop]
    # The reranker's. The first is for the CRF's log probability.
    weights: Floats

    @classmethod
    def train(cls, known: Sequence[Known], progress: Progress) -> "Shortener":
        """From folded pairs, of which at least one can be learned."""
        pairs = [pair for pair in known if can_be_learned(pair)]
        forms = extract_features([pair.full for pair in pairs])
        masks = np.array([mask_of(_kept(pair)) for pair in pairs], np.int64)
        folds = np.array([fold_of(pair.full) for pair in pairs])
        *held_out, crf = (
            KeepOrDrop.train(forms, masks, np.flatnonzero(folds != fold))
            for fold in progress.track("Learning what to keep", range(FOLDS + 1), FOLDS + 1)
        )
        tables, answers = [], []
        for fold, held_out_crf in enumerate(held_out):
            own = [pair for pair in pairs if fold_of(pair.full) == fold]
            distribution = held_out_crf.distribution([pair.full for pair in own])
            for number, (short, full) in enumerate(own):
                progress.report("Learning to rank short forms", fold, FOLDS)
                proposals = _proposals(full, distribution, number)
                if short in proposals:
                    tables.append(_table(full, proposals))
                    answers.append(list(proposals).index(short))
        return cls(crf, held_out, _fit_reranker(tables, answers, progress))

    def shorten(self, full: str) -> list[tuple[float, list[int]]]:
        """Probabilities and kept places, best first, for 2 to `MAX_CHARACTERS` characters."""
        proposals = _proposals(full, self.crf.distribution([full]), 0)
        if not proposals:
            return []
        probabilities = softmax(_table(full, proposals) @ self.weights).tolist()
        ranked = zip(probabilities, (kept for _, kept in proposals.values()), strict=True)
        return sorted(ranked, reverse=True)

    def parts(self) -> dict[str, Part]:
        return {
            **self.crf.parts(),
            "held_out.weights": np.array([crf.weights for crf in self.held_out]),
            "held_out.endings": np.array([crf.endings for crf in self.held_out]),
            "reranker": self.weights,
        }

    @classmethod
    def read(cls, file: ModelFile) -> "Shortener":
        crf = KeepOrDrop.read(file)
        weights = file.array("held_out.weights", np.float32, (FOLDS, *crf.weights.shape))
        endings = file.array("held_out.endings", np.float64, (FOLDS, *crf.endings.shape))
        held_out = [
            KeepOrDrop(crf.slots, *own) for own in zip(weights.copy(), endings.copy(), strict=True)
        ]
        return cls(crf, held_out, file.array("reranker", np.float32, (_SLOTS,)))


def _kept(pair: Known) -> list[int]:
    """A last character that occurs twice is taken to be the full form's own last."""
    kept = places(pair.short, pair.full)
    if pair.short[-1] == pair.full[-1]:
        kept[-1] = len(pair.full) - 1
    return kept


def _proposals(full: str, distribution: MaskDistribution, number: int) -> dict[str, Proposal]:
    proposals: dict[str, Proposal] = {}
    for score, mask in distribution.likeliest(number):
        if 0 < mask.bit_count() < len(full) and len(proposals) < _N_BEST:
            kept = kept_by(mask)
            proposals.setdefault("".join([full[place] for place in kept]), (score, kept))
    return proposals


def _features(short: str, kept: list[int], words: list[str], pieces: list[str]) -> Iterator[str]:
    """Of the short form as a whole, which the CRF never sees."""
    size, listed, full = len(short), dictionary_tag(short), "".join(words)
    inside = short in full
    yield f"listed {bool(listed)} {size} {inside}"
    yield f"tag {listed} {inside}"
    yield f"tag and size {listed} {size} {inside}"
    yield f"a word of it {short in words} {short in pieces} {bool(listed)}"
    yield f"size {size} {len(pieces)}"
    yield f"ending {size} {full[-1]}"
    yield f"first {short[0]}"
    yield f"last {short[-1]} {size}"
    yield f"repeats {len(set(short)) < size}"
    for (first, second), (at, following) in zip(pairwise(short), pairwise(kept), strict=True):
        yield f"bigram {first}{second}"
        if size > 2:
            joint = f"{following - at == 1} {at == kept[0]} {size}"
            yield f"joint {dictionary_tag(first + second)} {joint}"
    marks = "".join(["1" if place in kept else "0" for place in range(len(full))])
    for name, units in (("words", words), ("pieces", pieces)):
        start, shapes = 0, []
        for unit in units:
            shapes.append(marks[start : start + len(unit)])
            start += len(unit)
            yield f"{name} {unit} {shapes[-1]}"
        yield f"{name} {shapes}"
        yield f"{name} touched {['1' in shape for shape in shapes]}"


def _table(full: str, proposals: dict[str, Proposal]) -> sparse.csr_array:
    words = [word for word, _ in tag(full)]
    pieces = [piece for word in words for piece in parts(word)]
    columns, edges = [], [0]
    for short, (_, kept) in proposals.items():
        names = _features(short, kept, words, pieces)
        columns += [0, *[1 + hash_text(name) % (_SLOTS - 1) for name in names]]
        edges.append(len(columns))
    values = np.ones(len(columns), np.float32)
    values[edges[:-1]] = [_CRF_SCALE * score for score, _ in proposals.values()]
    return sparse.csr_array((values, columns, edges), (len(proposals), _SLOTS))


def _fit_reranker(tables: list[sparse.csr_array], answers: list[int], progress: Progress) -> Floats:
    """Softmax regression over each form's proposals, regularised towards the CRF's own order."""
    weights = np.zeros(_SLOTS, np.float32)
    weights[0] = 1 / _CRF_SCALE
    if not tables:
        return weights
    sizes = np.array([table.shape[0] for table in tables])
    starts = sizes.cumsum() - sizes
    stacked = sparse.vstack(tables, "csr")
    used = np.flatnonzero(np.bincount(stacked.indices))
    rows, prior = stacked[:, used].astype(np.float64), weights[used].astype(np.float64)

    def loss(trial: Doubles) -> tuple[float, Doubles]:
        progress.report("Learning to rank short forms", FOLDS, FOLDS)
        scores, moved = rows @ trial, trial - prior
        totals = np.logaddexp.reduceat(scores, starts)
        errors = np.exp(scores - np.repeat(totals, sizes))
        errors[starts + answers] -= 1
        negative_log_likelihood = totals.sum() - scores[starts + answers].sum()
        return negative_log_likelihood + _L2 * (moved**2).sum() / 2, errors @ rows + _L2 * moved

    options = {"maxiter": _ITERATIONS}
    weights[used] = minimize(loss, prior, jac=True, method="L-BFGS-B", options=options).x
    return weights
