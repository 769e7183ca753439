"""Looking after an open SQLite file: is it still there, whole, and rid of what was erased?"""

import logging
import os
import shutil
import sqlite3
import threading
from contextlib import ExitStack, suppress
from pathlib import Path

from miroir.store.sqlite_file import WAIT_MS, rewrite_version

_log = logging.getLogger(__name__)
EVERY_S = 0.5
# A checkpoint holds up every table, so it waits until nobody has moved for this many checks.
QUIET_CHECKS = 20
# Rebuilding blocks writes for longer in a larger file, so above this size it waits for a lull.
SMALL_BYTES = 4_000_000
LULL_CHECKS = 120
# Where the header says that a file has a log, which a backup has not.
_MODE_AT, _WITH_LOG = 18, b"\2\2"


class Upkeep:
    """Any thread may ask `misplaced`. The rest is for the one that uses `db`."""

    def __init__(self, path: Path, db: sqlite3.Connection, opened: ExitStack) -> None:
        self._path = path
        self._db = db
        self._opened = opened
        self._files = {name: name.stat() for name in (path, Path(f"{path}-wal"))}
        # Open for as long as `db` is: closing any handle on the file would free SQLite's locks.
        self._header = path.open("rb", buffering=0)
        self._reading = threading.Lock()
        self._overwritten = False
        self._changes = self._quiet = 0
        self._told: str | None = None
        self._log_must_go = self._must_rebuild = self.write_failed = False
        # The last server may have stopped before it could.
        self.forget()

    def misplaced(self) -> str | None:
        """Why a move stored now would not be found by the next server, if it would not."""
        if moved := self._moved():
            return moved
        try:
            if self._is_overwritten():
                return f"{self._path} was overwritten: start the server again"
        except OSError as error:
            return f"{self._path} cannot be read: {error.strerror}"
        return None

    def forget(self) -> None:
        """Get deleted and overwritten rows out of the log, and soon out of the whole file."""
        self._must_rebuild = True
        self._empty_log()

    def tend(self) -> None:
        """Call it every `EVERY_S`."""
        if (problem := self.misplaced()) and problem != self._told:
            _log.error("Games cannot be stored: %s", problem)
            # A file that was moved gets all its games, and one put in its place gets none of them.
            self._log_must_go = True
        self._told = problem
        if self._overwritten:
            return
        if self._log_must_go:
            self._empty_log()
        changes, self._changes = self._changes, self._db.total_changes
        self._quiet = self._quiet + 1 if changes == self._changes else 0
        with suppress(sqlite3.Error):
            if self.write_failed and not problem:
                rewrite_version(self._db, "COMMIT")
                self.write_failed = False
            # So that the file alone is whole, however the server ends.
            if self._quiet == QUIET_CHECKS:
                self._checkpoint("PASSIVE")
            if self._must_rebuild and (self._quiet >= LULL_CHECKS or self._is_small()):
                self._rebuild()

    def close(self) -> None:
        with self._header, self._opened:
            if not self._moved() and self._is_overwritten():
                self._part_from_file()
            self._empty_log()
            if self._must_rebuild:
                self._rebuild()

    def _empty_log(self) -> None:
        """Now, or as soon as no backup is reading it."""
        self._log_must_go = True
        with suppress(sqlite3.Error):
            self._log_must_go = not self._checkpoint("TRUNCATE")

    def _is_small(self) -> bool:
        query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        size: int = self._db.execute(query).fetchone()[0]
        return size <= SMALL_BYTES

    def _rebuild(self) -> None:
        """`secure_delete` misses the stray copies that SQLite leaves when it moves rows about."""
        if self._log_must_go or self.write_failed or self.misplaced():
            return
        self._must_rebuild = False
        try:
            self._db.execute("VACUUM")
        except sqlite3.Error as error:
            _log.warning("%s was not rebuilt, and may hold erased names: %s", self._path, error)
        self._empty_log()

    def _moved(self) -> str | None:
        for name, opened in self._files.items():
            try:
                if not os.path.samestat(name.stat(), opened):
                    return f"{name} was replaced: start the server again"
            except FileNotFoundError:
                return f"{name} was deleted or moved: put it back, or start the server again"
            except OSError as error:
                return f"{name} cannot be reached: {error.strerror}"
        return None

    def _is_overwritten(self) -> bool:
        with self._reading:
            self._header.seek(_MODE_AT)
            self._overwritten |= self._header.read(len(_WITH_LOG)) != _WITH_LOG
        return self._overwritten

    def _part_from_file(self) -> None:
        """Give the name to a copy, or closing would write our log into someone else's games."""
        try:
            shutil.copy(self._path, copy := Path(f"{self._path}.new"))
            copy.replace(self._path)
        except OSError as error:
            _log.error("Copy the backup to %s again: %s", self._path, error)

    def _checkpoint(self, mode: str) -> bool:
        """False if a reader is in the way. Waiting for it would hold up every table."""
        self._db.execute("PRAGMA busy_timeout = 0")
        try:
            return not self._db.execute(f"PRAGMA wal_checkpoint({mode})").fetchone()[0]
        finally:
            self._db.execute(f"PRAGMA busy_timeout = {WAIT_MS}")
