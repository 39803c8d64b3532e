"""Candidate short and full forms: runs of words that fit a part-of-speech template."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from treegraft.engine.abbreviations.spelling import in_context, split_compound, tag
from treegraft.engine.abbreviations.texts import Texts
from treegraft.engine.learning.arrays import Ints
from treegraft.engine.progress import Progress

_MAX_WORDS = 6
_BASE = 0x9E3779B97F4A7C15
_CONTEXTS = 3
_NUMERAL = "m"
# Verbal and adjectival nouns, abbreviations, set phrases, places, times, and bound morphemes.
_NOUN_LIKE = frozenset({"vn", "an", "j", "l", "f", "s", "t", "h", "k", "g", "zg"})
# A template must fit one known form in this many, which drops the accidents of a long list.
_RAREST_TEMPLATE = 3000


def _word_class(part_of_speech: str) -> str:
    """A letter. Jieba's finer tags are too unreliable to tell forms apart."""
    return "n" if part_of_speech in _NOUN_LIKE else part_of_speech[:1]


def template_of(form: str) -> str:
    words = (piece for word in tag(form) for piece in split_compound(*word))
    return "".join(_word_class(part_of_speech) for _, part_of_speech in words)


def learn_templates(forms: Iterable[str]) -> list[str]:
    counts = Counter(map(template_of, forms))
    least = counts.total() / _RAREST_TEMPLATE
    return sorted(template for template, count in counts.items() if count >= least)


def _key(text: str) -> int:
    """A polynomial hash, which can be built from those of a text's pieces, however it is cut."""
    key = 0
    for character in text:
        key = (key * _BASE + ord(character)) % 2**64
    return key


def _keys(texts: Iterable[str]) -> NDArray[np.uint64]:
    return np.array([_key(text) for text in texts], np.uint64)


@dataclass(frozen=True)
class Forms:
    texts: Texts
    # By form: how often it occurs in the corpus, references aside.
    counts: Ints
    # By occurrence, in order of form and then of place: the form, its first token, and its end.
    owners: Ints
    starts: Ints
    ends: Ints

    def __len__(self) -> int:
        return len(self.counts)

    @cached_property
    def edges(self) -> NDArray[np.intp]:
        """Where each form's occurrences start, and where the last ends."""
        return self.owners.searchsorted(np.arange(len(self) + 1))

    @cached_property
    def folded(self) -> list[str]:
        first, offsets = self.edges[:-1], self.texts.offsets
        spans = zip(offsets[self.starts[first]], offsets[self.ends[first]], strict=True)
        return [self.texts.folded[start:end] for start, end in spans]

    def words(self, form: int) -> list[int]:
        first = self.edges[form]
        words: list[int] = self.texts.tokens[self.starts[first] : self.ends[first]].tolist()
        return words

    def shown(self, form: int) -> tuple[str, list[str]]:
        """The form as the corpus mostly writes it, and a few of its contexts."""
        first, count = self.edges[form], self.counts[form]
        some = slice(first, first + count, max(count // _CONTEXTS, 1))
        text, offsets = self.texts.written, self.texts.offsets
        spans = list(zip(offsets[self.starts[some]], offsets[self.ends[some]], strict=True))
        written = Counter(text[start:end] for start, end in spans).most_common(1)[0][0]
        contexts = dict.fromkeys(in_context(text, *span) for span in spans)
        return written, list(contexts)[:_CONTEXTS]

    def sample(self, size: int) -> NDArray[np.intp]:
        """At most so many occurrences of each form, evenly spread."""
        totals = np.diff(self.edges)[self.owners]
        ranks = np.arange(len(self.owners)) - self.edges[self.owners]
        return np.flatnonzero(ranks * size % totals < size)

    def only(self, forms: Ints) -> "Forms":
        """These forms, which are in rising order, numbered anew."""
        numbers = np.full(len(self), -1, np.int32)
        numbers[forms] = np.arange(len(forms))
        owners = numbers[self.owners]
        kept = owners >= 0
        return Forms(
            self.texts, self.counts[forms], owners[kept], self.starts[kept], self.ends[kept]
        )


def find_forms(
    texts: Texts, templates: Sequence[str], lengths: range, least: int, progress: Progress
) -> tuple[Forms, int]:
    """The forms seen at least so often, and how many there were before that threshold.

    Jieba tags a form differently from place to place. One fitting occurrence admits them all.
    """
    word_keys, class_keys = _keys(texts.words), _keys(map(_word_class, texts.tags))
    shifts = np.array([pow(_BASE, size, 2**64) for size in texts.lengths.tolist()], np.uint64)
    # Any term may be numbered, as in 第二十次全国代表大会, though few known ones are.
    wanted = _keys([*templates, *(_NUMERAL + it for it in templates if _NUMERAL not in it)])
    starts = np.arange(len(texts.tokens), dtype=np.int32)
    keys, shapes = np.zeros((2, len(starts)), np.uint64)
    runs, fitting = [], []
    for size in progress.track("Finding candidates", range(1, _MAX_WORDS + 1), _MAX_WORDS):
        # The texts end with a line break, so no run of Chinese words passes their end.
        words = texts.tokens[starts + size - 1]
        characters = texts.offsets[starts + size] - texts.offsets[starts]
        live = texts.is_chinese[words] & (characters < lengths.stop)
        starts, words = starts[live], words[live]
        keys = keys[live] * shifts[words] + word_keys[words]
        shapes = shapes[live] * np.uint64(_BASE) + class_keys[words]
        long_enough = characters[live] >= lengths.start
        runs.append((size, keys[long_enough], starts[long_enough]))
        fitting.append(keys[long_enough & _among(shapes, np.sort(wanted))])
    admitted = np.sort(np.concatenate(fitting))
    admitted = admitted[admitted != np.append(admitted[1:], ~admitted[-1:])]

    found = []
    for size, keys, starts in progress.track("Counting candidates", runs, len(runs)):
        order = np.argsort(keys)
        order = order[_among(keys[order], admitted)]
        owners = admitted.searchsorted(keys[order]).astype(np.int32)
        found.append((owners, starts[order], starts[order] + size))
    owners, starts, ends = map(np.concatenate, zip(*found, strict=True))
    in_corpus = texts.offsets[starts] < texts.size
    counts = np.bincount(owners[in_corpus], minlength=len(admitted)).astype(np.int32)
    order = np.argsort(owners.astype(np.int64) << 32 | starts)
    forms = Forms(texts, counts, owners[order], starts[order], ends[order])
    frequent = np.flatnonzero(counts >= max(least, 1)).astype(np.int32)
    return forms.only(frequent), int(np.count_nonzero(counts))


def _among(keys: NDArray[np.uint64], ordered: NDArray[np.uint64]) -> NDArray[np.bool_]:
    if not len(ordered):
        return np.zeros(len(keys), bool)
    return np.asarray(ordered.take(ordered.searchsorted(keys), mode="clip") == keys)
