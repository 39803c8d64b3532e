"""With a tiny random model, in which a word is like itself and unlike any other."""

from random import Random

import pytest

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")

from treegraft.engine.alignment.encoder import Encoder  # noqa: E402
from treegraft.engine.errors import TreegraftError  # noqa: E402

WORDS = [f"w{number}" for number in range(100)]
PIECES = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "##x", *WORDS]


@pytest.fixture
def folder(tmp_path):
    torch.manual_seed(0)
    config = transformers.BertConfig(
        vocab_size=len(PIECES),
        hidden_size=64,
        num_hidden_layers=2,
        num_attention_heads=2,
        intermediate_size=8,
        max_position_embeddings=24,
    )
    model = transformers.BertModel(config)
    model.embeddings.word_embeddings.weight.data *= 100
    model.save_pretrained(tmp_path)
    vocabulary = {piece: number for number, piece in enumerate(PIECES)}
    transformers.BertTokenizer(vocab=vocabulary).save_pretrained(tmp_path)
    return tmp_path


def links(folder, *pairs):
    return [
        {
            (source[row], target[column])
            for row, column in zip(*(found > 0.5).nonzero(), strict=True)
        }
        for (source, target), found in zip(pairs, Encoder(folder).strengths(pairs), strict=True)
    ]


def test_sentences_over_the_limit_keep_their_links_in_place(folder):
    long, short = links(folder, (WORDS, Random(0).sample(WORDS, 100)), (["w1", "w2"], ["w2", "w1"]))
    assert long == {(word, word) for word in WORDS}
    assert short == {("w1", "w1"), ("w2", "w2")}


def test_words_of_no_pieces_or_of_many_shift_nothing(folder):
    long = "w3" + "x" * 50
    odd, invisible = (["\u200d", long, "w1"], ["w1", "\u200d", "w3"]), (["\u200d"], ["w1"])
    assert links(folder, odd, invisible) == [{(long, "w3"), ("w1", "w1")}, set()]


@pytest.mark.parametrize("name", ["config.json", "model.safetensors", "tokenizer.json"])
def test_a_damaged_model_is_refused(folder, name):
    (folder / name).write_text("{}")
    with pytest.raises(TreegraftError, match="not a model"):
        Encoder(folder)


def test_a_model_with_no_tokeniser_is_refused(folder):
    for path in [*folder.glob("tokenizer*"), *folder.glob("vocab*")]:
        path.unlink()
    with pytest.raises(TreegraftError, match="not a model"):
        Encoder(folder)
