"""The encoders on this computer, and how they get here. Quick to import."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from platformdirs import user_cache_path, user_data_path

from treegraft.engine.encoder import checkpoint
from treegraft.engine.encoder.checkpoint import CONFIG, TOKENISER, WEIGHTS, NotAnEncoder
from treegraft.engine.encoder.types import LABSE, EncoderId, MissingEncoder
from treegraft.engine.fetching import RemoteFile, fetch, fetched_bytes
from treegraft.engine.formats.files import unwritable
from treegraft.engine.locking import in_turn
from treegraft.engine.progress import SILENT, Progress

# The share of a model's layers that is kept. The top ones serve only the task it was trained for.
DEPTH = 6 / 12
# Raise this whenever the vectors change, so that converted models and cached vectors are not used.
_VERSION = 1

DEFAULT = LABSE
DEFAULT_LICENCE = "Apache-2.0"
_REPOSITORY = "sentence-transformers/LaBSE"
_REVISION = "836121a0533e5664b21c7aacc5d22951f2b8b25b"
_DEFAULT_FILES = {
    CONFIG: (804, "b6bd83d561db8d2ccb7f44dafcd945e39bea16dc2819072ffb10adb45608b029"),
    TOKENISER: (9_621_556, "d09046654dc5151fc313613f16768b6ecc1e5e3bddbc9c8aca209a5f23fe3cd3"),
    WEIGHTS: (1_883_734_344, "77d8e1f2dbab6eb5d3c261ce9d3dbf1e3c69e02938c95f934f94f42c22dfa31f"),
}
DEFAULT_BYTES = sum(size for size, _ in _DEFAULT_FILES.values())

SOURCE_CONFIG = "source.json"
_CONVERTED_FILES = ("model.bin", "config.json", "vocabulary.json", TOKENISER, SOURCE_CONFIG)
_FINGERPRINT = re.compile("[0-9a-f]{32}")


def install(folder: Path | None, progress: Progress = SILENT) -> EncoderId:
    """Check, convert and remember the model in a folder. None is LaBSE, downloaded if need be."""
    if folder is None:
        if not is_installed(DEFAULT):
            _download(progress)
        converted(DEFAULT, progress)
        return DEFAULT
    folder = folder.expanduser().resolve()
    encoder = encoder_in(folder)
    _convert(encoder, folder, progress)
    try:
        _data_folder().mkdir(parents=True, exist_ok=True)
        _index_entry(encoder).write_bytes(os.fsencode(folder))
    except OSError as error:
        raise unwritable(_data_folder(), error) from None
    return DEFAULT if encoder == DEFAULT else encoder


def encoder_in(folder: Path) -> EncoderId:
    """Quick. Refuses a folder that holds no encoder."""
    return EncoderId(folder.name, checkpoint.fingerprint(folder))


def is_installed(encoder: EncoderId) -> bool:
    """Asks no server."""
    # It becomes a file's name, and may have come in someone else's project.
    if not _FINGERPRINT.fullmatch(encoder.fingerprint):
        return False
    return _is_converted(encoder) or source_folder(encoder) is not None


def lacking_bytes() -> int:
    """What is left to download of LaBSE."""
    if is_installed(DEFAULT):
        return 0
    return DEFAULT_BYTES - sum(fetched_bytes(it, _download_folder()) for it in _default_files())


def kept_layers(layers: int) -> int:
    return max(round(layers * DEPTH), 1)


def variant(encoder: EncoderId) -> str:
    """Names all that the vectors depend on."""
    return f"{encoder.fingerprint}-{DEPTH:.3f}-{_VERSION}"


def cache_folder() -> Path:
    return user_cache_path("treegraft", appauthor=False) / "encoders"


def converted(encoder: EncoderId, progress: Progress = SILENT, *, afresh: bool = False) -> Path:
    """The folder of the model that is run, which is made again if it has been deleted."""
    if afresh or not _is_converted(encoder):
        if (source := source_folder(encoder)) is None:
            if afresh:  # Or the damaged copy would pass for an installed encoder.
                shutil.rmtree(cache_folder() / variant(encoder), ignore_errors=True)
            raise MissingEncoder(encoder)
        _convert(encoder, source, progress, afresh=afresh)
    return cache_folder() / variant(encoder)


def source_folder(encoder: EncoderId) -> Path | None:
    """Where the encoder's own files are, if they are still as they were."""
    folders = [_download_folder(), *_hub_snapshots()] if encoder == DEFAULT else []
    with suppress(OSError):
        folders.append(Path(os.fsdecode(_index_entry(encoder).read_bytes())))
    for folder in folders:
        with suppress(NotAnEncoder):
            if checkpoint.fingerprint(folder) == encoder.fingerprint:
                return folder
    return None


def _data_folder() -> Path:
    return user_data_path("treegraft", appauthor=False) / "encoders"


def _download_folder() -> Path:
    return _data_folder() / DEFAULT.name


def _index_entry(encoder: EncoderId) -> Path:
    return _data_folder() / f"{encoder.fingerprint}.txt"


def _hub_snapshots() -> list[Path]:
    """Copies of LaBSE in Hugging Face's cache, which is found as its client finds it."""
    setting = os.environ.get
    home = setting("HF_HOME") or f"{setting('XDG_CACHE_HOME') or '~/.cache'}/huggingface"
    hub = setting("HF_HUB_CACHE") or setting("HUGGINGFACE_HUB_CACHE") or f"{home}/hub"
    model = Path(os.path.expandvars(hub)).expanduser() / f"models--{_REPOSITORY.replace('/', '--')}"
    return sorted(model.glob("snapshots/*"))


def _is_converted(encoder: EncoderId) -> bool:
    folder = cache_folder() / variant(encoder)
    return all((folder / name).is_file() for name in _CONVERTED_FILES)


def _convert(encoder: EncoderId, source: Path, progress: Progress, afresh: bool = False) -> None:
    if _is_converted(encoder) and not afresh:
        return
    from treegraft.engine.encoder.conversion import convert

    parent = cache_folder()
    temporary = parent / f"{encoder.fingerprint}-part"
    with _locked(parent / f"{encoder.fingerprint}.lock", progress):
        if _is_converted(encoder) and not afresh:
            return
        try:
            shutil.rmtree(temporary, ignore_errors=True)
            temporary.mkdir()
            convert(source, temporary, progress)
            # Or a power cut could leave the finished name on unfinished files.
            for path in temporary.iterdir():
                with path.open("r+b") as file:
                    os.fsync(file.fileno())
            for outdated in set(parent.glob(f"{encoder.fingerprint}-*")) - {temporary}:
                shutil.rmtree(outdated, ignore_errors=True)
            temporary.rename(parent / variant(encoder))
        finally:
            shutil.rmtree(temporary, ignore_errors=True)


def _default_files() -> list[RemoteFile]:
    # A mirror, where Hugging Face is out of reach. The checksums hold it to the same files.
    server = (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")
    return [
        RemoteFile(f"{server}/{_REPOSITORY}/resolve/{_REVISION}/{name}", size, sha256)
        for name, (size, sha256) in _DEFAULT_FILES.items()
    ]


def _download(progress: Progress) -> None:
    with _locked(_data_folder() / "download.lock", progress):
        for file in _default_files():
            fetch(file, _download_folder(), progress)


@contextmanager
def _locked(path: Path, progress: Progress) -> Iterator[None]:
    """Lets one process at a time write in the lock's folder. The wait can be cancelled."""
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with in_turn(path, "Waiting for the encoder", progress):
            yield
    except OSError as error:
        raise unwritable(path.parent, error) from None
