"""Aligns the words of a parallel corpus, learning from that corpus alone."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
from numba import njit

from treegraft.engine.alignment.corpus import encode_pairs, encode_word_list, rows_and_columns
from treegraft.engine.alignment.hmm import MAX_JUMP, link_posteriors
from treegraft.engine.alignment.lexicon import count_links, refine_scores
from treegraft.engine.alignment.spelling import GRADES, grade_spellings
from treegraft.engine.alignment.vocabulary import Vocabulary, describe
from treegraft.engine.annotation import Cell, Pair
from treegraft.engine.languages import Language
from treegraft.engine.progress import SILENT, Progress

P = dict(
    n1=4,
    n2=8,
    a0=3.0,
    a1=3.0,
    a2=3.0,
    d=0.5,
    floor=0.5,
    loo=1.0,
    null=0.2,
    grain=0.01,
    diag=1.0,
    thr=0.35,
    agree=1.0,
    ks=5.0,
)


@dataclass(frozen=True, slots=True)
class Alignment:
    chosen: list[Cell]
    # Every chosen cell, and every other that is at all plausible.
    probabilities: dict[Cell, float]


@njit(cache=True, nogil=True)
def thin(weights, grain):
    cells = np.empty(len(weights), np.int32)
    kept = 0
    carry = 0.0
    for cell in range(len(weights)):
        if weights[cell] < grain:
            carry += weights[cell]
            if carry < grain:
                continue
            carry -= grain
        cells[kept] = cell
        kept += 1
    return cells[:kept]


def align(
    pairs: Iterable[Pair],
    source: Language,
    target: Language,
    *,
    word_list: Iterable[tuple[str, str]] = (),
    progress: Progress = SILENT,
) -> Iterator[Alignment]:
    sv, tv = Vocabulary(source), Vocabulary(target)
    batches = list(encode_pairs(progress.track("Reading pairs", pairs), sv, tv))
    listed = encode_word_list(word_list, sv, tv)
    S = describe(
        sv, np.bincount(np.concatenate([b.grid.source for b in batches]), minlength=len(sv.ids))
    )
    T = describe(
        tv, np.bincount(np.concatenate([b.grid.target for b in batches]), minlength=len(tv.ids))
    )
    r, c = rows_and_columns(listed.grid)
    given = listed.grid.source[r], listed.grid.target[c], np.full(len(r), 3.0)
    beliefs = [None] * len(batches)
    spell = np.array([1, 1, 1, 2, 5, 15, 40, 100.0])
    kind = np.ones((7, 7))
    kind[:2] = kind[:, :2] = 0.2
    kind[0, 0] = kind[1, 1] = 4
    kind = kind.ravel()
    jumps = [np.ones(2 * MAX_JUMP + 1) + 3 * (np.arange(2 * MAX_JUMP + 1) == MAX_JUMP + 1)] * 2
    counts = []
    sizes = [1 << 16] * 3
    rounds = P["n1"] + P["n2"]
    for it in range(rounds + 1):
        jc = [np.ones(2 * MAX_JUMP + 1), np.ones(2 * MAX_JUMP + 1)]
        for k, b in enumerate(batches):
            progress.report("Aligning words", it * len(batches) + k, (rounds + 1) * len(batches))
            g = b.grid
            r, c = rows_and_columns(g)
            n, m = np.diff(g.source_starts), np.diff(g.target_starts)
            sw, tw = g.source[r], g.target[c]
            f = (
                spell[grade_spellings(g, S.spellings, T.spellings)]
                * kind[S.kinds[sw] * 7 + T.kinds[tw]]
            )
            bk = f.copy()
            if counts:
                own = np.zeros(len(f))
                own[beliefs[k][0]] = beliefs[k][1]
                for v, cn in enumerate(counts):
                    refine_scores(
                        g, cn, total, own, f, bk, P[f"a{v}"], P["d"], P["floor"], P["loo"]
                    )
            banned = np.repeat(np.isin(np.arange(len(n)), b.settled), n * m)
            banned[b.removed] = True
            f[banned | np.isin(c, c[b.fixed])] = 0
            bk[banned | np.isin(r, r[b.fixed])] = 0
            f[b.fixed] = bk[b.fixed] = 1e6
            tn, sn = np.full(len(g.target), P["null"]), np.full(len(g.source), P["null"])
            if it < P["n1"]:
                f /= np.repeat(n, n * m)
                bk /= np.repeat(m, n * m)
                f /= (np.bincount(c, f) + tn)[c]
                bk /= (np.bincount(r, bk) + sn)[r]
            else:
                f, j = link_posteriors(f, tn, g.cell_starts, g.target_starts, False, jumps[0])
                jc[0] += j
                bk, j = link_posteriors(bk, sn, g.cell_starts, g.source_starts, True, jumps[1])
                jc[1] += j
            q = np.sqrt(f * bk)
            q[b.fixed] = 1
            if it < rounds:
                q[b.fixed] = 3
                cells = thin(q, P["grain"])
                beliefs[k] = cells, np.maximum(q[cells], P["grain"]), sw[cells], tw[cells]
                continue
            for p in range(len(n)):
                mat = q[g.cell_starts[p] : g.cell_starts[p + 1]].reshape(n[p], m[p])
                probs = {
                    (int(i) + 1, int(j) + 1): min(float(mat[i, j]), 1.0)
                    for i, j in zip(*np.nonzero(mat > 0.05))
                }
                yield Alignment([cell for cell, x in probs.items() if x > P["thr"]], probs)
        if it >= P["n1"]:
            jumps = jc
        if it < rounds:
            counts = [
                count_links(
                    S.views[v],
                    T.views[v],
                    lambda: [given] + [(x[2], x[3], x[1]) for x in beliefs],
                    sizes[v],
                )
                for v in range(3)
            ]
            sizes = [len(cn.keys) for cn in counts]
            total = counts[0].source_totals.sum()
