"""Sequence tagging with CRFsuite, in memory."""

import struct
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path

import pycrfsuite

from treegraft.engine.learning.model_file import ModelFile
from treegraft.engine.progress import Progress

# For each item of a sequence, the names of the features that it has.
Features = Sequence[Sequence[str]]

# Magic, file size, model type, version, three counts, and the offsets of five sections.
_HEADER = struct.Struct("<4sI4s9I")


class _Trainer(pycrfsuite.BaseTrainer):  # type: ignore[misc]
    """CRFsuite's log is the only place where training can report and be cancelled."""

    progress: Progress
    stage: str
    done = 0

    def message(self, message: str) -> None:
        if message.startswith("***** Iteration"):
            self.done += 1
            self.progress.report(self.stage, self.done, self.get("max_iterations"))


class Crf:
    def __init__(self, data: bytes) -> None:
        # CRFsuite reads from these bytes for as long as the tagger lives.
        self.data = data
        self._tagger = pycrfsuite.Tagger()
        self._tagger.open_inmemory(data)

    @classmethod
    def train(
        cls, examples: Iterable[tuple[Features, Sequence[str]]], stage: str, progress: Progress
    ) -> "Crf":
        """Learn from sequences and their tags. There must be at least one item."""
        trainer = _Trainer("lbfgs", {"c1": 0.05, "c2": 0.1, "max_iterations": 60})
        trainer.progress, trainer.stage = progress, stage
        for features, tags in progress.track(stage, examples):
            trainer.append(features, tags)
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "model.crfsuite")
            trainer.train(str(path))
            return cls(path.read_bytes())

    @classmethod
    def read(cls, file: ModelFile, key: str) -> "Crf":
        data = file.raw(key)
        file.require(_is_sound(data))
        return cls(data)

    def tag(self, features: Features) -> list[str]:
        return list(self._tagger.tag(features))


def _is_sound(data: bytes) -> bool:
    if len(data) <= _HEADER.size:
        return False
    magic, size, _, _, _, _, _, *offsets = _HEADER.unpack_from(data)
    return magic == b"lCRF" and size == len(data) and max(offsets) < size
