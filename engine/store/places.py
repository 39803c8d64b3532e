"""Where a project file lies, with its locks and backups."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_data_path, user_state_path

from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.files import discard

_NETWORK_FILE_SYSTEMS = ("nfs", "cifs", "smb", "afp", "webdav", "9p", "ceph", "fuse.sshfs")


def companion(path: Path, suffix: str) -> Path:
    """A hidden file beside the project."""
    path = path.resolve()
    return path.with_name(f".{path.name}.{suffix}")


def backups_root() -> Path:
    return user_data_path("treegraft", appauthor=False) / "backups"


def backup_folder(path: Path) -> Path:
    place = hashlib.sha256(os.fsencode(path.resolve())).hexdigest()[:8]
    folder = backups_root() / f"{path.stem}.{place}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise TreegraftError(f"{folder}: {error.strerror}.") from None
    return folder


def file_id(path: Path) -> tuple[int, int] | None:
    """The same under every name that the file has. None if there is no such file."""
    with suppress(OSError):
        status = path.stat()
        return status.st_dev, status.st_ino
    return None


@contextmanager
def sole_writer(path: Path) -> Iterator[None]:
    """Locks the name, for other computers and users, and the file, for its other names."""
    with ExitStack() as locks:
        try:
            locks.enter_context(FileLock(companion(path, "lock"), blocking=False))
            # Some file systems number no files.
            if (found := file_id(path)) and found[1]:
                folder = user_state_path("treegraft", appauthor=False) / "locks"
                lock = folder / "{}-{}".format(*found)
                locks.enter_context(FileLock(lock, blocking=False))
                locks.callback(discard, lock)
        except Timeout:
            raise TreegraftError(
                f"{path} is open in another window or command. Close that first."
            ) from None
        except OSError as error:
            raise TreegraftError(
                f"{path} cannot be changed: {error.strerror}. Copy it to a folder of your own."
            ) from None
        yield


def is_on_network(path: Path) -> bool:
    import psutil

    place = path.resolve()
    if os.name == "nt" and place.drive.startswith("\\\\"):
        return True
    mounts = [it for it in psutil.disk_partitions(all=True) if place.is_relative_to(it.mountpoint)]
    mount = max(mounts, key=lambda it: len(it.mountpoint), default=None)
    return mount is not None and (
        mount.fstype.startswith(_NETWORK_FILE_SYSTEMS) or "remote" in mount.opts.split(",")
    )
