"""Rules in a project: tried, run once, standing and suggested."""

import random

import pytest

from treegraft.engine.annotation import Layer, Origin, Pair, Sentence, Side, Status, Tree
from treegraft.engine.annotation.values import Field
from treegraft.engine.errors import EditRefused
from treegraft.engine.languages.grammar import RuleText
from treegraft.engine.workflows.grammar.editing import put_rule, remove_rule
from treegraft.engine.workflows.grammar.rules import apply_once, preview
from treegraft.engine.workflows.grammar.suggestions import suggest_rules
from treegraft.engine.workflows.treebank.analysis import rule_uses
from treegraft.engine.workflows.treebank.editing import Editor
from treegraft.engine.workflows.treebank.explaining import explain

CASE = "tag=ADP >> tag=NOUN name=h => attach h case"
WRONG = "ev/NOUN/3/obl ile/ADP/3/mark gel/VERB/0/root"
RIGHT = "ev/NOUN/3/obl ile/ADP/1/case gel/VERB/0/root"


def add(project, text, status=Status.UNREVIEWED):
    rows = [item.split("/") for item in text.split()]
    sentence = Sentence.of([row[0] for row in rows])
    guessed = [Layer.TAG] if status is Status.REVIEWED else [Layer.TAG, Layer.HEAD, Layer.LABEL]
    for word, (_, tag, head, label) in zip(sentence.words, rows, strict=True):
        word.tag, word.head, word.label = tag, int(head), label
        word.origins = dict.fromkeys(guessed, Origin.predicted(0.5))
    return project.pairs.add(Pair(target=sentence, status=status))


def arcs(project, pair_id):
    return [(word.head, word.label) for word in project.pairs[pair_id].target.words]


def test_a_preview_says_what_changes_and_what_the_reviewed_trees_say(empty):
    add(empty, WRONG), add(empty, RIGHT, Status.REVIEWED), add(empty, WRONG, Status.REVIEWED)
    effects = list(preview(empty, CASE))
    assert (effects[0].before, effects[0].after) == ("mark → 3 gel", "case → 1 ev")
    verdicts = [(it.overwrites_work, it.is_borne_out) for it in effects]
    assert verdicts == [(False, None), (False, True), (True, False)]
    assert {it.is_borne_out for it in preview(empty, "ile => set tag=ADP")} == {None}


def test_only_the_chosen_effects_are_made_in_one_step(empty):
    add(empty, WRONG), add(empty, RIGHT, Status.REVIEWED), add(empty, WRONG, Status.REVIEWED)
    editor, before, effects = Editor(empty), empty.pairs.all(), list(preview(empty, CASE))
    assert apply_once(editor, CASE, effects[:2]).pair_ids == (1, 2)
    assert arcs(empty, 1) == arcs(empty, 2)
    assert empty.pairs[1].target[2].is_fixed(Layer.HEAD)
    assert empty.pairs.all()[1:] == before[1:]
    editor.undo()
    assert empty.pairs.all() == before
    apply_once(editor, CASE, effects[2:])
    assert arcs(empty, 3) == arcs(empty, 2)


@pytest.mark.parametrize("rule", ["gel >> ev name=h => attach h acl", "ev => root"])
def test_a_guess_makes_way_but_a_persons_arc_refuses_everything(empty, rule):
    add(empty, RIGHT), add(empty, RIGHT, Status.REVIEWED)
    editor, before, effects = Editor(empty), empty.pairs.all(), list(preview(empty, rule))
    with pytest.raises(EditRefused, match=r"cycle|second root"):
        apply_once(editor, rule, effects)
    assert empty.pairs.all() == before
    apply_once(editor, rule, effects[:1])
    assert [head for head, _ in arcs(empty, 1)] == [0, 1, 1]


def test_a_preview_that_is_out_of_date_is_refused(empty):
    add(empty, WRONG)
    editor, effects = Editor(empty), list(preview(empty, CASE))
    editor.confirm_word(1, Side.TARGET, 2)
    with pytest.raises(EditRefused, match="changed since"):
        apply_once(editor, CASE, effects)


def test_any_choice_of_effects_on_guesses_leaves_a_tree_and_a_persons_arcs(empty):
    rng, editor = random.Random(0), Editor(empty)
    with empty.database.transaction():
        for _ in range(30):
            order = rng.sample(range(1, 7), 6)
            heads = {it: rng.choice(order[:at]) if at else 0 for at, it in enumerate(order)}
            rows = (
                f"{rng.choice('ab')}/X/{h}/{'dep' if h else 'root'}"
                for _, h in sorted(heads.items())
            )
            editor.confirm_word(add(empty, " ".join(rows)), Side.TARGET, rng.randint(1, 6))
    for rule in ("a << b name=h => attach h obj", "b >> * name=h => attach h obl", "a => root"):
        before = empty.pairs.all()
        chosen = [
            it for it in preview(empty, rule) if not it.overwrites_work and rng.random() < 0.7
        ]
        assert apply_once(editor, rule, chosen).pair_ids
        for old, new in zip(before, empty.pairs.all(), strict=True):
            assert sum(word.head == 0 for word in new.target.words) <= 1
            for was, word in zip(old.target.words, new.target.words, strict=True):
                assert len(list(zip(range(9), Tree(new.target).ancestors(word), strict=False))) < 6
                assert word.head == was.head or not was.is_fixed(Layer.HEAD)


@pytest.mark.parametrize("is_translated", [True, False])
def test_the_parser_keeps_a_standing_rules_arc_and_why_names_it(project, is_translated):
    editor, pair = Editor(project), project.pairs[1]
    text = "name=w !>> tag=* from=w << tag=* name=h => attach h orphan, set tag=INTJ"
    put_rule(editor, "", RuleText("odd", text, note="No parser would."))
    pair = pair if is_translated else Pair(target=pair.target)
    editor.annotator.annotate(pair)
    editor.annotator.reparse(pair.target)
    word = pair.target[1]
    assert (word.head, word.label, word.tag) == (2, "orphan", "INTJ")
    assert Tree(pair.target).is_complete
    assert word.origins[Layer.HEAD].probability is not None
    why = explain(pair, Side.TARGET, word, project.settings.current)
    assert why[0] == "Made by the rule odd. No parser would."
    assert not is_translated or rule_uses(project)["odd"].changed
    remove_rule(editor, "odd")
    editor.annotator.annotate(pair)
    assert pair.target[1].label != "orphan"


def test_standing_rules_need_no_parser(empty):
    editor, pair = Editor(empty), Pair(target=Sentence.of(["ev", "ile"]))
    put_rule(editor, "", RuleText("ile", "ile >> * name=h => attach h case"))
    editor.annotator.annotate(pair)
    assert [word.head for word in pair.target.words] == [None, 1]


def test_repeated_corrections_suggest_a_rule_until_it_is_taken(empty):
    editor = Editor(empty)
    for noun in ("ev", "at", "su"):
        assert suggest_rules(empty) == []
        pair_id = add(empty, f"{noun}/NOUN/3/obl ile/SCONJ/3/mark gel/VERB/0/root")
        editor.set_head(pair_id, Side.TARGET, 2, 1, "case")
        editor.set_value(pair_id, Side.TARGET, 2, Field.TAG, "ADP")
        editor.accept(pair_id, insist=True)
    suggestions = suggest_rules(empty)
    found = {it.rule.text: (it.count, it.precision) for it in suggestions}
    assert found == {CASE: (3, 1), "form=ile => set tag=ADP": (3, 1)}
    put_rule(editor, "", suggestions[0].rule)
    assert suggest_rules(empty) == suggestions[1:]
    add(empty, WRONG, Status.REVIEWED)
    assert CASE not in [it.rule.text for it in suggest_rules(empty)]
