"""The sentences are model-written."""

from pathlib import Path

import pytest

from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import choose_language
from treegraft.engine.languages.recognition import are_swapped, named_by_file, recognise

CHINESE, UYGHUR, KAZAKH = "我们看书。他来了。", "بىز كىتاب ئوقۇيمىز. ئۇ كەلدى.", "بۇل كىتاپ جاقسى."


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (CHINESE, "zh"),
        ("這是我的書。", "zh"),
        ("克林顿 弗兰克 弗雷德", "zh"),
        ("华盛顿 倫敦 愛丁堡 马德里", "zh"),
        ("佢哋喺屋企食飯。我唔知。", "yue"),
        ("學而時習之，不亦說乎？有朋自遠方來，不亦樂乎？", ""),  # Classical Chinese
        ("阮毋知影伊佇佗位。", ""),  # Hokkien
        ("私は本を読みます。", "ja"),
        ("東京大学経済学部 駅前広場", ""),  # Japanese, with no kana
        ("大韓民國은 民主共和國이다.", ""),  # Korean
        (UYGHUR, "ug"),
        (KAZAKH, ""),
        ("بۇل مەنىڭ كىتابىم.", ""),  # Kazakh
        ("ئەم کتێبە زۆر باشە.", ""),  # Sorani
        ("من به مدرسه رفتم.", ""),  # Persian
        ("ذهب الولد إلى المدرسة.", ""),  # Arabic
        ("ខ្ញុំទៅសាលារៀន។", "km"),
        ("នមោ តស្ស ភគវតោ អរហតោ សម្មាសម្ពុទ្ធស្ស", ""),  # Pali
        ("ฉันไม่ได้ไปโรงเรียน", "th"),
        ("ข้อยบ่ได้ไปโฮงเฮียน", ""),  # Isan
        ("นะโม ตัสสะ ภะคะวะโต อะระหะโต", ""),  # Pali
        ("The boy reads.", ""),
        ("12 …", ""),
    ],
)
def test_words_name_a_language_and_a_script_does_not(text, code):
    assert recognise(text) == code


@pytest.mark.parametrize(
    ("name", "text", "tag"),
    [
        ("news.ug", "بانكا نەدە؟", "ug"),
        ("news.kk.txt", KAZAKH, "kk"),
        ("dev.kaz_Arab", KAZAKH, "kk-Arab"),
        ("analects.lzh", "學而時習之", "lzh"),
        ("news.zh", KAZAKH, ""),
        ("news.ug-zh.txt", KAZAKH, ""),
        ("news.txt", KAZAKH, ""),
        ("notes.my", "My notes", ""),
    ],
)
def test_a_files_name_counts_where_the_script_bears_it_out(name, text, tag):
    assert named_by_file(Path(name), text) == tag


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("zh", "佢哋喺屋企食飯。"),
        ("zh", "私は東京大学の学生です。"),
        ("yue", CHINESE),
        ("kk", UYGHUR),
        ("ug", KAZAKH),
        ("ug", "Men kitabni oqudum."),
        ("km-Thai", "ฉันไม่ได้ไปโรงเรียน"),
    ],
)
def test_whoever_names_the_language_is_believed(name, text):
    assert choose_language(name, text).tag == name


def test_only_plainly_swapped_sides_are_refused():
    with pytest.raises(TreegraftError, match="swapped"):
        choose_language("ug", CHINESE)
    assert are_swapped(("zh", "en"), ("The boy reads.", CHINESE))
    assert not are_swapped(("zh", "yue"), ("學而", CHINESE))
    assert not are_swapped(("zh-Hans", "zh-Hant"), (CHINESE, CHINESE))
