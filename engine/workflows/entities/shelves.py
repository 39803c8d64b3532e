"""What a project keeps for the Entities tab."""

from dataclasses import dataclass, field

from treegraft.engine.annotation import Passage, Status
from treegraft.engine.entities.choices import MAX_ROUNDS, Method
from treegraft.engine.entities.indicators import built_in_indicators
from treegraft.engine.entities.scores import SpanScores
from treegraft.engine.languages import Language
from treegraft.engine.store.project import Project
from treegraft.engine.store.shelves import Card, Shelf, Task
from treegraft.engine.workflows import tasks


@dataclass(slots=True)
class Options:
    method: Method = Method.DEFAULT
    rounds: int = MAX_ROUNDS
    # None until the user edits the language's own list.
    own_indicators: list[str] | None = None


@dataclass(slots=True)
class Comparison:
    scores: dict[Method, dict[str, SpanScores]] = field(default_factory=dict)


def _card(passage: Passage) -> Card:
    opinion = passage.opinion
    # Where the learners disagree comes before any mere doubt.
    urgency = 0 if passage.status is Status.REVIEWED else bool(opinion.votes) + opinion.doubt
    return Card(passage.status, passage.text, -urgency)


PASSAGES = Shelf("entities/passages", Passage, _card)
OPTIONS = Shelf("entities/options", Options)
COMPARISON = Shelf("entities/comparison", Comparison)


def language_of(project: Project) -> Language:
    return tasks.language_of(project, Task.ENTITIES)


def indicators_of(project: Project) -> list[str]:
    own = project.items(OPTIONS).only.own_indicators
    return built_in_indicators(language_of(project)) if own is None else own
