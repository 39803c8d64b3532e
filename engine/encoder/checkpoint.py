"""A model's folder in Hugging Face's format: its files, its shape and its fingerprint."""

import hashlib
from pathlib import Path
from typing import Annotated

import msgspec

from treegraft.engine.errors import TreegraftError

CONFIG, TOKENISER, WEIGHTS = "config.json", "tokenizer.json", "model.safetensors"
# These count positions from just after the padding piece's number.
_ROBERTA_TYPES = ("roberta", "xlm-roberta", "camembert")
# Close enough together to fall in every large matrix, of which fine-tuning may change only one.
_SAMPLES, _SAMPLE_BYTES = 1024, 1024
_MAX_LAYERS = 100

_Count = Annotated[int, msgspec.Meta(gt=0)]


class NotAnEncoder(TreegraftError):
    def __init__(self, folder: Path, cause: str) -> None:
        super().__init__(folder, cause)

    def __str__(self) -> str:
        folder, cause = self.args
        return (
            f"{folder} is not an encoder that treegraft can use: {cause}. Choose the folder of a "
            f"BERT or XLM-RoBERTa model, such as LaBSE, with {CONFIG}, {TOKENISER} and {WEIGHTS}."
        )


class _Kind(msgspec.Struct):
    model_type: str = "unknown"
    is_decoder: bool = False
    position_embedding_type: str = "absolute"


class Config(_Kind, kw_only=True):
    hidden_size: _Count
    intermediate_size: _Count
    num_hidden_layers: Annotated[int, msgspec.Meta(gt=0, le=_MAX_LAYERS)]
    num_attention_heads: _Count
    max_position_embeddings: _Count
    vocab_size: _Count
    hidden_act: str = "gelu"
    layer_norm_eps: float = 1e-12
    pad_token_id: Annotated[int, msgspec.Meta(ge=0)] | None = 1

    @property
    def first_position(self) -> int:
        return (self.pad_token_id or 0) + 1 if self.model_type in _ROBERTA_TYPES else 0

    @property
    def positions(self) -> int:
        return self.max_position_embeddings - self.first_position


def read_config(path: Path) -> Config:
    try:
        text = path.read_text("utf-8-sig")
        kind = msgspec.json.decode(text, type=_Kind)
        if kind.model_type not in ("bert", *_ROBERTA_TYPES):
            raise NotAnEncoder(path.parent, f"its kind is {kind.model_type}")
        if kind.is_decoder or kind.position_embedding_type != "absolute":
            raise NotAnEncoder(path.parent, "it is a decoder, or has relative positions")
        return msgspec.json.decode(text, type=Config)
    except (OSError, UnicodeError, msgspec.DecodeError) as error:
        raise NotAnEncoder(path.parent, f"{path.name} cannot be read ({error})") from None


def weight_files(folder: Path) -> list[Path]:
    whole = folder / WEIGHTS
    return [whole] if whole.is_file() else sorted(folder.glob("model-*-of-*.safetensors"))


def fingerprint(folder: Path) -> str:
    """The same for the same files anywhere. The weights are only sampled, so it is quick."""
    digest = hashlib.blake2b(digest_size=16)
    try:
        for name in (CONFIG, TOKENISER):
            if not (folder / name).is_file():
                raise NotAnEncoder(folder, f"it lacks {name}")
            # Git may change the ends of lines.
            digest.update((folder / name).read_bytes().replace(b"\r\n", b"\n"))
        if not (paths := weight_files(folder)):
            raise NotAnEncoder(folder, "it lacks weights in safetensors format")
        for path in paths:
            size = path.stat().st_size
            digest.update(str(size).encode())
            with path.open("rb") as weights:
                for start in range(0, size, max(size // _SAMPLES, _SAMPLE_BYTES)):
                    weights.seek(start)
                    digest.update(weights.read(_SAMPLE_BYTES))
    except OSError as error:
        raise NotAnEncoder(folder, f"it cannot be read ({error.strerror})") from None
    return digest.hexdigest()
