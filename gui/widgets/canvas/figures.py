"""Saves a diagram as a picture, always dark on white."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF
from PySide6.QtGui import QImage, QImageWriter, QPageSize, QPaintDevice, QPainter, QPdfWriter

from treegraft.engine.formats.files import write_bytes
from treegraft.gui.theme import Ink, Theme
from treegraft.gui.widgets.canvas.diagram import Diagram
from treegraft.gui.widgets.canvas.painting import paint
from treegraft.gui.widgets.canvas.svg import format_svg

_PNG_SCALE = 3
_PNG_WIDEST = 16_000
_POINTS_PER_INCH = 72


def save_picture(diagram: Diagram, path: Path) -> None:
    """As SVG, PDF or PNG, by the file's extension."""
    write_bytes(path, WRITERS[path.suffix.lower()](diagram))


def _pdf(diagram: Diagram) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setResolution(_POINTS_PER_INCH)
    exactly = QPageSize.SizeMatchPolicy.ExactMatch
    writer.setPageSize(QPageSize(diagram.size, QPageSize.Unit.Point, "", exactly))
    writer.setPageMargins(QMarginsF())
    _draw(diagram, writer)
    return bytes(buffer.data().data())


def _png(diagram: Diagram) -> bytes:
    scale = min(_PNG_SCALE, _PNG_WIDEST / diagram.size.width())
    image = QImage((diagram.size * scale).toSize(), QImage.Format.Format_RGB32)
    image.fill(Theme()[Ink.PAPER])
    _draw(diagram, image, scale)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def _draw(diagram: Diagram, device: QPaintDevice, scale: float = 1) -> None:
    with QPainter(device) as painter:
        painter.scale(scale, scale)
        paint(painter, diagram.shapes, Theme())


WRITERS = {".svg": format_svg, ".pdf": _pdf, ".png": _png}
