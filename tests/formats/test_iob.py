import random
import re

import pytest
from helpers import CASES, marked

from treegraft.engine.annotation import Span, Status, Suggestions
from treegraft.engine.formats.iob import format_tagged, parse_tagged
from treegraft.engine.workflows.entities.collections import text_of
from treegraft.engine.workflows.entities.reading import EntitySources

CLEAN = (CASES / "entities/clean.iob2").read_text("utf-8")


def read(path, **options):
    sources = EntitySources((path,), **options)
    return list(sources.pairs(sources.find_language()))


def gist(pairs):
    return [
        ([form.replace("\u200b", "") for form in it.target.forms], it.entities.spans)
        for it in pairs
    ]


def parse(text):
    return [pair for _, pair in parse_tagged(text.split("\n"), "file")]


@pytest.fixture
def clean():
    return read(CASES / "entities/clean.iob2")


def test_the_reference_file(clean):
    assert sum(len(it.target.words) for it in clean) == 24
    assert sorted(span.type for it in clean for span in it.entities.confirmed) == [
        *["LOC"] * 5,
        *["ORG", "PER", "PER"],
    ]
    assert {it.entities.status for it in clean} == {Status.REVIEWED}
    assert "".join(map(format_tagged, clean)).strip() == CLEAN.strip()


@pytest.mark.parametrize("name", ["docstart.iob2", "bioes.txt", "zero-width-spaces.iob2"])
def test_other_shapes_are_the_same_as_clean(clean, name):
    assert gist(read(CASES / "entities" / name)) == gist(clean)


def test_documents_and_invisible_characters_survive():
    documents = read(CASES / "entities/docstart.iob2")
    assert [it.target.starts_document for it in documents] == [True, False, True, False]
    assert parse("".join(map(format_tagged, documents))) == documents
    path = CASES / "entities/zero-width-spaces.iob2"
    assert "".join(map(format_tagged, read(path))).strip() == path.read_text("utf-8").strip()


def test_an_i_after_o_is_kept_for_repair_unless_it_may_start(clean):
    path = CASES / "entities/i-after-o.iob2"
    pairs = read(path)
    assert [it.entities.status is Status.BROKEN for it in pairs] == [False, True, False, False]
    assert pairs[1].unread.problem.line == 9
    assert "I-LOC continues no entity" in pairs[1].unread.problem.cause
    assert "".join(map(format_tagged, pairs)).strip() == path.read_text("utf-8").strip()
    assert gist(read(path, iob1=True)) == gist(clean)


def test_raw_khmer_splits_at_zero_width_spaces_and_is_kept_as_written(clean):
    path = CASES / "entities/zero-width-spaces.km.txt"
    pairs = read(path)
    assert [it.target.forms for it in pairs] == [it.target.forms for it in clean]
    assert [text_of(it) for it in pairs] == path.read_text("utf-8").splitlines()
    assert not any(it.entities.spans or it.entities.status is Status.REVIEWED for it in pairs)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\t", ",").replace("\n\n", "\n,\n"),
        lambda text: text.replace("\t", ";"),
        lambda text: text.replace("\t", "   "),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n\n", "\n\n\t\n\n"),
        lambda text: text.lower(),
        lambda text: re.sub("(.+)\t(.+)", r"\2\t\1", text),
        lambda text: re.sub("(.+)\t(.+)", r'"\1"\t"\2"', text),
        lambda text: "Our corpus\n\nToken\tTag\n" + text,
        lambda text: text.replace("\t", "\tNN\tB-NP\t"),
    ],
)
def test_a_file_as_people_save_it(clean, saved, tmp_path):
    (tmp_path / "saved.txt").write_bytes(saved(CLEAN).encode())
    assert gist(read(tmp_path / "saved.txt")) == gist(clean)


def test_the_papers_tags():
    tags = "B_ORG I_ORG S_ORG ORG ORG O PER PER LOC B_ORG S_ORG"
    [pair] = parse("\n".join(f"w\t{tag}" for tag in tags.split()))
    edges = [(0, 3), (3, 4), (4, 5), (6, 8), (8, 9), (9, 11)]
    assert [span[:2] for span in pair.entities.confirmed] == edges


@pytest.mark.parametrize("row", ["b\t0", "b\tNN", "b\tB-", "b", "b\tORG", "\tB-ORG"])
def test_a_stray_tag_breaks_only_its_sentence(row):
    broken, whole = parse(f"a\tB-ORG\n{row}\n\nc\tO\nd\tB-PER\ne\tO")
    assert (broken.unread.problem.line, text_of(broken)) == (2, f"a\tB-ORG\n{row}")
    assert whole.entities.confirmed == [Span(1, 2, "PER")]


def test_numbered_rows_with_comments_and_a_word_that_is_a_hash():
    [pair] = parse("# sent_id = 7\n# text = #1北京\n1\t#\tO\t-\n2\t1\tO\t-\n3\t北京\tB-LOC\t-")
    assert (text_of(pair), pair.target.forms) == ("#1北京", ["#", "1", "北京"])
    assert format_tagged(pair) == "#\tO\n1\tO\n北京\tB-LOC\n\n"


def test_a_word_with_a_space_takes_a_row_for_each_piece():
    pair = marked(["New York", "#a=b"], [Span(0, 1, "LOC")])
    pair.entities.status = Status.REVIEWED
    assert gist(parse(format_tagged(pair))) == [(["New", "York", "#a=b"], [Span(0, 2, "LOC")])]


def test_statuses_in_comments_are_read():
    [pair] = parse(
        "# text = ab c\n# status = in-progress\n# confirmed = 1-1:ORG\n# rejected = 2-2:PER\n"
        "a\tB-ORG\nb\tO\nc\tB-LOC"
    )
    assert (text_of(pair), pair.entities.status) == ("ab c", Status.IN_PROGRESS)
    assert (pair.entities.confirmed, pair.entities.suggested) == (
        [Span(0, 1, "ORG")],
        [Span(2, 3, "LOC")],
    )
    assert pair.entities.rejected == [Span(1, 2, "PER")]


def test_a_conll_file_may_hold_entities_or_trees():
    assert gist(read(CASES / "entities/entities.conll")) == [
        (["Ada", "Lane", "saw", "Paris"], [Span(0, 2, "PER"), Span(3, 4, "LOC")])
    ]
    assert {it.entities.status for it in read(CASES / "conllu/conll-x.conll")} == {
        Status.UNREVIEWED
    }


@pytest.mark.parametrize("seed", range(30))
def test_suggestions_never_come_back_as_reviewed(seed):
    generator = random.Random(seed)
    pair = marked(generator.choices(["a", "#", "=", "O", "reviewed", ","], k=9))
    spans = [Span(at, at + generator.randint(1, 3), "ORG") for at in (0, 3, 6)]
    pair.entities.confirmed = sorted(generator.sample(spans, generator.randint(0, 3)))
    pair.entities.suggestions, pair.entities.status = (
        Suggestions.of(spans),
        generator.choice(list(Status)[:4]),
    )
    [back] = parse(format_tagged(pair))
    assert back.target.forms == pair.target.forms
    for name in ("status", "confirmed", "suggested"):
        assert getattr(back.entities, name) == getattr(pair.entities, name)


@pytest.mark.parametrize(
    "text",
    [
        "1\t1\tJohn\tB-PER\n1\t2\truns\tO\n1\t3\tfast\tO\n2\t1\tGo\tO\n2\t2\ton\tO",
        "Sentence #,Word,POS,Tag\nSentence: 1,John,N,B-per\n,runs,V,O\n,fast,A,O\n"
        "Sentence: 2,Go,V,O\n,on,A,O",
        "1 John B-PER O\n2 runs O O\n3 fast O O\n\n1 Go O O\n2 on O O",
        "token\tner_tag\nJohn\tB_PER\tB_CLS\nruns\tO\tI_CLS\nfast\tO\tE_CLS\n\nGo\tO\tO\non\tO\tO",
    ],
)
def test_the_right_columns_of_other_corpora_are_read(text):
    assert gist(parse(text)) == [
        (["John", "runs", "fast"], [Span(0, 1, "PER")]),
        (["Go", "on"], []),
    ]


@pytest.mark.parametrize("saved", ["{}\t\na\tB-ORG", "{},\na,B-ORG", '"{}";""\n"a";"B-ORG"'])
@pytest.mark.parametrize("status", ["unreviewed", "Unreviewed ", "to do"])
def test_a_spreadsheet_does_not_turn_suggestions_into_gold(saved, status):
    [pair] = parse(saved.format(f"# status = {status}"))
    assert (pair.entities.status, pair.entities.confirmed) == (Status.UNREVIEWED, [])
