"""Telling a text's language by its words, for those that have modules or lists, and neighbours.

A script alone names no language. The lists of words are model-written.
"""

from collections.abc import Sequence
from pathlib import Path
from unicodedata import normalize

import regex

from treegraft.engine.languages.chinese import simplify
from treegraft.engine.languages.names import code_of, tag_of
from treegraft.engine.languages.tags import Tag, parse_tag


def _any_of(words: str) -> regex.Pattern[str]:
    return regex.compile("|".join(sorted(words.split(), key=len, reverse=True)))


_LETTER = regex.compile(r"\p{L}")
_COMPOUND_SCRIPTS = {
    "Hans": ("Hani",),
    "Hant": ("Hani",),
    "Jpan": ("Hani", "Hira", "Kana"),
    "Kore": ("Hang", "Hani"),
}
_LEAST_SCRIPT_SHARE = 0.3
# Languages that are often in Arabic letters, though more often in others.
_ALSO_ARABIC = frozenset({"az", "ha", "kk", "ku", "ky", "ms", "pa", "tg", "tk", "tt", "uz"})
_LONGEST_SAMPLE = 20_000

_HAN = regex.compile(r"\p{Han}")
_HAN_RUN = regex.compile(r"\p{Han}+")
_KANA_OR_HANGUL = regex.compile(r"[\p{Hiragana}\p{Katakana}\p{Hangul}]")
_JAPANESE = _any_of("の は を に が です ます した")
# These are matched in simplified characters.
_MANDARIN = _any_of("的 了 是 们 这 那 在 我 你 他 她 很 吗 呢 没 个 说 么 和 把 被")
_CANTONESE = _any_of("嘅 咗 唔 佢 哋 喺 冇 嘢 啲 嚟 咁 嗰 睇 噉 乜 㗎 咩 攞 揾 我系 你系")
_CLASSICAL = _any_of("之 乎 者 矣 焉 曰 哉 吾 汝 兮 亦 也。 也，")
_MIN_HAKKA_OR_WU = _any_of("袂 毋 佇 伫 恁 啥物 𠊎 侬好 阿拉个 勿要 覅 个辰光")

_UYGHUR_WORDS = _any_of(
    "ۋە بىلەن ھەم لېكىن بۇ شۇ بۇنداق شۇنداق يوق ياخشى ناھايىتى بەك بولۇپ قىلىپ كىتاب تۇرسۇن"
)
# A vowel begins a word on a hamza, two vowels are Uyghur's own, and so are these endings.
_UYGHUR_SPELLING = regex.compile(r"^ئ[اەوۇۆۈېى]|[ۈې]|[چغخھ].*[ۇىە]|(?:[ىۇ]دۇ|ىمەن|دۇ[مقڭ])$")
# Kazakh, Kyrgyz, Kurdish, Pashto and Persian have these, or let a word begin with a bare vowel.
_NOT_UYGHUR = regex.compile(r"[ءٴ-ٸعحۅۉێڕڵټډړږښځڅڼۍثذصضطظةآأإےںٹڈڑ]|^[اوۇۆەى].")
_UYGHUR_VOWEL = regex.compile("[ېۈۇۆڭى]")
_ARABIC_WORD = regex.compile(r"[\p{Arabic}&&\p{L}]+", regex.VERSION1)

# The script, the language's commonest words, and those of neighbours who share many of them.
_UNSPACED = {
    "km": (
        "Khmr",
        _any_of(
            "និង ដែល បាន នៅ ជា មាន ការ ក្នុង របស់ ខ្ញុំ នេះ នោះ មិន ទៅ គាត់ យើង អ្នក ពី ថា នឹង ដោយ "
            "ឲ្យ ឱ្យ ទេ លោក ណាស់ ហើយ"
        ),
        _any_of("ស្ស ម្ហិ ញ្ច ោតិ ន្តិ"),  # Pali
    ),
    "th": (
        "Thai",
        _any_of("ที่ และ ของ ใน เป็น ได้ ไม่ มี ว่า การ จะ ให้ กับ นี้ ผม ฉัน เขา ครับ ค่ะ ความ ไป จาก"),
        _any_of("บ่ เฮา ข้อย อีหลี เว้า อู้ \u0e3a"),  # Isan, Northern Thai, and the dot of others
    ),
}


def recognise(text: str) -> str:
    """The language's code where its words give it away, otherwise empty."""
    text = normalize("NFKC", text[:_LONGEST_SAMPLE]).replace("\u0640", "")
    letters = len(_LETTER.findall(text))
    if not letters:
        return ""
    if len(_KANA_OR_HANGUL.findall(text)) > 0.1 * letters:
        return "ja" if len(_JAPANESE.findall(text)) > 0.02 * letters else ""
    if is_written_in(text, "Hani"):
        return _in_han(text)
    if is_written_in(text, "Arab"):
        return "ug" if _is_uyghur(_ARABIC_WORD.findall(text)) else ""
    for code, (script, common, foreign) in _UNSPACED.items():
        if is_written_in(text, script):
            count = len(common.findall(text))
            return code if count > max(0.025 * letters, 3 * len(foreign.findall(text))) else ""
    return ""


def reader_of(text: str) -> str:
    """For a name or two, too few words to tell by: the module that can sound their letters out.

    This says nothing about their language, and is neither kept nor shown.
    """
    readers = (("zh", "Hani"), ("ug", "Arab"), ("km", "Khmr"))
    if _KANA_OR_HANGUL.search(text) or any(map(_NOT_UYGHUR.search, text.split())):
        return ""
    return next((code for code, script in readers if text and is_written_in(text, script)), "")


def _in_han(text: str) -> str:
    han, plain = _HAN.findall(text), simplify(text)
    mandarin, cantonese, classical, other = (
        len(words.findall(plain)) for words in (_MANDARIN, _CANTONESE, _CLASSICAL, _MIN_HAKKA_OR_WU)
    )
    if cantonese > max(0.02 * len(han), mandarin / 4):
        return "yue"
    if classical > max(0.04 * len(han), mandarin) or other > max(0.03 * len(han), mandarin / 4):
        return ""
    if mandarin > 0.03 * len(han):
        return "zh"
    # Names and headings have no function words, but may have characters that Japanese lacks.
    if _lacking(han, "cp932") > 0.02 * len(han):
        return "zh"
    # Japanese reads as a mixture of simplified and traditional characters.
    is_mixed = min(_lacking(han, "gb2312"), _lacking(han, "big5")) > 0.1 * len(han)
    return "zh" if not is_mixed and _dictionary_share(plain) >= 0.5 else ""


def _lacking(characters: Sequence[str], character_set: str) -> int:
    return sum(not it.encode(character_set, "ignore") for it in characters)


def _dictionary_share(text: str) -> float:
    import rjieba

    runs = _HAN_RUN.findall(text)
    known = sum(len(word) for run in runs for word in rjieba.cut(run, False) if len(word) > 1)
    return known / sum(map(len, runs))


def _is_uyghur(words: Sequence[str]) -> bool:
    foreign = sum(bool(_NOT_UYGHUR.search(word)) for word in words)
    own = sum(bool(_UYGHUR_WORDS.fullmatch(it) or _UYGHUR_SPELLING.search(it)) for it in words)
    with_vowel = sum(bool(_UYGHUR_VOWEL.search(word)) for word in words)
    return min(own, with_vowel) > 0.15 * len(words) and foreign < 0.2 * own


def named_by_file(path: Path, text: str) -> str:
    """As in `news.ug` or `news.kaz_Arab.txt`, for text in a script that `recognise` looks at."""
    for part in reversed(path.name.split(".")[1:]):
        # In `news.zh-ug.txt`, the second code is no region.
        tag = parse_tag(part)
        if tag and not (tag.region and part.islower()):
            for script in ("Hani", "Jpan", "Arab", "Khmr", "Thai"):
                if script in _scripts_of(tag) and is_written_in(text, script):
                    return str(tag)
    return ""


def seems_instead(name: str, text: str) -> str:
    """The language whose words the text has, if the named one is not even written like that.

    A stated script is believed, and only the major languages' scripts are known.
    """
    tag = tag_of(name)
    if not tag or tag.script or len(tag.language) > 2 or fits(tag, text):
        return ""
    found = recognise(text)
    return "" if found == tag.language else found


def are_swapped(names: Sequence[str], texts: Sequence[str]) -> bool:
    """Whether one side's name fits the other side's words, and not even its own side's script."""
    for name, own, other in zip(names, texts, reversed(texts), strict=True):
        tag = tag_of(name)
        if tag and not fits(tag, own) and recognise(other) == tag.language:
            return code_of(names[0]) != code_of(names[1]) and recognise(own) != tag.language
    return False


def fits(tag: Tag, text: str) -> bool:
    return any(is_written_in(text, script) for script in _scripts_of(tag))


def _scripts_of(tag: Tag) -> set[str]:
    script = "Hani" if tag.written_in in ("Hans", "Hant") else tag.written_in
    return {script, "Arab"} if tag.language in _ALSO_ARABIC and not tag.script else {script}


def is_written_in(text: str, script: str) -> bool:
    """Whether a fair share of the letters are in the script with this ISO 15924 code."""
    classes = "".join(rf"\p{{Script={it}}}" for it in _COMPOUND_SCRIPTS.get(script, (script,)))
    try:
        count = len(regex.findall(rf"(?=\p{{L}})[{classes}]", text))
    except regex.error:
        # Unicode has no such script, so nothing speaks against it.
        return True
    return count >= _LEAST_SCRIPT_SHARE * len(_LETTER.findall(text))
