"""Glosses as evidence for links: a word glossed *jaguar* goes with "jaguar"."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from treegraft.engine.alignment.corpus import Batch, GlossLinks
from treegraft.engine.alignment.gloss_matching import Matcher, Translation
from treegraft.engine.alignment.vocabulary import Vocabulary
from treegraft.engine.annotation import Pair, Word
from treegraft.engine.annotation.leipzig import glossing_of, has_gloss
from treegraft.engine.languages import Language
from treegraft.engine.progress import Progress

# What a gloss counts for if a tool guessed it, or if it is the form's and not this very word's.
_GUESSED = _BORROWED = 0.6
_MOST_BORROWED = 4
# The share of glosses that must be found in their own translation and not in a decoy's,
# which is one so many pairs back. If it is less, they are in another language.
_LEAST_RECOGNITION = 0.2
_DECOY_DISTANCE = 7


class _Gloss(NamedTuple):
    text: str
    weight: float


class Glossary:
    """Notes the targets' glosses and the sources' lemmas while the corpus is read."""

    def __init__(self, source: Language, target: Language) -> None:
        self._source, self._target = source, target
        self._lemmas: dict[str, str] = {}
        # By the number of the pair, then by the place of the word.
        self._own: dict[int, dict[int, _Gloss]] = {}
        self._by_form = defaultdict[str, Counter[str]](Counter)
        # Glosses recur, and a large corpus should hold each only once.
        self._distinct: dict[_Gloss, _Gloss] = {}

    def noting(self, pairs: Iterable[Pair]) -> Iterator[Pair]:
        for number, pair in enumerate(pairs):
            self._lemmas.update((it.form, it.lemma) for it in pair.source.words if it.lemma)
            for place, word in enumerate(pair.target.words):
                if word.misc and has_gloss(word):
                    self._own.setdefault(number, {})[place] = self._note(word)
            yield pair

    def _note(self, word: Word) -> _Gloss:
        whole, _, by_morpheme, is_guessed = glossing_of(word)
        text = f"{whole} {by_morpheme}".strip()
        self._by_form[self._target.normalise(word.form)][text] += 1
        gloss = _Gloss(text, _GUESSED if is_guessed else 1.0)
        return self._distinct.setdefault(gloss, gloss)

    def _borrowed(self, form: str) -> tuple[_Gloss, ...]:
        listed = [it.gloss for it in self._target.entries_for(form) if it.gloss]
        seen = self._by_form.get(self._target.normalise(form)) if self._by_form else None
        texts = (
            [*listed, *(text for text, _ in seen.most_common(_MOST_BORROWED))] if seen else listed
        )
        return tuple(_Gloss(text, _BORROWED) for text in dict.fromkeys(texts))

    def with_links(
        self, batches: list[Batch], sources: Vocabulary, targets: Vocabulary, progress: Progress
    ) -> list[Batch]:
        """The batches stay as they are with no glosses, or with glosses in another language."""
        borrowed = [self._borrowed(form) for form in targets.forms()]
        if not any(borrowed):
            return batches
        forms = sources.forms()
        counts = np.bincount(np.concatenate([it.grid.source for it in batches]))
        frequencies = Counter[str]()
        for form, count in zip(forms, counts.tolist(), strict=True):
            frequencies[self._source.normalise(form)] += count
        linker = _Linker(Matcher(self._source, frequencies))

        def links(batch: Batch, first_pair: int) -> GlossLinks:
            grid, found = batch.grid, dict[int, float]()
            for pair, start in enumerate(grid.cell_starts[:-1].tolist()):
                rows = grid.source[grid.source_starts[pair] : grid.source_starts[pair + 1]]
                columns = grid.target[grid.target_starts[pair] : grid.target_starts[pair + 1]]
                others = [borrowed[word] for word in columns.tolist()]
                if any(others):
                    words = [(forms[it], self._lemmas.get(forms[it], "")) for it in rows.tolist()]
                    own = self._own.get(first_pair + pair, {})
                    for row, column, strength in linker.links(words, own, others):
                        found[start + row * len(columns) + column] = strength
            return GlossLinks(
                np.array(list(found), np.int32), np.array([*found.values()], np.float32)
            )

        linked, first_pair = [], 0
        for batch in progress.track("Reading the glosses", batches):
            linked.append(replace(batch, gloss_links=links(batch, first_pair)))
            first_pair += len(batch.grid.cell_starts) - 1
        return linked if linker.recognised >= _LEAST_RECOGNITION * linker.sought else batches


class _Linker:
    def __init__(self, matcher: Matcher) -> None:
        self._matcher = matcher
        # Of the words whose gloss is more than abbreviations.
        self.sought = self.recognised = 0
        self._recent = deque([Translation(())] * _DECOY_DISTANCE, _DECOY_DISTANCE)

    def links(
        self,
        source: list[tuple[str, str]],
        own: dict[int, _Gloss],
        others: list[tuple[_Gloss, ...]],
    ) -> Iterator[tuple[int, int, float]]:
        """Rows, columns and strengths, for a pair's source forms and lemmas and target glosses."""
        matcher = self._matcher
        translation = Translation(matcher.terms(*word) for word in source)
        decoy = self._recent[0]
        self._recent.append(translation)
        for column, borrowed in enumerate(others):
            glosses = (own[column],) if column in own else borrowed
            strengths: dict[int, float] = {}
            for gloss in glosses:
                for row, strength in matcher.strengths(gloss.text, translation).items():
                    strengths[row] = max(strengths.get(row, 0), strength * gloss.weight)
            if any(matcher.meaning(gloss.text).words for gloss in glosses):
                self.sought += 1
                is_chance = any(matcher.strengths(gloss.text, decoy) for gloss in glosses)
                self.recognised += bool(strengths) - is_chance
            yield from ((row, column, strength) for row, strength in strengths.items())
