"""Why an XML file cannot be read, with its line."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from treegraft.engine.errors import BadInput, Problem
from treegraft.engine.formats.files import undecodable


@contextmanager
def refusing_bad_xml(path: Path, encoding: str | None) -> Iterator[None]:
    from lxml import etree

    try:
        yield
    except etree.XMLSyntaxError as error:
        cause = f"not valid XML: {' '.join(error.msg.split())}"
        raise BadInput(Problem(str(path), error.lineno or 0, cause)) from None
    except UnicodeError:
        raise undecodable(path, 0, encoding) from None
    except LookupError:
        raise BadInput(Problem(str(path), 0, f"unknown encoding {encoding}")) from None
