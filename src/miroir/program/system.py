"""What the program needs of Windows, macOS and Linux."""

import ctypes
import locale
import os
import re
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress

from miroir.locales import choose_language

# Xlib may call these for as long as the process lives, so they must never be collected.
_handlers: list[object] = []


def restore_environment() -> None:
    """PyInstaller points Linux at the program's own libraries, on which a browser can crash."""
    if sys.platform == "linux" and getattr(sys, "frozen", False):
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
        # A worker does need them, and so must start as if it were the first process.
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def language() -> str:
    """The first of the user's languages that Miroir speaks."""
    return choose_language(",".join(re.findall(r"\b([a-z]{2})(?![a-z])[\w.@-]*", _languages())))


def _languages() -> str:
    """As the system writes them, best first: `fr_CA:en`, or `("de-CH", en)`."""
    if sys.platform == "win32":
        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if sys.platform == "darwin":
        # Finder sets no LANG.
        command = ["/usr/bin/defaults", "read", "-g", "AppleLanguages"]
        with suppress(OSError):
            return subprocess.run(command, capture_output=True, text=True).stdout
    names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    return next(filter(None, map(os.environ.get, names)), "")


def draw_sharply() -> None:
    """Windows blurs a program that does not say that it follows the screen's scale."""
    if sys.platform == "win32":
        ctypes.windll.user32.SetProcessDPIAware()


def on_display_lost(finish: Callable[[], object]) -> None:
    """Logging out of Linux may just end the display, and Xlib then ends the process."""

    def handle(_display: object) -> None:
        finish()
        os._exit(0)

    if sys.platform == "linux":
        _handlers.append(ctypes.CFUNCTYPE(None, ctypes.c_void_p)(handle))
        with suppress(OSError):
            ctypes.CDLL("libX11.so.6").XSetIOErrorHandler(_handlers[-1])
