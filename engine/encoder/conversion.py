"""Writes the lower layers of a checkpoint as a CTranslate2 model with 8-bit weights."""

import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import common_spec, transformer_spec
from numpy.typing import NDArray

from treegraft.engine.encoder.checkpoint import CONFIG, TOKENISER, Config, NotAnEncoder, read_config
from treegraft.engine.encoder.library import SOURCE_CONFIG, kept_layers
from treegraft.engine.encoder.tokeniser import Tokeniser
from treegraft.engine.encoder.weights import Weights
from treegraft.engine.learning.arrays import Floats
from treegraft.engine.progress import Progress

_STAGE = "Preparing the encoder"
_ROWS_AT_ONCE = 8192
_MIN_POSITIONS = 3
_ACTIVATIONS = {
    "gelu": common_spec.Activation.GELU,
    "gelu_new": common_spec.Activation.GELUTanh,
    "gelu_pytorch_tanh": common_spec.Activation.GELUTanh,
    "relu": common_spec.Activation.RELU,
}


def convert(source: Path, output: Path, progress: Progress) -> None:
    progress.report(_STAGE)
    config, weights = read_config(source / CONFIG), Weights(source)
    _check(source, config)
    layers = kept_layers(config.num_hidden_layers)
    encoder = transformer_spec.TransformerEncoderSpec(
        layers,
        config.num_attention_heads,
        pre_norm=False,
        activation=_ACTIVATIONS[config.hidden_act],
        layernorm_embedding=True,
    )
    for number, layer in enumerate(progress.track(_STAGE, encoder.layer)):
        _set_layer(layer, weights, f"encoder.layer.{number}", config)
    _set_embeddings(encoder, weights, config, progress)

    model = transformer_spec.TransformerEncoderModelSpec(encoder)
    # It is given pieces by number, but must have a name for each.
    model.register_vocabulary(list(map(str, range(config.vocab_size))))
    model.config.unk_token = "0"
    model.config.layer_norm_epsilon = config.layer_norm_eps
    model.validate()
    model.save(str(output))
    shutil.copyfile(source / TOKENISER, output / TOKENISER)
    shutil.copyfile(source / CONFIG, output / SOURCE_CONFIG)


def _check(source: Path, config: Config) -> None:
    if config.hidden_act not in _ACTIVATIONS:
        raise NotAnEncoder(source, f"its activation is {config.hidden_act}")
    if config.hidden_size % config.num_attention_heads or config.positions < _MIN_POSITIONS:
        raise NotAnEncoder(source, f"the sizes in {CONFIG} do not fit together")
    if Tokeniser(source).highest_id() >= config.vocab_size:
        raise NotAnEncoder(source, "its tokeniser is another model's")


def _set_embeddings(encoder: Any, weights: Weights, config: Config, progress: Progress) -> None:
    name, size, count = "embeddings.word_embeddings.weight", config.hidden_size, config.vocab_size
    weights.check(name, (count, size))
    table = encoder.embeddings[0]
    table.weight, table.weight_scale = np.empty((count, size), np.int8), np.empty(count, np.float32)
    # The table is most of the model, and too large to hold in float32.
    for start in range(0, count, _ROWS_AT_ONCE):
        progress.report(_STAGE, start, count)
        rows = slice(start, start + _ROWS_AT_ONCE)
        values = weights.read(name, count, size, rows=rows)
        table.weight[rows], table.weight_scale[rows] = _quantise(values)
    encoder.scale_embeddings = False

    name = "embeddings.position_embeddings.weight"
    positions = weights.read(name, config.max_position_embeddings, size)[config.first_position :]
    # Every piece is of the first token type, so its vector is added here once.
    token_type = weights.read("embeddings.token_type_embeddings.weight", None, size)[0]
    encoder.position_encodings.encodings = positions + token_type
    _set_norm(encoder.layernorm_embedding, weights, "embeddings.LayerNorm", size)


def _set_layer(layer: Any, weights: Weights, prefix: str, config: Config) -> None:
    def set_linear(linear: Any, outputs: int, inputs: int, *names: str) -> None:
        matrices = [weights.read(f"{prefix}.{name}.weight", outputs, inputs) for name in names]
        biases = [weights.read(f"{prefix}.{name}.bias", outputs) for name in names]
        linear.weight, linear.weight_scale = _quantise(np.concatenate(matrices))
        linear.bias = np.concatenate(biases)

    size, inner, attention = config.hidden_size, config.intermediate_size, layer.self_attention
    projections = (f"attention.self.{name}" for name in ("query", "key", "value"))
    set_linear(attention.linear[0], size, size, *projections)
    set_linear(attention.linear[1], size, size, "attention.output.dense")
    _set_norm(attention.layer_norm, weights, f"{prefix}.attention.output.LayerNorm", size)
    set_linear(layer.ffn.linear_0, inner, size, "intermediate.dense")
    set_linear(layer.ffn.linear_1, size, inner, "output.dense")
    _set_norm(layer.ffn.layer_norm, weights, f"{prefix}.output.LayerNorm", size)


def _set_norm(norm: Any, weights: Weights, name: str, size: int) -> None:
    norm.gamma, norm.beta = weights.read(f"{name}.weight", size), weights.read(f"{name}.bias", size)


def _quantise(matrix: Floats) -> tuple[NDArray[np.int8], Floats]:
    """As CTranslate2 does: each row is scaled to fill a byte."""
    largest = np.abs(matrix).max(axis=1)
    scales = (127 / np.where(largest > 1e-30, largest, 127)).astype(np.float32)
    return np.rint(matrix * scales[:, None]).astype(np.int8), scales
