"""Matching names with a project's candidates, model and settings."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from threading import Lock
from typing import TYPE_CHECKING

from treegraft.engine.languages import UNDETERMINED, Language, get_language
from treegraft.engine.languages.recognition import reader_of
from treegraft.engine.names.mentions import Mentions
from treegraft.engine.names.score_table import ScoreTable
from treegraft.engine.names.types import Explanation, Match, Method, RankScores, available
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.collection import Task
from treegraft.engine.store.models import Role
from treegraft.engine.store.project import Project
from treegraft.engine.store.records import Record
from treegraft.engine.workflows import tasks
from treegraft.engine.workflows.documents import lines_of, named_lines
from treegraft.engine.workflows.models import NAME_MODEL, beats_baseline, report_of
from treegraft.engine.workflows.names.collections import (
    CANDIDATES,
    DOCUMENTS,
    NAMES,
    OPTIONS,
    Name,
    Pool,
)

if TYPE_CHECKING:
    from treegraft.engine.names.matcher import Matcher

_SHOWN_MATCHES, _SHOWN_PASSAGES = 10, 50
_TRAINED = (Method.LEARNED, Method.TABLE)


@dataclass(slots=True)
class NameReport:
    pairs: int = 0
    # On the held-out pairs.
    scores: dict[Method, RankScores] = field(default_factory=dict)

    @property
    def sample(self) -> int:
        return max((it.names for it in self.scores.values()), default=0)

    @property
    def favours_learning(self) -> bool:
        """Whether the learned model measures better than the best untrained method."""
        rivals = (it.mrr for method, it in self.scores.items() if method not in _TRAINED)
        learned = self.scores.get(Method.LEARNED, RankScores())
        return beats_baseline(learned.mrr, max(rivals, default=0), self.sample)


@dataclass(frozen=True, slots=True)
class Sighting:
    file: str
    name: str
    score: float
    passage: str


@dataclass(frozen=True, slots=True)
class Answer:
    name: str
    matches: list[tuple[Match, Explanation]]
    sightings: list[Sighting]
    # What a person has confirmed for this name before.
    original: str = ""


def methods_of(project: Project, language: Language) -> list[Method]:
    return available(language, project.models.active(Role.NAME_MODEL) is not None)


def default_method(project: Project, language: Language) -> Method:
    report = report_of(project.models.active(Role.NAME_MODEL), NameReport)
    return Method.LEARNED if report.favours_learning else available(language, has_model=False)[0]


def method_of(project: Project, language: Language) -> Method:
    chosen = project.records(OPTIONS).only.method
    if chosen and chosen in methods_of(project, language):
        return chosen
    return default_method(project, language)


def pools_of(project: Project) -> list[Pool]:
    """Those that have anything, the one in use first."""
    collections = {Pool.LIST: CANDIDATES, Pool.DOCUMENTS: DOCUMENTS}
    pools = [pool for pool, collection in collections.items() if project.records(collection)] + [
        Pool.BUILT_IN
    ]
    chosen = project.records(OPTIONS).only.pool
    return sorted(pools, key=lambda pool: pool is not chosen)


def language_for(project: Project, name: str) -> Language:
    """The tab's own, or while it has none, one that can read this name."""
    language = tasks.language_of(project, Task.NAMES)
    return get_language(reader_of(name)) if language.code == UNDETERMINED else language


def listed(project: Project, name: str) -> Record[Name] | None:
    """Among the user's own names, which the training pairs are not."""
    rows = project.records(NAMES).scan(text=name)
    return next((it for it in rows if it.item.text == name and not it.item.is_training), None)


class Finder:
    """Holds no connection to the project, so any thread may use it."""

    def __init__(self, project: Project, language: Language) -> None:
        self.language = language
        self.model = NAME_MODEL.in_use(project)
        text = project.records(OPTIONS).only.score_table
        self._table = ScoreTable.parse(text) if text else None
        self._passages = list(named_lines(project, DOCUMENTS))
        self._mentions = Mentions([line for _, line in self._passages])
        self._pool = pools_of(project)[0]
        if self._pool is Pool.LIST:
            self.candidates = list(dict.fromkeys(lines_of(project, CANDIDATES)))
        elif self._pool is Pool.DOCUMENTS:
            self.candidates = self._mentions.names
        else:
            from treegraft.engine.names.built_in import built_in_names

            self.candidates = built_in_names()

    def matcher_for(self, candidates: list[str]) -> "Matcher":
        from treegraft.engine.names.matcher import Matcher

        return Matcher(candidates, self.language, self.model, self._table)

    @cached_property
    def matcher(self) -> "Matcher":
        return self.matcher_for(self.candidates)

    @cached_property
    def _document_matcher(self) -> "Matcher":
        is_same = self._pool is Pool.DOCUMENTS
        return self.matcher if is_same else self.matcher_for(self._mentions.names)

    def answer(self, name: str, method: Method) -> Answer:
        matches = self.matcher.rank(name, method, _SHOWN_MATCHES)
        explained = [(it, self.matcher.explain(name, it.candidate, method)) for it in matches]
        return Answer(name, explained, self._sightings(name, method))

    def _sightings(self, name: str, method: Method) -> list[Sighting]:
        if not self._mentions.names:
            return []
        matches = self._document_matcher.rank(name, method, _SHOWN_MATCHES)
        return [
            Sighting(
                self._passages[it.passage][0], it.name, it.score, self._passages[it.passage][1]
            )
            for it in self._mentions.find(matches, _SHOWN_PASSAGES)
        ]


class LiveFinder:
    """Answers as the user types. The candidates are prepared again only when something changes."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._state: object = None
        self._finder: Finder | None = None

    def answer(self, project: Project, name: str, progress: Progress = SILENT) -> Answer:
        language = language_for(project, name)
        with self._lock:
            # A question that was superseded while it waited ends here.
            progress.report("Matching")
            state = (language, *state_of(project)[1:])
            if self._finder is None or state != self._state:
                self._finder, self._state = Finder(project, language), state
            answer = self._finder.answer(name, method_of(project, language))
        row = listed(project, name)
        return replace(answer, original=row.item.original) if row else answer


def state_of(project: Project) -> tuple[object, ...]:
    """All that an answer depends on besides the name. Only the method needs no new preparing."""
    options = project.records(OPTIONS).only
    texts = (project.records(collection).ids() for collection in (CANDIDATES, DOCUMENTS))
    models = project.models.states(Role.NAME_MODEL)
    return options.method, options.pool, options.score_table, models, len(project.pairs), *texts
