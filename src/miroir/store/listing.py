"""Reading every stored class, even while a server runs."""

from collections.abc import AsyncIterator, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from miroir.store import codec
from miroir.store.backup import snapshot
from miroir.store.location import Location, PostgresUrl
from miroir.store.sqlite_file import WITH_CLASSES, schema_version


class Listed(NamedTuple):
    code: str
    changed_at: int
    # `None` stands for one that cannot be read.
    events: list[Any]


async def every_class(location: Location) -> AsyncIterator[Listed]:
    """In order of opening."""
    if isinstance(location, Path):
        for listed in _in_file(location):
            yield listed
    else:
        async for listed in _in_postgres(location):
            yield listed


def _in_file(path: Path) -> Iterator[Listed]:
    query = "SELECT at, CAST(body AS BLOB) FROM events WHERE table_id = ? ORDER BY number"
    with snapshot(path) as db:
        # The file is only read, so one from before classes has not been migrated.
        if schema_version(db, path) < WITH_CLASSES:
            return
        for table_id, code in db.execute("SELECT id, code FROM tables WHERE is_class ORDER BY id"):
            if rows := db.execute(query, [table_id]).fetchall():
                yield _listed(code, rows)


async def _in_postgres(url: PostgresUrl) -> AsyncIterator[Listed]:
    from miroir.store.postgres_hosts import Hosts
    from miroir.store.postgres_link import migrated

    classes = "SELECT id, code FROM miroir_tables WHERE is_class ORDER BY id"
    query = "SELECT at, body FROM miroir_events WHERE table_id = $1 ORDER BY number"
    async with migrated(Hosts(url)) as db:
        for table_id, code in await db.fetch(classes):
            # A class may be deleted meanwhile.
            if rows := await db.fetch(query, table_id):
                yield _listed(code, rows)


def _listed(code: str, rows: list[Any]) -> Listed:
    return Listed(code, rows[-1][0], codec.decode_class(body for _, body in rows))
