"""Names the system packages that Qt needs on Linux, before Qt aborts for want of them."""

import ctypes
import os
import sys
from collections.abc import Callable, Mapping

# Each library that Qt's wheels link to, and the Debian package that holds it.
_ALWAYS = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
_ON_X11 = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def what_is_missing(
    environment: Mapping[str, str] = os.environ, loads: Callable[[str], bool] = _loads
) -> str:
    """What to tell the user; empty if the window can open."""
    if not sys.platform.startswith("linux"):
        return ""
    platform = environment.get("QT_QPA_PLATFORM") or (
        "wayland" if environment.get("WAYLAND_DISPLAY") else "xcb"
    )
    needed = _ALWAYS | _ON_X11 if platform == "xcb" else _ALWAYS
    if missing := {library: package for library, package in needed.items() if not loads(library)}:
        return (
            f"treegraft's window needs these system libraries: {', '.join(missing)}\n"
            f"On Debian or Ubuntu:  sudo apt install {' '.join(missing.values())}"
        )
    if platform == "xcb" and not environment.get("DISPLAY"):
        return "There is no screen to open the window on. For the commands, see treegraft --help."
    return ""
