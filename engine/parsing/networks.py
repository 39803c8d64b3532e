"""A parser's networks, and how they learn from each kind of evidence in turn."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from treegraft.engine.annotation import Layer, Sentence, Word
from treegraft.engine.annotation.inventory import universal
from treegraft.engine.languages import Language
from treegraft.engine.learning.model_file import ModelFile, Part
from treegraft.engine.parsing.decoder import Decoder
from treegraft.engine.parsing.encoded import MOST_WORDS, EncodedNetwork, spread_over
from treegraft.engine.parsing.ensemble import Ensemble
from treegraft.engine.parsing.examples import Examples, is_not_predicted
from treegraft.engine.parsing.network import Network
from treegraft.engine.parsing.scorer import Scorer
from treegraft.engine.parsing.training import learn_projected, learn_reviewed
from treegraft.engine.parsing.types import Guesses, Weighing
from treegraft.engine.progress import Progress

# Of the projected trees, one in so many is held out for weighing, up to this number.
_WEIGHED_ONE_IN, _MOST_WEIGHED = 5, 200
_MOST_TAUGHT_TREES = 2500
# The say of the network on the encoder once it has learned from the weighed evidence...
_LEAST_SHARE, _SHARE_PER_WEIGHT = 0.5, 0.45
# ...and the say that it tends to with reviewed trees, halfway at this many words.
_REVIEWED_SHARE, _HALFWAY_AT = 0.7, 500


@dataclass(frozen=True)
class Networks:
    """The built-in one and one on an encoder. Either may be lacking."""

    built_in: Network
    encoded: EncodedNetwork | None = None
    # The say of `encoded`, from 0 to 1.
    share: float = 1.0
    # Where related and projected trees have met. It is not saved.
    weighing: Weighing | None = None

    @property
    def is_multilingual(self) -> bool:
        return self.encoded is not None and self.encoded.network.is_trained

    @property
    def is_trained(self) -> bool:
        return self.built_in.is_trained or self.is_multilingual

    @cached_property
    def scorer(self) -> Scorer:
        if self.encoded and self.built_in.is_trained:
            return Ensemble(self.encoded, self.built_in, self.share)
        return self.encoded or self.built_in

    def after_projected(
        self, language: Language, silver: Examples, progress: Progress
    ) -> "Networks":
        if self.encoded and self.is_multilingual and len(silver.sentences) > 1:
            return _weighed(language, self.encoded, silver.sentences, progress)
        built_in, encoded = learn_projected(self.built_in, silver, progress), self.encoded
        if encoded:
            trees = silver.sentences[:_MOST_TAUGHT_TREES]
            examples = Examples(language, trees, is_not_predicted, progress)
            encoded = encoded.after_guessed(examples, progress)
        return Networks(built_in, encoded, _LEAST_SHARE)

    def after_text(
        self, language: Language, text: Sequence[Sentence], progress: Progress
    ) -> "Networks":
        """The multilingual network teaches the built-in one, which stands in where it is slow."""
        bare = [sentence.without_annotation() for sentence in text[:_MOST_TAUGHT_TREES]]
        examples = _taught_by(self.scorer, language, bare, progress)
        return replace(self, built_in=learn_projected(self.built_in, examples, progress))

    def after_reviewed(
        self, language: Language, gold: Examples, with_rehearsal: Examples, progress: Progress
    ) -> "Networks":
        built_in = learn_reviewed(self.built_in, gold, with_rehearsal, progress)
        if self.encoded is None:
            return Networks(built_in)
        examples = Examples(
            language, spread_over(gold.sentences, MOST_WORDS), Word.is_fixed, progress
        )
        words = len(gold.hashes)
        share = self.share + (_REVIEWED_SHARE - self.share) * words / (words + _HALFWAY_AT)
        return Networks(
            built_in, self.encoded.after_reviewed(examples, progress), share, self.weighing
        )

    def parts(self) -> dict[str, Part]:
        parts = self.built_in.parts() if self.built_in.is_trained else {}
        if self.encoded:
            parts |= self.encoded.parts() | {"encoder.share": np.array([self.share], np.float64)}
        return parts

    @classmethod
    def read(cls, file: ModelFile) -> "Networks":
        encoded = EncodedNetwork.read(file)
        if encoded is None:
            return cls(Network.read(file))
        share = file.array("encoder.share", np.float64, (1,)).item()
        file.require(0 <= share <= 1)
        has_built_in = file.has_text(f"{Layer.TAG}.classes")
        return cls(Network.read(file) if has_built_in else Network(), encoded, share)


def _weighed(
    language: Language, multilingual: EncodedNetwork, projected: list[Sentence], progress: Progress
) -> Networks:
    """Two teachers, each with the say that it earns, teach the network on the encoder."""
    taught = projected[:_MOST_TAUGHT_TREES]
    held_out = taught[:: max(_WEIGHED_ONE_IN, len(taught) // _MOST_WEIGHED)]
    unseen = set(map(id, held_out))
    seen = [tree for tree in projected if id(tree) not in unseen]
    silver = Examples(language, seen, is_not_predicted, progress)
    built_in = learn_projected(Network(), silver, progress)
    weighing = Weighing(*(_agreement(it, language, held_out) for it in (multilingual, built_in)))
    teacher = Ensemble(multilingual, built_in, weighing.weight)
    examples = _taught_by(teacher, language, [tree.copy() for tree in taught], progress)
    share = _LEAST_SHARE + _SHARE_PER_WEIGHT * weighing.weight
    # Where neither gives any arc, as with projected tags alone, nothing has been found out.
    found = weighing if weighing.multilingual or weighing.built_in else None
    return Networks(built_in, multilingual.after_guessed(examples, progress), share, found)


def _agreement(scorer: Scorer, language: Language, projected: Sequence[Sentence]) -> float:
    """The share of the projected arcs that the scorer gives too, with their labels."""
    parsed = [tree.without_annotation() for tree in projected]
    Decoder(language, scorer).parse_all(parsed)
    agreed = [
        (word.head, universal(word.label)) == (guess.head, universal(guess.label))
        for tree, guesses in zip(projected, parsed, strict=True)
        for word, guess in zip(tree.words, guesses.words, strict=True)
        if word.head is not None and is_not_predicted(word, Layer.HEAD)
    ]
    return sum(agreed) / max(len(agreed), 1)


def _taught_by(
    teacher: Scorer, language: Language, sentences: list[Sentence], progress: Progress
) -> Examples:
    """Parses the sentences in place. A projected arc is evidence too, and wins a near tie."""
    tracked = progress.track("Parsing", sentences, len(sentences))
    Decoder(language, teacher).parse_all(tracked, Guesses.LEAN)
    return Examples(language, sentences, Word.has, progress)
