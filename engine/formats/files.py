"""Reading lines from a user's file, and writing a file without risk to the old one."""

import codecs
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from treegraft.engine.errors import BadInput, Problem, TreegraftError
from treegraft.engine.limits import MAX_LINE_CHARACTERS

_UNDECODED = re.compile("[\udc80-\udcff]")


@dataclass(frozen=True, slots=True)
class Broken:
    """A sentence or line that could not be read, as it came."""

    raw: str
    problem: Problem


def read_lines(path: Path, encoding: str | None = None) -> Iterator[str]:
    """The lines without their endings. Only LF and CRLF end a line."""
    number = 0
    try:
        encoding = encoding or _declared_encoding(path)
        # Bytes that do not decode are let through, so that their line can be named.
        with path.open(encoding=encoding, errors="surrogateescape", newline="\n") as file:
            while line := file.readline(MAX_LINE_CHARACTERS + 2):
                number += 1
                is_only_line = number == 1 and not line.endswith("\n")
                line = line.removesuffix("\n").removesuffix("\r").removeprefix("\ufeff")
                if _UNDECODED.search(line):
                    raise UnicodeError
                if cause := _fault(line, is_only_line):
                    raise BadInput(Problem(str(path), number, cause))
                yield line
    except UnicodeError:
        cause = f"not {encoding} text. Choose the file's encoding (--encoding) and load it again"
        raise BadInput(Problem(str(path), max(number, 1), cause)) from None
    except LookupError:
        raise BadInput(Problem(str(path), 0, f"unknown encoding {encoding}")) from None
    except OSError as error:
        raise BadInput(Problem(str(path), 0, error.strerror or str(error))) from None


def _fault(line: str, is_only_line: bool) -> str:
    if "\0" in line:
        return "a NUL character: this is not text, or it is UTF-16 and needs --encoding utf-16-le"
    if is_only_line and "\r" in line:
        return "the lines end in CR alone. Save the file with Unix or Windows line endings"
    if len(line) > MAX_LINE_CHARACTERS:
        return f"the line is longer than {MAX_LINE_CHARACTERS:,} characters"
    return ""


def _declared_encoding(path: Path) -> str:
    """A spreadsheet's "Unicode text" is UTF-16, and says so in its byte order mark."""
    with path.open("rb") as file:
        return "UTF-16" if file.read(2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "UTF-8"


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a temporary file to write, which takes the place of `path` only once it is whole."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise TreegraftError(f"{path}: cannot be written: {error.strerror or error}") from None
    finally:
        if draft.exists():
            draft.unlink()


def write_bytes(path: Path, data: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(data)


def write_text(path: Path, pieces: Iterable[str]) -> None:
    with replacing(path) as draft, draft.open("w", encoding="utf-8", newline="") as file:
        file.writelines(pieces)
