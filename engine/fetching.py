"""Fetching one file, going on from where an earlier try stopped. Only the request is sent."""

import codecs
import hashlib
import os
import re
import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_state_path

from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.files import once_free, unwritable
from treegraft.engine.locking import in_turn
from treegraft.engine.progress import SILENT, Progress

if TYPE_CHECKING:
    from requests import Response

_TIMEOUT_SECONDS = 30
# In a row, and none of them getting further than the ones before.
_ATTEMPTS = 3
# A connection that drops loses the chunk that was on its way.
_CHUNK_BYTES = 2**14
_GLANCE_BYTES = 512
# A smaller file is hashed again so quickly that no note need lie beside it.
_NOTED_BYTES = 2**25
_WEB_PAGE = "came as a web page, such as a network's login page"
_CUT_SHORT = "was cut short"
_WRONG_CHECKSUM = "does not match its checksum"


@dataclass(frozen=True, slots=True)
class RemoteFile:
    address: str
    # Unknown for a few files; their address names a commit, so it cannot change either.
    size: int | None
    sha256: str | None

    @property
    def name(self) -> str:
        return self.address.rpartition("/")[2]


class _Unsound(Exception):
    """What came is not the file that was asked for."""


def fetch(file: RemoteFile, folder: Path, progress: Progress = SILENT) -> Path:
    """The file under its own name, which it gets only once it is whole and sound."""
    path = folder / file.name
    try:
        if not _is_sound(file, path, progress):
            folder.mkdir(parents=True, exist_ok=True)
            with in_turn(_lock(path), f"Waiting for another download of {path.name}", progress):
                # Another process may have fetched it meanwhile.
                if not _is_sound(file, path, progress):
                    _fetch(file, path, progress)
    except OSError as error:
        raise unwritable(folder, error) from None
    return path


def fetched_bytes(file: RemoteFile, folder: Path) -> int:
    """How much of the file is here, unchecked."""
    path = folder / file.name
    size = _size(path)
    return size if size and file.size in (None, size) else _size(_part(file, path))


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0


def _part(file: RemoteFile, path: Path) -> Path:
    """Named after the content, so that another version of the file never goes on from it."""
    version = file.sha256 or hashlib.sha256(file.address.encode()).hexdigest()
    return path.with_name(f"{path.name}.{version[:8]}.part")


def _lock(path: Path) -> Path:
    # Not beside the file, whose folder may be the user's own.
    name = hashlib.sha256(bytes(path.resolve())).hexdigest()[:32]
    return user_state_path("treegraft", appauthor=False) / "locks" / name


def _fetch(file: RemoteFile, path: Path, progress: Progress) -> None:
    import requests

    part = _part(file, path)
    furthest, attempts = _size(part), _ATTEMPTS
    _check_room(file, path.parent, furthest)
    while attempts:
        attempts -= 1
        try:
            if not file.size or _size(part) < file.size:
                _receive(file, part, progress)
            if fault := _fault(file, part, progress):
                part.unlink()
                raise _Unsound(fault)
        except _Unsound as error:
            failure = f"{error}, so it was discarded. Try again later"
        except requests.RequestException as error:
            failure = f"could not be downloaded ({type(error).__name__}). Check the connection"
            if _size(part) > furthest:
                furthest, attempts = _size(part), _ATTEMPTS
            elif isinstance(error, requests.Timeout):
                break
        else:
            once_free(lambda: part.replace(path))
            _note_sound(file, path)
            return
    raise TreegraftError(
        f"{file.name} {failure}, or fetch it on another computer from {file.address}"
    )


def _check_room(file: RemoteFile, folder: Path, here: int) -> None:
    needed, free = (file.size or 0) - here, shutil.disk_usage(folder).free
    if needed > free:
        raise TreegraftError(
            f"{file.name} needs {needed / 1e6:,.0f} MB in {folder}, but only {free / 1e6:,.0f} MB "
            "are free. Make room and try again."
        )


def _receive(file: RemoteFile, part: Path, progress: Progress) -> None:
    import requests

    stage, here = f"Downloading {file.name}", _size(part)
    progress.report(stage, here, file.size or 0)
    with _request(file, here) as response:
        done = here if response.status_code == requests.codes.partial_content else 0
        # Both are told before the part is touched, so that a wrong answer does not cost it.
        if response.headers.get("Content-Type", "").startswith("text/html"):
            raise _Unsound(_WEB_PAGE)
        length = response.headers.get("Content-Length", "")
        stated = done + int(length) if length.isdecimal() and not _is_packed(response) else None
        if file.size and stated not in (None, file.size):
            raise _Unsound(_WRONG_CHECKSUM if file.sha256 else _CUT_SHORT)
        total = file.size or stated or 0
        with part.open("ab" if done else "wb") as output:
            for chunk in response.iter_content(_CHUNK_BYTES):
                done += output.write(chunk)
                if total and done > total:
                    break
                progress.report(stage, done, total)
            output.flush()
            os.fsync(output.fileno())
    if done < total:
        raise requests.ConnectionError


def _request(file: RemoteFile, start: int) -> "Response":
    """For the bytes from `start` on. Any answer but 206 holds the whole file."""
    import requests

    # A range of a compressed answer counts the compressed bytes.
    headers = {"Accept-Encoding": "identity", "Range": f"bytes={start}-"} if start else {}
    response = requests.get(file.address, headers=headers, stream=True, timeout=_TIMEOUT_SECONDS)
    is_partial = response.status_code == requests.codes.partial_content
    fits = re.match(rf"bytes {start}-", response.headers.get("Content-Range", ""))
    is_refused = response.status_code == requests.codes.range_not_satisfiable
    if start and (is_refused or (is_partial and (not fits or _is_packed(response)))):
        response.close()
        return _request(file, 0)
    if not response.ok:
        response.close()
        response.raise_for_status()
    return response


def _is_packed(response: "Response") -> bool:
    return response.headers.get("Content-Encoding", "identity") != "identity"


def _is_sound(file: RemoteFile, path: Path, progress: Progress) -> bool:
    if not path.is_file():
        return False
    with suppress(OSError):
        if _note(path).read_bytes() == _state(file, path):
            return True
    if _fault(file, path, progress):
        return False
    _note_sound(file, path)
    return True


def _note(path: Path) -> Path:
    return path.with_name(f".{path.name}.checked")


def _state(file: RemoteFile, path: Path) -> bytes:
    status = path.stat()
    return f"{file.sha256} {status.st_size} {status.st_mtime_ns}".encode()


def _note_sound(file: RemoteFile, path: Path) -> None:
    if file.sha256 and _size(path) >= _NOTED_BYTES:
        with suppress(OSError):
            _note(path).write_bytes(_state(file, path))


def _fault(file: RemoteFile, path: Path, progress: Progress) -> str:
    size = _size(path)
    if file.sha256:
        matches = file.size in (None, size) and _sha256(file, path, progress) == file.sha256
        return "" if matches else _WRONG_CHECKSUM
    # What can be told of a text file without a checksum.
    with path.open("rb") as data:
        start = data.read(_GLANCE_BYTES)
        data.seek(max(size - _GLANCE_BYTES, 0))
        end = data.read().replace(b"\r", b"")
    if start.removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"<"):
        return _WEB_PAGE
    # An empty line ends every sentence of CoNLL-U.
    ending = b"\n\n" if file.name.endswith(".conllu") else b"\n"
    return "" if end.endswith(ending) and file.size in (None, size) else _CUT_SHORT


def _sha256(file: RemoteFile, path: Path, progress: Progress) -> str:
    digest, size = hashlib.sha256(), _size(path)
    with path.open("rb") as data:
        while block := data.read(_CHUNK_BYTES * 64):
            digest.update(block)
            progress.report(f"Checking {file.name}", data.tell(), size)
    return digest.hexdigest()
