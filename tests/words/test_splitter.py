import random

import pytest

from treegraft.engine.annotation import Layer, Origin, Sentence
from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import get_language
from treegraft.engine.learning.model_file import ModelFile, write_model
from treegraft.engine.resources import resource_path
from treegraft.engine.words.clusters import clusters_of
from treegraft.engine.words.lexicon import Lexicon
from treegraft.engine.words.scores import score_words
from treegraft.engine.words.splitter import Splitter

KHMER, ENGLISH = get_language("km"), get_language("en")


def words(text, tags=""):
    sentence = Sentence.from_text(text, text.split())
    for word, tag in zip(sentence.words, tags.split(), strict=False):
        word.tag = tag
    return sentence


@pytest.fixture(scope="module")
def sample():
    blocks = resource_path("samples/entities/labelled.iob2").read_text("utf-8").strip()
    rows = [[line.split("\t") for line in it.split("\n")[1:]] for it in blocks.split("\n\n")]
    return [words(*map(" ".join, zip(*each, strict=True))) for each in rows]


@pytest.fixture(scope="module")
def splitter(sample):
    return Splitter.train(KHMER, sample)


def test_sixty_sentences_teach_it_to_split_others(sample):
    splitter = Splitter.train(KHMER, sample[:60], tags=False)
    found = [splitter.split("".join(each.forms)) for each in sample[60:]]
    assert score_words(sample[60:], found).f1 > 70
    assert splitter.tag(["ក"]) == []


@pytest.mark.parametrize("gap", [" ", "\u200b", "\u00a0"])
def test_a_gap_splits_even_a_known_word(splitter, gap):
    assert splitter.split("ភ្នំពេញ").forms == ["ភ្នំពេញ"]
    first, *rest = splitter.split(f"ភ្នំ{gap}ពេញ").forms
    assert (first, "".join(rest)) == ("ភ្នំ", "ពេញ")


@pytest.mark.parametrize("form", ["កណ\u17d2ដាល", "សេដ្ឋ^កិច្ច"])
def test_another_spelling_is_split_alike_and_kept(splitter, form):
    assert splitter.split(f"នៅ{form}។").forms == ["នៅ", form, "។"]


def test_any_text_is_covered_but_for_its_gaps(splitter):
    generator = random.Random(1)
    for length in [*range(40), 3000] * 3:
        text = "".join(generator.choices("កខរា\u17d2ំ។៣เกะ์中a1.^/😀 \u200b", k=length))
        forms = splitter.split(text).forms
        assert "".join(forms) == text.replace(" ", "").replace("\u200b", "")
        assert len(splitter.tag(forms)) == len(forms)


def test_invisible_characters_alone_are_no_words(splitter):
    assert splitter.split("\u200c \u200b\ufeff").words == []


@pytest.mark.parametrize(
    "clusters", [["ស្ត្រី", "ខ្មែ", "រ"], ["เก้า", "อี้", "สั", "ตว์"], ["中", "GDP", "3.5", "%"]]
)
def test_clusters(clusters):
    assert clusters_of("".join(clusters)) == clusters


@pytest.mark.parametrize(
    ("code", "text"), [("th", "ฉัน ไป โรงเรียน"), ("zh", "我 去 北京 大学"), ("km", "ក")]
)
def test_learns_any_script_without_spaces_from_words_alone(code, text):
    splitter = Splitter.train(get_language(code), [words(text)] * 3)
    assert splitter.split(text.replace(" ", "")).forms == text.split()


def test_a_spaced_script_is_tokenised_unless_its_spacing_is_known():
    assert Splitter.train(ENGLISH, [words("can not go")] * 99).split("cannot").forms == ["cannot"]
    spaced = Sentence.from_text("cannot go", ["can", "not", "go"])
    data = Splitter.train(ENGLISH, [spaced] * 99).to_bytes()
    assert Splitter.from_bytes(data, "model").split("cannot").forms == ["can", "not"]


def test_tags_are_learned_from_people_only_and_marked_as_guesses():
    guessed = words("we go")
    for word in guessed.words:
        word.guess(Layer.TAG, "X", Origin.predicted())
    splitter = Splitter.train(ENGLISH, [words("we go", "PRON VERB"), *[guessed] * 5])
    sentence = splitter.split("we go")
    assert [word.tag for word in sentence.words] == ["PRON", "VERB"]
    assert sentence.has_guesses


def test_nothing_to_learn_from():
    with pytest.raises(TreegraftError, match="no words"):
        Splitter.train(KHMER, [Sentence()])


def test_it_can_sit_in_another_model(splitter, sample):
    parts = splitter.parts()
    assert all(key.startswith("words") for key in parts)
    file = ModelFile(write_model("other", parts), "model", "other")
    assert Splitter.is_in(file)
    text = "".join(sample[0].forms)
    assert Splitter.read(file).split(text) == splitter.split(text)


def test_a_model_that_can_start_no_word_is_damaged(splitter):
    data = write_model("words", splitter.parts() | {"words.clusters": list("MMEE")})
    with pytest.raises(TreegraftError, match="damaged"):
        Splitter.from_bytes(data, "model")


def test_lexicon_matches_are_the_longest():
    generator = random.Random(2)
    for _ in range(100):
        known = {"".join(generator.choices("ab", k=generator.randint(1, 4))) for _ in range(6)}
        text = "".join(generator.choices("ab", k=9))
        found = [(a, b) for b in range(10) for a in range(b) if text[a:b] in known]
        expected = (
            [max((b - a for a, b in found if a == at), default=0) for at in range(9)],
            [max((b - a for a, b in found if b == at + 1), default=0) for at in range(9)],
            [max((b - a for a, b in found if a < at < b), default=0) for at in range(9)],
        )
        assert Lexicon(known).matches(text) == expected


def test_scores_count_words_by_both_edges():
    scores = score_words([words("a b cd", "A B C")], [words("a b", "A X"), words("c d", "C C")])
    assert (scores.precision, scores.tag_accuracy) == (50, 50)
    assert (scores.recall, scores.f1) == pytest.approx((200 / 3, 400 / 7))
    with pytest.raises(TreegraftError, match="texts differ"):
        score_words([words("a b")], [words("a c")])
