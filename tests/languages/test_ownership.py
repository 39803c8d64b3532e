"""A language declares what it knows, and each project holds its own."""

import pickle

import pytest

from treegraft.engine.alignment.stems import stemmer_for
from treegraft.engine.annotation import Pair
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.languages import _MODULES, Language, RuleSet, get_language
from treegraft.engine.languages.grammar import Affix, AffixKind, Grammar, WordList
from treegraft.engine.languages.keys import lexeme_key
from treegraft.engine.languages.uyghur import Uyghur, script
from treegraft.engine.progress import SILENT
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.corpus.importing import add_corpus
from treegraft.engine.workflows.treebank import aligning, annotator


class Hyphenating(Language):
    """Knows its script, and nothing of its grammar."""

    def normalise(self, text):
        return super().normalise(text).replace("ş", "s")

    def tokenise(self, text):
        return text.split()


@pytest.fixture
def projects(tmp_path):
    with (
        Project.create(tmp_path / "ours.treegraft") as ours,
        Project.create(tmp_path / "theirs.treegraft") as theirs,
    ):
        yield ours, theirs


def teach(projects, language):
    """Both projects are in the language, and the first has this object for it."""
    projects[0].settings.current.built[language.code] = language
    for project in projects:
        project.settings.change(target_language=language.code)
    return [project.settings.current for project in projects]


def uyghur_with(**parts):
    return Uyghur("ug").with_grammar(Grammar(**parts))


ZUMBALAR = WordList("mine", ("zumbalar",), "NOUN")


def projected(settings, text):
    pair = Pair(target=settings.target.split(script.to_arabic(text)))
    annotator.projector_for(settings).project(pair)
    return pair.target


@pytest.mark.parametrize("module", _MODULES.values())
def test_a_module_declares_what_it_overrides(module):
    assert module.has_stemmer == (module.stem is not Language.stem)
    assert module.has_analyser == (module.analyse is not Language.analyse)


def test_a_module_that_knows_only_its_script_still_learns_stems():
    stems = ("baş", "göz", "kol", "dil", "yol", "taş")
    forms = [stem + ending for stem in stems for ending in ("", "lar")]
    stemmer = stemmer_for(Hyphenating("tr"), forms, SILENT)
    assert stemmer("başlar").stem == stemmer("baş").stem == "bas"


@pytest.mark.parametrize("language", [Hyphenating("tr"), get_language("km"), get_language("zh")])
def test_a_module_with_no_grammar_is_treated_like_no_module(language, projects, monkeypatch):
    ours, theirs = projects
    teach([ours], language)
    passes = []
    monkeypatch.setattr(aligning, "_align", lambda project, *_: passes.append(project))
    monkeypatch.setattr(aligning, "projected_trees", lambda *_: [language.split("a")])
    monkeypatch.setattr(aligning, "train_parser", lambda *_: None)
    aligning.align_pairs(ours, aligning.Aids())
    assert passes == [ours, ours]
    assert annotator.Annotator(ours)._guesses is annotator.Annotator(theirs)._guesses


def test_projects_hold_equal_languages_but_not_the_same(projects):
    for project in projects:
        project.settings.change(target_language="ug")
    ours, theirs = (project.settings.current.target for project in projects)
    assert ours == theirs != get_language("km")
    assert ours is not theirs and ours is not get_language("ug")
    projects[0].settings.change(queue="doubt")
    with projects[0].for_this_thread() as again:
        assert ours is projects[0].settings.current.target is again.settings.current.target


def test_one_projects_tokeniser_splits_only_its_own_text(projects, tmp_path):
    teach(projects, Hyphenating("tr"))
    (tmp_path / "pairs.tsv").write_text("slowly\tyavaş-yavaş\n", encoding="utf-8")
    for project in projects:
        add_corpus(project, CorpusFiles((tmp_path / "pairs.tsv",), "en", "tr"))
    assert [len(project.pairs[1].target.words) for project in projects] == [1, 3]


def test_one_projects_lexicon_leaves_another_alone(projects):
    ours, theirs = teach(projects, uyghur_with(lists=(ZUMBALAR,)))
    keys = [lexeme_key(it.target, "zumbalar") for it in (theirs, ours, theirs)]
    assert keys == ["zumba", "zumbalar", "zumba"]


def test_one_projects_suffix_leaves_another_alone(projects):
    suffix = Affix(
        AffixKind.SUFFIX, ("zuz",), gloss="DIM", from_slot="noun", to_slot="end", weight=2
    )
    ours, theirs = teach(projects, uyghur_with(affixes=(suffix,)))
    found = [it.target.analyse("kitabzuz").suffixes for it in (theirs, ours, theirs)]
    assert found == [(), ("DIM",), ()]


def test_rules_ask_the_projects_own_word_classes(projects):
    ours, theirs = teach(projects, uyghur_with(lists=(WordList("light-verb", ("oqu",)),)))
    labels = [projected(it, "men kitab oqudum")[2].label for it in (theirs, ours, theirs)]
    assert labels[0] == labels[2] == "obj" != labels[1]


def test_one_projects_rules_leave_another_alone(projects):
    language = Uyghur("ug")
    language.rule_set = RuleSet.UNIVERSAL
    ours, theirs = teach(projects, language)
    assert [projected(it, "men kitab oqudum")[1].label for it in (ours, theirs)] == ["", "nsubj"]


def test_a_language_goes_to_another_process_without_its_caches():
    language = uyghur_with(lists=(ZUMBALAR,))
    assert lexeme_key(language, "kitablar") == "kitab" and language.caches
    copy = pickle.loads(pickle.dumps(language))
    assert not copy.caches
    assert copy.stem("zumbalar") == "zumbalar"
