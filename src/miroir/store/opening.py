"""The store at a location."""

from pathlib import Path

from miroir.store import Store
from miroir.store.location import Location
from miroir.store.sqlite import SqliteStore


async def open_store(location: Location) -> Store:
    if isinstance(location, Path):
        return SqliteStore(location)
    # Imported late, since PostgreSQL's driver is an optional extra.
    from miroir.store.postgres import PostgresStore

    return await PostgresStore.open(location)
