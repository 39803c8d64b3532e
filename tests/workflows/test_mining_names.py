"""The sentences are model-written."""

import pytest
from typer.testing import CliRunner

from treegraft.engine.annotation import Status
from treegraft.engine.cli import app
from treegraft.engine.formats.sources import Sources
from treegraft.engine.languages import get_language
from treegraft.engine.names.mining import Line, mine
from treegraft.engine.progress import SILENT
from treegraft.engine.resources import resource_path
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.names import loading, mining
from treegraft.engine.workflows.names.collections import NAMES
from treegraft.engine.workflows.names.finding import LiveFinder

LINES = {
    "We met Trump in London.": "我们在伦敦见到了特朗普。",
    "They heard Trump speak.": "他们听了特朗普的演讲。",
    "She saw Telma at home.": "她在家里看见了特尔玛。",
    "It rains in London.": "伦敦在下雨。",
}


@pytest.fixture
def files(tmp_path):
    for name, lines in (("a.en", LINES), ("a.zh", LINES.values())):
        (tmp_path / name).write_text("\n".join(lines), "utf-8")
    return [str(tmp_path / it) for it in ("a.en", "a.zh")]


@pytest.fixture
def corpus(files, tmp_path):
    path = tmp_path / "p.treegraft"
    CliRunner().invoke(app, ["import", str(path), *files, "--source-lang", "en"])
    with Project.open(path) as project:
        yield project


def test_the_command_writes_a_glossary_and_wants_a_latin_source(files, tmp_path):
    out = tmp_path / "out.tsv"
    refused = CliRunner().invoke(app, ["names", "mine", *files[::-1], "-o", str(out)])
    assert refused.exit_code
    assert not out.exists()
    assert CliRunner().invoke(app, ["names", "mine", *files, "-o", str(out)]).exit_code == 0
    header, *rows = (it.split("\t") for it in out.read_text("utf-8").splitlines())
    assert header == ["name", "original", "score", "count"]
    assert ("伦敦", "London", "2") in [(name, original, n) for name, original, _, n in rows]


def test_a_model_learned_on_the_way_joins_names_that_were_cut_up():
    rows = resource_path("samples/names/pairs.tsv").read_text("utf-8").splitlines()
    pairs = dict(it.split("\t")[:2] for it in rows[1:])
    cut = [it for it in pairs if len(it) > 2][:10]
    lines = [
        Line(f"We saw {original}.", ["看见", *(name if name in cut else [name]), "。"])
        for name, original in pairs.items()
    ]
    found = {it.name: it.original for it in mine(lines, get_language("zh"), SILENT)}
    assert sum(found.get(it) == pairs[it] for it in cut) >= 7


def test_mined_names_wait_for_review_and_come_once(corpus):
    assert mining.mine_corpus(corpus).count > 0
    names = list(corpus.records(NAMES).all())
    assert {it.status for it in names} == {Status.UNREVIEWED}
    assert {it.text: it.best for it in names}["伦敦"] == "London"
    assert mining.mine_corpus(corpus).count == 0


def test_a_typed_name_draws_on_the_lines_opposite(corpus):
    loading.use_side(corpus, loading.fitting_sides(corpus)[0])
    answer = LiveFinder().answer(corpus, "特朗普")
    match, working = answer.matches[0]
    assert (match.candidate, working.steps[-1].name) == ("Trump", "(2 lines)")
    assert sum(it.score for it in working.steps) == pytest.approx(match.score)
    assert answer.sightings[0].passage[slice(*answer.sightings[0].span)] == "Trump"
    match, working = LiveFinder().answer(corpus, "特尔玛·特朗普").matches[0]
    assert match.candidate == "Telma Trump"
    assert sum(it.score for it in working.steps) == pytest.approx(match.score)


def test_one_glossary_holds_several_scripts(empty, tmp_path):
    path = tmp_path / "names.txt"
    path.write_text("Arthur\nMaria\nLondon\n")
    loading.load_candidates(empty, Sources((path,)))
    for code, name in (("zh", "亚瑟"), ("ru", "Мария"), ("ug", "لوندون")):
        path.write_text(name, "utf-8")
        loading.load_names(empty, Sources((path,), code))
    assert {it.text: it.best for it in empty.records(NAMES).all()} == {
        "亚瑟": "Arthur",
        "Мария": "Maria",
        "لوندون": "London",
    }
