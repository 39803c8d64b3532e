import random
import shutil
from contextlib import suppress

import pytest
from helpers import CASES, assert_well_formed, heads, human_values, random_tree, tree

from treegraft.engine.annotation import Flag, Layer, Pair, Side, Status, corrections
from treegraft.engine.annotation.agreement import Agreement
from treegraft.engine.annotation.merging import ARC, WHOLE, Spot, compare
from treegraft.engine.annotation.values import Field
from treegraft.engine.annotation.words import split_word
from treegraft.engine.errors import EditRefused
from treegraft.engine.formats.conllu import load_conllu, write_conllu
from treegraft.engine.formats.corpus import Corpus
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.editing import Editor
from treegraft.engine.workflows.exporting import export
from treegraft.engine.workflows.importing import import_corpus
from treegraft.engine.workflows.merging import apply_merge, is_a_version_of, plan_merge
from treegraft.engine.workflows.regrouping import split_pair

TARGET = Side.TARGET


@pytest.fixture
def treebank(tmp_path):
    import_corpus(tmp_path / "ours.treegraft", Corpus((CASES / "conllu/clean.conllu",)))
    with Project.open(tmp_path / "ours.treegraft") as project:
        yield project


def sent_out(project, tmp_path):
    """The project's sentences, and a function that gives them back as an edited file."""
    path = tmp_path / "away.conllu"
    export(project, path)
    sentences = load_conllu(path)
    return sentences, lambda: write_conllu(path, sentences) or path


def test_only_their_changes_are_taken_and_one_undo_takes_them_back(treebank, tmp_path):
    editor = Editor(treebank)
    theirs, come_back = sent_out(treebank, tmp_path)
    theirs[0][1].lemma, theirs[1][1].label = "theirs", "vocative"
    theirs[2].comments.append("# checked = yes")
    editor.set_value(1, TARGET, 2, Field.LEMMA, "ours")
    before = list(treebank.pairs.scan())
    plan = plan_merge(treebank, come_back())
    assert not plan.contested
    apply_merge(treebank, plan, {})
    first, second, third = (pair.target for _, pair in treebank.pairs.scan())
    assert (first[1].lemma, first[2].lemma, second[1].label) == ("theirs", "ours", "vocative")
    assert third.get_comment("checked") == "yes"
    assert not plan_merge(treebank, come_back()).matches
    editor.undo()
    assert list(treebank.pairs.scan()) == before
    assert len(plan_merge(treebank, come_back()).matches) == 3


def test_conflicts_are_settled_by_arc_and_come_up_again_until_they_are(treebank, tmp_path):
    theirs, come_back = sent_out(treebank, tmp_path)
    for word in (1, 2):
        theirs[0][word].label = "obl"
        Editor(treebank).set_value(1, TARGET, word, Field.LABEL, "iobj")
    apply_merge(treebank, plan_merge(treebank, come_back()), {})
    plan = plan_merge(treebank, come_back())
    assert plan.contested[0].comparison.conflicts == [Spot(1, ARC), Spot(2, ARC)]
    apply_merge(treebank, plan, {1: [Spot(2, ARC)]})
    assert [word.label for word in treebank.pairs[1].target.words[:2]] == ["iobj", "obl"]
    assert not plan_merge(treebank, come_back()).contested


def test_a_change_back_to_the_original_is_not_passed_over(treebank, tmp_path):
    Editor(treebank).set_value(1, TARGET, 1, Field.LABEL, "obl")
    theirs, come_back = sent_out(treebank, tmp_path)
    theirs[0][1].label = "nsubj"
    assert plan_merge(treebank, come_back()).matches


def test_a_guess_that_another_editor_changed_counts_as_a_persons(project, tmp_path):
    theirs, come_back = sent_out(project, tmp_path)
    theirs[0][3].head = 6
    apply_merge(project, plan_merge(project, come_back()), {})
    assert human_values(project.pairs[1].target) == {(3, Layer.HEAD): 6}
    assert project.listing.status_counts() == {Status.UNREVIEWED: 149, Status.IN_PROGRESS: 1}


def test_a_colleagues_copy_brings_trees_links_notes_and_split_sentences(project, tmp_path):
    ours = Editor(project)
    ours.set_head(1, TARGET, 3, 6)
    with Project.open(shutil.copy(project.path, tmp_path / "copy.treegraft")) as copy:
        theirs = Editor(copy)
        theirs.set_head(1, TARGET, 3, 7)
        theirs.accept(2)
        theirs.toggle_link(3, (1, 2))
        theirs.set_note(4, "ask")
        split_pair(theirs, 5, 3, 3)
        expected = [(pair.source.text, pair.target.text) for _, pair in copy.pairs.scan()]
    ours.accept(6)
    plan = plan_merge(project, tmp_path / "copy.treegraft")
    assert not plan.contested
    apply_merge(project, plan, {})
    pairs = project.pairs
    assert pairs[1].target[3].head == 7
    assert pairs[2].status is pairs[6].status is Status.REVIEWED
    assert (1, 2) in pairs[3].links
    assert pairs[4].note == "ask"
    assert [(pair.source.text, pair.target.text) for _, pair in pairs.scan()] == expected


def test_another_corpus_with_the_same_ids_replaces_nothing(treebank, tmp_path):
    stranger = tree([2, 0])
    stranger.set_comment("sent_id", "ug-a")
    write_conllu(tmp_path / "other.conllu", [stranger])
    assert not is_a_version_of(treebank, tmp_path / "other.conllu")


def test_arcs_that_make_a_cycle_only_together_are_conflicts():
    base, ours, theirs = tree([3, 3, 0]), tree([2, 3, 0]), tree([3, 1, 0])
    comparison = compare(ours, theirs, [base])
    assert comparison.conflicts == [Spot(2, ARC)]
    assert heads(comparison.combined()) == [2, 3, 0]
    with pytest.raises(EditRefused, match="cycle"):
        comparison.combined(comparison.conflicts)


def test_other_words_are_settled_by_sentence():
    base = tree([2, 0])
    assert compare(base, tree([3, 3, 0]), [base]).taken == [WHOLE]
    assert compare(tree([0, 1]), tree([3, 3, 0]), [base]).conflicts == [WHOLE]


@pytest.mark.parametrize("seed", range(60))
def test_no_persons_change_is_lost_without_a_conflict(seed):
    generator = random.Random(seed)
    base = random_tree(generator, 6)
    ours, theirs = base.copy(), base.copy()
    for version in (ours, theirs) * 2:
        with suppress(EditRefused):
            corrections.set_head(version, generator.randint(1, 6), generator.randint(1, 6), "obl")
    comparison = compare(ours, theirs, [base])
    merged = comparison.combined()
    assert_well_formed(merged)
    contested = {spot.word for spot in comparison.conflicts}
    for version in (ours, theirs):
        for (word, layer), value in human_values(version).items() - human_values(base).items():
            assert word in contested or getattr(merged[word], layer) == value


def test_agreement():
    ours, theirs, agreement = tree([2, 0, 2, 2]), tree([2, 0, 2, 3]), Agreement()
    theirs[1].label, theirs[1].tag = "nsubj", "PRON"
    agreement.add(ours, theirs)
    # Labels agree on 3 of 4, and by chance on (3 * 2 + 1 * 1) / 16.
    assert agreement.kappa == pytest.approx((3 / 4 - 7 / 16) / (1 - 7 / 16))
    assert "tags 75.0%, UAS 75.0%, LAS 50.0%" in str(agreement)


def copy_of(project, tmp_path):
    return Project.open(shutil.copy(project.path, tmp_path / "copy.treegraft"))


def test_their_own_export_is_no_base(treebank, tmp_path):
    with copy_of(treebank, tmp_path) as copy:
        Editor(copy).set_value(1, TARGET, 1, Field.LEMMA, "theirs")
        export(copy, tmp_path / "theirs.conllu")
    apply_merge(treebank, plan_merge(treebank, copy.path), {})
    assert treebank.pairs[1].target[1].lemma == "theirs"


@pytest.mark.parametrize("export_again", [False, True])
def test_two_people_with_the_same_fixes_do_not_revert_each_other(treebank, tmp_path, export_again):
    sent, _ = sent_out(treebank, tmp_path)
    for name, own in (("ann", 1), ("bob", 2)):
        theirs = [sentence.copy() for sentence in sent]
        for word in theirs[1].words:
            word.lemma = "shared"
        theirs[0][own].lemma = name
        write_conllu(tmp_path / name, theirs)
        apply_merge(treebank, plan_merge(treebank, tmp_path / name), {})
        if export_again:
            sent_out(treebank, tmp_path)
    assert [word.lemma for word in treebank.pairs[1].target.words[:2]] == ["ann", "bob"]


def test_guesses_that_lost_their_keys_stay_guesses_unless_they_were_reviewed(project, tmp_path):
    theirs, come_back = sent_out(project, tmp_path)
    for word in (word for sentence in theirs for word in sentence.words):
        word.origins.clear()
    plan = plan_merge(project, come_back())
    assert (plan.unmarked, plan.changed) == (150, 0)
    apply_merge(project, plan, {})
    assert plan_merge(project, come_back(), reviewed=True).become_reviewed == 150


def test_a_dropped_column_erases_nothing_unasked(treebank, tmp_path):
    theirs, come_back = sent_out(treebank, tmp_path)
    theirs[0][1].lemma = ""
    assert plan_merge(treebank, come_back()).contested[0].comparison.conflicts == [Spot(1, "lemma")]


def test_a_correction_beside_a_new_word_counts_as_a_persons(project, tmp_path):
    theirs, come_back = sent_out(project, tmp_path)
    split_word(Pair(target=theirs[0]), TARGET, 3, ["a", "b"])
    theirs[0][1].tag = "INTJ"
    apply_merge(project, plan_merge(project, come_back()), {})
    assert human_values(project.pairs[1].target) == {(1, Layer.TAG): "INTJ"}


def test_source_links_flags_and_status_merge_three_ways(project, tmp_path):
    ours = Editor(project)
    ours.toggle_link(2, (1, 2))
    ours.toggle_flag(3, Flag.FOLLOW_UP)
    with copy_of(project, tmp_path) as copy:
        theirs = Editor(copy)
        theirs.set_value(1, Side.SOURCE, 1, Field.LEMMA, "theirs")
        theirs.toggle_link(2, (1, 2))
        theirs.skip(4)
    ours.toggle_link(1, (1, 2))
    ours.toggle_flag(3, Flag.FOLLOW_UP)
    apply_merge(project, plan_merge(project, copy.path), {})
    pairs = project.pairs
    assert (pairs[1].source[1].lemma, (1, 2) in pairs[1].links) == ("theirs", True)
    assert (1, 2) in pairs[2].links.removed
    assert (pairs[3].flags, pairs[4].status) == (Flag(0), Status.SKIPPED)


def test_a_sentence_that_was_repaired_elsewhere_takes_the_broken_ones_place(tmp_path):
    import_corpus(tmp_path / "p.treegraft", Corpus((CASES / "conllu/cycle.conllu",)))
    with Project.open(tmp_path / "p.treegraft") as project:
        assert project.settings.current.target_language == "ug"
        apply_merge(project, plan_merge(project, CASES / "conllu/clean.conllu"), {})
        assert project.listing.status_counts() == {Status.REVIEWED: 3}
