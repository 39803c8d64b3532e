"""TMX translation memories. No DTD is fetched and no entity is expanded."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from treegraft.engine.errors import BadInput, Problem
from treegraft.engine.formats.files import reading
from treegraft.engine.languages import get_language
from treegraft.engine.limits import MAX_LINE_CHARACTERS

_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"
# These hold the original document's formatting, which is not text.
_CODES = frozenset({"bpt", "ept", "it", "ph", "ut"})
_BREAK = re.compile(r"^lb |<br\b|\\(line|par|tab)\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Unit:
    line: int
    # By language code, with the header's source language first.
    texts: dict[str, str]
    codes: int
    variants: int


def read_units(path: Path, encoding: str | None = None) -> Iterator[Unit]:
    from lxml import etree

    with reading(path) as file:
        events = etree.iterparse(
            file,
            tag=("{*}header", "{*}tu"),
            encoding=encoding,
            resolve_entities=False,
            no_network=True,
        )
        source = None
        try:
            for _, element in events:
                if source is None:
                    _refuse_entities(path, element)
                    source = _code(element.get("srclang", ""))
                if _name(element) == "tu":
                    yield _unit(path, element, source)
                # What has been read is let go, so that memory does not grow with the file.
                element.clear()
                while element.getprevious() is not None:
                    del element.getparent()[0]
        except etree.XMLSyntaxError as error:
            cause = f"not valid XML: {' '.join(error.msg.split())}"
            raise BadInput(Problem(str(path), error.lineno or 0, cause)) from None
        except LookupError:
            raise BadInput(Problem(str(path), 0, f"unknown encoding {encoding}")) from None


def choose_languages(units: Iterable[Unit], source: str, target: str) -> tuple[str, str]:
    """The named languages, or else the commonest. Raises ValueError if that is open."""
    counts = Counter(code for unit in units for code in unit.texts)
    named = [name and get_language(name).code for name in (source, target)]
    found = ", ".join(counts) or "none"
    if missing := [code for code in named if code and code not in counts]:
        raise ValueError(f"there is no {missing[0]} text; the file's languages are {found}")
    others = [(code, count) for code, count in counts.most_common() if code not in named]
    needed = named.count("")
    if len(others) < needed or (
        0 < needed < len(others) and 2 * others[needed][1] > others[needed - 1][1]
    ):
        raise ValueError(f"name the source and the target language; the file's are {found}")
    chosen = {code for code, _ in others[:needed]}
    in_order = (code for code in counts if code in chosen)
    return named[0] or next(in_order), named[1] or next(in_order)


def _refuse_entities(path: Path, element: Any) -> None:
    declarations = element.getroottree().docinfo.internalDTD
    if declarations is not None and declarations.entities():
        raise BadInput(
            Problem(str(path), 0, "the file declares XML entities, which TMX has no use for")
        )


def _unit(path: Path, element: Any, source: str) -> Unit:
    texts: dict[str, str] = {}
    variants = element.findall("{*}tuv")
    for variant in variants:
        text = "".join(piece for segment in variant.findall("{*}seg") for piece in _pieces(segment))
        if len(text) > MAX_LINE_CHARACTERS:
            cause = f"the segment is longer than {MAX_LINE_CHARACTERS:,} characters"
            raise BadInput(Problem(str(path), variant.sourceline, cause))
        texts.setdefault(_code(variant.get(_LANGUAGE) or variant.get("lang", "")), text)
    ordered = dict(sorted(texts.items(), key=lambda item: item[0] != source))
    return Unit(
        element.sourceline,
        ordered,
        sum(_name(it) in _CODES for it in element.iter()),
        len(variants),
    )


def _pieces(element: Any) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        if _name(child) not in ("", *_CODES):
            yield from _pieces(child)
        elif _BREAK.search(f"{child.get('type')} {child.text}"):
            yield " "
        yield child.tail or ""


def _name(element: Any) -> str:
    """Empty for a comment or a processing instruction."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def _code(tag: str) -> str:
    return get_language(tag.replace("_", "-").partition("-")[0]).code
