from dataclasses import replace

import pytest
from helpers import CASES, assert_well_formed, human_values, take_over

from treegraft.engine.annotation import Side, Status, Tree
from treegraft.engine.annotation.values import Field
from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.progress import SILENT, Cancelled, Progress
from treegraft.engine.store.job_workspace import discard_workspace
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.background import on_workspace
from treegraft.engine.workflows.corpus import parallel
from treegraft.engine.workflows.corpus.importing import add_corpus, import_corpus
from treegraft.engine.workflows.held_out import HeldOut
from treegraft.engine.workflows.models import TARGET_PARSER
from treegraft.engine.workflows.treebank.aligning import align_pairs
from treegraft.engine.workflows.treebank.analysis import rule_uses
from treegraft.engine.workflows.treebank.editing import TREE_REVIEW, Editor
from treegraft.engine.workflows.treebank.linking import Aids, import_word_list, word_list_of
from treegraft.engine.workflows.treebank.pipeline import (
    align_and_project,
    pipeline_key,
)
from treegraft.engine.workflows.treebank.projecting import projected_trees
from treegraft.engine.workflows.treebank.sample import sample_corpus
from treegraft.engine.workflows.treebank.sources import NoSourceTrees
from treegraft.engine.workflows.treebank.training import (
    reannotate,
    retrain,
    reviewed_trees,
    train_on_treebanks,
)


def accept(project, pair_ids):
    editor = Editor(project)
    for pair_id in pair_ids:
        editor.accept(pair_id)


def test_the_sample_ends_with_a_complete_guess_at_every_tree(project):
    for _, pair in project.pairs.scan():
        assert pair.status is Status.UNREVIEWED
        assert Tree(pair.target).is_complete
        assert not human_values(pair.target)
        assert_well_formed(pair.target)


@pytest.mark.parametrize("job", [retrain, align_and_project])
def test_no_job_changes_a_correction(project, job):
    editor = Editor(project)
    editor.set_head(1, Side.TARGET, 1, 4, "vocative")
    editor.set_value(1, Side.TARGET, 2, Field.TAG, "INTJ")
    removed = next(iter(project.pairs[1].links)).cell
    editor.toggle_link(1, removed)
    editor.toggle_link(1, (1, 5))
    editor.accept(2)
    first, second = project.pairs[1], project.pairs[2]
    job(project)
    assert human_values(project.pairs[1].target) == human_values(first.target)
    assert removed not in project.pairs[1].links
    assert (1, 5) in project.pairs[1].links
    assert project.pairs[2] == second


def test_held_out_sentences_and_their_projections_never_reach_training(project):
    accept(project, range(1, 76))
    held_out = HeldOut(project)
    kept_out = {pair.target.text for _, pair in project.pairs.scan() if pair.target in held_out}
    training = reviewed_trees(project, held_out) + projected_trees(project, held_out, SILENT)
    assert 5 < len(kept_out) < 30
    assert len(training) > 100
    assert not kept_out & {sentence.text for sentence in training}


def test_raw_source_text_needs_a_parser_and_is_split_by_it(project, tmp_path):
    source = tmp_path / "source.txt"
    source.write_text("".join(pair.source.text + "\n" for _, pair in project.pairs.scan()))
    treebank, target = sample_corpus().files
    import_corpus(tmp_path / "raw.treegraft", CorpusFiles((source, target)))
    with Project.open(tmp_path / "raw.treegraft") as raw:
        with pytest.raises(NoSourceTrees):
            align_and_project(raw)
        with pytest.raises(TreegraftError, match="is for Uyghur"):
            train_on_treebanks(raw, [CASES / "conllu/clean.conllu"])
        train_on_treebanks(raw, [treebank])
        align_and_project(raw)
        assert raw.pairs[1].source.forms == project.pairs[1].source.forms
        assert Tree(raw.pairs[1].target).is_complete


def test_pairs_that_were_never_aligned_are_no_projection(unprojected):
    with pytest.raises(TreegraftError, match="Align and project"):
        retrain(unprojected)


def test_a_word_list_feeds_the_aligner(project, tmp_path):
    (tmp_path / "pair.tsv").write_text("狐狸 葡萄酒 钢琴\tپىئانىنو شاراب تۈلكە\n")
    (tmp_path / "words.csv").write_text("Uyghur;Chinese\nتۈلكە;狐狸\nپىئانىنو;钢琴\n")
    add_corpus(project, CorpusFiles((tmp_path / "pair.tsv",), tokenised=True))
    listed = {(1, 3), (3, 1)}
    align_pairs(project, Aids())
    assert not listed & set(project.pairs[151].links.present)
    assert not import_word_list(project, tmp_path / "words.csv")
    align_pairs(project, Aids(word_list_of(project)))
    assert listed <= set(project.pairs[151].links.present)


def test_a_rule_is_kept_as_often_as_the_reviewed_trees_bear_it_out(project):
    accept(project, [1])
    assert rule_uses(project)["genitive-possessor"].kept == 1
    Editor(project).set_value(1, Side.TARGET, 1, Field.LABEL, "nmod")
    use = rule_uses(project)["genitive-possessor"]
    assert (use.changed > 5, use.reviewed, use.kept) == (True, 1, 0)


class StopAt(Progress):
    def __init__(self, stage=""):
        self.stage, self.seen = stage, set()

    def report(self, stage, done=0, total=0):
        self.seen.add(stage)
        if stage == self.stage:
            raise Cancelled


def test_an_interrupted_job_resumes_from_its_last_finished_stage(unprojected):
    key = pipeline_key(unprojected)
    with pytest.raises(Cancelled):
        on_workspace(unprojected.path, align_and_project, StopAt("Projecting"), key=key)
    discard_workspace(unprojected.path)
    progress = StopAt()
    TREE_REVIEW.skip(unprojected, 2)
    report = on_workspace(unprojected.path, align_and_project, progress, key=key)
    take_over(unprojected)
    assert "Projecting" in progress.seen
    assert "Reading the pairs" not in progress.seen
    assert unprojected.pairs[1].links
    assert align_and_project(unprojected, progress=progress).projected == report.projected
    assert "Reading the pairs" in progress.seen


def test_batches_on_every_core_give_what_one_process_gives(project, monkeypatch):
    before = list(project.pairs.scan())
    alone = projected_trees(project, HeldOut(project), SILENT)
    monkeypatch.setattr(parallel, "FEWEST_IN_PARALLEL", 1)
    assert projected_trees(project, HeldOut(project), SILENT) == alone
    reannotate(project)
    assert list(project.pairs.scan()) == before


def test_a_language_with_no_module_is_aligned_twice_and_gets_whole_trees(tmp_path):
    import_corpus(tmp_path / "p.treegraft", replace(sample_corpus(), target_language="xx"))
    with Project.open(tmp_path / "p.treegraft") as project:
        align_and_project(project)
        sentences = [pair.target for _, pair in project.pairs.scan()]
    assert all(Tree(sentence).is_complete for sentence in sentences)
    assert sum(Tree(it).root is it.words[-2] for it in sentences) > 100


def test_retraining_replaces_a_damaged_parser(project):
    accept(project, range(1, 41))
    project.database.run("UPDATE model_files SET data = x'00'")
    assert retrain(project, compare_rules=False).switched
    assert TARGET_PARSER.in_use(project)
