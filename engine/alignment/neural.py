"""A pretrained model's links for each pair, kept on disk so that no pair is encoded twice."""

import hashlib
import json
from collections.abc import Generator, Iterable, Sequence
from functools import cache
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from treegraft.engine.alignment.corpus import Hints
from treegraft.engine.alignment.neural_cache import open_cache
from treegraft.engine.learning.arrays import Floats
from treegraft.engine.progress import SILENT, Progress

if TYPE_CHECKING:
    from treegraft.engine.alignment.encoder import Encoder

# The words of a source sentence and those of its translation.
Texts = tuple[Sequence[str], Sequence[str]]

# Raise this whenever the encoder's results change, so that those on disk are not used.
_VERSION = 1
_STAGE = "Finding neural links"
_PAIRS_AT_ONCE = 32
_WEAKEST = 0.02
_RECORD = np.dtype([("cell", "<i4"), ("strength", "<f2")])


def neural_links(
    pairs: Iterable[Texts], total: int, model: Path, cache_folder: Path, progress: Progress = SILENT
) -> Generator[Hints, None, None]:
    """For each of `total` pairs, in order. `model` is loaded only if some pair is new."""
    encoder = cache(lambda: _load_encoder(model))
    remaining, done = iter(pairs), 0
    with open_cache(cache_folder / f"{_fingerprint(model)}.sqlite") as known:
        while chunk := list(islice(remaining, _PAIRS_AT_ONCE)):
            progress.report(_STAGE, done, total)
            keys = [_digest(texts) for texts in chunk]
            new = {
                key: texts
                for key, texts in zip(keys, chunk, strict=True)
                if all(texts) and known.get(key) is None
            }
            if new:
                records = list(map(_pack, encoder().strengths(list(new.values()))))
                known.put(zip(new, records, strict=True))
            yield from (_unpack(known.get(key) or b"") for key in keys)
            done += len(chunk)


def _load_encoder(model: Path) -> "Encoder":
    from treegraft.engine.alignment.encoder import Encoder

    return Encoder(model)


def _digest(value: object) -> bytes:
    return hashlib.blake2b(json.dumps(value).encode(), digest_size=16).digest()


def _fingerprint(model: Path) -> str:
    """Changes with the model's files, without reading gigabytes to find out."""
    files = [(path.name, path.stat()) for path in sorted(model.iterdir()) if path.is_file()]
    stamps = [(name, status.st_size, status.st_mtime_ns) for name, status in files]
    return _digest([_VERSION, str(model.resolve()), stamps]).hex()


def _pack(strengths: Floats) -> bytes:
    cells = np.flatnonzero(strengths > _WEAKEST)
    return np.rec.fromarrays([cells, strengths.ravel()[cells]], _RECORD).tobytes()


def _unpack(data: bytes) -> Hints:
    records = np.frombuffer(data, _RECORD)
    return Hints(records["cell"].astype(np.int32), records["strength"].astype(np.float32))
