import pytest
from helpers import CASES

from treegraft.engine.annotation import Flag, Side, Status
from treegraft.engine.errors import BadInput, EditRefused, TreegraftError
from treegraft.engine.formats.conllu import load_conllu
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.corpus.exporting import export
from treegraft.engine.workflows.corpus.importing import import_corpus
from treegraft.engine.workflows.corpus.repairing import repair
from treegraft.engine.workflows.treebank.editing import Editor

CLEAN = CASES / "conllu/clean.conllu"
TWO_FILES = (CASES / "bitext/clean.zh.txt", CASES / "bitext/clean.ug.txt")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "new.treegraft"


def exported(path, name):
    with Project.open(path) as project:
        export(project, path.with_name(name))
    return path.with_name(name)


def statuses(path):
    with Project.open(path) as project:
        return [pair.status for _, pair in project.pairs.scan()]


@pytest.mark.parametrize(
    "name", ["multiword-tokens", "empty-nodes", "comments", "partial-tree", "cycle", "nine-columns"]
)
def test_an_untouched_treebank_comes_back_byte_for_byte(name, path):
    original = CASES / f"conllu/{name}.conllu"
    import_corpus(path, CorpusFiles((original,)))
    assert exported(path, "out.conllu").read_bytes() == original.read_bytes()


def test_finished_trees_count_as_reviewed_unless_they_are_guesses(path, tmp_path):
    import_corpus(path, CorpusFiles((CASES / "conllu/partial-tree.conllu",)))
    assert statuses(path) == [Status.REVIEWED, Status.IN_PROGRESS, Status.UNREVIEWED]
    guessed = tmp_path / "guessed.treegraft"
    import_corpus(guessed, CorpusFiles((CLEAN,)), guessed=[Side.TARGET])
    assert statuses(guessed) == [Status.UNREVIEWED] * 3


def test_guesses_never_pass_for_gold_after_a_round_trip(project, path, tmp_path):
    Editor(project).accept(1)
    export(project, tmp_path / "all.conllu")
    first, second = (tmp_path / "all.conllu").read_text().split("\n\n")[:2]
    assert not any(f"{layer}Origin" in first for layer in ("Head", "Label", "Tag"))
    assert "LemmaOrigin" in first
    assert all("HeadOrigin=" in line for line in second.splitlines() if line[0] != "#")
    import_corpus(path, CorpusFiles((tmp_path / "all.conllu",)))
    assert statuses(path) == [Status.REVIEWED] + [Status.UNREVIEWED] * 149
    assert exported(path, "again.conllu").read_bytes() == (tmp_path / "all.conllu").read_bytes()


def test_export_by_status(project, tmp_path):
    Editor(project).accept(2)
    assert export(project, tmp_path / "gold.conllu", [Status.REVIEWED]).written == 1
    assert [it.sent_id for it in load_conllu(tmp_path / "gold.conllu")] == ["sample-002"]


def test_new_sentences_get_an_id_their_text_and_their_source(path):
    import_corpus(path, CorpusFiles((TWO_FILES[0], CASES / "bitext/empty-line.ug.txt")))
    sentences = load_conllu(exported(path, "out.conllu"))
    assert [sentence.sent_id for sentence in sentences] == ["ug-1", "ug-3", "ug-4"]
    source, target = (file.read_text().splitlines()[0] for file in TWO_FILES)
    assert (sentences[0].get_comment("text_zh"), sentences[0].text) == (source, target)


def test_links_come_back_even_from_a_line_that_waits_for_repair(path):
    links = CASES / "links/out-of-range.align"
    report = import_corpus(path, CorpusFiles(TWO_FILES, tokenised=True, links=links))
    assert (report.pairs, len(report.problems)) == (3, 1)
    lines = zip(
        *(it.read_text().splitlines() for it in (exported(path, "o.align"), links)), strict=True
    )
    assert all(sorted(ours.split()) == sorted(theirs.split()) for ours, theirs in lines)


def test_the_table_names_each_links_origin_and_can_be_imported(project, path, tmp_path):
    editor = Editor(project)
    editor.toggle_link(1, (1, len(project.pairs[1].target.words)))
    export(project, tmp_path / "pairs.tsv")
    row = (tmp_path / "pairs.tsv").read_text().splitlines()[1].split("\t")
    assert len(row[-1].split()) == len(row[-2].split())
    assert {origin.partition(":")[0] for origin in row[-1].split()} == {"confirmed", "predicted"}
    assert import_corpus(path, CorpusFiles((tmp_path / "pairs.tsv",))).pairs == 150


def test_a_refused_import_makes_no_project(path):
    with pytest.raises(BadInput):
        import_corpus(path, CorpusFiles((TWO_FILES[0], CASES / "bitext/missing-line.ug.txt")))
    assert not list(path.parent.iterdir())


def test_a_second_import_replaces_nothing(path):
    import_corpus(path, CorpusFiles((CLEAN,)))
    assert import_corpus(path, CorpusFiles((CLEAN,))).pairs == 3
    assert statuses(path) == [Status.REVIEWED] * 6


def test_another_language_is_refused(path):
    import_corpus(path, CorpusFiles((CLEAN,)))
    with pytest.raises(TreegraftError, match="new project"):
        import_corpus(path, CorpusFiles((CASES / "conllu/multiword-tokens.conllu",), "", "tr"))


def test_a_line_that_is_empty_on_both_sides_keeps_its_place_among_the_links(path, tmp_path):
    for name, text in (("a", "x\n\ny\n"), ("b", "v\n\nw\n"), ("links", "0-0\n\n0p0\n")):
        (tmp_path / name).write_text(text)
    import_corpus(path, CorpusFiles((tmp_path / "a", tmp_path / "b"), links=tmp_path / "links"))
    assert exported(path, "out.align").read_text() == "0-0\n\n0p0\n"


@pytest.mark.parametrize(
    ("languages", "cause"), [(("ug", "zh"), "swapped"), (("Chinse", "ug"), "mean Chinese")]
)
def test_a_slip_in_the_languages_is_refused(path, languages, cause):
    with pytest.raises(TreegraftError, match=cause):
        import_corpus(path, CorpusFiles(TWO_FILES, *languages))


def test_invisible_marks_between_words_are_kept_beside_a_valid_text(path, tmp_path):
    (tmp_path / "pairs.tsv").write_text("one two\tbir \u200e ikki\n")
    import_corpus(path, CorpusFiles((tmp_path / "pairs.tsv",)))
    [sentence] = load_conllu(exported(path, "out.conllu"))
    assert (sentence.text, sentence.get_comment("text_as_written")) == (
        "bir ikki",
        "bir \u200e ikki",
    )


def test_repeated_pairs_are_pointed_out(path):
    import_corpus(path, CorpusFiles(TWO_FILES))
    report = import_corpus(path, CorpusFiles((TWO_FILES[0], CASES / "bitext/nfd.ug.txt")))
    assert "4 (number 5, 6, 7, 8)" in report.notes[-1]
    with Project.open(path) as project:
        assert [Flag.REPEATED in pair.flags for _, pair in project.pairs.scan()] == [0] * 4 + [
            1
        ] * 4


def test_conll_x_comes_back_as_it_was_and_its_phead_is_no_enhanced_arc(path):
    original = CASES / "conllu/conll-x.conll"
    import_corpus(path, CorpusFiles((original,)))
    assert exported(path, "out.conll").read_bytes() == original.read_bytes()
    with Project.open(path) as project:
        before = [word.deps for word in project.pairs[1].target.words]
        Editor(project).set_head(1, Side.TARGET, 1, 2)
        assert [word.deps for word in project.pairs[1].target.words] == before


def test_a_broken_tree_is_repaired_as_text(path):
    import_corpus(path, CorpusFiles((CASES / "conllu/spaces-for-tabs.conllu",)))
    with Project.open(path) as project:
        with pytest.raises(EditRefused, match="line 5: spaces"):
            repair(Editor(project), 2, "", project.pairs[2].unread.target)
        repair(Editor(project), 2, "", CLEAN.read_text().split("\n\n")[1])
    assert exported(path, "out.conllu").read_bytes() == CLEAN.read_bytes()


def test_a_missing_translation_and_a_bad_link_are_repaired(path):
    files = (TWO_FILES[0], CASES / "bitext/empty-line.ug.txt")
    import_corpus(
        path, CorpusFiles(files, tokenised=True, links=CASES / "links/out-of-range.align")
    )
    with Project.open(path) as project:
        unread, target = project.pairs[2].unread, TWO_FILES[1].read_text().splitlines()[1]
        with pytest.raises(EditRefused, match="5-8"):
            repair(Editor(project), 2, unread.source, target, unread.links)
        repair(Editor(project), 2, unread.source, target, unread.links.replace("5-8", "5-2"))
        pair = project.pairs[2]
    assert (pair.target.sent_id, len(pair.source.words), len(pair.links)) == ("ug-2", 7, 7)


def test_glosses_of_a_sentence_that_the_project_has_untranslated_are_kept(path, write):
    import_corpus(path, CorpusFiles((write("plain.txt", "ni sola\n"),)))
    glossed = write("glossed.txt", "\\tx ni sola\n\\ge not sleep\n\\ft No sleep.\n")
    import_corpus(path, CorpusFiles((glossed,)))
    with Project.open(path) as project:
        assert "sleep" in [word.get_misc("Gloss") for word in project.pairs[2].target.words]
