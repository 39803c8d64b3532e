import doctest
import shutil
from importlib.resources import files

import pytest

from treegraft.engine.api import Corpus, Parser, TreegraftError, read_trees
from treegraft.engine.workflows.treebank.sample import sample_corpus


@pytest.fixture(autouse=True)
def beside_the_sample(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for path in sample_corpus().files:
        shutil.copy(path, tmp_path)


def test_the_documented_examples():
    page = str(files("treegraft.docs") / "python.md")
    result = doctest.testfile(page, module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 10) == (0, True)


def test_a_source_in_plain_text_needs_a_parser_and_no_input_is_overwritten(tmp_path):
    trees = read_trees("source.conllu")
    (tmp_path / "source.txt").write_text("".join(f"{it.text}\n" for it in trees), "utf-8")
    with Corpus.load("source.txt", "target.txt") as corpus:
        with pytest.raises(TreegraftError, match="no trees to project"):
            corpus.project()
        corpus.align(Parser.train(trees[:40]))
        corpus.project()
        assert all(any(word.head == 0 for word in pair.source.words) for pair in corpus)
        with pytest.raises(TreegraftError, match="was imported"):
            corpus.export("target.txt")
