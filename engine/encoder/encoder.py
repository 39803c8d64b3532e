"""Vectors for the subwords of sentences, each computed once and then kept on disk."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Sequence, Sized
from functools import cached_property, lru_cache
from itertools import islice
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from treegraft.engine.encoder import library
from treegraft.engine.encoder.cache import Cache
from treegraft.engine.encoder.checkpoint import NotAnEncoder, read_config
from treegraft.engine.encoder.types import EncoderId, MissingEncoder
from treegraft.engine.learning.arrays import Floats, Halves, Ints
from treegraft.engine.progress import SILENT, Progress

if TYPE_CHECKING:
    from treegraft.engine.encoder.transformer import Transformer

Forms = Sequence[str]

_STAGE = "Encoding sentences"
# Enough to sort into full batches, and few enough for Cancel to be heard within seconds.
_SENTENCES_AT_ONCE = 128
# Each holds hundreds of megabytes once it is loaded.
_OPEN_ENCODERS = 2
_opening = Lock()


class Subwords(NamedTuple):
    """Word i has the pieces starts[i]:starts[i + 1], of which there is at least one."""

    vectors: Halves
    starts: Ints

    def words(self) -> Floats:
        """For each word, the mean of its pieces."""
        sums: Floats = np.add.reduceat(self.vectors.astype(np.float32), self.starts[:-1])
        sums /= np.diff(self.starts)[:, None]
        return sums


class Encoder:
    def __init__(self, id: EncoderId) -> None:
        self.id = id
        self._variant = library.variant(id)
        self._cache = Cache(library.cache_folder() / "vectors.sqlite")
        self._transformer: Transformer | None = None
        self._loading = Lock()

    @cached_property
    def size(self) -> int:
        """The length of a vector."""
        return read_config(library.converted(self.id) / library.SOURCE_CONFIG).hidden_size

    def subwords(
        self, sentences: Iterable[Forms], progress: Progress = SILENT
    ) -> Iterator[Subwords]:
        """In order. The arrays are read-only."""
        for chunk in _chunks(sentences, progress):
            keys = list(map(self._key, chunk))
            known = self._cache.get(keys)
            new = {key: forms for key, forms in zip(keys, chunk, strict=True) if key not in known}
            known |= self._encode(new, progress)
            for key, forms in zip(keys, chunk, strict=True):
                yield self._unpack(known[key], len(forms))

    def prepare(self, sentences: Iterable[Forms], progress: Progress = SILENT) -> None:
        """Fill the cache, on every core."""
        for chunk in _chunks(sentences, progress):
            keys = list(map(self._key, chunk))
            self._cache.touch(keys)
            entries = zip(keys, chunk, self._cache.has(keys), strict=True)
            self._encode({key: forms for key, forms, known in entries if not known}, progress)

    def is_cached(self, forms: Forms) -> bool:
        return self.are_cached([forms])[0]

    def are_cached(self, sentences: Iterable[Forms]) -> list[bool]:
        """Far quicker than asking about each."""
        return self._cache.has(list(map(self._key, sentences)))

    def load(self, progress: Progress = SILENT) -> "Transformer":
        """Takes seconds the first time. It is called anyway when a sentence is not cached."""
        from treegraft.engine.encoder.transformer import Transformer

        with self._loading:
            if self._transformer is None:
                folder = library.converted(self.id, progress)
                try:
                    self._transformer = Transformer(folder)
                except (NotAnEncoder, RuntimeError, ValueError):  # The converted copy is damaged.
                    folder = library.converted(self.id, progress, afresh=True)
                    self._transformer = Transformer(folder)
            return self._transformer

    def _key(self, forms: Forms) -> bytes:
        return hashlib.blake2b(
            json.dumps([self._variant, *forms]).encode(), digest_size=16
        ).digest()

    def _encode(self, sentences: dict[bytes, Forms], progress: Progress) -> dict[bytes, bytes]:
        if not sentences:
            return {}
        results = self.load(progress).encode(list(sentences.values()))
        packed = {
            key: starts.tobytes() + vectors.tobytes()
            for key, (vectors, starts) in zip(sentences, results, strict=True)
        }
        self._cache.put(packed)
        return packed

    def _unpack(self, data: bytes, words: int) -> Subwords:
        starts = np.frombuffer(data, np.int32, words + 1)
        vectors = np.frombuffer(data[starts.nbytes :], np.float16)
        return Subwords(vectors.reshape((starts[-1], -1) if words else (0, self.size)), starts)


def open_encoder(id: EncoderId) -> Encoder:
    """Cheap: the model is loaded when it is first needed, and is shared within the process."""
    if not library.is_installed(id):
        raise MissingEncoder(id)
    with _opening:
        return _shared(id, library.cache_folder() / library.variant(id))


@lru_cache(_OPEN_ENCODERS)
def _shared(id: EncoderId, _folder: Path) -> Encoder:
    return Encoder(id)


def _chunks(sentences: Iterable[Forms], progress: Progress) -> Iterator[list[Forms]]:
    total = len(sentences) if isinstance(sentences, Sized) else 0
    remaining, done = iter(sentences), 0
    while chunk := list(islice(remaining, _SENTENCES_AT_ONCE)):
        progress.report(_STAGE, done, total)
        yield chunk
        done += len(chunk)
