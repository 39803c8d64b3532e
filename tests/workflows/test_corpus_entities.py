"""Entities on the corpus's own sentences, beside their trees."""

import shutil

import pytest
from helpers import marked

from treegraft.engine.annotation import Side, Span, Status, Suggestions, marking
from treegraft.engine.errors import EditRefused
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.store.collection import Task
from treegraft.engine.store.job_workspace import job_workspace, take_results
from treegraft.engine.store.pairs import CORPUS
from treegraft.engine.store.project import Project
from treegraft.engine.workflows import tasks
from treegraft.engine.workflows.collections import COLLECTIONS, clear
from treegraft.engine.workflows.corpus import regrouping, repairing
from treegraft.engine.workflows.corpus.importing import add_corpus
from treegraft.engine.workflows.entities import loading, training
from treegraft.engine.workflows.entities.collections import IN_CORPUS, OWN, sentences_of
from treegraft.engine.workflows.entities.reading import EntitySources
from treegraft.engine.workflows.merging.planning import apply_merge, plan_merge
from treegraft.engine.workflows.treebank.editing import Editor

WORDS = ["ខ្ញុំ", "ទៅ", "ផ្សារ", "ថ្មី"]
RUN = "".join(WORDS)
TREEBANK = """\
# sent_id = 1
# text = Ada Lane saw Paris
1	Ada	Ada	PROPN	_	_	3	nsubj	_	_
2	Lane	Lane	PROPN	_	_	1	flat	_	_
3	saw	see	VERB	_	_	0	root	_	_
4	Paris	Paris	PROPN	_	_	3	obj	_	_

# sent_id = 2
# text = Rome fell
1	Rome	Rome	PROPN	_	_	2	nsubj	_	_
2	fell	fall	VERB	_	_	0	root	_	_

"""
ADA, PARIS = Span(0, 2, "PER"), Span(3, 4, "LOC")


@pytest.fixture
def treebank(empty, write):
    add_corpus(empty, CorpusFiles((write("a.conllu", TREEBANK),), target_language="en"))
    return empty


@pytest.fixture
def khmer(empty, write):
    files = write("a.en", "I go\nI go to it\n"), write("a.km", f"{RUN}\n{RUN} {RUN}\n")
    add_corpus(empty, CorpusFiles(files, "en", "km"))
    return empty


def load(project, path, **options):
    with project.history.step("Add files"):
        return loading.load(project, EntitySources((path,), **options))


def edit(project, key, change, *arguments):
    tasks.change(project, IN_CORPUS, key, "Edit", lambda pair: change(pair, *arguments))


def names(pair):
    return list(map(pair.target.text_of, pair.entities.confirmed))


def test_a_file_annotates_the_sentences_that_are_there_and_adds_the_rest(treebank, write):
    before = treebank.pairs.all()
    tags = "Ada B-PER\nLane I-PER\nsaw O\nPar B-LOC\nis I-LOC\n\nOslo B-LOC\nrose O\n"
    loaded = load(treebank, write("a.iob2", tags))
    first, second, new = treebank.pairs.all()
    assert (loaded.count, loaded.problems) == (1, [])
    assert (first.entities.confirmed, first.target.words) == ([ADA, PARIS], before[0].target.words)
    assert (second.status, second.entities.status) == (Status.REVIEWED, Status.UNREVIEWED)
    assert (new.status, new.entities.status) == (Status.UNREVIEWED, Status.REVIEWED)
    assert new.target.sent_id == "en-3"
    assert treebank.records(IN_CORPUS).counts() == {Status.REVIEWED: 2, Status.UNREVIEWED: 1}
    Editor(treebank).undo()
    assert treebank.pairs.all() == before


@pytest.mark.parametrize("tags", ["Ro B-LOC\nme O\nfell O", "Rome B-ORG\nfell O"])
def test_a_file_neither_rounds_an_edge_nor_replaces_a_persons_entity(treebank, write, tags):
    edit(treebank, 2, marking.mark, Span(0, 1, "LOC"))
    before = treebank.pairs.all()
    [problem] = load(treebank, write("a.iob2", f"\n\n{tags}\n")).problems
    assert (problem.line, treebank.pairs.all()) == (3, before)


def test_raw_text_takes_the_words_of_the_file(khmer, write):
    load(khmer, write("a.iob2", "{} O\n{} O\n{} B-LOC\n{} I-LOC\n".format(*WORDS)))
    pair = khmer.pairs[1]
    assert (pair.target.forms, pair.target.text, pair.target.raw) == (WORDS, RUN, None)
    assert (names(pair), pair.status, len(khmer.pairs)) == (["ផ្សារថ្មី"], Status.UNREVIEWED, 2)


def test_another_language_stays_in_the_tab(treebank, write):
    load(treebank, write("a.txt", RUN))
    assert (len(treebank.pairs), sentences_of(treebank)) == (2, OWN)
    assert not loading.may_move(treebank)
    clear(treebank, Task.ENTITIES)
    assert sentences_of(treebank) is IN_CORPUS


def test_the_tabs_own_sentences_move_into_the_corpus_in_one_step(treebank, write):
    edit(treebank, 2, marking.mark, Span(0, 1, "ORG"))
    tags = "Ada B-PER\nLane I-PER\nsaw O\nParis O\n\nRome B-LOC\nfell O\n\nNew O\nwords O\n"
    loading.load(treebank, EntitySources((write("a.iob2", tags),), "en"), into=OWN)
    before = treebank.pairs.all(), treebank.records(OWN).all()
    assert loading.may_move(treebank)
    assert loading.move_into_corpus(treebank) == 1
    assert list(map(names, treebank.pairs.all())) == [["Ada Lane"], ["Rome"], []]
    Editor(treebank).undo()
    assert (treebank.pairs.all(), treebank.records(OWN).all()) == before


def test_clearing_takes_out_the_entities_and_leaves_the_trees(treebank):
    before = treebank.pairs.all()
    edit(treebank, 1, marking.mark, ADA)
    clear(treebank, Task.ENTITIES)
    assert treebank.pairs.all() == before


def test_a_broken_tagged_sentence_is_repaired_from_any_tab(treebank, write):
    load(treebank, write("a.iob2", "a O\nb I-LOC\n"))
    repairing.repair(Editor(treebank), 3, "", "a O\nb B-LOC")
    assert names(treebank.pairs[3]) == ["b"]


def test_entities_follow_edits_in_the_trees_tab_and_keep_their_status(treebank):
    editor = Editor(treebank)
    edit(treebank, 1, marking.mark, ADA)
    edit(treebank, 1, marking.accept)
    editor.split_word(1, Side.TARGET, 2, ["La", "ne"])
    editor.merge_words(1, Side.TARGET, 1)
    for refused in (
        lambda: editor.merge_words(1, Side.TARGET, 2),
        lambda: regrouping.split_pair(editor, 1, 2),
    ):
        with pytest.raises(EditRefused, match="entity"):
            refused()
    regrouping.split_pair(editor, 1, 3)
    first, second, _ = treebank.pairs.all()
    assert (names(first), names(second)) == (["Ada Lane"], [])
    assert first.entities.status is second.entities.status is Status.REVIEWED
    edit(treebank, 2, marking.mark, Span(0, 1, "LOC"))
    regrouping.merge_with_next(editor, 3)
    joined = treebank.pairs[3]
    assert (names(joined), joined.entities.status) == (["Rome"], Status.IN_PROGRESS)


def test_a_word_edit_in_entities_reopens_the_tree_and_a_mark_does_not(treebank):
    edit(treebank, 1, marking.mark, ADA)
    assert treebank.pairs[1].status is Status.REVIEWED
    edit(treebank, 1, marking.merge_words, 0)
    assert treebank.pairs[1].status is Status.IN_PROGRESS


@pytest.mark.usefixtures("khmer_clauses")
def test_the_splitter_splits_only_raw_text_that_has_no_persons_tree(khmer, write):
    Editor(khmer).set_head(2, Side.TARGET, 1, 2, "dep")
    edit(khmer, 1, marking.split_word, 0, [WORDS[0][:2], RUN[2:]])
    loading.train_splitter(khmer, [write("words.txt", f"{'/NN '.join(WORDS)}/NN\n" * 20)])
    add_corpus(khmer, CorpusFiles((write("b.en", "Go\n"), write("b.km", f"{RUN}\n"))))
    cut, worked_on, later = (pair.target for pair in khmer.pairs.all())
    assert (cut.forms[0], cut.forms[-2:]) == (WORDS[0][:2], WORDS[-2:])
    # The person's cut is learned, and reaches the later sentence.
    assert (worked_on.forms, later.forms) == ([RUN, RUN], [WORDS[0][:2], WORDS[0][2:], *WORDS[1:]])
    assert not any(word.tag or word.head is not None for word in cut.words)
    Editor(khmer).undo()
    assert khmer.pairs[1].target.raw.cuts == set()


def test_an_entity_job_brings_back_no_stale_tree(project):
    with job_workspace(project.path) as workspace, workspace.pairs.editing(1) as pair:
        pair.entities.suggestions = Suggestions.of([Span(0, 1, "PER")])
    with project.history.step("Reparse"), project.pairs.editing(1) as pair:
        pair.target[1].label = "vocative"
    take_results(project, COLLECTIONS | {CORPUS.name: IN_CORPUS})
    assert project.pairs[1].target.words == pair.target.words
    assert project.pairs[1].entities.suggested == [Span(0, 1, "PER")]


def test_undoing_a_mark_keeps_newer_suggestions(treebank):
    edit(treebank, 1, marking.mark, ADA)
    with treebank.pairs.editing(1) as pair:
        pair.entities.suggestions = Suggestions.of([PARIS])
    Editor(treebank).undo()
    entities = treebank.pairs[1].entities
    assert (entities.confirmed, entities.suggested) == ([], [PARIS])


def test_training_reads_an_even_sample_of_a_large_corpus(empty, monkeypatch):
    monkeypatch.setattr(training, "MOST_READ", 40)
    empty.pairs.add_all(marked([f"w{number}"]) for number in range(400))
    sample = list(training._sample(empty.records(IN_CORPUS), Status.UNREVIEWED))
    assert [row.id for row in sample] == list(range(1, 400, 10))


@pytest.mark.parametrize("swapped", [False, True])
@pytest.mark.usefixtures("khmer_clauses")
def test_a_colleagues_entities_are_merged_whoever_ran_the_splitter(khmer, write, tmp_path, swapped):
    with Project.open(shutil.copy(khmer.path, tmp_path / "theirs.treegraft")) as other:
        splitting = other if swapped else khmer
        loading.train_splitter(splitting, [write("w.txt", f"{'/NN '.join(WORDS)}/NN\n" * 20)])
        edit(khmer, 2, marking.mark, Span(0, 1 if swapped else 4, "ORG"))
        edit(other, 1, marking.mark, Span(0, 1, "PER"))
        expected = [names(other.pairs[1]), [RUN]]
    plan = plan_merge(khmer, other.path)
    assert not plan.contested
    apply_merge(khmer, plan, {})
    assert list(map(names, khmer.pairs.all())) == expected
    assert khmer.pairs.counts() == {Status.UNREVIEWED: 2}
    assert not plan_merge(khmer, other.path).differences
