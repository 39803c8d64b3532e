"""Training on labelled sentences, and then in rounds on unlabelled ones."""

import random
from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial
from itertools import accumulate, cycle, islice

import numpy as np

from treegraft.engine.annotation import Sentence, Span
from treegraft.engine.encoder.types import EncoderId
from treegraft.engine.entities.clusters import Clusters
from treegraft.engine.entities.examples import Encoded, Encoding, Example
from treegraft.engine.entities.features import Extractor
from treegraft.engine.entities.learners import LEARNERS, Learner, Optimiser
from treegraft.engine.entities.projection import seeds
from treegraft.engine.entities.recogniser import Recogniser
from treegraft.engine.entities.scores import SpanScores, score, score_together
from treegraft.engine.entities.selection import RULES
from treegraft.engine.entities.tagger import Tagger, VectorExample, word_vectors
from treegraft.engine.entities.types import MAX_ROUNDS, MIN_SENTENCES, EncoderTrial, Method
from treegraft.engine.entities.weighing import Case, folds, weigh
from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import Language
from treegraft.engine.progress import SILENT, Progress

MIN_ENTITIES = 5
# How many unlabelled words serve for the word classes, and how many of those for the rounds.
_CLUSTERED_WORDS = 2_000_000
_POOL_WORDS = 400_000
# A round reads this many unlabelled sentences for each labelled one, so as not to drown them.
_POOL_RATIO = 2
_SMALLEST_POOL = 200
_EPOCHS = 12
# With fewer labelled sentences, the projected ones count as labelled. With more, they come first.
_ENOUGH_LABELLED = 30
_QUICK_EPOCHS = 4
_TAGGER_EPOCHS = 8
# How many labelled words an encoder reads. Their vectors are held in memory.
_TAGGER_WORDS = 100_000
_ENSEMBLES = {name: (name,) for name in LEARNERS} | {Method.CO_TRAINING: (Method.CRF, Method.SVM)}


@dataclass(frozen=True)
class Training:
    recogniser: Recogniser
    # On the held-out sentences, all types together: before the first round, and after each.
    curve: list[SpanScores]
    trial: EncoderTrial | None


def train(
    language: Language,
    labelled: Sequence[Sentence],
    unlabelled: Sequence[Sentence],
    indicators: Sequence[str],
    *,
    method: Method = Method.DEFAULT,
    rounds: int = MAX_ROUNDS,
    held_out: Sequence[Sentence] = (),
    projected: Sequence[Sentence] = (),
    encoder: EncoderId | None = None,
    progress: Progress = SILENT,
) -> Training:
    """`held_out` is only scored. One learner alone, or no unlabelled text, means no rounds.

    The suggestions in the `projected` sentences are learned from, with or without labels.
    The `encoder` is kept only if it helps. Either way, the learners come out as without it.
    """
    trainer = _Trainer.prepare(language, labelled, unlabelled, indicators, progress, projected)
    tagger, trial = trainer.try_encoder(encoder) if encoder else (None, None)
    optimisers = [trainer.fit_new(name) for name in _ENSEMBLES.get(method, LEARNERS)]
    recogniser = trainer.recogniser(optimisers, tagger)
    test = _HeldOut(recogniser, held_out, progress)
    curve = [
        score_together(test.gold, test.predict(recogniser))
        for _ in trainer.rounds(optimisers, method, rounds)
        if held_out
    ]
    return Training(recogniser, curve, trial)


def retrain(
    previous: Recogniser,
    labelled: Sequence[Sentence],
    indicators: Sequence[str],
    progress: Progress = SILENT,
    *,
    keeps_types: bool = False,
) -> Recogniser:
    """A few epochs over the labelled sentences, from the previous weights and word classes."""
    old = previous.encoding
    extractor = replace(old.extractor, indicators=indicators)
    encoding, sentences, _ = Encoding.fit(
        extractor, _usable(labelled), [], old.hashes, progress, old.types if keeps_types else ()
    )
    trainer = _Trainer(encoding, sentences, [], progress)
    if tagger := previous.tagger:
        examples = trainer.vector_examples(tagger.encoder, trainer.tagger_sample())
        tagger = tagger.remapped(old, encoding).trained(examples, _QUICK_EPOCHS, progress)
    learners = [learner.remapped(old, encoding) for learner in previous.learners]
    return trainer.recogniser([trainer.fit(learner, _QUICK_EPOCHS) for learner in learners], tagger)


def compare(
    language: Language,
    labelled: Sequence[Sentence],
    unlabelled: Sequence[Sentence],
    indicators: Sequence[str],
    held_out: Sequence[Sentence],
    progress: Progress = SILENT,
    encoder: EncoderId | None = None,
    projected: Sequence[Sentence] = (),
) -> dict[Method, dict[str, SpanScores]]:
    """What `train` would score on `held_out` with each method."""
    trainer = _Trainer.prepare(language, labelled, unlabelled, indicators, progress, projected)
    supervised = {name: trainer.fit_new(name) for name in LEARNERS}
    tagger, _ = trainer.try_encoder(encoder) if encoder else (None, None)
    test = _HeldOut(trainer.recogniser([], tagger), held_out, progress)
    scores = {}
    for method in Method:
        optimisers = [deepcopy(supervised[name]) for name in _ENSEMBLES.get(method, LEARNERS)]
        for _round in trainer.rounds(optimisers, method, MAX_ROUNDS):
            pass
        scores[method] = score(test.gold, test.predict(trainer.recogniser(optimisers, tagger)))
    return scores


@dataclass(frozen=True)
class _Trainer:
    """The training data, encoded once, and the schedule of training on it."""

    encoding: Encoding
    labelled: list[Encoded]
    unlabelled: list[Encoded]
    progress: Progress
    # On projected sentences. Its learners and its tagger are where this one's start.
    first: "_Trainer | None" = None
    # Its labelled sentences are nearly all projected ones.
    is_projected: bool = False
    _starts: dict[Method, Learner] = field(default_factory=dict)

    @classmethod
    def prepare(
        cls,
        language: Language,
        labelled: Sequence[Sentence],
        unlabelled: Sequence[Sentence],
        indicators: Sequence[str],
        progress: Progress,
        projected: Sequence[Sentence],
    ) -> "_Trainer":
        guessed = seeds(projected)
        is_projected = len(labelled) < min(_ENOUGH_LABELLED, len(guessed))
        if len(labelled) < _ENOUGH_LABELLED or len(guessed) < MIN_SENTENCES:
            labelled, guessed = [*labelled, *guessed], []
        labelled = _usable(labelled)
        unlabelled = _first_words(_shuffled([*unlabelled, *projected]), _CLUSTERED_WORDS)
        normalise = cache(language.normalise)
        text = [list(map(normalise, sentence.forms)) for sentence in (*labelled, *unlabelled)]
        clusters = Clusters.learn(text, progress)
        unlabelled = _first_words(unlabelled, _POOL_WORDS)
        encoding, sentences, pool = Encoding.fit(
            Extractor(language, indicators, clusters),
            [*labelled, *guessed],
            unlabelled,
            np.zeros(0, np.int32),
            progress,
        )
        first = cls(encoding, sentences[len(labelled) :], [], progress) if guessed else None
        return cls(encoding, sentences[: len(labelled)], pool, progress, first, is_projected)

    @cached_property
    def examples(self) -> list[Example]:
        return [self.encoding.example(it, it.sentence.entities.confirmed) for it in self.labelled]

    def recogniser(self, optimisers: Sequence[Optimiser], tagger: Tagger | None) -> Recogniser:
        return Recogniser(self.encoding, [optimiser.learner for optimiser in optimisers], tagger)

    def fit_new(self, name: Method) -> Optimiser:
        if not self.first:
            return self.fit(Learner.blank(name, self.encoding), _EPOCHS)
        if name not in self._starts:
            self._starts[name] = self.first.fit_new(name).learner
        return self.fit(deepcopy(self._starts[name]), _EPOCHS)

    def fit(self, learner: Learner, epochs: int) -> Optimiser:
        optimiser = Optimiser(learner)
        stage = f"Training the learner '{learner.name}'"
        for done in range(epochs):
            optimiser.train_epoch(self.examples, partial(self.progress.report, stage, done, epochs))
        return optimiser

    def tagger_sample(self) -> list[int]:
        """The numbers of the labelled sentences that an encoder reads, in a seeded order."""
        order = random.Random(0).sample(range(len(self.labelled)), len(self.labelled))
        fitting = _first_words([self.labelled[at].sentence for at in order], _TAGGER_WORDS)
        return order[: max(len(fitting), MIN_SENTENCES)]

    def vector_examples(self, encoder: EncoderId, sample: list[int]) -> list[VectorExample]:
        sentences = [self.labelled[at].sentence for at in sample]
        vectors = word_vectors(encoder, sentences, self.progress)
        return list(map(VectorExample, vectors, (self.examples[at].tags for at in sample)))

    def try_encoder(self, encoder: EncoderId) -> tuple[Tagger | None, EncoderTrial]:
        """A tagger on its vectors, if cross-validation shows that the learners gain by one."""
        sample = self.tagger_sample()
        examples = self.vector_examples(encoder, sample)
        blank = Tagger.blank(encoder, examples, self.encoding.tag_count)
        if self.first:
            guessed = self.first.vector_examples(encoder, self.first.tagger_sample())
            blank = blank.trained(guessed, _QUICK_EPOCHS, self.progress)

        def cases(fold: range) -> Iterator[Case]:
            rest = [example for at, example in enumerate(examples) if at not in fold]
            tagger = blank.trained(rest, _TAGGER_EPOCHS, self.progress)
            tested = {sample[at] for at in fold}
            others = [it for at, it in enumerate(self.labelled) if at not in tested]
            trainer = replace(self, labelled=others)
            recogniser = self.recogniser(list(map(trainer.fit_new, LEARNERS)), None)
            for at in fold:
                sentence, features = self.labelled[sample[at]]
                hidden = Encoded(sentence.without_entities(), features)
                evidence = tagger.evidence(examples[at].vectors)
                yield Case(sentence.entities.confirmed, hidden, recogniser, evidence)

        tried = (case for fold in folds(len(sample)) for case in cases(fold))
        trial = weigh(encoder.name, tried, is_projected=self.is_projected)
        if not trial.share:
            return None, trial
        tagger = blank.trained(examples, _TAGGER_EPOCHS, self.progress)
        return replace(tagger, share=trial.share), trial

    def rounds(self, optimisers: Sequence[Optimiser], method: Method, count: int) -> Iterator[None]:
        """Pauses before the first round, and after each."""
        yield
        if method not in RULES or not self.unlabelled:
            return
        for optimiser in optimisers:
            optimiser.anchor()
        size = min(max(_POOL_RATIO * len(self.labelled), _SMALLEST_POOL), len(self.unlabelled))
        learners = [optimiser.learner for optimiser in optimisers]
        stream = cycle(self.unlabelled)
        for done in range(count):
            report = partial(self.progress.report, "Learning from unlabelled text", done, count)
            training_sets = [list(self.examples) for _ in optimisers]
            for encoded in islice(stream, size):
                report()
                votes = [learner.span_marginals(encoded, self.encoding) for learner in learners]
                for at, examples in enumerate(training_sets):
                    selected = RULES[method](encoded.sentence, votes[:at] + votes[at + 1 :])
                    examples += [
                        self.encoding.example(encoded, spans).cut(start, end)
                        for start, end, spans in selected
                    ]
            for optimiser, examples in zip(optimisers, training_sets, strict=True):
                optimiser.train_epoch(examples, report)
                if method is Method.DEFAULT and done == count - 1:
                    # Rounds gain recall and lose precision. Half way keeps most of each.
                    optimiser.average_with_anchor()
            yield


class _HeldOut:
    """Held-out sentences, with their entities hidden from the model."""

    def __init__(
        self, recogniser: Recogniser, held_out: Sequence[Sentence], progress: Progress
    ) -> None:
        self.gold = [sentence.entities.confirmed for sentence in held_out]
        self._inputs = recogniser.encoding.encode(list(map(Sentence.without_entities, held_out)))
        self._evidence = recogniser.evidence(held_out, progress)

    def predict(self, recogniser: Recogniser) -> list[list[Span]]:
        """It has the first one's features and tagger."""
        return [it.spans for it in map(recogniser.suggest, self._inputs, self._evidence)]


def _usable(labelled: Sequence[Sentence]) -> list[Sentence]:
    sentences = [sentence for sentence in labelled if sentence.words]
    spans = [span for sentence in sentences for span in sentence.entities.confirmed]
    if len(sentences) < MIN_SENTENCES:
        raise TreegraftError(
            f"Training needs at least {MIN_SENTENCES} labelled sentences, "
            f"and has {len(sentences)}. "
            "Mark the entities in more sentences and accept them, or load a labelled file."
        )
    if len(spans) < MIN_ENTITIES:
        raise TreegraftError(
            f"Training needs at least {MIN_ENTITIES} entities, and the labelled sentences have "
            f"{len(spans) or 'none'}. Mark more names, then train again."
        )
    if sum(span.end - span.start for span in spans) == sum(len(each.words) for each in sentences):
        raise TreegraftError(
            "Every labelled word is part of an entity, so nothing shows what an ordinary word is. "
            "Label whole sentences, not a list of names."
        )
    return sentences


def _shuffled(unlabelled: Sequence[Sentence]) -> list[Sentence]:
    """In a seeded order, after those that a person has worked on."""
    sentences = [sentence for sentence in unlabelled if sentence.words]
    random.Random(0).shuffle(sentences)
    return sorted(
        sentences,
        key=lambda sentence: not (sentence.entities.confirmed or sentence.entities.rejected),
    )


def _first_words(sentences: list[Sentence], words: int) -> list[Sentence]:
    totals = accumulate(len(sentence.words) for sentence in sentences)
    return sentences[: sum(total <= words for total in totals)]
