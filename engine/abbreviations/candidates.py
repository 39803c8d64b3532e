"""From a corpus to a table of candidate pairs and their features."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from treegraft.engine.abbreviations import measures, ordering
from treegraft.engine.abbreviations.features import Feature
from treegraft.engine.abbreviations.forms import Forms, find_forms
from treegraft.engine.abbreviations.knowledge import Knowledge
from treegraft.engine.abbreviations.pairing import Pairs, best_of_each, lead, spell_out
from treegraft.engine.abbreviations.shortening import fold_of
from treegraft.engine.abbreviations.texts import Texts
from treegraft.engine.abbreviations.types import MiningReport, Rule, Settings
from treegraft.engine.errors import TreegraftError
from treegraft.engine.learning.arrays import Doubles, Floats
from treegraft.engine.progress import Progress

# Of short forms and of full ones.
_LENGTHS = range(2, 5), range(3, 16)
_PAPER_LENGTHS = range(2, 4), range(4, 16)
_MAX_PAIRS = 150_000
_MAX_LEAD = 10.0
_FORMS_AT_ONCE = 20_000
# In fewer characters than this, most full forms occur only once.
_SMALL_CORPUS = 1_000_000


class NoCandidates(TreegraftError):
    """A stage of mining has left nothing."""


@dataclass(frozen=True)
class Candidates:
    shorts: Forms
    fulls: Forms
    pairs: Pairs
    # By pair and `Feature`.
    table: Floats
    # By pair: what is added to the tree's score to order them. 0 with the paper's features alone.
    bonus: Doubles
    # By pair: whether people have listed it, and whether they have ruled it out.
    right: NDArray[np.bool_]
    wrong: NDArray[np.bool_]
    report: MiningReport


def thresholds(settings: Settings, size: int) -> tuple[int, int]:
    """How often a short and a full form must occur in a corpus of so many characters."""
    least = 1 if size < _SMALL_CORPUS else max(2, round(2 * (size / 1e7) ** 0.5))
    return (
        least if settings.least_short is None else settings.least_short,
        least if settings.least_full is None else settings.least_full,
    )


def find_candidates(
    knowledge: Knowledge, texts: Texts, settings: Settings, progress: Progress
) -> Candidates:
    report = MiningReport([], *thresholds(settings, texts.size))
    short_lengths, full_lengths = _LENGTHS if settings.further_features else _PAPER_LENGTHS
    found = []
    for name, templates, sizes, least in (
        ("Short", knowledge.short_templates, short_lengths, report.least_short),
        ("Full", knowledge.full_templates, full_lengths, report.least_full),
    ):
        forms, fitting = find_forms(texts, templates, sizes, least, progress)
        _note(report, f"{name} forms that fit a template", fitting, "Add text or known pairs.")
        advice = f"Lower the threshold for {name.lower()} forms, or add text."
        _note(report, f"{name} forms seen {least} times or more", len(forms), advice)
        found.append(forms)
    shorts, fulls = found

    fulls, pairs = _only_paired(fulls, _spelled(shorts, fulls, settings, report, progress))
    crf = _crf_scores(knowledge, fulls, pairs, progress)
    likeliest = best_of_each(pairs.keys(), crf)
    pairs, crf = pairs.only(likeliest), crf[likeliest]

    progress.report("Counting shared documents")
    columns = measures.cooccurrence(shorts, fulls, pairs)
    progress.report("Weighing rival forms")
    columns |= _cheap_features(knowledge, shorts, fulls, pairs, crf)
    right, wrong = _gold_labels(knowledge, shorts, fulls, pairs)
    chosen = _filter_pairs(pairs, columns, right | wrong, settings, report)
    columns = {feature: values[chosen] for feature, values in columns.items()}
    fulls, pairs = _only_paired(fulls, pairs.only(chosen))

    progress.report("Comparing contexts")
    columns |= measures.context_similarity(shorts, fulls, pairs)
    columns |= measures.composition(shorts, fulls, pairs, progress)
    table = np.array([columns[feature] for feature in Feature], np.float32).T
    bonus = np.zeros(len(table))
    if settings.further_features:
        bonus = ordering.bonus(shorts, fulls, pairs, columns, right[chosen])
    return Candidates(shorts, fulls, pairs, table, bonus, right[chosen], wrong[chosen], report)


def _note(report: MiningReport, stage: str, left: int, advice: str) -> None:
    if not left:
        raise NoCandidates(f"Mining found nothing at the stage “{stage}”. {advice}")
    report.stages.append((stage, left))


def _note_rule(report: MiningReport, rule: Rule, left: int) -> None:
    advice = "Switch that rule off, lower the thresholds, or add text."
    _note(report, f"Pairs after the rule: {rule}", left, advice)


def _spelled(
    shorts: Forms, fulls: Forms, settings: Settings, report: MiningReport, progress: Progress
) -> Pairs:
    """The pairs that pass the two rules about characters, once for each way to spell them."""
    in_order = Rule.SUBSEQUENCE in settings.rules
    pairs = spell_out(shorts.folded, fulls.folded, in_order, progress)
    if in_order:
        _note_rule(report, Rule.SUBSEQUENCE, pairs.distinct())
    else:
        advice = "Lower the thresholds, or add text."
        _note(report, "Pairs with the same characters in any order", pairs.distinct(), advice)
    if Rule.NOT_SUBSTRING in settings.rules:
        both = zip(pairs.shorts, pairs.fulls, strict=True)
        pairs = pairs.only(np.array([shorts.folded[s] not in fulls.folded[f] for s, f in both]))
        _note_rule(report, Rule.NOT_SUBSTRING, pairs.distinct())
    return pairs


def _only_paired(fulls: Forms, pairs: Pairs) -> tuple[Forms, Pairs]:
    used, numbers = np.unique(pairs.fulls, return_inverse=True)
    return fulls.only(used), pairs._replace(fulls=numbers.astype(np.int32))


def _crf_scores(knowledge: Knowledge, fulls: Forms, pairs: Pairs, progress: Progress) -> Doubles:
    """A known full form is scored by a CRF that has not seen it, as the new ones are."""
    crfs = [*knowledge.shortener.held_out, knowledge.shortener.crf]
    scorers = np.array(
        [fold_of(form) if form in knowledge.shorts_of else len(crfs) - 1 for form in fulls.folded]
    )
    scores, done = np.zeros(len(pairs.masks)), 0
    for scorer, crf in enumerate(crfs):
        own = np.flatnonzero(scorers == scorer)
        for start in range(0, len(own), _FORMS_AT_ONCE):
            progress.report("Scoring the kept characters", done, len(fulls))
            batch = own[start : start + _FORMS_AT_ONCE]
            distribution = crf.distribution([fulls.folded[form] for form in batch])
            chosen = np.isin(pairs.fulls, batch)
            numbers = batch.searchsorted(pairs.fulls[chosen]).astype(np.int32)
            scores[chosen] = distribution.log_probabilities(numbers, pairs.masks[chosen])
            done += len(batch)
    return scores


def _cheap_features(
    knowledge: Knowledge, shorts: Forms, fulls: Forms, pairs: Pairs, crf: Doubles
) -> measures.Columns:
    """The features that are cheap, or that need all of a pair's rivals."""
    known = {full for full, its_shorts in knowledge.shorts_of.items() if its_shorts}
    columns: measures.Columns = {
        Feature.CRF: crf,
        Feature.DEFINED: measures.definitions(shorts, fulls, pairs),
        Feature.COUNT_RATIO: np.log(shorts.counts[pairs.shorts] / fulls.counts[pairs.fulls]),
        **measures.form_features(shorts, fulls, pairs),
        Feature.TYPICAL: measures.typicality(fulls.folded, known)[pairs.fulls],
        Feature.RUNS: np.bitwise_count(pairs.masks & ~(pairs.masks << 1)),
        Feature.LEAD_OVER_SHORTS: lead(pairs.fulls, crf, _MAX_LEAD),
    }
    columns[Feature.LEAD_OVER_FULLS] = lead(
        pairs.shorts, ordering.heuristic_score(columns), _MAX_LEAD
    )
    return columns


def _gold_labels(
    knowledge: Knowledge, shorts: Forms, fulls: Forms, pairs: Pairs
) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """Lists are incomplete, so a pair is wrong only if rejected or if its full form is listed."""
    judged = knowledge.shorts_of.keys() | {full for _, full in knowledge.rejected}
    is_judged = np.array([form in judged for form in fulls.folded])
    right, wrong = np.zeros((2, len(pairs.masks)), bool)
    for at in np.flatnonzero(is_judged[pairs.fulls]):
        short, full = shorts.folded[pairs.shorts[at]], fulls.folded[pairs.fulls[at]]
        listed = knowledge.shorts_of.get(full)
        right[at] = short in (listed or ())
        wrong[at] = not right[at] and (listed is not None or (short, full) in knowledge.rejected)
    return right, wrong


def _filter_pairs(
    pairs: Pairs,
    columns: measures.Columns,
    judged: NDArray[np.bool_],
    settings: Settings,
    report: MiningReport,
) -> NDArray[np.intp]:
    """The pairs that pass the two rules about documents, and that there is room for."""
    chosen = np.arange(len(judged))
    shared, counts = columns[Feature.SHARED_DOCUMENTS], columns[Feature.FULL_COUNT]
    if Rule.MUTUAL in settings.rules:
        # As in the paper, it is enough that either form is found in the other's snippets.
        chosen = chosen[columns[Feature.MUTUAL] > 0]
        _note_rule(report, Rule.MUTUAL, len(chosen))
    if Rule.ONE_FULL_FORM in settings.rules:
        chosen = chosen[best_of_each(pairs.shorts[chosen], shared[chosen], counts[chosen])]
        _note_rule(report, Rule.ONE_FULL_FORM, len(chosen))
    if len(chosen) > _MAX_PAIRS:
        paper_score = columns[Feature.SHORT_NEAR_FULL]
        score = ordering.heuristic_score(columns) if settings.further_features else paper_score
        # Judged pairs all stay, so that this cut does not flatter the validation.
        order = np.lexsort((-score[chosen], ~judged[chosen]))
        chosen = np.sort(chosen[order[:_MAX_PAIRS]])
        report.stages.append(("Pairs promising enough to score", len(chosen)))
    return chosen
