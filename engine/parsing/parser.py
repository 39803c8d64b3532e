"""A segmenter, tagger and dependency parser that learn from partial trees."""

from collections.abc import Sequence
from functools import cached_property

import msgspec

from treegraft.engine.annotation import Sentence, Word
from treegraft.engine.encoder import library
from treegraft.engine.encoder.encoder import open_encoder
from treegraft.engine.encoder.types import EncoderId
from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import Language, build_language, get_language
from treegraft.engine.languages.grammar import Grammar
from treegraft.engine.languages.grammar_checks import checked_grammar
from treegraft.engine.learning.model_file import ModelFile, write_model
from treegraft.engine.parsing.decoder import Decoder
from treegraft.engine.parsing.examples import Examples, is_not_predicted
from treegraft.engine.parsing.networks import Networks
from treegraft.engine.parsing.prior import NO_PRIOR, Prior
from treegraft.engine.parsing.rehearsal import MOST_REVIEWED_WORDS, rehearsal, sample_of
from treegraft.engine.parsing.types import Weighing
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.words.evidence import Example
from treegraft.engine.words.segmenter import Segmenter

_KIND = "parser"


class Parser(Decoder):
    """The decoder with treegraft's networks as its scorer, which can be trained and saved."""

    def __init__(
        self,
        language: Language,
        networks: Networks,
        segmenter: Segmenter,
        projected: Sequence[Sentence] = (),
    ) -> None:
        super().__init__(language, networks.scorer)
        self._networks = networks
        self._segmenter = segmenter
        # Some of the trees that it learned from, for `refined` to rehearse. They are not saved.
        self._projected = projected

    @classmethod
    def train(
        cls,
        language: Language,
        *,
        reviewed: Sequence[Sentence] = (),
        projected: Sequence[Sentence] = (),
        prior: Prior = NO_PRIOR,
        text: Sequence[Sentence] = (),
        progress: Progress = SILENT,
    ) -> "Parser":
        """Go on from the prior, to the projected trees, to the reviewed. They may be partial.

        Of the projected, predicted values are passed over; of the reviewed, all but a person's.
        Only the words of `text` are read, to fit an encoder's vectors to the language.
        """
        silver = Examples(language, projected, is_not_predicted, progress)
        sample = [it for it in silver.sentences or text or reviewed if it.words]
        encoded = prior.encoded and prior.encoded.for_language(sample, progress)
        networks, segmenter = Networks(prior.network, encoded), Segmenter(language)
        if silver.sentences:
            networks = networks.after_projected(language, silver, progress)
            # Splitting is learned from reviewed trees, where there are any.
            if not reviewed:
                segmenter = _segmenter(language, silver.sentences, progress)
        elif networks.is_multilingual and sample and not reviewed:
            networks = networks.after_text(language, sample, progress)
        parser = cls(language, networks, segmenter, sample_of(silver.sentences))
        parser = parser.refined(reviewed, progress)
        if not parser._networks.is_trained:
            raise TreegraftError(
                "There are no heads or tags to learn from. Review, project or import some trees."
            )
        return parser

    def refined(self, reviewed: Sequence[Sentence], progress: Progress = SILENT) -> "Parser":
        """For a parser that knows no reviewed trees: one that has learned these as well."""
        gold = Examples(self.language, reviewed, Word.is_fixed, progress)
        if not gold.sentences:
            return self
        with_rehearsal = gold
        if self._projected and len(gold.hashes) <= MOST_REVIEWED_WORDS:
            guessed = [sentence.without_annotation() for sentence in gold.sentences]
            Decoder(self.language, self._networks.built_in).parse_all(guessed)
            more = rehearsal(self._projected, gold.sentences, guessed)
            with_rehearsal = Examples(self.language, gold.sentences + more, Word.is_fixed, progress)
        networks = self._networks.after_reviewed(self.language, gold, with_rehearsal, progress)
        segmenter = _segmenter(self.language, gold.sentences, progress)
        return Parser(self.language, networks, segmenter)

    @property
    def encoder(self) -> EncoderId | None:
        encoded = self._networks.encoded
        return encoded.vectors.encoder if encoded else None

    @property
    def weighing(self) -> Weighing | None:
        """What training found of the encoder, if it had related and projected trees to compare."""
        return self._networks.weighing

    @property
    def lacks_encoder(self) -> bool:
        return self.encoder is not None and not library.is_installed(self.encoder)

    def load_encoder(self) -> None:
        """Takes seconds, which the first sentence that is not in the cache would have to wait."""
        if self.encoder and not self.lacks_encoder:
            open_encoder(self.encoder).load()

    def without_encoder(self) -> "Parser | None":
        """The built-in network alone. A parser that has seen no text of its language has none."""
        return self._built_in

    @cached_property
    def _built_in(self) -> "Parser | None":
        alone = Networks(self._networks.built_in)
        return Parser(self.language, alone, self._segmenter) if alone.is_trained else None

    def without_encoding(self, sentence: Sentence) -> "Parser":
        """Itself if the sentence is encoded already, or else the built-in network if it has one."""
        if self.encoder is None or open_encoder(self.encoder).is_cached(sentence.forms):
            return self
        return self.without_encoder() or self

    def split(self, text: str) -> Sentence:
        """The text as words like those of the training trees, with no annotation."""
        return self._segmenter.split(text)

    def to_bytes(self) -> bytes:
        parts = {"language": self.language.tag, **self._networks.parts()}
        if self.language.grammar:
            parts["grammar"] = msgspec.json.encode(self.language.grammar).decode()
        return write_model(_KIND, parts | self._segmenter.parts())

    @classmethod
    def from_bytes(cls, data: bytes, name: str) -> "Parser":
        """`name` is what errors call the file. Its encoder is not needed until it parses."""
        file = ModelFile(data, name, _KIND)
        language = _language_in(file)
        return cls(language, Networks.read(file), Segmenter.read(file, language))


def _segmenter(language: Language, trees: Sequence[Sentence], progress: Progress) -> Segmenter:
    return Segmenter.train(language, [Example.of(it) for it in trees], progress)


def _language_in(file: ModelFile) -> Language:
    if not file.has_text("grammar"):
        return get_language(file.text("language"))
    try:
        # Its values are written into trees.
        grammar = checked_grammar(msgspec.json.decode(file.text("grammar"), type=Grammar))
    except (msgspec.DecodeError, ValueError, TreegraftError) as error:
        raise file.damaged() from error
    return build_language(file.text("language"), grammar)
