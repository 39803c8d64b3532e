"""Checks, likely mistakes and statistics over a corpus."""

import shutil
from random import Random

import pytest
from helpers import random_tree
from toy_treebank import SLIP, clause, fill, treebank
from typer.testing import CliRunner

from treegraft.engine.annotation import READABLE, Layer, Origin, Sentence, Side, Status, Tree
from treegraft.engine.annotation.values import Field
from treegraft.engine.cli import app
from treegraft.engine.errors import TreegraftError
from treegraft.engine.parsing.tree_context import Choices
from treegraft.engine.progress import Cancelled, Progress
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.merging.planning import apply_merge, plan_merge
from treegraft.engine.workflows.quality import checking, official
from treegraft.engine.workflows.quality.checking import check_corpus
from treegraft.engine.workflows.quality.collections import arc_key
from treegraft.engine.workflows.quality.mistakes import (
    cross_validate,
    dismiss,
    likely_mistakes,
    restore,
)
from treegraft.engine.workflows.quality.statistics import examples, statistics
from treegraft.engine.workflows.treebank.editing import Editor


@pytest.fixture(autouse=True)
def no_validator(monkeypatch):
    monkeypatch.setattr(official, "is_installed", lambda: False)


@pytest.fixture
def varied(empty):
    """`old` is amod of `dog` three times, and nmod of it in the last tree."""
    trees = [clause("dog", verb) for verb in ("sees", "likes", "bites", "hears")]
    trees[-1][2].label = "nmod"
    return fill(empty, trees)


def listed(suspects):
    return [(it.place.tree.sent_id, it.place.word_id, it.head, it.label) for it in suspects]


def test_the_rarer_annotation_is_listed_with_the_usual_one(varied):
    [suspect] = likely_mistakes(varied).suspects
    assert listed([suspect]) == [("s4", 2, 3, "amod")]
    assert (suspect.variation.other.word.label, suspect.variation.other_count) == ("amod", 3)


def test_a_word_that_is_the_root_elsewhere_is_offered_as_the_root(empty):
    trees = [clause("dog", "sees") for _ in range(4)]
    noun, verb = trees[0][3], trees[0][4]
    noun.head, noun.label, verb.head, verb.label = 0, "root", 3, "acl"
    assert ("s1", 4, 0, "root") in listed(likely_mistakes(fill(empty, trees)).suspects)


def test_a_head_that_varies_is_found_once(empty):
    trees = [clause("dog", "sees") for _ in range(3)]
    trees[0][1].head = 2
    assert listed(likely_mistakes(fill(empty, trees)).suspects) == [("s1", 1, 3, "det")]


def test_unreviewed_trees_are_neither_suspects_nor_evidence(empty):
    fill(empty, [clause("dog", "sees")])
    guesses = [clause("dog", "sees") for _ in range(3)]
    for tree in guesses:
        tree[2].label = "nmod"
    assert not likely_mistakes(fill(empty, guesses, Status.UNREVIEWED)).suspects


def test_a_dismissal_lasts_until_its_arc_changes(varied):
    [suspect], editor = likely_mistakes(varied).suspects, Editor(varied)
    dismiss(varied, suspect)
    editor.set_value(4, Side.TARGET, 6, Field.LABEL, "obl")
    found = likely_mistakes(varied)
    assert (listed(found.suspects), listed(found.dismissed)) == ([], listed([suspect]))
    editor.set_value(4, Side.TARGET, 2, Field.LABEL, "compound")
    assert listed(likely_mistakes(varied).suspects) == listed([suspect])
    editor.set_value(4, Side.TARGET, 2, Field.LABEL, "amod")
    found = likely_mistakes(varied)
    assert not found.suspects and not found.dismissed


def test_a_dismissal_is_restored_and_undone(varied):
    [suspect] = likely_mistakes(varied).suspects
    dismiss(varied, suspect)
    restore(varied, suspect)
    assert likely_mistakes(varied).suspects == [suspect]
    Editor(varied).undo()
    assert likely_mistakes(varied).dismissed == [suspect]


def test_a_colleagues_dismissal_is_merged(varied, tmp_path):
    copy = shutil.copy(varied.path, tmp_path / "theirs.treegraft")
    with Project.open(copy) as theirs:
        dismiss(theirs, likely_mistakes(theirs).suspects[0])
    apply_merge(varied, plan_merge(varied, copy), {})
    assert not likely_mistakes(varied).suspects


def test_an_arc_is_known_by_its_words_and_not_their_ids():
    short, long = Sentence.of(["a", "b", "b"]), Sentence.of(["x", "a", "b", "b"])
    short[1].head, long[2].head = 3, 4
    assert arc_key(short, short[1]) != arc_key(long, long[2])
    for tree in (short, long):
        tree.set_comment("sent_id", "s")
    assert arc_key(short, short[1]) == arc_key(long, long[2])
    long[2].head = 3
    assert arc_key(short, short[1]) != arc_key(long, long[2])


def test_the_parser_disputes_a_slip_until_it_is_mended(empty):
    project = fill(empty, treebank())
    before = project.pairs.all()
    assert not likely_mistakes(project).suspects
    cross_validate(project)
    assert project.pairs.all() == before and not project.history.next_undo
    first, *_ = likely_mistakes(project).suspects
    assert listed([first]) == [SLIP] and first.is_disputed
    Editor(project).set_head(first.place.pair_id, Side.TARGET, first.place.word_id, first.head)
    assert SLIP not in listed(likely_mistakes(project).suspects)


def test_cross_validation_refuses_a_handful_and_can_be_cancelled(varied):
    class Stop(Progress):
        def report(self, stage, done=0, total=0):
            if stage.startswith("Parsing"):
                raise Cancelled

    with pytest.raises(TreegraftError, match="20 reviewed trees"):
        cross_validate(varied)
    with pytest.raises(Cancelled):
        cross_validate(fill(varied, treebank()), Stop())
    assert not likely_mistakes(varied).cross_validated


@pytest.mark.parametrize("length", [1, 2])
def test_trees_that_leave_no_choice_are_not_disputed(empty, length):
    trees = [Sentence.of(["a", "b"][:length]) for _ in range(20)]
    for word in (it for tree in trees for it in tree.words):
        word.head, word.label = word.id - 1, ("root", "dep")[word.id - 1]
    assert cross_validate(fill(empty, trees)) == 0


def test_rival_heads_are_those_that_keep_the_tree_as_well_formed():
    def crossings(tree, word, head):
        low, high = sorted((word.id, head))
        others = [sorted((it.id, it.head)) for it in tree.words]
        return sum(a < low < b < high or low < a < high < b for a, b in others)

    random = Random(0)
    trees = [random_tree(random, random.randint(1, 9)) for _ in range(40)]
    for place, word, heads in Choices(trees).all:
        tree = trees[place]
        assert heads == [
            it.id
            for it in tree.words
            if not Tree(tree).dominates(word, it)
            and crossings(tree, word, it.id) <= crossings(tree, word, word.head)
        ]


def test_findings_are_grouped_and_all_are_counted(empty, monkeypatch):
    monkeypatch.setattr(checking, "MOST_LISTED", 2)
    trees = [clause("dog", "sees") for _ in range(4)]
    for tree in trees:
        tree[6].tag = ""
    fill(fill(empty, trees[:3]), trees[3:], Status.UNREVIEWED)
    [report], [of_all] = check_corpus(empty), check_corpus(empty, READABLE)
    [kind] = report.kinds
    assert (kind.name, kind.count, of_all.kinds[0].count) == ("No tag", 3, 4)
    assert [(it.place.pair_id, it.place.word_id) for it in kind.faults] == [(1, 6), (2, 6)]


def test_the_validators_findings_follow_ours_and_its_failure_is_told(varied, monkeypatch):
    def fail(*_):
        raise official.ValidatorFailed("It broke.")

    found = [official.OfficialFinding(1, 3, 4, "feature-unknown", "No.", is_error=True)]
    monkeypatch.setattr(official, "is_installed", lambda: True)
    monkeypatch.setattr(official, "validate", lambda *_: found)
    first, second = check_corpus(varied)
    assert first.awaits_validator and not first.kinds and not second.awaits_validator
    [kind] = second.kinds
    assert (kind.level, kind.faults[0].place.pair_id, kind.faults[0].place.word_id) == (4, 2, 3)
    monkeypatch.setattr(official, "validate", fail)
    assert list(check_corpus(varied))[-1].notes == ["It broke."]


def test_statistics_keep_guesses_apart_and_cells_have_their_examples(varied):
    draft = clause("cat", "sees")
    draft[3].origins[Layer.TAG] = Origin.predicted(0.5)
    fill(varied, [draft], Status.UNREVIEWED)
    assert statistics(varied).tags.loc["NOUN"].tolist() == [8, 0]
    found = statistics(varied, READABLE)
    assert found.statuses.loc["reviewed"].tolist() == [4, 24, 6, 6]
    assert found.tags.loc["NOUN"].tolist() == [9, 1]
    assert found.features.loc["Number=Sing"].tolist() == [10, 0]
    assert found.lengths["sentences"].to_dict() == {"6–10": 5}
    assert [it.loc["NOUN", "ADJ"] for it in found.relation("amod")] == [3, 1]
    for cell, counts in found.relations.iterrows():
        assert len(examples(varied, cell, READABLE)) == counts.sum()


def test_an_empty_project_has_nothing_to_report(empty):
    found = statistics(empty)
    assert found.statuses.empty and found.tags.empty and not found.arcs_by_label
    assert not next(check_corpus(empty)).kinds and not likely_mistakes(empty).suspects


def test_the_command_lists_findings_and_fails_on_errors(varied):
    result = CliRunner().invoke(app, ["quality", str(varied.path)])
    assert result.exit_code == 0 and result.stdout.startswith("s4\t2\tdoubt\tVariation\t")
    with varied.pairs.editing(1) as pair:
        pair.target[6].tag = ""
    result = CliRunner().invoke(app, ["quality", str(varied.path)])
    assert result.exit_code == 1 and result.stdout.startswith("s1\t6\terror\tNo tag\t")
