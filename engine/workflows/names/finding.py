"""Matching names with a project's candidates, model and settings."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from threading import Lock
from typing import TYPE_CHECKING

from treegraft.engine.languages import UNDETERMINED, Language, get_language
from treegraft.engine.languages.recognition import fits, reader_of
from treegraft.engine.languages.tags import parse_tag
from treegraft.engine.names.mentions import Mentions, span_of
from treegraft.engine.names.opposite import Opposite
from treegraft.engine.names.score_table import ScoreTable
from treegraft.engine.names.types import Explanation, Match, Method, RankScores, available
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.collection import Task
from treegraft.engine.store.models import Role
from treegraft.engine.store.project import Project
from treegraft.engine.store.records import Record
from treegraft.engine.workflows import tasks
from treegraft.engine.workflows.corpus.sides import sides_of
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

    @property
    def span(self) -> tuple[int, int] | None:
        return span_of(self.name, self.passage)


@dataclass(frozen=True, slots=True)
class Answer:
    name: str
    matches: list[tuple[Match, Explanation]]
    sightings: list[Sighting]
    # What a person has confirmed for this name before, or else the match that was mined.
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
    """The tab's own if the name is in its script, or else one that can read the name."""
    return _reader(tasks.language_of(project, Task.NAMES), name)


def _reader(language: Language, name: str) -> Language:
    tag = parse_tag(language.tag)
    is_own = language.code != UNDETERMINED and tag and fits(tag, name)
    return language if is_own else get_language(reader_of(name))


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
        self._opposite = Opposite(self._mentions, _translations(project, self._passages))
        self._matchers: dict[tuple[str, bool], Matcher] = {}
        self._pool = pools_of(project)[0]
        if self._pool is Pool.LIST:
            self.candidates = list(dict.fromkeys(lines_of(project, CANDIDATES)))
        elif self._pool is Pool.DOCUMENTS:
            self.candidates = self._mentions.names
        else:
            from treegraft.engine.names.built_in import built_in_names

            self.candidates = built_in_names()

    def matcher_for(self, candidates: list[str], language: Language | None = None) -> "Matcher":
        from treegraft.engine.names.matcher import Matcher

        return Matcher(candidates, language or self.language, self.model, self._table)

    @cached_property
    def matcher(self) -> "Matcher":
        return self._matcher(self.language, in_documents=False)

    def _matcher(self, language: Language, *, in_documents: bool) -> "Matcher":
        key = language.tag, in_documents or self._pool is Pool.DOCUMENTS
        if key not in self._matchers:
            candidates = self._mentions.names if in_documents else self.candidates
            self._matchers[key] = self.matcher_for(candidates, language)
        return self._matchers[key]

    def _way_for(self, name: str, method: Method) -> tuple[Language, Method]:
        """A name in another script than the model's, or the method's, is matched by its phones."""
        language = _reader(self.language, name)
        if method in _TRAINED and self.model:
            return (self.language, method) if self.model.knows(name) else (language, Method.PHONES)
        return language, method if method in available(language, False) else Method.PHONES

    def rank(self, name: str, method: Method, count: int) -> list[Match]:
        language, method = self._way_for(name, method)
        matcher = self._matcher(language, in_documents=False)
        return matcher.rank(name, method, count, self._opposite.facing(name))

    def best_two(self, name: Name, method: Method) -> list[Match]:
        matches = self.rank(name.text, method, _SHOWN_MATCHES if name.mined_original else 2)
        return sorted(matches, key=lambda it: it.candidate != name.mined_original)[:2]

    def answer(self, name: str, method: Method) -> Answer:
        (language, method), facing = self._way_for(name, method), self._opposite.facing(name)
        matcher = self._matcher(language, in_documents=False)
        matches = matcher.rank(name, method, _SHOWN_MATCHES, facing)
        explained = [(it, matcher.explain(name, it.candidate, method, facing)) for it in matches]
        if not self._mentions.names:
            return Answer(name, explained, [])
        matcher = self._matcher(language, in_documents=True)
        matches = matcher.rank(name, method, _SHOWN_MATCHES, facing)
        sightings = [
            Sighting(
                self._passages[it.passage][0], it.name, it.score, self._passages[it.passage][1]
            )
            for it in self._mentions.find(matches, _SHOWN_PASSAGES)
        ]
        return Answer(name, explained, sightings)


def _translations(project: Project, passages: list[tuple[str, str]]) -> dict[int, str]:
    """By a passage's number, what the corpus's other sides have opposite it."""
    used = {it.item.side for it in project.records(DOCUMENTS).scan() if it.item.side}
    if not used:
        return {}
    by_pair: dict[int, str] = {}
    for side in sides_of(project):
        if side not in used:
            for it in side.texts(project):
                by_pair[it.pair_id] = f"{by_pair.get(it.pair_id, '')} {it.text}"
    pairs = {(it.sent_id, it.text): it.pair_id for side in used for it in side.texts(project)}
    return {
        number: by_pair[pairs[passage]]
        for number, passage in enumerate(passages)
        if passage in pairs and pairs[passage] in by_pair
    }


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
            own = tasks.language_of(project, Task.NAMES)
            state = (own, *state_of(project)[1:])
            if self._finder is None or state != self._state:
                self._finder, self._state = Finder(project, own), state
            answer = self._finder.answer(name, method_of(project, language))
        if not (row := listed(project, name)):
            return answer
        mined = (
            it.candidate for it, _ in answer.matches if it.candidate == row.item.mined_original
        )
        return replace(answer, original=row.item.original or next(mined, ""))


def state_of(project: Project) -> tuple[object, ...]:
    """All that an answer depends on besides the name. Only the method needs no new preparing."""
    options = project.records(OPTIONS).only
    texts = (project.records(collection).ids() for collection in (CANDIDATES, DOCUMENTS))
    models = project.models.states(Role.NAME_MODEL)
    return options.method, options.pool, options.score_table, models, len(project.pairs), *texts
