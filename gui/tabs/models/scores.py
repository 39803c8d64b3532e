"""The parsers' scores in words, each with what it rests on."""

from typing import NamedTuple

from treegraft.engine.parsing.scores import Scores
from treegraft.engine.parsing.types import Verdict, Weighing
from treegraft.engine.store.models import ModelRecord
from treegraft.engine.workflows.held_out import ENOUGH_SENTENCES
from treegraft.engine.workflows.treebank.reports import Estimate, TrainingReport, Variant
from treegraft.gui.translation import tr, tr_count
from treegraft.gui.widgets.table import Column

_VARIANT_NAMES = {
    Variant.BEFORE_RULES: tr("Projection, no rules"),
    Variant.AFTER_RULES: tr("Projection and rules"),
    Variant.PREVIOUS: tr("The previous parser"),
    Variant.NEW: tr("The new parser"),
}


class ScoreRow(NamedTuple):
    parser: str
    scores: Scores | Estimate
    basis: str


def las_text(scores: Scores | Estimate) -> str:
    return f"{scores.las:.1f}" if isinstance(scores, Scores) else f"≈ {scores.las:.0f}"


def _measured(title: str) -> Column[ScoreRow]:
    def text(row: ScoreRow) -> str:
        # An estimate has neither, and trees whose tags are all guesses give no UPOS.
        return f"{score:.1f}" if (score := getattr(row.scores, title.lower(), 0)) else ""

    return Column(title, text, 5, is_number=True)


def _interval(row: ScoreRow) -> str:
    # Resampling a few sentences gives too narrow a one.
    if row.scores.sentences < ENOUGH_SENTENCES:
        return tr("too few")
    return "{:.1f} – {:.1f}".format(*row.scores.las_interval)


COLUMNS = (
    Column[ScoreRow](tr("Parser"), lambda it: it.parser, 17),
    _measured("UPOS"),
    _measured("UAS"),
    Column[ScoreRow]("LAS", lambda it: las_text(it.scores), 4, is_number=True),
    Column[ScoreRow](tr("95% interval"), _interval, 10, is_number=True),
    Column[ScoreRow](tr("Rests on"), lambda it: it.basis),
)


def rows_of(report: TrainingReport) -> list[ScoreRow]:
    found: list[tuple[Variant, Scores | Estimate]] = [
        (it, report.scores[it]) for it in Variant if it in report.scores
    ]
    if report.estimate and report.estimate.las is not None:
        found.append((Variant.NEW, report.estimate))
    return [ScoreRow(_VARIANT_NAMES[name], it, basis(it, report)) for name, it in found]


def basis(scores: Scores | Estimate, report: TrainingReport) -> str:
    count = scores.sentences
    if isinstance(scores, Estimate):
        return tr_count(
            "{count:,} tree reviewed from guesses", "{count:,} trees reviewed from guesses", count
        )
    if report.test:
        return tr_count(
            "{count:,} tree of {name}", "{count:,} trees of {name}", count, name=report.test
        )
    if report.may_rest_on_guesses:
        return tr_count(
            "{count:,} tree, perhaps guessed", "{count:,} trees, perhaps guessed", count
        )
    return tr_count("{count:,} independent tree", "{count:,} independent trees", count)


def score_sentence(scores: Scores | Estimate, report: TrainingReport) -> str:
    return tr("LAS {las}, on {basis}.", las=las_text(scores), basis=basis(scores, report))


def encoder_verdict(name: str, weighing: Weighing) -> str:
    return {
        Verdict.KNOWN: tr("{name} agrees well with the projection.", name=name),
        Verdict.PARTLY_KNOWN: tr("{name} agrees with the projection in part.", name=name),
        Verdict.UNKNOWN: tr("{name} does not seem to know this language.", name=name),
    }[weighing.verdict]


def evidence(report: TrainingReport) -> str:
    """What the training made of its encoder, if it could weigh it."""
    if (weighing := report.weighing) is None:
        return ""
    reason = tr(
        "Taught only the related treebanks, it gives {multilingual:.0%} of the projected arcs; a "
        "parser taught the other projected trees gives {built_in:.0%}. So it has {weight:.0%} of "
        "the say, and projection and rules have the rest.",
        multilingual=weighing.multilingual,
        built_in=weighing.built_in,
        weight=weighing.weight,
    )
    return f"{encoder_verdict(report.encoder, weighing)} {reason}"


def verdict(latest: ModelRecord | None) -> str:
    if latest is None:
        return tr("No parser is trained yet.")
    if name := latest.imported_from:
        return tr(
            "The latest parser came from {name}. It may know the test sentences: no score.",
            name=name,
        )
    report = TrainingReport.from_json(latest.report)
    parts = []
    if scores := report.scores.get(Variant.NEW):
        parts.append(_scored_on(scores, report))
    if not report.switched:
        parts.append(tr("The new parser scored worse, and was not put to use."))
    if report.estimate:
        parts.append(_estimated_from(report.estimate))
    return " ".join(parts) or tr(
        "No scores yet: there were no reviewed test sentences at the last training."
    )


def verdict_in_use(record: ModelRecord, scores: Scores, report: TrainingReport) -> str:
    if name := record.imported_from:
        note = tr("The parser came from {name}, and may have learned from them.", name=name)
    else:
        note = tr("Any that the parser may have learned from are left out.")
    return f"{_scored_on(scores, report)} {note}"


def _scored_on(scores: Scores, report: TrainingReport) -> str:
    if report.may_rest_on_guesses:
        test = tr("held-out trees, where any accepted guesses make the score too high")
    else:
        test = report.test or tr("held-out trees that were imported or built from bare words")
    text = tr(
        "Scored on {test} ({sentences}, {words}).",
        test=test,
        sentences=tr_count("{count:,} sentence", "{count:,} sentences", scores.sentences),
        words=tr_count("{count:,} word", "{count:,} words", scores.words),
    )
    if scores.sentences < ENOUGH_SENTENCES:
        return f"{text} {tr('That is too few to tell parsers apart.')}"
    return text


def _estimated_from(estimate: Estimate) -> str:
    text = tr_count(
        "{count:,} test tree began as a parser's guess, with {corrected:,} of {words:,} arcs "
        "corrected.",
        "{count:,} test trees began as a parser's guesses, with {corrected:,} of {words:,} arcs "
        "corrected.",
        estimate.sentences,
        corrected=estimate.corrected,
        words=estimate.words,
    )
    if estimate.las is None:
        return f"{text} {tr('That gives no score: an accepted guess is no evidence.')}"
    allowance = tr(
        "That seems to be {share:.0%} of the wrong ones, and ≈ allows for the rest. Such trees "
        "favour the parser that guessed them, so they compare no parsers.",
        share=estimate.thoroughness,
    )
    return f"{text} {allowance}"
