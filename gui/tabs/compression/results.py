"""The tables of the compression model's panel."""

from treegraft.engine.compression.types import CompressionScores, Loss
from treegraft.engine.store.models import ModelRecord
from treegraft.engine.workflows.compression.collections import System
from treegraft.engine.workflows.compression.rating import MeanRating
from treegraft.engine.workflows.compression.training import CompressionReport
from treegraft.engine.workflows.models import report_of
from treegraft.gui.translation import tr
from treegraft.gui.widgets.table import Column

Scored = tuple[System, CompressionScores]

SYSTEM_NAMES = {
    System.MODEL: tr("Model"),
    System.RULES: tr("Rules"),
    System.CUT: tr("End cut off"),
    System.REFERENCE: tr("Reference"),
}
LOSS_NAMES = {Loss.BIGRAM: tr("Bigram"), Loss.WORD: tr("Word"), Loss.ZERO_ONE: "0–1"}


def _perplexity(scored: Scored) -> str:
    return "" if scored[1].perplexity is None else f"{scored[1].perplexity:,.0f}"


def _learned_from(record: ModelRecord) -> str:
    report = report_of(record, CompressionReport)
    return f"{report.pairs:,}, {LOSS_NAMES[report.loss]}" if report.loss else record.imported_from


def _f1(record: ModelRecord) -> str:
    scores = report_of(record, CompressionReport).scores.get(System.MODEL)
    return f"{scores.f1:.1f}" if scores else ""


SCORE_COLUMNS = (
    Column[Scored](tr("System"), lambda it: SYSTEM_NAMES[it[0]]),
    Column[Scored](
        tr("Rate", "of compression"), lambda it: f"{it[1].rate:.0f}%", 4, is_number=True
    ),
    Column[Scored]("F1", lambda it: f"{it[1].f1:.1f}", 5, is_number=True),
    Column[Scored](
        tr("95% interval"), lambda it: "{:.0f} – {:.0f}".format(*it[1].interval), 10, is_number=True
    ),
    Column[Scored]("BLEU", lambda it: f"{it[1].bleu:.1f}", 5, is_number=True),
    Column[Scored](tr("Perplexity"), _perplexity, 8, is_number=True),
)
HISTORY_COLUMNS = (
    Column[ModelRecord](tr("Pairs, loss"), _learned_from),
    Column[ModelRecord]("F1", _f1, 5, is_number=True),
)
RATING_COLUMNS = (
    Column[MeanRating](tr("System"), lambda it: SYSTEM_NAMES[it.system]),
    Column[MeanRating](tr("Rated"), lambda it: f"{it.count:,}", 6, is_number=True),
    Column[MeanRating](tr("Importance"), lambda it: f"{it.importance:.2f}", 10, is_number=True),
    Column[MeanRating](
        tr("Grammaticality"), lambda it: f"{it.grammaticality:.2f}", 13, is_number=True
    ),
)
