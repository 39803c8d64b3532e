"""What a parser knows before it meets its own language: an encoder, and related treebanks."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from treegraft.engine.annotation import Sentence, Word
from treegraft.engine.encoder import library
from treegraft.engine.encoder.encoder import open_encoder
from treegraft.engine.encoder.types import EncoderId
from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.files import write_bytes
from treegraft.engine.languages import UNDETERMINED, get_language
from treegraft.engine.learning.model_file import ModelFile, write_model
from treegraft.engine.parsing.encoded import MOST_WORDS, EncodedNetwork, spread_over
from treegraft.engine.parsing.examples import Examples
from treegraft.engine.parsing.network import Network
from treegraft.engine.parsing.training import learn_related
from treegraft.engine.progress import Progress

Treebanks = Sequence[Sequence[Sentence]]

# Raise this whenever training changes, so that the priors on disk are not used.
_VERSION = 1
_KIND = "prior"
_KEPT_ON_DISK = 16


@dataclass(frozen=True)
class Prior:
    """The related treebanks teach the network on the encoder or, with none, the built-in one."""

    network: Network = field(default_factory=Network)
    encoded: EncodedNetwork | None = None

    @property
    def is_trained(self) -> bool:
        return (self.encoded.network if self.encoded else self.network).is_trained

    @classmethod
    def of(cls, encoder: EncoderId | None, treebanks: Treebanks, progress: Progress) -> "Prior":
        """Learning takes minutes, so the result is kept in the user's cache."""
        treebanks = _within_limit([treebank for treebank in treebanks if treebank])
        if not treebanks:
            return cls(encoded=EncodedNetwork.untrained(encoder) if encoder else None)
        path = library.cache_folder() / "priors" / _fingerprint(encoder, treebanks)
        with suppress(OSError, TreegraftError):
            file = ModelFile(path.read_bytes(), str(path), _KIND)
            path.touch()
            return cls(encoded=EncodedNetwork.read(file)) if encoder else cls(Network.read(file))
        prior = cls._learned(encoder, treebanks, progress)
        # Without the copy, only time is lost.
        with suppress(OSError, TreegraftError):
            _keep(path, write_model(_KIND, (prior.encoded or prior.network).parts()))
        return prior

    @classmethod
    def _learned(
        cls, encoder: EncoderId | None, treebanks: Treebanks, progress: Progress
    ) -> "Prior":
        trees = [tree for treebank in treebanks for tree in treebank]
        if encoder is None:
            examples = Examples(get_language(UNDETERMINED), trees, Word.is_fixed, progress)
            return cls(learn_related(examples, progress))
        open_encoder(encoder).prepare([tree.forms for tree in trees], progress)
        return cls(encoded=EncodedNetwork.untrained(encoder).after_related(treebanks, progress))


NO_PRIOR = Prior()


def _within_limit(treebanks: Treebanks) -> Treebanks:
    """The largest are cut down, so that each language keeps its say."""
    sizes = sorted(sum(len(tree.words) for tree in treebank) for treebank in treebanks)
    room = MOST_WORDS
    while sizes and sizes[0] * len(sizes) <= room:
        room -= sizes.pop(0)
    return [spread_over(it, room // len(sizes)) for it in treebanks] if sizes else treebanks


def _fingerprint(encoder: EncoderId | None, treebanks: Treebanks) -> str:
    digest = hashlib.blake2b(
        f"{_VERSION} {encoder and library.variant(encoder)}".encode(), digest_size=16
    )
    for treebank in treebanks:
        trees = [[(it.form, it.tag, it.head, it.label) for it in tree.words] for tree in treebank]
        digest.update(ascii(trees).encode())
    return digest.hexdigest()


def _keep(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_bytes(path, data)
    for old in sorted(path.parent.iterdir(), key=lambda it: it.stat().st_mtime)[:-_KEPT_ON_DISK]:
        old.unlink()
