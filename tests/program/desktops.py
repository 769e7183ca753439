"""What a person does to the program's window, on each system."""

import ctypes
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

from tests.support.loop import eventually
from tools import programs


class Linux:
    """A screen of its own, which logging out ends."""

    def __init__(self):
        programs.require(programs.TO_TRY_THE_PROGRAM)
        screen = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset"]
        self._xvfb = subprocess.Popen(screen, stdout=subprocess.PIPE)
        self.environment = {"DISPLAY": f":{int(self._xvfb.stdout.readline())}"}

    def _xdotool(self, *arguments):
        command = [shutil.which("xdotool"), *arguments]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout

    def windows(self, process):
        return self._xdotool("search", "--onlyvisible", "--name", "^Miroir$").split()

    def quit(self, process):
        """Its button is always in the bottom right corner."""
        for window in self.windows(process):
            if size := re.search(r"(\d+)x(\d+)", self._xdotool("getwindowgeometry", window)):
                x, y = int(size[1]) - 60, int(size[2]) - 35
                self._xdotool("mousemove", "--window", window, str(x), str(y), "click", "1")

    def escape(self):
        self._xdotool("key", "Escape")

    def log_out(self, process):
        self.close()

    def close(self):
        with self._xvfb:
            self._xvfb.terminate()


class Windows:
    WM_CLOSE, WM_QUERYENDSESSION, WM_ENDSESSION = 0x10, 0x11, 0x16

    def __init__(self):
        self.environment = {}
        self._user = ctypes.windll.user32

    def windows(self, process):
        found, window, owner = [], 0, ctypes.c_ulong()
        while window := self._user.FindWindowExW(None, window, "TkTopLevel", "Miroir"):
            self._user.GetWindowThreadProcessId(window, ctypes.byref(owner))
            if owner.value == process.pid and self._user.IsWindowVisible(window):
                found.append(window)
        return found

    def quit(self, process):
        for window in self.windows(process):
            self._user.PostMessageW(window, self.WM_CLOSE, 0, 0)

    def log_out(self, process):
        """As Windows does it: two messages, and no more time once they are answered."""
        [window] = eventually(lambda: self.windows(process))
        self._user.SendMessageW(window, self.WM_QUERYENDSESSION, 0, 0)
        self._user.SendMessageW(window, self.WM_ENDSESSION, 1, 0)
        process.kill()

    def close(self):
        pass


class MacOS:
    """Quit in the menu and logging out are one event."""

    def __init__(self):
        self.environment = {}

    def _ask(self, process, what):
        program = f"$.NSRunningApplication.runningApplicationWithProcessIdentifier({process.pid})"
        command = [
            "osascript",
            "-l",
            "JavaScript",
            "-e",
            f"ObjC.import('AppKit'); {program}.{what}",
        ]
        return subprocess.run(command, capture_output=True, text=True).stdout.strip()

    def windows(self, process):
        """Listing another program's windows needs a permission, so its event loop stands in."""
        return self._ask(process, "finishedLaunching") == "true"

    def quit(self, process):
        if self.windows(process):
            self._ask(process, "terminate")

    def log_out(self, process):
        eventually(lambda: self.windows(process))
        self.quit(process)

    def close(self):
        pass


@contextmanager
def desktop():
    made = {"win32": Windows, "darwin": MacOS}.get(sys.platform, Linux)()
    try:
        yield made
    finally:
        made.close()
