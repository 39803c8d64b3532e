"""Reading lines from a user's file, and writing a file without risk to the old one."""

import codecs
import glob
import os
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from io import BufferedReader, TextIOWrapper
from pathlib import Path
from typing import TypeVar

import regex

from treegraft.engine.errors import BadInput, Problem, TreegraftError
from treegraft.engine.limits import MAX_COMBINING_MARKS, MAX_FILE_BYTES, MAX_LINE_CHARACTERS

T = TypeVar("T")

_UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_UNDECODED = re.compile("[\udc80-\udcff]")
# With what normalising removes from between them, or turns into one.
_MARKS = regex.compile(r"[\p{M}\p{Cf}\u0640\uff9e\uff9f]{8,}")
# What Windows answers about a file that is open elsewhere: access denied, or a sharing violation.
_IN_USE = (5, 32)
_PAUSES_SECONDS = (0.01, 0.05, 0.2, 0.5, 1.0)


@dataclass(frozen=True, slots=True)
class Broken:
    """A sentence or line that could not be read, as it came."""

    raw: str
    problem: Problem
    # As against a block of CoNLL-U.
    is_text: bool = False


@contextmanager
def reading(path: Path, limit: int = MAX_FILE_BYTES) -> Iterator[BufferedReader]:
    try:
        with path.open("rb") as file:
            if os.fstat(file.fileno()).st_size > limit:
                raise BadInput(
                    Problem(str(path), 0, f"the file is larger than {limit // 2**30} GB")
                )
            yield file
    except OSError as error:
        raise BadInput(Problem(str(path), 0, error.strerror or str(error))) from None


def read_lines(path: Path, encoding: str | None = None) -> Iterator[str]:
    """The lines without their endings. Only LF and CRLF end a line."""
    number = 0
    try:
        with reading(path) as raw:
            # A spreadsheet's "Unicode text" is UTF-16, and says so in its byte order mark.
            encoding = encoding or ("UTF-16" if raw.peek(2)[:2] in _UTF16_MARKS else "UTF-8")
            # Bytes that do not decode are let through, so that their line can be named.
            file = TextIOWrapper(raw, encoding, errors="surrogateescape", newline="\n")
            while line := file.readline(MAX_LINE_CHARACTERS + 2):
                number += 1
                # A line break inside a cell may be the only LF of a table whose rows end in CR.
                may_be_all = number == 1 and (not line.endswith("\n") or _has_rows(line))
                line = line.removesuffix("\n").removesuffix("\r").removeprefix("\ufeff")
                if _UNDECODED.search(line):
                    raise UnicodeError
                if cause := _fault(line, may_be_all):
                    raise BadInput(Problem(str(path), number, cause))
                yield line
    except UnicodeError:
        raise undecodable(path, max(number, 1), encoding) from None
    except LookupError:
        raise BadInput(Problem(str(path), 0, f"unknown encoding {encoding}")) from None


def _has_rows(line: str) -> bool:
    return sum("\t" in piece for piece in line.split("\r")) > 1


def _fault(line: str, may_be_all: bool) -> str:
    if "\0" in line:
        return "a NUL character: this is not text, or it is UTF-16 and needs --encoding utf-16-le"
    if may_be_all and "\r" in line:
        return "the lines end in CR alone. Save the file with Unix or Windows line endings"
    return excess(line, "line")


def excess(text: str, what: str) -> str:
    """Why a line, row or segment is past the limits, if it is."""
    if len(text) > MAX_LINE_CHARACTERS:
        return f"the {what} is longer than {MAX_LINE_CHARACTERS:,} characters"
    runs = _MARKS.findall(text) if len(text) > MAX_COMBINING_MARKS else ()
    if any(len(run) > MAX_COMBINING_MARKS for run in runs):
        return f"the {what} has more than {MAX_COMBINING_MARKS} combining marks in a row"
    return ""


def undecodable(path: Path, line: int, encoding: str | None) -> BadInput:
    cause = f"not {encoding} text. Choose the file's encoding (--encoding) and load it again"
    return BadInput(Problem(str(path), line, cause))


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a temporary file to write, which takes the place of `path` only once it is whole."""
    temporary = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        yield temporary
        _flush(temporary)
        once_free(lambda: temporary.replace(path))
    except OSError as error:
        raise unwritable(path, error) from None
    finally:
        discard(temporary)


def _flush(path: Path) -> None:
    with path.open("rb+") as file:
        os.fsync(file.fileno())
        if sys.platform == "darwin":
            import fcntl

            # There `fsync` stops at the drive's own cache. Some file systems can do no more.
            with suppress(OSError):
                fcntl.fcntl(file, fcntl.F_FULLFSYNC)


def once_free(change: Callable[[], T]) -> T:
    """Windows moves or deletes no open file. A virus scanner or a dying worker soon lets go."""
    for pause in _PAUSES_SECONDS:
        try:
            return change()
        except OSError as error:
            if not _is_in_use(error):
                raise
        time.sleep(pause)
    return change()


def unwritable(path: Path, error: OSError) -> TreegraftError:
    advice = ". If another program has it open, close it there." if _is_in_use(error) else ""
    return TreegraftError(f"{path}: cannot be written: {error.strerror or error}{advice}")


def _is_in_use(error: OSError) -> bool:
    return getattr(error, "winerror", None) in _IN_USE


def discard(path: Path) -> None:
    """For a file that does no harm if it has to stay."""
    with suppress(OSError):
        path.unlink()


def discard_unfinished(path: Path) -> None:
    """Removes what a process that was killed inside `replacing` left behind."""
    for leftover in path.parent.glob(f".{glob.escape(path.name)}.*.tmp*"):
        discard(leftover)


def write_bytes(path: Path, data: bytes) -> None:
    with replacing(path) as temporary:
        temporary.write_bytes(data)


def write_text(path: Path, pieces: Iterable[str]) -> None:
    with replacing(path) as temporary, temporary.open("w", encoding="utf-8", newline="") as file:
        file.writelines(pieces)
