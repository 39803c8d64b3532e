"""The machine's whole guess at one target tree: project it, then let the parser finish it."""

from contextlib import suppress
from itertools import groupby
from threading import Lock
from typing import TYPE_CHECKING

from treegraft.engine.annotation import Layer, Pair, Sentence, enhanced
from treegraft.engine.annotation.scheme import Value
from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import RuleSet
from treegraft.engine.parsing.types import Arc, Guesses
from treegraft.engine.projection.frameworks import FUNCTION_LABELS
from treegraft.engine.projection.projector import Projector
from treegraft.engine.projection.rules import is_standing_origin
from treegraft.engine.store.models import Role
from treegraft.engine.store.project import Project
from treegraft.engine.store.settings import Settings
from treegraft.engine.workflows.models import TARGET_PARSER

if TYPE_CHECKING:
    from treegraft.engine.parsing.parser import Parser


def projector_for(settings: Settings, *, use_rules: bool = True) -> Projector:
    return Projector(
        settings.source,
        settings.target,
        settings.rule_switches,
        use_rules=use_rules,
        scheme=settings.scheme,
    )


class Annotator:
    """Holds no connection to the project, so `warm_up` may run on another thread."""

    def __init__(self, project: Project, *, use_rules: bool = True, encodes: bool = True) -> None:
        """Unless it `encodes`, it uses the parser's encoder only for sentences already encoded."""
        self._encodes, self._use_rules = encodes, use_rules
        record = project.models.active(Role.TARGET_PARSER)
        self._settings = project.settings.current
        self._projector = projector_for(self._settings, use_rules=use_rules)
        self._model = record and project.models.data(record.id)
        self._parser: Parser | None = None
        self._loading = Lock()
        self.has_parser = record is not None
        self.is_warm = False
        if self._settings.target.rule_set is RuleSet.UNIVERSAL:
            # Projection with no grammar behind it errs more than the parser that it taught.
            self._guesses = Guesses.LEAN
        elif record is not None and (
            record.report.get("reviewed") != 0 or record.report.get("weighing")
        ):
            self._guesses = Guesses.PREFER
        else:
            # A parser that has seen only the rules' trees has no grounds to overrule them.
            self._guesses = Guesses.KEEP

    def follow_grammar(self, settings: Settings) -> None:
        """Takes up a changed grammar or scheme, and keeps the parser that is loaded."""
        if (
            settings.grammar is not self._settings.grammar
            or settings.scheme != self._settings.scheme
        ):
            self._projector = projector_for(settings, use_rules=self._use_rules)
            self._settings = settings

    @property
    def parser(self) -> "Parser | None":
        with self._loading:
            if self._parser is None and self._model:
                self._parser = TARGET_PARSER.read(self._model, "The project's parser")
            return self._parser

    def warm_up(self) -> None:
        """Loads what the first edit would otherwise wait for."""
        self._settings.source.normalise("a")
        # An encoder that cannot be loaded says so when it is needed.
        with suppress(TreegraftError):
            if self.parser:
                self.parser.load_encoder()
            self.reparse(self._settings.target.split("a b c"))
        self.is_warm = True

    def _decoder(self, sentence: Sentence) -> "Parser | None":
        if (parser := self.parser) is None or self._is_from_before_scheme(parser):
            return None
        if parser.lacks_encoder:
            return parser.without_encoder()
        return parser if self._encodes else parser.without_encoding(sentence)

    def _is_from_before_scheme(self, parser: "Parser") -> bool:
        """One that learned UD would put content words above their function words."""
        scheme = self._settings.scheme
        return not scheme.is_ud and any(
            it in FUNCTION_LABELS and not scheme.allows_label(it) for it in parser.labels
        )

    def annotate(self, *pairs: Pair) -> None:
        """Replaces the targets' guesses. A person's values stay. Several go faster at once."""
        graphs = [(it.target.copy(), it.target) for it in pairs if enhanced.has_graph(it.target)]
        for (decoder, guesses), run in groupby(pairs, self._project):
            if decoder:
                decoder.parse_all((it.target for it in run), guesses, self._settings.target)
        for pair in pairs:
            self._settings.scheme.conform(pair.target)
        for before, after in graphs:
            enhanced.follow_tree(before, after)

    def _project(self, pair: Pair) -> tuple["Parser | None", Guesses]:
        """Gives what is to complete the tree, and how that treats the projection."""
        decoder = self._decoder(pair.target)
        if pair.can_project or pair.voters:
            self._projector.project(pair)
            return decoder, self._guesses
        pair.filter_reason = ""
        self._apply_grammar(pair, decoder)
        return decoder, Guesses.REPLACE

    def _apply_grammar(self, pair: Pair, decoder: "Parser | None") -> None:
        """With no translation, a first parse stands in for the projection that rules work on."""
        target = self._settings.target
        for word in pair.target.words:
            for layer in [it for it, origin in word.origins.items() if is_standing_origin(origin)]:
                word.forget(layer)
        if decoder and target.rule_names:
            decoder.parse(pair.target, Guesses.REPLACE, target)
        if target.rule_names or (target.grammar and not decoder):
            self._projector.revise(pair)

    def reparse(self, sentence: Sentence) -> None:
        """Lets the guesses settle around a correction."""
        if self.parser and (decoder := self._decoder(sentence)):
            before = sentence.copy()
            # What stands in for a missing encoder would spoil that one's better guesses.
            guesses = Guesses.KEEP if self.parser.lacks_encoder else Guesses.PREFER
            decoder.parse(sentence, guesses, self._settings.target)
            self._settings.scheme.conform(sentence)
            enhanced.follow_tree(before, sentence)

    def fill_gaps(self, sentence: Sentence) -> None:
        """Changes no value that is there, and waits for no encoder."""
        if decoder := self._decoder(sentence):
            decoder.without_encoding(sentence).parse(sentence, Guesses.KEEP, self._settings.target)
            self._settings.scheme.conform(sentence)

    def alternatives(self, sentence: Sentence, word_id: int) -> list[Arc]:
        decoder = self._decoder(sentence)
        arcs, scheme = (
            decoder.alternatives(sentence, word_id) if decoder else [],
            self._settings.scheme,
        )
        return [it for it in arcs if not scheme.rules_out(Value(Layer.LABEL, it.label))]
