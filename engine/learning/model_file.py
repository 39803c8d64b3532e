"""A model as a zip of a JSON manifest and plain arrays. Opening one runs no code."""

import io
import json
import zipfile
import zlib
from collections.abc import Mapping
from tokenize import TokenError
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from treegraft.engine.errors import TreegraftError

FORMAT = 2
MAX_UNPACKED_BYTES = 256 * 2**20
_MANIFEST = "manifest.json"
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)

Part = NDArray[Any] | str | list[str]
Scalar = TypeVar("Scalar", bound=np.generic)


def write_model(kind: str, parts: Mapping[str, Part]) -> bytes:
    """Text goes in the manifest, and each array in a member of its own."""
    texts: dict[str, str | list[str]] = {}
    members: dict[str, bytes] = {}
    for key, part in parts.items():
        if isinstance(part, np.ndarray):
            buffer = io.BytesIO()
            np.lib.format.write_array(
                buffer, np.ascontiguousarray(part), (1, 0), allow_pickle=False
            )
            members[f"{key}.npy"] = buffer.getvalue()
        else:
            texts[key] = part
    manifest = json.dumps({"kind": kind, "format": FORMAT, "texts": texts}).encode()
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in {_MANIFEST: manifest, **members}.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, compresslevel=3)
    return buffer.getvalue()


class ModelFile:
    """An opened model. Each part is checked as it is asked for, and errors name the file."""

    def __init__(self, data: bytes, name: str, kind: str) -> None:
        self._name = name
        try:
            self._members = self._unpack(data)
            manifest = json.loads(self._members[_MANIFEST])
            if manifest["format"] > FORMAT:
                raise TreegraftError(f"{name} was made by a newer treegraft. Update to open it.")
            found, self._texts = manifest["kind"], dict(manifest["texts"])
        except (*_ZIP_FAULTS, KeyError, TypeError) as error:
            raise self.damaged() from error
        if found != kind:
            raise TreegraftError(f"{name} is a model of the kind '{found}'. Choose a {kind} model.")

    def _unpack(self, data: bytes) -> dict[str, bytes]:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = archive.infolist()
            if sum(entry.file_size for entry in entries) > MAX_UNPACKED_BYTES:
                raise TreegraftError(
                    f"{self._name} unpacks to more than {MAX_UNPACKED_BYTES // 2**20} MB, "
                    "which is too large for a model. Choose another file."
                )
            members = {}
            for entry in entries:
                self.require(entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED))
                with archive.open(entry) as member:
                    # Reading with a size keeps a member from unpacking past what it declares.
                    members[entry.filename] = member.read(entry.file_size + 1)
            return members

    def damaged(self) -> TreegraftError:
        return TreegraftError(
            f"{self._name} is damaged, or is not a treegraft model. Copy or train it again."
        )

    def require(self, condition: object) -> None:
        if not condition:
            raise self.damaged()

    def has_text(self, key: str) -> bool:
        return key in self._texts

    def text(self, key: str) -> str:
        text = self._texts.get(key)
        if not isinstance(text, str):
            raise self.damaged()
        return text

    def texts(self, key: str) -> list[str]:
        texts = self._texts.get(key)
        if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
            raise self.damaged()
        return texts

    def array(
        self, key: str, dtype: type[Scalar], shape: tuple[int, ...] = (-1,)
    ) -> NDArray[Scalar]:
        """A read-only array of finite numbers, with exactly this type and shape (-1: any size)."""
        content = self._members.get(f"{key}.npy", b"")
        stream = io.BytesIO(content)
        try:
            np.lib.format.read_magic(stream)
            found_shape, _, found_type = np.lib.format.read_array_header_1_0(stream)
            # Not `np.load`, which sets aside as much memory as the header asks for.
            array = np.frombuffer(content, dtype, offset=stream.tell()).reshape(shape)
        except (ValueError, TokenError) as error:
            raise self.damaged() from error
        self.require(found_type == dtype and found_shape == array.shape)
        self.require(np.isfinite(array).all())
        return array
