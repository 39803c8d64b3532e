"""A pair laid out: the source tree above, the links between, the target tree below."""

from PySide6.QtCore import QPointF, QSizeF, Qt
from PySide6.QtGui import QPainterPath

from treegraft.engine.annotation import Link, Pair, Sentence, Side
from treegraft.engine.languages import Language
from treegraft.gui.theme import CONFIRMED_STYLE, DOUBT_STYLE, Ink, LineStyle, style_of
from treegraft.gui.widgets.canvas.band import Band
from treegraft.gui.widgets.canvas.picture import MARGIN, Picture
from treegraft.gui.widgets.canvas.shapes import Options, Stroke, WordRef

_LINKS_HEIGHT = 80.0


class Diagram(Picture):
    def __init__(
        self,
        pair: Pair,
        source: Language,
        target: Language,
        options: Options,
        rival: Sentence | None = None,
    ) -> None:
        """`rival` is a second tree over the words of a target that has no source."""
        super().__init__()
        self.options = options
        has_source = bool(pair.source.words)
        bands = {
            side: Band(
                pair,
                side,
                language,
                options,
                below=has_source and side is Side.TARGET,
                rival=rival,
            )
            for side, language in zip(Side, (source, target), strict=True)
            if pair.side(side).words
        }
        # With no source tree above, the links get its room.
        gap = _LINKS_HEIGHT if options.source_arcs else 2 * _LINKS_HEIGHT
        width, y = max((band.width for band in bands.values()), default=0), MARGIN
        for side, band in bands.items():
            self.right_to_left[side] = band.right_to_left
            corner = QPointF(MARGIN + (width - band.width) / 2, y)
            band.draw(self.shapes, corner)
            y += band.height + gap
        self.size = QSizeF(width + 2 * MARGIN, y + MARGIN - gap * bool(bands))
        self.shapes.strokes += map(self._link, pair.links)
        self.pair_up(pair.links)

    def _link(self, link: Link) -> Stroke:
        upper = self.shapes.boxes[WordRef(Side.SOURCE, link.source)]
        lower = self.shapes.boxes[WordRef(Side.TARGET, link.target)]
        path = QPainterPath(QPointF(upper.center().x(), upper.bottom() + 1))
        path.lineTo(lower.center().x(), lower.top() - 1)
        return Stroke(path, link_style(link), link.cell)


def link_style(link: Link) -> LineStyle:
    if not link.sure:
        return LineStyle(Ink.TEXT, Qt.PenStyle.DashLine)
    style = style_of(link.origin)
    # Quieter than the arcs, which are what the user reads.
    return style if style in (CONFIRMED_STYLE, DOUBT_STYLE) else LineStyle(Ink.FAINT, width=1)
