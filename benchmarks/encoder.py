"""The encoder's speed beside torch in float32: python benchmarks/encoder.py DATA

Both run the same layers of LaBSE on the same sentences, on one thread, and are timed in CPU
seconds. torch is no dependency of treegraft, so add it for the run:
uv run --with torch --with transformers python benchmarks/encoder.py DATA
"""

import argparse
import os
import time
from pathlib import Path

import numpy as np
import torch
from transformers import AutoModel

from treegraft.engine.encoder import library
from treegraft.engine.encoder.checkpoint import CONFIG, read_config
from treegraft.engine.encoder.tokeniser import Tokeniser
from treegraft.engine.encoder.transformer import Transformer
from treegraft.engine.languages import get_language
from treegraft.engine.learning.arrays import Floats

LANGUAGES = ("en", "zh", "ug", "ta")
BATCH_PIECES = 512
Run = tuple[Floats, float]


def read_sentences(data: Path, count: int) -> list[list[str]]:
    return [
        get_language(code).split(line).forms
        for code in LANGUAGES
        for line in (data / f"bitext/ntrex.{code}").read_text("utf-8").split("\n")[:count]
    ]


def run_treegraft(folder: Path, sentences: list[list[str]]) -> Run:
    """Past the cache, so that every sentence is encoded."""
    model = Transformer(folder)
    model.encode([["warm"]])
    start = time.process_time()
    results = model.encode(sentences)
    seconds = time.process_time() - start
    return np.concatenate([vectors for vectors, _ in results], dtype=np.float32), seconds


def run_torch(folder: Path, sentences: list[list[str]]) -> Run:
    """In batches of like length. Splitting words is left out of its time."""
    layers = library.kept_layers(read_config(folder / CONFIG).num_hidden_layers)
    model = AutoModel.from_pretrained(
        folder, num_hidden_layers=layers, dtype=torch.float32, add_pooling_layer=False
    )
    tokeniser = Tokeniser(folder)
    pieces = [[id for form in forms for id in tokeniser.pieces(form)] for forms in sentences]
    inputs = [torch.tensor([tokeniser.first, *ids, tokeniser.last]) for ids in pieces]
    waiting, results = sorted(range(len(inputs)), key=lambda place: -len(inputs[place])), {}
    with torch.inference_mode():
        model(inputs[0][None])
        start = time.process_time()
        while waiting:
            count = max(BATCH_PIECES // len(inputs[waiting[0]]), 1)
            batch, waiting = waiting[:count], waiting[count:]
            ids = torch.nn.utils.rnn.pad_sequence([inputs[place] for place in batch], True)
            states = model(ids, attention_mask=ids != 0).last_hidden_state.numpy()
            for place, rows in zip(batch, states, strict=True):
                results[place] = rows[1 : len(inputs[place]) - 1]
        seconds = time.process_time() - start
    return np.concatenate([results[place] for place in sorted(results)]), seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--sentences", type=int, default=64, help="of each language")
    arguments = parser.parse_args()
    os.environ["OMP_NUM_THREADS"] = "1"
    torch.set_num_threads(1)
    sentences = read_sentences(arguments.data, arguments.sentences)
    encoder = library.install(None)
    ours, our_seconds = run_treegraft(library.converted(encoder), sentences)
    theirs, their_seconds = run_torch(library.source_folder(encoder), sentences)

    print("| Runtime | Pieces | Pieces a second |")
    print("|---|--:|--:|")
    for name, seconds in (("treegraft, int8", our_seconds), ("torch, float32", their_seconds)):
        print(f"| {name} | {len(ours):,} | {len(ours) / seconds:,.0f} |")
    lengths = np.linalg.norm(ours, axis=1) * np.linalg.norm(theirs, axis=1)
    cosines = (ours * theirs).sum(axis=1) / lengths
    print(f"\nCosine of their vectors: mean {cosines.mean():.4f}, lowest {cosines.min():.4f}")


if __name__ == "__main__":
    main()
