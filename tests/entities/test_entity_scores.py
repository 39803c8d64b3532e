import pytest

from treegraft.engine.annotation import Span
from treegraft.engine.entities.scores import Mistake, SpanScores, mistakes, score

ORG = Span(2, 5, "ORG")


def test_an_entity_is_right_only_with_both_edges_and_its_type():
    gold = [[ORG, Span(6, 7, "PER")], [ORG], [ORG], []]
    found = [[ORG], [Span(2, 4, "ORG")], [Span(2, 5, "LOC")], []]
    scores = score(gold, found)
    counts = {name: (each.right, each.found, each.gold) for name, each in scores.items()}
    assert counts == {"": (1, 3, 4), "LOC": (0, 1, 0), "ORG": (1, 2, 3), "PER": (0, 0, 1)}
    organisations = scores["ORG"]
    assert (organisations.precision, organisations.f1, organisations.sentences) == (50, 40, 4)
    assert organisations.recall == pytest.approx(100 / 3)


def test_the_interval_holds_the_score_and_narrows_with_more_sentences():
    few, many = (score([[ORG], [ORG]] * n, [[ORG], []] * n)[""] for n in (10, 200))
    assert few.interval[0] < many.interval[0] < many.f1 < many.interval[1] < few.interval[1]


def test_nothing_scores_zero():
    assert score([], []) == {"": SpanScores()}
    assert score([[]], [[]])[""].f1 == 0


@pytest.mark.parametrize(
    ("found", "kind"),
    [
        (Span(3, 5, "ORG"), Mistake.LEFT_EDGE),
        (Span(2, 6, "ORG"), Mistake.RIGHT_EDGE),
        (Span(2, 5, "LOC"), Mistake.TYPE),
    ],
)
def test_a_near_miss_is_one_mistake(found, kind):
    assert mistakes([ORG], [found]) == [(kind, ORG, found)]


def test_each_span_is_in_one_mistake_at_most():
    right, head, tail = Span(0, 1, "PER"), Span(2, 4, "ORG"), Span(4, 5, "LOC")
    missed = Span(7, 8, "LOC")
    assert mistakes([right, ORG, missed], [right, head, tail]) == [
        (Mistake.RIGHT_EDGE, ORG, head),
        (Mistake.SPURIOUS, None, tail),
        (Mistake.MISSED, missed, None),
    ]
