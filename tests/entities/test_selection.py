from treegraft.engine.annotation import Sentence, Span
from treegraft.engine.entities.selection import (
    PseudoLabels,
    agreed_sentence,
    sure_sentence,
    sure_stretches,
)

NAME, OTHER = Span(1, 3, "ORG"), Span(5, 6, "PER")


def sentence():
    return Sentence.of("abcdefgh")


def test_the_default_stops_short_of_doubtful_words():
    teachers = [{NAME: 0.99, Span(4, 5, "PER"): 0.2}, {NAME: 0.98}]
    assert sure_stretches(sentence(), teachers) == [PseudoLabels(0, 4, [NAME])]


def test_the_default_teaches_nothing_far_from_a_name():
    assert sure_stretches(sentence(), [{OTHER: 0.99}] * 2) == [PseudoLabels(3, 8, [OTHER])]


def test_the_default_needs_both_teachers():
    assert sure_stretches(sentence(), [{NAME: 1.0}, {NAME: 0.6}]) == []


def test_the_default_teaches_what_a_person_decided():
    confirmed, rejected = sentence(), sentence()
    confirmed.entities.confirmed, rejected.entities.rejected = [NAME], [NAME]
    assert sure_stretches(confirmed, [{}, {}]) == [PseudoLabels(0, 5, [NAME])]
    assert sure_stretches(rejected, [{}, {}]) == [PseudoLabels(0, 5, [])]


def test_the_textbook_takes_whole_sentences_that_two_label_alike():
    assert agreed_sentence(sentence(), [{NAME: 0.6}, {NAME: 0.7}]) == [PseudoLabels(0, 8, [NAME])]
    assert agreed_sentence(sentence(), [{NAME: 0.6}, {NAME: 0.7, OTHER: 0.9}]) == []


def test_co_training_takes_whole_sentences_beyond_doubt():
    assert sure_sentence(sentence(), [{NAME: 0.99}]) == [PseudoLabels(0, 8, [NAME])]
    assert sure_sentence(sentence(), [{NAME: 0.99, OTHER: 0.3}]) == []
