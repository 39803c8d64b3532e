"""A compression model: the compressor, with the parser that it reads raw text through."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from treegraft.engine.encoder.types import MissingEncoder
from treegraft.engine.languages import Language
from treegraft.engine.workflows.models import COMPRESSION_PARSER

if TYPE_CHECKING:
    from treegraft.engine.compression.model import Compressor
    from treegraft.engine.parsing.parser import Parser

_KIND, _PARSER = "compression", "parser"


@dataclass(frozen=True)
class CompressionModel:
    compressor: "Compressor"
    # A parser's model file; empty if the trees were supplied.
    parser_file: bytes = b""

    @property
    def language(self) -> Language:
        return self.compressor.language

    @property
    def warning(self) -> str:
        missing = self.compressor.missing_encoder
        return f"{MissingEncoder(missing)} The model compresses without it." if missing else ""

    @cached_property
    def parser(self) -> "Parser | None":
        return COMPRESSION_PARSER.read(self.parser_file, "Its parser") if self.parser_file else None

    @classmethod
    def from_bytes(cls, data: bytes, name: str) -> "CompressionModel":
        import numpy as np

        from treegraft.engine.compression.model import Compressor
        from treegraft.engine.learning.model_file import ModelFile

        file = ModelFile(data, name, _KIND)
        return cls(Compressor.read(file), file.array(_PARSER, np.uint8).tobytes())

    def to_bytes(self) -> bytes:
        import numpy as np

        from treegraft.engine.learning.model_file import write_model

        parser = np.frombuffer(self.parser_file, np.uint8)
        return write_model(_KIND, self.compressor.parts() | {_PARSER: parser})
