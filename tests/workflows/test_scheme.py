import random
import shutil

import pytest
from helpers import assert_well_formed, human_values, random_tree, take_over
from typer.testing import CliRunner

from treegraft.engine.annotation import Layer, Pair, Side, Status, Word
from treegraft.engine.annotation.checks import check
from treegraft.engine.annotation.scheme import SUD, UD, OutsideScheme, Scheme, SchemeKind, Value
from treegraft.engine.annotation.usage import Usage
from treegraft.engine.annotation.values import Field
from treegraft.engine.cli import app
from treegraft.engine.errors import BadInput, EditRefused
from treegraft.engine.formats.conllu import parse_sentence
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.languages.grammar import Affix, AffixKind, Entry, RuleText, WordList
from treegraft.engine.progress import SILENT
from treegraft.engine.projection.frameworks import arcs_in
from treegraft.engine.store.job_workspace import job_workspace
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.corpus.importing import add_corpus
from treegraft.engine.workflows.corpus.scheme import add_values, set_scheme
from treegraft.engine.workflows.grammar import editing, rules
from treegraft.engine.workflows.merging.planning import apply_merge, plan_merge
from treegraft.engine.workflows.treebank import searching
from treegraft.engine.workflows.treebank.annotator import projector_for
from treegraft.engine.workflows.treebank.editing import Editor
from treegraft.engine.workflows.treebank.pretraining import learn_prior
from treegraft.engine.workflows.treebank.related import Treebank

AKK = Value(Layer.FEATS, "Case=Akk")
IN_UD = "he/PRON/4/nsubj has/AUX/4/aux been/AUX/4/aux living/VERB/0/root in/ADP/7/case"
IN_UD += " the/DET/7/det town/NOUN/4/obl ./PUNCT/4/punct"
IN_SUD = "he/PRON/2/subj has/AUX/0/root@scrap lived/VERB/2/comp:aux here/ADV/3/mod$place"
IN_PRAGUE = "he/P/2/Sb lives/V/0/Pred here/D/2/Adv ././2/AuxK"


def conllu(words, feats="_"):
    rows = (it.split("/") for it in words.split())
    lines = [
        f"{n}\t{form}\t_\t{tag}\t_\t{feats}\t{head}\t{label}\t_\t_"
        for n, (form, tag, head, label) in enumerate(rows, 1)
    ]
    text = " ".join(it.split("/")[0] for it in words.split())
    return "\n".join(["# sent_id = a", f"# text = {text}", *lines])


def load(project, write, words, feats="_"):
    corpus = CorpusFiles((write("a.conllu", conllu(words, feats) + "\n\n"),), target_language="en")
    with project.history.step("Add files"):
        return add_corpus(project, corpus)


def scheme_of(project):
    return project.settings.current.scheme


def draft(project):
    return next(project.pairs.scan(Status.UNREVIEWED)).id


@pytest.mark.parametrize(
    ("layer", "typed", "meant"),
    [
        (Layer.FEATS, "Case=Akk", "Case=Acc"),
        (Layer.FEATS, "Number=Pl", "Number=Plur"),
        (Layer.FEATS, "Nubmer=Sing", "Number=Sing"),
        (Layer.LABEL, "nsubj:pas", "nsubj:pass"),
        (Layer.TAG, "NOUM", "NOUN"),
        (Layer.LABEL, "zzz", ""),
    ],
)
def test_a_slip_has_a_near_miss(layer, typed, meant):
    assert UD.near_miss(Value(layer, typed)) == meant


def replace_features(editor):
    hits = list(searching.search(editor.project, "tag=NOUN"))[:2]
    searching.replace(editor, hits, searching.Replacement(Field.FEATS, AKK.name))


def run_once(editor):
    text = "tag=NOUN => set Case=Akk"
    rules.apply_once(editor, text, list(rules.preview(editor.project, text))[:2])


@pytest.mark.parametrize(
    "edit",
    [
        lambda it: it.set_value(1, Side.TARGET, 1, Field.FEATS, "Case=Akk,Nom"),
        lambda it: editing.set_analyses(it, "a", [Entry("a", feats=AKK.name)]),
        lambda it: editing.put_affix(it, None, Affix(AffixKind.SUFFIX, ("q",), 1, feats=AKK.name)),
        lambda it: editing.put_list(it, "", WordList("mine", ("a",), "NOUN", AKK.name)),
        lambda it: editing.put_rule(it, "", RuleText("mine", "tag=NOUN => set Case=Akk")),
        replace_features,
        run_once,
    ],
)
def test_a_new_value_is_refused_until_it_is_added(project, edit):
    editor, last = Editor(project), project.history.next_undo
    with pytest.raises(OutsideScheme, match="Did you mean Case=Acc") as refusal:
        edit(editor)
    assert project.history.next_undo == last
    add_values(project, refusal.value.values)
    edit(editor)
    editor.undo()
    assert AKK in scheme_of(project).values
    editor.undo()
    assert AKK not in scheme_of(project).values
    editor.redo()
    assert AKK in scheme_of(project).values


def test_ud_takes_subtypes_but_no_new_relations_and_does_not_bind_the_source(project):
    add_values(project, [Value(Layer.LABEL, "obl:agent")])
    with pytest.raises(EditRefused, match="own scheme"):
        add_values(project, [Value(Layer.LABEL, "agent")])
    Editor(project).set_value(1, Side.SOURCE, 1, Field.FEATS, AKK.name)
    assert project.pairs[1].source[1].feats == AKK.name


@pytest.mark.parametrize(
    ("words", "kind", "root"),
    [(IN_UD, "ud", "root"), (IN_SUD, "sud", "root@scrap"), (IN_PRAGUE, "own", "Pred")],
)
def test_an_import_is_recognised_and_its_trees_are_accepted(empty, write, words, kind, root):
    report, editor = load(empty, write, words, "Case=Obl"), Editor(empty)
    assert scheme_of(empty).kind == kind
    assert "scheme" in " ".join(report.notes)
    assert check(empty.pairs[1].target, scheme_of(empty)) == []
    word = next(it.id for it in empty.pairs[1].target.words if it.head == 0)
    editor.set_value(1, Side.TARGET, word, Field.LABEL, root)
    with empty.history.step("Reopen"), empty.pairs.editing(1) as pair:
        pair.status = Status.IN_PROGRESS
    editor.accept(1)
    assert (empty.pairs[1].status, empty.pairs[1].target[word].label) == (Status.REVIEWED, root)
    editor.go_back_to(0)
    assert scheme_of(empty) == UD


def test_an_imported_slip_stays_outside_the_scheme(empty, write):
    report = load(empty, write, IN_UD.replace("nsubj", "nsbj"))
    assert scheme_of(empty) == UD
    assert any("Outside" in it and "nsbj" in it for it in report.notes)


def test_an_own_scheme_has_its_tags_in_the_grammar_and_no_placeholder(empty, write):
    load(empty, write, IN_PRAGUE)
    editor = Editor(empty)
    editing.import_grammar(editor, write("a.grammar", "language en\nword he tag=P\n"))
    editing.put_rule(editor, "", RuleText("mine", "tag=D => set label=Adv tag=D"))
    with pytest.raises(BadInput, match=r":2: .*no Q"):
        editing.import_grammar(editor, write("b.grammar", "language en\nword he tag=Q\n"))
    editor.split_word(1, Side.TARGET, 3, ["he", "re"])
    assert [it.label for it in empty.pairs[1].target.words] == ["Sb", "Pred", "Adv", "", "AuxK"]


@pytest.mark.parametrize("read_only", [True, False])
def test_an_older_project_allows_what_its_people_gave(tmp_path, read_only):
    with Project.create(tmp_path / "old.treegraft") as old:
        tree = parse_sentence(conllu(IN_UD.replace("/obl", "/place"), AKK.name))
        old.pairs.add(Pair(target=tree, status=Status.REVIEWED))
    with Project.open(old.path, read_only=read_only) as opened:
        assert scheme_of(opened).values - UD.values >= {AKK, Value(Layer.LABEL, "place")}
        assert opened.settings.has_scheme != read_only


def test_a_merge_takes_their_additions_and_removals_and_keeps_ours(project, tmp_path):
    clf, ours = Value(Layer.LABEL, "clf"), Value(Layer.LABEL, "obl:agent")
    path = shutil.copy(project.path, tmp_path / "theirs.treegraft")
    add_values(project, [ours])
    before = scheme_of(project)
    with Project.open(path) as other:
        set_scheme(other, Scheme.of(SchemeKind.UD, {*scheme_of(other).values, AKK} - {clf}))
    plan = plan_merge(project, path)
    assert "Added to the scheme: 1 (Case=Akk). Removed from the scheme: 1 (clf)" in str(plan)
    apply_merge(project, plan, {})
    assert scheme_of(project).values == {*before.values, AKK} - {clf}
    Editor(project).undo()
    assert scheme_of(project) == before
    Editor(project).redo()
    add_values(project, [clf])
    assert plan_merge(project, path).schemes is None


def test_a_jobs_scheme_joins_what_was_added_meanwhile(empty, write):
    with job_workspace(empty.path) as workspace:
        load(workspace, write, IN_SUD)
    add_values(empty, [AKK])
    take_over(empty)
    assert scheme_of(empty).kind is SchemeKind.SUD
    assert AKK in scheme_of(empty).values


def test_function_words_become_heads_in_sud():
    assert sorted(arcs_in(SUD, parse_sentence(conllu(IN_UD)).words).items()) == [
        (1, (2, "subj")),
        (2, (0, "root")),
        (3, (2, "comp:aux")),
        (4, (3, "comp:aux")),
        (5, (4, "udep")),
        (6, (7, "det")),
        (7, (5, "comp:obj")),
        (8, (2, "punct")),
    ]


def test_an_own_scheme_gets_only_the_arcs_on_which_frameworks_agree():
    own = Scheme.of(SchemeKind.OWN, [])
    assert arcs_in(own, parse_sentence(conllu(IN_UD)).words) == {6: (7, "dep")}


def test_conversion_never_breaks_a_tree():
    generator, labels = random.Random(1), ["aux", "case", "cop", "conj", "nsubj", "obl", "punct"]
    for _ in range(500):
        tree = random_tree(generator, generator.randint(1, 9))
        for word in tree.words:
            word.label = generator.choice(labels) if word.head else "root"
        arcs = arcs_in(SUD, tree.words)
        for word in tree.words:
            word.head, word.label = arcs.get(word.id, (None, ""))
        assert_well_formed(tree)
        assert {it.label for it in tree.words} <= {"", *SUD.labels}


def test_drafts_follow_sud_and_leave_a_persons_work(project):
    set_scheme(project, SUD)
    editor, pair_id = Editor(project), draft(project)
    # The parser that learned UD is set aside.
    assert editor.annotator.alternatives(project.pairs[pair_id].target, 1) == []
    for key, pair in project.pairs.scan(Status.REVIEWED, Status.IN_PROGRESS):
        project.pairs.put(key, pair.with_bare_target())
    editor.set_head(pair_id, Side.TARGET, 1, 2, "mod")
    given = human_values(project.pairs[pair_id].target)
    pairs = dict(project.pairs.scan())
    for pair in pairs.values():
        editor.annotator.annotate(pair)
    labels = {word.label for it in pairs.values() for word in it.target.words}
    assert {"subj", "comp:obj", "comp:aux", "mod"} <= labels <= {"", *SUD.labels}
    assert human_values(pairs[pair_id].target) == given


def test_related_treebanks_teach_the_schemes_labels():
    english = Treebank("en", "a", [parse_sentence(conllu(IN_UD))])
    labels = set(learn_prior(None, [english], SILENT, SUD).network.classes[Layer.LABEL])
    assert {"subj", "comp:aux"} <= labels <= SUD.labels


def test_a_source_in_sud_is_projected_as_it_is(empty):
    set_scheme(empty, SUD.including([Value(Layer.LABEL, "mod$place")]))
    source = parse_sentence(conllu(IN_SUD))
    pair = Pair(source, source.without_annotation())
    for word in source.words:
        pair.links.link((word.id, word.id))
    projector_for(empty.settings.current).project(pair)
    arcs = [(it.head, it.label) for it in pair.target.words]
    assert arcs == [(2, "subj"), (0, "root"), (2, "comp:aux"), (3, "mod$place")]


def test_features_are_completed_commonest_for_the_tag_first():
    feats = [("NOUN", "Case=Gen|Poss=Yes")] * 2 + [("VERB", "Case=Loc|Person=1")]
    usage = Usage(Word(1, form="a", tag=tag, feats=it) for tag, it in feats)

    def first(tag, marked):
        return usage.completions(UD, tag, marked.replace("§", ""), marked.index("§"))[0].text

    assert (first("NOUN", "p§"), first("VERB", "p§")) == ("Poss=", "Person=")
    assert (first("NOUN", "Case=§"), first("VERB", "Case=§")) == ("Case=Gen", "Case=Loc")
    assert first("NOUN", "Case=Gen,§") == "Case=Gen,Loc"
    assert first("NOUN", "Case=Gen|§") == "Case=Gen|Poss="
    assert first("NOUN", "Case=g§x|Poss=Yes") == "Case=Gen|Poss=Yes"


def test_trees_check_takes_a_kind_or_a_project(empty, write):
    path = write("a.conllu", conllu(IN_SUD, AKK.name) + "\n\n")
    set_scheme(empty, SUD)

    def run(name):
        return CliRunner().invoke(app, ["trees", "check", str(path), "--scheme", str(name)])

    assert run("sud").exit_code == 0
    assert "mod$place" in run(empty.path).output
    assert "is no scheme" in run("sudd").output
