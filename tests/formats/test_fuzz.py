"""Whatever the bytes, a reader gives pairs or a message: never a traceback."""

import random

import openpyxl
import pytest
from helpers import CASES

from treegraft.engine.annotation.checks import check
from treegraft.engine.errors import BadInput
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.formats.sources import Sources
from treegraft.engine.resources import resource_path
from treegraft.engine.store.bodies import from_json, to_json
from treegraft.engine.store.settings import Settings
from treegraft.engine.workflows.abbreviations import loading as abbreviations
from treegraft.engine.workflows.compression import loading as compression
from treegraft.engine.workflows.entities import loading as entities
from treegraft.engine.workflows.entities.reading import EntitySources
from treegraft.engine.workflows.names import loading as names

ROUNDS = 60
SAMPLES = sorted(
    path for folder in ("conllu", "bitext", "links") for path in (CASES / folder).iterdir()
)
TWO_FILES = (CASES / "bitext/clean.zh.txt", CASES / "bitext/clean.ug.txt")
PIECES = [
    *(
        b"\t",
        b"\n",
        b"\r",
        b"\n\n",
        b" ",
        b"|||",
        b'"',
        b",",
        b"#",
        b"_",
        b"-",
        b".",
        b"0",
        b"9" * 30,
    ),
    *(b"\0", b"\xff", b"<", b"&", b"1-2", b"0.1", b"|HeadOrigin=rule:", "\u2028\ufeff²".encode()),
]


def mutated(data, generator):
    for _ in range(generator.randint(1, 4)):
        start = generator.randrange(len(data) + 1)
        end = start + generator.choice([0, 0, 1, 1, 5, 60])
        moved = data[generator.randrange(len(data) + 1) :][:40]
        data = data[:start] + generator.choice([b"", moved, *PIECES]) + data[end:]
    return data


def fuzz(sample, tmp_path):
    generator, path = random.Random(sample.name), tmp_path / f"fuzz{sample.suffix}"
    for _ in range(ROUNDS):
        path.write_bytes(mutated(sample.read_bytes(), generator))
        if sample.suffix == ".align":
            corpus = CorpusFiles(TWO_FILES, tokenised=True, links=path)
        else:
            corpus = CorpusFiles((TWO_FILES[0], path) if ".ug." in sample.name else (path,))
        try:
            corpus.notes()
            pairs = list(corpus.with_languages().pairs())
        except BadInput as refusal:
            assert refusal.problem.cause
            continue
        for pair in pairs:
            check(pair.target)
            # What was read can be stored, and comes back the same.
            body = to_json(pair, Settings())
            assert to_json(from_json(body, Settings()), Settings()) == body


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_text_formats(sample, tmp_path):
    fuzz(sample, tmp_path)


def test_tmx_in_utf8(tmp_path):
    text = (CASES / "bitext/utf16-inline-tags.tmx").read_text("utf-16")
    (tmp_path / "utf8.tmx").write_text(text.replace("UTF-16", "UTF-8"))
    fuzz(tmp_path / "utf8.tmx", tmp_path)


def test_workbooks(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["你好", "سالام"])
    book.save(tmp_path / "book.xlsx")
    fuzz(tmp_path / "book.xlsx", tmp_path)


def task_sample_text(name):
    return "\n".join(resource_path(name).read_text("utf-8").splitlines()[:25]).encode()


@pytest.mark.parametrize("suffix", [".txt", ".tsv", ".csv"])
@pytest.mark.parametrize(
    ("preview", "sources", "data"),
    [
        (entities.preview, EntitySources, (CASES / "entities/docstart.iob2").read_bytes()),
        (entities.preview, EntitySources, task_sample_text("samples/entities/labelled.iob2")),
        (names.preview, Sources, task_sample_text("samples/names/pairs.tsv")),
        (names.preview_candidates, Sources, task_sample_text("samples/names/pairs.tsv")),
        (abbreviations.preview, Sources, "北大\t北京大学\n\t条件之下\n环保\t环境保护\n".encode()),
        (compression.preview, Sources, b"The big dog ran.\tThe dog ran.\nIt rained, he said.\t\n"),
        (compression.preview, Sources, task_sample_text("samples/compression/pairs.conllu")),
    ],
    ids=["docstart", "iob2", "names", "candidates", "dictionary", "pairs", "trees"],
)
def test_the_other_tabs_readers(preview, sources, data, suffix, tmp_path):
    generator, path, read = random.Random(data), tmp_path / f"fuzz{suffix}", 0
    for _ in range(ROUNDS):
        path.write_bytes(
            mutated(data.replace(b"\t", b",") if suffix == ".csv" else data, generator)
        )
        try:
            read += bool(preview(sources((path,)), 100))
        except BadInput as refusal:
            assert refusal.problem.cause
    assert read
