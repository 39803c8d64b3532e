"""Which pretrained model the neural aligner uses, and how it gets here. Quick to import."""

from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Self

from platformdirs import user_cache_path

from treegraft.engine.errors import TreegraftError
from treegraft.engine.progress import SILENT, Cancelled, Progress

DEFAULT_MODEL = "sentence-transformers/LaBSE"
DEFAULT_MODEL_BYTES = 1_893_357_101
_FILES = ("config.json", "tokenizer_config.json", "tokenizer.json", "model.safetensors")
_DOWNLOADING = "Downloading the neural model"


@dataclass(frozen=True, slots=True)
class NeuralModel:
    # A model in Hugging Face's format; None is the default model.
    folder: Path | None = None
    # Where results are kept between runs; None is the user's cache folder.
    cache: Path | None = None

    @property
    def cache_folder(self) -> Path:
        return self.cache or user_cache_path("treegraft", appauthor=False) / "neural-links"

    def locate(self, progress: Progress = SILENT) -> Path:
        """The folder of the model's files. The default model is downloaded if it is not here."""
        if not is_installed():
            raise TreegraftError(
                "The neural aligner is not installed. In treegraft's source folder, run: "
                'pip install ".[neural]"'
            )
        if self.folder is None:
            return _downloaded_folder() or _download(progress)
        if not (self.folder / "config.json").is_file() or not any(
            self.folder.glob("*.safetensors")
        ):
            raise not_a_model(self.folder, "it lacks config.json or weights in safetensors format")
        return self.folder


def not_a_model(folder: Path, cause: str) -> TreegraftError:
    return TreegraftError(
        f"{folder} is not a model that can align words: {cause}. Choose the folder of a "
        "multilingual encoder such as LaBSE, with its tokeniser and model.safetensors."
    )


def is_installed() -> bool:
    """Whether the `neural` extra is there. Does not import it."""
    return all(map(find_spec, ("torch", "transformers", "huggingface_hub")))


def is_downloaded() -> bool:
    """Whether the default model is on this machine. Asks no server."""
    return is_installed() and _downloaded_folder() is not None


def _downloaded_folder() -> Path | None:
    from huggingface_hub import try_to_load_from_cache

    paths = [try_to_load_from_cache(DEFAULT_MODEL, name) for name in _FILES]
    return Path(str(paths[0])).parent if all(isinstance(path, str) for path in paths) else None


def _download(progress: Progress) -> Path:
    from huggingface_hub import constants, hf_hub_download

    constants.HF_HUB_DISABLE_TELEMETRY = True
    # Xet transfers report from threads of their own, where Cancel could not stop them.
    constants.HF_HUB_DISABLE_XET = True
    done = 0
    for name in _FILES:
        progress.report(_DOWNLOADING, done, DEFAULT_MODEL_BYTES)
        meter = partial(_Meter, progress, done)
        try:
            path = Path(hf_hub_download(DEFAULT_MODEL, name, token=False, tqdm_class=meter))
        except Cancelled:
            raise
        except Exception as error:  # The client's versions raise different libraries' errors.
            raise TreegraftError(
                f"{DEFAULT_MODEL} could not be downloaded ({type(error).__name__}). Check the "
                "connection and the free disk space, or fetch it on another computer from "
                f"https://huggingface.co/{DEFAULT_MODEL} and choose its folder."
            ) from error
        done += path.stat().st_size
    return path.parent


class _Meter:
    """A `Progress` in the shape that the hub's client expects of one file's progress bar."""

    def __init__(self, progress: Progress, earlier: int, initial: int = 0, **_: object) -> None:
        self._progress, self._done = progress, earlier + initial

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def update(self, count: int) -> None:
        self._done += count
        done = min(self._done, DEFAULT_MODEL_BYTES)
        self._progress.report(_DOWNLOADING, done, DEFAULT_MODEL_BYTES)
