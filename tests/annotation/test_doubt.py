import pytest

from treegraft.engine.annotation import CONFIRMED, Layer, Origin, Sentence, Word
from treegraft.engine.annotation.doubt import lesson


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
