"""Any sequence of edits leaves valid trees, and undoing it restores the bytes."""

import random

import pytest
from helpers import CASES, assert_well_formed
from validator import ud_errors

from treegraft.engine.annotation import Flag, Side, Status
from treegraft.engine.annotation.checks import check
from treegraft.engine.annotation.values import Field
from treegraft.engine.errors import EditRefused
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.store.project import Project
from treegraft.engine.store.records import Selection
from treegraft.engine.workflows.corpus import regrouping
from treegraft.engine.workflows.corpus.exporting import export
from treegraft.engine.workflows.corpus.importing import import_corpus
from treegraft.engine.workflows.treebank.editing import TREE_REVIEW, Editor, FailsChecks

VALUES = [
    (Field.LABEL, "obj"),
    (Field.LABEL, "root"),
    (Field.TAG, "VERB"),
    (Field.FORM, "new  forme\u0301"),
    (Field.LEMMA, "lemma"),
    (Field.FEATS, "Number=Plur|Case=Acc"),
    (Field.GLOSS, "a gloss"),
    (Field.MISC, "SpaceAfter=No"),
]


def random_edit(editor, generator):
    row = generator.choice(editor.project.pairs.summaries(Selection(), 3))
    pair_id, pair = row.id, editor.project.pairs[row.id]
    side = generator.choice([it for it in (*Side, Side.TARGET) if pair.side(it).words])
    size = len(pair.side(side).words)
    word = generator.randint(1, size)
    form = "".join(pair.side(side)[word].form.split())
    cell = tuple(generator.randint(0, len(it.words)) for it in (pair.source, pair.target))
    shift = regrouping.Shift(pair_id, row.position + 2, generator.choice(list(Side)))
    edits = [
        lambda: editor.set_head(pair_id, side, word, generator.randint(0, size)),
        lambda: editor.set_head(pair_id, side, word, generator.randint(0, size)),
        lambda: editor.set_value(pair_id, side, word, *generator.choice(VALUES)),
        lambda: editor.split_word(pair_id, side, word, [form[:1], form[1:]]),
        lambda: editor.split_word(pair_id, side, word, ["x", "y", "z"]),
        lambda: editor.merge_words(pair_id, side, word),
        lambda: editor.join_multiword_token(pair_id, side, word),
        lambda: editor.remove_multiword_token(pair_id, side, word),
        lambda: editor.toggle_link(pair_id, cell),
        lambda: editor.toggle_sure(pair_id, cell),
        lambda: editor.toggle_flag(pair_id, Flag.BAD_TRANSLATION),
        lambda: editor.accept(pair_id),
        lambda: TREE_REVIEW.skip(editor.project, pair_id),
        lambda: regrouping.split_pair(editor, pair_id, cell[1], cell[0]),
        lambda: regrouping.merge_with_next(editor, pair_id),
    ]
    if pair.source.words:
        edits.append(lambda: regrouping.shift_side(editor, shift))
    generator.choice(edits)()


def stored(project):
    return [
        (it.id, *project.pairs.as_stored(it.id)) for it in project.pairs.summaries(Selection(), 25)
    ]


def finish(editor, pair_id):
    """Tags what has no tag, as a person would have to, and accepts."""
    for word in editor.project.pairs[pair_id].target.words:
        if not word.tag:
            editor.set_value(pair_id, Side.TARGET, word.id, Field.TAG, "X")
    try:
        editor.accept(pair_id)
    except FailsChecks:
        # Random arcs break UD's guidelines, but never its format.
        assert all(it.level > 2 for it in check(editor.project.pairs[pair_id].target))
        editor.accept(pair_id, insist=True)


def exercise(project, seed, tmp_path):
    generator, editor = random.Random(seed), Editor(project)
    original = stored(project)
    for _ in range(40):
        before = stored(project)
        try:
            random_edit(editor, generator)
        except EditRefused as refusal:
            assert str(refusal)
            assert stored(project) == before
    for pair_id, *_ in stored(project)[:8]:
        pair = project.pairs[pair_id]
        for sentence in filter(lambda it: it.words, (pair.source, pair.target)):
            assert_well_formed(sentence)
        for link in pair.links:
            assert pair.source[link.source]
            assert pair.target[link.target]
        if pair.target.words:
            finish(editor, pair_id)
    export(project, tmp_path / "reviewed.conllu", [Status.REVIEWED])
    assert not ud_errors(tmp_path / "reviewed.conllu")

    edited = stored(project)
    while editor.undo().pair_ids:
        pass
    assert stored(project) == original != edited
    while editor.redo().pair_ids:
        pass
    assert stored(project) == edited


@pytest.mark.parametrize("seed", range(8))
def test_on_projected_pairs(project, seed, tmp_path):
    exercise(project, seed, tmp_path)


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("name", ["empty-nodes", "multiword-tokens", "comments"])
def test_on_a_plain_treebank(name, seed, tmp_path):
    import_corpus(tmp_path / "p.treegraft", CorpusFiles((CASES / f"conllu/{name}.conllu",)))
    with Project.open(tmp_path / "p.treegraft") as project:
        exercise(project, seed, tmp_path)


def test_the_whole_sample_passes_the_ud_validator_once_accepted(project, tmp_path):
    editor = Editor(project)
    for pair_id in range(1, 151):
        editor.accept(pair_id)
    export(project, tmp_path / "gold.conllu", [Status.REVIEWED])
    assert not ud_errors(tmp_path / "gold.conllu", level=3)
    assert ud_errors(CASES / "conllu/partial-tree.conllu")
