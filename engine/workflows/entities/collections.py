"""What a project keeps for the Entities tab."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any

from treegraft.engine.annotation import Entities, Pair, Status
from treegraft.engine.annotation.offsets import letters
from treegraft.engine.annotation.rebasing import take_entity_guesses
from treegraft.engine.entities.indicators import built_in_indicators
from treegraft.engine.entities.scores import SpanScores
from treegraft.engine.entities.types import MAX_ROUNDS, Method
from treegraft.engine.languages import Language
from treegraft.engine.progress import Progress
from treegraft.engine.store.collection import (
    Collection,
    Columns,
    Index,
    Task,
    collection_of,
    the_only,
)
from treegraft.engine.store.pairs import CORPUS
from treegraft.engine.store.project import Project
from treegraft.engine.store.records import Selection
from treegraft.engine.store.settings import Settings
from treegraft.engine.workflows import tasks
from treegraft.engine.workflows.review import Review

_SAMPLED_SENTENCES = 100


@dataclass(slots=True)
class Options:
    method: Method = Method.DEFAULT
    rounds: int = MAX_ROUNDS
    # None until the user edits the language's own list.
    own_indicators: list[str] | None = None
    # Where the project has both a corpus and sentences that are the tab's own.
    prefers_corpus: bool = False


@dataclass(slots=True)
class Comparison:
    scores: dict[Method, dict[str, SpanScores]] = field(default_factory=dict)


@dataclass(slots=True)
class NameList:
    # By name.
    types: dict[str, str] = field(default_factory=dict)


def text_of(pair: Pair) -> str:
    return pair.unread.target if pair.unread else pair.target.as_written()[0]


def identity_of(pair: Pair) -> str:
    return letters(pair.unread.target if pair.unread else pair.target.text)


def _own_columns(pair: Pair, _: Settings) -> Columns:
    return Index(pair.entities.status, text_of(pair), pair.entities.rank).columns


# The corpus as this tab lists it. A job that runs through it changes no tree.
IN_CORPUS = replace(
    CORPUS,
    name="entities/corpus",
    rebase=take_entity_guesses,
    status_column="entity_status",
    rank_column="entity_rank",
    ignores_spaces=True,
)
# Sentences in another language than the corpus's.
OWN = Collection[Pair](
    name="entities/sentences",
    to_json=CORPUS.to_json,
    from_json=CORPUS.from_json,
    columns=_own_columns,
    rebase=take_entity_guesses,
    identity=identity_of,
)
OPTIONS = collection_of("entities/options", Options, identity=the_only)
COMPARISON = collection_of("entities/comparison", Comparison)
GAZETTEER = collection_of("entities/gazetteer", NameList, identity=the_only)
ALL: tuple[Collection[Any], ...] = (OWN, OPTIONS, COMPARISON, GAZETTEER)


def sentences_of(project: Project) -> Collection[Pair]:
    """The collection that the tab, its training and its export work on."""
    if project.records(OWN) and not (
        project.pairs and project.records(OPTIONS).only.prefers_corpus
    ):
        return OWN
    return IN_CORPUS


def has_translations(project: Project) -> bool:
    in_corpus = bool(project.pairs) and sentences_of(project) is IN_CORPUS
    return in_corpus and project.settings.current.has_source


def review_of(collection: Collection[Pair]) -> Review[Pair]:
    return Review(collection, _status_of, _set_status)


def _status_of(pair: Pair) -> Status:
    return pair.entities.status


def _set_status(pair: Pair, status: Status) -> None:
    pair.entities.status = status


def language_of(project: Project) -> Language:
    if sentences_of(project) is OWN:
        return tasks.language_of(project, Task.ENTITIES)
    return project.settings.current.target


def clear_corpus(project: Project, progress: Progress) -> None:
    """Takes out the entities. The sentences stay, with their trees."""
    records = project.records(IN_CORPUS)
    for pair_id, pair in records.track("Removing", progress):
        if pair.target.entities != Entities():
            pair.target.entities = Entities()
            records.put(pair_id, pair)


def indicators_of(project: Project) -> list[str]:
    own = project.records(OPTIONS).only.own_indicators
    return built_in_indicators(language_of(project)) if own is None else own


def types_in_use(project: Project) -> list[str]:
    """Those of the first reviewed sentences, the commonest first."""
    rows = project.records(sentences_of(project)).page(
        Selection(Status.REVIEWED), _SAMPLED_SENTENCES
    )
    counts = Counter(span.type for row in rows for span in row.item.entities.confirmed)
    return [name for name, _ in counts.most_common()]
