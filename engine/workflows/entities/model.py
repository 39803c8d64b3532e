"""An entity model: the recogniser, with what it needs to split raw text."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import tee
from typing import TYPE_CHECKING

from treegraft.engine.annotation import Passage, Sentence
from treegraft.engine.languages import Language
from treegraft.engine.progress import Progress
from treegraft.engine.workflows.entities.reading import split_again

if TYPE_CHECKING:
    from treegraft.engine.entities.recogniser import Recogniser
    from treegraft.engine.words.splitter import Splitter

_KIND = "entities"


@dataclass(frozen=True)
class EntityModel:
    recogniser: "Recogniser"
    splitter: "Splitter"

    @property
    def language(self) -> Language:
        return self.recogniser.language

    @classmethod
    def from_bytes(cls, data: bytes, name: str) -> "EntityModel":
        from treegraft.engine.entities.recogniser import Recogniser
        from treegraft.engine.learning.model_file import ModelFile
        from treegraft.engine.words.splitter import Splitter

        file = ModelFile(data, name, _KIND)
        return cls(Recogniser.read(file), Splitter.read(file))

    def to_bytes(self) -> bytes:
        from treegraft.engine.learning.model_file import write_model

        return write_model(_KIND, self.recogniser.parts() | self.splitter.parts())

    def suggest(self, passages: Iterable[Passage]) -> Iterator[Passage]:
        """Gives each its opinion, in place. A broken one passes through."""
        ours, theirs = tee(split_again(passage, self.splitter) for passage in passages)
        opinions = self.recogniser.opinions(it for it in theirs if it.words)
        for passage in ours:
            if passage.words:
                passage.opinion = next(opinions)
            yield passage


def learn_splitting(
    language: Language, passages: Sequence[Passage], progress: Progress
) -> "Splitter":
    from treegraft.engine.words.splitter import Splitter

    sentences = [Sentence.from_text(it.text, it.forms) for it in passages]
    return Splitter.train(language, sentences, progress, tags=False)
