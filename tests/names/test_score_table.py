import pytest

from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import get_language
from treegraft.engine.names.matcher import Matcher
from treegraft.engine.names.score_table import ScoreTable, default_table_text
from treegraft.engine.names.types import Method


def test_the_default_scores():
    table = ScoreTable.parse(default_table_text())
    pairs = ["S S", "AA AA", "AA IY", "S AA", "S TH", "TH S"]
    assert [table.score(*pair.split()) for pair in pairs] == [10, 5, 0, -10, 8, 8]


def test_an_edit_changes_the_match():
    table = ScoreTable.parse(default_table_text() + "TH S = 2  # mine\r\nGap = -4")
    matcher = Matcher(["Arthur"], get_language("zh"), table=table)
    assert matcher.rank("亞瑟", Method.PHONES) == [("Arthur", 7)]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("gap = much", "whole number"),
        ("gap", "whole number"),
        ("P B = 99999", "whole number"),
        ("P", "two phones"),
        ("= 3", "two phones"),
        ("P Q", "'Q' is not a phone"),
    ],
)
def test_a_fault_names_its_line_and_cause(line, cause):
    with pytest.raises(TreegraftError, match=f"Line 2 .*{cause}"):
        ScoreTable.parse(f"# Mine\n{line}\n{default_table_text()}")


def test_a_missing_score_is_named():
    with pytest.raises(TreegraftError, match="'gap = NUMBER'"):
        ScoreTable.parse(default_table_text().replace("gap = -5", ""))
