"""What pairs of names teach about how a script writes foreign spellings."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

import numpy as np

from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import Language, get_language
from treegraft.engine.learning.arrays import Floats, Longs
from treegraft.engine.learning.model_file import ModelFile, write_model
from treegraft.engine.names.chunks import (
    BASE,
    CHUNKS,
    ChunkTrie,
    background_probabilities,
    chunk_odds,
    count_chunks,
    letters_in,
    pack_letters,
)
from treegraft.engine.names.originals import words_of
from treegraft.engine.names.pronunciation import Piece, parse_name
from treegraft.engine.names.reranker import WEIGHTS, Name, train_reranker
from treegraft.engine.names.trie import best_first, pack
from treegraft.engine.names.types import MIN_PAIRS, NoReading
from treegraft.engine.names.units import Slot, Unit, piece_slots, slots_of
from treegraft.engine.progress import Progress

KIND = "names"
_CONFIRMED_WEIGHT = 3
# Of one example, in slots or letters. The odds of a longer one could overflow.
_MAX_LENGTH = 40
# Rarer units keep their standard romanisation. This bounds the memory for any script.
_MAX_UNITS = 500
_OTHER_READING = np.float32(-2)
# The reranker learns from this many pairs, each with hard negatives from a pool of originals.
_MAX_RERANKER_PAIRS = 40_000
_POOL = 2_500
_NEGATIVES = 16
_EPOCHS = 3
# A pair with lower log odds is more likely a translation or a slip than a transliteration.
_PLAUSIBLE = -4.0


class _Example(NamedTuple):
    slots: list[Slot]
    letters: str


class NameModel:
    def __init__(
        self,
        language: Language,
        labels: list[str],
        counts: Floats,
        letter_counts: Floats,
        weights: Floats,
    ) -> None:
        self.language = language
        self.weights = weights
        self._rows = {label: row for row, label in enumerate(labels)}
        self._counts = counts
        self._letter_counts = letter_counts
        self._background = background_probabilities(letter_counts)
        self._log_odds: dict[Unit, Floats] = {}

    @classmethod
    def train(
        cls,
        language: Language,
        pairs: Sequence[tuple[str, str]],
        progress: Progress,
        *,
        confirmed: Sequence[tuple[str, str]] = (),
    ) -> Self:
        """Each pair is a name and its original. Those that cannot be read are left out."""
        given = list(_read_pairs(pairs, language, progress))
        own = list(_read_pairs(confirmed, language, progress))
        if (usable := len(given) + len(own)) < MIN_PAIRS:
            raise TreegraftError(
                f"Training needs at least {MIN_PAIRS} pairs of a name and its original, and found "
                f"{usable}. Load more pairs, or confirm more matches."
            )
        random.Random(0).shuffle(given)
        examples = own * _CONFIRMED_WEIGHT + given
        seen = Counter(slot.units[0] for example in examples for slot in example.slots)
        units = [unit for unit, _ in seen.most_common(_MAX_UNITS)]
        # The last row pools the units that are too rare for one of their own.
        rows = dict.fromkeys(seen, len(units)) | {unit: row for row, unit in enumerate(units)}
        names = [[rows[slot.units[0]] for slot in example.slots] for example in examples]
        originals = pack_letters([example.letters for example in examples])
        letter_counts = np.bincount(originals.values, minlength=BASE).astype(np.float32)
        background = background_probabilities(letter_counts)
        latin = [unit.latin for unit in units] + [""]
        counts = count_chunks(pack(names), originals, latin, background, progress)
        log_odds = np.log([chunk_odds(*u, background) for u in zip(counts, latin, strict=True)])
        weights = _fit_reranker(examples[:_MAX_RERANKER_PAIRS], names, log_odds, progress)
        return cls(language, [unit.label for unit in units], counts[:-1], letter_counts, weights)

    def knows(self, name: str) -> bool:
        """Whether it has learned anything of this name's script."""
        parts = parse_name(name, self.language)
        slots = (slot for part in parts for slot in slots_of(part, self.language))
        return any(slot.units[0].label in self._rows for slot in slots)

    def log_odds(self, slot: Slot) -> Floats:
        """The score of each chunk in this slot, under the reading that suits it best."""
        usual, *others = map(self._unit_log_odds, slot.units)
        for other in others:
            usual = np.maximum(usual, other + _OTHER_READING)
        return usual

    def _unit_log_odds(self, unit: Unit) -> Floats:
        if unit.label not in self._rows:
            return np.log(chunk_odds(np.zeros(CHUNKS, np.float32), unit.latin, self._background))
        if unit not in self._log_odds:
            counts = self._counts[self._rows[unit.label]]
            self._log_odds[unit] = np.log(chunk_odds(counts, unit.latin, self._background))
        return self._log_odds[unit]

    def romanise(self, piece: Piece) -> list[str]:
        """The learned romanisation table: for each reading, its units' commonest spellings."""
        slots = piece_slots(piece, self.language)
        readings = zip(*(slot.units for slot in slots), strict=True)
        return ["".join(map(self._commonest, units)) for units in readings] or [""]

    def _commonest(self, unit: Unit) -> str:
        row = self._rows.get(unit.label)
        if row is None or not self._counts[row].any():
            return unit.latin
        return letters_in(int(self._counts[row].argmax()))

    def to_bytes(self) -> bytes:
        return write_model(
            KIND,
            {
                "language": self.language.tag,
                "units": list(self._rows),
                "counts": self._counts,
                "letters": self._letter_counts,
                "weights": self.weights.astype(np.float16),
            },
        )

    @classmethod
    def from_bytes(cls, data: bytes, name: str) -> Self:
        file = ModelFile(data, name, KIND)
        labels = file.texts("units")
        counts = file.array("counts", np.float32, (len(labels), CHUNKS))
        letter_counts = file.array("letters", np.float32, (BASE,))
        weights = file.array("weights", np.float16, (WEIGHTS,)).astype(np.float32)
        file.require(len(set(labels)) == len(labels))
        file.require(all(((c >= 0) & (c < 2**32)).all() for c in (counts, letter_counts)))
        return cls(get_language(file.text("language")), labels, counts, letter_counts, weights)


def as_name(slots: Sequence[Slot], rows: Sequence[int]) -> Name:
    return Name(
        np.array(rows, np.uint32),
        np.array([slot.unit_hash for slot in slots], np.uint32),
        np.array([slot.character_hash for slot in slots], np.uint32),
    )


def _read_pairs(
    pairs: Sequence[tuple[str, str]], language: Language, progress: Progress
) -> Iterator[_Example]:
    """Full names give an example for each part, if both sides have as many."""
    for name, original in progress.track("Reading pairs", pairs, len(pairs)):
        try:
            parts = [slots_of(part, language) for part in parse_name(name, language)]
        except NoReading:
            continue
        words = words_of(original)
        if len(parts) != len(words):
            parts, words = [[slot for part in parts for slot in part]], ["".join(words)]
        for slots, letters in zip(parts, words, strict=True):
            if 0 < len(slots) <= _MAX_LENGTH and 0 < len(letters) <= _MAX_LENGTH:
                yield _Example(slots, letters)


def _fit_reranker(
    examples: list[_Example], rows: list[list[int]], log_odds: Floats, progress: Progress
) -> Floats:
    spellings = list(dict.fromkeys(example.letters for example in examples))
    numbers = {spelling: number for number, spelling in enumerate(spellings)}
    pools = np.array_split(np.arange(len(spellings)), -(-len(spellings) // _POOL))
    pool_of = [number for number, pool in enumerate(pools) for _ in pool]
    tries = [ChunkTrie(pack_letters([spellings[n] for n in pool])) for pool in pools]

    rankings: list[tuple[Name, Longs]] = []
    for example, own_rows in progress.track(
        "Finding rivals", zip(examples, rows, strict=False), len(examples)
    ):
        right = numbers[example.letters]
        pool = pools[pool_of[right]]
        scores = tries[pool_of[right]].scores([log_odds[row] for row in own_rows])
        if scores[right - pool[0]] > _PLAUSIBLE:
            negatives = pool[best_first(scores, _NEGATIVES)]
            choices = np.concatenate(([right], negatives[negatives != right]))
            rankings.append((as_name(example.slots, own_rows), choices))

    steps = rankings * _EPOCHS
    random.Random(0).shuffle(steps)
    tracked = progress.track("Learning contexts", steps, len(steps))
    weights = train_reranker(log_odds, pack_letters(spellings), tracked)
    # Rounded as the file rounds them, so that a saved model scores as this one does.
    return weights.astype(np.float16).astype(np.float32)
