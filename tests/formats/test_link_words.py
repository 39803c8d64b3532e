import pytest

from treegraft.engine.errors import BadInput
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.formats.link_words import LinkWords
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.corpus.exporting import export
from treegraft.engine.workflows.corpus.importing import import_corpus
from treegraft.engine.workflows.treebank.batch import align_files

TEXT = "Dr. Kaya came\tDr. Kaya geldi\nShe came\tO geldi\n"
KAYA = [("Kaya", "Kaya")]


def corpus(folder, links, text=TEXT, language="tr", **options):
    (folder / "a.tsv").write_text(text, "utf-8")
    (folder / "a.align").write_text(links, "utf-8")
    return CorpusFiles((folder / "a.tsv",), "en", language, links=folder / "a.align", **options)


def linked(files):
    pair = next(files.pairs())
    return [(pair.source[it.source].form, pair.target[it.target].form) for it in pair.links]


def test_old_links_keep_the_old_words_and_say_so(tmp_path):
    files = corpus(tmp_path, "2-2 3-3\n0-0\n")
    assert linked(files) == [*KAYA, ("came", "geldi")]
    assert any("0.1" in it and "line 1" in it for it in files.notes())


def test_links_that_fit_both_are_refused_until_the_user_says(tmp_path):
    with pytest.raises(BadInput, match="--links-words old"):
        linked(corpus(tmp_path, "2-2\n0-0\n"))
    assert linked(corpus(tmp_path, "2-2\n0-0\n", links_words=LinkWords.OLD)) == KAYA
    assert linked(corpus(tmp_path, "1-1\n0-0\n", links_words=LinkWords.NEW)) == KAYA


def test_links_that_only_fit_todays_words_count_those(tmp_path):
    files = corpus(tmp_path, "1-1\n", "I go to school\tខ្ញុំទៅសាលា\n", "km")
    assert linked(files) == [("go", "ទៅ")]
    assert not files.link_notes


@pytest.mark.parametrize("words", LinkWords)
def test_an_export_comes_back_right(tmp_path, words):
    links = "1-1\n0-0\n" if words is LinkWords.NEW else "2-2 3-3\n0-0\n"
    files = corpus(tmp_path, links, links_words=words)
    before = linked(files)
    import_corpus(tmp_path / "p.treegraft", files)
    with Project.open(tmp_path / "p.treegraft") as project:
        export(project, tmp_path / "out.align")
    assert linked(corpus(tmp_path, (tmp_path / "out.align").read_text("utf-8"))) == before


def test_the_aligners_file_counts_todays_words(tmp_path):
    files = corpus(tmp_path, "")
    align_files(CorpusFiles(files.files, "en", "tr"), files.links)
    assert KAYA[0] in linked(files)
    assert next(files.pairs()).source.forms[0] == "Dr."


def test_links_to_words_that_were_changed_in_a_project_wait_for_repair(tmp_path):
    _, pair = corpus(tmp_path, "\n0-0\t\t\n").pairs()
    assert "--tokenised" in pair.unread.problem.cause
