import random

import pytest

from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import get_language
from treegraft.engine.learning.model_file import write_model
from treegraft.engine.names.built_in import built_in_names
from treegraft.engine.names.matcher import Matcher
from treegraft.engine.names.model import NameModel
from treegraft.engine.names.scoring import evaluate
from treegraft.engine.names.types import Method
from treegraft.engine.progress import SILENT

CHINESE = get_language("zh")


def first_share(model, pairs, method=Method.LEARNED):
    matcher = Matcher([original for _, original in pairs], model.language, model)
    return evaluate(matcher, pairs, method, SILENT).within[0]


def enciphered(letters, count):
    """Names in a script whose letters have nothing to do with their romanisation."""
    cipher = str.maketrans("abcdefghijklmnopqrstuvwxyz", letters)
    plain = [name for name in built_in_names() if name.isascii() and name.isalpha()]
    return [
        (name.lower().translate(cipher), name) for name in random.Random(0).sample(plain, count)
    ]


def test_a_hundred_pairs_teach_a_lot(sample_pairs):
    model = NameModel.train(CHINESE, sample_pairs[:200:2], SILENT)
    assert first_share(model, sample_pairs[200:]) > 60


@pytest.mark.parametrize(
    ("code", "letters"),
    [("ug", "ۋېۈۆۇھنملڭگكقفغشسژزردخچجتپ"), ("ru", "яюэыщшчцхфутсрпонмлкйизжед")],
)
def test_any_script_is_learned(code, letters):
    pairs = enciphered(letters, 400)
    shouted = [(name.upper(), original.upper()) for name, original in pairs[:300]]
    model = NameModel.train(get_language(code), shouted, SILENT)
    assert first_share(model, pairs[300:]) > 90
    assert first_share(model, pairs[300:], Method.TABLE) > 80


def test_full_names_teach_what_their_parts_do(sample_pairs):
    pairs = sample_pairs[:40]
    full = [
        (f"{a}·{b}", f"{x} {y}") for (a, x), (b, y) in zip(pairs[::2], pairs[1::2], strict=True)
    ]
    models = [NameModel.train(CHINESE, given, SILENT).to_bytes() for given in (pairs, full)]
    assert models[0] == models[1]


def test_confirmed_pairs_outweigh_others(sample_pairs):
    others = [*sample_pairs[:20], ("俊", "Gun"), ("俊", "Gun")]
    model = NameModel.train(CHINESE, others, SILENT, confirmed=[("俊", "Zun")])
    assert Matcher(["Gun", "Zun"], CHINESE, model).rank("俊", Method.LEARNED)[0].candidate == "Zun"


def test_too_few_usable_pairs_are_refused(sample_pairs):
    with pytest.raises(TreegraftError, match="found 9"):
        NameModel.train(
            CHINESE, [*sample_pairs[:9], ("\ue000", "A"), ("亞", "1"), ("", "")], SILENT
        )


def test_a_saved_model_ranks_the_same(name_model):
    loaded = NameModel.from_bytes(name_model.to_bytes(), "names.model")
    assert loaded.language is CHINESE
    before, after = (Matcher(built_in_names(), CHINESE, model) for model in (name_model, loaded))
    for method in (Method.LEARNED, Method.TABLE):
        assert before.rank("愛因斯坦", method) == after.rank("愛因斯坦", method)


@pytest.mark.parametrize("data", [b"", write_model("names", {"units": ["a"]})])
def test_a_damaged_model_is_refused(data):
    with pytest.raises(TreegraftError, match="mine is damaged"):
        NameModel.from_bytes(data, "mine")
