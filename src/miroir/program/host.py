"""The server in a thread of its own, since a window must have the main one. No Tk is here."""

import logging
import os
import secrets
import threading
import webbrowser
from enum import Enum, auto

from miroir.server.config import THIS_COMPUTER, Config
from miroir.server.http.invitation import url_of
from miroir.server.launcher import Launcher
from miroir.server.listener import CannotListen, listen
from miroir.server.run import Remote, run
from miroir.store import InUse, ReadOnly, StoreError, TooNew
from miroir.store.location import Location, default_db, read_location

_log = logging.getLogger(__name__)
# The first that fits gives the sentence.
_SENTENCES = {
    CannotListen: "program.portTaken",
    InUse: "program.inUse",
    ReadOnly: "program.readOnly",
    TooNew: "program.tooNew",
    StoreError: "program.unreadable",
    Exception: "program.unexpected",
}


class Phase(Enum):
    STARTING = auto()
    RUNNING = auto()
    # Another Miroir was running already, and `address` is its.
    ELSEWHERE = auto()
    FAILED = auto()
    STOPPED = auto()


class Host:
    """The window reads these attributes several times a second."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.db: Location = default_db()
        self.phase = Phase.STARTING
        self.remote = Remote()
        self.address = ""
        # The key of the sentence that says why it failed.
        self.failure = ""
        self.no_browser = False
        self._thread = threading.Thread(target=self._run, name="server")

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        """Returns once the database is closed."""
        self.remote.stop = True
        self._thread.join()

    def open_browser(self) -> threading.Thread:
        """In a thread, since some browsers do not return until they are closed."""

        def open_it() -> None:
            self.no_browser = not webbrowser.open(self.address)
            if self.no_browser:
                _log.warning("No browser could be opened")

        thread = threading.Thread(target=open_it, name="browser", daemon=True)
        thread.start()
        return thread

    def _run(self) -> None:
        try:
            self.phase = self._serve()
        except Exception as error:
            self.failure = next(key for kind, key in _SENTENCES.items() if isinstance(error, kind))
            _log.exception("Miroir cannot run (%s)", self.failure)
            self.phase = Phase.FAILED

    def _serve(self) -> Phase:
        if chosen := os.environ.get("MIROIR_DB"):
            self.db = read_location(chosen)
        config = Config(is_program=True, launcher_secret=secrets.token_urlsafe())
        launcher = Launcher(self.db, config.launcher_secret)
        try:
            with listen(THIS_COMPUTER, self.port) as listener, launcher:
                url = url_of(THIS_COMPUTER, listener.getsockname()[1])

                def on_ready() -> None:
                    self.address = launcher.serving(url)
                    self.phase = Phase.RUNNING
                    _log.info("Miroir is ready: %s", url)
                    self.open_browser()

                run(listener, self.db, config, on_ready, self.remote)
        except (CannotListen, InUse):
            if not (running := launcher.find_running(self.port)):
                raise
            _log.info("Miroir is already running")
            self.address = running
            return Phase.ELSEWHERE
        _log.info("Miroir has stopped")
        return Phase.STOPPED
