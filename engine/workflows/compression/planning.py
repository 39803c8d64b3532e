"""A sentence's compressions at every length, so that a slider has only to choose among them."""

from threading import Lock

from treegraft.engine.annotation import Sentence
from treegraft.engine.compression.types import Kept, Pins
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.models import Role
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.compression.collections import OPTIONS, Options, System, has_tree
from treegraft.engine.workflows.compression.model import CompressionModel
from treegraft.engine.workflows.models import COMPRESSOR

# For each system that there is, the words that it keeps at each length from 1.
Plans = dict[System, list[Kept]]


def compress(
    model: CompressionModel | None, sentence: Sentence, pins: Pins, options: Options
) -> Kept:
    """By the rules, until there is a model."""
    from treegraft.engine.compression.rules import rules_at_length

    shorten = model.compressor.compress if model else rules_at_length
    return shorten(sentence, options.length(sentence), pins, keep_negation=options.keep_negation)


class LivePlanner:
    """Keeps the model loaded between questions, from whichever thread they come."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._state: object = None
        self._model: CompressionModel | None = None

    def plan(
        self, project: Project, sentence: Sentence, pins: Pins, progress: Progress = SILENT
    ) -> Plans:
        from treegraft.engine.compression.rules import rules_all_lengths

        if not has_tree(sentence):
            return {}
        with self._lock:
            progress.report("Compressing")
            if self._state != (state := project.models.states(Role.COMPRESSOR)):
                self._model, self._state = COMPRESSOR.in_use(project), state
            model, keep_negation = self._model, project.records(OPTIONS).only.keep_negation
        systems = {System.MODEL: model.compressor.compress_all_lengths} if model else {}
        return {
            system: decode(sentence, pins, keep_negation=keep_negation)
            for system, decode in {**systems, System.RULES: rules_all_lengths}.items()
        }
