"""A model that splits raw text into words and tags them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from treegraft.engine.annotation import Layer, Origin, Sentence
from treegraft.engine.annotation.offsets import Offsets, locate
from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import Language, get_language
from treegraft.engine.learning.crf import Crf
from treegraft.engine.learning.model_file import ModelFile, Part, write_model
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.words.evidence import Example
from treegraft.engine.words.places import written_words
from treegraft.engine.words.segmenter import Segmenter
from treegraft.engine.words.tagger import tag_words, train_tagger

_KIND = "words"
_LANGUAGE = "words.language"
_TAGGER = "words.tagger"
_PREDICTED = Origin.predicted()


@dataclass(frozen=True)
class Splitter:
    segmenter: Segmenter
    tagger: Crf | None = None

    @classmethod
    def train(
        cls,
        language: Language,
        sentences: Sequence[Sentence],
        progress: Progress = SILENT,
        *,
        tags: bool = True,
    ) -> "Splitter":
        """The sentences need only their words. With `tags`, any tags that they have are learned."""
        if not any(sentence.words for sentence in sentences):
            raise TreegraftError("There are no words to learn from. Give sentences split in words.")
        examples = [Example.of(sentence) for sentence in sentences]
        segmenter = Segmenter.train(language, examples, progress, wants_crf=True)
        return cls(segmenter, train_tagger(language, sentences, progress) if tags else None)

    @property
    def language(self) -> Language:
        return self.segmenter.language

    def in_language(self, language: Language) -> "Splitter":
        return replace(self, segmenter=replace(self.segmenter, language=language))

    def split(self, text: str, *, as_written: bool = False) -> Sentence:
        """`as_written` gives `words`, for a format that has no multiword tokens."""
        if as_written:
            sentence = Sentence.from_text(text, written_words(self.segmenter.split(text)))
        else:
            sentence = self.segmenter.split(text)
        self.tag_sentence(sentence)
        return sentence

    def tag(self, forms: Sequence[str]) -> list[str]:
        """Empty if no tags were learned."""
        return tag_words(self.tagger, self.language, forms) if self.tagger else []

    def tag_sentence(self, sentence: Sentence) -> None:
        """A person's tags stay."""
        for word, tag in zip(sentence.words, self.tag(sentence.forms), strict=False):
            word.guess(Layer.TAG, tag, _PREDICTED)

    def words(self, text: str) -> list[Offsets]:
        """With no space in any. A multiword token is one, unless its words spell it."""
        return locate(text, written_words(self.segmenter.split(text)))

    def parts(self) -> dict[str, Part]:
        """Every key starts with `words`, so that another model's file can hold them too."""
        parts: dict[str, Part] = {_LANGUAGE: self.language.tag}
        parts |= self.segmenter.parts()
        if self.tagger:
            parts |= self.tagger.parts(_TAGGER)
        return parts

    @staticmethod
    def is_in(file: ModelFile) -> bool:
        return file.has_text(_LANGUAGE)

    @classmethod
    def read(cls, file: ModelFile) -> "Splitter":
        segmenter = Segmenter.read(file, get_language(file.text(_LANGUAGE)))
        return cls(segmenter, Crf.read(file, _TAGGER) if file.has_text(_TAGGER) else None)

    def to_bytes(self) -> bytes:
        return write_model(_KIND, self.parts())

    @classmethod
    def from_bytes(cls, data: bytes, name: str) -> "Splitter":
        return cls.read(ModelFile(data, name, _KIND))
