"""A project of format 3, and its models of format 2, against what they gave when they were made."""

import json
import shutil
from pathlib import Path

import pytest

from treegraft.engine.annotation import Flag, Layer, Pair, Status
from treegraft.engine.annotation.scheme import UD
from treegraft.engine.names.types import Method
from treegraft.engine.store.attachments import Purpose
from treegraft.engine.store.models import Role
from treegraft.engine.store.project import Project
from treegraft.engine.workflows import models
from treegraft.engine.workflows.collections import COLLECTIONS
from treegraft.engine.workflows.compression.collections import SENTENCES
from treegraft.engine.workflows.corpus.exporting import export
from treegraft.engine.workflows.entities.collections import OWN
from treegraft.engine.workflows.grammar.editing import export_grammar
from treegraft.engine.workflows.names.finding import Finder
from treegraft.engine.workflows.release.record import load_record
from treegraft.engine.workflows.treebank.editing import Editor
from treegraft.engine.workflows.treebank.linking import word_list_of
from treegraft.engine.workflows.treebank.related import related_of

FIXTURES = Path(__file__).parent.parent / "fixtures"


def recorded(key):
    return json.loads((FIXTURES / "format-3.json").read_text(encoding="utf-8"))[key]


@pytest.fixture
def old(tmp_path):
    path = shutil.copy(FIXTURES / "format-3.treegraft", tmp_path / "old.treegraft")
    with Project.open(path) as project:
        yield project


def counts(project):
    return {name: len(project.records(it).all()) for name, it in COLLECTIONS.items()}


def parsed(parser, text):
    sentence = parser.language.split(text, tokenised=True)
    parser.parse(sentence)
    return [
        [f"{it.form} {it.lemma} {it.tag} {it.feats} {it.head} {it.label}", origin.probability]
        for it in sentence.words
        for origin in [it.origins[Layer.HEAD]]
    ]


def results(project, role, text):
    """What the role's model says of the text, each with a score."""
    model = models.REGISTRY[role].read(project.models.active_data(role), role)
    match role:
        case Role.SOURCE_PARSER | Role.TARGET_PARSER | Role.COMPRESSION_PARSER:
            return parsed(model, text)
        case Role.RECOGNISER | Role.SOURCE_RECOGNISER:
            [pair] = model.suggest([Pair(target=model.splitter.split(text))])
            forms, chances = pair.target.forms, pair.entities.suggestions.chances
            return [
                [f"{it.type} {' '.join(forms[it.start : it.end])}", chances[it]] for it in chances
            ]
        case Role.SPLITTER:
            return [[f"{it.form} {it.tag}", 0] for it in model.split(text).words]
        case Role.NAME_MODEL:
            name, *candidates = text.split()
            matcher = Finder(project, model.language).matcher_for(candidates)
            return [[it.candidate, it.score] for it in matcher.rank(name, Method.LEARNED)]
        case Role.ABBREVIATION_MODEL:
            return [[it.short, it.score] for it in model.shorten(text, 2)]
        case Role.COMPRESSOR:
            sentence = model.language.split(text, tokenised=True)
            models.COMPRESSION_PARSER.in_use(project).parse(sentence)
            scores = model.compressor.scores(sentence)
            return [[it.form, float(scores[it.id - 1, it.id])] for it in sentence.words]


def is_as_recorded(found, wanted):
    return found == [[text, pytest.approx(score, abs=0.01)] for text, score in wanted]


def test_every_record_is_there(old, tmp_path):
    assert recorded("records").items() <= counts(old).items()
    for name in ("format-3.conllu", "format-3.align"):
        export(old, tmp_path / name)
        assert (tmp_path / name).read_bytes() == (FIXTURES / name).read_bytes()
    export_grammar(old, tmp_path / "format-3.grammar")
    assert (tmp_path / "format-3.grammar").read_bytes() == (
        FIXTURES / "format-3.grammar"
    ).read_bytes()

    settings, pairs = old.settings.current, old.pairs
    assert settings.translations == {"": "zh", "zh": "zh"}
    assert settings.scheme.labels - UD.labels == {"obl:sample"}
    assert pairs[1].others["zh"].can_vote
    assert (pairs[21].note, pairs[21].flags) == ("A note", Flag.FOLLOW_UP)
    assert pairs[20].note == "From a colleague"
    assert pairs[21].links.removed and pairs[21].target.empty_nodes
    assert [it.type for it in pairs[22].entities.confirmed] == ["PER"]
    assert pairs[22].target.raw.joined
    assert pairs[25].unread and pairs[25].status is Status.BROKEN
    assert old.records(OWN).all(Status.REVIEWED)[0].entities.confirmed
    assert old.records(SENTENCES).all(Status.REVIEWED)[0].kept

    assert ("老师", "ئوقۇتقۇچى") in word_list_of(old)
    assert old.attachments.name(Purpose.TEST_TREEBANK) == "test.conllu"
    assert load_record(old).answers.name == "Sample"
    assert [(it.language, len(it.sentences)) for it in related_of(old)] == [("en", 3)]


def test_the_history_goes_forward_and_all_the_way_back(old):
    editor, before = Editor(old), old.pairs.all()
    assert [it.name for it in old.history.latest(99)] == recorded("steps")
    editor.redo()
    assert old.pairs[24].note == "Undone"
    editor.undo()
    assert old.pairs.all() == before
    while old.history.next_undo:
        editor.undo()
    assert recorded("records after undoing").items() <= counts(old).items()
    assert old.pairs.counts() == {Status.UNREVIEWED: 24, Status.BROKEN: 1}
    assert not any(it.others or it.note or it.entities.confirmed for it in old.pairs.all())
    assert (old.settings.current.scheme.labels, old.settings.current.translations) == (
        UD.labels,
        {"": "zh"},
    )


@pytest.mark.parametrize("role", recorded("models"))
def test_each_model_gives_what_it_gave(old, role):
    text, wanted = recorded("models")[role]
    assert models.REGISTRY[Role(role)].in_use(old)
    assert is_as_recorded(results(old, Role(role), text), wanted)


def test_a_model_of_format_2_parses_without_the_encoder_that_it_names():
    parser, (text, wanted) = (
        models.SOURCE_PARSER.load(FIXTURES / "format-2.model"),
        recorded("file"),
    )
    assert parser.encoder.name == "tiny"
    assert is_as_recorded(parsed(parser.without_encoder(), text), wanted)
