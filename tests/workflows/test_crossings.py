"""Where translations, entities, the splitter, jobs and merging meet, no person's work is lost."""

import shutil

import pytest
from helpers import take_over

from treegraft.engine.annotation import Pair, Sentence, Side, Span, Status, marking
from treegraft.engine.annotation.pair import Translation
from treegraft.engine.annotation.rebasing import take_guesses
from treegraft.engine.annotation.resplitting import resplit
from treegraft.engine.errors import EditRefused
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.formats.sources import Sources
from treegraft.engine.store.history import ADD_FILES
from treegraft.engine.store.job_workspace import job_workspace
from treegraft.engine.store.project import Project
from treegraft.engine.workflows import tasks
from treegraft.engine.workflows.compression import corrections
from treegraft.engine.workflows.compression import loading as compression
from treegraft.engine.workflows.compression.collections import SENTENCES
from treegraft.engine.workflows.corpus import regrouping
from treegraft.engine.workflows.corpus.importing import add_corpus
from treegraft.engine.workflows.corpus.languages import (
    Languages,
    add_translation,
    languages_of,
    set_languages,
)
from treegraft.engine.workflows.corpus.sides import CorpusSide
from treegraft.engine.workflows.entities import loading
from treegraft.engine.workflows.entities.collections import IN_CORPUS, OWN
from treegraft.engine.workflows.entities.reading import EntitySources
from treegraft.engine.workflows.merging.planning import apply_merge, plan_merge
from treegraft.engine.workflows.names.collections import NAMES, Name
from treegraft.engine.workflows.treebank.editing import Editor

TARGETS = "Annsaw the old bridge today\nBob met the new teacher there\n"
SOURCES = "Ann sah die alte Brücke heute\nBob traf die neue Lehrerin dort\n"
FRENCH = "Ann vit le vieux pont\nBob rencontra la nouvelle institutrice\n"
# The first target's words as a splitter would give them.
SPLIT = [(0, 3), (3, 6), (7, 10), (11, 14), (15, 21), (22, 27)]


@pytest.fixture
def ours(empty, write):
    with empty.history.step(ADD_FILES):
        add_corpus(empty, CorpusFiles((write("a.de", SOURCES), write("a.en", TARGETS)), "de", "en"))
    return empty


@pytest.fixture
def theirs(ours, tmp_path):
    with Project.open(shutil.copy(ours.path, tmp_path / "theirs.treegraft")) as opened:
        yield opened


@pytest.fixture
def french(write):
    return Sources((write("a.fr", FRENCH),), "fr")


def show(project, key):
    now = languages_of(project)
    set_languages(project, Languages(now.target, now.translations, key))


def merge(ours, theirs):
    """Every conflict goes their way."""
    plan = plan_merge(ours, theirs.path)
    apply_merge(ours, plan, {at: it.conflicts for at, it in enumerate(plan.contested)})
    return plan


def linked(pair):
    return [(pair.source[it.source].form, pair.target[it.target].form) for it in pair.links.fixed]


def test_links_to_a_hidden_translation_are_merged_onto_the_words_that_stay(ours, theirs, french):
    add_translation(theirs, french)
    merge(ours, theirs)
    with ours.pairs.editing(1) as pair:
        resplit(pair, SPLIT)
    Editor(ours).toggle_link(1, (2, 2))
    show(theirs, "fr")
    Editor(theirs).toggle_link(1, (5, 4))
    merge(ours, theirs)
    assert linked(ours.pairs[1]) == [("sah", "saw")]
    assert linked(ours.pairs[1].beside("fr")) == [("pont", "bridge")]


def test_newer_words_that_a_pair_refuses_leave_its_hidden_links_alone(ours):
    pair, newer = ours.pairs[1], ours.pairs[1]
    for it in (pair, newer):
        it.keep("fr", Translation(Sentence.of(["pont"])))
    pair.links.link((1, 1))
    pair.others["fr"].links.replace_guesses([(1, 4)], {(1, 4): 0.9})
    resplit(newer, SPLIT)
    take_guesses(pair, newer)
    assert list(pair.others["fr"].links.present) == [(1, 4)]


def test_their_sentence_boundaries_keep_a_translation_that_only_we_have(ours, theirs, french):
    add_translation(ours, french)
    show(ours, "fr")
    Editor(ours).toggle_link(1, (5, 4))
    regrouping.split_pair(Editor(theirs), 1, 3, 4)
    merge(ours, theirs)
    first, second, _ = ours.pairs.all()
    assert f"{first.source.text} {second.source.text}" == "Ann vit le vieux pont"
    assert linked(second) == [("pont", "bridge")]
    assert second.others[""].source.text == "alte Brücke heute"


def test_each_half_of_a_sentence_quotes_its_own_part_of_every_translation(ours, french):
    add_translation(ours, french)
    regrouping.split_pair(Editor(ours), 1, 3, 4)
    for half in ours.pairs.all():
        assert half.target.get_comment("text_fr") == half.others["fr"].source.text


def test_a_merge_is_refused_once_the_languages_have_changed(ours, theirs, french):
    theirs.records(NAMES).add(Name("a"))
    plan = plan_merge(ours, theirs.path)
    add_translation(ours, french)
    with pytest.raises(EditRefused, match="Merge again"):
        apply_merge(ours, plan, {})


def test_a_name_that_both_loaded_keeps_our_answer(ours, theirs):
    for project, name in ((ours, Name("a", "Ann", Status.REVIEWED)), (theirs, Name("a"))):
        with project.history.step(ADD_FILES):
            project.records(NAMES).add(name)
    assert not merge(ours, theirs).contested
    assert [name.original for name in ours.records(NAMES).all()] == ["Ann"]
    assert not merge(theirs, ours).contested
    assert [name.original for name in theirs.records(NAMES).all()] == ["Ann"]


def test_a_sentence_that_both_loaded_with_other_entities_is_a_conflict(ours, theirs, write):
    for project, kind in ((ours, "LOC"), (theirs, "ORG")):
        with project.history.step(ADD_FILES):
            loading.load(project, EntitySources((write("a.iob2", f"Rome B-{kind}\nfell O\n"),)))
    assert len(plan_merge(ours, theirs.path).contested) == 1


def test_their_compression_finds_its_sentence_under_another_id(ours, theirs, write):
    regrouping.split_pair(Editor(ours), 1, 3, 4)
    files = write("b.de", "Kim malt\n"), write("b.en", "Kim paints big walls\n")
    with theirs.history.step(ADD_FILES):
        add_corpus(theirs, CorpusFiles(files, "de", "en"))
    with theirs.history.step(ADD_FILES):
        compression.use_side(theirs, CorpusSide())
    last = theirs.records(SENTENCES).ids()[-1]
    tasks.change(theirs, SENTENCES, last, "Accept", lambda it: corrections.accept(it, {1, 2}))
    apply_merge(ours, plan_merge(ours, theirs.path), {})
    item = ours.records(SENTENCES).all()[-1]
    assert (item.text, item.reference) == ("Kim paints big walls", "Kim paints")
    assert ours.pairs[item.pair_id].target.text == item.text


def test_their_cut_is_kept_where_our_splitter_made_the_same(ours, theirs):
    with ours.pairs.editing(1) as pair:
        resplit(pair, SPLIT)
    tasks.change(
        theirs, IN_CORPUS, 1, "Split", lambda it: marking.split_word(it, 0, ["Ann", "saw"])
    )
    merge(ours, theirs)
    assert ours.pairs[1].target.raw.cuts == {1}


def test_their_entity_inside_our_word_cuts_it_once_it_is_chosen(ours, theirs):
    Editor(ours).toggle_link(1, (5, 4))
    with theirs.pairs.editing(1) as pair:
        resplit(pair, SPLIT)
    tasks.change(theirs, IN_CORPUS, 1, "Mark", lambda it: marking.mark(it, Span(0, 1, "PER")))
    assert merge(ours, theirs).contested
    pair = ours.pairs[1]
    assert list(map(pair.target.text_of, pair.entities.confirmed)) == ["Ann"]
    assert linked(pair) == [("Brücke", "bridge")]


def test_cuts_joins_and_rejections_move_into_the_corpus(ours, write):
    loading.load(ours, EntitySources((write("b.txt", TARGETS),), "en"), into=OWN)
    with ours.records(OWN).editing(ours.records(OWN).ids()[0]) as own:
        marking.split_word(own, 0, ["Ann", "saw"])
        marking.merge_words(own, 3)
        marking.reject(own, Span(0, 1, "ORG"))
    assert loading.move_into_corpus(ours) == 0
    moved = ours.pairs[1].target
    assert (moved.forms, moved.raw) == (own.target.forms, own.target.raw)
    assert moved.entities.rejected == own.entities.rejected


def test_a_tree_does_not_vanish_when_its_sentence_moves_into_the_corpus(ours, write):
    loading.load(ours, EntitySources((write("b.txt", TARGETS),), "en"), into=OWN)
    with ours.records(OWN).editing(ours.records(OWN).ids()[0]) as own:
        own.target[1].tag = "VERB"
    assert loading.move_into_corpus(ours) == 1


def test_a_job_adds_no_sentence_where_another_has_come_meanwhile(ours, write):
    files = CorpusFiles((write("b.de", "Eve malt\n"), write("b.en", "Eve paints\n")), "de", "en")
    with job_workspace(ours.path) as workspace, workspace.history.step(ADD_FILES):
        add_corpus(workspace, files)
    with ours.history.step("Merge"):
        ours.pairs.add(Pair(target=Sentence.of(["Late"])))
    with pytest.raises(EditRefused, match="meanwhile"):
        take_over(ours)
    assert len(ours.pairs) == 3


def test_a_line_with_no_target_is_no_translation_of_another(ours, write, french):
    add_translation(ours, french)
    ours.pairs.add(Pair(Sentence.of(["Allein"]), status=Status.SKIPPED))
    show(ours, "fr")
    files = write("b.fr", "Seul\nOui\n"), write("b.en", "\nYes\n")
    add_corpus(ours, CorpusFiles(files, "fr", "en"))
    assert (len(ours.pairs), ours.pairs[3].side(Side.SOURCE).words) == (5, [])
