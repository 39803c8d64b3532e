"""Training on a project's reviewed sentences, scoring, and suggesting entities in the rest."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain, islice, starmap, tee
from typing import TYPE_CHECKING

from treegraft.engine.annotation import OPEN, Pair, Sentence, Span, Status
from treegraft.engine.entities.gazetteer import Gazetteer
from treegraft.engine.entities.projection import seeds
from treegraft.engine.entities.scores import Mistake, SpanScores, f1_counts, mistakes, score
from treegraft.engine.entities.types import MIN_SENTENCES, EncoderTrial, Method
from treegraft.engine.errors import TreegraftError
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.models import Role
from treegraft.engine.store.project import Project
from treegraft.engine.store.records import Order, Record, Records, Selection
from treegraft.engine.workflows.encoders import encoder_of, missing_encoder
from treegraft.engine.workflows.entities.collections import (
    COMPARISON,
    GAZETTEER,
    OPTIONS,
    Comparison,
    has_translations,
    indicators_of,
    language_of,
    sentences_of,
)
from treegraft.engine.workflows.entities.model import (
    EntityModel,
    learn_splitting,
    split_and_tag,
)
from treegraft.engine.workflows.entities.projecting import project_entities
from treegraft.engine.workflows.held_out import ONE_IN, is_held_out, text_key
from treegraft.engine.workflows.models import (
    RECOGNISER,
    SOURCE_RECOGNISER,
    SPLITTER,
    is_put_to_use,
    report_of,
)
from treegraft.engine.workflows.names.collections import NAMES
from treegraft.engine.workflows.readiness import HoldOut
from treegraft.engine.workflows.review import UNFINISHED
from treegraft.engine.workflows.treebank.linking import Aids, word_list_of

if TYPE_CHECKING:
    from treegraft.engine.entities.recogniser import Recogniser
    from treegraft.engine.words.splitter import Splitter

_LISTED_ERRORS = 1_000
# So many open sentences show which words there are, and which are common.
_COUNTED = 2_000
_ENOUGH_TO_SPLIT = 100
# Of a larger corpus, training reads so many sentences of each status, from evenly spaced stretches.
MOST_READ, _STRETCHES = 20_000, 40
# And so many of its open sentences get suggestions at a time.
MOST_SUGGESTED = 50_000
# An encoder reads so many open sentences. Of more, it reads only the start of each of two orders.
MOST_ENCODED, ENCODED_IN_EACH_ORDER = 3_000, 1_000
HOLD_OUT = HoldOut[Pair](
    language_of,
    lambda it: it.target.text,
    # Projected spans stand in for reviewed ones.
    lambda project: 0 if project.models.active(SOURCE_RECOGNISER.role) else MIN_SENTENCES,
)


@dataclass(frozen=True, slots=True)
class Error:
    item_id: int
    kind: Mistake
    marked: str
    found: str


@dataclass(slots=True)
class EntityReport:
    labelled: int = 0
    unlabelled: int = 0
    # None for a quick retraining.
    method: Method | None = None
    # By type, on the held-out sentences.
    scores: dict[str, SpanScores] = field(default_factory=dict)
    curve: list[SpanScores] = field(default_factory=list)
    errors: list[Error] = field(default_factory=list)
    # False if the model was clearly worse than the one in use.
    switched: bool = True
    trial: EncoderTrial | None = None
    # The name of an encoder that would have been used, if this computer had it.
    missing_encoder: str = ""
    # Sentences whose projected spans were learned from.
    projected: int = 0


class _Material:
    """The project's sentences by their part in training. No held-out one is among the others."""

    def __init__(self, project: Project, progress: Progress) -> None:
        self.language, self.indicators = language_of(project), indicators_of(project)
        self.missing_encoder = missing_encoder(project)
        self.encoder = None if self.missing_encoder else encoder_of(project)
        self.source_model = SOURCE_RECOGNISER.in_use(project) if has_translations(project) else None
        self.labelled: list[Pair] = []
        self.unlabelled: list[Pair] = []
        tested: dict[str, Record[Pair]] = {}
        records = project.records(sentences_of(project))
        rows = chain(*(_sample(records, it) for it in (Status.REVIEWED, *UNFINISHED)))
        for row in progress.track("Reading", rows):
            pair, is_reviewed = row.item, row.item.entities.status is Status.REVIEWED
            if not self.source_model:
                # The translation is not needed, and takes half the memory.
                pair.source = Sentence()
            if not is_held_out(self.language, pair.target.text):
                (self.labelled if is_reviewed else self.unlabelled).append(pair)
            elif is_reviewed:
                tested.setdefault(text_key(self.language, pair.target.text), row)
        self.held_out = list(tested.values())

    @property
    def gold(self) -> list[Sentence]:
        return [row.item.target for row in self.held_out]

    @property
    def sentences(self) -> tuple[list[Sentence], list[Sentence]]:
        """The labelled ones, and the others."""
        return [it.target for it in self.labelled], [it.target for it in self.unlabelled]

    def split(
        self, project: Project, progress: Progress, given: "Splitter | None" = None
    ) -> "Splitter":
        """Unless one is `given`, with the project's splitter or one learned from people's words."""
        splitter = given or SPLITTER.in_use(project)
        splitter = splitter or learn_splitting(self.language, self._well_split, progress)
        pairs = [*self.labelled, *(row.item for row in self.held_out)]
        pairs += [] if given else self.unlabelled
        for pair in progress.track("Splitting into words", pairs, len(pairs)):
            split_and_tag(pair, splitter)
        return splitter

    @property
    def _well_split(self) -> list[Pair]:
        """A few reviewed sentences would teach worse words than projection has already."""
        is_few = self.source_model and len(self.labelled) < _ENOUGH_TO_SPLIT
        return [*self.labelled, *self.unlabelled[:_COUNTED]] if is_few else self.labelled

    def project(self, project: Project, progress: Progress) -> list[Sentence]:
        """Takes the translated sentences out of the unlabelled ones, and gives them spans."""
        if not (model := self.source_model):
            return []
        translated = [it for it in self.unlabelled if it.can_project]
        self.unlabelled = [it for it in self.unlabelled if not it.can_project]
        model = model.without_encoder() if model.missing_encoder else model
        aids = Aids(word_list_of(project), self.encoder)
        project_entities([*translated, *self.labelled], model, self.language, aids, progress)
        return [it.target for it in translated]


def _sample(records: Records[Pair], status: Status) -> Iterator[Record[Pair]]:
    if not records.collection.in_corpus or records.count(status) <= MOST_READ:
        yield from records.scan(status)
        return
    size = records.last_position / _STRETCHES
    for stretch in range(_STRETCHES):
        rows = records.scan(status, after=stretch * size, through=(stretch + 1) * size)
        yield from islice(rows, MOST_READ // _STRETCHES)


def train(project: Project, *, quick: bool = False, progress: Progress = SILENT) -> EntityReport:
    """A `quick` training goes on from the model in use, with no new rounds."""
    from treegraft.engine.entities import training

    material, previous = _Material(project, progress), RECOGNISER.in_use(project)
    options, (labelled, _) = project.records(OPTIONS).only, material.sentences
    if not labelled and (quick or not material.source_model):
        raise TreegraftError("Mark the entities in some sentences and accept them, then train.")
    report, record = EntityReport(len(labelled)), project.models.active(Role.RECOGNISER)
    if quick and previous:
        if missing := previous.missing_encoder:
            previous = previous.without_encoder()
        else:
            report.trial = report_of(record, EntityReport).trial
        splitter = material.split(project, progress, previous.splitter)
        recogniser = training.retrain(
            previous.recogniser,
            labelled,
            material.indicators,
            progress,
            keeps_types=bool(material.source_model),
        )
    else:
        missing = material.missing_encoder
        if previous and previous.encoder != material.encoder:
            # Or a model that leans on an encoder that is gone could never be replaced.
            previous = previous.without_encoder()
        splitter = material.split(project, progress)
        report.unlabelled = len(material.unlabelled)
        projected = material.project(project, progress)
        report.projected = len(seeds(projected))
        result = training.train(
            *(material.language, *material.sentences, material.indicators),
            projected=projected,
            method=options.method,
            rounds=options.rounds,
            held_out=material.gold,
            encoder=material.encoder,
            progress=progress,
        )
        recogniser, report.curve, report.trial = result.recogniser, result.curve, result.trial
        report.method = options.method
    report.missing_encoder = missing.name if missing else ""
    data = EntityModel(recogniser, splitter).to_bytes()
    if quick and previous and record and record.imported_from:
        # It goes on from a model that may know the held-out sentences, so it gets no score.
        project.models.add(Role.RECOGNISER, data, record.report)
    else:
        if material.held_out:
            # A model that came from a file may know the held-out sentences.
            is_ours = report_of(record, EntityReport).labelled
            _evaluate(material, recogniser, previous if is_ours else None, report, progress)
        RECOGNISER.add(project, data, report, active=report.switched)
    suggest(project, progress)
    return report


def compare(project: Project, progress: Progress = SILENT) -> None:
    from treegraft.engine.entities import training

    material = _Material(project, progress)
    if not material.held_out:
        raise TreegraftError(
            f"One reviewed sentence in {ONE_IN} is held out to compare the methods on, and there "
            "is none yet. Accept some more sentences."
        )
    material.split(project, progress)
    projected = material.project(project, progress)
    scores = training.compare(
        *(material.language, *material.sentences, material.indicators),
        *(material.gold, progress, material.encoder, projected),
    )
    project.records(COMPARISON).set_only(Comparison(scores))


def suggest(project: Project, progress: Progress = SILENT) -> None:
    """Splits and tags the open sentences again, with the models now in use."""
    records = project.records(sentences_of(project))
    splitter, model = SPLITTER.in_use(project), RECOGNISER.in_use(project)
    total = records.count(*OPEN)
    if records.collection.in_corpus:
        total = min(total, MOST_SUGGESTED)
    rows = progress.track("Suggesting", islice(records.scan(*OPEN), total), total)
    if model:
        model = replace(model, splitter=splitter or model.splitter)
        if model.missing_encoder:
            model = model.without_encoder()
        if model.encoder and total > MOST_ENCODED:
            _update(records, rows, model.without_encoder().suggest)
            first = _first_in_each_order(records)
            rows = progress.track("Suggesting with the encoder", first, len(first))
            _update(records, rows, partial(_suggest_again, model))
        else:
            _update(records, rows, model.suggest)
        return
    if splitter:
        _update(records, rows, partial(map, partial(split_and_tag, splitter=splitter)))
    _suggest_listed(project, records, total, progress)


def listed_state(project: Project) -> object:
    """It changes when the suggestions from lists are due again. Counts stand in for the text."""
    if any(active for _, active in project.models.states(Role.RECOGNISER)):
        return None
    names, indicators = project.records(NAMES).count(Status.REVIEWED), indicators_of(project)
    has_lists = names or indicators or project.records(GAZETTEER)
    return (names, indicators, len(project.pairs)) if has_lists and project.pairs else None


def _suggest_listed(
    project: Project, records: Records[Pair], total: int, progress: Progress
) -> None:
    names = (row.item for row in project.records(NAMES).scan(Status.REVIEWED))
    types = {it.text: "PER" for it in names if not it.is_training}
    types |= project.records(GAZETTEER).only.types
    indicators = indicators_of(project)
    if not (types or indicators):
        return
    text = (row.item.target for row in islice(records.scan(*OPEN), _COUNTED))
    gazetteer = Gazetteer(language_of(project), types, indicators, text)

    def changed() -> Iterator[tuple[int, Pair]]:
        for key, pair in progress.track("Suggesting", islice(records.scan(*OPEN), total), total):
            if (found := gazetteer.suggest(pair.target)) != pair.target.entities.suggestions:
                pair.entities.suggestions = found
                yield key, pair

    records.update_all(changed())


def _update(
    records: Records[Pair],
    rows: Iterable[Record[Pair]],
    change: Callable[[Iterable[Pair]], Iterator[Pair]],
) -> None:
    rows, again = tee(rows)
    pairs = change(row.item for row in again)
    records.update_all(zip((row.id for row in rows), pairs, strict=True))


def _first_in_each_order(records: Records[Pair]) -> list[Record[Pair]]:
    """The open sentences that come first by disagreement, or by their place in the text."""
    ranked = records.page(Selection(order=Order.RANK), ENCODED_IN_EACH_ORDER)
    first = {row.id: row.item for row in ranked if row.item.entities.status in OPEN}
    first.update(islice(records.scan(*OPEN), ENCODED_IN_EACH_ORDER))
    return list(map(Record, first, first.values()))


def _suggest_again(model: EntityModel, pairs: Iterable[Pair]) -> Iterator[Pair]:
    """None loses its rank, or it would fall behind those that the encoder has not read."""
    ours, theirs = tee((pair, pair.entities.suggestions) for pair in pairs)
    for (_, old), pair in zip(ours, model.suggest(it for it, _ in theirs), strict=True):
        new = pair.entities.suggestions
        votes, doubt = new.votes or old.votes, max(new.doubt, old.doubt)
        pair.entities.suggestions = replace(new, votes=votes, doubt=doubt)
        yield pair


def _evaluate(
    material: _Material,
    recogniser: "Recogniser",
    previous: EntityModel | None,
    report: EntityReport,
    progress: Progress,
) -> None:
    gold = [sentence.entities.confirmed for sentence in material.gold]
    found = _find(recogniser, material.gold, progress)
    report.scores = score(gold, found)
    report.errors = [
        Error(row.id, kind, *(_quote(row.item.target, span) for span in spans))
        for row, guessed in zip(material.held_out, found, strict=True)
        for kind, *spans in mistakes(row.item.entities.confirmed, guessed)
    ][:_LISTED_ERRORS]
    if previous:
        before = _find(previous.recogniser, material.gold, progress)
        new, old = (list(starmap(f1_counts, zip(gold, it, strict=True))) for it in (found, before))
        report.switched = is_put_to_use(new, old)


def _find(
    recogniser: "Recogniser", sentences: list[Sentence], progress: Progress
) -> list[list[Span]]:
    tracked = progress.track("Scoring", map(Sentence.without_entities, sentences), len(sentences))
    return [suggestions.spans for suggestions in recogniser.suggest_all(tracked)]


def _quote(sentence: Sentence, span: Span | None) -> str:
    return f"{sentence.text_of(span)} ({span.type})" if span else ""
