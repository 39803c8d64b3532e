import csv
from functools import partial

import pytest

from treegraft.engine.annotation import Status
from treegraft.engine.compression.surface import render
from treegraft.engine.compression.types import Loss
from treegraft.engine.encoder.types import MissingEncoder
from treegraft.engine.formats.sources import Sources
from treegraft.engine.resources import resource_path
from treegraft.engine.store.models import Role
from treegraft.engine.workflows import tasks
from treegraft.engine.workflows.compression import batch, corrections, exporting, loading, training
from treegraft.engine.workflows.compression.collections import OPTIONS, SENTENCES, Options
from treegraft.engine.workflows.compression.planning import compress
from treegraft.engine.workflows.encoders import use_encoder
from treegraft.engine.workflows.models import COMPRESSOR


@pytest.fixture
def project(task_sample):
    return task_sample(loading.load_sample)


def test_the_samples_model_beats_the_rules_and_is_used(project):
    assert project.models.active(Role.COMPRESSOR)


def test_ten_pairs_do_not_put_a_model_to_use(project, empty):
    empty.records(SENTENCES).add_all(project.records(SENTENCES).all(Status.REVIEWED)[:10])
    assert not training.train(empty).switched
    assert empty.models.active(Role.COMPRESSOR) is None


def test_a_model_that_is_no_better_than_the_rules_is_not_used(project, empty):
    items = project.records(SENTENCES).all(Status.REVIEWED)[:40]
    for item in items:
        corrections.accept(item, compress(None, item.sentence, {}, Options()))
    empty.records(SENTENCES).add_all(items)
    assert not training.train(empty).beats_rules
    assert empty.models.active(Role.COMPRESSOR) is None


def test_a_restored_word_costs_no_other_and_is_exported(project, tmp_path):
    expected = []
    for row in list(project.records(SENTENCES).scan(Status.UNREVIEWED)):
        sentence = row.item.sentence
        shown = compress(None, sentence, {}, Options())
        if len(shown) == len(sentence.words):
            continue
        word = next(it.id for it in sentence.words if it.id not in shown and it.form.isalpha())
        restore = partial(corrections.edit, shown=shown, options=Options(), words={word}, stay=True)
        tasks.change(project, SENTENCES, row.id, "Pin", restore)
        [kept] = project.records(SENTENCES)[row.id].edited.values()
        assert kept >= shown | {word}
        expected.append(render(sentence, kept))
    tally = exporting.export(project, tmp_path / "out.txt", [Status.IN_PROGRESS])
    assert (tmp_path / "out.txt").read_text("utf-8").splitlines() == expected
    assert tally.unreviewed == len(expected) > 0


def test_work_done_at_a_rate_stays_when_the_length_is_free(project, tmp_path):
    model, options, expected = COMPRESSOR.in_use(project), Options(0.7), []
    for row in list(project.records(SENTENCES).scan(Status.UNREVIEWED)):
        sentence = row.item.sentence
        shown = compress(model, sentence, {1: True}, options)
        click = partial(corrections.edit, shown=shown, options=options, words={2}, stay=False)
        # The released version saved only the pins.
        older = partial(corrections.pin, words={1}, stay=True)
        tasks.change(project, SENTENCES, row.id, "Pin", click if row.id % 2 else older)
        [kept] = project.records(SENTENCES)[row.id].edited.values() or [shown]
        expected.append(render(sentence, kept))
    assert not project.records(OPTIONS).only.sets_length
    exporting.export(project, tmp_path / "out.txt", [Status.IN_PROGRESS])
    assert (tmp_path / "out.txt").read_text("utf-8").splitlines() == expected


def test_an_export_says_how_far_each_sentence_is_from_the_length(project, empty, tmp_path):
    table, trees = tmp_path / "out.csv", tmp_path / "out.conllu"
    assert not exporting.export(project, table).note
    assert "excess" not in table.read_text("utf-8")
    tasks.change_options(project, OPTIONS, limit=1)
    model, items = COMPRESSOR.in_use(project), project.records(SENTENCES).all(Status.UNREVIEWED)
    excess = [len(compress(model, it.sentence, {}, Options(limit=1))) - 1 for it in items]
    note = exporting.export(project, table, [Status.UNREVIEWED]).note
    assert f": {len(excess)}. " in note
    assert f"1 (+{excess[0]}), 2 (+{excess[1]})" in note
    rows = csv.DictReader(table.read_text("utf-8-sig").splitlines())
    assert [int(row["excess"]) for row in rows] == excess
    exporting.export(project, trees, [Status.UNREVIEWED])
    assert f"# compression_excess = {excess[0]}\n" in trees.read_text("utf-8")
    loaded = loading.load(empty, Sources((table,)))
    assert (loaded.count, loaded.problems) == (len(items), [])


def test_a_model_learns_from_the_encoder_and_says_when_that_is_missing(
    project, tiny_encoder, tmp_path, monkeypatch
):
    encoder = use_encoder(project, tiny_encoder)
    assert training.train(project).switched
    assert COMPRESSOR.in_use(project).compressor.encoder == encoder
    pairs, model = Sources((resource_path("samples/compression/pairs.conllu"),)), tmp_path / "m"
    batch.train_files(pairs, None, Loss.BIGRAM, model, encoder=encoder)
    run = partial(batch.compress_file, model, pairs, Options(), tmp_path / "out.txt")
    assert run() == ([], [])
    assert not exporting.export(project, tmp_path / "out.txt").note
    monkeypatch.setattr("treegraft.engine.compression.model.is_installed", lambda _: False)
    assert "is not on this computer" in exporting.export(project, tmp_path / "out.txt").note
    with pytest.raises(MissingEncoder):
        run()
