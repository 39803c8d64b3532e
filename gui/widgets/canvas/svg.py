"""A diagram as SVG. Qt's own generator cuts each word into runs of glyphs; here it stays whole."""

from collections.abc import Iterable
from typing import Any
from xml.etree.ElementTree import Element, SubElement, tostring

from PySide6.QtGui import QPainterPath

from treegraft.engine.formats.sides import one_line
from treegraft.gui.theme import Ink, Theme
from treegraft.gui.widgets.canvas.diagram import Diagram
from treegraft.gui.widgets.canvas.painting import pen_for
from treegraft.gui.widgets.canvas.shapes import Part, font_of

_COMMANDS = {
    QPainterPath.ElementType.MoveToElement: "M",
    QPainterPath.ElementType.LineToElement: "L",
    QPainterPath.ElementType.CurveToElement: "C",
}
# How far the baseline lies below the middle of a line, in ems.
_BASELINE = 0.35


def format_svg(diagram: Diagram) -> bytes:
    theme, size = Theme(), diagram.size.toSize()
    svg = Element(
        "svg", xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {size.width()} {size.height()}"
    )
    svg.set("font-family", ", ".join([*font_of(Part.FORM).families(), "sans-serif"]))

    def add(tag: str, **attributes: str | float) -> Element:
        texts = {
            name.replace("_", "-"): it if isinstance(it, str) else f"{it:.1f}"
            for name, it in attributes.items()
        }
        return SubElement(svg, tag, texts)

    for stroke in diagram.shapes.strokes:
        colour, width = theme[stroke.style.ink].name(), stroke.style.width
        dashes = " ".join(f"{it * width:.1f}" for it in pen_for(stroke.style, theme).dashPattern())
        add(
            "path",
            d=_outline(stroke.path),
            fill="none",
            stroke=colour,
            stroke_width=width,
            stroke_dasharray=dashes or "none",
        )
        if stroke.arrow is not None:
            points = (f"{point.x():.1f},{point.y():.1f}" for point in stroke.arrow.toList())
            add("polygon", points=" ".join(points), fill=colour)
    for text in filter(lambda it: it.text, diagram.shapes.texts):
        rect, pixels = text.rect, font_of(text.part).pixelSize()
        if text.part is Part.LABEL:
            add(
                "rect",
                x=rect.x(),
                y=rect.y(),
                width=rect.width(),
                height=rect.height(),
                fill=theme[Ink.PAPER].name(),
            )
        x, y = rect.center().x(), rect.center().y() + _BASELINE * pixels
        element = add(
            "text", x=x, y=y, font_size=pixels, text_anchor="middle", fill=theme[text.ink].name()
        )
        # XML has no way to hold a control character.
        element.text = one_line(text.text)
    document: bytes = tostring(svg, encoding="utf-8", xml_declaration=True)
    return document


def _outline(path: QPainterPath) -> str:
    # PySide6 6.9's stubs lack the fields of an element.
    elements: Iterable[Any] = map(path.elementAt, range(path.elementCount()))
    return " ".join(f"{_COMMANDS.get(it.type, '')}{it.x:.1f},{it.y:.1f}" for it in elements)
