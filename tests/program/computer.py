"""A computer with no Python, to which the program was downloaded. Its browser notes addresses."""

import os
import shutil
import socket
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing, contextmanager

from tests.support.classes import bearer
from tests.support.loop import TIMEOUT_S, eventually
from tests.support.site import Site

WINDOWS, MACOS = sys.platform == "win32", sys.platform == "darwin"
_PROGRAM = {"win32": "Miroir/Miroir.exe", "darwin": "Miroir.app/Contents/MacOS/Miroir"}
_BROWSER_FOR_WINDOWS = '@>>"%~dp0opened" echo %1\n'
_BROWSER = '#!/bin/sh\necho "$1$LD_LIBRARY_PATH" >> "${0%/*}/opened"\n'


def unpack(archive, folder):
    """Returns what is double-clicked."""
    if MACOS:
        subprocess.run(["ditto", "-x", "-k", archive, folder], check=True)
    else:
        shutil.unpack_archive(archive, folder)
    return folder / _PROGRAM.get(sys.platform, "Miroir/Miroir")


class Computer(ExitStack):
    def __init__(self, program, home, desktop):
        super().__init__()
        self.program, self.home, self.desktop = program, home, desktop
        data = "Library/Application Support" if MACOS else ".local/share"
        self.db = home / data / "miroir" / "miroir.sqlite3"
        (home / data).mkdir(parents=True)
        browser = home / ("browser.bat" if WINDOWS else "browser")
        browser.write_text(_BROWSER_FOR_WINDOWS if WINDOWS else _BROWSER)
        browser.chmod(0o755)
        (home / "opened").touch()
        kept = ("SYSTEMROOT", "COMSPEC", "TEMP") if WINDOWS else ()
        self.environment = {
            **{name: os.environ[name] for name in kept},
            **desktop.environment,
            "PATH": str(home / "nothing"),
            "HOME": str(home),
            "WIN_PD_OVERRIDE_LOCAL_APPDATA": str(home / data),
            "BROWSER": str(browser),
        }
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]

    @property
    def opened(self):
        """Every address that the browser was given, once its line is whole."""
        return (self.home / "opened").read_text().split("\n")[:-1]

    @property
    def log(self):
        file = self.db.with_name("miroir.log")
        return file.read_text("utf-8") if file.exists() else ""

    def double_click(self, **options):
        command = [self.program, "--port", str(self.port)]
        process = subprocess.Popen(command, env=self.environment, cwd=self.home, **options)
        self.enter_context(process)
        self.callback(process.kill)
        return process

    @contextmanager
    def running(self, **options):
        before = len(self.opened)
        process = self.double_click(**options)
        eventually(lambda: self.opened[before:] or process.poll() is not None)
        assert process.poll() is None, "the program ended as it started"
        url, _, secret = self.opened[before].partition("#launcher/")
        with Site(url) as site:
            site.process = process
            site.wifi = lambda how: site.request(how, "api/wifi", headers=bearer(secret)).json
            yield site

    def quit(self, process):
        """A press is lost on a window that is still being drawn, so it is repeated."""
        eventually(lambda: self.desktop.quit(process) or process.poll() is not None)

    def stored_codes(self, process):
        """Once the process has ended, from a copy of the one file."""
        process.wait(TIMEOUT_S)
        left = {file.name for file in self.db.parent.iterdir()}
        assert left == {"miroir.sqlite3", "miroir.sqlite3.lock", "miroir.log"}, left
        with closing(sqlite3.connect(shutil.copy(self.db, self.home / "copy"))) as copy:
            assert copy.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            return {code for (code,) in copy.execute("SELECT code FROM tables")}
