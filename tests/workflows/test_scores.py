"""Scores and the choice of parser, where the test trees began as guesses and where they did not."""

import random

import pytest
from helpers import CASES

from treegraft.engine.annotation import Layer, Origin, Side, Status
from treegraft.engine.annotation.values import Field
from treegraft.engine.formats.conllu import load_conllu, write_conllu
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.languages import get_language
from treegraft.engine.progress import SILENT
from treegraft.engine.store.models import Role
from treegraft.engine.workflows.corpus.exporting import export
from treegraft.engine.workflows.corpus.importing import add_corpus
from treegraft.engine.workflows.held_out import HeldOut, import_test_treebank
from treegraft.engine.workflows.treebank import aligning
from treegraft.engine.workflows.treebank.analysis import parser_errors
from treegraft.engine.workflows.treebank.batch import train_on
from treegraft.engine.workflows.treebank.editing import Editor
from treegraft.engine.workflows.treebank.evaluation import Gold, score_in_use
from treegraft.engine.workflows.treebank.linking import Aids
from treegraft.engine.workflows.treebank.reports import TrainingReport, Variant
from treegraft.engine.workflows.treebank.reviews import Guess, ReviewedTree, estimate, thoroughness
from treegraft.engine.workflows.treebank.training import learning_curve, retrain


def held_out_ids(project):
    held_out = HeldOut(project)
    return [pair_id for pair_id, pair in project.pairs.scan() if pair.target in held_out]


def finished(project, pair_ids):
    """The sample's guesses as a treebank that came from elsewhere."""
    trees = [project.pairs[pair_id].target for pair_id in pair_ids]
    for word in (word for tree in trees for word in tree.words):
        word.origins.clear()
    return trees


def use_as_test_treebank(project, trees, folder):
    write_conllu(folder / "test.conllu", trees)
    import_test_treebank(project, folder / "test.conllu")


def reworded(trees):
    for tree in trees:
        tree.words[0].form += "ئا"
        tree.refresh_text()
    return trees


def chain(heads):
    sentence = get_language("en").split(" ".join("w" * len(heads)))
    for word, head in zip(sentence.words, heads, strict=True):
        word.head, word.label = head, "dep"
    return sentence


@pytest.mark.parametrize("share", [0.3, 0.6, 1.0])
def test_the_estimate_is_near_the_truth_however_little_is_mended(share):
    """The true head is always 1. The guesser gets 40% right, and a better parser 60%."""
    luck, reviews, guessed, better = random.Random(0), [], [], []
    for _ in range(400):
        chances = [luck.uniform(0, 0.8) for _ in range(20)]
        guesses = [1 if luck.random() < it else 2 for it in chances]
        tree = chain([1 if luck.random() < share else it for it in guesses])
        shown = {at: Guess(guesses[at - 1], "dep", it) for at, it in enumerate(chances, 1)}
        reviews.append(ReviewedTree(tree, shown, False))
        guessed.append(chain(guesses))
        better.append(chain([1 if luck.random() < 0.6 else luck.choice([2, 3]) for _ in chances]))
    found = thoroughness(reviews)
    assert found == pytest.approx(share, abs=0.04)
    assert estimate(reviews, guessed, found).las == pytest.approx(40, abs=6)
    assert estimate(reviews, better, found).las == pytest.approx(60, abs=4)


def test_accepted_guesses_give_no_score_even_when_exported_as_a_test_treebank(project, tmp_path):
    editor = Editor(project)
    for pair_id in range(1, 41):
        editor.accept(pair_id)
    assert not Gold.of(project, HeldOut(project)).independent
    export(project, tmp_path / "test.conllu", [Status.REVIEWED])
    import_test_treebank(project, tmp_path / "test.conllu")
    report = retrain(project)
    assert (report.scores, report.best, report.switched) == ({}, None, True)
    assert (report.estimate.sentences, report.estimate.corrected) == (40, 0)
    assert (report.test, report.reviewed) == ("test.conllu", 0)
    assert learning_curve(project) == []


def test_corrected_guesses_score_the_new_parser_and_not_the_one_that_guessed(project):
    editor, tests = Editor(project), held_out_ids(project)
    for pair_id in tests:
        editor.set_value(pair_id, Side.TARGET, 1, Field.LABEL, "vocative")
        editor.accept(pair_id, insist=True)
    errors = parser_errors(project)
    assert errors.corrections_only
    assert [(it.label, it.gold) for it in errors.labels if it.gold] == [("vocative", len(tests))]
    report = retrain(project)
    assert (report.scores, report.switched) == ({}, True)
    assert report.estimate.corrected == len(tests)
    assert learning_curve(project) == [(0, report.estimate.las)]
    assert TrainingReport.from_json(project.models.active(Role.TARGET_PARSER).report) == report


def test_imported_trees_stay_independent_after_a_correction(project, empty, tmp_path):
    write_conllu(tmp_path / "gold.conllu", finished(project, held_out_ids(project)))
    add_corpus(empty, CorpusFiles((tmp_path / "gold.conllu",)))
    editor = Editor(empty)
    editor.set_value(1, Side.TARGET, 1, Field.LABEL, "vocative")
    editor.accept(1, insist=True)
    gold = Gold.of(empty, HeldOut(empty))
    assert (len(gold.independent), gold.reviews) == (len(empty.pairs), [])


def test_a_test_treebank_compares_all_the_parsers(project, tmp_path):
    use_as_test_treebank(project, reworded(finished(project, range(1, 41))), tmp_path)
    at_once = score_in_use(project)
    report = retrain(project)
    assert set(report.scores) == set(Variant)
    assert report.scores[Variant.PREVIOUS] == at_once
    assert report.scores[Variant.AFTER_RULES].las > report.scores[Variant.BEFORE_RULES].las
    assert TrainingReport.from_json(project.models.active(Role.TARGET_PARSER).report) == report


def test_a_parser_is_not_scored_on_sentences_that_it_may_have_learned_from(project, tmp_path):
    kept_out = [pair_id for pair_id in held_out_ids(project) if pair_id <= 40]
    use_as_test_treebank(project, finished(project, range(1, 41)), tmp_path)
    assert score_in_use(project).sentences == len(kept_out)
    assert Variant.PREVIOUS not in retrain(project, compare_rules=False).scores
    assert score_in_use(project).sentences == 40


def test_a_parser_that_is_worse_on_independent_gold_is_not_put_to_use(project, tmp_path):
    use_as_test_treebank(project, reworded(finished(project, range(1, 41))), tmp_path)
    good = project.models.active(Role.TARGET_PARSER)
    with project.history.step("Spoil"):
        for pair_id in range(41, 151):
            with project.pairs.editing(pair_id) as pair:
                pair.status, pair.target = Status.REVIEWED, pair.target.without_annotation()
                for word in pair.target.words:
                    word.head, word.label = word.id - 1, "list" if word.id > 1 else "root"
    assert not retrain(project, compare_rules=False).switched
    assert project.models.active(Role.TARGET_PARSER) == good


def test_an_older_report_does_not_show_the_parser_that_may_have_guessed():
    scores = {"sentences": 40, "words": 600, "upos": 70, "uas": 60, "las": 50}
    stored = {"scores": dict.fromkeys(Variant, scores | {"las_interval": [45, 55]})}
    assert set(TrainingReport.from_json(stored).scores) == {Variant.NEW}
    assert set(TrainingReport.from_json(stored | {"test": "dev.conllu"}).scores) == set(Variant)


def test_held_out_projections_do_not_train_the_second_aligning_pass(unprojected, monkeypatch):
    unprojected.settings.change(target_language="xx")
    learned = []
    monkeypatch.setattr(aligning, "train_parser", lambda _, __, trees, ___: learned.extend(trees))
    aligning.align_pairs(unprojected, Aids())
    held_out = HeldOut(unprojected)
    assert len(learned) > 100
    assert held_out_ids(unprojected)
    assert not [tree for tree in learned if tree in held_out]


def test_a_reviewed_tree_teaches_its_arcs_and_not_its_guessed_lemmas():
    trees = load_conllu(CASES / "conllu/clean.conllu")
    for word in (word for tree in trees for word in tree.words):
        word.lemma, word.origins[Layer.LEMMA] = "wrong", Origin.by_rule("some-rule")
    parsed = trees[0].without_annotation()
    train_on(trees, [], "", SILENT).parse(parsed)
    assert [word.head for word in parsed.words] == [word.head for word in trees[0].words]
    assert not any(word.lemma for word in parsed.words)
