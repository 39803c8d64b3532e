import pickle

import pytest

from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import get_language
from treegraft.engine.names.built_in import built_in_names
from treegraft.engine.names.matcher import Matcher
from treegraft.engine.names.originals import guess_phones, soundex
from treegraft.engine.names.scoring import evaluate, rank_scores
from treegraft.engine.names.types import Method, NoReading, available
from treegraft.engine.progress import SILENT

CHINESE = get_language("zh")
CANDIDATES = [
    "Arthur", "Miller", "Arthur Miller", "Arthur Jones", "Henry Miller", "New York", "Newton",
    "John F. Kennedy", "O'Brien", "Zbigniewowski", "Müller", "1984", "a b c d e f g h i j k",
]  # fmt: skip


def best(name, method=Method.PHONES, model=None):
    return Matcher(CANDIDATES, CHINESE, model).rank(name, method)[0].candidate


def test_the_papers_example_scores_eleven():
    matcher = Matcher(CANDIDATES, CHINESE)
    assert matcher.rank("亞瑟", Method.PHONES)[0] == ("Arthur", 11)
    working = matcher.explain("亞瑟", "Arthur", Method.PHONES)
    assert working.readings == [("亞", "ㄧㄚ", "ia"), ("瑟", "ㄙㄜ", "sɤ")]
    assert working.sounds == ["AA", "R", "TH", "ER"]
    assert [step.score for step in working.steps] == [-5, 5, -5, 8, 8]
    assert not working.is_guessed
    assert matcher.explain("亞瑟", "Arthurix", Method.PHONES).is_guessed


@pytest.mark.parametrize("method", Method)
@pytest.mark.parametrize(
    "name",
    ["亚瑟", "樂什", "亞瑟·米勒", "约翰・F・肯尼迪", "Arthur", "米勒2世", "Артур", "ـ", "ー", "嗯"],
)
def test_the_steps_add_up_to_the_score(name, method, name_model):
    matcher = Matcher(CANDIDATES, CHINESE, name_model)
    matches = matcher.rank(name, method, count=99)
    assert len(matches) == len(CANDIDATES)
    for candidate, score in matches:
        steps = matcher.explain(name, candidate, method).steps
        assert sum(step.score for step in steps) == pytest.approx(score, abs=1e-3)


@pytest.mark.parametrize("method", [Method.PHONES, Method.LEARNED])
def test_full_names(method, name_model):
    assert best("亞瑟·米勒", method, name_model) == "Arthur Miller"
    assert best("亚瑟米勒", method, name_model) == "Arthur Miller"
    assert best("约翰·肯尼迪", method, name_model) == "John F. Kennedy"
    assert best("纽约克", method, name_model) == "New York"
    singles = Matcher(["Casemiro", "Arthur", "Miller"], CHINESE, name_model)
    assert singles.rank("亞瑟·米勒", method)[-1].candidate == "Casemiro"
    ranked = Matcher(CANDIDATES, CHINESE, name_model).rank("亞瑟", method, 3)
    assert [match.candidate for match in ranked] == ["Arthur", "Arthur Miller", "Arthur Jones"]


def test_a_character_takes_the_reading_that_fits():
    matcher = Matcher(CANDIDATES, CHINESE)
    assert matcher.explain("乐", "Le", Method.PINYIN).readings == [("乐", "le")]
    assert matcher.explain("乐", "Yue", Method.PINYIN).readings == [("乐", "yue")]
    assert matcher.explain("张", "Chang", Method.WADE_GILES).readings == [("张", "chang")]


def test_ties_keep_the_lists_order_and_do_not_flatter():
    matcher = Matcher(["Smith", "Jon", "John", "JOHN"], CHINESE)
    assert [m.candidate for m in matcher.rank("John", Method.PHONES, 3)] == ["Jon", "John", "JOHN"]
    assert matcher.place_of("John", ["Jon"], Method.PHONES) == 3
    assert matcher.place_of("John", ["John"], Method.PHONES) == 2


@pytest.mark.parametrize("name", ["", " ", "123", "·?!"])
def test_a_name_with_no_letters_matches_nothing(name):
    matcher = Matcher(CANDIDATES, CHINESE)
    assert matcher.rank(name, Method.PHONES) == []
    assert matcher.explain(name, "Arthur", Method.PHONES).steps == []


@pytest.mark.parametrize("method", Method)
def test_very_long_input_is_cut(method, name_model):
    assert Matcher(["ab" * 9999], CHINESE, name_model).rank("亞瑟·" * 9999, method)


@pytest.mark.parametrize("character", ["\ue000", "\U0002a700"])
def test_a_character_with_no_reading_is_named(character):
    with pytest.raises(NoReading, match=character) as caught:
        best(f"亞{character}")
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_what_is_missing_is_said():
    with pytest.raises(TreegraftError, match="empty"):
        Matcher([" "], CHINESE)
    with pytest.raises(TreegraftError, match="needs a model"):
        best("亞瑟", Method.LEARNED)


@pytest.mark.parametrize(
    ("code", "name"), [("ru", "НЬЮТОН"), ("ug", "نيۇتون"), ("ja", "ニュートン")]
)
def test_other_scripts_need_no_training(code, name):
    language = get_language(code)
    method = available(language, has_model=False)[0]
    assert Matcher(CANDIDATES, language).rank(name, method)[0].candidate == "Newton"


def test_the_built_in_list_finds_well_known_names(name_model):
    matcher = Matcher(built_in_names(), CHINESE, name_model)
    for method in (Method.PHONES, Method.LEARNED):
        assert matcher.rank("林肯", method)[0].candidate == "Lincoln"


def test_soundex_and_guessed_phones():
    words = ["robert", "ashcraft", "tymczak", "pfister", "wright", ""]
    assert [soundex(word) for word in words] == ["R163", "A261", "T522", "P236", "W623", ""]
    assert guess_phones("schellner") == ["SH", "EH", "L", "N", "ER"]


def test_evaluation_takes_any_right_original_and_puts_the_unreadable_last():
    pairs = [("亞瑟", "Newton"), ("亞瑟", "arthur"), ("\ue000", "Miller"), ("米勒", "Unlisted")]
    scores = evaluate(Matcher(CANDIDATES, CHINESE), pairs, Method.PHONES, SILENT)
    assert scores == rank_scores([1, len(CANDIDATES), len(CANDIDATES)], len(CANDIDATES))


def test_rank_scores():
    scores = rank_scores([1, 1, 2, 20], 50)
    assert scores.within == [50] + [75] * 9
    assert (scores.mean_rank, scores.mrr) == (6, pytest.approx(2.55 / 4))
    assert scores.interval == pytest.approx((15.0, 85.0), abs=0.1)
    assert rank_scores([], 50).names == 0


@pytest.mark.parametrize("method", [Method.PHONES, Method.LEARNED])
@pytest.mark.parametrize(
    ("candidates", "expected"),
    [
        (["Miller", "Jones", "Arthur"], "Arthur Miller"),
        (["Arthur Jones", "Miller, Arthur", "Miller"], "Miller, Arthur"),
        (["Miller Arthur", "Arthur Miller"], "Arthur Miller"),
    ],
)
def test_a_full_name_matches_part_by_part_in_either_order(method, candidates, expected, name_model):
    matcher = Matcher(candidates, CHINESE, name_model)
    first = matcher.rank("亞瑟·米勒", method)[0]
    assert first.candidate == expected
    steps = matcher.explain("亞瑟·米勒", expected, method).steps
    assert sum(it.score for it in steps) == pytest.approx(first.score, abs=0.01)
    assert matcher.place_of("亞瑟·米勒", [expected], method) == 1
