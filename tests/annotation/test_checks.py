import pytest
from helpers import tree
from validator import ud_errors

from treegraft.engine.annotation.checks import Check, check
from treegraft.engine.workflows.treebank.inspecting import check_file


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, []),
        ({"head": None}, [Check.NO_HEAD]),
        ({"label": "nsbj"}, [Check.UNKNOWN_LABEL]),
        ({"label": "nmod:anything"}, []),
        ({"label": "root"}, [Check.ROOT_LABEL]),
        ({"tag": "NN"}, [Check.UNKNOWN_TAG]),
        ({"label": "det"}, [Check.TAG_AGAINST_LABEL]),
        ({"tag": "PUNCT"}, [Check.TAG_AGAINST_LABEL]),
        ({"label": "csubj"}, [Check.TWO_SUBJECTS]),
        ({"label": "nsubj:outer"}, []),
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
