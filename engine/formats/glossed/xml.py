"""The XML of FLEx and ELAN. No DTD is fetched, and no entity expanded."""

from pathlib import Path
from typing import Any

from treegraft.engine.errors import BadInput, Problem
from treegraft.engine.formats.files import reading
from treegraft.engine.formats.glossed.model import check_length, check_size, clean
from treegraft.engine.formats.xml_errors import refusing_bad_xml


def read_xml(path: Path, encoding: str | None) -> Any:
    from lxml import etree

    check_size(path)
    with reading(path) as file:
        data = file.read()
    parser = etree.XMLParser(
        encoding=encoding and "utf-8",
        resolve_entities=False,
        no_network=True,
        remove_comments=True,
        remove_pis=True,
    )
    with refusing_bad_xml(path, encoding):
        root = etree.fromstring(data.decode(encoding).encode() if encoding else data, parser)
    declarations: Any = root.getroottree().docinfo.internalDTD
    if (declarations is not None and declarations.entities()) or any(
        True for _ in root.iter(etree.Entity)
    ):
        cause = "the file has XML entities of its own, which neither FLEx nor ELAN writes"
        raise BadInput(Problem(str(path), 0, cause))
    return root


def text_in(element: Any, path: Path) -> str:
    """With that of its children, such as FLEx's runs, but not the indentation between them."""
    text = element.text or ""
    if len(element):
        text = "".join(it for it in element.itertext() if it.strip() or "\n" not in it)
    return clean(check_length(text, path, element.sourceline))
