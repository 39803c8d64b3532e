import random
from copy import deepcopy

import pytest

from treegraft.engine.annotation import Opinion, Passage, Span, Status, marking
from treegraft.engine.errors import EditRefused


def test_a_rejected_suggestion_stays_away_and_accepting_confirms_the_rest():
    passage = Passage.of(list("abcd"))
    passage.opinion = Opinion.of([Span(0, 1, "PER"), Span(2, 4, "ORG")])
    marking.reject(passage, Span(0, 1, "PER"))
    assert (passage.spans, passage.status) == ([Span(2, 4, "ORG")], Status.IN_PROGRESS)
    marking.accept(passage)
    assert passage.confirmed == [Span(2, 4, "ORG")]


@pytest.mark.parametrize("seed", range(20))
def test_mending_words_keeps_the_text_of_each_entity(seed):
    generator = random.Random(seed)
    forms = ["".join(generator.choices("abc", k=4)) for _ in range(8)]
    passage = Passage.of(forms, text="".join(forms))
    for _ in range(40):
        before, word = deepcopy(passage), generator.randrange(len(passage.words))
        form, choice = passage.forms[word], generator.randrange(3)
        try:
            if choice == 0:
                marking.mark(passage, Span(word, word + generator.randint(1, 3), "ORG"))
            elif choice == 1:
                marking.split_word(passage, word, f"{form[:1]} {form[1:]}".split())
            else:
                marking.merge_words(passage, word)
        except EditRefused:
            assert passage == before
        assert "".join(passage.forms) == passage.text
        assert not any(map(Span.overlaps, passage.confirmed, passage.confirmed[1:]))
        if choice:
            assert passage.by_characters() == before.by_characters()
