"""Which pretrained model the neural aligner uses, and how it gets here. Quick to import."""

from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

DEFAULT_MODEL = "sentence-transformers/LaBSE"
DEFAULT_MODEL_BYTES = 1_893_000_000
_FILES = ("config.json", "tokenizer_config.json", "tokenizer.json", "model.safetensors")


@dataclass(frozen=True, slots=True)
class NeuralModel:
    # A model in Hugging Face's format; None is the default model.
    folder: Path | None = None
    # Where results are kept between runs; None is the user's cache folder.
    cache: Path | None = None


def is_installed() -> bool:
    """Whether the `neural` extra is there. Does not import it."""
    return all(map(find_spec, ("torch", "transformers", "huggingface_hub")))


def is_downloaded() -> bool:
    """Whether the default model is on this machine. Asks no server."""
    if not is_installed():
        return False
    from huggingface_hub import try_to_load_from_cache

    return all(isinstance(try_to_load_from_cache(DEFAULT_MODEL, name), str) for name in _FILES)
