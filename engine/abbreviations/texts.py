"""A corpus as arrays of words, with the references and the thesaurus that go with it."""

import re
from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import chain, count, starmap

import numpy as np

from treegraft.engine.abbreviations.spelling import HAN, fold, split_compound, tag
from treegraft.engine.abbreviations.vectors import word_vectors
from treegraft.engine.errors import TreegraftError
from treegraft.engine.learning.arrays import Floats, Ints
from treegraft.engine.progress import SILENT, Progress

# Of the corpus and its references together.
MAX_CHARACTERS = 50_000_000
MIN_CHINESE_CHARACTERS = 200

_MIN_CHINESE_SHARE = 0.2
_MAX_KANA_SHARE = 0.2
_SNIPPET_CHARACTERS = 100
_DOCUMENT_CHARACTERS = 600
_HAN_RUN = re.compile(f"[{HAN}]+")
_KANA_RUN = re.compile("[\u3041-\u30fa]+")
# Up to a few hundred characters, ending with a line, a sentence or at least a clause if possible.
_PIECE = re.compile(r".{0,300}\n|.{1,300}[。！？]|.{1,300}\W|.{1,300}")
_CILIN_CODE = re.compile(r"[A-La-l][a-z]\d\d(?:[A-Z](?:\d\d)?)?[=#@]?")


class Texts:
    """The references follow the corpus in every array. They give evidence but no candidates.

    Files do not say where an article ends, so neighbouring lines are gathered into snippets, which
    stand for a search engine's results, and into longer documents.
    """

    def __init__(
        self,
        paragraphs: Iterable[str],
        references: Iterable[str] = (),
        thesaurus: Iterable[str] = (),
        progress: Progress = SILENT,
    ) -> None:
        corpus = _joined(paragraphs, MAX_CHARACTERS, progress)
        _check_chinese(corpus)
        self.size = len(corpus)
        self.written = corpus + _joined(references, MAX_CHARACTERS - self.size, progress)
        self.folded = fold(self.written)
        self.synonym_groups = _synonym_groups(thesaurus)

        numbers: defaultdict[tuple[str, str], int] = defaultdict(count().__next__)

        @cache
        def numbered(word: str, part_of_speech: str) -> list[int]:
            return [numbers[piece] for piece in split_compound(word, part_of_speech)]

        tokens, piece_ends = array("i"), []
        for piece in _PIECE.finditer(self.folded):
            progress.report("Splitting the corpus into words", piece.start(), len(self.folded))
            tokens.extend(chain.from_iterable(starmap(numbered, tag(piece[0]))))
            piece_ends.append(piece.end())
        # By a word's number.
        self.words = [word for word, _ in numbers]
        self.tags = [part_of_speech for _, part_of_speech in numbers]
        self.lengths = np.array([len(word) for word in self.words], np.int32)
        self.is_chinese = np.array([bool(_HAN_RUN.fullmatch(word)) for word in self.words])
        # By token. `offsets` also has the end of the last one.
        self.tokens: Ints = np.array(tokens, np.int32)
        self.offsets: Ints = np.insert(self.lengths[self.tokens].cumsum(dtype=np.int32), 0, 0)
        self.snippets = self._gathered(piece_ends, _SNIPPET_CHARACTERS)
        self.documents = self._gathered(piece_ends, _DOCUMENT_CHARACTERS)

    def _gathered(self, piece_ends: list[int], least: int) -> Ints:
        """For each token, the number of its stretch of at least so many characters."""
        ends = [0]
        for end in piece_ends:
            if end - ends[-1] >= least or end == self.size:
                ends.append(end)
        return np.searchsorted(ends[1:], self.offsets[:-1], "right").astype(np.int32)

    @cached_property
    def vectors(self) -> Floats:
        """By a word's number."""
        return word_vectors(self.tokens, len(self.words))


def _joined(lines: Iterable[str], room: int, progress: Progress) -> str:
    kept = []
    for line in progress.track("Reading the corpus", lines):
        if text := line.strip():
            kept.append(text + "\n")
            room -= len(text) + 1
        if room < 0:
            raise TreegraftError(
                f"The corpus and its references hold more than {MAX_CHARACTERS:,} characters. "
                "Mine them in parts."
            )
    return "".join(kept)


def _check_chinese(corpus: str) -> None:
    def size(runs: Iterator[re.Match[str]]) -> int:
        return sum(run.end() - run.start() for run in runs)

    chinese, kana = size(_HAN_RUN.finditer(corpus)), size(_KANA_RUN.finditer(corpus))
    if chinese < _MIN_CHINESE_SHARE * len(corpus) or kana > _MAX_KANA_SHARE * chinese:
        raise TreegraftError(
            "The corpus is not Chinese, or too little of it is. "
            "Choose Chinese text, and check its encoding."
        )
    if chinese < MIN_CHINESE_CHARACTERS:
        raise TreegraftError(
            f"The corpus is too small: it has {chinese} Chinese characters, and mining needs at "
            f"least {MIN_CHINESE_CHARACTERS}. Add more text."
        )


def _synonym_groups(lines: Iterable[str]) -> dict[str, set[int]]:
    """For each word, the lines of the thesaurus that list it."""
    groups: defaultdict[str, set[int]] = defaultdict(set)
    for number, line in enumerate(lines):
        line = line.lstrip("\ufeff \t")
        if code := _CILIN_CODE.match(line):
            # Cilin marks with # the words that are related but not synonyms.
            line = "" if code[0].endswith("#") else line[code.end() :]
        for word in re.findall(r"[^\s,，、]+", fold(line)):
            groups[word].add(number)
    return dict(groups)
