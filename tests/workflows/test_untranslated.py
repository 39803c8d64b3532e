"""First trees for text with no translation."""

import pytest

from treegraft.engine.annotation import Layer
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.languages.grammar import Entry, RuleText
from treegraft.engine.workflows.corpus.importing import add_corpus
from treegraft.engine.workflows.grammar.editing import put_rule, set_analyses
from treegraft.engine.workflows.treebank.editing import Editor
from treegraft.engine.workflows.treebank.pipeline import align_and_project
from treegraft.engine.workflows.treebank.training import NothingToLearn


def test_a_grammars_rules_teach_the_first_parser(empty, write):
    lines = [f"{noun} {other} gördü." for noun in ("Ali", "Can", "Ece") for other in ("ev", "su")]
    add_corpus(empty, CorpusFiles((write("a.txt", "\n".join(lines)),), target_language="tr"))
    editor = Editor(empty)
    set_analyses(editor, "gördü", [Entry("gördü", "VERB")])
    with pytest.raises(NothingToLearn, match="no translation"):
        align_and_project(empty)
    put_rule(editor, "", RuleText("verb", "tag=VERB => root"))
    put_rule(editor, "", RuleText("object", "form=* << distance=1 tag=VERB name=v => attach v obj"))
    assert align_and_project(empty).projected >= 5
    for pair in empty.pairs.all():
        assert [(it.head, it.label) for it in pair.target.words[1:3]] == [(3, "obj"), (0, "root")]
        assert all(it.is_guessed(Layer.HEAD) for it in pair.target.words)
