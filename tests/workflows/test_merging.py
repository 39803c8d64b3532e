import random
import shutil
from contextlib import suppress

import pytest
from helpers import CASES, assert_well_formed, heads, human_values, random_tree, tree

from treegraft.engine.annotation import Flag, Layer, Pair, Sentence, Side, Status, corrections
from treegraft.engine.annotation.agreement import Agreement
from treegraft.engine.annotation.boundaries import merge_pairs
from treegraft.engine.annotation.merging import ARC, WHOLE, Spot, compare
from treegraft.engine.annotation.values import Field
from treegraft.engine.annotation.words import split_word
from treegraft.engine.errors import EditRefused
from treegraft.engine.formats.conllu import load_conllu, write_conllu
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.corpus.exporting import export
from treegraft.engine.workflows.corpus.importing import import_corpus
from treegraft.engine.workflows.corpus.regrouping import merge_with_next, split_pair
from treegraft.engine.workflows.merging.differences import SENTENCES
from treegraft.engine.workflows.merging.plan import Author
from treegraft.engine.workflows.merging.planning import apply_merge, is_a_version_of, plan_merge
from treegraft.engine.workflows.treebank.editing import TREE_REVIEW, Editor

TARGET = Side.TARGET


@pytest.fixture
def treebank(tmp_path):
    import_corpus(tmp_path / "ours.treegraft", CorpusFiles((CASES / "conllu/clean.conllu",)))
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
    assert not plan_merge(treebank, come_back()).differences
    editor.undo()
    assert list(treebank.pairs.scan()) == before
    assert len(plan_merge(treebank, come_back()).differences) == 3


def test_conflicts_are_settled_by_arc_and_come_up_again_until_they_are(treebank, tmp_path):
    theirs, come_back = sent_out(treebank, tmp_path)
    for word in (1, 2):
        theirs[0][word].label = "obl"
        Editor(treebank).set_value(1, TARGET, word, Field.LABEL, "iobj")
    apply_merge(treebank, plan_merge(treebank, come_back()), {})
    plan = plan_merge(treebank, come_back())
    assert plan.contested[0].conflicts == [Spot(1, ARC), Spot(2, ARC)]
    apply_merge(treebank, plan, {0: [Spot(2, ARC)]})
    assert [word.label for word in treebank.pairs[1].target.words[:2]] == ["iobj", "obl"]
    assert not plan_merge(treebank, come_back()).contested


def test_a_change_back_to_the_original_is_not_passed_over(treebank, tmp_path):
    Editor(treebank).set_value(1, TARGET, 1, Field.LABEL, "obl")
    theirs, come_back = sent_out(treebank, tmp_path)
    theirs[0][1].label = "nsubj"
    assert plan_merge(treebank, come_back()).differences


def test_a_changed_guess_is_a_conflict_until_someone_says_who_changed_it(project, tmp_path):
    theirs, come_back = sent_out(project, tmp_path)
    theirs[0][3].head = 6
    plan = plan_merge(project, come_back())
    assert (plan.unattributed, [it.conflicts for it in plan.contested]) == (1, [[Spot(3, ARC)]])
    apply_merge(project, plan, {})
    assert not human_values(project.pairs[1].target)
    apply_merge(project, plan_merge(project, come_back(), author=Author.PERSON), {})
    assert human_values(project.pairs[1].target) == {(3, Layer.HEAD): 6}
    assert project.pairs.counts() == {Status.UNREVIEWED: 149, Status.IN_PROGRESS: 1}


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
    assert comparison.conflicts == [Spot(1, ARC), Spot(2, ARC)]
    assert heads(comparison.combined(comparison.conflicts)) == [3, 1, 0]
    assert heads(comparison.combined()) == [2, 3, 0]
    with pytest.raises(EditRefused, match="cycle"):
        comparison.combined([Spot(2, ARC)])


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
    assert plan_merge(project, come_back(), author=Author.PERSON).become_reviewed == 150


def test_a_dropped_column_erases_nothing_unasked(treebank, tmp_path):
    theirs, come_back = sent_out(treebank, tmp_path)
    theirs[0][1].lemma = ""
    assert plan_merge(treebank, come_back()).contested[0].conflicts == [Spot(1, "lemma")]


def test_a_correction_beside_a_new_word_counts_as_a_persons(project, tmp_path):
    theirs, come_back = sent_out(project, tmp_path)
    split_word(Pair(target=theirs[0]), TARGET, 3, ["a", "b"])
    theirs[0][1].tag = "INTJ"
    apply_merge(project, plan_merge(project, come_back(), author=Author.PERSON), {})
    assert human_values(project.pairs[1].target) == {(1, Layer.TAG): "INTJ"}


def test_source_links_flags_and_status_merge_three_ways(project, tmp_path):
    ours = Editor(project)
    ours.toggle_link(2, (1, 2))
    ours.toggle_flag(3, Flag.FOLLOW_UP)
    with copy_of(project, tmp_path) as copy:
        theirs = Editor(copy)
        theirs.set_value(1, Side.SOURCE, 1, Field.LEMMA, "theirs")
        theirs.toggle_link(2, (1, 2))
        TREE_REVIEW.skip(theirs.project, 4)
    ours.toggle_link(1, (1, 2))
    ours.toggle_flag(3, Flag.FOLLOW_UP)
    apply_merge(project, plan_merge(project, copy.path), {})
    pairs = project.pairs
    assert (pairs[1].source[1].lemma, (1, 2) in pairs[1].links) == ("theirs", True)
    assert (1, 2) in pairs[2].links.removed
    assert (pairs[3].flags, pairs[4].status) == (Flag(0), Status.SKIPPED)


def test_a_sentence_that_was_repaired_elsewhere_takes_the_broken_ones_place(tmp_path):
    import_corpus(tmp_path / "p.treegraft", CorpusFiles((CASES / "conllu/cycle.conllu",)))
    with Project.open(tmp_path / "p.treegraft") as project:
        assert project.settings.current.target_language == "ug"
        apply_merge(project, plan_merge(project, CASES / "conllu/clean.conllu"), {})
        assert project.pairs.counts() == {Status.REVIEWED: 3}


@pytest.mark.parametrize("author", [Author.TOOL, None])
def test_an_outside_parsers_values_never_become_a_persons(project, tmp_path, author):
    Editor(project).set_value(1, TARGET, 1, Field.LEMMA, "ours")
    theirs, come_back = sent_out(project, tmp_path)
    theirs[0][3].head = 6
    theirs[0][1].lemma = "parser" if author else "ours"
    plan = plan_merge(project, come_back(), author=author)
    conceded = {place: it.conflicts for place, it in enumerate(plan.contested)}
    apply_merge(project, plan, conceded, were_shown=False)
    assert project.pairs[1].target[3].head == 6
    assert human_values(project.pairs[1].target) == {(1, Layer.LEMMA): "ours"}


def numbered(path, texts):
    sentences = [tree([0] + [1] * (len(text.split()) - 1)) for text in texts]
    for number, (sentence, text) in enumerate(zip(sentences, texts, strict=True), 1):
        for word, form in zip(sentence.words, text.split(), strict=True):
            word.form = form
        sentence.comments = [f"# sent_id = {number}", f"# text = {text}"]
    write_conllu(path, sentences)
    return path


def test_equal_numbers_and_a_shared_phrase_make_no_version(tmp_path):
    first = numbered(tmp_path / "a.conllu", ["Thanks .", "Hello .", "It rains today ."])
    second = numbered(tmp_path / "b.conllu", ["Thanks .", "Sorry .", "It was a joke ."])
    import_corpus(tmp_path / "p.treegraft", CorpusFiles((first,)))
    with Project.open(tmp_path / "p.treegraft") as project:
        assert not is_a_version_of(project, second)
        plan = plan_merge(project, second)
        assert (plan.matched, plan.added) == (0, 3)
    import_corpus(tmp_path / "p.treegraft", CorpusFiles((second,)))
    with Project.open(tmp_path / "p.treegraft") as project:
        assert project.pairs.counts() == {Status.REVIEWED: 6}
        assert len({pair.target.sent_id for _, pair in project.pairs.scan()}) == 6
        second.write_text(second.read_text().replace("joke\t_", "joke\tjest"))
        apply_merge(project, plan_merge(project, second), {})
        assert (len(project.pairs), project.pairs[6].target[4].lemma) == (6, "jest")


def test_their_work_on_a_sentence_that_we_joined_or_deleted_is_a_conflict(project, tmp_path):
    theirs, come_back = sent_out(project, tmp_path)
    merge_with_next(Editor(project), 5)
    TREE_REVIEW.delete(project, 9)
    assert not plan_merge(project, come_back()).differences
    for at in (5, 8):
        theirs[at][1].xpos = "theirs"
    plan = plan_merge(project, come_back())
    assert [len(it.theirs) for it in plan.contested] == [2, 1]
    apply_merge(project, plan, {place: it.conflicts for place, it in enumerate(plan.contested)})
    pairs = [pair for _, pair in project.pairs.scan()]
    assert [pair.target.text for pair in pairs] == [sentence.text for sentence in theirs]
    assert pairs[5].target[1].xpos == pairs[8].target[1].xpos == "theirs"
    assert pairs[5].source.words


def test_the_half_of_a_split_sentence_that_their_file_lacks_stays(treebank, tmp_path):
    whole = treebank.pairs[1].target.forms
    with copy_of(treebank, tmp_path) as copy:
        split_pair(Editor(copy), 1, 3)
        write_conllu(tmp_path / "half.conllu", [copy.pairs[it].target for it in (1, 2, 3)])
    apply_merge(treebank, plan_merge(treebank, tmp_path / "half.conllu"), {0: [SENTENCES]})
    assert [pair.target.forms for _, pair in treebank.pairs.scan()][:2] == [whole[:2], whole[2:]]


def test_what_we_removed_stays_away(project, tmp_path):
    ours, guessed = Editor(project), next(iter(project.pairs[2].links)).cell
    with copy_of(project, tmp_path) as copy:
        theirs = Editor(copy)
        theirs.toggle_link(1, (1, 2))
        theirs.toggle_flag(1, Flag.FOLLOW_UP)
        theirs.set_note(1, "ask")
        theirs.accept_links(2)
    ours.toggle_link(2, guessed)
    plan = plan_merge(project, copy.path)
    assert [[spot.aspect for spot in it.conflicts] for it in plan.contested] == [["links"]]
    apply_merge(project, plan, {})
    ours.toggle_link(1, (1, 2))
    ours.toggle_flag(1, Flag.FOLLOW_UP)
    ours.set_note(1, "")
    plan = plan_merge(project, copy.path)
    assert len(plan.contested) == 1
    apply_merge(project, plan, {})
    first = project.pairs[1]
    assert ((1, 2) in first.links, first.flags, first.note) == (False, Flag(0), "")
    assert guessed not in project.pairs[2].links


def test_other_boundaries_with_no_annotation_erase_nothing_unasked(treebank, tmp_path):
    theirs, come_back = sent_out(treebank, tmp_path)
    theirs[:] = [sentence.without_annotation() for sentence in theirs]
    split_word(Pair(target=theirs[0]), TARGET, 1, [theirs[0][1].form[:1], theirs[0][1].form[1:]])
    theirs[1:] = [merge_pairs(*(Pair(target=it) for it in theirs[1:])).target]
    before = treebank.pairs.all()
    plan = plan_merge(treebank, come_back())
    apply_merge(treebank, plan, {})
    assert (len(plan.contested), treebank.pairs.all()) == (2, before)


def test_one_shared_fix_does_not_prove_that_they_had_our_latest_export(treebank, tmp_path):
    theirs, come_back = sent_out(treebank, tmp_path)
    theirs[0][1].lemma, theirs[1][1].lemma = "shared", "theirs"
    for pair_id, lemma in ((1, "shared"), (2, "ours")):
        Editor(treebank).set_value(pair_id, TARGET, 1, Field.LEMMA, lemma)
    export(treebank, tmp_path / "backup.conllu")
    assert plan_merge(treebank, come_back()).contested[0].describe(Spot(1, "lemma")) == (
        "ours",
        "theirs",
    )


def test_an_edit_that_we_undid_does_not_come_back_with_a_copy(treebank, tmp_path):
    Editor(treebank).set_value(1, TARGET, 1, Field.LEMMA, "slip")
    copy_of(treebank, tmp_path).close()
    Editor(treebank).undo()
    Editor(treebank).set_note(2, "later")
    assert not plan_merge(treebank, tmp_path / "copy.treegraft").differences


def test_a_file_with_no_ids_is_matched_though_split_and_respelled(project, tmp_path):
    with copy_of(project, tmp_path) as copy:
        split_pair(Editor(copy), 3, 2)
        Editor(copy).set_value(5, TARGET, 1, Field.FORM, copy.pairs[5].target[1].form + "x")
        theirs = [pair.target for pair in copy.pairs.all()]
    for sentence in theirs:
        sentence.set_comment("sent_id", "")
    write_conllu(tmp_path / "bare.conllu", theirs)
    plan = plan_merge(project, tmp_path / "bare.conllu", author=Author.PERSON)
    apply_merge(project, plan, {place: it.conflicts for place, it in enumerate(plan.contested)})
    assert [pair.target.forms for pair in project.pairs.all()] == [it.forms for it in theirs]


def test_another_sentence_with_a_broken_ones_id_is_no_repair(tmp_path):
    import_corpus(tmp_path / "p.treegraft", CorpusFiles((CASES / "conllu/cycle.conllu",)))
    theirs = load_conllu(CASES / "conllu/clean.conllu")
    theirs[1] = Sentence(tree([2, 0]).words, [f"# sent_id = {theirs[1].sent_id}"])
    write_conllu(tmp_path / "theirs.conllu", theirs)
    with Project.open(tmp_path / "p.treegraft") as project:
        plan = plan_merge(project, tmp_path / "theirs.conllu")
    assert (plan.repairs, plan.added) == ({}, 1)


def test_gold_for_sentences_that_are_there_annotates_them(project, tmp_path):
    gold = [pair.target.without_annotation() for pair in project.pairs.all()]
    for number, sentence in enumerate(gold):
        sentence.comments = [f"# sent_id = gold{number}"]
        for word in sentence.words:
            word.head, word.label, word.tag = word.id - 1, "dep" if word.id > 1 else "root", "NOUN"
    write_conllu(tmp_path / "gold.conllu", gold)
    assert is_a_version_of(project, tmp_path / "gold.conllu")
    plan = plan_merge(project, tmp_path / "gold.conllu")
    assert not plan.contested
    apply_merge(project, plan, {})
    assert project.pairs.counts() == {Status.REVIEWED: 150}
    assert project.pairs[1].source.words
