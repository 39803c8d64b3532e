"""Short ways to lay widgets out, and labels that show users' text as plain text."""

import html
from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QGroupBox,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSplitter,
    QVBoxLayout,
    QWidget,
)

from treegraft.engine.languages.names import is_right_to_left

# Stands in a row or a column for the space that is left over.
STRETCH = None
_BUTTON_PADDING = 16
Item = QWidget | QLayout | None


def row(*items: Item, grow: Item = None) -> QBoxLayout:
    """`grow` is the item that takes the spare room."""
    return _filled(QHBoxLayout(), items, grow)


def column(*items: Item, grow: Item = None) -> QBoxLayout:
    return _filled(QVBoxLayout(), items, grow)


def panel(layout: QLayout, margin: int = 0) -> QWidget:
    widget = QWidget()
    layout.setContentsMargins(margin, margin, margin, margin)
    widget.setLayout(layout)
    return widget


def scrolling(widget: QWidget) -> QScrollArea:
    """For what may not fit a small screen."""
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QScrollArea.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(widget)
    return area


def group(title: str, layout: QLayout) -> QGroupBox:
    box = QGroupBox(title)
    box.setLayout(layout)
    return box


def _filled(layout: QBoxLayout, items: tuple[Item, ...], grow: Item) -> QBoxLayout:
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item, int(item is grow))
        else:
            layout.addWidget(item, int(item is grow))
    return layout


def label(text: str = "", *, wrap: bool = False, scale: float = 1, bold: bool = False) -> QLabel:
    widget = QLabel(text)
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setWordWrap(wrap)
    font = widget.font()
    font.setPointSizeF(font.pointSizeF() * scale)
    font.setBold(bold)
    widget.setFont(font)
    return widget


def push_button(text: str, tooltip: str, on_click: Callable[[], object]) -> QPushButton:
    button = QPushButton(text, autoDefault=False)
    described(button, text, tooltip)
    # Narrower than Qt's own least width, so that a row of them fits a small screen.
    button.setMinimumWidth(button.fontMetrics().horizontalAdvance(text) + _BUTTON_PADDING)
    # A click must not take the keys away from the sentence.
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.clicked.connect(lambda: on_click())
    return button


def described(widget: QWidget, name: str, tooltip: str = "") -> None:
    widget.setAccessibleName(name)
    widget.setToolTip(tooltip or name)


def refill(box: QComboBox, choices: Mapping[str, object]) -> None:
    """Gives the box these texts and values, and keeps its choice if that is still among them."""
    chosen = box.currentData()
    box.clear()
    for text, value in choices.items():
        box.addItem(text, value)
        if value == chosen:
            box.setCurrentIndex(box.count() - 1)


def choice_box(name: str, tooltip: str, choices: Mapping[str, object]) -> QComboBox:
    box = QComboBox()
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    described(box, name, tooltip)
    refill(box, choices)
    return box


def open_choice(name: str, hint: str, choices: Sequence[str]) -> QComboBox:
    """A box that may be left empty, and in which anything else may be typed."""
    box = QComboBox(editable=True, minimumContentsLength=20)
    box.addItems(["", *choices])
    described(box, name)
    set_hint(box, hint)
    return box


def set_hint(box: QComboBox, text: str) -> None:
    if field := box.lineEdit():
        field.setPlaceholderText(text)
        described(field, box.accessibleName(), box.toolTip())


def check_box(text: str, tooltip: str) -> QCheckBox:
    box = QCheckBox(text)
    described(box, text, tooltip)
    return box


def splitter(orientation: Qt.Orientation, parts: Mapping[QWidget, int]) -> QSplitter:
    """Each part with its share of the room."""
    widget = QSplitter(orientation, childrenCollapsible=False, handleWidth=12)
    for place, (part, share) in enumerate(parts.items()):
        widget.addWidget(part)
        widget.setStretchFactor(place, share)
    widget.setSizes([1000 * share for share in parts.values()])
    return widget


def isolate(text: str, right_to_left: bool | None = None) -> str:
    """Keeps the text's direction, its own unless one is given, apart from what is around it."""
    if right_to_left is None:
        right_to_left = is_right_to_left(text)
    return ("\u2067" if right_to_left else "\u2066") + text + "\u2069"


def plain_tooltip(text: str) -> str:
    """Qt would read a tooltip that looks like HTML as HTML."""
    return text and f"<qt>{html.escape(text).replace(chr(10), '<br>')}</qt>"
