"""The real `miroir serve`, in a process of its own."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.loop import TIMEOUT_S, eventually
from tests.support.site import Site

# This computer's name on the tests' made-up network. A server answers only to its own names.
LAN_HOST = "miroir.test"
_NAMED = f"import socket; socket.getfqdn = lambda name='': {LAN_HOST!r}"
MIROIR = [sys.executable, "-c", f"{_NAMED}; from miroir.cli import main; main()"]


class Server(Site):
    """`with Server("--no-rate-limits") as server:` serves a new database on a free port."""

    def __init__(self, *flags, db=None, command=(*MIROIR, "serve")):
        super().__init__(url=None)
        self._folder = tempfile.TemporaryDirectory(prefix="miroir-")
        self._log = Path(self._folder.name, "log")
        self._log.touch()
        self.db = db or Path(self._folder.name, "games.sqlite3")
        self.command = command
        self.flags = flags
        self.port = 0
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        super().__exit__()
        self.kill()
        self._folder.cleanup()

    @property
    def log(self):
        """Standard output and error, of every run so far."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    def start(self):
        """Start, on the same port and database as last time, and wait until ready."""
        self._seen = seen = len(self.log)
        command = [*self.command, "--port", str(self.port), "--db", str(self.db), *self.flags]
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(command, stdout=log, stderr=log)

        def ready():
            assert self.process.poll() is None, self.log
            return re.search(r"ready: (http://\S+:(\d+)/)\s.*Ctrl-C", self.log[seen:], re.DOTALL)

        try:
            found = eventually(ready)
        except BaseException:
            self.kill()
            raise
        self.url, self.port = found[1], int(found[2])
        return self

    def kill(self):
        """End it with no warning, as `kill -9` does."""
        self.process.kill()
        self.process.wait()

    def stop(self):
        """Ask it to stop, and return its exit status."""
        self.process.terminate()
        return self.process.wait(TIMEOUT_S)


class Launched(Server):
    """Plain `miroir`, on a made-up Wi-Fi. The address for the browser is printed, not opened."""

    def __init__(self, *flags):
        program = """if True:
            import ifaddr, os, webbrowser, miroir.cli
            webbrowser.open = lambda url: os.write(1, f"opened {url}\\n".encode())
            wifi = ifaddr.Adapter("wlan0", "wlan0", [ifaddr.IP("192.168.1.20", 24, "wlan0")])
            ifaddr.get_adapters = lambda: [wifi]
            miroir.cli.main()"""
        super().__init__(*flags, command=(sys.executable, "-c", f"{_NAMED}\n{program}"))

    @property
    def opened(self):
        return eventually(lambda: re.search(r"opened (\S+)\n", self.log[self._seen :]))[1]
