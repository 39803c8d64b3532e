"""An entity model: the recogniser, with what it needs to split raw text."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import tee
from typing import TYPE_CHECKING

from treegraft.engine.annotation import Pair, Sentence
from treegraft.engine.encoder.library import is_installed
from treegraft.engine.encoder.types import EncoderId
from treegraft.engine.languages import Language
from treegraft.engine.progress import Progress
from treegraft.engine.workflows.segmenting import split_target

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

    @property
    def encoder(self) -> EncoderId | None:
        return self.recogniser.encoder

    @property
    def missing_encoder(self) -> EncoderId | None:
        return self.encoder if self.encoder and not is_installed(self.encoder) else None

    def without_encoder(self) -> "EntityModel":
        return replace(self, recogniser=self.recogniser.without_encoder())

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

    def suggest(self, pairs: Iterable[Pair]) -> Iterator[Pair]:
        """Gives each its suggestions, in place. A broken one passes through."""
        ours, theirs = tee(split_and_tag(pair, self.splitter) for pair in pairs)
        suggestions = self.recogniser.suggest_all(it.target for it in theirs if it.target.words)
        for pair in ours:
            if pair.target.words:
                pair.entities.suggestions = next(suggestions)
            yield pair


def split_and_tag(pair: Pair, splitter: "Splitter") -> Pair:
    """Words that a person gave, or that have links or a tree by now, stay and are only tagged."""
    if not pair.has_guessed_tree:
        split_target(pair, splitter)
    if pair.target.words:
        pair.entities.tags = splitter.tag(pair.target.forms)
    return pair


def learn_splitting(language: Language, pairs: Sequence[Pair], progress: Progress) -> "Splitter":
    from treegraft.engine.words.splitter import Splitter

    sentences = [Sentence.from_text(it.target.as_written()[0], it.target.forms) for it in pairs]
    return Splitter.train(language, sentences, progress, tags=False)
