"""The address that a launch opens in the browser, and how a second launch learns it."""

import json
import os
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from miroir.protocol.errors import Code
from miroir.server.config import THIS_COMPUTER
from miroir.server.http.invitation import url_of
from miroir.store.location import Location

# A Miroir that is still starting has its port, and answers once it is ready.
_ANSWER_S = 5


class Launcher:
    """Within a `with` block, keeps the address in a note beside the database, for this user."""

    def __init__(self, db: Location, secret: str | None) -> None:
        self._secret = secret
        self._note = Path(f"{db}.launcher") if isinstance(db, Path) else None
        self._written: Path | None = None

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        if self._written:
            with suppress(OSError):
                self._written.unlink()

    def serving(self, url: str) -> str:
        """The address for the browser. Only the server that has the database may call this."""
        if not self._secret:
            return url
        # What follows "#" is never sent, so it reaches no log.
        address = f"{url}#launcher/{self._secret}"
        if self._note:
            # Without the note, a second launch only lacks the Wi-Fi button.
            with suppress(OSError), open(self._note, "w", opener=_privately) as note:
                self._written = self._note
                note.write(address)
        return address

    def find_running(self, port: int) -> str | None:
        """The address for the browser, if it is a Miroir that has this port."""
        if not _is_miroir(port):
            return None
        url = url_of(THIS_COMPUTER, port)
        with suppress(OSError, ValueError):
            if self._note and (address := self._note.read_text()).startswith(url):
                return address
        return url


def _privately(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def _is_miroir(port: int) -> bool:
    """Any web server may answer /healthz, but only Miroir refuses this in these words."""
    try:
        with closing(HTTPConnection(THIS_COMPUTER, port, timeout=_ANSWER_S)) as connection:
            connection.request("GET", "/api/wifi")
            answer = json.loads(connection.getresponse().read(1000))
    except (OSError, HTTPException, ValueError):
        return False
    return isinstance(answer, dict) and answer.get("code") == Code.BAD_TOKEN
