from copy import deepcopy

from helpers import marked

from treegraft.engine.annotation import Span, Status, Suggestions, marking
from treegraft.engine.annotation.agreement import Agreement
from treegraft.engine.annotation.merging import WHOLE
from treegraft.engine.annotation.pair_merging import (
    ENTITIES,
    PairComparison,
    is_unchanged,
    regrouped_as,
)

FORMS = ["Ada", "Lane", "saw", "Paris"]
ADA, PARIS = Span(0, 2, "PER"), Span(3, 4, "LOC")


def compare(ours, theirs, base=None, is_whole_pair=True):
    return PairComparison(ours, theirs, [base or marked(FORMS)], is_whole_pair=is_whole_pair)


def test_different_entities_are_joined_and_the_tree_keeps_its_status():
    comparison = compare(marked(FORMS, [ADA]), marked(FORMS, [PARIS]))
    merged = comparison.merged()
    assert (comparison.conflicts, merged.entities.confirmed) == ([], [ADA, PARIS])
    assert merged.status is Status.UNREVIEWED


def test_overlapping_entities_are_a_conflict_that_spares_the_others():
    other = Span(1, 2, "ORG")
    comparison = compare(marked(FORMS, [ADA]), marked(FORMS, [other, PARIS]))
    assert comparison.conflicts == [ENTITIES]
    assert comparison.describe(ENTITIES) == ("Ada Lane (PER)", "Lane (ORG), Paris (LOC)")
    assert comparison.merged().entities.confirmed == [ADA, PARIS]
    assert comparison.merged([ENTITIES]).entities.confirmed == [other, PARIS]


def test_accepting_says_that_there_is_no_other_entity():
    theirs = marked(FORMS, [PARIS], status=Status.REVIEWED)
    assert compare(marked(FORMS, [ADA]), theirs).conflicts == [ENTITIES]
    guessed = marked(FORMS, suggestions=Suggestions.of([ADA]))
    merged = compare(guessed, theirs).merged().entities
    assert (merged.spans, merged.status) == ([PARIS], Status.REVIEWED)


def test_a_correction_since_the_base_is_taken():
    base = marked(FORMS, [ADA, PARIS], status=Status.REVIEWED)
    theirs = deepcopy(base)
    marking.reject(theirs, PARIS)
    assert not is_unchanged(theirs, base, is_whole_pair=True)
    for comparison in (compare(base, theirs, base), compare(theirs, base, base)):
        assert (comparison.conflicts, comparison.merged().entities.confirmed) == ([], [ADA])


def test_our_entities_follow_their_words_unless_an_edge_would_be_lost():
    ours = marked(FORMS, [PARIS])
    merged = compare(ours, marked(["A", "da", *FORMS[1:]]), is_whole_pair=False).merged()
    assert merged.entities.confirmed == [Span(4, 5, "LOC")]
    assert WHOLE in compare(ours, marked(["Ada", "Lane", "saw Paris"])).conflicts


def test_our_entities_follow_their_sentences():
    ours = marked(FORMS, [ADA, PARIS], status=Status.REVIEWED)
    pairs = regrouped_as([ours], [marked(FORMS[:2]), marked(FORMS[2:])], is_whole_pair=False)
    assert [it.entities.confirmed for it in pairs] == [[ADA], [Span(1, 2, "LOC")]]
    assert {it.entities.status for it in pairs} == {Status.REVIEWED}


def test_agreement_is_span_f1_however_the_words_are_split():
    agreement = Agreement()
    ours = marked(FORMS, [ADA, PARIS], status=Status.REVIEWED)
    theirs = marked(["Ada Lane", "saw", "Paris"], [Span(0, 1, "PER")], status=Status.REVIEWED)
    agreement.add(ours.target, theirs.target)
    agreement.add(ours.target, marked(FORMS, [PARIS]).target)
    assert str(agreement) == "Agreement on 2 entities: span F1 66.7%."
