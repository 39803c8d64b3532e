"""Finding the words of a script that has no spaces, by tagging each cluster's place in its word."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, chain, pairwise, repeat
from unicodedata import category

import numpy as np

from treegraft.engine.annotation.offsets import Offsets, locate
from treegraft.engine.languages import Language, cached_per_language
from treegraft.engine.learning.arrays import Doubles, Ints
from treegraft.engine.learning.crf import Crf
from treegraft.engine.learning.hashing import hash_text
from treegraft.engine.learning.model_file import ModelFile, Part
from treegraft.engine.progress import Progress
from treegraft.engine.words.clusters import clusters_of, without_mark
from treegraft.engine.words.lexicon import Lexicon
from treegraft.engine.words.places import BEGIN, SINGLE, Tokenise, places_in
from treegraft.engine.words.windows import Windows

_FOLDS = 10
_STARTS = (BEGIN, SINGLE)
# `hint` is where the language's tokeniser cuts. The last three columns are the lexicon's matches.
_WINDOWS = Windows(
    ("key", "kind", "hint", "starting", "ending", "crossing"),
    (
        *("key-1", "key+0", "key+1"),
        *("key-2 key-1", "key-1 key+0", "key+0 key+1", "key+1 key+2"),
        *("kind-1 kind+0", "kind+0 kind+1", "hint+0 hint+1"),
        *("ending-1 starting+0 crossing+0", "ending+0 starting+1 crossing+1"),
        *("starting+0 ending+0 crossing+0 crossing+1", "key+0 starting+0 ending+0"),
    ),
)


@dataclass(frozen=True)
class ClusterSegmenter:
    """Reads a text as if it had no spaces, since few corpora record where they stood."""

    language: Language
    lexicon: Lexicon
    crf: Crf

    @classmethod
    def train(
        cls, language: Language, sentences: Sequence[Sequence[str]], progress: Progress
    ) -> "ClusterSegmenter":
        """Learns from each sentence's words. There must be at least one."""
        stage = "Learning to split words"
        size = -(-len(sentences) // _FOLDS)
        folds = [sentences[start : start + size] for start in range(0, len(sentences), size)]
        known = [
            {_word_key(language, form) for form in set(chain(*fold))}
            for fold in progress.track(stage, folds)
        ]

        def examples() -> Iterator[tuple[list[list[int]], str]]:
            for number, fold in enumerate(folds):
                # A lexicon that held the sentence's own words would be trusted blindly.
                lexicon = Lexicon(chain(*known[:number], *known[number + 1 :]))
                for forms in fold:
                    words = list(filter(None, map(clusters_of, forms)))
                    if words:
                        features = _features(
                            language, lexicon, list(chain(*words)), language.tokenise
                        )
                        yield features.tolist(), "".join(places_in(len(word)) for word in words)

        return cls(language, Lexicon(chain(*known)), Crf.train_hashed(examples(), stage, progress))

    def split(self, text: str, tokenise: Tokenise) -> list[Offsets]:
        clusters = clusters_of(text)
        if not clusters:
            return []
        scores = self.crf.scores(_features(self.language, self.lexicon, clusters, tokenise))
        scores[0] += self._only_starts
        edges = list(accumulate(map(len, clusters), initial=0))
        starts, ends = edges[:-1], edges[1:]
        if edges[-1] < len(text):
            starts, ends = map(list, zip(*locate(text, clusters), strict=True))
            after_gap = [at for at in range(1, len(starts)) if ends[at - 1] < starts[at]]
            scores[after_gap] += self._only_starts
        firsts = [at for at, place in enumerate(self.crf.decode(scores)) if place in _STARTS]
        return [(starts[at], ends[after - 1]) for at, after in pairwise([*firsts, len(clusters)])]

    @cached_property
    def _only_starts(self) -> Doubles:
        return np.array([0.0 if place in _STARTS else -np.inf for place in self.crf.tags])

    def parts(self, key: str) -> dict[str, Part]:
        return {f"{key}.lexicon": self.lexicon.words, **self.crf.parts(key)}

    @classmethod
    def read(cls, file: ModelFile, key: str, language: Language) -> "ClusterSegmenter":
        crf = Crf.read(file, key)
        file.require(set(_STARTS) & set(crf.tags))
        return cls(language, Lexicon(file.texts(f"{key}.lexicon")), crf)


@cached_per_language(2**16)
def _describe(language: Language, cluster: str) -> tuple[str, int, int]:
    """The cluster's key, and hashes of that and of the kinds of characters in it."""
    key = "0" if cluster[0].isdigit() else language.normalise(without_mark(cluster)) or cluster
    kind = f"{category(key[0])}{key.isascii()}{''.join(map(category, key[1:][-2:]))}"
    return key, hash_text(key), hash_text(kind)


def _word_key(language: Language, form: str) -> str:
    return "".join(_describe(language, cluster)[0] for cluster in clusters_of(form))


def _features(
    language: Language, lexicon: Lexicon, clusters: Sequence[str], tokenise: Tokenise
) -> Ints:
    keys, hashes, kinds = zip(*map(_describe, repeat(language), clusters), strict=True)
    text = "".join(clusters)
    if "^" in text:
        clusters = list(map(without_mark, clusters))
        text = "".join(clusters)
    cuts = {start for start, _ in locate(text, tokenise(text))}
    hints = [start in cuts for start in accumulate(map(len, clusters[:-1]), initial=0)]
    return _WINDOWS.features((hashes, kinds, hints, *lexicon.matches(keys)))
