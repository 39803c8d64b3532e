"""TMX translation memories. No DTD is fetched, and only HTML's named characters are expanded."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from html.entities import html5
from io import BufferedReader, TextIOWrapper
from pathlib import Path
from typing import Any

from treegraft.engine.errors import BadInput, Problem
from treegraft.engine.formats.files import excess, reading
from treegraft.engine.formats.xml_errors import refusing_bad_xml
from treegraft.engine.languages import get_language
from treegraft.engine.languages.names import tag_of
from treegraft.engine.languages.tags import Tag

_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"
# These hold the original document's formatting, which is not text.
_CODES = frozenset({"bpt", "ept", "it", "ph", "ut"})
_NOT_TEXT = frozenset({"", "note", "prop", *_CODES})
# Some tools write their codes as text: numbered placeholders, XLIFF's, or inline HTML.
_ESCAPED_TAG = re.compile(
    r"(?:<|&lt;)(?P<closing>/?)(?P<name>[a-z][\w:-]{0,30}|[0-9]{1,4})"
    r"""(?P<attributes>(?: +[\w:-]+=(?:"[^"<>]*"|'[^'<>]*'|[\w#%-]+))*) *"""
    r"(?P<empty>/?)(?:>|&gt;)",
    re.IGNORECASE,
)
_CODE_NAME = re.compile(r"[a-z]{1,4}[0-9]{1,4}|[abgipux]|[be]x|br|BR|em|strong|span|font|su[bp]")
# These may stand for a word, as in a program's messages, so they stay.
PLACEHOLDER = re.compile(r"[{\[][0-9]{1,3}[}>]|[{<][0-9]{1,3}[\]}]")
_BREAK = re.compile(r"^lb |<br[0-9]*\b|\\(line|par|tab)\b", re.IGNORECASE)
_CHUNK = 2**15


@dataclass(frozen=True, slots=True)
class Unit:
    line: int
    # With the header's source language first.
    texts: dict[Tag, str]
    codes: int
    variants: int

    def sides(self, source: Tag, target: Tag) -> tuple[Tag | None, Tag | None]:
        """Which of its variants are read. One variant is never both sides."""
        chosen = source.choose(it for it in self._like(source) if it != target)
        return chosen, target.choose(it for it in self._like(target) if it != chosen)

    def _like(self, tag: Tag) -> Iterator[Tag]:
        """Where a unit lacks `pt-BR`, its `pt-PT` does not stand in."""
        for it in self.texts:
            if (not tag.region or it.region in ("", tag.region)) and tag.rest in ("", it.rest):
                yield it


def read_units(path: Path, encoding: str | None = None) -> Iterator[Unit]:
    with reading(path) as file, refusing_bad_xml(path, encoding):
        source = None
        for element in _elements(file, encoding):
            if source is None:
                _refuse_entities(path, element)
                source = _tag(element.get("srclang", ""))
            if _name(element) == "tu":
                yield _unit(path, element, source)
            # What has been read is let go, so that memory does not grow with the file.
            element.clear()
            while element.getprevious() is not None:
                del element.getparent()[0]


def _elements(file: BufferedReader, encoding: str | None) -> Iterator[Any]:
    from lxml import etree

    parser = etree.XMLPullParser(
        tag=("{*}header", "{*}tu"),
        encoding=encoding and "utf-8",
        resolve_entities=False,
        no_network=True,
    )
    # libxml2 knows encodings by other names than the rest of the program, and fewer of them.
    text = TextIOWrapper(file, encoding) if encoding else None
    while chunk := text.read(_CHUNK).encode() if text else file.read(_CHUNK):
        parser.feed(chunk)
        yield from (element for _, element in parser.read_events())
    parser.close()
    yield from (element for _, element in parser.read_events())


def choose_languages(units: Iterable[Unit], source: str, target: str) -> tuple[Tag, Tag]:
    """The named languages, or else the commonest. Raises ValueError if that is open."""
    counts, tags = Counter[str](), dict[Tag, None]()
    for unit in units:
        counts.update(list(dict.fromkeys(tag.code for tag in unit.texts)))
        tags |= dict.fromkeys(unit.texts)
    found = ", ".join(map(str, tags)) or "none"
    named = [_offered(name, list(tags), found) if name else None for name in (source, target)]
    taken = {tag.code for tag in named if tag}
    others = [(code, count) for code, count in counts.most_common() if code not in taken]
    needed = named.count(None)
    is_tie = 0 < needed < len(others) and 2 * others[needed][1] > others[needed - 1][1]
    if len(others) < needed or is_tie:
        raise ValueError(f"name the source and the target language; the file's are {found}")
    chosen = {code for code, _ in others[:needed]}
    in_order = (_shared(code, tags) for code in counts if code in chosen)
    first, second = named[0] or next(in_order), named[1] or next(in_order)
    if first.choose(tags) == second.choose(tags):
        raise ValueError(f"{source} and {target} are the same text; the file's are {found}")
    return first, second


def _shared(code: str, tags: Iterable[Tag]) -> Tag:
    """The language, in the one script that is read, and with its variant if it has only one."""
    own = [tag for tag in tags if tag.code == code]
    closest = _tag(code).choose(own) or own[0]
    return (closest if len(own) == 1 else _tag(code))._replace(
        script=closest.stated_script, region=""
    )


def _offered(name: str, tags: list[Tag], found: str) -> Tag:
    """Without the subtags that the file does not have."""
    wanted = _tag(name)
    if closest := wanted.choose(tags):
        return Tag(
            wanted.language,
            wanted.stated_script or closest.stated_script,
            wanted.region if wanted.region == closest.region else "",
            wanted.rest if wanted.rest == closest.rest else _tag(wanted.code).rest,
        )
    # A file that does not state its script may well be in the one asked for.
    if any(tag.code == wanted.code and not tag.stated_script for tag in tags):
        return _tag(wanted.code)
    raise ValueError(f"there is no {name} text; the file's languages are {found}")


def _refuse_entities(path: Path, element: Any) -> None:
    declarations = element.getroottree().docinfo.internalDTD
    if declarations is not None and declarations.entities():
        raise BadInput(
            Problem(str(path), 0, "the file declares XML entities, which TMX has no use for")
        )


def _unit(path: Path, element: Any, source: Tag) -> Unit:
    texts: dict[Tag, str] = {}
    variants = element.findall("{*}tuv")
    codes = sum(_name(it) in _CODES for it in element.iter())
    for variant in variants:
        # Some scripts leave `seg` out, and put the text straight into the variant.
        segments = variant.findall("{*}seg") or [variant]
        text = "".join(piece for segment in segments for piece in _pieces(path, segment))
        if cause := excess(text, "segment"):
            raise BadInput(Problem(str(path), variant.sourceline, cause))
        text, escaped = _without_codes(text)
        codes += escaped
        texts.setdefault(_tag(variant.get(_LANGUAGE) or variant.get("lang", "")), text)
    ordered = dict(sorted(texts.items(), key=lambda item: item[0].language != source.language))
    return Unit(element.sourceline, ordered, codes, len(variants))


def _without_codes(text: str) -> tuple[str, int]:
    """And how many there were. `<Enter>` is text, since nothing closes it."""
    closed = {it["name"].lower() for it in _ESCAPED_TAG.finditer(text) if it["closing"]}
    count = 0

    def replacement(tag: re.Match[str]) -> str:
        nonlocal count
        is_markup = tag["attributes"] or tag["empty"] or tag["name"].lower() in closed
        if not (is_markup or _CODE_NAME.fullmatch(tag["name"])):
            return tag[0]
        count += 1
        return " " * bool(_BREAK.search(f"<{tag['name']}"))

    return _ESCAPED_TAG.sub(replacement, text), count


def _pieces(path: Path, element: Any) -> Iterator[str]:
    from lxml import etree

    yield element.text or ""
    for child in element:
        if child.tag is etree.Entity:
            if f"{child.name};" not in html5:
                cause = f"the entity {child.text} is not defined"
                raise BadInput(Problem(str(path), element.sourceline, cause))
            yield html5[f"{child.name};"]
        elif _name(child) not in _NOT_TEXT:
            yield from _pieces(path, child)
        elif _name(child) in _CODES and _BREAK.search(f"{child.get('type')} {child.text}"):
            yield " "
        yield child.tail or ""


def _name(element: Any) -> str:
    """Empty for a comment or a processing instruction."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def _tag(name: str) -> Tag:
    """A tag that is not understood as a whole still counts as its language."""
    language = re.split("[-_]", name)[0]
    return tag_of(name) or Tag(get_language(language if len(language) < 4 else name).code)
