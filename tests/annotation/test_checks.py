import pytest
from helpers import tree

from treegraft.engine.annotation.checks import Check, check


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, []),
        ({"head": None}, [Check.NO_HEAD]),
        ({"label": "nsbj"}, [Check.UNKNOWN_LABEL]),
        ({"label": "nmod:anything"}, []),
        ({"label": "root"}, [Check.ROOT_LABEL]),
        ({"deps": "3:nmodd"}, [Check.UNKNOWN_ENHANCED]),
        ({"tag": "NN"}, [Check.UNKNOWN_TAG]),
        ({"label": "det"}, [Check.TAG_AGAINST_LABEL]),
        ({"tag": "PUNCT"}, [Check.TAG_AGAINST_LABEL]),
        ({"label": "csubj"}, [Check.TWO_SUBJECTS]),
        ({"label": "nsubj:outer"}, []),
        ({"feats": "Number=Plur|Case=Nom"}, [Check.BAD_FEATURES]),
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
