"""The Grammar tab, worked by its keys."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from treegraft.engine.annotation import Side
from treegraft.engine.annotation.values import Field
from treegraft.engine.languages.grammar import Affix, AffixKind, Entry, RuleText
from treegraft.engine.workflows.grammar.editing import grammar_of
from treegraft.engine.workflows.grammar.suggestions import Suggestion
from treegraft.gui.tabs.grammar import rules

RULE = "tag=NOUN => set tag=PROPN"


@pytest.fixture
def tab(sample):
    sample.view.show_tab("Grammar")
    return sample.view.grammar


def start_deciding(tab):
    tab.lexicon.lookup.finish()
    tab.lexicon.start_typing()
    return [it.form for it in tab.lexicon.table.records]


def test_forms_are_decided_one_after_another_and_undone(sample, tab):
    page, (first, second, third, *_) = tab.lexicon, start_deciding(tab)
    sample.type("in")
    sample.press("Tab", "Tab", "Tab")
    sample.type("<b>oh")
    sample.press("Return")
    sample.type("noun")
    sample.press("Ctrl+T")
    sample.type("verb")
    sample.press("Return")
    assert set(grammar_of(sample.project).entries) == {
        Entry(first, "INTJ", gloss="<b>oh"),
        Entry(second, "NOUN"),
        Entry(second, "VERB"),
    }
    assert (page.table.current.form, page.drafts.typed) == (third, {})
    sample.press("Ctrl+Z")
    page.lookup.finish()
    assert [len(it.entries) for it in page.table.records[:2]] == [1, 0]
    page.filter.setText(second)
    page.filtering.finish()
    assert second in [it.form for it in page.table.records]
    assert all(it.form != first for it in page.table.records)


def test_typing_outlasts_a_refusal_another_row_and_closing(sample, tab):
    first, second, *_ = start_deciding(tab)
    sample.type("xyz")
    sample.press("Return")
    assert "XYZ" in sample.message
    sample.press("PgDown")
    assert tab.lexicon.table.current.form == second
    path = sample.project.path
    sample.menu("Close project")
    sample.window.open_path(path)
    page = sample.view.grammar.lexicon
    page.lookup.finish()
    page.table.selectRow(3)
    sample.click(page.drafts_button)
    assert (page.table.current.form, page.fields[0].text().upper()) == (first, "XYZ")
    sample.press("Escape")
    assert not page.drafts.typed
    assert not grammar_of(sample.project)


def test_an_affix_is_typed_changed_and_taken_from_the_proposals(sample, tab):
    page = tab.affixes
    sample.press("Ctrl+2")
    page.variants.setText("لار، لەر")
    page.tags.setText("noun")
    sample.press("Return")
    page.feats.setText("Number=Plur")
    sample.press("Return")
    plural = Affix(AffixKind.SUFFIX, ("لار", "لەر"), 1, ("NOUN",), "Number=Plur")
    assert grammar_of(sample.project).affixes == (plural,) == (page.table.current,)
    page.lookup.finish()
    page.proposals.selectRow(0)
    assert page.variants.text().split() == list(page.proposals.current.affix.variants)
    sample.press("Return")
    assert len(page.table.records) == 2
    sample.view.show_tab("Trees")
    sample.press("Ctrl+Z")
    assert (sample.view.tab, list(page.table.records)) == (tab, [plural])


def test_a_rule_shows_its_mistake_and_run_once_spares_a_persons_value(sample, tab):
    workspace, page = sample.workspace, tab.rules
    workspace.edit(workspace.editor.set_value, Side.TARGET, 1, Field.TAG, "NOUN")
    sample.press("Ctrl+3")
    sample.type("tag=NOUN => jump")
    page.matches.lookup.finish()
    assert "column 13" in page.matches.status.text().lower()
    page.text.setText(RULE)
    sample.press("Ctrl+Return")
    table = sample.dialog.table
    [spared] = [it.hit for it in table.records if it.overwrites_work]
    assert len(table.ticked) == len(table.records) - 1
    changed = table.ticked[0].hit
    sample.dialog.accept()
    tags = [sample.project.pairs[it.pair_id].target[it.word.id].tag for it in (spared, changed)]
    assert tags == ["NOUN", "PROPN"]
    assert (page.text.text(), grammar_of(sample.project).rules) == (RULE, ())


def test_standing_rules_are_kept_moved_switched_and_shared(sample, tab, monkeypatch, tmp_path):
    page, suggested = tab.rules, RuleText("suggested", "tag=ADP => release")
    monkeypatch.setattr(rules, "suggest_rules", lambda *_, **__: [Suggestion(suggested, 5, 1.0)])
    sample.press("Ctrl+3")
    page.text.setText(RULE)
    sample.press("Return")
    page.lookup.finish()
    page.suggestions.setFocus()
    page.suggestions.selectRow(0)
    sample.press("Return", "Alt+Up")
    model = page.table.model()
    model.setData(model.index(1, 0), Qt.CheckState.Unchecked, Qt.ItemDataRole.CheckStateRole)
    kept = (suggested, RuleText("rule-1", RULE, is_on=False))
    sample.qtbot.waitUntil(lambda: grammar_of(sample.project).rules == kept)
    sample.will_choose(tmp_path / "ours.grammar")
    sample.press("Ctrl+E")
    for _ in kept:
        page.table.selectRow(0)
        sample.menu("Remove")
    assert not page.table.records
    sample.press("Ctrl+I")
    assert tuple(page.table.records) == kept


def test_a_built_in_grammar_says_who_wrote_it(sample, tab):
    sample.menu("Built-in grammars")
    assert sample.dialog.choice.currentData() == "ug"
    sample.dialog.choice.setCurrentIndex(sample.dialog.choice.findData("kk"))
    assert "model-written" in sample.dialog.note.text().lower()
    sample.dialog.accept()
    # It is for another language than the sample's.
    assert "grammar kk" in sample.message
    assert not grammar_of(sample.project)


def test_a_dropped_table_decides_its_forms(sample, tab, tmp_path):
    (path := tmp_path / "words.tsv").write_text("form\ttag\nبەك\tPART\n", "utf-8")
    tab.take_in([path])
    tab.lexicon.lookup.finish()
    tab.lexicon.filter.setText("bek")
    tab.lexicon.filtering.finish()
    assert tab.lexicon.table.records[-1].entries == [Entry("بەك", "PART")]


def test_a_built_in_list_is_edited_and_undone(sample, tab):
    tab.show_lists()
    tab.lists.open("light-verb")
    tab.lists.words.setFocus()
    sample.type("oqu ")
    sample.press("Return")
    [listed] = grammar_of(sample.project).lists
    assert (listed.name, listed.words) == ("light-verb", ("oqu", "qil"))
    tab.lists.table.setFocus()
    sample.press("Ctrl+Z")
    assert tab.lists.words.toPlainText() == "qil"


def test_a_suffix_of_the_built_in_grammar_keeps_its_slots_when_edited(sample, tab):
    tab._import_grammar("ug")
    tab.show_affixes()
    [old] = [it for it in tab.affixes.table.records if it.gloss == "GEN"]
    tab.affixes.open(tab.affixes.key_of(old))
    tab.affixes.variants.setText("ning nung")
    sample.press("Return")
    assert replace(old, variants=("ning", "nung")) in grammar_of(sample.project).affixes
