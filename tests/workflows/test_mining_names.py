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
from treegraft.engine.workflows.names import loading, mining, training
from treegraft.engine.workflows.names.collections import NAMES, Name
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


OTHERS = """
Adam Anton Artur Bernard Boris Bruno Daniel David Denis Dominik Edgar Eduard Emil Erik Filip
Gustav Ivan Karl Konrad Leon Leonard Marat Mark Martin Milan Nikolas Oleg Oskar Otto Patrik
Pavel Robert Roland Roman Rudolf Samuel Simon Stefan Timur Tomas Vadim Valter Viktor Vladimir
"""
CYRILLIC = str.maketrans("abdefgiklmnoprstuv", "абдефгиклмнопрстув")


def in_russian(name):
    return name.lower().translate(CYRILLIC).title()


def mined_with(*lines):
    """Beside enough other names to learn their sounds and their endings from."""
    others = [
        Line(f"We saw {name}.", ["видели", in_russian(name) + ending])
        for at, name in enumerate(OTHERS.split())
        for ending in ("", "", "ом")[: 2 + (at < 8)]
    ]
    return {it.original: it.name for it in mine([*others, *lines], get_language("ru"), SILENT)}


def test_a_name_that_occurs_only_inflected_loses_its_ending_but_not_its_own_letters():
    found = mined_with(
        Line("We saw Gordon.", ["с", "Гордоном"]), Line("We saw Grom.", ["видели", "Гром"])
    )
    assert (found["Gordon"], found["Grom"]) == ("Гордон", "Гром")


@pytest.mark.parametrize("words", [["Бертон-Смит"], ["Бертон", "-", "Смит"]])
def test_a_hyphenated_name_is_mined_whole(words):
    found = mined_with(Line("We saw Berton-Smit.", ["видели", *words]))
    assert found["Berton-Smit"] == "Бертон-Смит"


def test_half_of_a_hyphenated_name_gets_its_own_half():
    found = mined_with(Line("We saw Berton-Smit.", ["видели", "Бертон"]))
    assert (found["Berton"], found.get("Berton-Smit")) == ("Бертон", None)


def test_a_copied_name_is_left_out_though_it_has_an_ending():
    lines = [Line(f"We saw {it}.", [it]) for it in OTHERS.split()]
    lines += [Line("We saw Gordon.", ["Gordon'da"]), Line("We saw Vatican.", ["Vatikan'da"])]
    assert [it[:2] for it in mine(lines, get_language("tr"), SILENT)] == [("Vatikan", "Vatican")]


def test_mined_names_wait_for_review_and_come_once(corpus):
    assert mining.mine_corpus(corpus).count > 0
    names = list(corpus.records(NAMES).all())
    assert {it.status for it in names} == {Status.UNREVIEWED}
    assert {it.text: it.best for it in names}["伦敦"] == "London"
    assert {it.text: it.mined_original for it in names}["伦敦"] == "London"
    assert mining.mine_corpus(corpus).count == 0


def test_the_mined_original_is_offered_while_it_is_a_candidate(corpus, tmp_path):
    loading.use_side(corpus, loading.fitting_sides(corpus)[0])
    names = corpus.records(NAMES)
    names.add_all([Name("特朗普", mined_original="Telma")])
    training.match_all(corpus)
    (name,) = names.all()
    assert [it.candidate for it in name.matches] == ["Telma", "Trump"]
    assert (name.status, name.original) == (Status.UNREVIEWED, "")
    assert LiveFinder().answer(corpus, "特朗普").original == "Telma"
    (tmp_path / "list.txt").write_text("Trump\nLondon\n")
    loading.load_candidates(corpus, Sources((tmp_path / "list.txt",)))
    assert names.all()[0].best == "Trump"
    assert LiveFinder().answer(corpus, "特朗普").original == ""


def test_a_typed_name_draws_on_the_lines_opposite(corpus):
    loading.use_side(corpus, loading.fitting_sides(corpus)[0])
    answer = LiveFinder().answer(corpus, "特朗普")
    match, working = answer.matches[0]
    assert (match.candidate, working.steps[-1].facing.name_lines) == ("Trump", 2)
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
