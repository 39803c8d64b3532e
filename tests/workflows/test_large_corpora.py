"""The ways of a large corpus, on a small one."""

import pytest

from treegraft.engine.annotation import OPEN, Flag, Pair, Side, Status
from treegraft.engine.errors import BadInput
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.progress import SILENT
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.corpus import bulk, parallel
from treegraft.engine.workflows.corpus.importing import import_corpus
from treegraft.engine.workflows.treebank import projecting
from treegraft.engine.workflows.treebank.editing import Editor

LINES = [
    "I sleep. ||| Men uxlaymen.",
    "",
    "No translation. ||| ",
    "I sleep. ||| Men uxlaymen.",
    "Tab\u200b here ||| Bu\u200e yerde",
    *(f"Book {number}. ||| Kitab {number}." for number in range(995)),
]


def imported(path, lines, name="corpus.txt"):
    (file := path.with_name(name)).write_text("\n".join(lines), encoding="utf-8")
    report = import_corpus(path, CorpusFiles((file,), "en", "ug"))
    with Project.open(path) as project:
        return report, [project.pairs.as_stored(it) for it in project.pairs.ids()]


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("corpus.txt", LINES),
        ("ids.tsv", ["id\ten\tug", "ug-2\tOne.\tBir.", "\tTwo.\tIkki.", "x\tThree.\tÜch."]),
    ],
)
def test_an_import_on_every_core_gives_the_rows_and_report_of_one_process(
    tmp_path, monkeypatch, name, lines
):
    alone = imported(tmp_path / "alone.treegraft", lines, name)
    monkeypatch.setattr(bulk, "FEWEST_BYTES", 0)
    assert imported(tmp_path / "bulk.treegraft", lines, name) == alone
    if lines is LINES:
        rows = [content for _, content in alone[1]]
        assert (rows[1]["status"], rows[2]["flags"]) == (Status.BROKEN, Flag.REPEATED)


def test_a_fault_late_in_a_bulky_file_leaves_no_project(tmp_path, monkeypatch):
    monkeypatch.setattr(bulk, "FEWEST_BYTES", 0)
    (file := tmp_path / "corpus.txt").write_bytes("\n".join(LINES * 9).encode() + b"\n\xff ||| a")
    with pytest.raises(BadInput, match="9001"):
        import_corpus(tmp_path / "p.treegraft", CorpusFiles((file,), "en", "ug"))
    assert not (tmp_path / "p.treegraft").exists()


def lengths(project):
    return lambda pairs: [len(it.target.words) for it in pairs]


@pytest.fixture
def sampling(monkeypatch):
    """The workers' way, in this process."""
    monkeypatch.setattr(parallel, "FEWEST_IN_PARALLEL", 1)
    monkeypatch.setattr(
        parallel, "in_parallel", lambda do, calls: (r for c in calls for r in do(*c))
    )


def test_a_sample_comes_evenly_from_the_whole_corpus(tmp_path, sampling):
    imported(path := tmp_path / "p.treegraft", LINES)
    with Project.open(path) as project:
        sample = parallel.map_pairs(project, lengths, OPEN, "Sampling", SILENT, about=100)
        positions = [project.pairs.position(key) for key, _ in sample]
    assert positions == [1, *range(3, 51), *range(501, 551)]


def test_a_sample_never_leaves_out_a_sentence_with_corrections(project, sampling, monkeypatch):
    monkeypatch.setattr(projecting, "_FEWEST_PAIRS", 10)
    monkeypatch.setattr(parallel, "_STRETCH", len(project.pairs))
    everything = {it.sent_id for it in projecting.projected_trees(project, (), SILENT)}
    key, last = [it for it in project.pairs.scan() if not it.item.filter_reason][-1]
    assert last.target.sent_id not in everything
    Editor(project).set_head(key, Side.TARGET, 1, 2)
    assert projecting.projected_trees(project, (), SILENT)[-1].sent_id == last.target.sent_id


def test_a_few_translated_pairs_among_many_are_all_projected(project, sampling, monkeypatch):
    pairs = project.pairs.all()[:20]
    project.pairs.delete_all(project.pairs.ids())
    project.pairs.add_all([*(Pair(target=it.target) for it in pairs * 10), *pairs])
    unsampled = projecting.projected_trees(project, (), SILENT)
    monkeypatch.setattr(projecting, "_FEWEST_PAIRS", 30)
    assert projecting.projected_trees(project, (), SILENT) == unsampled != []
