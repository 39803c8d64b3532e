"""Ids in tables, Scripture, and text with no translation."""

import random

import pytest

from treegraft.engine.errors import BadInput
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.formats.spreadsheets import write_table
from treegraft.engine.formats.usfm import read_usfm
from treegraft.engine.workflows.corpus.importing import add_corpus

ENGLISH = r"""\id MRK A model-written sample
\h Mark
\mt1 The Good News
\ip An introduction.
\c 1
\s1 A heading
\p
\v 1 The \w beginning|strong="G0746"\w* came.\f + \fr 1:1 \ft A note.\f*
\v 2 He said, \wj “Go
\q1 \+nd home\+nd*.”\wj* \x - \xo 1:2 \xt Mal 3:1\x*
\v 3 Three.
\v 4 Four.
\s1 Another heading
\v 5 Five.
\c 2
\d A title.
\p \v 1a One \v 1b more.
\v 2
"""
WELSH = r"""\id mrk
\c 1
\p
\v 1Dechrau.
\v 2-3 Dau a thri.
\v 5 Pump.
\c 2
\p
\v 1 Un.
\v 2 Dau.
"""


def read(*paths, **options):
    corpus = CorpusFiles(paths, "en", "cy", **options).with_languages()
    pairs = [it for it in corpus.pairs() if not it.is_blank]
    return [(it.target.sent_id, it.source.text, it.target.text) for it in pairs], corpus.notes()


def test_verses_are_paired_with_their_ranges_and_gaps(write):
    pairs, notes = read(write("en.SFM", ENGLISH), write("cy.txt", WELSH))
    assert pairs == [
        ("MRK_1:1", "The beginning came.", "Dechrau."),
        ("MRK_1:2-3", "He said, “Go home.” Three.", "Dau a thri."),
        ("MRK_1:5", "Five.", "Pump."),
        ("MRK_2:1", "One more.", "Un."),
        ("MRK_2:2", "", "Dau."),
    ]
    said = " ".join(notes)
    assert "only en.SFM has them: 1 (MRK_1:4)" in said and "no translation: 1 (MRK_2:2)" in said
    assert all(it in said for it in ("\\s1 2", "\\f 1", "\\x 1", "\\ip 1", "\\d 1"))


def test_verses_keep_their_ids_and_chapters_in_a_project(empty, write):
    add_corpus(empty, CorpusFiles((write("a.usfm", ENGLISH), write("b.usfm", WELSH)), "en", "cy"))
    assert empty.pairs[1].target.comments == [
        "# newdoc id = MRK_1",
        "# sent_id = MRK_1:1",
        "# text = Dechrau.",
        "# text_en = The beginning came.",
    ]


def test_a_book_pairs_with_a_table_of_verses_and_stands_alone(write):
    table = write("cy.csv", 'Verse,Text\nMRK 1:5,"Pump, ie."\nMRK 1:3-4,Tri.\n')
    pairs, _ = read(write("en.usfm", ENGLISH), table)
    assert pairs == [("MRK_1:5", "Five.", "Pump, ie."), ("MRK_1:3-4", "Three. Four.", "Tri.")]
    both = write("two.usfm", WELSH + WELSH.replace("mrk", "LUK"))
    assert [it[0] for it in read(both)[0]][4:6] == ["MRK_2:2", "LUK_1:1"]


def test_any_ranges_on_both_sides_keep_each_verse_opposite_itself(write):
    chance = random.Random(0)

    def book(name):
        ends = sorted({*chance.sample(range(1, 60), 35), 60})
        spans = zip([1, *(it + 1 for it in ends)], ends, strict=False)
        verses = (
            f"\\v {a}{f'-{b}' * (b > a)} {' '.join(f'v{it}' for it in range(a, b + 1))}\n"
            for a, b in spans
        )
        return write(name, "\\id GEN\n\\c 1\n\\p\n" + "".join(verses))

    for _ in range(10):
        pairs, _ = read(book("a.usfm"), book("b.usfm"))
        assert all(source == target for _, source, target in pairs)
        assert " ".join(it[2] for it in pairs) == " ".join(f"v{it}" for it in range(1, 61))


@pytest.mark.parametrize(
    ("target", "fault"),
    [
        (WELSH.replace("mrk", "LUK"), "share no id. They start with MRK_1:1 and LUK_1:1"),
        (WELSH + "\\v 2 Eto.\n", r"cy.usfm:11: the id MRK_2:2 comes twice"),
        (WELSH.replace("\\v 5", "\\v pump"), r"cy.usfm:6: \\v is followed by pump"),
        ("\\id MRK\n\\h Marc\n", "no verse"),
    ],
)
def test_a_book_that_cannot_be_paired_says_why(write, target, fault):
    with pytest.raises(BadInput, match=fault):
        read(write("en.usfm", ENGLISH), write("cy.usfm", target))


def test_a_damaged_book_is_read_or_refused_and_loses_no_verse_in_silence(write):
    chance = random.Random(1)
    marks = ["\\", "\\f + ", "\\f*", "\\w ", "|", "\n", "\\zz ", "\\c ", "\\esb\n", "\\fig ", "*"]
    for _ in range(150):
        lines = ENGLISH.splitlines(keepends=True)
        lines[chance.randrange(9, 11)] += chance.choice(marks) + chance.choice(marks) + "\n"
        try:
            book = read_usfm(write("a.usfm", "".join(lines)))
        except BadInput as error:
            assert "a.usfm:" in str(error)
        else:
            assert any("Five." in it.text for it in book.verses) or book.problems


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.tsv", "s1\tOne.\tUn.\ns2\tTwo.\tDau.\n"),
        ("a.csv", "My story\n\nID;English;Welsh\ns1;One.;Un.\n;;\ns2;Two.;Dau.\n"),
        ("a.tsv", "sent_id\tfirst\tsecond\ns1\tOne.\tUn.\ns2\tTwo.\tDau.\n"),
        ("a.tsv", "cy\ten\tsent_id\tnote\nUn.\tOne.\ts1\tx\nDau.\tTwo.\ts2\ty\n"),
    ],
)
def test_a_column_of_ids_becomes_sent_id(write, name, text):
    assert read(write(name, text))[0] == [("s1", "One.", "Un."), ("s2", "Two.", "Dau.")]


def test_ids_that_repeat_in_a_table_are_made_distinct(empty, write):
    table = write("a.tsv", "id\ten\tcy\n7\tOne.\tUn.\n7\tOne.\tUn!\n")
    assert not add_corpus(empty, CorpusFiles((table,))).problems
    assert [it.target.sent_id for it in empty.pairs.all()] == ["7", "7-2"]


def test_ids_pair_two_files_in_any_order_and_format(write, tmp_path):
    write_table(tmp_path / "cy.xlsx", ["id", "text"], [("s3", "Tri."), ("s1", "Un.")])
    source = write("en.txt", "s1\tOne.\ns2\tTwo.\n\ns3\tThree.\n")
    assert read(source, tmp_path / "cy.xlsx")[0] == [
        ("s3", "Three.", "Tri."),
        ("s1", "One.", "Un."),
    ]
    trees = "".join(f"# sent_id = s{it}\n1\tw{it}\t_\tX\t_\t_\t0\troot\t_\t_\n\n" for it in "13")
    assert read(write("en.conllu", trees), tmp_path / "cy.xlsx")[0][0] == ("s3", "w3", "Tri.")


@pytest.mark.parametrize(
    "text",
    [
        "A story\n,\nid,text\ns3,Tri.\ns1,Un.\n",
        "Text;ID\nTri.;s3\nUn.;s1\n",
        "ref,by,text\ns3,A,Tri.\ns1,B,Un.\n",
    ],
)
def test_one_sides_table_is_read_as_people_save_it(write, text):
    pairs, _ = read(write("en.txt", "s1\tOne.\ns3\tThree.\n"), write("cy.csv", text))
    assert pairs == [("s3", "Three.", "Tri."), ("s1", "One.", "Un.")]


def test_no_break_spaces_may_follow_markers(write):
    odd = WELSH.replace(" ", "\u00a0")
    assert read(write("odd.txt", odd))[0] == read(write("plain.txt", WELSH))[0]


def test_numbers_that_may_be_ids_or_only_a_count_are_asked_about(write):
    files = write("en.txt", "0\ta\n1\tb\n2\tc\n"), write("cy.txt", "1\tA\n2\tB\n3\tC\n")
    with pytest.raises(BadInput, match="--id-column"):
        read(*files)
    assert [it[1:] for it in read(*files, id_column=0)[0]] == [("a", "A"), ("b", "B"), ("c", "C")]
    assert [it[1:] for it in read(*files, id_column=1)[0]] == [("b", "A"), ("c", "B"), ("", "C")]
    own_numbers = write("other.txt", "71\tA\n95\tB\n83\tC\n")
    assert read(files[0], own_numbers)[0][1] == ("95", "b", "B")


@pytest.mark.parametrize(
    ("name", "text", "first_id"),
    [("a.txt", "Un, dau.\n\nTri.\n", "cy-1"), ("a.tsv", "ref\ttext\nA1\tUn, dau.\nA2\tTri.", "A1")],
)
def test_text_with_no_translation_starts_a_treebank(empty, write, name, text, first_id):
    corpus = CorpusFiles((write(name, text),), target_language="cy")
    assert "no translation" in " ".join(add_corpus(empty, corpus).notes)
    first, second = empty.pairs.all()
    assert first.target.comments == [f"# sent_id = {first_id}", "# text = Un, dau."]
    assert second.is_untouched and not empty.settings.current.has_source
    with pytest.raises(BadInput, match="one side only"):
        corpus.with_both_sides()


def test_leading_zeros_do_not_keep_ids_from_pairing(write):
    source = write("en.tsv", "id\ttext\ns1\tOne.\ns2\tTwo.\ns3\tThree.\n")
    pairs, _ = read(source, write("cy.tsv", "id\ttext\ns01\tUn.\ns03\tTri.\ns04\tPedwar.\n"))
    assert pairs == [("s01", "One.", "Un."), ("s03", "Three.", "Tri."), ("s04", "", "Pedwar.")]


@pytest.mark.parametrize(("letter", "is_said"), [("a", False), ("b", True)])
def test_pairing_by_line_against_the_ids_is_reported(write, letter, is_said):
    source = write("en.tsv", "id\ttext\na1\tOne.\na2\tTwo.\n")
    _, notes = read(source, write("cy.tsv", f"id\ttext\n{letter}1\tUn.\n{letter}2\tDau.\n"))
    assert ("paired line by line" in " ".join(notes)) is is_said


def test_a_titled_id_may_hold_spaces(write):
    pairs, _ = read(write("a.csv", "ref,English,Welsh\nFrog 1,One.,Un.\nFrog 2a,Two.,Dau.\n"))
    assert [it[0] for it in pairs] == ["Frog_1", "Frog_2a"]


def test_a_column_of_speakers_is_no_translation(write):
    table = write("a.csv", "id,speaker,text\ns1,Angharad,Un.\ns2,Llywelyn,Dau.\n")
    assert read(table)[0] == [("s1", "", "Un."), ("s2", "", "Dau.")]


def test_a_translation_that_comes_later_is_noted_and_exported(empty, write):
    add_corpus(empty, CorpusFiles((write("a.txt", "Un.\n"),), target_language="cy"))
    report = add_corpus(empty, CorpusFiles((write("a.tsv", "One.\tUn.\n"),), "en", "cy"))
    [pair] = empty.pairs.all()
    assert pair.target.get_comment("text_en") == "One." and "had 1 of" in " ".join(report.notes)
