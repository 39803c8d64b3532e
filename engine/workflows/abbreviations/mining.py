"""Training on a project's verdicts, and mining its corpus."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import TYPE_CHECKING

from treegraft.engine.abbreviations.starter import starter_pairs
from treegraft.engine.abbreviations.types import Found, Known, Settings, Validation
from treegraft.engine.annotation import Status
from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.abbreviation_lists import Entry, fault
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.abbreviations.collections import (
    CORPUS,
    MINING,
    PAIRS,
    REFERENCES,
    SETTINGS,
    THESAURUS,
    Abbreviation,
    fingerprint,
    key_of,
)
from treegraft.engine.workflows.documents import lines_of
from treegraft.engine.workflows.models import ABBREVIATION_MODEL

if TYPE_CHECKING:
    from treegraft.engine.abbreviations.model import AbbreviationModel
    from treegraft.engine.abbreviations.texts import Texts

# More than anybody reviews between two trainings.
_LISTED_PAIRS = 5_000


@dataclass(slots=True)
class AbbreviationReport:
    # The user's own; the starter list comes on top.
    known: int = 0
    rejected: int = 0
    validations: list[Validation] = field(default_factory=list)


def learn(
    pairs: Sequence[Abbreviation | Entry],
    texts: "Texts | None",
    settings: Settings,
    progress: Progress,
) -> "tuple[AbbreviationModel, AbbreviationReport]":
    """From the accepted and the rejected pairs. With none accepted, from the starter list."""
    from treegraft.engine.abbreviations.model import AbbreviationModel

    known = [Known(it.short, it.full) for it in pairs if it.status is Status.REVIEWED]
    rejected = [(it.short, it.full) for it in pairs if it.status is Status.REJECTED]
    model, validations = AbbreviationModel.train(
        known or starter_pairs(), texts, rejected=rejected, settings=settings, progress=progress
    )
    return model, AbbreviationReport(len(known), len(rejected), validations)


def train(project: Project, progress: Progress = SILENT) -> AbbreviationReport:
    """Also mines, if there is a corpus."""
    pairs, texts = (
        project.records(PAIRS).all(Status.REVIEWED, Status.REJECTED),
        _texts(project, progress),
    )
    model, report = learn(pairs, texts, project.records(SETTINGS).only, progress)
    ABBREVIATION_MODEL.add(project, model.to_bytes(), report)
    if texts:
        _mine(project, model, texts, progress)
    return report


def mine_again(project: Project, progress: Progress = SILENT) -> None:
    """With the model in use."""
    if texts := _texts(project, progress):
        _mine(project, _model(project), texts, progress)


def shorten(project: Project, text: str, progress: Progress = SILENT) -> list[Found]:
    if cause := fault(text[:1], text):
        raise TreegraftError(f"That cannot be shortened: {cause}.")
    return _model(project).shorten(text)


def expand(project: Project, text: str, progress: Progress = SILENT) -> list[Found]:
    if not project.records(CORPUS):
        raise TreegraftError("Add Chinese text first: expansions are looked for in the corpus.")
    return _model(project).expand(text, lines_of(project, CORPUS), progress=progress)


def _model(project: Project) -> "AbbreviationModel":
    return ABBREVIATION_MODEL.in_use(project) or _starter()


@cache
def _starter() -> "AbbreviationModel":
    return learn((), None, Settings(), SILENT)[0]


def _texts(project: Project, progress: Progress) -> "Texts | None":
    from treegraft.engine.abbreviations.texts import Texts

    if not project.records(CORPUS):
        return None
    corpus, references, thesaurus = (
        lines_of(project, it) for it in (CORPUS, REFERENCES, THESAURUS)
    )
    return Texts(corpus, references, thesaurus, progress=progress)


def _leaders(found: Sequence[Found], judged: Sequence[Abbreviation]) -> set[str]:
    """The key of the best pair of each short form that is not settled yet."""
    settled, keys = {it.short for it in judged if it.settles_short}, {it.key for it in judged}
    best = {
        it.short: key
        for it in reversed(found)
        if it.short not in settled and (key := key_of(it.short, it.full)) not in keys
    }
    return set(best.values())


def _mine(project: Project, model: "AbbreviationModel", texts: "Texts", progress: Progress) -> None:
    """Replaces the unreviewed pairs. Any other keeps its verdict, and gets the new evidence."""
    from treegraft.engine.abbreviations.mining import mine

    pairs, report = mine(
        model, texts, project.records(SETTINGS).only, progress, limit=_LISTED_PAIRS
    )
    found, items, tree = (
        {key_of(it.short, it.full): it for it in pairs},
        project.records(PAIRS),
        fingerprint(report),
    )

    def with_evidence(pair: Abbreviation, new: Found) -> Abbreviation:
        is_outranked = pair.key not in leaders and pair.status is not Status.REVIEWED
        return replace(
            pair, score=new.score, evidence=new.evidence, tree=tree, is_outranked=is_outranked
        )

    with project.database.transaction():
        leaders = _leaders(pairs, items.all(Status.REVIEWED, Status.REJECTED))
        project.records(MINING).set_only(report)
        for row in progress.track("Saving the pairs", items.scan(), len(items)):
            if new := found.pop(row.item.key, None):
                items.update_all([(row.id, with_evidence(row.item, new))])
            elif row.item.is_mined and row.item.status is Status.UNREVIEWED:
                items.delete_all([row.id])
        items.add_all(
            with_evidence(Abbreviation(it.short, it.full, is_mined=True), it)
            for it in found.values()
        )
