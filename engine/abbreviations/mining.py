"""Ranked pairs from a corpus, each with its evidence."""

import math
from dataclasses import replace
from functools import cache

import numpy as np

from treegraft.engine.abbreviations.adtree import ROOT, Tree
from treegraft.engine.abbreviations.candidates import NoCandidates
from treegraft.engine.abbreviations.features import COLUMN, Feature
from treegraft.engine.abbreviations.filtering import ENOUGH_RIGHT
from treegraft.engine.abbreviations.keeping import kept_by
from treegraft.engine.abbreviations.model import AbbreviationModel
from treegraft.engine.abbreviations.texts import Texts
from treegraft.engine.abbreviations.types import (
    Evidence,
    Found,
    MiningReport,
    Node,
    Settings,
    Vote,
)
from treegraft.engine.progress import SILENT, Progress


def mine(
    model: AbbreviationModel,
    texts: Texts,
    settings: Settings,
    progress: Progress = SILENT,
    *,
    limit: int = 20_000,
) -> tuple[list[Found], MiningReport]:
    """Best first. A score is the sum of the pair's path, accepted above 0, plus its bonus.

    Known pairs are scored like the rest, and rejected ones are left out.
    """
    candidates = model.candidates(texts, settings, progress)
    tree = model.tree_for(texts, settings, progress)
    shorts, fulls, pairs = candidates.shorts, candidates.fulls, candidates.pairs
    table = candidates.table.astype(np.float64)
    sums = tree.scores(table)
    scores = sums + candidates.bonus
    show_short, show_full = cache(shorts.shown), cache(fulls.shown)
    found: list[Found] = []
    for at in np.lexsort((-fulls.counts[pairs.fulls], -scores)):
        if len(found) >= limit:
            break
        progress.report("Gathering evidence", len(found), min(limit, len(scores)))
        short, full = pairs.shorts[at], pairs.fulls[at]
        if (shorts.folded[short], fulls.folded[full]) in model.knowledge.rejected:
            continue
        short_form, short_contexts = show_short(short)
        full_form, full_contexts = show_full(full)
        row = table[at].tolist()
        evidence = Evidence(
            kept_by(int(pairs.masks[at])),
            int(shorts.counts[short]),
            int(fulls.counts[full]),
            short_contexts,
            full_contexts,
            _path(tree, row),
            float(candidates.bonus[at]),
            int(row[COLUMN[Feature.DEFINED]]),
            int(row[COLUMN[Feature.SHARED_SNIPPETS]]),
            round(math.exp(row[COLUMN[Feature.CRF]]), 3) if settings.further_features else None,
            round(row[COLUMN[Feature.CONTEXTS]], 3),
        )
        found.append(Found(short_form, full_form, float(scores[at]), evidence))
    if limit and not found:
        raise NoCandidates(
            "Mining found only pairs that have been rejected. Lower the thresholds, or add text."
        )
    stages = [*candidates.report.stages, ("Pairs that the tree accepts", int((sums > 0).sum()))]
    report = replace(candidates.report, stages=stages, nodes=_nodes(tree), start=tree.start)
    return found, replace(report, is_grown_on=bool(candidates.right.sum() < ENOUGH_RIGHT))


def _path(tree: Tree, row: list[float]) -> list[Vote]:
    votes, answers = [Vote(ROOT, 0.0, tree.start)], dict[int, bool]()
    for number, split in enumerate(tree.splits):
        if split.parent == ROOT or answers.get(split.parent) == split.under_yes:
            yes = answers[number] = row[split.column] < split.threshold
            votes.append(Vote(number, row[split.column], split.if_yes if yes else split.if_no))
    return votes


def _nodes(tree: Tree) -> list[Node]:
    names = [feature.value for feature in Feature]
    return [
        Node(parent, under_yes, names[column], threshold, if_yes, if_no)
        for parent, under_yes, column, threshold, if_yes, if_no in tree.splits
    ]
