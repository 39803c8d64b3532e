"""Fonts that come with the app, for systems that have none for Chinese, Uyghur, Khmer or Thai."""

from functools import cache
from importlib.resources import files

from PySide6.QtGui import QFont, QFontDatabase
from PySide6.QtWidgets import QApplication

_FILES = (
    ("fontpkg_noto_sans", "files/NotoSans[wdth,wght].ttf"),
    ("fontpkg_noto_sans_arabic", "files/NotoSansArabic[wdth,wght].ttf"),
    ("fontpkg_noto_sans_khmer", "files/NotoSansKhmer[wdth,wght].ttf"),
    ("fontpkg_noto_sans_thai", "files/NotoSansThai[wdth,wght].ttf"),
    ("noto_cjk_sans_otc", "NotoSansCJK-Regular.ttc"),
)
_FAMILIES = [
    "Noto Sans",
    "Noto Sans Arabic",
    "Noto Sans Khmer",
    "Noto Sans Thai",
    "Noto Sans CJK SC",
]


@cache
def install_fonts() -> None:
    """The system's font stays first for the interface; ours supply what it lacks."""
    has_system_fonts = bool(QFontDatabase.families())
    for package, name in _FILES:
        QFontDatabase.addApplicationFont(str(files(package) / name))
    font = QApplication.font()
    font.setFamilies([*font.families(), *_FAMILIES] if has_system_fonts else _FAMILIES)
    QApplication.setFont(font)


@cache
def corpus_font(pixels: int) -> QFont:
    """For the corpus's own text. Many system fonts have Arabic, but join Uyghur's letters badly."""
    font = QFont()
    font.setFamilies(_FAMILIES)
    font.setPixelSize(pixels)
    return font
