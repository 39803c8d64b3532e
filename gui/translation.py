"""The window's words, in the user's language."""

from PySide6.QtCore import QCoreApplication

CONTEXT = "treegraft"


def tr(text: str, /, **values: object) -> str:
    """`text` is a literal, so that it can be collected. `values` fill its {fields}."""
    translated = QCoreApplication.translate(CONTEXT, text)
    return translated.format(**values) if values else translated
