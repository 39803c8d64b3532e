"""Invented words, of which only the encoder can tell the names from the rest."""

import random
import shutil

import numpy as np
import pytest
from tiny_encoder import write_encoder
from typer.testing import CliRunner

from treegraft.engine.annotation import OPEN, Sentence, Span
from treegraft.engine.cli import app as commands
from treegraft.engine.encoder import library
from treegraft.engine.encoder.encoder import open_encoder
from treegraft.engine.entities import tagger
from treegraft.engine.entities.recogniser import Recogniser
from treegraft.engine.entities.scores import ALL_TYPES, score
from treegraft.engine.entities.training import compare, retrain, train
from treegraft.engine.entities.types import Method
from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import get_language
from treegraft.engine.learning.model_file import ModelFile, write_model
from treegraft.engine.store.records import Order, Selection
from treegraft.engine.workflows import encoders
from treegraft.engine.workflows.entities import loading, training
from treegraft.engine.workflows.entities.collections import sentences_of
from treegraft.engine.workflows.entities.reading import EntitySources
from treegraft.engine.workflows.models import RECOGNISER

LANGUAGE = get_language("en")


def invented(count):
    generator, sentences = random.Random(0), []
    for _ in range(count):
        forms = ["".join(generator.choices("bdfgklmnprstaeiou", k=8)) for _ in range(4)]
        at = generator.randrange(len(forms))
        sentences.append(Sentence.of(forms, [Span(at, at + 1, "PER")]))
    return sentences


SENTENCES = invented(70)
LABELLED, OTHERS = SENTENCES[:40], SENTENCES[40:]
NAMES = [it.forms[it.entities.confirmed[0].start] for it in SENTENCES]


@pytest.fixture(autouse=True)
def short_training(monkeypatch):
    monkeypatch.setattr(tagger, "_MIN_STEPS", 40)


@pytest.fixture
def folder(tmp_path):
    ordinary = [form for it in SENTENCES for form in it.forms if form not in NAMES]
    return write_encoder(tmp_path / "knowing", [NAMES, ordinary], han=False)


@pytest.fixture
def files(write):
    rows = (
        "".join(f"{form}\t{'B-PER' if form in NAMES else 'O'}\n" for form in it.forms)
        for it in LABELLED
    )
    raw = "\n".join(" ".join(it.forms) for it in OTHERS)
    return write("labelled.iob2", "\n".join(rows)), write("raw.txt", raw)


def set_up(project, files, folder):
    loading.load(project, EntitySources(files, "en", tokenised=True))
    encoders.use_encoder(project, folder)
    return project.records(sentences_of(project))


def remove(folder):
    shutil.rmtree(folder)
    shutil.rmtree(library.cache_folder())


def f1(recogniser, sentences=OTHERS):
    found = recogniser.suggest_all(Sentence.of(it.forms) for it in sentences)
    gold = [it.entities.confirmed for it in sentences]
    return score(gold, [it.spans for it in found])[ALL_TYPES].f1


def saved(recogniser):
    return write_model("entities", recogniser.parts())


def is_right(pair):
    found = [pair.target.text_of(span) for span in pair.entities.suggested]
    return found == [form for form in pair.target.forms if form in NAMES]


def test_an_encoder_that_helps_is_kept_and_leaves_the_learners_as_they_were(folder):
    encoder = library.install(folder)
    result = train(LANGUAGE, LABELLED, [], [], held_out=OTHERS, encoder=encoder)
    assert result.trial.f1_with > 90 > 50 > result.trial.f1_without
    reopened = Recogniser.read(ModelFile(saved(result.recogniser), "model", "entities"))
    assert reopened.encoder == encoder
    assert f1(reopened) == result.curve[-1].f1 > 90
    plain = train(LANGUAGE, LABELLED, [], []).recogniser
    assert saved(result.recogniser.without_encoder()) == saved(plain)
    assert compare(LANGUAGE, LABELLED, [], [], OTHERS, encoder=encoder)[Method.CRF][""].f1 > 90

    name = OTHERS[0].entities.confirmed[0]
    doubted = Sentence.of(OTHERS[0].forms)
    doubted.entities.rejected = [name]
    rejected, empty = reopened.suggest_all([doubted, Sentence()])
    assert name not in rejected.spans
    assert not empty.spans

    added = Sentence.of(["a", "place"], [Span(1, 2, "LOC")])
    again = retrain(reopened, [*LABELLED, added], [])
    assert again.encoding.types == ["LOC", "PER"]
    assert f1(again) > 90

    damaged = reopened.parts() | {"entities.tagger.share": np.array([2.0])}
    with pytest.raises(TreegraftError, match="damaged"):
        Recogniser.read(ModelFile(write_model("entities", damaged), "model", "entities"))


def test_an_encoder_that_knows_none_of_the_words_is_left_out(tiny_encoder):
    # It lacks these letters, and the learners can tell the names by them.
    labelled = [
        Sentence.of(["ก" if form in NAMES else "ข" for form in it.forms], it.entities.confirmed)
        for it in LABELLED
    ]
    result = train(LANGUAGE, labelled, [], [], encoder=library.install(tiny_encoder))
    assert result.trial.share == 0
    assert saved(result.recogniser) == saved(train(LANGUAGE, labelled, [], []).recogniser)


def test_the_tagger_alone_finds_names_around_a_persons_decisions(folder):
    recogniser = train(LANGUAGE, LABELLED, [], [], encoder=library.install(folder)).recogniser
    hidden = [Sentence.of(it.forms) for it in OTHERS]
    hidden[0].entities.rejected = OTHERS[0].entities.confirmed
    first, *found = recogniser.transfer(hidden)
    assert not set(first) & set(hidden[0].entities.rejected)
    assert score([it.entities.confirmed for it in OTHERS[1:]], found)[ALL_TYPES].f1 > 80


def test_a_model_names_its_encoder_so_tagging_needs_no_flag(files, folder, tmp_path):
    def run(*arguments):
        return CliRunner().invoke(commands, ["entities", *map(str, arguments)])

    model, output = tmp_path / "model", tmp_path / "out.iob2"
    trained = run("train", files[0], "--lang", "en", "--neural-model", folder, "-o", model)
    assert "knowing helps" in trained.output
    assert run("tag", model, files[1], "--tokenised", "-o", output).exit_code == 0
    rows = [line.split("\t") for line in output.read_text("utf-8").splitlines()]
    assert [row[0] for row in rows if row[-1] == "B-PER"] == NAMES[len(LABELLED) :]
    remove(folder)
    refused = run("tag", model, files[1], "-o", tmp_path / "other.iob2")
    assert refused.exit_code == 1
    assert "knowing is not on this computer" in refused.output
    assert not (tmp_path / "other.iob2").exists()


def test_only_the_start_of_a_long_queue_is_encoded(empty, files, folder, monkeypatch):
    monkeypatch.setattr(training, "MOST_ENCODED", 10)
    monkeypatch.setattr(training, "ENCODED_IN_EACH_ORDER", 5)
    records = set_up(empty, files, folder)
    training.train(empty)
    encoder, pairs = open_encoder(encoders.encoder_of(empty)), records.all(*OPEN)
    encoded = [it for it in pairs if encoder.is_cached(it.target.forms)]
    assert 5 < len(encoded) <= 10
    assert encoded[:5] == pairs[:5]
    assert all(map(is_right, encoded))
    assert all(it.entities.suggestions.doubt for it in pairs)
    assert records.page(Selection(order=Order.RANK), 1)[0].item in encoded


@pytest.mark.parametrize("quick", [False, True])
def test_a_project_goes_on_where_its_encoder_is_missing(empty, files, folder, quick):
    records = set_up(empty, files, folder)
    training.train(empty)
    assert all(map(is_right, records.all(*OPEN)))
    remove(folder)
    training.suggest(empty)
    assert not all(map(is_right, records.all(*OPEN)))
    report = training.train(empty, quick=quick)
    assert (report.missing_encoder, report.trial) == ("knowing", None)
    assert RECOGNISER.in_use(empty).encoder is None
