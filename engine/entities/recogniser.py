"""A trained model: its learners, and how they vote."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from treegraft.engine.annotation import Sentence, Span, Suggestions
from treegraft.engine.encoder.types import EncoderId
from treegraft.engine.entities import chain
from treegraft.engine.entities.clusters import Clusters
from treegraft.engine.entities.examples import BATCH, Encoded, Encoding
from treegraft.engine.entities.features import HASH_BITS, Extractor
from treegraft.engine.entities.learners import LEARNERS, Learner
from treegraft.engine.entities.tagger import Evidence, Tagger, word_vectors
from treegraft.engine.entities.types import Method
from treegraft.engine.entities.voting import choose, doubt, pooled
from treegraft.engine.languages import Language, get_language
from treegraft.engine.learning.hashing import ABSENT
from treegraft.engine.learning.model_file import ModelFile, Part
from treegraft.engine.progress import SILENT, Progress

# An encoder is slow, and whoever feeds the sentences reports progress only between batches.
_ENCODER_BATCH = 128


@dataclass(frozen=True)
class Recogniser:
    encoding: Encoding
    learners: list[Learner]
    # Its evidence joins each learner's scores. The learners were trained without it.
    tagger: Tagger | None = None

    @property
    def language(self) -> Language:
        return self.encoding.extractor.language

    @property
    def encoder(self) -> EncoderId | None:
        return self.tagger.encoder if self.tagger else None

    def without_encoder(self) -> "Recogniser":
        return replace(self, tagger=None)

    def suggest_all(self, sentences: Iterable[Sentence]) -> Iterator[Suggestions]:
        """One for each sentence. The confirmed spans are among its spans, with probability 1."""
        stream = iter(sentences)
        while batch := list(islice(stream, _ENCODER_BATCH if self.tagger else BATCH)):
            yield from map(self.suggest, self.encoding.encode(batch), self.evidence(batch))

    def evidence(
        self, sentences: Sequence[Sentence], progress: Progress = SILENT
    ) -> Sequence[Evidence | None]:
        if not self.tagger:
            return [None] * len(sentences)
        vectors = word_vectors(self.tagger.encoder, sentences, progress)
        return list(map(self.tagger.evidence, vectors))

    def transfer(
        self, sentences: Sequence[Sentence], progress: Progress = SILENT
    ) -> Iterator[list[Span]]:
        """The tagger's own spans, in any language that its encoder knows."""
        transitions = chain.legal_transitions(self.encoding.tag_count)
        for sentence, evidence in zip(sentences, self.evidence(sentences, progress), strict=True):
            assert evidence
            fixed = self.encoding.fixed_tags(sentence)
            likely = chain.likely_spans(evidence.scores, 1.0, transitions, fixed)
            yield choose(self.encoding.undecided(likely, sentence), sentence)

    def suggest(self, encoded: Encoded, evidence: Evidence | None = None) -> Suggestions:
        sentence = encoded.sentence
        predictions = {
            it.name: it.span_marginals(encoded, self.encoding, evidence) for it in self.learners
        }
        vote = pooled(predictions.values())
        spans = choose(vote, sentence)
        votes = {name.value: choose(marginals, sentence) for name, marginals in predictions.items()}
        return Suggestions(
            spans,
            [vote.get(span, 1.0) for span in spans],
            votes if any(own != spans for own in votes.values()) else {},
            doubt(vote, spans),
        )

    def parts(self) -> dict[str, Part]:
        extractor = self.encoding.extractor
        used = np.any([learner.weights.any(axis=1) for learner in self.learners], axis=0)
        used[ABSENT] = True
        parts: dict[str, Part] = {
            "entities.language": self.language.tag,
            "entities.types": self.encoding.types,
            "entities.indicators": list(extractor.indicators),
            "entities.features": self.encoding.hashes[used],
            "entities.learners": [learner.name.value for learner in self.learners],
            **extractor.clusters.parts("entities.clusters"),
            **(self.tagger.parts("entities.tagger") if self.tagger else {}),
        }
        for learner in self.learners:
            parts |= learner.parts(f"entities.{learner.name}", used)
        return parts

    @classmethod
    def read(cls, file: ModelFile) -> "Recogniser":
        types, names = file.texts("entities.types"), file.texts("entities.learners")
        file.require(types and len(set(types)) == len(types))
        file.require(names and len(set(names) & set(LEARNERS)) == len(names))
        hashes = file.array("entities.features", np.int32)
        file.require(len(hashes) and hashes[0] == ABSENT)
        file.require(hashes.min() >= 0 and hashes.max() < 2**HASH_BITS)
        extractor = Extractor(
            get_language(file.text("entities.language")),
            file.texts("entities.indicators"),
            Clusters.read(file, "entities.clusters"),
        )
        encoding = Encoding(extractor, types, hashes)
        learners = [Learner.read(file, f"entities.{n}", Method(n), encoding) for n in names]
        return cls(encoding, learners, Tagger.read(file, "entities.tagger", encoding.tag_count))
