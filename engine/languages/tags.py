"""BCP 47 tags, which tell a language's scripts and regions apart: `ug-Arab`, `es-419`."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

_TAG = re.compile(
    r"""(?P<language>[a-z]{2,3}) (?:-(?P<extended>[a-z]{3}))?
    (?:-(?P<script>[a-z]{4}))? (?:-(?P<region>[a-z]{2}|[0-9]{3}))?
    (?P<variants>(?:-(?:[a-z0-9]{5,8}|[0-9][a-z0-9]{3}))*)
    (?P<extensions>(?:-[a-wyz0-9](?:-[a-z0-9]{2,8})+)*(?:-x(?:-[a-z0-9]{1,8})+)?)""",
    re.VERBOSE,
)
# As software writes them, out of order or with words of its own: `zh_TW_Hant`, `sr_RS_latn`.
_LOOSE_TAG = re.compile(r"([a-z]{2})((?:-[a-z]{2,4})+)")
_OLD_TAGS = {
    "zh-chs": "zh-hans",
    "zh-cht": "zh-hant",
    "zh-min-nan": "nan",
    "zh-classical": "lzh",
    "zh-guoyu": "zh",
    "zh-hakka": "hak",
    "zh-xiang": "hsn",
}
# Codes that were withdrawn or are commonly confused, beside ISO 639's own synonyms.
_SYNONYMS = {"cmn": "zh", "cn": "zh", "iw": "he", "in": "id", "ji": "yi"}


class Tag(NamedTuple):
    language: str
    script: str = ""
    region: str = ""
    # Variants, extensions and private use: `valencia`, `fonipa-x-etic`.
    rest: str = ""

    def __str__(self) -> str:
        return "-".join(filter(None, self))

    @property
    def code(self) -> str:
        """Of the language alone. FLEx tells unlisted ones apart by private use: `qaa-x-kal`."""
        own = re.search("(?:^|-)(x-[^-]+)", self.rest) if "qaa" <= self.language <= "qtz" else None
        return f"{self.language}-{own[1]}" if own else self.language

    @property
    def stated_script(self) -> str:
        """A region of Chinese stands for a script."""
        by_region = self.language == "zh" and self.region
        return self.written_in if by_region else self.script

    @property
    def written_in(self) -> str:
        """The script, be it stated or only usual."""
        if not self.script and "fonipa" in self.rest:
            return "Latn"
        return self.script or _usual(self.language, self.region)[0]

    @property
    def shortest(self) -> "Tag":
        """Without a script or a region that goes without saying: `eng_Latn`, `zh-CN`."""
        script, region = _usual(self.language, "")
        return self._replace(
            script=self.script if self.script != script else "",
            region=self.region if self.region != region else "",
        )

    def choose(self, offered: Iterable["Tag"]) -> "Tag | None":
        """The closest in this language, whatever their order. A stated script must match."""
        same = [it for it in offered if it.code == self.code]
        if self.stated_script:
            same = [it for it in same if it.written_in == self.stated_script]
        if len(same) < 2:
            return same[0] if same else None
        return min(same, key=self._distance)

    def _distance(self, other: "Tag") -> tuple[bool, bool, bool, "Tag"]:
        script, rest = other.written_in != self.written_in, other.rest != self.rest
        return script, rest, other.region != self.region, other


@lru_cache(maxsize=1024)
def parse_tag(text: str) -> Tag | None:
    """With the language's shortest code. None unless it is a registered language."""
    import langcodes

    text = text.strip().lower().replace("_", "-")
    match = _TAG.fullmatch(_OLD_TAGS.get(text, text)) or _TAG.fullmatch(_in_order(text))
    if match is None or match["language"] == "und":
        return None
    language = _shortest(match["language"])
    script, region = (match["script"] or "").title(), (match["region"] or "").upper()
    is_major = len(language) == 2
    if extended := match["extended"]:
        # `zh-yue` is Cantonese, but Min Nan is a name, and `en-usa` is English.
        if extended in _members(language):
            language = _shortest(extended)
        elif not is_major:
            return None
    # Nearly any three letters are a code, so a name such as Tok Pisin must not pass for a tag.
    checked = language if is_major else str(Tag(language, script, region))
    variants = match["variants"].split("-")[1:]
    is_registered = all(it in _registered("variant") for it in variants)
    if not is_registered or not langcodes.tag_is_valid(checked):
        return None
    return Tag(language, script, region, (match["variants"] + match["extensions"])[1:])


def _shortest(code: str) -> str:
    return _SYNONYMS.get(code) or two_letter_codes().get(code, code)


def _in_order(text: str) -> str:
    if not (match := _LOOSE_TAG.fullmatch(text)):
        return ""
    by_length = {len(it): it for it in reversed(match[2].split("-"))}
    return "-".join([match[1], *(by_length[size] for size in (4, 2) if size in by_length)])


def _members(language: str) -> set[str]:
    return {code for code, prefixes in _registered("extlang").items() if language in prefixes}


@cache
def _registered(kind: str) -> dict[str, list[str]]:
    """IANA's subtags of one kind, each with the tags that it may follow."""
    from langcodes.registry_parser import parse_registry

    entries = parse_registry()  # type: ignore[no-untyped-call]
    return {it["Subtag"]: it.get("Prefix", []) for it in entries if it.get("Type") == kind}


@cache
def two_letter_codes() -> dict[str, str]:
    """By their three-letter synonyms."""
    from langcodes.data_dicts import LANGUAGE_ALPHA3, LANGUAGE_ALPHA3_BIBLIOGRAPHIC

    pairs = (*LANGUAGE_ALPHA3.items(), *LANGUAGE_ALPHA3_BIBLIOGRAPHIC.items())
    withdrawn = {*_SYNONYMS, "jw", "mo"}
    return {long: short for short, long in pairs if len(short) == 2 and short not in withdrawn}


@lru_cache(maxsize=1024)
def _usual(language: str, region: str) -> tuple[str, str]:
    """The script and the region."""
    import langcodes

    likely = langcodes.Language.make(language, territory=region or None).maximize()
    return likely.script or "", likely.territory or ""


def declared_pair(source: Tag | None, target: Tag | None) -> tuple[str, str]:
    """As a project names what a file declares. One language on both sides keeps its subtags."""
    is_one = source and target and source.code == target.code
    first, second = (str(it if is_one else it.shortest) if it else "" for it in (source, target))
    return first, second
