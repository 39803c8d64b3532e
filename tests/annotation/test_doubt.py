from random import Random

import pytest
from helpers import tree

from treegraft.engine.annotation import CONFIRMED, Layer, Origin, Sentence, Word
from treegraft.engine.annotation.doubt import by_doubt, doubted, lesson


def one_word(form, head_origin):
    origins = {Layer.HEAD: head_origin, Layer.LABEL: CONFIRMED}
    return Sentence([Word(1, form=form, head=0, label="root", origins=origins)])


def test_sentences_lead_the_teaching_queue_in_proportion_to_their_doubt():
    sentences = [one_word(f"w{n}", Origin.predicted(0.4 if n % 2 else 0.8)) for n in range(8000)]
    first = sorted(sentences, key=lesson)[-400:]
    doubtful = sum(it[1].origins[Layer.HEAD].probability == 0.4 for it in first)
    assert doubtful / len(first) == pytest.approx(0.75, abs=0.07)


def test_a_certain_or_empty_sentence_has_nothing_to_teach():
    assert lesson(one_word("a", CONFIRMED)) == lesson(Sentence()) == 0


def draft(probabilities):
    sentence = tree([0] + [1] * (len(probabilities) - 1))
    for word, probability in zip(sentence.words, probabilities, strict=True):
        word.origins = {Layer.HEAD: Origin.predicted(probability), Layer.LABEL: CONFIRMED}
    return sentence


@pytest.mark.parametrize(("size", "count"), [(1, 1), (8, 2), (24, 4), (60, 5)])
def test_the_few_marked_words_are_those_that_tab_goes_to_first(size, count):
    random = Random(size)
    sentence = draft([random.uniform(0, 0.5) for _ in range(size)])
    assert doubted(sentence) == {word.id for word in by_doubt(sentence)[:count]}


def test_a_likely_or_confirmed_arc_is_never_marked():
    sentence = draft([0.9] * 10 + [0.3, 0.2])
    assert doubted(sentence) == {11, 12}
    sentence[12].origins[Layer.HEAD] = CONFIRMED
    assert doubted(sentence) == {11}
