"""Rules that split or join words, and clitics: run once, standing, in jobs and in models."""

import random
import shutil

import pytest

from treegraft.engine.annotation import Layer, Origin, Pair, Side, Span, Status, words
from treegraft.engine.annotation.resplitting import split_again
from treegraft.engine.annotation.sentence import Raw
from treegraft.engine.annotation.values import Field
from treegraft.engine.errors import EditRefused
from treegraft.engine.formats.conllu import format_sentence, parse_sentence
from treegraft.engine.formats.pharaoh import parse_links
from treegraft.engine.languages import build_language, get_language
from treegraft.engine.languages.grammar import Affix, AffixKind, Entry, Grammar, RuleText
from treegraft.engine.parsing.parser import Parser
from treegraft.engine.search.actions import read_rule
from treegraft.engine.search.splitting import grammar_splitter
from treegraft.engine.search.syntax import QueryError
from treegraft.engine.store.job_workspace import job_workspace, take_results
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.collections import COLLECTIONS
from treegraft.engine.workflows.corpus.exporting import export
from treegraft.engine.workflows.grammar.editing import put_affix, put_rule, remove_rule
from treegraft.engine.workflows.grammar.rules import apply_once, preview
from treegraft.engine.workflows.merging.planning import apply_merge, plan_merge
from treegraft.engine.workflows.segmenting import split_project
from treegraft.engine.workflows.treebank.editing import Editor
from treegraft.engine.workflows.treebank.parsers import split_raw_text
from treegraft.engine.workflows.treebank.searching import Replacement, replace, search
from treegraft.engine.workflows.treebank.training import reannotate

DU = "form=du => split de le"
KI = Affix(AffixKind.ENCLITIC, ("-ki",), tags=("ADP",))
AFFIXES = (
    KI,
    Affix(AffixKind.SUFFIX, ("de", "da", "in")),
    Affix(AffixKind.ENCLITIC, ("'n", "'r")),
    Affix(AffixKind.ENCLITIC, ("dir",), slot=2),
    Affix(AffixKind.PROCLITIC, ("l'", "wa")),
)
ENTRIES = (Entry("ev", "NOUN"), Entry("bel", "NOUN"), Entry("belki", "ADV"), Entry("o'r", "X"))


def shown(sentence):
    """A multiword token is `du=de+le`."""
    forms = sentence.forms
    return "|".join(
        f"{it.form}={'+'.join(forms[it.first - 1 : it.last])}" if hasattr(it, "first") else it.form
        for it in sentence.tokens
    )


def raw(text):
    sentence = get_language("fr").split(text)
    sentence.raw = Raw()
    return Pair(target=sentence)


def with_rules(*texts):
    rules = tuple(RuleText(f"r{at}", text) for at, text in enumerate(texts))
    return build_language("fr", Grammar(ENTRIES, AFFIXES, rules))


@pytest.fixture
def editor(empty):
    empty.settings.change(target_language="fr")
    empty.pairs.add(raw("le goût du pain du jour"))
    return Editor(empty)


def words_of(project, pair_id=1):
    return shown(project.pairs[pair_id].target)


WHOLE, SPLIT = "le|goût|du|pain|du|jour", "le|goût|du=de+le|pain|du=de+le|jour"


@pytest.mark.parametrize(
    ("rule", "text", "expected"),
    [
        (DU, "Du pain, DU vin", "Du=De+le|pain|,|DU=DE+LE|vin"),
        ("form=*mi => split -mi", "mi geldimi", "mi|geldimi=geldi+mi"),
        ("form=* => split qu'-", "Qu’il", "Qu’il=Qu’+il"),
        ("form=* => split /(.+?)(me)?(lo)/", "dámelo verlo", "dámelo=dá+me+lo|verlo=ver+lo"),
        ("form=* => split /(.+)'s/ $1 is", "it's his", "it's=it+is|his"),
        ("form=aa => split aa aa", "aa", "aa=aa+aa"),
        ("/\\d+/ /\\d{3}/ => join", "1 000 000 de 2", "1 000 000|de|2"),
        ("e - => join", "e-mail e", "e-|mail|e"),
        ("tag=NOUN => split e v", "ev su", "ev=e+v|su"),
        ("form=au => split à le", "l'au", "l'au=l'+à+le"),
    ],
)
def test_a_standing_rule_splits_or_joins(rule, text, expected):
    sentence = grammar_splitter(with_rules(rule))(raw(text).target)
    assert shown(sentence) == expected
    assert sentence.text == sentence.spelled_out() == text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("evdeki masadaki", "evdeki=evde+ki|masadaki=masada+ki"),
        ("eski iki ki belki", "eski|iki|ki|belki"),
        ("o Helsinki İzmir'deki", "o|Helsinki|İzmir'deki=İzmir'de+ki"),
        ("evdekidir evdirki", "evdekidir=evde+ki+dir|evdirki"),
        ("Mae’n i'r o’r", "Mae’n=Mae+’n|i'r=i+'r|o’r"),
        ("l'eau waev water", "l'eau=l'+eau|waev=wa+ev|water"),
    ],
)
def test_a_clitic_needs_evidence_of_its_host(text, expected):
    assert shown(grammar_splitter(with_rules())(raw(text).target)) == expected


@pytest.mark.parametrize(
    ("action", "column"),
    [
        ("split", 6),
        ("split ki", 12),
        ("split /(.+)ki/", 12),
        ("split /(.+/ a b", 12),
        ("split /(a)(b)/ $1 $3", 12),
        ("split $1 b", 12),
        ("join, root", 12),
        ("root, join", 12),
        ("join x", 6),
    ],
)
def test_a_mistake_has_its_column(action, column):
    with pytest.raises(QueryError) as caught:
        read_rule(f"a => {action}", get_language("fr"))
    assert caught.value.column == column


@pytest.mark.parametrize("query", ["du label!=det", "du < tag=NOUN", "du linked.tag=ADP"])
def test_a_standing_split_cannot_ask_about_the_tree(editor, query):
    with pytest.raises(QueryError, match="before there are arcs"):
        put_rule(editor, "", RuleText("du", f"{query} => split de le"))


def test_run_once_changes_the_ticked_words_in_one_step(editor):
    project = editor.project
    editor.set_value(1, Side.TARGET, 3, Field.TAG, "DET")
    effects = list(preview(project, DU))
    assert [(it.before, it.after, it.overwrites_work) for it in effects] == [
        ("du", "de + le", True),
        ("du", "de + le", False),
    ]
    apply_once(editor, DU, effects[1:])
    assert words_of(project) == "le|goût|du|pain|du=de+le|jour"
    with pytest.raises(EditRefused, match="has changed"):
        apply_once(editor, DU, effects)
    editor.undo()
    assert words_of(project) == WHOLE


def test_what_is_run_once_is_a_persons_and_stays(editor):
    project, join = editor.project, "le goût => join"
    [effect] = preview(project, join)
    assert (effect.before, effect.after) == ("le + goût", "le goût")
    apply_once(editor, join, [effect])
    put_rule(editor, "", RuleText("du", DU))
    reannotate(project)
    assert words_of(project) == "le goût|du|pain|du|jour"
    with project.pairs.editing(1) as pair:
        pair.status = Status.REVIEWED
    assert {(it.overwrites_work, it.is_borne_out) for it in preview(project, DU)} == {(True, False)}


def test_removing_a_rule_brings_the_words_back(editor):
    project = editor.project
    put_rule(editor, "", RuleText("du", DU))
    put_rule(editor, "", RuleText("one", "le goût => join"))
    reannotate(project)
    assert words_of(project) == "le goût|du=de+le|pain|du=de+le|jour"
    assert split_project(project).sentences == 0
    remove_rule(editor, "du"), remove_rule(editor, "one")
    reannotate(project)
    assert project.pairs[1].target == raw("le goût du pain du jour").target


TOUCHES = {
    "tag": lambda it: it.set_value(1, Side.TARGET, 1, Field.TAG, "DET"),
    "gloss": lambda it: it.set_value(1, Side.TARGET, 1, Field.GLOSS, "the"),
    "split": lambda it: it.split_word(1, Side.TARGET, 2, ["go", "ût"]),
    "merge": lambda it: it.merge_words(1, Side.TARGET, 1),
}
ON_TOKENS = {
    "remove": lambda it: it.remove_multiword_token(1, Side.TARGET, 3),
    "respell": lambda it: it.set_token_form(1, Side.TARGET, 3, "dou"),
    "form": lambda it: it.set_value(1, Side.TARGET, 4, Field.FORM, "la"),
}


@pytest.mark.parametrize("touch", [*TOUCHES, *ON_TOKENS])
def test_a_touched_sentence_keeps_the_words_that_a_rule_gave(editor, touch):
    put_rule(editor, "", RuleText("du", DU))
    reannotate(editor.project)
    (TOUCHES | ON_TOKENS)[touch](editor)
    before = words_of(editor.project)
    remove_rule(editor, "du")
    reannotate(editor.project)
    assert words_of(editor.project) == before


def test_given_words_links_and_entities_never_shift():
    given, linked, marked = (raw("du pain") for _ in range(3))
    given.target.raw = None
    linked.links = parse_links("0-1", 1, 2, 0, reviewed=False)
    marked.target.entities.confirmed = [Span(1, 2, "PER")]
    split = grammar_splitter(with_rules(DU))
    results = [split_again(it, split) for it in (given, linked, marked, raw("du pain"))]
    assert results == [False, False, False, True]


@pytest.mark.parametrize("touch", TOUCHES)
def test_an_edit_during_the_job_keeps_its_words(editor, touch):
    project = editor.project
    put_affix(editor, None, Affix(AffixKind.ENCLITIC, ("'n",)))
    with project.pairs.editing(1) as pair:
        pair.target = raw("le goût mae'n").target
    with job_workspace(project.path) as workspace:
        reannotate(workspace)
        assert words_of(workspace) == "le|goût|mae'n=mae+'n"
    TOUCHES[touch](editor)
    edited = project.pairs[1]
    take_results(project, COLLECTIONS)
    assert project.pairs[1] == edited


def test_a_note_neither_stops_the_job_nor_takes_its_words_back(editor):
    project = editor.project
    put_rule(editor, "", RuleText("du", DU))
    with job_workspace(project.path) as workspace:
        reannotate(workspace)
    editor.set_note(1, "ask")
    take_results(project, COLLECTIONS)
    assert (words_of(project), project.pairs[1].note) == (SPLIT, "ask")
    editor.undo()
    assert (words_of(project), project.pairs[1].note) == (SPLIT, "")


@pytest.mark.parametrize("we_split", [True, False])
def test_in_a_merge_a_rules_words_give_way_to_a_persons_work(editor, tmp_path, we_split):
    project, path = editor.project, tmp_path / "theirs.treegraft"
    shutil.copy(project.path, path)
    with Project.open(path) as other:
        splitting, tagging = (editor, Editor(other))[:: 1 if we_split else -1]
        put_rule(splitting, "", RuleText("du", DU))
        reannotate(splitting.project)
        tagging.set_value(1, Side.TARGET, 3, Field.TAG, "DET")
    plan = plan_merge(project, path)
    assert not plan.contested
    apply_merge(project, plan, {})
    assert (words_of(project), project.pairs[1].target[3].tag) == (WHOLE, "DET")


@pytest.mark.parametrize("was_sent", [False, True])
def test_a_rules_words_stay_guesses_through_a_conllu_file(editor, tmp_path, was_sent):
    with editor.project.pairs.editing(1) as pair:
        pair.target.set_comment("sent_id", "a")
    if was_sent:
        export(editor.project, tmp_path / "sent.conllu")
    path = shutil.copy(editor.project.path, tmp_path / "theirs.treegraft")
    with Project.open(path) as other:
        put_rule(Editor(other), "", RuleText("du", DU))
        reannotate(other)
        export(other, tmp_path / "theirs.conllu")
    plan = plan_merge(editor.project, tmp_path / "theirs.conllu")
    apply_merge(editor.project, plan, {})
    assert editor.project.pairs[1].status is Status.UNREVIEWED
    reannotate(editor.project)
    assert not plan.contested and words_of(editor.project) == WHOLE
    text = (tmp_path / "theirs.conllu").read_text("utf-8").split("\n\n")[0]
    assert parse_sentence(text).has_guessed_words
    assert not parse_sentence(text.replace("\tle\t", "\tla\t")).has_guessed_words


def test_new_words_get_links_and_trees(project):
    pair_id, _ = next(project.pairs.scan(Status.UNREVIEWED))
    with project.pairs.editing(pair_id) as pair:
        pair.target.raw = Raw()
    form = max(pair.target.forms, key=len)
    put_rule(Editor(project), "", RuleText("cut", f"form={form} => split -{form[-2:]}"))
    reannotate(project)
    pair = project.pairs[pair_id]
    assert [it.form for it in pair.target.multiword_tokens] == [form]
    assert pair.links and all(word.head is not None for word in pair.target.words)


def test_what_a_parser_has_learned_and_its_grammar_compose():
    language = with_rules(DU)
    tree = grammar_splitter(language)(raw("mae'n a b").target)
    tree[1].head, tree[1].label = 0, "root"
    parser = Parser.train(language, reviewed=[tree])
    sentence = raw("mae'n du a b").target
    assert shown(parser.split(sentence.text)) == "mae'n=mae+'n|du|a|b"
    assert shown(split_raw_text(parser, sentence)) == "mae'n=mae+'n|du=de+le|a|b"


@pytest.mark.parametrize("seed", range(30))
def test_any_rules_keep_the_text_and_can_be_taken_back(seed):
    rng = random.Random(seed)
    pieces = ["du", "evdeki", "a", "mae'n", "l'eau", ",", "-", "Du"]
    text = "".join(rng.choice(pieces) + rng.choice(["", " ", " "]) for _ in range(8)).strip()
    rules = [DU, "a => join", "form=* => join", "form=* => split /(.)(.+)/", "form=* => split -u"]
    pair = raw(text)
    for _ in range(3):
        split = grammar_splitter(with_rules(*rng.choices(rules, k=3)))
        split_again(pair, split)
        assert pair.target.spelled_out() == text
        assert shown(parse_sentence(format_sentence(pair.target))) == shown(split(raw(text).target))
    split_again(pair, lambda it: it)
    assert pair == raw(text)


@pytest.mark.parametrize("by_rule", [True, False])
def test_setting_a_feature_confirms_no_guessed_one(editor, by_rule):
    project, rule = editor.project, "du => set Case=Gen"
    with project.pairs.editing(1) as pair:
        pair.target[3].guess(Layer.FEATS, "Case=Nom|Number=Sing", Origin.predicted())
        pair.target[5].feats = "Case=Nom|Number=Sing"
    if by_rule:
        apply_once(editor, rule, list(preview(project, rule)))
    else:
        replace(editor, list(search(project, "du")), Replacement(Field.FEATS, "Case=Gen"))
    target = project.pairs[1].target
    assert (target[3].feats, target[5].feats) == ("Case=Gen", "Case=Gen|Number=Sing")
    assert target[3].is_fixed(Layer.FEATS)


def test_a_rule_gives_plain_words_in_a_script_without_spaces():
    language = build_language("km", Grammar(rules=(RuleText("r", "form=សាលា => split សា លា"),)))
    assert shown(grammar_splitter(language)(language.split("ខ្ញុំទៅសាលា"))) == "ខ្ញុំ|ទៅ|សា|លា"


def test_a_split_by_hand_reaches_the_untouched_sentences_until_it_is_taken_back(editor):
    project = editor.project
    other, kept = (project.pairs.add(raw(it)) for it in ("Du vin perdu", "du thé"))
    with project.pairs.editing(kept) as pair:
        pair.target[2].tag = "NOUN"
    with project.pairs.editing(1) as pair:
        words.split_word(pair, Side.TARGET, 3, ["de", "le"])
    assert split_project(project).sentences == 1
    assert words_of(project, other) == "Du=De+le|vin|perdu"
    assert (words_of(project), words_of(project, kept)) == (
        "le|goût|du=de+le|pain|du|jour",
        "du|thé",
    )
    assert project.pairs[other].is_untouched
    assert split_project(project).sentences == 0
    with project.pairs.editing(1) as pair:
        words.merge_words(pair, Side.TARGET, 3)
    split_project(project)
    assert words_of(project, other) == "Du|vin|perdu"
