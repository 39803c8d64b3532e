"""Reads safetensors a few rows at a time. The format's own library gives numpy no bfloat16."""

import math
import re
from pathlib import Path

import msgspec
import numpy as np

from treegraft.engine.encoder.checkpoint import NotAnEncoder, weight_files
from treegraft.engine.learning.arrays import Floats

_TYPES = {"F64": "<f8", "F32": "<f4", "F16": "<f2", "BF16": "<u2"}
_LENGTH_BYTES = 8
_MAX_HEADER_BYTES = 2**24
_TASK_PREFIX = re.compile(r"^(bert|roberta)\.")


class _Tensor(msgspec.Struct):
    dtype: str = ""
    shape: tuple[int, ...] = ()
    data_offsets: tuple[int, int] = (0, 0)


class Weights:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._tensors: dict[str, tuple[Path, int, _Tensor]] = {}
        for path in weight_files(folder):
            data_start, header = self._header(path)
            for name, tensor in header.items():
                name = _TASK_PREFIX.sub("", name)
                name = name.replace(".gamma", ".weight").replace(".beta", ".bias")
                self._tensors[name] = path, data_start + tensor.data_offsets[0], tensor

    def _header(self, path: Path) -> tuple[int, dict[str, _Tensor]]:
        damaged = NotAnEncoder(self._folder, f"{path.name} is damaged or cut short")
        with path.open("rb") as file:
            length = int.from_bytes(file.read(_LENGTH_BYTES), "little")
            text = file.read(min(length, _MAX_HEADER_BYTES))
        try:
            header = msgspec.json.decode(text, type=dict[str, _Tensor])
        except (msgspec.DecodeError, UnicodeError):
            raise damaged from None
        start, size = _LENGTH_BYTES + length, path.stat().st_size
        for tensor in header.values():
            first, end = tensor.data_offsets
            item = np.dtype(_TYPES[tensor.dtype]).itemsize if tensor.dtype in _TYPES else 0
            if not 0 <= first <= first + item * math.prod(tensor.shape) <= end <= size - start:
                raise damaged
        return start, header

    def check(self, name: str, shape: tuple[int | None, ...]) -> None:
        """None in `shape` stands for any length but 0."""
        if name not in self._tensors:
            raise NotAnEncoder(self._folder, f"its weights lack {name}")
        _, _, tensor = self._tensors[name]
        if tensor.dtype not in _TYPES:
            raise NotAnEncoder(self._folder, f"its weights are of the type {tensor.dtype}")
        if len(shape) != len(tensor.shape) or not all(
            found > 0 and wanted in (None, found)
            for wanted, found in zip(shape, tensor.shape, strict=True)
        ):
            raise NotAnEncoder(self._folder, f"{name} is not of the size that config.json gives")

    def read(self, name: str, *shape: int | None, rows: slice = slice(None)) -> Floats:
        self.check(name, shape)
        path, start, tensor = self._tensors[name]
        stored, width = np.dtype(_TYPES[tensor.dtype]), math.prod(tensor.shape[1:])
        first, end, _ = rows.indices(tensor.shape[0])
        offset = start + first * width * stored.itemsize
        values = np.fromfile(path, stored, (end - first) * width, offset=offset)
        if tensor.dtype == "BF16":  # The upper half of a float32.
            values = (values.astype(np.uint32) << 16).view(np.float32)
        if not np.isfinite(values).all():
            raise NotAnEncoder(self._folder, f"{name} holds values that are not numbers")
        return values.astype(np.float32, copy=False).reshape(-1, *tensor.shape[1:])
