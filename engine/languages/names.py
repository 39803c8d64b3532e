"""Languages' names and codes, and what a text's script says about it."""

from functools import cache, lru_cache

import regex

from treegraft.engine.languages.tags import Tag, parse_tag, two_letter_codes

_LETTER = regex.compile(r"\p{L}")
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")
# The code, the letters that give the language away, and the least share of them in its text.
_DISTINCTIVE_LETTERS = (
    ("ja", regex.compile(r"[\p{Hiragana}\p{Katakana}]"), 0.1),
    ("zh", regex.compile(r"\p{Han}"), 0.4),
    ("km", regex.compile(r"\p{Khmer}"), 0.4),
    ("th", regex.compile(r"\p{Thai}"), 0.4),
    ("ug", regex.compile("[ېۈۇڭ\ufbd3-\ufbd8\ufbdb\ufbdc\ufbe4-\ufbe7]"), 0.03),
)
# Kazakh, Kyrgyz, Kurdish and Pashto share some of Uyghur's letters. But they have these too, and
# let a word begin with a bare vowel.
_NOT_UYGHUR = regex.compile(r"[ءٴ-ٸعحۅۉێڕڵټډړږښځڅڼۍ]|(?<!\S)[اوۇۆەى]\p{Arabic}")
_MOST_FOREIGN_SHARE = 0.25
# Names in common use that Unicode's CLDR lacks.
_OTHER_NAMES = {
    "zh": ("mandarin", "mandarin chinese", "汉语", "漢語", "汉文", "خەنزۇچە"),
    "ug": ("uighur", "uygur", "维语", "维文", "維吾爾語"),
    "en": ("英文",),
    "km": ("cambodian",),
    "bn": ("bengali",),
    "fa": ("farsi",),
}
_LONGEST_NAME = 60
_COMPOUND_SCRIPTS = {
    "Hans": ("Hani",),
    "Hant": ("Hani",),
    "Jpan": ("Hani", "Hira", "Kana"),
    "Kore": ("Hang", "Hani"),
}
_LEAST_SCRIPT_SHARE = 0.3


@cache
def language_names() -> dict[str, str]:
    """Those to offer in a list. Thousands more are known by name or code."""
    return {code: name_of(code) for code in two_letter_codes().values()}


def name_of(code: str) -> str:
    if code == "und":
        return "not named"
    tag = parse_tag(code)
    return (tag and _names(tag.language).get("en")) or code


def full_name(tag: str) -> str:
    """With the script and region that the tag states: Serbian (Latin)."""
    import langcodes

    return langcodes.Language.get(tag, normalize=False).display_name()


def unambiguous_name(code: str) -> str:
    """The code itself where its name stands for two languages, or reads as another's code."""
    return name_of(code) if code_of(name_of(code)) == code else code


def code_of(name: str) -> str:
    """The code for `Chinese`, `zho` or `zh-CN`; empty if no such language is known."""
    tag = tag_of(name)
    return tag.language if tag else ""


@lru_cache(maxsize=1024)
def tag_of(name: str) -> Tag | None:
    """For a tag, or for a language's name in English, in Chinese or in itself."""
    name = name.strip()
    # Mon is a language of its own, and `mon` is Mongolian.
    if not (len(name) == 3 and name.istitle()) and (tag := parse_tag(name)):
        return tag
    return _named(name) or parse_tag(name)


def _named(name: str) -> Tag | None:
    import langcodes

    if not 0 < len(name) <= _LONGEST_NAME:
        return None
    for code, names in _OTHER_NAMES.items():
        if name.casefold() in names:
            return Tag(code)
    for written_in in ("en", None):
        try:
            code = langcodes.find(name, written_in).language or ""
        except LookupError:
            continue
        # The search also takes any sentence that begins with a name, in any language.
        known = (_names(code).get(it, "") for it in ("en", code, "zh", "zh-Hant"))
        if _plain(name) in map(_plain, known) and (tag := parse_tag(code)):
            # Projects hold unknown names with hyphens, and must not get a module by one now.
            return None if "-" in name and tag.language != code else tag
    return None


def _plain(name: str) -> str:
    return name.casefold().replace("-", " ")


def _names(code: str) -> dict[str, str]:
    """By the language that they are in. Loaded on first use: the window starts sooner."""
    from language_data.names import code_to_names

    names: dict[str, str] = code_to_names(code)
    return names


def recognise(text: str) -> str:
    """The language's code where its script gives it away, otherwise empty."""
    letters = len(_LETTER.findall(text))
    for code, distinctive, share in _DISTINCTIVE_LETTERS:
        count = len(distinctive.findall(text))
        if count > share * letters:
            foreign = len(_NOT_UYGHUR.findall(text)) if code == "ug" else 0
            return code if foreign <= _MOST_FOREIGN_SHARE * count else ""
    return ""


def is_written_in(text: str, script: str) -> bool:
    """Whether a fair share of the letters are in the script with this ISO 15924 code."""
    classes = "".join(rf"\p{{Script={it}}}" for it in _COMPOUND_SCRIPTS.get(script, (script,)))
    try:
        count = len(regex.findall(f"[{classes}]", text))
    except regex.error:
        # Unicode has no such script, so nothing speaks against it.
        return True
    return count >= _LEAST_SCRIPT_SHARE * len(_LETTER.findall(text))


def is_right_to_left(text: str) -> bool:
    return 2 * len(_RIGHT_TO_LEFT.findall(text)) > len(_LETTER.findall(text))
