"""The folder of a release: what it holds already, and writing without loss of the user's files."""

import hashlib
import re
from collections.abc import Collection, Iterable, Mapping
from itertools import count
from pathlib import Path

from treegraft.engine.annotation import Sentence
from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.conllu import read_conllu
from treegraft.engine.formats.files import once_free, reading, unwritable, write_bytes
from treegraft.engine.languages import Language
from treegraft.engine.workflows.held_out import text_key
from treegraft.engine.workflows.release.splitting import Part, Placed

README, LICENCE = "README.md", "LICENSE.txt"
# The only place for other files that UD allows.
ASIDE = "not-to-release"
# A large training part may come in pieces, as `train-a`.
_PIECE = "(-[a-z]{1,2})?"


def digest(data: bytes) -> str:
    # Git may have changed the line endings.
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()[:24]


def check_folder(folder: Path) -> None:
    if not (folder.is_dir() or (folder.parent.is_dir() and not folder.exists())):
        raise TreegraftError(f"{folder} is not a folder, nor a new name in one that exists.")


def data_files(folder: Path, code: str) -> dict[Path, Part]:
    """Those of this language, under any treebank's name. A copy such as `-test-old` is none."""
    return {
        path: part
        for part in Part
        for path in sorted(folder.glob(f"{code}_*.conllu"))
        if re.fullmatch(rf"{code}_[^\W_]+-ud-{part}{_PIECE * (part is Part.TRAIN)}", path.stem)
    }


def placed_in(files: Mapping[Path, Part], language: Language) -> dict[str, Placed]:
    """The split of a release that a colleague, or another tool, may have made."""
    return {
        it.sent_id: Placed(part, text_key(language, it.text))
        for path, part in files.items()
        for it in read_conllu(path)
        if isinstance(it, Sentence) and it.sent_id
    }


def is_users(path: Path, digests: Collection[str]) -> bool:
    """Whether something is there that no release has written."""
    if not path.exists():
        return False
    with reading(path) as file:
        return digest(file.read()) not in digests


def users_data(files: Mapping[Path, Part], digests: Collection[str]) -> list[Path]:
    """No release writes a piece, so one is the user's whatever it holds."""
    return [it for it, part in files.items() if not it.stem.endswith(part) or is_users(it, digests)]


def lines_lacking(path: Path, lines: Iterable[str]) -> list[str]:
    with reading(path) as file:
        present = {it.strip() for it in file.read().decode(errors="replace").splitlines()}
    return [it for it in lines if it not in present]


def place_aside(folder: Path, name: str, digests: Collection[str] = ()) -> Path:
    stem, suffix = Path(name).stem, Path(name).suffix
    paths = (folder / ASIDE / f"{stem}{f'-{it}' * (it > 1)}{suffix}" for it in count(1))
    return next(it for it in paths if not is_users(it, digests))


def write(path: Path, data: bytes) -> None:
    try:
        path.parent.mkdir(exist_ok=True)
    except OSError as error:
        raise unwritable(path, error) from None
    write_bytes(path, data)


def move(path: Path, to: Path) -> None:
    try:
        to.parent.mkdir(exist_ok=True)
        once_free(lambda: path.rename(to))
    except OSError as error:
        raise unwritable(path, error) from None
