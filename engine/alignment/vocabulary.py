"""The words of one side of a corpus, and the ways in which the aligner looks at them."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import regex
from anyascii import anyascii

from treegraft.engine.alignment.stems import stemmer_for
from treegraft.engine.languages import Language
from treegraft.engine.learning.arrays import Bytes, Ints, Longs
from treegraft.engine.progress import Progress

# A word's kind is one of these two, or else the band of its stem's share of the corpus.
PUNCTUATION, NUMBER = 0, 1
_FREQUENCY_BANDS = (0.0003, 0.001, 0.003, 0.01)
KINDS = NUMBER + 2 + len(_FREQUENCY_BANDS)
_TAGS = "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB"
# 0 stands for any other tag, or none.
_TAG_IDS = {tag: number for number, tag in enumerate(_TAGS.split(), 1)}
TAGS = len(_TAG_IDS) + 1
MAX_LETTERS = 16

_MAX_PIECES = 4
_ENDING_LETTERS = 2
# A Chinese character, a number, or the first three of a run of other letters.
_PIECE = regex.compile(
    r"(\p{Han}|\p{N}+)|((?:[\p{L}--\p{Han}]\p{M}*){1,3})[[\p{L}\p{M}]--\p{Han}]*", regex.VERSION1
)
_NOT_DIGIT = regex.compile(r"[^0-9]")


@dataclass(frozen=True, slots=True)
class Words:
    """Arrays with a row for each word of a vocabulary."""

    # From coarse to fine: pieces of the stem, the stem, the stem with the start of its ending.
    # A row holds the numbers of the word's units in that view, padded with -1.
    views: list[Ints]
    stems: Ints
    # How often the word's stem occurs in the corpus.
    frequencies: Longs
    kinds: Ints
    tags: Ints
    # ASCII, padded with 0.
    spellings: Bytes

    def counted_in(self, text: Ints) -> "Words":
        """With the frequencies of a part of the corpus."""
        return replace(self, frequencies=_frequencies(self.stems, text))


def _frequencies(stems: Ints, text: Ints) -> Longs:
    return np.bincount(stems[text], minlength=len(stems))[stems]


class Vocabulary:
    """Numbers each distinct form and tag."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._ids: dict[tuple[str, str], int] = {}

    def add(self, form: str, tag: str = "") -> int:
        return self._ids.setdefault((form, tag), len(self._ids))

    def forms(self) -> list[str]:
        return [form for form, _ in self._ids]

    def describe(self, text: Ints, progress: Progress) -> Words:
        """`text` is all the running words of this side."""
        language = self._language
        pieces, stems, inflections = _View(_MAX_PIECES), _View(1), _View(1)
        kinds, tags = np.empty((2, len(self._ids)), np.int32)
        spellings = bytearray()
        split = stemmer_for(language, self.forms(), progress)
        for word, (form, tag) in enumerate(progress.track("Finding stems", self._ids, len(tags))):
            key, (stem, inflected) = language.normalise(form), split(form)
            pieces.add(["".join(groups) for groups in _PIECE.findall(stem)] or [stem])
            stems.add([stem])
            inflections.add([inflected[: len(stem) + _ENDING_LETTERS]])
            if not tag and (analysis := language.analyse(form)):
                tag = analysis.tag
            tags[word] = _TAG_IDS.get(tag, 0)
            kinds[word] = _shape(key)
            spellings += _spelling(language.romanise(key)).ljust(MAX_LETTERS + 1, b"\0")

        stem_ids = stems.units()[:, 0]
        frequencies = _frequencies(stem_ids, text)
        bands = np.digitize(frequencies / max(len(text), 1), _FREQUENCY_BANDS)
        kinds += np.where(kinds > NUMBER, bands, 0)
        views = [view.units() for view in (pieces, stems, inflections)]
        letters = np.frombuffer(spellings, np.uint8).reshape(-1, MAX_LETTERS + 1)
        return Words(views, stem_ids, frequencies, kinds, tags, letters)


class _View:
    def __init__(self, width: int) -> None:
        self._width = width
        self._ids: dict[str, int] = {}
        self._rows = array("i")

    def add(self, units: Sequence[str]) -> None:
        row = [self._ids.setdefault(unit, len(self._ids)) for unit in units[: self._width]]
        self._rows.extend(row + [-1] * (self._width - len(row)))

    def units(self) -> Ints:
        return np.array(self._rows, np.int32).reshape(-1, self._width)


def _shape(key: str) -> int:
    if any(map(str.isdigit, key)):
        return NUMBER
    return NUMBER + 1 if any(map(str.isalpha, key)) else PUNCTUATION


def _spelling(romanised: str) -> bytes:
    """Of a number, only the digits: languages differ in its separators and endings."""
    plain = anyascii(romanised)
    return (_NOT_DIGIT.sub("", plain) or plain.lower()).encode("ascii")[:MAX_LETTERS]
