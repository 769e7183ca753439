"""Reading a SQLite file whole, even while a server writes to it."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath

from miroir.store import StoreError
from miroir.store.cleaning import overdue_bodies
from miroir.store.sqlite_file import WITH_CLASSES, schema_version


@contextmanager
def snapshot(path: Path) -> Iterator[sqlite3.Connection]:
    """The file as it is now. A server is not held up, and its later moves are not seen."""
    if not path.is_file():
        raise StoreError(f"there is no file {path}")
    try:
        uri = read_only_uri(path.resolve())
        with closing(sqlite3.connect(uri, uri=True, isolation_level=None)) as db:
            db.execute("BEGIN")
            if not schema_version(db, path):
                raise StoreError(f"{path} is empty: it is not a Miroir database")
            yield db
    except sqlite3.Error as error:
        raise StoreError(f"cannot read {path}: {error}") from error


def read_only_uri(path: PurePath) -> str:
    # SQLite refuses a host in a URI. It takes a Windows network path as a path with two slashes.
    rest = path.as_uri().removeprefix("file://")
    return f"file://{rest if rest.startswith('/') else f'//{rest}'}?mode=ro"


def back_up(source: Path, target: Path) -> int:
    """Write a new file that stands alone, and say how many tables it holds."""
    # SQLite would replay a log that was left beside the copy, and spoil it.
    for taken in (target, Path(f"{target}-wal"), Path(f"{target}-journal")):
        if os.path.lexists(taken):
            raise StoreError(f"{taken} already exists: choose another name, or remove it")
    try:
        with (
            snapshot(source) as db,
            tempfile.TemporaryDirectory(prefix=".miroir-", dir=target.parent) as folder,
        ):
            draft = Path(folder, "copy")
            draft.touch(0o600)
            with closing(sqlite3.connect(draft, isolation_level=None)) as copy:
                db.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
                if (verdict := copy.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
                    raise StoreError(f"{source} is damaged: {verdict}")
                _clean(copy, source)
                tables: int = copy.execute("SELECT count(*) FROM tables").fetchone()[0]
            # The name is taken only once the copy is whole, and only if it is still free.
            target.touch(exist_ok=False)
            draft.replace(target)
            return tables
    except OSError as error:
        raise StoreError(f"cannot write {target}: {error.strerror}") from error


def _clean(copy: sqlite3.Connection, source: Path) -> None:
    """The source may be an earlier release's, or its server may not have rebuilt it yet."""
    if schema_version(copy, source) >= WITH_CLASSES:
        read = "SELECT CAST(body AS BLOB) FROM events WHERE table_id = ? ORDER BY number"
        erase = "UPDATE events SET body = ? WHERE table_id = ? AND number = ?"
        with copy:
            copy.execute("BEGIN")
            for (table,) in copy.execute("SELECT id FROM tables WHERE is_class").fetchall():
                blanks = overdue_bodies([body for (body,) in copy.execute(read, [table])])
                copy.executemany(erase, [(body, table, number) for number, body in blanks.items()])
    copy.execute("VACUUM")
