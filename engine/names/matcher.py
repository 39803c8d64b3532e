"""Ranks a list of candidates as the original of a transliterated name."""

from collections.abc import Collection, Sequence
from functools import cache, cached_property

import numpy as np

from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import Language
from treegraft.engine.learning.arrays import Floats, Longs
from treegraft.engine.names.fixed import FixedScorer
from treegraft.engine.names.learned import LearnedScorer
from treegraft.engine.names.model import NameModel
from treegraft.engine.names.notations import LearnedTable, Notation, Phones, Romanised, Soundex
from treegraft.engine.names.originals import words_of
from treegraft.engine.names.parts import best_pairing, best_pairings, candidate_forms
from treegraft.engine.names.pronunciation import Part, parse_name
from treegraft.engine.names.score_table import ScoreTable, default_table_text
from treegraft.engine.names.trie import Packed, best_first, pack
from treegraft.engine.names.types import Explanation, Match, Method, Step

# How many candidates the learned method reranks.
SHORTLIST = 100


class Matcher:
    """Prepares the candidates when a method is first used, and keeps them so."""

    def __init__(
        self,
        candidates: Sequence[str],
        language: Language,
        model: NameModel | None = None,
        table: ScoreTable | None = None,
    ) -> None:
        self.candidates = list(dict.fromkeys(text for text in candidates if text.strip()))
        if not self.candidates:
            raise TreegraftError("The list of candidates is empty. Load one with a name a line.")
        self.language = language
        self.model = model
        self._table = table or ScoreTable.parse(default_table_text())
        self._all_candidates = np.arange(len(self.candidates))
        self._scorers: dict[Method, FixedScorer | LearnedScorer] = {}

    def rank(self, name: str, method: Method, count: int = 10) -> list[Match]:
        """Best first, and ties in the list's order. A name with no letters matches nothing."""
        parts = parse_name(name, self.language)
        if not parts:
            return []
        chosen, scores = self._all_candidates, self._score_all(parts, method)
        if isinstance(scorer := self._scorer(method), LearnedScorer):
            chosen, scores = self._rescore(scorer, parts, scores, max(count, SHORTLIST))
        return [
            Match(self.candidates[chosen[place]], float(scores[place]))
            for place in best_first(scores, count)
        ]

    def place_of(self, name: str, originals: Collection[str], method: Method) -> int:
        """The rank of the best of the originals, behind every wrong candidate that ties with it.

        Case and accents do not count. An original that is not listed comes last.
        """
        parts = parse_name(name, self.language)
        is_right = np.zeros(len(self.candidates), bool)
        for original in originals:
            is_right[self._places.get(tuple(words_of(original)), [])] = True
        if not parts or not is_right.any():
            return len(self.candidates)
        scores = self._score_all(parts, method)
        if isinstance(scorer := self._scorer(method), LearnedScorer):
            chosen, better = self._rescore(scorer, parts, scores, SHORTLIST)
            if is_right[chosen].any():
                scores, is_right = better, is_right[chosen]
        return 1 + int(np.count_nonzero(scores[~is_right] >= scores[is_right].max()))

    def explain(self, name: str, candidate: str, method: Method) -> Explanation:
        """The candidate need not be listed."""
        scorer = self._scorer(method)
        ours, theirs = parse_name(name, self.language), candidate_forms(candidate)
        if not ours:
            return Explanation()

        @cache
        def explain_pair(our: int | None, their: int | None) -> Explanation:
            if our is not None and their is not None:
                return scorer.explain(ours[our], theirs[their])
            part = "" if our is None else "".join(piece.written for piece in ours[our])
            word = "" if their is None else theirs[their]
            return Explanation(steps=[Step(part, word, scorer.unpaired_score)])

        @cache
        def score(our: int | None, their: int | None) -> float:
            return sum(step.score for step in explain_pair(our, their).steps)

        return _join([explain_pair(*pair) for pair in best_pairing(len(ours), len(theirs), score)])

    @cached_property
    def _index(self) -> tuple[list[str], Packed]:
        """The distinct spellings, and which of them are each candidate's forms."""
        numbers: dict[str, int] = {}
        forms = [
            [numbers.setdefault(form, len(numbers)) for form in candidate_forms(candidate)]
            for candidate in self.candidates
        ]
        return list(numbers), pack(forms)

    @cached_property
    def _places(self) -> dict[tuple[str, ...], list[int]]:
        places: dict[tuple[str, ...], list[int]] = {}
        for place, candidate in enumerate(self.candidates):
            places.setdefault(tuple(words_of(candidate)), []).append(place)
        return places

    def _score_all(self, parts: list[Part], method: Method) -> Floats:
        scorer = self._scorer(method)
        scores = np.stack([scorer.scores(part) for part in parts])
        return best_pairings(scores, self._index[1], self._all_candidates, scorer.unpaired_score)

    def _rescore(
        self, scorer: LearnedScorer, parts: list[Part], first_pass: Floats, count: int
    ) -> tuple[Longs, Floats]:
        spellings, theirs = self._index
        chosen = np.sort(best_first(first_pass, count))
        spans = zip(theirs.starts[chosen].tolist(), theirs.starts[chosen + 1].tolist(), strict=True)
        needed = theirs.values[[place for span in spans for place in range(*span)]].astype(np.int64)
        scores = np.zeros((len(parts), len(spellings)), np.float32)
        scores[:, needed] = [scorer.rescore(part, needed) for part in parts]
        return chosen, best_pairings(scores, theirs, chosen, scorer.unpaired_score)

    def _scorer(self, method: Method) -> FixedScorer | LearnedScorer:
        if method not in self._scorers:
            spellings = self._index[0]
            self._scorers[method] = (
                LearnedScorer(self._need_model(), spellings)
                if method == Method.LEARNED
                else FixedScorer(self._notation(method), spellings)
            )
        return self._scorers[method]

    def _notation(self, method: Method) -> Notation:
        match method:
            case Method.PINYIN:
                return Romanised(self.language, lambda syllable: syllable.pinyin)
            case Method.WADE_GILES:
                return Romanised(self.language, lambda syllable: syllable.wade_giles)
            case Method.TABLE:
                return LearnedTable(self._need_model().romanise)
            case Method.SOUNDEX:
                return Soundex(self.language)
            case _:
                return Phones(self.language, self._table)

    def _need_model(self) -> NameModel:
        if self.model is None:
            raise TreegraftError("This method needs a model. Train one, or choose another method.")
        return self.model


def _join(explanations: list[Explanation]) -> Explanation:
    return Explanation(
        [reading for each in explanations for reading in each.readings],
        [sound for each in explanations for sound in each.sounds],
        any(each.is_guessed for each in explanations),
        [step for each in explanations for step in each.steps],
    )
