import pytest
from helpers import heads
from typer.testing import CliRunner

from treegraft.engine.annotation import Flag, Layer, OriginKind, Side, Tree
from treegraft.engine.cli import app
from treegraft.engine.formats.conllu import load_conllu, write_conllu
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.formats.sources import Sources
from treegraft.engine.languages import get_language
from treegraft.engine.store.models import Role
from treegraft.engine.workflows.corpus.importing import add_corpus
from treegraft.engine.workflows.corpus.languages import add_translation
from treegraft.engine.workflows.treebank import pipeline, sources
from treegraft.engine.workflows.treebank.editing import Editor
from treegraft.engine.workflows.treebank.explaining import explain
from treegraft.engine.workflows.treebank.parsers import train_parser

WORDS = [(f"kim{a}", f"run{b}", f"map{c}") for a in "abc" for b in "def" for c in "ghi"]


@pytest.fixture
def files(tmp_path):
    """One text, as itself and with trees in which the first word is a subject or a vocative."""
    text = tmp_path / "text.txt"
    text.write_text("".join(" ".join(words) + "\n" for words in WORDS))
    for label in ("nsubj", "vocative"):
        rows = (("NOUN", 2, label), ("VERB", 0, "root"), ("NOUN", 2, "obj"))
        trees = [get_language("en").split(" ".join(words)) for words in WORDS]
        for word in (word for sentence in trees for word in sentence.words):
            word.tag, word.head, word.label = rows[word.id - 1]
        write_conllu(tmp_path / f"{label}.conllu", trees)
    return text, tmp_path / "nsubj.conllu", tmp_path / "vocative.conllu"


def fill(project, target, **sources):
    (code, first), *more = sources.items()
    add_corpus(project, CorpusFiles((first, target), code, "wo"))
    for code, path in more:
        add_translation(project, Sources((path,), code))


def test_hidden_translations_are_parsed_and_linked_and_outvote_the_shown_one(empty, files):
    text, subject, vocative = files
    fill(empty, text, en=vocative, fr=subject, de=text, es=text)
    key = pipeline.pipeline_key(empty)
    german = train_parser(get_language("de"), load_conllu(subject))
    empty.models.add(Role.SOURCE_PARSER, german.to_bytes(), {}, language="de")
    assert pipeline.pipeline_key(empty) != key
    assert pipeline.align_and_project(empty).passed_over == ["es"]
    pair = empty.pairs[1]
    assert [key for key, it in pair.others.items() if it.links] == ["de", "fr"]
    assert (heads(pair.target), pair.target[1].label) == ([2, 0, 2], "nsubj")
    votes = explain(pair, Side.TARGET, pair.target[1], empty.settings.current)[-4:]
    said = dict(line.split(": ") for line in votes)
    assert "vocative of" in said["English"]
    assert "nsubj of" in said["French"]
    assert said["Spanish"].startswith("no vote")

    Editor(empty).toggle_flag(1, Flag.BAD_TRANSLATION)
    assert empty.pairs[1].target[1].origin(Layer.HEAD).kind is OriginKind.PROJECTED


def test_the_shown_translation_may_be_the_one_that_is_passed_over(empty, files):
    text, subject, _ = files
    fill(empty, text, en=text, es=text)
    with pytest.raises(sources.NoSourceTrees):
        pipeline.align_and_project(empty)
    add_translation(empty, Sources((subject,), "fr"))
    assert pipeline.align_and_project(empty).passed_over == ["en", "es"]
    assert all(heads(pair.target) == [2, 0, 2] for pair in empty.pairs.all())


def test_a_corrected_link_or_source_arc_changes_the_vote_at_once(empty, files):
    text, subject, vocative = files
    fill(empty, text, en=vocative, fr=subject)
    for pair_id, pair in empty.pairs.scan():
        cells = dict.fromkeys([(1, 1), (2, 2), (3, 3)], 0.8)
        for links in (pair.links, pair.others["fr"].links):
            links.replace_guesses(cells, cells)
        empty.pairs.put(pair_id, pair)
    editor = Editor(empty)
    editor.toggle_link(1, (1, 1))
    assert empty.pairs[1].target[1].label == "nsubj"
    editor.toggle_link(1, (1, 1))
    assert empty.pairs[1].target[1].label == "vocative"
    editor.set_head(1, Side.SOURCE, 1, 2, "obl")
    assert empty.pairs[1].target[1].label == "obl"


def test_more_sources_on_the_command_line(files, tmp_path):
    text, subject, vocative = files
    output = tmp_path / "out.conllu"

    def run(*more):
        flags = [part for it in more for part in ("--more-source", it)]
        arguments = ["trees", "project", vocative, text, "-o", output, *flags]
        return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)

    assert run(f"fr={subject}", f"de={subject}").exit_code == 0
    trees = load_conllu(output)
    assert len(trees) == len(WORDS)
    assert all(Tree(it).is_complete and it[1].label == "nsubj" for it in trees)
    assert "a language and a file" in run(subject).stderr
    assert "text.txt: holds no trees" in run(f"fr={text}").stderr
    write_conllu(tmp_path / "short.conllu", load_conllu(subject)[:5])
    assert "5 sentences, but the corpus has 27" in run(f"fr={tmp_path / 'short.conllu'}").stderr
