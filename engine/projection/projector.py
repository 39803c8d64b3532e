"""From a source tree and word links to a partial target tree."""

from collections.abc import Mapping
from types import MappingProxyType

from treegraft.engine.annotation import Layer, Origin, Pair, Word
from treegraft.engine.annotation.sentence import join_features
from treegraft.engine.languages import Analysis, Language
from treegraft.engine.projection.draft import Draft
from treegraft.engine.projection.filters import filter_reason
from treegraft.engine.projection.rules import rules_for
from treegraft.engine.projection.transfer import transfer

_ANALYSER = Origin.by_rule("analyser")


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
            for rule in rules_for(target)
            if use_rules and switches.get(rule.name, rule.on_by_default)
        ]

    def project(self, pair: Pair) -> None:
        """Replace the target's machine-made values, leaving gaps for the parser to fill."""
        analyses = [self._start_afresh(word) for word in pair.target.words]
        draft = Draft(pair.target, analyses)
        transfer(pair, draft)
        for rule in self.rules:
            rule.run(draft)
        pair.filter_reason = filter_reason(pair)

    def _start_afresh(self, word: Word) -> Analysis:
        for layer, origin in list(word.origins.items()):
            if not origin.is_human:
                word.forget(layer)
        analysis = self.target.analyse(word.form)
        if analysis is None:
            return Analysis(self.target.stem(word.form))
        word.guess(Layer.TAG, analysis.tag, _ANALYSER)
        word.guess(Layer.LEMMA, analysis.stem, _ANALYSER)
        word.guess(Layer.FEATS, join_features(analysis.features), _ANALYSER)
        return analysis
