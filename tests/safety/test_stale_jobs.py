"""A job's results reach only the project and the text that they were computed from."""

import random
from contextlib import suppress
from functools import partial

import pytest
from helpers import human_values, take_over

from treegraft.engine.annotation import Layer, Origin, Side
from treegraft.engine.errors import EditRefused, TreegraftError
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.progress import SILENT, Cancelled
from treegraft.engine.store.models import Role
from treegraft.engine.store.project import Project
from treegraft.engine.store.stages import Stages
from treegraft.engine.workflows.background import on_workspace
from treegraft.engine.workflows.corpus import regrouping
from treegraft.engine.workflows.corpus.importing import import_corpus
from treegraft.engine.workflows.treebank.editing import Editor
from treegraft.engine.workflows.treebank.sample import sample_corpus


def signature(pair):
    return f"{len(pair.source.text)}:{'+'.join(pair.target.forms)}"


def sign(project, name, progress=SILENT, *, cancel=False):
    """A job of one stage, whose guesses say which job made them, and from what text."""

    def stage():
        pairs = list(project.pairs.scan())
        for _, pair in pairs:
            for word in pair.target.words:
                word.guess(Layer.LEMMA, f"{name} {signature(pair)}", Origin.predicted())
        project.pairs.update_all(pairs)
        project.models.add(Role.SOURCE_PARSER, name.encode(), {})

    Stages(project.database, "job").once("stage", stage)
    if cancel:
        raise Cancelled


def start(path, name, **options):
    with suppress(Cancelled):
        on_workspace(path, partial(sign, name=name, **options), SILENT, key="job")


def finish(project):
    take_over(project)


def signers(project):
    return {pair.target[1].lemma.split()[0] for _, pair in project.pairs.scan()}


def test_a_cancelled_job_goes_on_around_corrections(project):
    start(project.path, "first", cancel=True)
    Editor(project).set_head(1, Side.TARGET, 3, 6)
    start(project.path, "second")
    finish(project)
    assert signers(project) == {"first"}
    assert human_values(project.pairs[1].target) == {(3, Layer.HEAD): 6}


def test_it_does_not_go_on_in_a_new_project_of_the_same_name(sample_path):
    start(sample_path, "old", cancel=True)
    sample_path.unlink()
    import_corpus(sample_path, CorpusFiles(sample_corpus().files[:1]))
    with Project.open(sample_path) as project:
        before = list(project.pairs.scan())
        with pytest.raises(TreegraftError, match="another project"):
            finish(project)
        start(sample_path, "new")
        finish(project)
        assert list(project.pairs.scan()) == before


def test_it_does_not_go_on_over_a_later_jobs_results(project):
    start(project.path, "old", cancel=True)
    sign(project, "command")
    project.database.run("DELETE FROM stages")
    start(project.path, "new")
    finish(project)
    models = project.models.history(Role.SOURCE_PARSER)
    assert signers(project) == {"new"}
    assert [project.models.data(it.id) for it in models] == [b"new", b"command"]


@pytest.mark.parametrize("seed", range(8))
def test_guesses_land_only_on_the_text_that_they_were_made_for(project, seed):
    generator, editor = random.Random(seed), Editor(project)
    start(project.path, "job")
    for _ in range(12):
        pair_id = project.pairs.at(generator.randint(1, 8)).id
        shift = regrouping.Shift(pair_id, 9, generator.choice(list(Side)))
        with suppress(EditRefused, IndexError):
            generator.choice(
                [
                    partial(editor.merge_words, pair_id, Side.TARGET, 1),
                    partial(editor.set_head, pair_id, Side.TARGET, 1, 2),
                    partial(regrouping.split_pair, editor, pair_id, 2, 2),
                    partial(regrouping.merge_with_next, editor, pair_id),
                    partial(regrouping.shift_side, editor, shift),
                    editor.undo,
                ]
            )()
    before = dict(project.pairs.scan())
    finish(project)
    after = dict(project.pairs.scan())
    assert after.keys() == before.keys()
    for pair_id, pair in after.items():
        assert signature(pair) == signature(before[pair_id])
        assert human_values(pair.target) == human_values(before[pair_id].target)
        signed = {word.lemma for word in pair.target.words if word.lemma.startswith("job")}
        assert signed <= {f"job {signature(pair)}"}
    assert pair.target[1].lemma.startswith("job")
