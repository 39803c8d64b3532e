"""From source trees and word links to a partial target tree."""

from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import dataclass, replace
from types import MappingProxyType

from treegraft.engine.annotation import Layer, Pair, Word
from treegraft.engine.annotation.inventory import labels, universal
from treegraft.engine.annotation.origin import SYNTAX
from treegraft.engine.annotation.scheme import UD, Scheme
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
from treegraft.engine.projection.frameworks import arcs_in
from treegraft.engine.projection.partial_tree import PartialTree
from treegraft.engine.projection.rules import Rule, rules_for
from treegraft.engine.projection.transfer import transfer
from treegraft.engine.projection.voting import vote

Values = tuple[int | None, str, str]
# How far a converted arc is trusted where a rule made it.
_RULED = 0.5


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
        scheme: Scheme = UD,
    ) -> None:
        """`switches` turn rules on or off by name; the others keep their defaults."""
        self.source = source
        self.target = target
        self.rules = [
            rule
            for rule in (rules_for(target, source) if use_rules else ())
            if rule.is_on(switches)
        ]
        self._scheme = scheme
        # Under another scheme, UD's rules work on a copy in UD, which is then converted.
        self._ud_rules = [] if scheme.is_ud else list(filter(self._is_for_ud, self.rules))
        self.rules = [rule for rule in self.rules if rule not in self._ud_rules]

    def _is_for_ud(self, rule: Rule) -> bool:
        is_foreign = universal(rule.label) in labels() and not self._scheme.allows_label(rule.label)
        return is_foreign or not rule.is_standing

    def project(self, pair: Pair) -> None:
        """Replace the target's machine-made values, leaving gaps for the parser to fill."""
        partial = self._transfer(pair)
        for rule in self.rules:
            rule.run(partial)
        self._fit_features(partial)
        partial.dissolve()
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
        partial = self._analysed(pair)
        if self._scheme.is_ud:
            transfer(vote(pair), partial)
        elif self._sources_follow_scheme(pair):
            transfer(vote(pair, lambda word, _: word.label), partial)
        else:
            self._transfer_through_ud(partial)
        self._follow_lexicon(partial)
        return partial

    def _analysed(self, pair: Pair) -> PartialTree:
        words = pair.target.words
        analyses = map(self._start_afresh, words, self.target.analyse_words(words))
        return PartialTree(pair, self.target, list(analyses))

    def _sources_follow_scheme(self, pair: Pair) -> bool:
        """Whether each has more labels that only the scheme has than labels that only UD has."""

        def side(label: str) -> int:
            is_ud = universal(label) in labels()
            return 0 if is_ud and label in self._scheme.labels else -1 if is_ud else bool(label)

        voters = pair.voters or [pair.translation]
        return all(sum(side(word.label) for word in it.source.words) > 0 for it in voters)

    def _transfer_through_ud(self, partial: PartialTree) -> None:
        """The copy has a person's tags, but not their arcs, which are not UD's."""
        pair = copy(partial.pair)
        pair.target = pair.target.copy()
        for word in pair.target.words:
            for layer in SYNTAX:
                word.forget(layer)
            if word.tag not in UD.tags:
                word.forget(Layer.TAG)
        in_ud = self._analysed(pair)
        transfer(vote(pair), in_ud)
        self._follow_lexicon(in_ud)
        for rule in self._ud_rules:
            rule.run(in_ud)
        for node, twin in zip(partial.nodes, in_ud.nodes, strict=True):
            node.source = twin.source
            if not node.keeps_tag and not twin.word.is_fixed(Layer.TAG):
                node.word.guess(Layer.TAG, twin.tag, twin.word.origins.get(Layer.TAG, ANALYSER))
        for word_id, (head, label) in arcs_in(self._scheme, pair.target.words).items():
            origin = pair.target[word_id].origins.get(Layer.HEAD)
            probability = (origin and origin.probability) or _RULED
            above = partial.nodes[head - 1] if head else None
            partial.suggest(partial.nodes[word_id - 1], above, label, probability)

    def _follow_lexicon(self, partial: PartialTree) -> None:
        """Neither a link nor a built-in rule may go against it."""
        for node in partial.nodes if self.target.grammar.entries else ():
            follow_lexicon(self.target, node.word)

    def _fit_features(self, partial: PartialTree) -> None:
        """Last, since rules change tags."""
        self._follow_lexicon(partial)
        for node in partial.nodes:
            if not (node.features and node.word.feats):
                continue
            features = self.target.features_for(node.tag, node.features)
            if features != node.features and not is_taught(self.target, node.word, Layer.FEATS):
                node.word.guess(Layer.FEATS, join_features(features), ANALYSER)

    def _start_afresh(self, word: Word, analysis: Analysis | None) -> Analysis:
        for layer, origin in list(word.origins.items()):
            if not origin.is_human and not is_from_field_notes(word, layer):
                word.forget(layer)
        if analysis is None:
            return Analysis(self.target.stem(word.form))
        _analyse(word, Layer.TAG, analysis.tag)
        _analyse(word, Layer.LEMMA, analysis.stem)
        if analysis.features:
            _analyse(word, Layer.FEATS, join_features(analysis.features))
        if not self.target.grammar:
            return analysis
        follow_lexicon(self.target, word)
        return analysis if analysis.stem else replace(analysis, stem=self.target.stem(word.form))
