"""Suggestions with no model: listed names, and what follows an indicator word."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from treegraft.engine.annotation import Sentence, Span, Suggestions
from treegraft.engine.languages import Language
from treegraft.engine.languages.keys import form_key

# Not estimates: they draw both kinds dotted, and tell them from the spans of a tool's file.
_LISTED, _INDICATED = 0.55, 0.35
_ORGANISATION = "ORG"
_MOST_WORDS_AFTER = 4
# A word ends a name if the text has it so many times, and as so large a share of its words.
_COMMON_COUNT, _COMMON_SHARE = 5, 0.001


class Gazetteer:
    def __init__(
        self,
        language: Language,
        types: Mapping[str, str],
        indicators: Iterable[str],
        text: Iterable[Sentence],
    ) -> None:
        """`types` has each name's type. The `text` shows which words are too common for a name."""
        self._language = language
        self._types = {self._key(name): kind for name, kind in types.items()}
        self._capitalised = {self._key(it) for it in types if it[:1].isupper()}
        self._indicators = set(map(self._key, indicators))
        self._keys = sorted({*self._types, *self._indicators})
        counts = Counter(self._key(form) for sentence in text for form in sentence.forms)
        least = max(_COMMON_COUNT, _COMMON_SHARE * counts.total())
        self._common = {key for key, count in counts.items() if count >= least}

    def suggest(self, sentence: Sentence) -> Suggestions:
        """Another tool's suggestions stay, and come first. Then the longest listed names do."""
        entities, keys = sentence.entities, list(map(self._key, sentence.forms))
        old = entities.suggestions
        chances = {it: p for it, p in old.chances.items() if p not in (_LISTED, _INDICATED)}
        runs = sorted(self._runs(keys), key=lambda it: it[0] - it[1])
        found = [
            (Span(start, end, self._types[key]), _LISTED)
            for start, end, key in runs
            if key in self._types
            and not (key in self._capitalised and sentence.forms[start].islower())
        ]
        # An indicator is the weakest evidence, so it adds nothing where a model has been.
        indicators = () if chances or old.doubt else self._indicators
        found += [
            (Span(start, last, _ORGANISATION), _INDICATED)
            for start, end, key in runs
            if key in indicators and (last := self._name_end(keys, end)) > end
        ]
        for span, probability in found:
            if entities.decision_on(span) is None and not any(map(span.overlaps, chances)):
                chances[span] = probability
        if chances == old.chances:
            return old
        spans = sorted(chances)
        return Suggestions(spans, [chances[it] for it in spans], old.votes, old.doubt)

    def _key(self, text: str) -> str:
        return form_key(self._language, text).replace("_", "")

    def _runs(self, keys: Sequence[str]) -> Iterator[tuple[int, int, str]]:
        """Runs of whole words that start a listed entry, however that is split."""
        for start in range(len(keys)):
            spelled = ""
            for end in range(start + 1, len(keys) + 1):
                spelled += keys[end - 1]
                at = bisect_left(self._keys, spelled)
                if not spelled or at == len(self._keys) or not self._keys[at].startswith(spelled):
                    break
                yield start, end, spelled

    def _name_end(self, keys: Sequence[str], start: int) -> int:
        end = start
        for key in keys[start : start + _MOST_WORDS_AFTER]:
            if key in self._common or not key[:1].isalpha():
                break
            end += 1
        return end
