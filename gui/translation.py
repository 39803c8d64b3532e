"""The window's words, in the user's language. docs/translate.py collects them."""

from PySide6.QtCore import QCoreApplication

CONTEXT = "treegraft"
ENGLISH = "en"
SPOKEN = "spoken_language"


def spoken_language() -> str:
    """The code of the translation that is installed, as zh_CN."""
    application = QCoreApplication.instance()
    return str((application and application.property(SPOKEN)) or ENGLISH)


def tr(text: str, sense: str | None = None, /, **values: object) -> str:
    """`values` fill the text's {fields}. `sense` tells apart two meanings of one English text.

    Only a literal is collected from here. Any other text must be one that the collector knows.
    """
    translated = QCoreApplication.translate(CONTEXT, text, sense)
    return translated.format(**values) if values else translated


def tr_count(one: str, many: str, count: int, /, **values: object) -> str:
    """For a text with a {count}. A translation has as many forms as its language needs."""
    translated = QCoreApplication.translate(CONTEXT, many, None, count)
    return (one if count == 1 and translated == many else translated).format(count=count, **values)
