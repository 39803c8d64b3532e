import random
from copy import deepcopy

import pytest
from helpers import marked

from treegraft.engine.annotation import Span, Status, Suggestions, marking
from treegraft.engine.errors import EditRefused


def test_a_rejected_suggestion_stays_away_and_accepting_confirms_the_rest():
    pair = marked(list("abcd"))
    pair.entities.suggestions = Suggestions.of([Span(0, 1, "PER"), Span(2, 4, "ORG")])
    marking.reject(pair, Span(0, 1, "PER"))
    assert (pair.entities.spans, pair.entities.status) == ([Span(2, 4, "ORG")], Status.IN_PROGRESS)
    marking.accept(pair)
    assert pair.entities.confirmed == [Span(2, 4, "ORG")]


@pytest.mark.parametrize("seed", range(20))
def test_mending_words_keeps_the_text_of_each_entity(seed):
    generator = random.Random(seed)
    forms = ["".join(generator.choices("abc", k=4)) for _ in range(8)]
    pair = marked(forms, text="".join(forms))
    for _ in range(40):
        before, word = deepcopy(pair), generator.randrange(len(pair.target.words))
        form, choice = pair.target.forms[word], generator.randrange(3)
        try:
            if choice == 0:
                marking.mark(pair, Span(word, word + generator.randint(1, 3), "ORG"))
            elif choice == 1:
                marking.split_word(pair, word, f"{form[:1]} {form[1:]}".split())
            else:
                marking.merge_words(pair, word)
        except EditRefused:
            assert pair == before
        assert "".join(pair.target.forms) == pair.target.text
        assert not any(map(Span.overlaps, pair.entities.confirmed, pair.entities.confirmed[1:]))
        if choice:
            assert pair.entities.by_letters(pair.target.forms) == before.entities.by_letters(
                before.target.forms
            )
