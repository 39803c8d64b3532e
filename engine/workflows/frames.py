"""A project's work as pandas tables, with a row for each word, link, entity, name or pair."""

from collections.abc import Iterable, Sequence

import pandas as pd

from treegraft.engine.annotation import READABLE, Layer, Side
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.abbreviations.collections import PAIRS
from treegraft.engine.workflows.compression.collections import SENTENCES
from treegraft.engine.workflows.entities.collections import sentences_of
from treegraft.engine.workflows.names.collections import NAMES

_CONLLU = ("id", "form", "lemma", "upos", "xpos", "feats", "head", "deprel", "deps", "misc")
_ORIGINS = {
    Layer.LEMMA: "lemma_origin",
    Layer.TAG: "upos_origin",
    Layer.FEATS: "feats_origin",
    Layer.HEAD: "head_origin",
    Layer.LABEL: "deprel_origin",
}


def words(project: Project, side: Side) -> pd.DataFrame:
    rows = (
        (
            *(pair.target.sent_id, pair.status.value, word.id, word.form, word.lemma, word.tag),
            *(word.xpos, word.feats, word.head, word.label, word.deps, "|".join(word.misc)),
            *(origin.kind.value if (origin := word.origin(it)) else "" for it in _ORIGINS),
        )
        for _, pair in project.pairs.scan(*READABLE)
        for word in pair.side(side).words
    )
    return _frame(rows, ("sent_id", "status", *_CONLLU, *_ORIGINS.values())).astype(
        {"head": "Int64"}
    )


def links(project: Project) -> pd.DataFrame:
    rows = (
        (
            *(
                pair.target.sent_id,
                *link.cell,
                pair.source[link.source].form,
                pair.target[link.target].form,
            ),
            *(link.sure, link.origin.kind.value, link.origin.probability),
        )
        for _, pair in project.pairs.scan(*READABLE)
        for link in pair.links
    )
    columns = ("sent_id", "source", "target", "source_form", "target_form", "sure", "origin")
    return _frame(rows, (*columns, "probability"))


def entities(project: Project) -> pd.DataFrame:
    rows = (
        (
            *(pair.target.sent_id, pair.target.text, pair.entities.status.value),
            *(span.start + 1, span.end, pair.target.text_of(span), span.type),
            "confirmed" if span in pair.entities.confirmed else "predicted",
        )
        for _, pair in project.records(sentences_of(project)).scan(*READABLE)
        for span in pair.entities.spans
    )
    return _frame(
        rows, ("sent_id", "sentence", "status", "first", "last", "text", "type", "origin")
    )


def names(project: Project) -> pd.DataFrame:
    rows = (
        (it.text, it.best, it.status.value, it.is_training) for it in project.records(NAMES).all()
    )
    return _frame(rows, ("name", "original", "status", "is_training"))


def abbreviations(project: Project) -> pd.DataFrame:
    rows = ((it.short, it.full, it.status.value, it.score) for it in project.records(PAIRS).all())
    return _frame(rows, ("short", "full", "status", "score"))


def compressions(project: Project) -> pd.DataFrame:
    rows = ((it.text, it.reference, it.status.value) for it in project.records(SENTENCES).all())
    return _frame(rows, ("sentence", "compression", "status"))


def history(project: Project) -> pd.DataFrame:
    steps = reversed(project.history.latest(-1))
    rows = ((it.name, it.collection, it.author, it.time) for it in steps if not it.undone)
    return _frame(rows, ("step", "collection", "author", "time"))


def _frame(rows: Iterable[tuple[object, ...]], columns: Sequence[str]) -> pd.DataFrame:
    return pd.DataFrame(list(rows), columns=list(columns))
