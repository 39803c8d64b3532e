"""Affixes that the corpus suggests: endings and beginnings whose removal leaves another word."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

import regex

from treegraft.engine.annotation import READABLE, Layer, Sentence
from treegraft.engine.annotation.sentence import join_features
from treegraft.engine.languages import Language
from treegraft.engine.languages.grammar import Affix, AffixKind
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.grammar.variants import group_variants

_WORD = regex.compile(r"[[\p{L}\p{M}'’]--\p{Han}]+", regex.VERSION1)
_SHORTEST_STEM, _LONGEST_AFFIX = 3, 6
_FEWEST_WORDS, _SHARE_OF_TRIES = 3, 0.15
# Of an affix's words, the share that a tag must have, and that a feature must have.
_SHARE_FOR_TAG, _SHARE_FOR_FEATURE = 0.2, 0.8
_MOST_PROPOSALS, _EXAMPLES = 200, 5

_Features = frozenset[tuple[str, str]]


@dataclass(frozen=True, slots=True)
class Proposal:
    affix: Affix
    # How many different words are another word with this affix.
    words: int
    examples: list[str]


class _Vocabulary:
    def __init__(self, language: Language, sentences: Iterable[Sentence]) -> None:
        self.counts: Counter[str] = Counter()
        self.tags: dict[str, Counter[str]] = defaultdict(Counter)
        # Only those that people gave.
        self.features: dict[str, _Features] = {}
        forms: Counter[tuple[str, str]] = Counter()
        for sentence in sentences:
            for word in sentence.words:
                forms[word.form, word.tag] += 1
                if word.feats and word.is_fixed(Layer.FEATS):
                    self.features[language.normalise(word.form)] = frozenset(word.features.items())
        for (form, tag), count in forms.items():
            if _WORD.fullmatch(key := language.normalise(form)):
                self.counts[key] += count
                if tag:
                    self.tags[key][tag] += count

    def usual_tags(self, words: list[str]) -> tuple[str, ...]:
        found = Counter(self.tags[it].most_common(1)[0][0] for it in words if it in self.tags)
        return tuple(
            it for it, count in found.most_common() if count >= _SHARE_FOR_TAG * len(words)
        )

    def usual_features(self, stems: Mapping[str, str]) -> str:
        """Those that the words have, and their stems are not known to have."""
        added = [
            self.features[word] - self.features.get(stem, frozenset())
            for word, stem in stems.items()
            if word in self.features
        ]
        found = Counter(feature for features in added for feature in features)
        fewest = max(_FEWEST_WORDS, _SHARE_FOR_FEATURE * len(added))
        return join_features(dict(it for it, count in found.items() if count >= fewest))


def propose_affixes(project: Project, progress: Progress = SILENT) -> list[Proposal]:
    pairs = project.pairs.track("Reading the words", progress, *READABLE)
    return affixes_in(project.settings.current.target, (it.target for _, it in pairs), progress)


def affixes_in(
    language: Language, sentences: Iterable[Sentence], progress: Progress = SILENT
) -> list[Proposal]:
    """Those that the grammar lacks, with the most words first."""
    vocabulary = _Vocabulary(language, sentences)
    known = {
        (affix.kind, language.normalise(variant).strip("-"))
        for affix in language.grammar.affixes
        for variant in affix.variants
    }
    proposals = [
        proposal
        for kind in (AffixKind.PREFIX, AffixKind.SUFFIX)
        for proposal in _proposals(kind, vocabulary, known, progress)
    ]
    return sorted(proposals, key=lambda it: (-it.words, it.affix.variants))[:_MOST_PROPOSALS]


def _proposals(
    kind: AffixKind, vocabulary: _Vocabulary, known: set[tuple[AffixKind, str]], progress: Progress
) -> Iterator[Proposal]:
    found = _cuts(kind, vocabulary.counts, progress)
    # Each affixed word's longest stem. A cut that goes deeper takes off several affixes at once.
    parents: dict[str, str] = {}
    for affix in sorted(found, key=len, reverse=True):
        parents |= found[affix]
    single = {
        affix: {it if kind is AffixKind.SUFFIX else it[::-1] for it in stems.values()}
        for affix, stems in found.items()
        if sum(parents[word] == stem for word, stem in stems.items())
        >= max(_FEWEST_WORDS, len(stems) / 2)
    }
    classes = {it: set(vocabulary.usual_tags(list(found[it]))) for it in single}
    for group in group_variants(single, classes):
        if not (variants := tuple(it for it in group if (kind, it) not in known)):
            continue
        stems = {word: stem for it in variants for word, stem in found[it].items()}
        # One that often follows another affix stands further out.
        slot = 1 + (sum(stem in parents for stem in stems.values()) >= _SHARE_FOR_TAG * len(stems))
        words = sorted(stems, key=lambda it: (-vocabulary.counts[it], it))
        usual = vocabulary.usual_tags(words), vocabulary.usual_features(stems)
        yield Proposal(Affix(kind, variants, slot, *usual), len(words), words[:_EXAMPLES])


def _cuts(kind: AffixKind, words: Counter[str], progress: Progress) -> dict[str, dict[str, str]]:
    """For each likely affix, the words that it can be cut from, and what is left of each."""
    tries: Counter[str] = Counter()
    stems: dict[str, dict[str, str]] = defaultdict(dict)
    for word in progress.track("Finding affixes", words, len(words)):
        for size in range(1, min(_LONGEST_AFFIX, len(word) - _SHORTEST_STEM) + 1):
            if kind is AffixKind.SUFFIX:
                stem, affix = word[:-size], word[-size:]
            else:
                affix, stem = word[:size], word[size:]
            tries[affix] += 1
            if stem in words:
                stems[affix][word] = stem
    return {
        affix: found
        for affix, found in stems.items()
        if len(found) >= max(_FEWEST_WORDS, _SHARE_OF_TRIES * tries[affix])
    }
