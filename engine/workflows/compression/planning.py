"""A sentence's compressions at every length, so that a slider has only to choose among them."""

from threading import Lock
from typing import TYPE_CHECKING

from treegraft.engine.annotation import Sentence
from treegraft.engine.compression.pairs import target_length
from treegraft.engine.compression.types import USUAL_RATE, Kept, Pins
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.models import Role
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.compression.collections import OPTIONS, Options, System, has_tree
from treegraft.engine.workflows.compression.model import CompressionModel
from treegraft.engine.workflows.models import COMPRESSOR

if TYPE_CHECKING:
    from treegraft.engine.compression.conditions import Compressions

Plans = dict[System, "Compressions"]


def choose(compressions: "Compressions", sentence: Sentence, pins: Pins, options: Options) -> Kept:
    if options.limit:
        return compressions.at_most(options.limit)
    length = options.length(sentence)
    if pins and not length:
        # Older projects saved only the pins of a click, which was made at this rate by default.
        length = target_length(len(sentence.words), USUAL_RATE)
    return compressions.at_length(length) if length else compressions.at_own_length()


def compress(
    model: CompressionModel | None, sentence: Sentence, pins: Pins, options: Options
) -> Kept:
    """By the rules, until there is a model."""
    from treegraft.engine.compression.rules import rules_compressions

    decode = model.compressor.compressions if model else rules_compressions
    return choose(
        decode(sentence, pins, keep_negation=options.keep_negation), sentence, pins, options
    )


class LivePlanner:
    """Keeps the model loaded between questions, from whichever thread they come."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._state: object = None
        self._model: CompressionModel | None = None
        # Of the model that made the last plans.
        self.warning = ""

    def plan(
        self, project: Project, sentence: Sentence, pins: Pins, progress: Progress = SILENT
    ) -> Plans:
        from treegraft.engine.compression.rules import rules_compressions

        if not has_tree(sentence):
            return {}
        with self._lock:
            progress.report("Compressing")
            if self._state != (state := project.models.states(Role.COMPRESSOR)):
                self._model, self._state = COMPRESSOR.in_use(project), state
            model, keep_negation = self._model, project.records(OPTIONS).only.keep_negation
            self.warning = model.warning if model else ""
        systems = {System.MODEL: model.compressor.compressions} if model else {}
        plans = {
            system: decode(sentence, pins, keep_negation=keep_negation)
            for system, decode in {**systems, System.RULES: rules_compressions}.items()
        }
        # The first path to be traced compiles its code, which must not hold up a slider.
        plans[System.RULES].best()
        return plans
