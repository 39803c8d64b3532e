"""Ranks a list of candidates as the original of a transliterated name."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import Language
from treegraft.engine.learning.arrays import Floats, Longs
from treegraft.engine.limits import MAX_NAME_CHARACTERS
from treegraft.engine.names.fixed import FixedScorer
from treegraft.engine.names.learned import LearnedScorer
from treegraft.engine.names.model import NameModel
from treegraft.engine.names.notations import LearnedTable, Notation, Phones, Romanised, Soundex
from treegraft.engine.names.originals import words_of
from treegraft.engine.names.parts import best_pairing, best_pairings, candidate_forms, orders
from treegraft.engine.names.pronunciation import Part, Piece, parse_name
from treegraft.engine.names.score_table import ScoreTable, default_table_text
from treegraft.engine.names.trie import Packed, best_first, pack
from treegraft.engine.names.types import Explanation, Facing, Match, Method, Step

# How many candidates the learned method reranks.
SHORTLIST = 100
# A listed full name fits if it has this share of the score of one that is put together.
_FIT = 0.7
# In units of the score for a part that is left over, so that they suit every method.
_FACING_WEIGHT, _OTHER_ORDER = 3, 0.4

# By an original's words.
Faced = Mapping[tuple[str, ...], Facing]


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

    def rank(
        self, name: str, method: Method, count: int = 10, facing: Faced | None = None
    ) -> list[Match]:
        """Best first, and ties in the list's order. A name with no letters matches nothing.

        A full name that no candidate fits is put together from the best word for each part.
        """
        parts = parse_name(name, self.language)
        if not parts:
            return []
        support = np.zeros(len(self.candidates), np.float32)
        for words, it in (facing or {}).items():
            support[self._places.get(words, [])] = self._support(it, method)
        chosen, scores = self._shortlist(parts, method, count, support)
        matches = [
            Match(self.candidates[chosen[place]], float(scores[place]))
            for place in best_first(scores, count)
        ]
        if matches and (text := self._put_together(parts, method, support)):
            score = sum(step.score for step in self.explain(name, text, method, facing).steps)
            is_full = len(words_of(matches[0].candidate)) > 1
            if min(score, _FIT * score if is_full else score) > matches[0].score:
                return [Match(text, score), *matches][:count]
        return matches

    def _shortlist(
        self, parts: list[Part], method: Method, count: int, support: Floats
    ) -> tuple[Longs, Floats]:
        scores = self._score_all(parts, method) + support
        if isinstance(scorer := self._scorer(method), LearnedScorer):
            chosen, scores = self._rescore(scorer, parts, scores, max(count, SHORTLIST))
            return chosen, scores + support[chosen]
        return self._all_candidates, scores

    def _put_together(self, parts: list[Part], method: Method, support: Floats) -> str:
        """Empty if the list has that name, or has too few single words."""
        if len(parts) < 2 or not self._is_one_word.any():
            return ""
        support = np.where(self._is_one_word, support, np.float32(-np.inf))
        offers = [
            (float(scores[place]), part, self.candidates[chosen[place]])
            for part in map(tuple, parts)
            for chosen, scores in [self._shortlist([list(part)], method, 1, support)]
            for place in best_first(scores, len(parts))
        ]
        # The surest part chooses first, and unlike parts get different words.
        words: dict[tuple[Piece, ...], str] = {}
        for score, part, word in sorted(offers, key=lambda offer: -offer[0]):
            if score > -np.inf and word not in words.values():
                words.setdefault(part, word)
        if not words.keys() >= set(map(tuple, parts)):
            return ""
        text = " ".join(words[tuple(part)] for part in parts)
        is_new = len(text) <= MAX_NAME_CHARACTERS and tuple(words_of(text)) not in self._places
        return text if is_new else ""

    def _support(self, facing: Facing, method: Method) -> float:
        share = facing.lines / facing.name_lines
        return -self._scorer(method).unpaired_score * _FACING_WEIGHT * (share + facing.dice)

    def scores(self, name: str, candidates: Sequence[str], method: Method) -> list[float]:
        """Of some of the listed candidates, for a name that has letters."""
        parts = parse_name(name, self.language)
        chosen = np.array([self._numbers[it] for it in candidates], np.int64)
        if isinstance(scorer := self._scorer(method), LearnedScorer):
            return list(map(float, self._rescore_chosen(scorer, parts, chosen)))
        return list(map(float, self._score_all(parts, method)[chosen]))

    def place_of(self, name: str, originals: Collection[str], method: Method) -> int:
        """The rank of the best of the originals, behind every wrong candidate that ties with it.

        Case and accents do not count. An original that is not listed comes last.
        """
        parts = parse_name(name, self.language)
        is_right = np.zeros(len(self.candidates), bool)
        for original in originals:
            is_right[self._places.get(tuple(words_of(original)), [])] = True
        first = self.rank(name, method, 1)[0].candidate if len(parts) > 1 else None
        is_put_together = first is not None and first not in self._numbers
        if is_put_together and words_of(first or "") in map(words_of, originals):
            return 1
        if not parts or not is_right.any():
            return len(self.candidates)
        scores = self._score_all(parts, method)
        if isinstance(scorer := self._scorer(method), LearnedScorer):
            chosen, better = self._rescore(scorer, parts, scores, SHORTLIST)
            if is_right[chosen].any():
                scores, is_right = better, is_right[chosen]
        ahead = int(np.count_nonzero(scores[~is_right] >= scores[is_right].max()))
        return 1 + is_put_together + ahead

    def explain(
        self, name: str, candidate: str, method: Method, facing: Faced | None = None
    ) -> Explanation:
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

        def explain_order(order: list[int]) -> list[Explanation]:
            def part_at(place: int | None) -> int | None:
                return None if place is None else order[place]

            pairing = best_pairing(len(ours), len(theirs), lambda a, b: score(part_at(a), b))
            found = [explain_pair(part_at(our), their) for our, their in pairing]
            moved = Step("", "", _OTHER_ORDER * scorer.unpaired_score, is_reordering=True)
            return [*found, Explanation(steps=[moved])] if order[0] else found

        best = max(
            map(explain_order, orders(len(ours))),
            key=lambda found: sum(step.score for it in found for step in it.steps),
        )
        words = tuple(words_of(candidate))
        # A name that was put together has the mean of its words' support.
        keys = [words] if words in self._places else [(word,) for word in words]
        for it in filter(None, map((facing or {}).get, keys)):
            support = self._support(it, method) / len(keys)
            best.append(Explanation(steps=[Step("", "", support, facing=it)]))
        return _join(best)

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
    def _is_one_word(self) -> NDArray[np.bool_]:
        return np.array([len(words_of(it)) == 1 for it in self.candidates])

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {candidate: place for place, candidate in enumerate(self.candidates)}

    @cached_property
    def _places(self) -> dict[tuple[str, ...], list[int]]:
        places: dict[tuple[str, ...], list[int]] = {}
        for place, candidate in enumerate(self.candidates):
            places.setdefault(tuple(words_of(candidate)), []).append(place)
        return places

    def _score_all(self, parts: list[Part], method: Method) -> Floats:
        scorer = self._scorer(method)
        scores = np.stack([scorer.scores(part) for part in parts])
        return self._pair(scores, self._all_candidates, scorer.unpaired_score)

    def _pair(self, scores: Floats, chosen: Longs, unpaired_score: float) -> Floats:
        forms = self._index[1]
        best = best_pairings(scores, forms, chosen, unpaired_score)
        for order in orders(len(scores))[1:]:
            moved = best_pairings(scores[order], forms, chosen, unpaired_score)
            best = np.maximum(best, moved + np.float32(_OTHER_ORDER * unpaired_score))
        return best

    def _rescore(
        self, scorer: LearnedScorer, parts: list[Part], first_pass: Floats, count: int
    ) -> tuple[Longs, Floats]:
        chosen = np.sort(best_first(first_pass, count))
        return chosen, self._rescore_chosen(scorer, parts, chosen)

    def _rescore_chosen(self, scorer: LearnedScorer, parts: list[Part], chosen: Longs) -> Floats:
        spellings, theirs = self._index
        spans = zip(theirs.starts[chosen].tolist(), theirs.starts[chosen + 1].tolist(), strict=True)
        needed = theirs.values[[place for span in spans for place in range(*span)]].astype(np.int64)
        scores = np.zeros((len(parts), len(spellings)), np.float32)
        scores[:, needed] = [scorer.rescore(part, needed) for part in parts]
        return self._pair(scores, chosen, scorer.unpaired_score)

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
