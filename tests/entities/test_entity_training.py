import random
from dataclasses import replace

import numpy as np
import pytest

from treegraft.engine.annotation import Sentence, Span, Suggestions
from treegraft.engine.entities import examples
from treegraft.engine.entities.clusters import Clusters
from treegraft.engine.entities.indicators import built_in_indicators
from treegraft.engine.entities.recogniser import Recogniser
from treegraft.engine.entities.scores import score
from treegraft.engine.entities.training import compare, retrain, train
from treegraft.engine.entities.types import Method
from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import get_language
from treegraft.engine.learning.model_file import ModelFile, write_model
from treegraft.engine.progress import SILENT, Cancelled, Progress

LANGUAGE = get_language("en")
INDICATORS = ["bank", "party"]
FILLERS = ["the", "a", "we", "saw", "met", "left", "today", "again", "and", "then"]


def invented(generator):
    return "".join(generator.choices("bcdfghklmnprstvzaeiou", k=6))


def corpus(size, seed):
    """Sentences such as `we saw [bank xyz] then mr [abc] left`."""
    generator, sentences = random.Random(seed), []
    for _ in range(size):
        forms = generator.choices(FILLERS, k=generator.randint(1, 3))
        spans = [Span(len(forms), len(forms) + 2, "ORG")]
        forms += [generator.choice(INDICATORS), invented(generator), generator.choice(FILLERS)]
        spans.append(Span(len(forms) + 1, len(forms) + 2, "PER"))
        sentences.append(Sentence.of([*forms, "mr", invented(generator), "left"], spans))
    return sentences


def with_entities(sentence, **changes):
    return replace(sentence, entities=replace(sentence.entities, **changes))


def bare(sentences):
    return [with_entities(sentence, confirmed=[]) for sentence in sentences]


def found(recogniser, sentences):
    return [output.spans for output in recogniser.suggest_all(bare(sentences))]


def f1(recogniser, sentences):
    return score(
        [sentence.entities.confirmed for sentence in sentences], found(recogniser, sentences)
    )[""].f1


def reopened(parts):
    return Recogniser.read(ModelFile(write_model("entities", parts), "model", "entities"))


LABELLED, UNLABELLED, HELD_OUT = corpus(40, 1), bare(corpus(40, 2)), corpus(20, 3)


@pytest.fixture(scope="module")
def training():
    return train(LANGUAGE, LABELLED, UNLABELLED, INDICATORS, rounds=2, held_out=HELD_OUT)


@pytest.fixture(scope="module")
def recogniser(training):
    return reopened(training.recogniser.parts())


def test_unseen_names_are_found_and_each_round_is_scored(training, recogniser):
    assert len(training.curve) == 3
    assert training.curve[-1].f1 == f1(recogniser, HELD_OUT) > 95
    assert recogniser.language is LANGUAGE


def test_held_out_sentences_change_nothing(training):
    blind = train(LANGUAGE, LABELLED, UNLABELLED, INDICATORS, rounds=2)
    assert blind.curve == []
    first, second = (write_model("entities", each.recogniser.parts()) for each in (blind, training))
    assert first == second


def test_every_method_learns():
    scores = compare(LANGUAGE, LABELLED, UNLABELLED, INDICATORS, HELD_OUT)
    assert list(scores) == list(Method)
    assert all(each["ORG"].f1 > 90 for each in scores.values())


def test_a_persons_decisions_stand(recogniser):
    generator = random.Random(0)
    for sentence in HELD_OUT:
        start = generator.randrange(len(sentence.words) - 1)
        confirmed = Span(start, start + 2, generator.choice(["PER", "NEW"]))
        decided = with_entities(
            sentence, confirmed=[confirmed], rejected=sentence.entities.confirmed
        )
        (output,) = recogniser.suggest_all([decided])
        assert output.probabilities[output.spans.index(confirmed)] == 1
        for spans in output.spans, *output.votes.values():
            assert [span for span in spans if span.overlaps(confirmed)] == [confirmed]
            assert not set(spans) & set(decided.entities.rejected)


def test_odd_sentences_get_suggestions(recogniser):
    odd = [[], ["bank"], ["\u200b", "\ud800", "x" * 5000], ["mr", "bank"] * 250]
    outputs = list(recogniser.suggest_all(map(Sentence.of, odd)))
    assert len(outputs) == len(odd)
    assert outputs[0] == Suggestions()
    assert all(0 <= p <= 1 for each in outputs for p in [each.doubt, *each.probabilities])


def test_suggestions_do_not_depend_on_the_batch(recogniser):
    sentences = bare(HELD_OUT)
    alone = [next(recogniser.suggest_all([sentence])) for sentence in sentences]
    assert list(recogniser.suggest_all(sentences * 51)) == alone * 51


def test_disagreement_shows_as_votes_and_doubt(recogniser):
    generator = random.Random(0)
    words = [*FILLERS, *INDICATORS, "mr", "zorvak", "belmut"]
    outputs = list(
        recogniser.suggest_all(Sentence.of(generator.sample(words, 6)) for _ in range(80))
    )
    split = [output for output in outputs if output.votes]
    plain = next(recogniser.suggest_all(bare(LABELLED)))
    assert set(split[0].votes) == {"crf", "svm", "maxent"}
    assert not plain.votes
    assert min(output.doubt for output in split) > plain.doubt


def test_parts_of_speech_help_but_may_be_absent():
    def tagged(sentence):
        names = {at for span in sentence.entities.confirmed for at in range(span.start, span.end)}
        return with_entities(
            sentence, tags=["NP"[at in names] for at in range(len(sentence.words))]
        )

    model = train(LANGUAGE, list(map(tagged, LABELLED)), [], INDICATORS).recogniser
    assert f1(model, HELD_OUT) > 95
    with_tags, without = model.suggest_all(bare([tagged(HELD_OUT[0]), HELD_OUT[0]]))
    assert sum(with_tags.probabilities) > sum(without.probabilities)


def test_a_new_indicator_counts_as_a_word_or_as_its_start():
    joined = [Sentence.of(["we", "saw", f"{word}xx", "left"]) for word in ("guild", "table")]
    generator = random.Random(0)
    indicators = [invented(generator) for _ in range(20)]
    labelled = [
        Sentence.of(["we", "saw", f"{w}s", "left"], [Span(2, 3, "ORG")]) for w in indicators
    ]
    labelled += [Sentence.of(["we", "saw", f"{invented(generator)}s", "left"]) for _ in range(30)]
    model = train(LANGUAGE, labelled, [], [*indicators, "Guild"]).recogniser
    assert found(model, joined) == [[Span(2, 3, "ORG")], []]


def test_retraining_takes_up_a_new_type_and_drops_an_old_one(recogniser):
    def renamed(sentences):
        return [
            with_entities(
                each,
                confirmed=[
                    each.entities.confirmed[0],
                    each.entities.confirmed[1]._replace(type="ACTOR"),
                ],
            )
            for each in sentences
        ]

    assert f1(retrain(recogniser, renamed(LABELLED), INDICATORS), renamed(HELD_OUT)) > 95
    assert f1(recogniser, HELD_OUT) > 95


def test_retraining_forgets_a_corrected_label():
    slip = Sentence.of(["we", "met", "yesterday", "again"], [Span(2, 3, "PER")])
    model = train(LANGUAGE, [*LABELLED, slip], bare([slip] * 5), INDICATORS, rounds=3).recogniser
    assert found(model, [slip]) == [slip.entities.confirmed]
    assert found(retrain(model, [*LABELLED, *bare([slip])], INDICATORS), [slip]) == [[]]


def test_unfinished_work_is_learned_in_the_rounds_and_kept_by_retraining():
    marked = Sentence.of(["quorbix", "rose"], [Span(0, 1, "PER")])
    before, after = (
        train(LANGUAGE, LABELLED, [marked] * 5, INDICATORS, rounds=rounds).recogniser
        for rounds in (0, 5)
    )
    assert found(before, [marked]) != [marked.entities.confirmed]
    assert found(retrain(after, LABELLED, INDICATORS), [marked]) == [marked.entities.confirmed]


def test_the_rarest_features_give_way_in_a_model_too_large(monkeypatch):
    monkeypatch.setattr(examples, "_MAX_WEIGHTS", 9 * 300)
    model = retrain(train(LANGUAGE, LABELLED, [], INDICATORS).recogniser, LABELLED, INDICATORS)
    assert len(model.encoding.hashes) == 300
    assert f1(model, HELD_OUT) > 95


@pytest.mark.parametrize(
    ("labelled", "advice"),
    [
        (LABELLED[:4], "more sentences"),
        (bare(LABELLED), "Mark more names"),
        ([Sentence.of(["x"], [Span(0, 1, "PER")])] * 9, "whole sentences"),
    ],
)
def test_too_little_to_learn_from(labelled, advice, recogniser):
    with pytest.raises(TreegraftError, match=advice):
        train(LANGUAGE, labelled, UNLABELLED, [])
    with pytest.raises(TreegraftError, match=advice):
        retrain(recogniser, labelled, [])


def test_the_rounds_can_be_cancelled():
    class Impatient(Progress):
        def report(self, stage, done=0, total=0):
            if "unlabelled" in stage:
                raise Cancelled

    with pytest.raises(Cancelled):
        train(LANGUAGE, LABELLED, UNLABELLED, [], progress=Impatient())


@pytest.mark.parametrize(
    ("key", "spoil"),
    [
        ("types", lambda types: types[:1]),
        ("learners", lambda _: ["default"]),
        ("features", lambda hashes: hashes * 100),
        ("crf.steps", np.zeros_like),
        ("svm.weights", lambda weights: weights[1:]),
        ("clusters", lambda words: words[1:]),
    ],
)
def test_a_damaged_model_is_refused(recogniser, key, spoil):
    parts = recogniser.parts()
    parts[f"entities.{key}"] = spoil(parts[f"entities.{key}"])
    with pytest.raises(TreegraftError, match="damaged"):
        reopened(parts)


def test_words_that_keep_the_same_company_share_a_class():
    text = [[f"to{n % 2}", f"word{n}", f"from{n % 2}"] for n in range(60)] * 2
    even, also_even, odd = Clusters.learn(text, SILENT).of(["word20", "word40", "word41"])[:, 0]
    assert even == also_even != odd


def test_indicator_lists():
    assert "ក្រសួង" in built_in_indicators(get_language("km"))
    assert built_in_indicators(get_language("xx")) == []
