"""Links from a pretrained multilingual encoder. The only module that imports torch."""

import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from transformers import AutoConfig, AutoModel, AutoTokenizer, logging

from treegraft.engine.alignment.neural_models import not_a_model
from treegraft.engine.learning.arrays import Floats

Forms = Sequence[str]

_TEMPERATURE = 2.0
# Bounds the work that one very long word can make.
_MAX_WORD_PIECES = 12
_MAX_WINDOW = 512
# Positions kept for the marks at each end, and for models that do not count from 0.
_RESERVED_POSITIONS = 4
_BATCH_PIECES, _GPU_BATCH_PIECES = 512, 4096
_LOCAL = {"local_files_only": True, "trust_remote_code": False}


class _Subwords(NamedTuple):
    """A sentence in the model's subword pieces, with the word that each is from."""

    ids: list[int]
    words: list[int]


class Encoder:
    def __init__(self, folder: Path) -> None:
        logging.set_verbosity_error()
        logging.disable_progress_bar()
        try:
            self._load(folder)
            self._hidden_states([self._tokeniser.encode("a", add_special_tokens=False)])
        except Exception as error:  # Each kind of unsuitable model fails in its own way.
            raise not_a_model(folder, str(error).partition("\n")[0].rstrip(".")) from error
        self._device = _device()
        self._model.to(self._device)

    def _load(self, folder: Path) -> None:
        config = AutoConfig.from_pretrained(folder, **_LOCAL)
        # Translations are most alike in the middle layer, so the upper half is never loaded.
        config.num_hidden_layers = max(config.num_hidden_layers // 2, 1)
        self._model, report = AutoModel.from_pretrained(
            folder,
            config=config,
            dtype=torch.float32,
            use_safetensors=True,
            output_loading_info=True,
            **_LOCAL,
        )
        if any("pooler" not in name for name in report["missing_keys"]):
            raise ValueError("some of its weights are missing")
        self._tokeniser = tokeniser = AutoTokenizer.from_pretrained(folder, **_LOCAL)
        if not len(tokeniser.all_special_ids) < len(tokeniser) <= config.vocab_size:
            raise ValueError("its tokeniser is missing, or is another model's")
        if tokeniser.cls_token_id is None or tokeniser.sep_token_id is None:
            raise ValueError("it is not an encoder of BERT's kind")
        self._window = min(config.max_position_embeddings, _MAX_WINDOW) - _RESERVED_POSITIONS
        self._device = "cpu"

    def strengths(self, pairs: Sequence[tuple[Forms, Forms]]) -> Iterator[Floats]:
        """For each pair, a row for each source word and a column for each target word."""
        sentences = [self._split(forms) for pair in pairs for forms in pair]
        sides = zip(sentences, self._vectors(sentences), strict=True)
        for source_forms, target_forms in pairs:
            (source, rows), (target, columns) = next(sides), next(sides)
            similarity = rows @ columns.T / _TEMPERATURE
            mutual = (similarity.softmax(0) * similarity.softmax(1)).sqrt().numpy()
            strengths = np.zeros((len(source_forms), len(target_forms)), np.float32)
            np.maximum.at(strengths, np.ix_(source.words, target.words), mutual)
            yield strengths

    def _split(self, forms: Forms) -> _Subwords:
        """Word by word, so that a word of which the model sees nothing shifts no other."""
        texts = [unicodedata.normalize("NFKC", form) for form in forms]
        pieces = _Subwords([], [])
        for word, ids in enumerate(self._tokeniser(texts, add_special_tokens=False).input_ids):
            pieces.ids.extend(ids[:_MAX_WORD_PIECES])
            pieces.words.extend([word] * len(ids[:_MAX_WORD_PIECES]))
        return pieces

    def _vectors(self, sentences: list[_Subwords]) -> list[torch.Tensor]:
        """A row for each piece. A sentence that is too long for the model is read in parts."""
        size = self._model.config.hidden_size
        vectors = [torch.empty(len(sentence.ids), size) for sentence in sentences]
        windows = [
            (sentence.ids[start : start + self._window], rows[start : start + self._window])
            for sentence, rows in zip(sentences, vectors, strict=True)
            for start in range(0, len(sentence.ids), self._window)
        ]
        # Windows of like length go together, since padding costs as much as text.
        windows.sort(key=lambda window: -len(window[0]))
        budget = _BATCH_PIECES if self._device == "cpu" else _GPU_BATCH_PIECES
        while windows:
            count = max(budget // len(windows[0][0]), 1)
            batch, windows = windows[:count], windows[count:]
            states = self._hidden_states([ids for ids, _ in batch])
            for (ids, rows), state in zip(batch, states, strict=True):
                rows[:] = state[1 : 1 + len(ids)]
        return vectors

    def _hidden_states(self, windows: list[list[int]]) -> torch.Tensor:
        first, last = self._tokeniser.cls_token_id, self._tokeniser.sep_token_id
        inputs = self._tokeniser.pad(
            {"input_ids": [[first, *ids, last] for ids in windows]},
            padding_side="right",
            return_tensors="pt",
        )
        with torch.no_grad():
            return self._model(**inputs.to(self._device)).last_hidden_state.cpu()


def _device() -> str:
    if torch.cuda.is_available():
        return "cuda"
    return "mps" if torch.backends.mps.is_available() else "cpu"
