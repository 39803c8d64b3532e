from dataclasses import replace

import pytest
from helpers import tree
from validator import ud_errors

from treegraft.engine.annotation.checks import Check, check, check_across
from treegraft.engine.annotation.origin import Layer, Origin
from treegraft.engine.annotation.scheme import SUD, UD, SchemeKind
from treegraft.engine.formats.conllu import parse_sentence, write_conllu
from treegraft.engine.workflows.treebank.inspecting import check_file


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, []),
        ({"head": None}, [Check.NO_HEAD]),
        ({"label": "nsbj"}, [Check.UNKNOWN_LABEL]),
        ({"label": "nmod:anything"}, [Check.UNLISTED_VALUE]),
        ({"feats": "Case=Akk"}, [Check.UNLISTED_VALUE]),
        ({"label": "root"}, [Check.ROOT_LABEL]),
        ({"tag": "NN"}, [Check.UNKNOWN_TAG]),
        ({"label": "det"}, [Check.TAG_AGAINST_LABEL]),
        ({"tag": "PUNCT"}, [Check.TAG_AGAINST_LABEL]),
        ({"label": "csubj"}, [Check.TWO_SUBJECTS]),
        ({"label": "conj"}, [Check.HEAD_MUST_PRECEDE]),
        ({"feats": "Number=Plur|Case=Nom"}, [Check.BAD_FEATURES]),
        ({"feats": "Case=Nom|Case=Nom"}, [Check.REPEATED_FEATURE]),
        ({"deps": "3"}, [Check.UNKNOWN_ENHANCED]),
        ({"xpos": "N sg"}, [Check.SPACE_IN_XPOS]),
        ({"label": "subj"}, [Check.UNKNOWN_LABEL]),
    ],
)
def test_each_fault_is_found_on_its_word(changes, expected):
    sentence = tree([3, 3, 0])
    sentence[1].label = "nsubj"
    for name, value in changes.items():
        setattr(sentence[2], name, value)
    assert [(it.check, it.word) for it in check(sentence)] == [(fault, 2) for fault in expected]


def test_a_tree_with_no_root():
    assert Check.NO_ROOT in [finding.check for finding in check(tree([2, None]))]


ROWS = [
    "# sent_id = s1",
    "# text = Cannot go",
    "0.1 I I PRON _ _ _ _ 3:nsubj _",
    "1-2 Cannot _ _ _ _ _ _ _ _",
    "1 Can can AUX _ _ 3 aux 3:aux _",
    "2 not not PART _ _ 3 advmod 3:advmod _",
    "3 go go VERB _ _ 0 root 0:root _",
    "3.1 home home NOUN _ _ _ _ 3:obl:до _",
]


@pytest.mark.parametrize(
    ("line", "column", "value", "is_valid"),
    [
        (3, 3, "PRO", False),
        (3, 8, "_", False),
        (4, 2, "can", False),
        (4, 5, "Mood=Ind", False),
        (4, 5, "Typo=Yes", True),
        (4, 7, "aux", False),
        (5, 5, "Mood=Ind,Imp", False),
        (5, 5, "Mood=Imp,Imp", False),
        (5, 5, "Mood=Imp,Ind", True),
        (5, 8, "3:auxx", False),
        (5, 8, "3:aux:1", False),
        (5, 8, "3:aux|2", False),
        (5, 8, "3.2:aux", False),
        (5, 8, "1:aux|3:aux", False),
        (5, 8, "3:aux|3:aux", False),
        (5, 8, "3.1:aux|3:aux", False),
        (5, 8, "3:aux|3.1:aux", True),
        (5, 8, "_", False),
        (5, 9, "SpaceAfter=No", False),
        (7, 9, "SpaceAfter=Yes", False),
        (7, 9, "Gloss=a|Gloss=b", False),
        (8, 5, "case=nom", False),
        (8, 7, "obl", False),
    ],
)
def test_the_checks_agree_with_the_ud_validator(tmp_path, line, column, value, is_valid):
    rows = [row.split() for row in ROWS[2:]]
    rows[line - 3][column] = value
    path = tmp_path / "one.conllu"
    path.write_text("\n".join([*ROWS[:2], *map("\t".join, rows), "\n"]), encoding="utf-8")
    assert (not ud_errors(path)) == is_valid
    assert [problem.line for problem, _ in check_file(path)] == ([] if is_valid else [line])


def sentence_of(rows, *comments, sent_id="s1"):
    """Each row is a tag, a head, a label, and perhaps FEATS, DEPS and MISC."""
    lines = []
    for number, row in enumerate(rows.split(", "), 1):
        tag, head, label, feats, deps, misc = [*row.split(), *"___"][:6]
        lines.append("\t".join([str(number), "w", "_", tag, "_", feats, head, label, deps, misc]))
    sentence = parse_sentence("\n".join([*comments, *lines]))
    sentence.comments[:0] = [f"# sent_id = {sent_id}", f"# text = {sentence.text}"]
    return sentence


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("NOUN 2 obj, NOUN 0 root, NOUN 2 obj:lvc", [("two-objects", 3)]),
        ("NOUN 3 nsubj:outer, NOUN 3 nsubj, VERB 0 root", []),
        ("VERB 0 root, NOUN 1 obj, NOUN 2 obl", [("oblique-of-nominal", 3)]),
        ("VERB 0 root, NOUN 1 obj, NOUN 2 obl, AUX 2 cop", []),
        ("VERB 0 root, AUX 1 aux, ADV 2 advmod", [("under-function-word", 3)]),
        ("VERB 0 root, AUX 1 aux, PART 2 advmod Polarity=Neg", []),
        ("NOUN 0 root, DET 1 det, NOUN 2 nmod", [("under-function-word", 3)]),
        ("NOUN 0 root, DET 1 det Poss=Yes, NOUN 2 nmod", []),
        ("VERB 0 root, ADP 1 advmod, NOUN 2 fixed", [("tag-against-label", 2)]),
        ("VERB 0 root, ADP 1 advmod ExtPos=ADV, NOUN 2 fixed", []),
        ("VERB 0 root, X 1 dep, X 1 dep, PUNCT 2 punct", [("crossing-punctuation", 4)]),
        ("VERB 0 root, X 1 dep, PUNCT 1 punct, X 2 dep", [("crossing-punctuation", 3)]),
        ("VERB 0 root Typo=Yes, X 1 goeswith", []),
        ("VERB 0 root Mood=Ind, X 1 goeswith", [("goeswith-typo", 1)]),
        ("VERB 0 root Typo=Yes, X 1 dep, X 1 goeswith", [("goeswith-gap", 1)]),
        ("VERB 0 root Typo=Yes, NOUN 1 goeswith", [("goeswith-annotated", 2)]),
        ("VERB 0 root Typo=Yes _ SpaceAfter=No, X 1 goeswith", [("goeswith-spacing", 1)]),
        ("VERB 0 root _ 0:root, X 1 dep _ 0:dep", [("enhanced-root-label", 2)]),
        ("VERB 0 root _ _ NoSpaceAfter=Yes", [("bad-spacing", 1)]),
        ("VERB 0 root _ _ Ref=a|Ref=b", [("repeated-misc", 1)]),
        ("VERB 0 root _ _ Gloss=e\u0301", [("not-nfc", 1)]),
    ],
)
def test_the_guidelines_are_read_as_the_ud_validator_reads_them(tmp_path, rows, expected):
    sentence = sentence_of(rows)
    errors = [it for it in check(sentence) if it.is_error]
    assert [(it.name, it.word) for it in errors] == expected
    write_conllu(path := tmp_path / "one.conllu", [sentence])
    refusal = ud_errors(path, level=3)
    assert bool(refusal) == bool(expected)
    assert all(f"[L{it.level} " in refusal for it in errors)


PLAIN = "VERB 0 root"


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ([PLAIN, "# parallel_id = a/1"], [PLAIN, "# parallel_id = a/1"], [(1, "repeated-id")]),
        ([PLAIN, "# parallel_id = a/1/alt1"], [PLAIN, "# parallel_id = a/1/alt2"], []),
        (
            [PLAIN, "# parallel_id = a/1/alt1"],
            [PLAIN, "# parallel_id = a/1/alt3"],
            [(1, "parallel-id-order")],
        ),
        ([f"{PLAIN} _ _ SpaceAfter=No"], [PLAIN, "# newpar"], [(1, "spacing-before-break")]),
        ([f"{PLAIN} _ 0:root, X 1 dep _ 1:obj"], [PLAIN], [(1, "enhanced-in-some")]),
        ([f"{PLAIN} _ 0:root"], [f"{PLAIN} _ 0:root"], [(0, "enhanced-adds-nothing")]),
        ([f"{PLAIN}, X 1 goeswith"], [PLAIN], []),
        ([f"{PLAIN}, X 1 goeswith"], [f"{PLAIN} Mood=Ind"], [(0, "goeswith-typo")]),
    ],
)
def test_faults_that_only_the_other_sentences_show(tmp_path, first, second, expected):
    sentences = [sentence_of(*first), sentence_of(*second, sent_id="s2")]
    assert not any(map(check, sentences))
    assert [(place, it.name) for place, it in check_across(sentences)] == expected
    write_conllu(path := tmp_path / "two.conllu", sentences)
    assert bool(ud_errors(path, level=3)) == bool(expected) == bool([*check_file(path)])


@pytest.mark.parametrize(
    ("comment", "name"),
    [
        ("# sent_id = again", "repeated-comment"),
        ("# text = w", "repeated-comment"),
        ("# parallel_id = No/1", "bad-parallel-id"),
        ("# text_fr = e\u0301", "not-nfc"),
    ],
)
def test_a_faulty_comment(comment, name):
    assert [(it.name, it.word) for it in check(sentence_of(PLAIN, comment))] == [(name, 0)]


def test_another_scheme_has_its_own_values_and_none_of_uds_guidelines():
    own = replace(UD, kind=SchemeKind.OWN, tags=frozenset("NV"), labels=frozenset({"obj", "conj"}))
    assert not check(sentence_of("N 3 conj, N 3 obj, V 0 root, N 3 obj"), own)
    found = check(sentence_of("NOUN 2 obj, V 0 root, N 2 nsubj, N _ _"), own)
    assert [it.name for it in found if it.stops_accept] == [
        "tag-outside-scheme",
        "label-outside-scheme",
        "no-head",
    ]
    assert not check(sentence_of("NOUN 3 subj, NOUN 3 subj, AUX 0 root"), SUD)


def test_an_unlisted_value_is_a_warning_and_only_if_a_person_gave_it(tmp_path):
    sentence = sentence_of("NOUN 0 root Case=Akk")
    [finding] = check(sentence)
    assert "Case=Akk" in finding.message and not finding.is_error
    write_conllu(path := tmp_path / "one.conllu", [sentence])
    assert (len([*check_file(path)]), len([*check_file(path, scheme=UD)])) == (0, 1)
    sentence[1].origins[Layer.FEATS] = Origin.predicted(0.5)
    assert not check(sentence)


def test_braces_in_a_form_stay_text():
    sentence = tree([None])
    sentence[1].form = "{label}{"
    assert check(sentence)[0].message.startswith("{label}{ ")
