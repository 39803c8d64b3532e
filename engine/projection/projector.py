"""From source trees and word links to a partial target tree."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType

from treegraft.engine.annotation import Layer, Pair, Word
from treegraft.engine.annotation.sentence import join_features
from treegraft.engine.languages import Analysis, Language
from treegraft.engine.languages.lexicon import (
    ANALYSER,
    LEXICAL,
    follow_lexicon,
    is_from_field_notes,
    is_taught,
)
from treegraft.engine.projection.filters import filter_reason
from treegraft.engine.projection.partial_tree import PartialTree
from treegraft.engine.projection.rules import Rule, rules_for
from treegraft.engine.projection.transfer import transfer
from treegraft.engine.projection.voting import vote

Values = tuple[int | None, str, str]


def _values(word: Word) -> Values:
    return word.head, word.label, word.tag


def _analyse(word: Word, layer: Layer, value: str) -> None:
    if not is_from_field_notes(word, layer):
        word.guess(layer, value, ANALYSER)


@dataclass(frozen=True, slots=True)
class Change:
    rule: Rule
    word_id: int
    # Head, label and tag.
    before: Values
    after: Values

    def is_borne_out_by(self, word: Word) -> bool:
        """A rule that took an arc away was right if the word does not have that arc."""
        if self.before[:2] == self.after[:2]:
            return word.tag == self.after[2] or (not self.after[2] and word.tag != self.before[2])
        if self.after[0] is None:
            return _values(word)[:2] != self.before[:2]
        return _values(word)[:2] == self.after[:2]


class Projector:
    def __init__(
        self,
        source: Language,
        target: Language,
        switches: Mapping[str, bool] = MappingProxyType({}),
        *,
        use_rules: bool = True,
    ) -> None:
        """`switches` turn rules on or off by name; the others keep their defaults."""
        self.source = source
        self.target = target
        self.rules = [
            rule
            for rule in (rules_for(target, source) if use_rules else ())
            if rule.is_on(switches)
        ]

    def project(self, pair: Pair) -> None:
        """Replace the target's machine-made values, leaving gaps for the parser to fill."""
        partial = self._transfer(pair)
        for rule in self.rules:
            rule.run(partial)
        self._fit_features(partial)
        pair.filter_reason = filter_reason(pair)

    def revise(self, pair: Pair) -> None:
        """For a target with no translation: the linguist's grammar, on the guesses that it has."""
        words = pair.target.words
        analyses = [it or Analysis("") for it in self.target.analyse_words(words)]
        for word, analysis in zip(words, analyses, strict=True):
            values = analysis.tag, analysis.stem, join_features(analysis.features)
            for layer, value in zip(LEXICAL, values, strict=True):
                if value or word.origins.get(layer) == ANALYSER:
                    _analyse(word, layer, value)
            follow_lexicon(self.target, word)
        partial = PartialTree(pair, self.target, analyses)
        for rule in self.rules:
            if rule.is_standing:
                rule.run(partial)

    def trace(self, pair: Pair) -> Iterator[Change]:
        """Projects, and gives each change that a rule makes on the way."""
        partial = self._transfer(pair)
        before = list(map(_values, pair.target.words))
        for rule in self.rules:
            rule.run(partial)
            after = list(map(_values, pair.target.words))
            for word_id, (old, new) in enumerate(zip(before, after, strict=True), 1):
                if old != new:
                    yield Change(rule, word_id, old, new)
            before = after
        self._fit_features(partial)

    def _transfer(self, pair: Pair) -> PartialTree:
        words = pair.target.words
        analyses = map(self._start_afresh, words, self.target.analyse_words(words))
        partial = PartialTree(pair, self.target, list(analyses))
        transfer(vote(pair), partial)
        self._follow_lexicon(partial)
        return partial

    def _follow_lexicon(self, partial: PartialTree) -> None:
        """Neither a link nor a built-in rule may go against it."""
        for node in partial.nodes if self.target.grammar.entries else ():
            follow_lexicon(self.target, node.word)

    def _fit_features(self, partial: PartialTree) -> None:
        """Last, since rules change tags."""
        self._follow_lexicon(partial)
        for node in partial.nodes:
            features = self.target.features_for(node.tag, node.features)
            if features == node.features or is_taught(self.target, node.word, Layer.FEATS):
                continue
            if node.word.feats:
                node.word.guess(Layer.FEATS, join_features(features), ANALYSER)

    def _start_afresh(self, word: Word, analysis: Analysis | None) -> Analysis:
        for layer, origin in list(word.origins.items()):
            if not origin.is_human and not is_from_field_notes(word, layer):
                word.forget(layer)
        if analysis is None:
            return Analysis(self.target.stem(word.form))
        _analyse(word, Layer.TAG, analysis.tag)
        _analyse(word, Layer.LEMMA, analysis.stem)
        _analyse(word, Layer.FEATS, join_features(analysis.features))
        if not self.target.grammar:
            return analysis
        follow_lexicon(self.target, word)
        return analysis if analysis.stem else replace(analysis, stem=self.target.stem(word.form))
