"""Sentences as the arrays that the learners read."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from treegraft.engine.annotation import Sentence, Span
from treegraft.engine.entities.chain import FIRST, FREE, INNER, LAST, ONLY, OUTSIDE, TAGS_PER_TYPE
from treegraft.engine.entities.features import HASH_BITS, Extractor
from treegraft.engine.entities.voting import SpanMarginals
from treegraft.engine.learning.arrays import Ints
from treegraft.engine.learning.hashing import ABSENT
from treegraft.engine.progress import SILENT, Progress

BATCH = 1000
_MIN_COUNT = 2
# Of one learner. With many types, the rarest features give way, so that a model stays small.
_MAX_WEIGHTS = 12_000_000


class Encoded(NamedTuple):
    sentence: Sentence
    # A row of feature numbers for each word.
    features: Ints


class Example(NamedTuple):
    features: Ints
    tags: Ints

    def cut(self, start: int, end: int) -> "Example":
        return Example(self.features[start:end], self.tags[start:end])


@dataclass(frozen=True)
class Encoding:
    """Numbers the features and tags that a model knows."""

    extractor: Extractor
    types: list[str]
    # The hash of each feature, by its number. The first is `ABSENT`.
    hashes: Ints

    @classmethod
    def fit(
        cls,
        extractor: Extractor,
        labelled: Sequence[Sentence],
        unlabelled: Sequence[Sentence],
        known: Ints,
        progress: Progress,
        kept_types: Sequence[str] = (),
    ) -> tuple["Encoding", list[Encoded], list[Encoded]]:
        """Adds each labelled feature and each recurring one to those known, and encodes both."""
        counts = np.zeros(2**HASH_BITS, np.int32)
        counts[known] = _MIN_COUNT
        labelled_rows = _extract(extractor, labelled, progress)
        unlabelled_rows = _extract(extractor, unlabelled, progress)
        for batches, weight in (labelled_rows, _MIN_COUNT), (unlabelled_rows, 1):
            for rows in batches:
                np.add.at(counts, rows.ravel(), np.int32(weight))
        counts[ABSENT] = np.iinfo(np.int32).max
        types = sorted(
            {span.type for each in (*labelled, *unlabelled) for span in each.entities.confirmed}
            | set(kept_types)
        )
        hashes = np.flatnonzero(counts >= _MIN_COUNT).astype(np.int32)
        room = _MAX_WEIGHTS // (1 + TAGS_PER_TYPE * len(types))
        if len(hashes) > room:
            hashes = np.sort(hashes[np.argsort(-counts[hashes], kind="stable")[:room]])
        encoding = cls(extractor, types, hashes)
        return (
            encoding,
            encoding._sentences(labelled, labelled_rows),
            encoding._sentences(unlabelled, unlabelled_rows),
        )

    @property
    def tag_count(self) -> int:
        return 1 + TAGS_PER_TYPE * len(self.types)

    @cached_property
    def numbers(self) -> Ints:
        """The number of each hash."""
        numbers = np.zeros(2**HASH_BITS, np.int32)
        numbers[self.hashes] = np.arange(len(self.hashes))
        return numbers

    def encode(self, sentences: Sequence[Sentence]) -> list[Encoded]:
        return self._sentences(sentences, _extract(self.extractor, sentences, SILENT))

    def example(self, encoded: Encoded, spans: Sequence[Span]) -> Example:
        """The sentence with these entities and no other."""
        return Example(encoded.features, self._tags(len(encoded.features), spans, OUTSIDE))

    def fixed_tags(self, sentence: Sentence) -> Ints:
        return self._tags(len(sentence.words), sentence.entities.confirmed, FREE)

    def undecided(
        self, likely: Iterable[tuple[int, int, int, float]], sentence: Sentence
    ) -> SpanMarginals:
        """From starts, ends, type numbers and probabilities, less what a person decided on."""
        marginals = {
            Span(start, end, self.types[kind]): min(probability, 1.0)
            for start, end, kind, probability in likely
        }
        for span in (*sentence.entities.confirmed, *sentence.entities.rejected):
            marginals.pop(span, None)
        return marginals

    def shared_tags(self, other: "Encoding") -> tuple[Ints, Ints]:
        """The tags that both know: their numbers here, and there."""
        shared = [name for name in self.types if name in other.types]
        return self._tags_of(shared), other._tags_of(shared)

    def _tags_of(self, types: Sequence[str]) -> Ints:
        bases = [TAGS_PER_TYPE * self.types.index(name) for name in types]
        places = (FIRST, INNER, LAST, ONLY)
        return np.array([OUTSIDE, *(base + at for base in bases for at in places)], np.int32)

    def _tags(self, length: int, spans: Sequence[Span], elsewhere: int) -> Ints:
        tags = np.full(length, elsewhere, np.int32)
        for start, end, name in spans:
            if name not in self.types:
                # At least no entity of a known type is there.
                tags[start:end] = OUTSIDE
                continue
            base = TAGS_PER_TYPE * self.types.index(name)
            tags[start:end] = base + INNER
            tags[start] = base + FIRST
            tags[end - 1] = base + (LAST if end - start > 1 else ONLY)
        return tags

    def _sentences(self, sentences: Sequence[Sentence], batches: list[Ints]) -> list[Encoded]:
        """Turns the batches of hashes into numbers in place, since they are large."""
        encoded: list[Encoded] = []
        for number, rows in enumerate(batches):
            rows[:] = self.numbers[rows]
            batch = sentences[number * BATCH : (number + 1) * BATCH]
            ends = np.cumsum([len(sentence.words) for sentence in batch])
            encoded += map(Encoded, batch, np.split(rows, ends[:-1]))
        return encoded


def _extract(extractor: Extractor, sentences: Sequence[Sentence], progress: Progress) -> list[Ints]:
    starts = range(0, len(sentences), BATCH)
    return [
        extractor.hashes(sentences[start : start + BATCH])
        for start in progress.track("Reading the words", starts, len(starts))
    ]
