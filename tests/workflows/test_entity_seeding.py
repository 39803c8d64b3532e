"""Projection, gazetteers, and doccano's files. The text is model-written."""

import json
from itertools import product

import pytest
from typer.testing import CliRunner

from treegraft.engine.annotation import Pair, Sentence, Span, Status, Suggestions, marking
from treegraft.engine.cli.entities import app
from treegraft.engine.entities.projection import cross_check, project, seeds
from treegraft.engine.entities.training import train
from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.languages import get_language
from treegraft.engine.workflows.corpus.importing import add_corpus
from treegraft.engine.workflows.entities import loading, seeding, training
from treegraft.engine.workflows.entities.collections import sentences_of
from treegraft.engine.workflows.entities.reading import EntitySources
from treegraft.engine.workflows.names.collections import NAMES, Name

PEOPLE = ("Ada", "Omar", "Lena", "Musa", "Ivan", "Rosa")
PLACES = ("Paris", "Dakar", "Lima", "Oslo", "Cairo", "Quito")


@pytest.fixture
def files(write):
    cases = list(product(PEOPLE, PLACES))
    tagged = "".join(f"{a}\tB-PER\nwent\tO\nto\tO\n{b}\tB-LOC\n.\tO\n\n" for a, b in cases)
    return (
        write("en.iob2", tagged),
        write("a.en", "".join(f"{a} went to {b} .\n" for a, b in cases)),
        write("a.wo", "".join(f"{a} dem na {b} .\n" for a, b in cases)),
    )


def pairs_of(project):
    return [pair for _, pair in project.records(sentences_of(project)).scan()]


def names_in(pair):
    return [(pair.target.text_of(it), it.type) for it in pair.entities.spans]


def linked(source, target, *cells):
    pair = Pair(Sentence.of(source.split()), Sentence.of(target.split()))
    for cell in cells:
        pair.links.link(cell)
    return pair


def test_a_span_covers_small_gaps_and_ignores_a_stray_link():
    pair = linked("Bank Mali shut", "Bank bu Mali a b c d tëj", (1, 1), (2, 3), (2, 8))
    assert project(pair, Suggestions.of([Span(0, 2, "ORG")])).spans == [Span(0, 3, "ORG")]


def test_a_sentence_that_lost_a_span_is_not_learned_from():
    pair = linked("Ada saw Lima", "Ada gis ko", (1, 1))
    source = Suggestions.of([Span(0, 1, "PER"), Span(2, 3, "LOC")])
    pair.entities.suggestions = project(pair, source)
    assert pair.entities.spans == [Span(0, 1, "PER")]
    assert not seeds([pair.target])


@pytest.mark.parametrize("target", ["Ada gis Lima", "អាដា ឃើញ លីម៉ា"])
def test_nor_is_one_with_a_capital_that_no_span_explains(target):
    missed, whole = (linked("Ada saw Lima", target, (1, 1), (3, 3)) for _ in range(2))
    spans = [Span(0, 1, "PER"), Span(2, 3, "LOC")]
    missed.entities.suggestions = project(missed, Suggestions.of(spans[:1]))
    whole.entities.suggestions = project(whole, Suggestions.of(spans))
    assert [it.entities.confirmed for it in seeds([missed.target, whole.target])] == [spans]


def projected_with_titles():
    sentences = [Sentence.of(["mr", it, "dem"]) for it in PEOPLE[:4]]
    for it in sentences:
        it.entities.suggestions = Suggestions.of([Span(0, 2, "PER")])
    return sentences


def test_seeds_are_where_direct_transfer_agrees_and_have_its_edges():
    sentences, name = projected_with_titles(), Span(1, 2, "LOC")
    cross_check(sentences, lambda _: [[name], [name], [name, Span(2, 3, "PER")], []])
    assert [(it.forms[1], it.entities.confirmed) for it in seeds(sentences)] == [
        (it, [Span(1, 2, "PER")]) for it in PEOPLE[:2]
    ]


def test_direct_transfer_that_seldom_agrees_changes_nothing():
    sentences = projected_with_titles()
    cross_check(sentences, lambda _: [[Span(1, 2, "PER")], [Span(2, 3, "PER")], [], []])
    assert sentences == projected_with_titles()


def test_the_commands_make_a_recogniser_with_no_target_labels(files, write, tmp_path):
    tagged, source, target = files
    english, spans, model, out = (tmp_path / it for it in ("e", "p.jsonl", "w", "o.iob2"))
    for arguments in (
        ("train", tagged, "--lang", "en", "-o", english),
        ("project", source, target, "--source-model", english, "--target-lang", "wo", "-o", spans),
        ("train", "--projected", spans, "--lang", "wo", "--rounds", "1", "-o", model),
        ("tag", model, write("new.txt", "Awa dem na Tuubaa .\n"), "-o", out),
    ):
        result = CliRunner().invoke(app, list(map(str, arguments)))
        assert result.exit_code == 0, result.output
    records = list(map(json.loads, spans.read_text("utf-8").splitlines()))
    assert {it["origin"] for record in records for it in record["entities"]} == {"predicted"}
    tags = [line.split("\t")[-1] for line in out.read_text("utf-8").split("\n") if line]
    assert tags == ["B-PER", "O", "O", "B-LOC", "O"]
    assert CliRunner().invoke(app, ["train", "-o", str(tmp_path / "x")]).exit_code


def test_a_project_learns_from_its_source_and_confirms_nothing(empty, files):
    add_corpus(empty, CorpusFiles(files[1:], "en", "wo"))
    with empty.records(sentences_of(empty)).editing(empty.pairs.ids()[0]) as pair:
        marking.reject(pair, Span(0, 1, "PER"))
    report, _ = seeding.learn_from_source(empty, files[:1])
    first, *rest = pairs_of(empty)
    assert report.projected > report.labelled == 0
    assert names_in(first) == [("Paris", "LOC")]
    assert names_in(rest[0]) == [("Ada", "PER"), ("Dakar", "LOC")]
    assert not any(it.entities.has_work for it in rest)
    assert training.train(empty).projected == report.projected


def test_projection_needs_translations(empty, files):
    loading.load(empty, EntitySources(files[2:], "wo"))
    with pytest.raises(TreegraftError, match="no translations"):
        seeding.learn_from_source(empty, files[:1])


def test_a_gazetteer_and_the_glossary_suggest_before_any_training(empty, write):
    loading.load(empty, EntitySources((write("a.txt", "Awa will see New York Times\n"),), "en"))
    empty.records(NAMES).add(Name("Awa", "Awa", Status.REVIEWED))
    table = write("g.tsv", "name\ttype\nNew York\tLOC\nNew York Times\tORG\nWill\tPER\nOslo\t\n")
    assert [it.line for it in seeding.load_gazetteer(empty, [table]).problems] == [5]
    [pair] = pairs_of(empty)
    assert names_in(pair) == [("Awa", "PER"), ("New York Times", "ORG")]
    assert not pair.entities.has_work
    seeding.load_gazetteer(empty, [write("h.tsv", "New York\tLOC\n")])
    assert names_in(*pairs_of(empty)) == [("Awa", "PER"), ("New York", "LOC")]


def test_an_indicator_word_suggests_an_organisation(empty, write):
    path = write("a.txt", "ខ្ញុំ ទៅ ក្រសួង អប់រំ ។\n")
    loading.load(empty, EntitySources((path,), "km", tokenised=True))
    assert pairs_of(empty)[0].entities.suggested == [Span(2, 4, "ORG")]


@pytest.mark.parametrize(
    "entities",
    [
        {"label": [[0, 4, "PER"], [8, 12, "big city"]]},
        {"labels": [[0, 3, "PER"], [8, 12, "big city"]]},
        {
            "entities": [
                {"id": 1, "label": "PER", "start_offset": 0, "end_offset": 3},
                {"id": 2, "label": "big city", "start_offset": 8, "end_offset": 12},
            ]
        },
    ],
)
def test_doccano_is_read_and_only_its_marked_texts_are_reviewed(empty, write, entities):
    lines = {"id": 1, "text": "Ada saw Limada", **entities}, {"text": "Not seen", "label": []}
    loading.load(empty, EntitySources((write("d.jsonl", "\n".join(map(json.dumps, lines))),)))
    marked, unseen = pairs_of(empty)
    assert names_in(marked) == [("Ada", "PER"), ("Lima", "big_city")]
    assert (marked.entities.status, unseen.entities.status) == (Status.REVIEWED, Status.UNREVIEWED)


@pytest.mark.parametrize("label", [[[0, 9, "A"]], [[0, 3, "A"], [2, 3, "B"]], [[1, 2, "A"]], ["x"]])
def test_a_bad_doccano_line_is_named(empty, write, label):
    path = write("d.jsonl", json.dumps({"text": "a b", "label": label}))
    with pytest.raises(TreegraftError, match=r"d\.jsonl:1"):
        loading.load(empty, EntitySources((path,)))


def test_labels_overrule_projection_which_still_teaches_the_other_names():
    def sentence(name, verb, kind=None):
        return Sentence.of([name, verb, "."], [Span(0, 1, kind)] if kind else [])

    projected = [sentence(it, "dem") for it in PEOPLE * 5] + [sentence("Lima", "rafet")] * 9
    for it in projected:
        it.entities.suggestions = Suggestions.of([Span(0, 1, "PER")])
    labelled = [sentence(it, "rafet", "LOC") for it in PLACES * 4]
    labelled += [sentence("Awa", "ñëw", "PER")] * 6
    result = train(get_language("wo"), labelled, [], [], projected=projected, rounds=0)
    found = result.recogniser.suggest_all([sentence("Lima", "rafet"), sentence("Ada", "dem")])
    assert [it.spans for it in found] == [[Span(0, 1, "LOC")], [Span(0, 1, "PER")]]
