"""Keys by their place on the keyboard, so that shortcuts work under any layout."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

# The rows of a US keyboard, by the scan code of each row's first key.
_ROWS = {2: "1234567890-=", 16: "qwertyuiop[]", 30: "asdfghjkl;'", 44: "zxcvbnm,./"}
_BY_SCAN_CODE = {first + at: key for first, keys in _ROWS.items() for at, key in enumerate(keys)}
_X11_OFFSET = 8
# macOS has no scan codes, but its virtual key codes name places too.
_BY_MAC_CODE = dict(enumerate("asdfhgzxcv§bqweryt123465=97-80]ou[ip\rlj'k;\\,/nm."))
_SHIFTED = {"/": "?", ";": ":", "-": "_", "=": "+", "1": "!"}
_FIRST_SPECIAL_KEY = 0x01000000


def latin_key(event: QKeyEvent) -> str:
    """What a US layout gives for a key that gave another script; empty for any other key."""
    is_foreign = 0x7F < event.key() < _FIRST_SPECIAL_KEY or not event.text().isascii()
    if not is_foreign:
        return ""
    if sys.platform == "darwin":
        key = _BY_MAC_CODE.get(event.nativeVirtualKey(), "")
    else:
        offset = 0 if sys.platform == "win32" else _X11_OFFSET
        key = _BY_SCAN_CODE.get(event.nativeScanCode() - offset, "")
    shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
    return _SHIFTED.get(key, key) if shifted else key


def latin_shortcut(event: QKeyEvent) -> QKeySequence | None:
    key = latin_key(event)
    if not key:
        return None
    modifiers = event.modifiers()
    if key in _SHIFTED.values():
        modifiers &= ~Qt.KeyboardModifier.ShiftModifier
    return QKeySequence(modifiers.value | ord(key.upper()))
