"""What the encoder adds to the entity recogniser, and that it is left out where it adds nothing.

Usage: python benchmarks/entity_encoder.py DATA
"""

import random
import sys
import unicodedata
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from entities import TYPES, load, timed
from threadpoolctl import threadpool_limits

from treegraft.engine.annotation import Sentence
from treegraft.engine.encoder import library
from treegraft.engine.encoder.encoder import open_encoder
from treegraft.engine.entities.indicators import built_in_indicators
from treegraft.engine.entities.scores import ALL_TYPES, score
from treegraft.engine.entities.training import train
from treegraft.engine.languages import get_language

KHMER_LETTERS = range(0x1780, 0x17D4)


def enciphered(sentences: Sequence[Sentence]) -> list[Sentence]:
    """Khmer with its letters swapped among themselves, and likewise its vowel signs."""
    key: dict[int, int] = {}
    for category in ("Lo", "Mn", "Mc"):
        letters = [it for it in KHMER_LETTERS if unicodedata.category(chr(it)) == category]
        others = letters.copy()
        random.Random(0).shuffle(others)
        key |= zip(letters, others, strict=True)
    return [
        Sentence.of([form.translate(key) for form in it.forms], it.entities.confirmed)
        for it in sentences
    ]


def measure(folder: Path, code: str, size: int, *, cipher: bool = False) -> None:
    labelled, unlabelled, dev = (enciphered(it) if cipher else it for it in load(folder, code))
    language, labelled, encoder = get_language(code), labelled[:size], library.install(None)
    open_encoder(encoder).prepare([it.forms for it in labelled])
    indicators = built_in_indicators(language)
    result, seconds = timed(
        partial(train, language, labelled, unlabelled, indicators, encoder=encoder)
    )
    assert result.trial
    without, chosen = (
        score(
            [it.entities.confirmed for it in dev],
            [it.spans for it in recogniser.suggest_all(Sentence.of(it.forms) for it in dev)],
        )
        for recogniser in (result.recogniser.without_encoder(), result.recogniser)
    )
    figures = [it[name].f1 for name in (TYPES[code], ALL_TYPES) for it in (without, chosen)]
    print(
        f"| {code} {TYPES[code]}{', enciphered' * cipher} | {size:,} | {result.trial.share:g} "
        f"| {' | '.join(f'{it:.1f}' for it in figures)} | {seconds:.0f} |",
        flush=True,
    )


if __name__ == "__main__":
    print("| Entities | Sentences | Share | F1 without | With | All types without | With | CPU s |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|")
    data = Path(sys.argv[1], "entities")
    with threadpool_limits(1):
        for chosen_code in TYPES:
            for count in (50, 1000):
                measure(data, chosen_code, count)
        for count in (50, 300):
            measure(data, "km", count, cipher=True)
