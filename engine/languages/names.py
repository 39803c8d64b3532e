"""Languages' names and codes, and the direction of a text."""

from functools import cache, lru_cache

import regex

from treegraft.engine.languages.tags import Tag, parse_tag, two_letter_codes

_LETTER = regex.compile(r"\p{L}")
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")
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
_QUALIFIED = regex.compile(r"([^()]+) \(([^()]+)\)")


@cache
def language_names() -> dict[str, str]:
    """Those to offer in a list. Thousands more are known by name or code."""
    return {code: name_of(code) for code in two_letter_codes().values()}


def name_of(code: str, written_in: str = "en") -> str:
    """With the whole tag, where that says more than the language: Kazakh (kk-Arab)."""
    if code == "und":
        return "not named"
    tag = parse_tag(code)
    names = _names(tag.language) if tag and tag.code == tag.language else {}
    name = names.get(written_in) or names.get("en")
    if not tag or not name:
        return code
    return name if str(tag) == tag.language else f"{name} ({tag})"


def full_name(tag: str, written_in: str = "en") -> str:
    """With the script and region that the tag states: Serbian (Latin)."""
    import langcodes

    return langcodes.Language.get(tag, normalize=False).display_name(written_in)


def unambiguous_name(code: str, written_in: str = "en") -> str:
    """The code itself where its name stands for two languages, or reads as another's code."""
    names = (name_of(code, it) for it in (written_in, "en"))
    return next((it for it in names if str(tag_of(it)) == code), code)


def code_of(name: str) -> str:
    """The code for `Chinese`, `zho` or `zh-CN`; empty if no such language is known."""
    tag = tag_of(name)
    return tag.code if tag else ""


def bare_code(tag: str) -> str:
    """A project's tag without its subtags, in the project's own spelling: for ids and comments."""
    return tag.partition("-")[0] if parse_tag(tag) else tag


@lru_cache(maxsize=1024)
def tag_of(name: str) -> Tag | None:
    """For a tag, or for a language's name in English, in Chinese or in itself."""
    name = name.strip()
    if (shown := _QUALIFIED.fullmatch(name)) and (plain := _named(shown[1])):
        # Ainu (China) is a name as a whole.
        return _named(name) or qualify(plain, shown[2])
    # Mon is a language of its own, and `mon` is Mongolian.
    if not (len(name) == 3 and name.istitle()) and (tag := parse_tag(name)):
        return tag
    return _named(name) or parse_tag(name)


def qualify(tag: Tag, words: str) -> Tag:
    """With what follows its name in brackets: `Traditional`, `Brazil`, `US` or a whole tag."""
    from language_data.names import name_to_code

    if (whole := parse_tag(words)) and whole.code == tag.code:
        return whole
    for part in words.split(",")[:2]:
        part = part.strip()[:_LONGEST_NAME]
        is_code = part.isupper() and len(part) == 2
        if script := name_to_code("script", part, "en"):
            tag = tag._replace(script=script)
        elif region := part if is_code else name_to_code("territory", part, "en"):
            tag = tag._replace(region=region)
    return tag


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


def is_right_to_left(text: str) -> bool:
    return 2 * len(_RIGHT_TO_LEFT.findall(text)) > len(_LETTER.findall(text))
