from functools import partial

import pytest

from treegraft.engine.annotation import Status
from treegraft.engine.compression.surface import render
from treegraft.engine.store.models import Role
from treegraft.engine.workflows import tasks
from treegraft.engine.workflows.compression import corrections, exporting, loading, training
from treegraft.engine.workflows.compression.collections import SENTENCES, Options
from treegraft.engine.workflows.compression.planning import compress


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
