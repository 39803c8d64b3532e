"""A model that splits raw text into words and tags them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from treegraft.engine.annotation import Layer, Origin, Sentence
from treegraft.engine.annotation.offsets import Offsets, locate
from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import Language, get_language
from treegraft.engine.learning.crf import Crf
from treegraft.engine.learning.model_file import ModelFile, Part, write_model
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.words.characters import segment, train_segmenter
from treegraft.engine.words.clusters import is_unspaced
from treegraft.engine.words.places import written_words
from treegraft.engine.words.tagger import tag_words, train_tagger
from treegraft.engine.words.unspaced import ClusterSegmenter

_KIND = "words"
_LANGUAGE = "words.language"
_CLUSTERS = "words.clusters"
_CHARACTERS = "words.characters"
_TAGGER = "words.tagger"
_PREDICTED = Origin.predicted()


@dataclass(frozen=True)
class Splitter:
    language: Language
    # By clusters for a script without spaces. For another, by characters where the language's
    # tokeniser falls short, and otherwise none.
    segmenter: ClusterSegmenter | Crf | None = None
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
        words = [written_words(sentence) for sentence in sentences]
        if not any(words):
            raise TreegraftError("There are no words to learn from. Give sentences split in words.")
        segmenter = (
            ClusterSegmenter.train(language, words, progress)
            if is_unspaced(chain(*words))
            else train_segmenter(language, sentences, progress)
        )
        tagger = train_tagger(language, sentences, progress) if tags else None
        return cls(language, segmenter, tagger)

    def split(self, text: str) -> Sentence:
        """A space or U+200B is always a boundary, and in no word."""
        sentence = Sentence.from_text(text, [text[start:end] for start, end in self.words(text)])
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
        if isinstance(self.segmenter, ClusterSegmenter):
            return self.segmenter.split(text)
        if self.segmenter:
            return locate(text, segment(self.segmenter, self.language, text))
        return locate(text, self.language.tokenise(text))

    def parts(self) -> dict[str, Part]:
        """Every key starts with `words`, so that another model's file can hold them too."""
        parts: dict[str, Part] = {_LANGUAGE: self.language.tag}
        if self.segmenter:
            key = _CHARACTERS if isinstance(self.segmenter, Crf) else _CLUSTERS
            parts |= self.segmenter.parts(key)
        if self.tagger:
            parts |= self.tagger.parts(_TAGGER)
        return parts

    @staticmethod
    def is_in(file: ModelFile) -> bool:
        return file.has_text(_LANGUAGE)

    @classmethod
    def read(cls, file: ModelFile) -> "Splitter":
        language = get_language(file.text(_LANGUAGE))
        segmenter: ClusterSegmenter | Crf | None = None
        if file.has_text(_CLUSTERS):
            segmenter = ClusterSegmenter.read(file, _CLUSTERS, language)
        elif file.has_text(_CHARACTERS):
            segmenter = Crf.read(file, _CHARACTERS)
        return cls(language, segmenter, Crf.read(file, _TAGGER) if file.has_text(_TAGGER) else None)

    def to_bytes(self) -> bytes:
        return write_model(_KIND, self.parts())

    @classmethod
    def from_bytes(cls, data: bytes, name: str) -> "Splitter":
        return cls.read(ModelFile(data, name, _KIND))
