"""Copying a SQLite file into PostgreSQL: all or none, as often as the host likes."""

from pathlib import Path
from typing import Any, NamedTuple

import asyncpg

from miroir.store import StoreError
from miroir.store.backup import snapshot
from miroir.store.cleaning import overdue_bodies
from miroir.store.location import PostgresUrl
from miroir.store.postgres import ERASE
from miroir.store.postgres_hosts import Hosts
from miroir.store.postgres_link import migrated
from miroir.store.sqlite_file import WITH_CLASSES, schema_version

_READ = "SELECT code, started, {}, number, at, body FROM tables JOIN events ON table_id = id"
_STAGE = """
    CREATE TEMPORARY TABLE incoming
    (code text, started int, is_class int, number int, at bigint, body text)"""
_SUM_UP = """
    CREATE TEMPORARY TABLE summary AS
    SELECT code, max(started) = 1 AS started, max(is_class) = 1 AS is_class,
           max(number) AS stored, max(at) AS changed_at
    FROM incoming GROUP BY code;
    CREATE INDEX ON incoming (code, number);
    ANALYZE incoming, summary"""
# The new epoch makes a node that has one of these in memory let go of it.
_EXTEND = """
    UPDATE miroir_tables t SET started = s.started, stored = s.stored, changed_at = s.changed_at,
                               epoch = nextval('miroir_epochs')
    FROM summary s WHERE t.code = s.code AND t.stored < s.stored"""
_DIFFERING = """
    SELECT DISTINCT code FROM incoming i JOIN miroir_tables t USING (code)
    JOIN miroir_events e ON e.table_id = t.id AND e.number = i.number
    WHERE e.body <> i.body ORDER BY code"""
_ADD_TABLES = """
    INSERT INTO miroir_tables (code, started, is_class, stored, changed_at)
    SELECT * FROM summary s WHERE NOT EXISTS (SELECT FROM miroir_tables WHERE code = s.code)"""
_ADD_EVENTS = """
    INSERT INTO miroir_events
    SELECT id, number, at, body FROM incoming JOIN miroir_tables USING (code)
    ON CONFLICT DO NOTHING"""
_STORED = """
    SELECT body FROM miroir_events JOIN miroir_tables ON id = table_id
    WHERE code = $1 ORDER BY number"""
_INCOMING = "SELECT body FROM incoming WHERE code = $1 ORDER BY number"
_ERASE_INCOMING = """
    UPDATE incoming i SET body = blank.body
    FROM unnest($2::int[], $3::text[]) AS blank (number, body)
    WHERE i.code = $1 AND i.number = blank.number"""


class Imported(NamedTuple):
    new: int
    extended: int
    unchanged: int


async def import_file(source: Path, url: PostgresUrl) -> Imported:
    with snapshot(source) as file:
        # The file is only read, so one from before classes has not been migrated.
        read = _READ.format("is_class" if schema_version(file, source) >= WITH_CLASSES else 0)
        async with migrated(Hosts(url)) as db:
            await db.execute(_STAGE)
            await db.copy_records_to_table("incoming", records=file.execute(read))
            await db.execute(_SUM_UP)
            async with db.transaction():
                extended = _count(await db.execute(_EXTEND))
                for (code,) in await db.fetch("SELECT code FROM summary WHERE is_class"):
                    await _erase_in_both(db, code)
                if codes := [code for (code,) in await db.fetch(_DIFFERING)]:
                    raise StoreError(
                        f"nothing was copied: play went different ways in the two databases "
                        f"at {len(codes)} of the tables ({', '.join(codes[:10])}). "
                        "Delete those in one of the two"
                    )
                new = _count(await db.execute(_ADD_TABLES))
                await db.execute(_ADD_EVENTS)
            total = await db.fetchval("SELECT count(*) FROM summary")
            return Imported(new, extended, total - new - extended)


async def _erase_in_both(db: "asyncpg.Connection[Any]", code: str) -> None:
    """One copy of a class may have erased more than the other, and yet be the same class."""
    stored = [body for (body,) in await db.fetch(_STORED, code)]
    incoming = [body for (body,) in await db.fetch(_INCOMING, code)]
    for erase, own, other in ((ERASE, stored, incoming), (_ERASE_INCOMING, incoming, stored)):
        if blanks := overdue_bodies(own + other[len(own) :]):
            await db.execute(erase, code, list(blanks), list(blanks.values()))


def _count(status: str) -> int:
    """The rows that a statement changed, from a status like `UPDATE 3`."""
    return int(status.split()[-1])
