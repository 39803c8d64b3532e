from random import Random

import pytest
import sacrebleu

from treegraft.engine.compression.ngrams import NgramModel
from treegraft.engine.compression.scoring import score
from treegraft.engine.errors import TreegraftError


def random_texts(random, count):
    return [random.choices("abcd", k=random.randint(1, 9)) for _ in range(count)]


def test_rate_and_f1_count_bags_of_words():
    scores = score([list("abcaefgh")], [list("Aaxb")], [list("abca")])
    assert (scores.sentences, scores.rate, scores.f1) == (1, 50, 75)
    assert scores.interval == (75, 75)
    assert scores.perplexity is None


def test_nothing_to_score():
    assert score([], [], []).sentences == 0
    assert score([["a"]], [["a"]], [[]], NgramModel([["a"]])).f1 == 0


def test_bleu_is_sacrebleu_s():
    random = Random(0)
    for count in (1, 1, 1, 2, 3, 5, 40, 200):
        references, outputs = random_texts(random, count), random_texts(random, count)
        given, wanted = ([" ".join(it) for it in side] for side in (outputs, references))
        expected = sacrebleu.corpus_bleu(given, [wanted], tokenize="none").score
        assert score(references, references, outputs).bleu == pytest.approx(expected)


@pytest.mark.parametrize("context", ["", "a", "ab", "abc", "dddddd", "az", "zab"])
def test_the_next_word_s_probabilities_sum_to_one(context):
    model = NgramModel(random_texts(Random(0), 30))
    # With the unknown word, and with the end of the sentence where there can be a sentence.
    total = sum(model.probabilities([[*context, word]])[len(context)] for word in "abcdz")
    if context:
        assert total + model.probabilities([list(context)])[-1] == pytest.approx(1)
    else:
        assert 0.9 < total < 1


def test_the_third_word_back_counts():
    model = NgramModel([list("axyb"), list("cxyd")] * 3)
    assert model.perplexity([list("AXYB")]) < model.perplexity([list("axyd")])


def test_a_language_model_needs_words():
    with pytest.raises(TreegraftError, match="no words"):
        NgramModel([[]])
