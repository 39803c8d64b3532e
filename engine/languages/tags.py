"""BCP 47 tags, which tell a language's scripts and regions apart: `ug-Arab`, `es-419`."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

_TAG = re.compile(r"([a-z]{2,3})((?:[-_](?:[a-z]{2,4}|[0-9]{3}))*)")
# Codes that were withdrawn or are commonly confused, beside ISO 639's own synonyms.
_SYNONYMS = {"cmn": "zh", "cn": "zh", "iw": "he", "in": "id", "ji": "yi"}


class Tag(NamedTuple):
    language: str
    script: str = ""
    region: str = ""

    def __str__(self) -> str:
        return "-".join(filter(None, self))

    @property
    def written_in(self) -> str:
        """The script, be it stated or only usual."""
        return self.script or _usual_script(self.language, "")

    def choose(self, offered: Iterable["Tag"]) -> "Tag | None":
        """The closest in this language, whatever their order. A stated script must match."""
        same = [it for it in offered if it.language == self.language]
        if self.script:
            same = [it for it in same if it.written_in == self.script]
        if len(same) < 2:
            return same[0] if same else None
        return min(
            same, key=lambda it: (it.written_in != self.written_in, it.region != self.region, it)
        )


@lru_cache(maxsize=1024)
def parse_tag(text: str) -> Tag | None:
    """With the language's shortest code. None unless it is a registered language."""
    import langcodes

    match = _TAG.fullmatch(text.strip().lower())
    if match is None or match[1] == "und":
        return None
    language = _SYNONYMS.get(match[1]) or two_letter_codes().get(match[1], match[1])
    subtags = re.findall("[^-_]+", match[2])
    script = next((it.title() for it in subtags if len(it) == 4), "")
    region = next((it.upper() for it in subtags if len(it) == 2 or it.isdecimal()), "")
    # Nearly any three letters are a code, so a name such as Min Nan must not pass for a tag.
    is_major = len(language) == 2
    if not langcodes.tag_is_valid(language if is_major else "-".join([language, *subtags])):
        return None
    if not is_major and len(subtags) > bool(script) + bool(region):
        return None
    if language == "zh" and region and not script:
        script = _usual_script(language, region)
    return Tag(language, script, region)


@cache
def two_letter_codes() -> dict[str, str]:
    """By their three-letter synonyms."""
    from langcodes.data_dicts import LANGUAGE_ALPHA3, LANGUAGE_ALPHA3_BIBLIOGRAPHIC

    pairs = (*LANGUAGE_ALPHA3.items(), *LANGUAGE_ALPHA3_BIBLIOGRAPHIC.items())
    withdrawn = {*_SYNONYMS, "jw", "mo"}
    return {long: short for short, long in pairs if len(short) == 2 and short not in withdrawn}


@lru_cache(maxsize=1024)
def _usual_script(language: str, region: str) -> str:
    import langcodes

    return langcodes.Language.make(language, territory=region or None).maximize().script or ""
