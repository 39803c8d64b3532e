"""A segmenter, tagger and dependency parser that learn from partial trees."""

from collections.abc import Sequence

from treegraft.engine.annotation import Sentence, Word
from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import Language, get_language
from treegraft.engine.learning.crf import Crf
from treegraft.engine.learning.model_file import ModelFile, write_model
from treegraft.engine.parsing.decoder import Decoder
from treegraft.engine.parsing.examples import Examples, is_not_predicted
from treegraft.engine.parsing.network import Network
from treegraft.engine.parsing.rehearsal import MOST_REVIEWED_WORDS, rehearsal, sample_of
from treegraft.engine.parsing.training import learn_projected, learn_reviewed
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.words.characters import segment, train_segmenter

_KIND = "parser"


class Parser(Decoder):
    """The decoder with the built-in network as its scorer, which can be trained and saved."""

    def __init__(
        self,
        language: Language,
        network: Network,
        segmenter: Crf | None,
        projected: Sequence[Sentence] = (),
    ) -> None:
        super().__init__(language, network)
        self._network = network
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
        progress: Progress = SILENT,
    ) -> "Parser":
        """Learn from the projected trees, then from the reviewed ones. Either may be partial.

        Of the projected, predicted values are passed over; of the reviewed, all but a person's.
        """
        silver = Examples(language, projected, is_not_predicted, progress)
        if silver.sentences:
            network = learn_projected(silver, progress)
            # Splitting is learned from reviewed trees, where there are any.
            segmenter = None if reviewed else train_segmenter(language, silver.sentences, progress)
            parser = cls(language, network, segmenter, sample_of(silver.sentences))
            return parser.refined(reviewed, progress)
        gold = Examples(language, reviewed, Word.is_fixed, progress)
        if not gold.sentences:
            raise TreegraftError(
                "There are no heads or tags to learn from. Review, project or import some trees."
            )
        return cls._from_reviewed(language, None, gold, gold, progress)

    def refined(self, reviewed: Sequence[Sentence], progress: Progress = SILENT) -> "Parser":
        """For a parser that knows only projected trees: one that has learned these as well."""
        gold = Examples(self.language, reviewed, Word.is_fixed, progress)
        if not gold.sentences:
            return self
        with_rehearsal = gold
        if len(gold.hashes) <= MOST_REVIEWED_WORDS:
            guessed = [sentence.without_annotation() for sentence in gold.sentences]
            self.parse_all(guessed)
            more = rehearsal(self._projected, gold.sentences, guessed)
            with_rehearsal = Examples(self.language, gold.sentences + more, Word.is_fixed, progress)
        return self._from_reviewed(self.language, self._network, gold, with_rehearsal, progress)

    @classmethod
    def _from_reviewed(
        cls,
        language: Language,
        projected: Network | None,
        gold: Examples,
        with_rehearsal: Examples,
        progress: Progress,
    ) -> "Parser":
        network = learn_reviewed(projected, gold, with_rehearsal, progress)
        return cls(language, network, train_segmenter(language, gold.sentences, progress))

    def split(self, text: str) -> Sentence:
        """The text as words like those of the training trees, with no annotation."""
        if self._segmenter is None:
            return self.language.split(text)
        return Sentence.from_text(text, segment(self._segmenter, self.language, text))

    def to_bytes(self) -> bytes:
        parts = {"language": self.language.code, **self._network.parts()}
        if self._segmenter:
            parts |= self._segmenter.parts("segmenter")
        return write_model(_KIND, parts)

    @classmethod
    def from_bytes(cls, data: bytes, name: str) -> "Parser":
        """`name` is what errors call the file."""
        file = ModelFile(data, name, _KIND)
        segmenter = Crf.read(file, "segmenter") if file.has_text("segmenter") else None
        return cls(get_language(file.text("language")), Network.read(file), segmenter)
