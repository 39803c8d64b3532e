"""Names, Abbreviations and Compression, drawing on the project's corpus."""

import shutil
from dataclasses import replace

import pytest

from treegraft.engine.annotation import Layer, Side, Status
from treegraft.engine.annotation.values import Field, set_value
from treegraft.engine.annotation.words import merge_words, split_word
from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.formats.sources import Sources
from treegraft.engine.names.types import Method
from treegraft.engine.store.collection import Task
from treegraft.engine.store.job_workspace import job_workspace
from treegraft.engine.store.project import Project
from treegraft.engine.workflows import documents, tasks
from treegraft.engine.workflows.abbreviations import loading as abbreviations
from treegraft.engine.workflows.abbreviations import mining
from treegraft.engine.workflows.abbreviations.collections import CORPUS
from treegraft.engine.workflows.compression import corrections, exporting
from treegraft.engine.workflows.compression import loading as compression
from treegraft.engine.workflows.compression.collections import SAVED_SENTENCES, SENTENCES, has_tree
from treegraft.engine.workflows.corpus.importing import add_corpus
from treegraft.engine.workflows.corpus.languages import add_translation, languages_of, set_languages
from treegraft.engine.workflows.corpus.sides import CorpusSide
from treegraft.engine.workflows.merging.planning import apply_merge, plan_merge
from treegraft.engine.workflows.names import loading as names
from treegraft.engine.workflows.names.collections import DOCUMENTS
from treegraft.engine.workflows.names.finding import Finder
from treegraft.engine.workflows.treebank.editing import Editor

SOURCE, TARGET = CorpusSide(""), CorpusSide()
ENGLISH = ["Yesterday Arthur visited the old university.", "The students met Robert there."]
CHINESE = ["昨天亚瑟访问了北京大学。", "北大的学生在那里见到了罗伯特。"]


def written(path, lines):
    path.write_text("\n".join(lines), "utf-8")
    return path


@pytest.fixture
def bitext(empty, tmp_path):
    files = written(tmp_path / "a.txt", ENGLISH), written(tmp_path / "b.txt", CHINESE)
    add_corpus(empty, CorpusFiles(files))
    return empty


def change(project, edit, *arguments):
    with project.history.step("Edit"), project.pairs.editing(1) as pair:
        edit(pair, Side.SOURCE, *arguments)


@pytest.fixture
def compressed(bitext):
    """Gives the first sentence as it is now. A person has dropped `Yesterday` and `old`."""
    compression.use_side(bitext, SOURCE)
    first = bitext.records(SENTENCES).ids()[0]
    with bitext.history.step("Accept"), bitext.records(SENTENCES).editing(first) as item:
        corrections.pin(item, frozenset([5]), stay=False)
        corrections.accept(item, frozenset([2, 3, 4, 6, 7]))
    return lambda: bitext.records(SENTENCES)[first]


def test_a_side_must_be_in_a_language_that_the_task_can_use(bitext, project):
    assert names.fitting_sides(bitext) == [SOURCE]
    assert names.fitting_sides(project) == []
    assert abbreviations.fitting_sides(bitext) == [TARGET]
    assert compression.fitting_sides(bitext) == [SOURCE, TARGET]
    compression.use_side(bitext, TARGET)
    for task, side in ((names, TARGET), (abbreviations, SOURCE), (compression, SOURCE)):
        with pytest.raises(TreegraftError, match="that side"):
            task.use_side(bitext, side)


def test_a_side_with_no_named_language_is_not_mixed_with_another(bitext):
    compression.use_side(bitext, SOURCE)
    assert compression.fitting_sides(bitext) == [SOURCE]


def test_originals_are_found_in_a_side_that_is_not_copied(bitext):
    assert names.use_side(bitext, SOURCE).count == 2
    assert names.use_side(bitext, SOURCE).count == 0
    assert [it.lines for it in bitext.records(DOCUMENTS).all()] == [[]]
    answer = Finder(bitext, bitext.settings.current.target).answer("罗伯特", Method.PHONES)
    assert answer.matches[0][0].candidate == "Robert"
    first = answer.sightings[0]
    assert (first.file, first.passage) == (bitext.pairs[2].target.sent_id, ENGLISH[1])


def test_a_job_reads_the_side_beside_the_tabs_own_files(bitext, tmp_path):
    abbreviations.use_side(bitext, TARGET)
    documents.load(bitext, Sources((written(tmp_path / "own.txt", ["清华大学"]),)), CORPUS)
    with job_workspace(bitext.path, Task.ABBREVIATIONS) as workspace:
        assert list(documents.lines_of(workspace, CORPUS)) == [*CHINESE, "清华大学"]
    assert mining.expand(bitext, "北大")[0].full == "北京大学"


def test_a_large_corpus_is_used_as_far_as_the_limits_allow(bitext, monkeypatch):
    monkeypatch.setattr(documents, "MAX_SIDE_CHARACTERS", 20)
    monkeypatch.setattr(compression, "MAX_ITEMS", 1)
    for task in (abbreviations, compression):
        loaded = task.use_side(bitext, TARGET)
        assert (loaded.count, len(loaded.notes)) == (1, 1)


def test_a_side_stays_the_same_when_another_translation_is_shown(bitext, compressed, tmp_path):
    names.use_side(bitext, SOURCE)
    add_translation(bitext, Sources((written(tmp_path / "c.txt", ["Hier.", "Là."]),), "fr"))
    set_languages(bitext, replace(languages_of(bitext), shown="fr"))
    assert list(documents.lines_of(bitext, DOCUMENTS)) == ENGLISH
    assert [it.sentence.text for it in bitext.records(SENTENCES).all()] == ENGLISH


def test_a_corrected_tree_shows_in_compression_and_guesses_stay_guesses(project, tmp_path):
    assert compression.use_side(project, TARGET).count == len(project.pairs)
    assert compression.use_side(project, TARGET).count == 0
    assert not any(it.conllu for it in project.records(SAVED_SENTENCES).all())
    items = project.records(SENTENCES)
    first = items.ids()[0]
    tasks.change(project, SENTENCES, first, "Accept", lambda it: corrections.accept(it, {1, 2}))
    Editor(project).set_value(1, Side.TARGET, 1, Field.LABEL, "vocative")
    item = items[first]
    assert (item.sentence[1].label, item.kept) == ("vocative", {1, 2})
    assert item.sentence[2].is_guessed(Layer.HEAD)
    exporting.export(project, tmp_path / "out.conllu", [Status.REVIEWED])
    assert "HeadOrigin=" in (tmp_path / "out.conllu").read_text("utf-8")


def test_a_compression_survives_a_word_split_and_its_undoing(bitext, compressed):
    before = compressed()
    change(bitext, split_word, 2, ["Art", "hur"])
    item = compressed()
    assert item.sentence.forms[1:3] == ["Art", "hur"]
    assert (item.kept, item.pins) == ({2, 3, 4, 5, 7, 8}, {6: False})
    assert (item.reference, item.status) == (before.reference, Status.REVIEWED)
    Editor(bitext).undo()
    assert compressed() == before


def test_merging_a_kept_word_with_a_dropped_one_keeps_the_reference(bitext, compressed):
    reference = compressed().reference
    change(bitext, merge_words, 5)
    item = compressed()
    assert (item.reference, item.is_rewritten, item.pins) == (reference, True, {})


def test_a_mended_spelling_reaches_the_reference(bitext, compressed):
    change(bitext, lambda pair, _: set_value(pair.source, 2, Field.FORM, "Artur"))
    assert compressed().reference == "Artur visited the university."


def test_sentences_that_leave_the_corpus_keep_their_compression(bitext, compressed):
    before = compressed()
    bitext.pairs.delete_all([1, 2])
    assert compressed() == before
    assert bitext.records(SENTENCES).all()[1].sentence.text == ENGLISH[1]


def test_a_colleagues_compression_is_merged_onto_our_words(bitext, tmp_path):
    compression.use_side(bitext, SOURCE)
    first = bitext.records(SENTENCES).ids()[0]
    with Project.open(shutil.copy(bitext.path, tmp_path / "theirs.treegraft")) as theirs:
        tasks.change(theirs, SENTENCES, first, "Accept", lambda it: corrections.accept(it, {2, 3}))
    change(bitext, split_word, 2, ["Art", "hur"])
    plan = plan_merge(bitext, tmp_path / "theirs.treegraft")
    assert not plan.contested
    apply_merge(bitext, plan, {})
    item = bitext.records(SENTENCES)[first]
    assert (item.reference, item.kept) == ("Arthur visited", {2, 3, 4})


def test_the_tabs_parser_gives_trees_that_the_corpus_lacks(project):
    with project.pairs.editing(1) as pair:
        pair.target = pair.target.without_annotation()
    compression.use_side(project, TARGET)
    sentence = project.records(SENTENCES).all()[0].sentence
    assert has_tree(sentence)
    assert sentence.has_guessed_syntax
    assert not has_tree(project.pairs[1].target)
