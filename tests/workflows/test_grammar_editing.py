"""A project's grammar: editing, undoing, merging, and its files."""

import shutil

import pytest
from typer.testing import CliRunner

from treegraft.engine.annotation import Layer, Pair, Sentence, Side, Status
from treegraft.engine.annotation.values import Field
from treegraft.engine.cli import app
from treegraft.engine.errors import BadInput, TreegraftError
from treegraft.engine.languages.grammar import Affix, AffixKind, Entry, RuleText
from treegraft.engine.languages.lexicon import LEXICON
from treegraft.engine.store.collection import Task
from treegraft.engine.store.job_workspace import job_workspace
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.grammar import editing, lexicon
from treegraft.engine.workflows.grammar.affixes import propose_affixes
from treegraft.engine.workflows.grammar.editing import grammar_of
from treegraft.engine.workflows.merging.planning import apply_merge, plan_merge
from treegraft.engine.workflows.models import TARGET_PARSER
from treegraft.engine.workflows.treebank.editing import Editor
from treegraft.engine.workflows.treebank.pipeline import pipeline_key

PLURAL = Affix(AffixKind.SUFFIX, ("ler",), 1, ("NOUN",), "Number=Plur")
ILE = Entry("ile", "ADP", gloss="with")


@pytest.fixture
def editor(empty):
    empty.settings.change(target_language="tr")
    for text in ("ev ile evler", "Ile gül güller", "dil ile diller", "ile yer yerler"):
        empty.pairs.add(Pair(target=Sentence.of(text.split())))
    with empty.pairs.editing(4) as pair:
        pair.status = Status.REVIEWED
    return Editor(empty)


def rule(name):
    return RuleText(name, "tag=ADP => release")


def test_a_decision_reaches_the_unreviewed_occurrences_in_one_step(editor):
    project = editor.project
    editor.set_value(3, Side.TARGET, 2, Field.TAG, "CCONJ")
    before = project.pairs.all()
    assert editing.set_analyses(editor, "ile", [ILE]).pair_ids == (1, 2)
    word = project.pairs[2].target[1]
    assert (word.tag, word.origins, word.misc) == ("ADP", {Layer.TAG: LEXICON}, ())
    assert project.pairs.all()[2:] == before[2:]
    editor.undo()
    assert project.pairs.all() == before and not project.settings.current.target.grammar
    editor.redo()
    assert project.settings.current.target.entries_for("ILE") == [ILE]
    editing.set_analyses(editor, "Ile", [])
    assert project.pairs.all() == before and not grammar_of(project)


def test_the_parser_in_use_follows_the_lexicon_without_retraining(project):
    editor = Editor(project)
    pair_id, pair = next(project.pairs.scan(Status.UNREVIEWED))
    editor.annotator.annotate(pair)
    form = pair.target[1].form
    editing.set_analyses(editor, form, [Entry(form, "INTJ"), Entry(form, "SYM")])
    assert project.pairs[pair_id].target[1].tag in ("INTJ", "SYM")
    editing.set_analyses(editor, form, [Entry(form, "X")])
    editor.annotator.annotate(pair)
    assert (pair.target[1].tag, pair.target[1].origins[Layer.TAG]) == ("X", LEXICON)
    editor.go_back_to(0)
    editor.annotator.annotate(pair)
    assert pair.target[1].tag != "X"


def test_threads_readers_and_jobs_have_the_latest_grammar(editor):
    project, key = editor.project, pipeline_key(editor.project)
    with project.for_this_thread() as other:
        editing.put_affix(Editor(other), None, PLURAL)
    assert project.settings.current.target.stem("evler") == "ev" and pipeline_key(project) != key
    with pytest.raises(TreegraftError), project.history.step("Both"):
        editing.remove_affix(editor, PLURAL)
        editing.remove_affix(editor, PLURAL)
    with (
        Project.open(project.path, read_only=True) as reader,
        job_workspace(project.path, Task.NAMES) as workspace,
    ):
        assert {grammar_of(it).affixes for it in (project, reader, workspace)} == {(PLURAL,)}


def test_rules_keep_their_order_and_their_names_apart(editor):
    for name in "abc":
        editing.put_rule(editor, "", rule(name))
    editing.move_rule(editor, "c", -1)
    editing.move_rule(editor, "a", 9)
    editing.put_rule(editor, "b", rule("d"))
    for bad in (rule("a"), rule("lexicon"), rule("two words"), RuleText("e", "tag=X => fly")):
        with pytest.raises(TreegraftError):
            editing.put_rule(editor, "", bad)
    assert [it.name for it in grammar_of(editor.project).rules] == ["c", "d", "a"]


def test_two_peoples_grammars_merge_record_by_record(editor, tmp_path):
    editing.put_affix(editor, None, PLURAL)
    longer = Affix(AffixKind.SUFFIX, ("lar", "ler"), 1, ("NOUN",), "Number=Plur")
    with Project.open(shutil.copy(editor.project.path, tmp_path / "theirs.treegraft")) as theirs:
        editing.put_affix(Editor(theirs), PLURAL, longer)
        editing.put_rule(Editor(theirs), "", rule("theirs"))
        editing.set_analyses(Editor(theirs), "ile", [Entry("ile", "CCONJ")])
    editing.put_rule(editor, "", rule("ours"))
    editing.set_analyses(editor, "ile", [ILE])
    plan = plan_merge(editor.project, tmp_path / "theirs.treegraft")
    assert [it.title for it in plan.contested] == ["grammar/words: ile"]
    apply_merge(editor.project, plan, {})
    editing.move_rule(editor, "theirs", -1)
    grammar = grammar_of(editor.project)
    assert (grammar.entries, grammar.affixes) == ((ILE,), (longer,))
    assert [it.name for it in grammar.rules] == ["theirs", "ours"]


def test_the_lexicon_goes_through_a_table_without_its_guesses(editor, tmp_path, write):
    assert [(it.form, it.count) for it in lexicon.lexicon_rows(editor.project)[:1]] == [("ile", 4)]
    editing.set_analyses(editor, "ile", [ILE, Entry("ile", "CCONJ")])
    grammar = grammar_of(editor.project)
    assert lexicon.lexicon_rows(editor.project)[-1].entries == list(grammar.entries)
    lexicon.export_table(editor.project, tmp_path / "words.tsv")
    editor.undo()
    with pytest.raises(BadInput, match=r"bad\.tsv:3: .*no NOUM"):
        lexicon.import_table(editor, write("bad.tsv", "Word\tPOS\nev\tnoun\ngül\tNOUM\n"))
    lexicon.import_table(editor, tmp_path / "words.tsv")
    assert grammar_of(editor.project) == grammar


def test_an_affix_is_proposed_until_the_grammar_has_it(editor):
    [proposal] = propose_affixes(editor.project)
    assert (proposal.affix.variants, proposal.examples) == (
        ("ler",),
        ["diller", "güller", "yerler"],
    )
    editing.put_affix(editor, None, PLURAL)
    assert propose_affixes(editor.project) == []


def test_commands_take_a_grammar_and_give_it_back(tmp_path, write):
    def run(*arguments):
        return CliRunner().invoke(app, list(map(str, arguments)))

    text = "language tr\n\nword ile tag=ADP\n\nrule mine: tag=ADP => release\n"
    grammar, project, model = (
        write("tr.grammar", text),
        tmp_path / "a.treegraft",
        tmp_path / "model",
    )
    trees = write("a.conllu", "1\tev\t_\tNOUN\t_\t_\t0\troot\t_\t_\n\n")
    assert run("import", project, trees, "--target-lang", "tr", "--grammar", "kk").exit_code
    assert not project.exists()
    assert not run("import", project, trees, "--target-lang", "tr", "--grammar", grammar).exit_code
    assert not run("import", project, grammar).exit_code
    run("export", project, "-o", tmp_path / "out.grammar")
    assert (tmp_path / "out.grammar").read_text("utf-8") == text
    run("trees", "train", trees, "--grammar", grammar, "-o", model)
    language = TARGET_PARSER.load(model).language
    assert (language.code, language.analyse("ile").tag) == ("tr", "ADP")


def test_words_are_offered_for_a_decision_before_punctuation(project):
    forms = [row.form for row in lexicon.lexicon_rows(project)]
    assert forms.index(".") > max(forms.index(it) for it in forms if it.isalpha())
