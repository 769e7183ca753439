"""Opening a SQLite file: one server at a time, and a schema that is up to date."""

import os
import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Literal

from miroir.store import InUse, ReadOnly, StoreError, TooNew

_APPLICATION_ID = int.from_bytes(b"Miro")
# For another program that is writing to the file.
WAIT_MS = 2000
# The first version of the schema that has classes.
WITH_CLASSES = 2

# Step n takes a database from version n to n + 1. Add steps; never edit a released one.
MIGRATIONS = (
    """
    CREATE TABLE tables (
        id INTEGER PRIMARY KEY,
        code TEXT NOT NULL UNIQUE,
        started INTEGER NOT NULL
    );
    CREATE INDEX lobbies ON tables (id) WHERE NOT started;
    CREATE TABLE events (
        table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        at INTEGER NOT NULL,
        body TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
    """,
    # A class is stored as started, since it is not a lobby.
    """
    ALTER TABLE tables ADD COLUMN is_class INTEGER NOT NULL DEFAULT 0;
    CREATE INDEX classes ON tables (id) WHERE is_class;
    """,
)


def open_file(path: Path) -> tuple[sqlite3.Connection, ExitStack]:
    """The connection, and what closes it and frees the file for another server."""
    try:
        with ExitStack() as opened:
            path = path.resolve()
            path.parent.mkdir(parents=True, exist_ok=True)
            opened.enter_context(closing(_lock(path)))
            db = opened.enter_context(closing(_connect(path, wait_s=WAIT_MS / 1000)))
            version = schema_version(db, path)
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = FULL")
            db.execute("PRAGMA fullfsync = ON")  # macOS only empties the drive's cache if asked
            # A checkpoint holds up every table, so make it rare: the log grows to 16 MB first.
            db.execute("PRAGMA wal_autocheckpoint = 4000")
            db.execute("PRAGMA foreign_keys = ON")
            db.execute("PRAGMA secure_delete = ON")
            for number, step in enumerate(MIGRATIONS[version:], version + 1):
                db.executescript(
                    f"BEGIN IMMEDIATE; {step}; PRAGMA application_id = {_APPLICATION_ID};"
                    f"PRAGMA user_version = {number}; COMMIT;"
                )
            # SQLite opens a file that it may only read, and says nothing until the first write.
            rewrite_version(db, "ROLLBACK")
            return db, opened.pop_all()
    except (OSError, sqlite3.Error) as error:
        if _read_only(path):
            raise ReadOnly(
                f"cannot write to {path}: it, its folder or its disk is read-only. "
                "Choose another file with --db"
            ) from error
        raise StoreError(f"cannot open the database {path}: {error}") from error


def schema_version(db: sqlite3.Connection, path: Path) -> int:
    """Refuses a file that this code must not touch."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    ours = db.execute("PRAGMA application_id").fetchone()[0] == _APPLICATION_ID
    if not ours and (version or db.execute("SELECT 1 FROM sqlite_master").fetchone()):
        raise StoreError(f"{path} is another program's database: choose another file")
    if version > len(MIGRATIONS):
        raise TooNew(
            f"{path} was saved by a newer Miroir (schema {version}; this one knows "
            f"{len(MIGRATIONS)}): upgrade Miroir"
        )
    return version


def rewrite_version(db: sqlite3.Connection, end: Literal["COMMIT", "ROLLBACK"]) -> None:
    """A write that changes nothing, to learn whether one can be made. A commit needs space too."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
        db.execute(end)


def _read_only(path: Path) -> bool:
    """On a first start, the file's own folder may be what could not be made."""
    existing = [place for place in (path, *path.parents) if os.access(place, os.F_OK)]
    needed = existing[:2] if path in existing else existing[:1]
    return not all(os.access(place, os.W_OK) for place in needed)


def _connect(path: Path, wait_s: float) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=wait_s, isolation_level=None, check_same_thread=False)


def _lock(path: Path) -> sqlite3.Connection:
    """SQLite's own lock on a file beside ours: it is portable, and dies with its process."""
    lock = _connect(path.with_name(f"{path.name}.lock"), wait_s=0.5)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        lock.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise InUse(
            f"another Miroir server is using {path}: stop it, or choose another file with --db"
        ) from None
    return lock
