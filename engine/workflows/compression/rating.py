"""Rating the systems' compressions without knowing whose is whose."""

import random
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from treegraft.engine.annotation import READABLE, Status
from treegraft.engine.compression.surface import render
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.collection import Task
from treegraft.engine.store.project import Project
from treegraft.engine.workflows import tasks
from treegraft.engine.workflows.compression.collections import (
    OPTIONS,
    RATINGS,
    SENTENCES,
    Rating,
    System,
    has_tree,
)
from treegraft.engine.workflows.compression.planning import compress
from treegraft.engine.workflows.held_out import is_held_out, text_key
from treegraft.engine.workflows.models import COMPRESSOR


@dataclass(frozen=True, slots=True)
class Sheet:
    sentence: str
    # Each different compression, in shuffled order, with the systems that gave it.
    outputs: list[tuple[str, list[System]]]


@dataclass(frozen=True, slots=True)
class MeanRating:
    system: System
    count: int
    importance: float
    grammaticality: float


def next_sheet(project: Project, progress: Progress = SILENT) -> Sheet | None:
    """For an unrated sentence that the model has not learned from. Pins do not count."""
    rated = {rating.sentence for rating in project.records(RATINGS).all()}
    language, options = tasks.language_of(project, Task.COMPRESSION), project.records(OPTIONS).only
    reviewed = project.records(SENTENCES).all(Status.REVIEWED)
    learned = {text_key(language, it.text) for it in reviewed if not is_held_out(language, it.text)}
    for row in progress.track("Choosing", project.records(SENTENCES).scan(*READABLE)):
        item = row.item
        is_learned = text_key(language, item.text) in learned
        if item.text in rated or is_learned or not has_tree(sentence := item.sentence):
            continue
        if item.kept:
            # Or its length would give the reference away.
            options = replace(options, limit=len(item.kept))
        texts = {System.RULES: render(sentence, compress(None, sentence, {}, options))}
        if model := COMPRESSOR.in_use(project):
            texts[System.MODEL] = render(sentence, compress(model, sentence, {}, options))
        if item.status is Status.REVIEWED:
            # Spaced as the others are, or that would give it away.
            texts[System.REFERENCE] = render(sentence, item.kept) if item.kept else item.reference
        outputs = [
            (text, [it for it in texts if texts[it] == text])
            for text in sorted(set(texts.values()))
        ]
        random.Random(zlib.crc32(item.text.encode())).shuffle(outputs)
        return Sheet(item.text, outputs)
    return None


def rate(project: Project, sheet: Sheet, marks: Sequence[tuple[int, int]]) -> None:
    """`marks` are the importance and the grammaticality of each output, from 1 to 5."""
    with project.history.step("Rate"):
        for (text, systems), mark in zip(sheet.outputs, marks, strict=True):
            for system in systems:
                project.records(RATINGS).add(Rating(sheet.sentence, system, text, *mark))


def mean_ratings(project: Project) -> list[MeanRating]:
    ratings = project.records(RATINGS).all()
    return [
        MeanRating(
            system,
            len(own),
            fmean(it.importance for it in own),
            fmean(it.grammaticality for it in own),
        )
        for system in System
        if (own := [rating for rating in ratings if rating.system is system])
    ]
