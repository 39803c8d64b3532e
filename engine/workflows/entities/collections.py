"""What a project keeps for the Entities tab."""

from collections import Counter
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any

from treegraft.engine.annotation import Passage, Status
from treegraft.engine.entities.indicators import built_in_indicators
from treegraft.engine.entities.scores import SpanScores
from treegraft.engine.entities.types import MAX_ROUNDS, Method
from treegraft.engine.languages import Language
from treegraft.engine.store.collection import Collection, Index, Task, collection_of, the_only
from treegraft.engine.store.project import Project
from treegraft.engine.store.records import Selection
from treegraft.engine.workflows import tasks

_SAMPLED_SENTENCES = 100


@dataclass(slots=True)
class Options:
    method: Method = Method.DEFAULT
    rounds: int = MAX_ROUNDS
    # None until the user edits the language's own list.
    own_indicators: list[str] | None = None


@dataclass(slots=True)
class Comparison:
    scores: dict[Method, dict[str, SpanScores]] = field(default_factory=dict)


def _index(passage: Passage) -> Index:
    opinion = passage.opinion
    # Where the learners disagree comes before any mere doubt.
    urgency = 0 if passage.status is Status.REVIEWED else bool(opinion.votes) + opinion.doubt
    return Index(passage.status, passage.text, -urgency)


def _rebase(passage: Passage, newer: Passage) -> None:
    is_untouched = not (passage.confirmed or passage.rejected or passage.cuts or passage.joined)
    if passage.text == newer.text and passage.status is not Status.REVIEWED:
        if passage.is_raw and is_untouched:
            passage.words = newer.words
        if passage.words == newer.words:
            passage.tags, passage.opinion = newer.tags, newer.opinion


PASSAGES = collection_of("entities/passages", Passage, _index, _rebase, identity=attrgetter("text"))
OPTIONS = collection_of("entities/options", Options, identity=the_only)
COMPARISON = collection_of("entities/comparison", Comparison)
ALL: tuple[Collection[Any], ...] = (PASSAGES, OPTIONS, COMPARISON)


def language_of(project: Project) -> Language:
    return tasks.language_of(project, Task.ENTITIES)


def indicators_of(project: Project) -> list[str]:
    own = project.records(OPTIONS).only.own_indicators
    return built_in_indicators(language_of(project)) if own is None else own


def types_in_use(project: Project) -> list[str]:
    """Those of the first reviewed sentences, the commonest first."""
    rows = project.records(PASSAGES).page(Selection(Status.REVIEWED), _SAMPLED_SENTENCES)
    counts = Counter(span.type for row in rows for span in row.item.confirmed)
    return [name for name, _ in counts.most_common()]
