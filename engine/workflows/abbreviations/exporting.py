"""Pairs with their evidence, as a table."""

from collections.abc import Iterable
from pathlib import Path

from treegraft.engine.abbreviations.types import MiningReport, Vote
from treegraft.engine.annotation import Status
from treegraft.engine.formats.spreadsheets import Cells, write_table
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.abbreviations.collections import (
    MINING,
    PAIRS,
    Abbreviation,
    fingerprint,
)
from treegraft.engine.workflows.tally import Tally

_HEADER = (
    *("short", "full", "score", "status", "kept", "short count", "full count"),
    *("short in context", "full in context", "path"),
)


def export(
    project: Project, path: Path, statuses: Iterable[Status] = (), progress: Progress = SILENT
) -> Tally:
    """The best first."""
    rows = sorted(project.records(PAIRS).scan(*statuses), key=lambda row: row.item.rank)
    report = project.records(MINING).only
    tree, tally = fingerprint(report), Tally()
    pairs = tally.counting(row.item for row in progress.track("Writing", rows, len(rows)))
    write_table(path, _HEADER, (_cells(it, report if it.tree == tree else None) for it in pairs))
    return tally


def export_dictionary(
    project: Project, path: Path, statuses: Iterable[Status] = (), progress: Progress = SILENT
) -> Tally:
    rows, tally = progress.track("Writing", project.records(PAIRS).scan(*statuses)), Tally()
    pairs = tally.counting(row.item for row in rows)
    write_table(path, ("short", "full", "status"), ((it.short, it.full, it.status) for it in pairs))
    return tally


def describe_test(report: MiningReport, vote: Vote) -> str:
    """As it came out for this pair."""
    if vote.node < 0:
        return "start"
    node = report.nodes[vote.node]
    return f"{node.feature} {'<' if vote.value < node.threshold else '≥'} {node.threshold:.3g}"


def _cells(pair: Abbreviation, report: MiningReport | None) -> Cells:
    evidence = pair.evidence
    kept = "".join(it if at in evidence.kept else "_" for at, it in enumerate(pair.full))
    path = (
        [f"{describe_test(report, it)}: {it.added:+.2f}" for it in evidence.path] if report else []
    )
    path += [f"frequency, spelling and use: {evidence.bonus:+.2f}"] * bool(path and evidence.bonus)
    if pair.score is None:
        return pair.short, pair.full, "", pair.status
    return (
        *(pair.short, pair.full, round(pair.score, 3), pair.status, kept),
        *(evidence.short_count, evidence.full_count),
        *(" | ".join(evidence.short_contexts), " | ".join(evidence.full_contexts), "; ".join(path)),
    )
