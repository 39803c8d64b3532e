"""Colours for light and dark, from the Okabe-Ito set, which colour-blind readers can tell apart."""

from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette

from treegraft.engine.annotation import Origin, OriginKind
from treegraft.engine.annotation.doubt import is_doubtful


class Ink(Enum):
    TEXT = auto()
    FAINT = auto()
    PAPER = auto()
    PROJECTED = auto()
    RULE = auto()
    PREDICTED = auto()
    DOUBT = auto()
    SELECTION = auto()
    MOVED = auto()
    # The words that are linked to the selected one.
    COUNTERPART = auto()
    # From the selected word to its head or dependents in other lines.
    GUIDE = auto()


_LIGHT_AND_DARK = {
    Ink.TEXT: ("#1b1b1b", "#eeeeee"),
    Ink.FAINT: ("#6b6b6b", "#a0a0a0"),
    Ink.PAPER: ("#ffffff", "#1e1f22"),
    Ink.PROJECTED: ("#0072b2", "#56b4e9"),
    Ink.RULE: ("#00795a", "#3fc9a0"),
    Ink.PREDICTED: ("#a24d86", "#e39bc6"),
    Ink.DOUBT: ("#c44e00", "#ff9a4d"),
    Ink.SELECTION: ("#d3e9fa", "#27455e"),
    Ink.MOVED: ("#fbf2a8", "#5a5214"),
    Ink.COUNTERPART: ("#cdeedd", "#1f4d3d"),
    Ink.GUIDE: ("#9ccbee", "#3b6a90"),
}
_WINDOW = ("#efefef", "#323336")
_DISABLED = ("#a0a0a0", "#808080")


@dataclass(frozen=True, slots=True)
class Theme:
    dark: bool = False

    @classmethod
    def of(cls, palette: QPalette) -> "Theme":
        return cls(palette.color(QPalette.ColorRole.Base).lightness() < 128)

    def __getitem__(self, ink: Ink) -> QColor:
        return QColor(_LIGHT_AND_DARK[ink][self.dark])


def follow_the_system(application: QGuiApplication) -> None:
    hints = application.styleHints()
    # Queued, since Qt announces the scheme before it takes the desktop's colours for it.
    hints.colorSchemeChanged.connect(use_scheme, Qt.ConnectionType.QueuedConnection)
    use_scheme(hints.colorScheme())


def use_scheme(scheme: Qt.ColorScheme) -> None:
    """The desktop's own colours, unless they are not of its scheme, as on some Linux desktops."""
    QGuiApplication.setPalette(QPalette())
    theme = Theme(dark=scheme is Qt.ColorScheme.Dark)
    if scheme is Qt.ColorScheme.Unknown or Theme.of(QGuiApplication.palette()) == theme:
        return
    palette = QPalette(QColor(_WINDOW[theme.dark]))
    for role, colour in (
        (QPalette.ColorRole.Base, theme[Ink.PAPER]),
        (QPalette.ColorRole.AlternateBase, QColor(_WINDOW[theme.dark])),
        (QPalette.ColorRole.PlaceholderText, theme[Ink.FAINT]),
        (QPalette.ColorRole.Link, theme[Ink.PROJECTED]),
        (QPalette.ColorRole.Highlight, Theme()[Ink.PROJECTED]),
        (QPalette.ColorRole.HighlightedText, Theme()[Ink.PAPER]),
    ):
        palette.setColor(role, colour)
    for role in (
        QPalette.ColorRole.WindowText,
        QPalette.ColorRole.Text,
        QPalette.ColorRole.ButtonText,
    ):
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(_DISABLED[theme.dark]))
    QGuiApplication.setPalette(palette)


@dataclass(frozen=True, slots=True)
class LineStyle:
    ink: Ink
    dashes: Qt.PenStyle = Qt.PenStyle.SolidLine
    width: float = 1.2


CONFIRMED_STYLE = LineStyle(Ink.TEXT, width=2)
ORIGIN_STYLES = {
    OriginKind.CONFIRMED: CONFIRMED_STYLE,
    OriginKind.IMPORTED: LineStyle(Ink.TEXT),
    OriginKind.PROJECTED: LineStyle(Ink.PROJECTED),
    OriginKind.RULE: LineStyle(Ink.RULE, Qt.PenStyle.DashDotLine),
    OriginKind.PREDICTED: LineStyle(Ink.PREDICTED, Qt.PenStyle.DashLine),
}
DOUBT_STYLE = LineStyle(Ink.DOUBT, Qt.PenStyle.DotLine, 1.8)


def style_of(origin: Origin | None) -> LineStyle:
    if origin is None or is_doubtful(origin):
        return DOUBT_STYLE
    return ORIGIN_STYLES[origin.kind]
