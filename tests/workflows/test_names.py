import pytest
from typer.testing import CliRunner

from treegraft.engine.annotation import Status
from treegraft.engine.cli import app
from treegraft.engine.formats.sources import Sources
from treegraft.engine.languages import get_language
from treegraft.engine.names.matcher import Matcher
from treegraft.engine.names.types import Method
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.names import exporting, loading
from treegraft.engine.workflows.names.collections import NAMES
from treegraft.engine.workflows.treebank.linking import word_list_of

OWN, PAIRS = "亚瑟\n玛丽\n", "亚瑟\tAser\n保罗\tPaul\n约翰\tJohn\n"


def load(project, folder, text):
    (folder / "names.tsv").write_text(text, "utf-8")
    return loading.load_names(project, Sources((folder / "names.tsv",)))


def exported(project, folder, **options):
    exporting.export(project, folder / "out.tsv", **options)
    rows = (it.split("\t") for it in (folder / "out.tsv").read_text("utf-8").splitlines()[1:])
    return [(name, status) for name, _, status, *_ in rows]


@pytest.mark.parametrize("texts", [(OWN, PAIRS), (PAIRS, OWN)])
def test_training_pairs_settle_no_name_and_stay_out_of_the_glossary(empty, tmp_path, texts):
    for text in texts:
        load(empty, tmp_path, text)
    assert exported(empty, tmp_path) == [("亚瑟", "unreviewed"), ("玛丽", "unreviewed")]
    assert len(exported(empty, tmp_path, with_training=True)) == 5
    loading.confirm_typed(empty, "保罗", "Paolo")
    assert exported(empty, tmp_path)[2:] == [("保罗", "reviewed")]


def test_a_colleagues_glossary_settles_its_reviewed_names(empty, tmp_path):
    load(empty, tmp_path, OWN)
    load(empty, tmp_path, "name\toriginal\tstatus\n亚瑟\tArthur\treviewed\n")
    assert sorted(exported(empty, tmp_path)) == [("亚瑟", "reviewed"), ("玛丽", "unreviewed")]
    assert [it.original for it in empty.records(NAMES).all(Status.REVIEWED)] == ["Arthur"]


@pytest.mark.parametrize(("code", "text"), [("en", "Arthur came"), ("zh", "亚瑟来了")])
def test_the_aligner_gets_only_names_that_suit_both_sides(tmp_path, code, text):
    (tmp_path / "pairs.tsv").write_text(f"{text}\tئارتۇر كەلدى\n", "utf-8")
    files = (str(tmp_path / it) for it in ("p.treegraft", "pairs.tsv"))
    CliRunner().invoke(app, ["import", *files, "--source-lang", code, "--target-lang", "ug"])
    with Project.open(tmp_path / "p.treegraft") as project:
        loading.confirm_typed(project, "ئارتۇر", "Arthur")
        loading.confirm_typed(project, "Артур", "Arthur")
        load(project, tmp_path, "ئارتۇر\tArtur\n")
        assert word_list_of(project) == ((("Arthur", "ئارتۇر"),) if code == "en" else ())


def test_every_part_of_a_long_name_counts():
    start = "Maria " * 12
    matcher = Matcher([f"{start}Paul", f"{start}Arthur"], get_language("zh"))
    name = "玛丽亚·" * 12 + "亚瑟"
    best, other = matcher.rank(name, Method.PHONES)
    assert (best.candidate, best.score > other.score) == (f"{start}Arthur", True)
    steps = matcher.explain(name, best.candidate, Method.PHONES).steps
    assert sum(it.score for it in steps) == pytest.approx(best.score, abs=0.01)
    assert matcher.rank("亚 瑟", Method.PHONES) == matcher.rank("亚瑟", Method.PHONES)
