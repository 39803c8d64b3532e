"""A tiny BERT with random weights, in which a piece is like itself and unlike any other."""

import json

import numpy as np
from safetensors.numpy import save_file
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors

SIZE = 32
POSITIONS = 128
MARKS = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]
# Latin, Cyrillic and Arabic.
LETTERS = [chr(code) for code in (*range(0x21, 0x180), *range(0x400, 0x500), *range(0x600, 0x700))]
HAN = [chr(code) for code in range(0x4E00, 0xA000)]


def write_encoder(folder, synonyms=(), seed=0, han=True):
    """It reads letter by letter, but for the words of `synonyms`: each group shares a vector."""
    words = [word for group in synonyms for word in group]
    pieces = [*MARKS, *words, *LETTERS, *(f"##{letter}" for letter in LETTERS), *(HAN * han)]
    vocabulary = {piece: number for number, piece in enumerate(dict.fromkeys(pieces))}
    weights = random_weights(len(vocabulary), seed)
    table = weights["embeddings.word_embeddings.weight"]
    for first, *others in synonyms:
        table[[vocabulary[word] for word in others]] = table[vocabulary[first]]
    config = {
        "model_type": "bert",
        "hidden_size": SIZE,
        "intermediate_size": SIZE,
        "num_hidden_layers": 2,
        "num_attention_heads": 2,
        "max_position_embeddings": POSITIONS,
        "vocab_size": len(vocabulary),
    }
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "config.json").write_text(json.dumps(config))
    save_file(weights, folder / "model.safetensors")
    word_pieces(vocabulary).save(str(folder / "tokenizer.json"))
    return folder


def word_pieces(vocabulary):
    tokeniser = Tokenizer(models.WordPiece(vocabulary, unk_token="[UNK]"))
    tokeniser.normalizer = normalizers.BertNormalizer(lowercase=False)
    tokeniser.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    tokeniser.post_processor = processors.BertProcessing(("[SEP]", 3), ("[CLS]", 2))
    tokeniser.add_special_tokens(MARKS)
    return tokeniser


def random_weights(pieces, seed):
    random = np.random.default_rng(seed)

    def noise(*shape, scale=0.05):
        return scale * random.standard_normal(shape, np.float32)

    weights = {
        "embeddings.word_embeddings.weight": noise(pieces, SIZE, scale=1),
        "embeddings.position_embeddings.weight": noise(POSITIONS, SIZE),
        "embeddings.token_type_embeddings.weight": noise(2, SIZE),
    }
    norms = ["embeddings.LayerNorm"]
    for layer in ("encoder.layer.0", "encoder.layer.1"):
        norms += [f"{layer}.attention.output.LayerNorm", f"{layer}.output.LayerNorm"]
        attention = [f"attention.self.{name}" for name in ("query", "key", "value")]
        for name in (*attention, "attention.output.dense", "intermediate.dense", "output.dense"):
            weights[f"{layer}.{name}.weight"] = noise(SIZE, SIZE)
            weights[f"{layer}.{name}.bias"] = noise(SIZE)
    for name in norms:
        weights[f"{name}.weight"], weights[f"{name}.bias"] = 1 + noise(SIZE), noise(SIZE)
    return weights
