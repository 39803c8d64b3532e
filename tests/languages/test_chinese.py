import pytest

from treegraft.engine.languages import get_language
from treegraft.engine.languages.chinese import Chinese, simplify

chinese = get_language("zh")


@pytest.mark.parametrize("code", ["zh", "zho", "zh-TW", "ZH_hans"])
def test_codes(code):
    assert isinstance(get_language(code), Chinese)


@pytest.mark.parametrize(
    "words",
    [
        "我们 喜欢 学习 。",
        "我們 喜歡 學習 。",
        "他 买 了 iPhone ， 花 了 3.5 元 ……",
        "二〇二〇 年",
        "我们\ufe00 喜欢 𠮷",
    ],
)
def test_words_are_found_and_kept_as_written(words):
    assert chinese.tokenise(words.replace(" ", "")) == words.split()


def test_a_space_always_ends_a_word():
    assert chinese.tokenise("喜 欢\u3000学习") == ["喜", "欢", "学习"]


def test_both_scripts_share_a_key():
    assert chinese.normalise("學習Ａ") == chinese.normalise("学习a") == "学习a"


def test_a_stem_is_the_whole_word():
    assert chinese.stem("中華人民共和國") == "中华人民共和国"


def test_simplify_changes_only_the_characters():
    assert simplify("a\0國 \ud800學") == "a\0国 \ud800学"


def test_romanise():
    assert chinese.romanise("北京").lower() == "beijing"
