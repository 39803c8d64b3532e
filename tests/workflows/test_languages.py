import shutil

import pytest
from helpers import CASES

from treegraft.engine.annotation import Flag, Side, Status
from treegraft.engine.annotation.values import Field
from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.formats.sources import Sources
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.corpus.importing import add_corpus
from treegraft.engine.workflows.corpus.languages import (
    Languages,
    add_translation,
    languages_of,
    set_languages,
)
from treegraft.engine.workflows.corpus.regrouping import merge_with_next, split_pair
from treegraft.engine.workflows.merging.planning import apply_merge, plan_merge
from treegraft.engine.workflows.treebank.editing import Editor
from treegraft.engine.workflows.treebank.searching import search


@pytest.fixture
def english(tmp_path):
    path = tmp_path / "english.txt"
    path.write_text("".join(f"This is line {n} . It ends here .\n" for n in range(1, 151)))
    return Sources((path,), "English")


def show(project, key):
    now = languages_of(project)
    set_languages(project, Languages(now.target, now.translations, key))


def test_each_translation_keeps_its_own_links_and_flag_and_all_is_undone(project, english):
    editor, before = Editor(project), project.pairs.all()
    assert add_translation(project, english).count == 150
    show(project, "en")
    assert project.pairs.summary(7).source_text.startswith("This is line 7")
    assert [hit.pair_id for hit in search(project, "7", Side.SOURCE)] == [7]
    editor.toggle_link(1, (1, 2))
    editor.toggle_flag(1, Flag.BAD_TRANSLATION)
    show(project, "")
    first = project.pairs[1]
    assert (first.source, first.links, first.flags) == (before[0].source, before[0].links, Flag(0))
    assert (list(first.others["en"].links.present), first.others["en"].is_bad) == ([(1, 2)], True)
    editor.go_back_to(0)
    assert (project.pairs.all(), languages_of(project).translations) == (before, {"": "zh"})
    assert project.pairs.summary(7).source_text == before[6].source.text


def test_hidden_translations_follow_words_and_sentences(project, english):
    editor = Editor(project)
    add_translation(project, english)
    show(project, "en")
    editor.toggle_link(1, (1, 2))
    editor.toggle_link(1, (7, 5))
    show(project, "")
    form = project.pairs[1].target[1].form
    editor.split_word(1, Side.TARGET, 1, [form[:2], form[2:]])
    whole = project.pairs[1].others["en"]
    assert sorted(whole.links.present) == [(1, 3), (7, 6)]
    _, second = split_pair(editor, 1, 5, 3).pair_ids
    assert project.pairs[second].others["en"].source.text == "It ends here ."
    merge_with_next(editor, 1)
    joined = project.pairs[1].others["en"]
    assert (joined.source.forms, joined.links) == (whole.source.forms, whole.links)


def test_lines_keep_their_sentences_after_a_split_and_a_join(project, english):
    split_pair(Editor(project), 2, 2, 2)
    merge_with_next(Editor(project), 5)
    assert add_translation(project, english).count == 147
    lines = {key: it.others["en"].source[4].form for key, it in project.pairs.scan() if it.others}
    assert all(str(key) == line for key, line in lines.items())


def test_a_file_of_another_length_is_refused(project, tmp_path):
    (tmp_path / "short.txt").write_text("One\nTwo\n")
    with pytest.raises(TreegraftError, match="2 sentences, but the corpus has 150"):
        add_translation(project, Sources((tmp_path / "short.txt",), "en"))


def test_a_plain_treebank_gets_a_source(empty, tmp_path):
    add_corpus(empty, CorpusFiles((CASES / "conllu/clean.conllu",)))
    (tmp_path / "en.txt").write_text("One\nTwo\nThree\n")
    add_translation(empty, Sources((tmp_path / "en.txt",), "en"))
    assert [(it.source.text, it.status) for it in empty.pairs.all()][1] == ("Two", Status.REVIEWED)
    assert str(languages_of(empty)) == "Target: Uyghur. Translations: English (shown)."


def test_a_colleagues_translation_and_its_links_are_merged(project, english, tmp_path):
    with Project.open(shutil.copy(project.path, tmp_path / "copy.treegraft")) as copy:
        add_translation(copy, english)
        show(copy, "en")
        Editor(copy).toggle_link(1, (1, 2))
        Editor(copy).set_value(2, Side.SOURCE, 1, Field.LEMMA, "this")
    chinese = project.pairs[1].source
    plan = plan_merge(project, copy.path)
    assert not plan.contested
    apply_merge(project, plan, {})
    assert project.pairs[1].source == chinese
    show(project, "en")
    assert ((1, 2) in project.pairs[1].links, project.pairs[2].source[1].lemma) == (True, "this")
    Editor(project).toggle_sure(1, (1, 2))
    with Project.open(copy.path) as copy:
        Editor(copy).toggle_link(1, (1, 2))
    show(project, "")
    [contested] = plan_merge(project, copy.path).contested
    assert [(it.aspect, *contested.describe(it)) for it in contested.conflicts] == [
        ("links (en)", "1?2", "1×2")
    ]


def test_languages_are_renamed_with_their_comments(project):
    set_languages(project, Languages("Kazakh", {"": "yue"}, ""))
    assert project.settings.current.target.code == "kk"
    assert project.pairs[1].target.get_comment("text_yue") == project.pairs[1].source.text
    with pytest.raises(TreegraftError, match="seems to be Chinese"):
        set_languages(project, Languages("kk", {"": "ug"}, ""))
    Editor(project).undo()
    assert str(languages_of(project)) == "Target: Uyghur. Translations: Chinese (shown)."


def test_pairs_give_their_source_to_sentences_that_are_there_without_one(empty, tmp_path):
    add_corpus(empty, CorpusFiles((CASES / "conllu/clean.conllu",)))
    before = empty.pairs[2]
    (tmp_path / "pairs.txt").write_text(f"他读书。 ||| {before.target.text}\n你好。 ||| سالام.\n")
    add_corpus(empty, CorpusFiles((tmp_path / "pairs.txt",)))
    assert (len(empty.pairs), empty.pairs[2].source.text) == (4, "他读书。")
    assert (empty.pairs[2].target, empty.pairs[2].status) == (before.target, Status.REVIEWED)
