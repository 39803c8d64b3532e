"""Whatever is loaded, trained, exported and loaded again, no guess becomes a person's work."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pytest

from treegraft.engine.annotation import OPEN, READABLE, Status, marking
from treegraft.engine.annotation.offsets import visible
from treegraft.engine.formats.sources import Sources
from treegraft.engine.store.collection import Collection
from treegraft.engine.store.project import Project
from treegraft.engine.workflows import tasks
from treegraft.engine.workflows.abbreviations import exporting as abbreviation_exporting
from treegraft.engine.workflows.abbreviations import loading as abbreviation_loading
from treegraft.engine.workflows.abbreviations import mining
from treegraft.engine.workflows.abbreviations.collections import PAIRS
from treegraft.engine.workflows.compression import corrections
from treegraft.engine.workflows.compression import exporting as compression_exporting
from treegraft.engine.workflows.compression import loading as compression_loading
from treegraft.engine.workflows.compression import training as compression_training
from treegraft.engine.workflows.compression.collections import SENTENCES
from treegraft.engine.workflows.entities import exporting as entity_exporting
from treegraft.engine.workflows.entities import loading as entity_loading
from treegraft.engine.workflows.entities import training as entity_training
from treegraft.engine.workflows.entities.collections import OWN, review_of
from treegraft.engine.workflows.entities.reading import EntitySources
from treegraft.engine.workflows.names import exporting as name_exporting
from treegraft.engine.workflows.names import loading as name_loading
from treegraft.engine.workflows.names import training as name_training
from treegraft.engine.workflows.names.collections import NAMES
from treegraft.engine.workflows.review import Review

TABLES = [".tsv", ".csv", ".xlsx"]


@dataclass
class Tab:
    collection: Collection
    sample: Callable
    load: Callable
    train: Callable
    export: Callable
    suffixes: list[str]
    decisions: list[Callable]
    # What an item claims that a person gave.
    claims: Callable
    sources: type = Sources


def entity_claims(it):
    text = visible(it.target.text)
    marks = {(text, visible(it.target.text_of(span)), span.type) for span in it.entities.confirmed}
    return marks | ({(text, len(marks))} if it.entities.status is Status.REVIEWED else set())


def when_decided(claim):
    return lambda it: {claim(it)} if it.status in (Status.REVIEWED, Status.REJECTED) else set()


TABS = {
    "entities": Tab(
        OWN,
        entity_loading.load_sample,
        partial(entity_loading.load, into=OWN),
        lambda project: entity_training.train(project, quick=True),
        entity_exporting.export,
        [".iob2", ".jsonl"],
        [marking.accept, lambda it: [marking.mark(it, span) for span in it.entities.suggested[:1]]],
        entity_claims,
        EntitySources,
    ),
    "names": Tab(
        NAMES,
        name_loading.load_sample,
        name_loading.load_names,
        name_training.train,
        name_exporting.export,
        TABLES,
        [lambda it: name_loading.confirm(it, it.best)],
        when_decided(lambda it: (it.text, it.original, it.is_training)),
    ),
    "abbreviations": Tab(
        PAIRS,
        abbreviation_loading.load_sample,
        abbreviation_loading.load_dictionary,
        mining.mine_again,
        abbreviation_exporting.export,
        TABLES,
        [partial(Review(PAIRS).set_status, status=it) for it in (Status.REVIEWED, Status.REJECTED)],
        when_decided(lambda it: (it.key, it.status)),
    ),
    "compression": Tab(
        SENTENCES,
        compression_loading.load_sample,
        compression_loading.load,
        compression_training.train,
        compression_exporting.export,
        [".conllu", *TABLES],
        [
            lambda it: corrections.accept(it, frozenset({1, 2})),
            lambda it: corrections.pin(it, frozenset({1}), stay=True),
        ],
        when_decided(lambda it: (it.text, it.reference)),
    ),
}


def claims_of(tab, project):
    return {claim for it in project.records(tab.collection).all() for claim in tab.claims(it)}


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("name", TABS)
def test_a_value_is_a_persons_only_if_a_person_gave_it(task_sample, tmp_path, name, seed):
    tab, generator = TABS[name], random.Random(seed)
    project = task_sample(tab.sample)
    items, given = project.records(tab.collection), claims_of(tab, project)
    review = review_of(OWN) if tab.collection is OWN else Review(tab.collection)
    for step, suffix in enumerate(generator.sample(tab.suffixes, len(tab.suffixes))):
        rows = [*items.scan(*OPEN)][:10] + [*items.scan(Status.REVIEWED)][:3]
        for row in generator.sample(rows, 5):
            decision = generator.choice([*tab.decisions, Review.skip, Review.reopen])
            if decision in tab.decisions:
                tasks.change(project, tab.collection, row.id, "Decide", decision)
                given |= tab.claims(items[row.id])
            else:
                decision(review, project, row.id)
        if step == seed:
            tab.train(project)
        path = tmp_path / f"{step}{suffix}"
        tally = tab.export(project, path, [*READABLE, Status.REJECTED])
        own = [it for it in items.all() if not getattr(it, "is_training", False)]
        assert tally.unreviewed == sum(review.status_of(it) in OPEN for it in own) > 0
        guessed = generator.random() < 0.3
        with Project.create(tmp_path / f"{step}.treegraft") as other:
            tab.load(other, tab.sources((path,), guessed=guessed))
            assert claims_of(tab, other) <= (set() if guessed else given)
            counts = other.records(tab.collection).counts()
            assert counts[Status.REVIEWED] + counts[Status.REJECTED] == tally.reviewed * (
                not guessed
            )
        if step == len(tab.suffixes) - 1:
            tab.load(project, tab.sources((path,)))
        assert claims_of(tab, project) <= given
