"""Uyghur's built-in grammar, word lists in any language, and what a merge does with a grammar."""

import shutil
from dataclasses import replace

import pytest

from treegraft.engine.annotation import Layer, Pair, Sentence, Side
from treegraft.engine.annotation.scheme import Value
from treegraft.engine.annotation.values import Field
from treegraft.engine.errors import BadInput, EditRefused
from treegraft.engine.languages import build_language, get_language, grammar_checks
from treegraft.engine.languages.grammar import Affix, AffixKind, Entry, Grammar, RuleText, WordList
from treegraft.engine.languages.uyghur import script
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.corpus.scheme import add_values
from treegraft.engine.workflows.grammar import editing
from treegraft.engine.workflows.grammar.editing import grammar_of
from treegraft.engine.workflows.grammar.glosses import glosses_for
from treegraft.engine.workflows.grammar.rules import preview
from treegraft.engine.workflows.grammar.sources import grammar_path
from treegraft.engine.workflows.merging.planning import apply_merge, plan_merge
from treegraft.engine.workflows.treebank.annotator import projector_for
from treegraft.engine.workflows.treebank.editing import Editor

BUILT_IN = get_language("ug").built_in


def chained(variant, start, end):
    return Affix(AffixKind.SUFFIX, (variant,), from_slot=start, to_slot=end)


def projected(project, text):
    settings = project.settings.current
    pair = Pair(target=settings.target.split(script.to_arabic(text)))
    projector_for(settings).project(pair)
    return pair.target


@pytest.fixture
def uyghur(empty):
    empty.settings.change(target_language="ug")
    return Editor(empty)


@pytest.fixture
def turkish(empty):
    empty.settings.change(target_language="tr")
    for text in ("çok güzel evler", "ev ile gül", "Ev yok"):
        empty.pairs.add(Pair(target=Sentence.of(text.split())))
    return Editor(empty)


def test_a_copy_of_the_built_in_grammar_changes_no_tree_and_exports_as_it_came(project, tmp_path):
    def trees():
        pairs, projector = project.pairs.all(), projector_for(project.settings.current)
        for pair in pairs:
            projector.project(pair)
        return pairs

    before = trees()
    editing.import_grammar(Editor(project), "ug")
    assert trees() == before and not project.settings.current.target.rule_names
    editing.export_grammar(project, tmp_path / "ug.grammar")
    assert (tmp_path / "ug.grammar").read_text("utf-8") == grammar_path("ug").read_text("utf-8")


def test_a_suffix_and_a_rule_of_the_copy_can_be_removed_and_changed(uyghur):
    project = uyghur.project
    editing.import_grammar(uyghur, "ug")
    [genitive] = [it for it in BUILT_IN.affixes if it.gloss == "GEN"]
    editing.remove_affix(uyghur, genitive)
    assert "GEN" not in project.settings.current.target.analyse("kitabning").suffixes
    assert "GEN" in get_language("ug").analyse("kitabning").suffixes
    [rule] = [it for it in BUILT_IN.rules if it.name == "degree-adverb"]
    add_values(project, [Value(Layer.LABEL, "advmod:emph")])
    editing.put_rule(uyghur, rule.name, replace(rule, text=rule.text + ":emph"))
    assert projected(project, "bek chong öy")[1].label == "advmod:emph"
    editing.remove_rule(uyghur, rule.name)
    assert rule.name not in [it.name for it in projector_for(project.settings.current).rules]


@pytest.mark.parametrize("spelling", ["oqu", "Oqu", "ئوقۇ", "оқу"])
def test_a_built_in_list_is_changed_in_any_script_and_comes_back(uyghur, spelling):
    editing.put_list(uyghur, "light-verb", WordList("light-verb", (spelling,)))
    assert projected(uyghur.project, "men kitab oqudum")[2].label == "compound"
    editing.import_grammar(uyghur, "ug")
    assert projected(uyghur.project, "men kitab oqudum")[2].label == "compound"
    uyghur.undo()
    editing.remove_list(uyghur, "light-verb")
    assert projected(uyghur.project, "men kitab oqudum")[2].label == "obj"


def test_copying_the_built_in_grammar_keeps_our_changes_and_a_colleagues_copy_brings_theirs(
    uyghur, tmp_path
):
    project, [degree] = uyghur.project, [it for it in BUILT_IN.lists if it.name == "degree"]
    [dative] = [it for it in BUILT_IN.affixes if it.gloss == "DAT"]
    shorter = replace(degree, words=degree.words[1:], tag="ADV")
    editing.put_list(uyghur, "degree", shorter)
    editing.import_grammar(uyghur, "ug")
    editing.put_affix(uyghur, dative, replace(dative, weight=-9))
    editing.remove_rule(uyghur, "paired-words")
    changed = grammar_of(project)
    editing.import_grammar(uyghur, "ug")
    assert grammar_of(project) == changed and shorter in changed.lists
    editing.export_grammar(project, tmp_path / "ours.grammar")
    with Project.create(tmp_path / "theirs.treegraft") as theirs:
        theirs.settings.change(target_language="ug")
        for source in ("ug", tmp_path / "ours.grammar"):
            editing.import_grammar(Editor(theirs), source)
        assert grammar_of(theirs) == changed


def test_the_last_suffix_of_a_slot_that_stems_start_at_stays(uyghur):
    editing.import_grammar(uyghur, "ug")
    first, last = (it for it in BUILT_IN.affixes if it.from_slot == "adjective")
    editing.remove_affix(uyghur, first)
    with pytest.raises(EditRefused, match="list adjective would not work"):
        editing.remove_affix(uyghur, last)


FAULTY = {
    "back to it": chained("0", "clitic", "noun"),
    "lead from": chained("(a)", "case", "case"),
    "spellings": chained("G" * 40, "noun", "end"),
    "The slots are": chained("la", "noun", "nuon"),
    "follows the slot": chained("la", "end", "noun"),
}


@pytest.mark.parametrize("cause", FAULTY)
def test_a_suffix_that_could_loop_or_lead_nowhere_is_refused_and_harmless(uyghur, cause):
    with pytest.raises(EditRefused, match=cause):
        editing.put_affix(uyghur, None, FAULTY[cause])
    assert not grammar_of(uyghur.project)
    # As a merge or a model file could bring it.
    assert build_language("ug", Grammar(affixes=(FAULTY[cause],))).analyse("kitablar").tag


def test_an_empty_copy_still_analyses():
    assert build_language("ug", Grammar(replaces_built_in=True)).analyse("kitablar").tag == "NOUN"


def test_lists_give_stems_and_classes_in_any_language(turkish):
    project = turkish.project
    editing.put_list(turkish, "", WordList("degree", ("pek", "Çok")))
    editing.put_list(turkish, "", WordList("noun", ("ev", "güller=gül"), "NOUN"))
    editing.put_affix(turkish, None, Affix(AffixKind.SUFFIX, ("ler",), feats="Number=Plur"))
    analyses = map(project.settings.current.target.analyse, ("evler", "güller"))
    assert [(it.stem, it.tag) for it in analyses] == [("ev", "NOUN"), ("gül", "NOUN")]
    rule = RuleText("degree", "list=degree => set tag=ADV")
    assert [it.hit.word.form for it in preview(project, rule.text)] == ["çok"]
    editing.put_rule(turkish, "", rule)
    with pytest.raises(EditRefused, match="rule degree would not work"):
        editing.remove_list(turkish, "degree")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("+ ev", ":1: column 1: A . line"),
        ("list a\n+ ev a=b=c", ":2: column 6: a=b=c"),
        ("list a\nrule r: tag=X list=b => release", ":2: column 15: .* no list named b"),
        ("\nsuffix la from=noun to=end", ":2: column 8: Named slots"),
        ("rule r: label=obj => split -in", ":1: column"),
        ("list a weight=nan tag=X", ":1: column 8: A weight"),
    ],
)
def test_a_mistake_has_its_line_and_column(turkish, write, text, fault):
    with pytest.raises(BadInput, match=fault):
        editing.import_grammar(turkish, write("bad.grammar", text))


def test_a_rule_may_stand_before_its_list_and_undo_outlasts_a_restart(tmp_path, write):
    with Project.create(tmp_path / "a.treegraft") as project:
        text = "rule r: list=a => release\nlist a\n+ ev  # a house\n+ gül"
        editing.import_grammar(Editor(project), write("a.grammar", text))
    with Project.open(tmp_path / "a.treegraft") as project:
        assert grammar_of(project).lists == (WordList("a", ("ev", "gül")),)
        Editor(project).undo()
        assert not grammar_of(project)


def test_a_merge_takes_removals_but_never_what_we_changed_or_added(turkish, tmp_path):
    def rule(name, action="release"):
        return RuleText(name, f"tag=ADP => {action}")

    def merged():
        apply_merge(turkish.project, plan_merge(turkish.project, path), {})
        return {it.name for it in grammar_of(turkish.project).rules}

    for name in ("gone", "changed", "renamed"):
        editing.put_rule(turkish, "", rule(name))
    path = shutil.copy(turkish.project.path, tmp_path / "theirs.treegraft")
    with Project.open(path) as theirs:
        editing.put_rule(Editor(theirs), "gone", rule("gone", "root"))
        editing.remove_rule(Editor(theirs), "gone")
        editing.remove_rule(Editor(theirs), "changed")
        editing.put_rule(Editor(theirs), "renamed", rule("new-name"))
    editing.put_rule(turkish, "changed", rule("changed", "root"))
    editing.put_rule(turkish, "", rule("ours"))
    assert merged() == {"changed", "new-name", "ours"}
    editing.put_rule(turkish, "", rule("gone"))
    assert merged() == {"changed", "new-name", "ours", "gone"}


def test_a_merge_leaves_a_list_that_our_rule_needs_and_names_what_goes(turkish, tmp_path):
    for name in ("needed", "spare"):
        editing.put_list(turkish, "", WordList(name, ("çok",)))
    path = shutil.copy(turkish.project.path, tmp_path / "theirs.treegraft")
    with Project.open(path) as theirs:
        for name in ("needed", "spare"):
            editing.remove_list(Editor(theirs), name)
    editing.put_rule(turkish, "", RuleText("r", "list=needed => release"))
    assert plan_merge(turkish.project, path).removed == ["lists: spare"]


def test_a_merge_keeps_to_the_grammars_limits(turkish, tmp_path, monkeypatch):
    path = shutil.copy(turkish.project.path, tmp_path / "theirs.treegraft")
    with Project.open(path) as theirs:
        editing.put_list(Editor(theirs), "", WordList("theirs", ("a",)))
    editing.put_list(turkish, "", WordList("ours", ("a",)))
    monkeypatch.setattr(grammar_checks, "MAX_WORD_LISTS", 1)
    with pytest.raises(EditRefused, match="at most 1 lists"):
        apply_merge(turkish.project, plan_merge(turkish.project, path), {})


def test_a_gloss_typed_once_is_offered_for_the_form_elsewhere(turkish):
    project = turkish.project
    word = project.pairs[3].target[1]
    assert glosses_for(project, Side.TARGET, word) == []
    turkish.set_value(2, Side.TARGET, 1, Field.GLOSS, "house")
    editing.set_analyses(turkish, "ev", [Entry("ev", gloss="home")])
    assert glosses_for(project, Side.TARGET, word) == ["home", "house"]
