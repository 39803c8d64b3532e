"""Checking and searching, in a file and in a project."""

import pytest
from helpers import CASES

from treegraft.engine.annotation import Side, Status
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.store.records import Selection
from treegraft.engine.workflows.corpus.importing import add_corpus
from treegraft.engine.workflows.treebank.editing import Editor, FailsChecks
from treegraft.engine.workflows.treebank.inspecting import check_file, find_in_file
from treegraft.engine.workflows.treebank.searching import search

MISSES, SUD, DOTLESS = (
    CASES / f"conllu/{it}.conllu" for it in ("check-misses", "sud", "dotless-i")
)


def test_what_the_ud_validator_refuses_is_an_error(empty):
    assert [(it.line, is_error) for it, is_error in check_file(MISSES)] == [
        (line, True) for line in (3, 8, 13)
    ]
    add_corpus(empty, CorpusFiles((MISSES,)), guessed=[Side.TARGET])
    for pair_id in (1, 2, 3):
        with pytest.raises(FailsChecks):
            Editor(empty).accept(pair_id)


def test_sud_is_named_once_and_accepted(empty, tmp_path):
    text = SUD.read_text(encoding="utf-8")
    twice = tmp_path / "twice.conllu"
    twice.write_text(
        text + text.replace("s1", "s2").replace("\troot", "\troot@x$y"), encoding="utf-8"
    )
    [(problem, is_error)] = check_file(twice)
    assert "SUD" in str(problem) and not is_error
    add_corpus(empty, CorpusFiles((SUD,)), guessed=[Side.TARGET])
    assert empty.pairs[1].status is not Status.REVIEWED
    Editor(empty).accept(1)
    assert empty.pairs[1].status is Status.REVIEWED


@pytest.mark.parametrize(
    ("text", "sent_id"), [("ışık", "t1"), ("IŞIK", "t1"), ("ışık söndü", "t1"), ("inek", "t2")]
)
def test_search_is_blind_to_the_case_of_a_dotless_i(empty, text, sent_id):
    assert find_in_file(text, DOTLESS) == ([sent_id], [])
    add_corpus(empty, CorpusFiles((DOTLESS,)))
    assert [hit.sent_id for hit in search(empty, text)] == [sent_id]
    rows = empty.pairs.summaries(Selection(text=text), 10)
    assert [row.sent_id for row in rows] == [sent_id]


def test_a_dotless_i_is_not_a_dotted_one():
    assert find_in_file("ınek", DOTLESS) == ([], [])


def test_long_and_negated_queries_reach_the_project(empty):
    add_corpus(empty, CorpusFiles((DOTLESS,)))
    many = "|".join(f"É{number}" for number in range(1000))
    assert [hit.sent_id for hit in search(empty, f"form={many}|geldi")] == ["t2"]
    assert [hit.sent_id for hit in search(empty, "tag=VERB !> inek")] == ["t1"]


def test_a_file_is_counted_by_the_columns_asked_for(tmp_path):
    path = tmp_path / "two.conllu"
    row = "1\t{}\t_\tVERB\t_\t_\t0\troot\t_\t{}\n\n".format
    path.write_text(row("go", "_") + row("sit", "HeadOrigin=predicted") + row("go", "_"))
    lines, _ = find_in_file("count=form count=status count=lemma", path)
    assert lines == ["count\tform\tstatus\tlemma", "2\tgo\treviewed\t_", "1\tsit\tunreviewed\t_"]


def test_a_search_sees_the_linked_words_in_their_own_script(project):
    hits = list(search(project, "linked.form=書"))
    assert hits
    for hit in hits:
        pair = project.pairs[hit.pair_id]
        assert "书" in [pair.source[it].form for it in pair.links.sources_of(hit.word.id)]
