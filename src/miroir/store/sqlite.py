"""The store in one SQLite file, used from one thread."""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from miroir.store import Loss, StoreError, Write, codec
from miroir.store.codec import Event
from miroir.store.sqlite_file import open_file
from miroir.store.sqlite_upkeep import EVERY_S, Upkeep

_T = TypeVar("_T")
_Statement = tuple[str, list[object]]
# Pruning goes in small steps, so that games' writes get in between.
_PRUNE_STEP = 100
# SQLite before 3.32 takes 999 values in a statement.
_ROWS_A_STATEMENT = 200
_NEW_TABLE = "INSERT INTO tables (code, started, is_class) VALUES (?, ?, ?)"
_ROW = "((SELECT id FROM tables WHERE code = ?), ?, ?, ?)"
_ERASE = """
    WITH blanks (number, body) AS (VALUES {})
    UPDATE events SET body = (SELECT body FROM blanks WHERE number = events.number)
    WHERE number IN (SELECT number FROM blanks)
    AND table_id = (SELECT id FROM tables WHERE code = ?)"""


class SqliteStore:
    # The file's lock keeps every other server out.
    shared = False

    def __init__(self, path: Path) -> None:
        self._db, opened = open_file(path)
        self._upkeep = Upkeep(path.resolve(), self._db, opened)
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._tending: asyncio.Task[None] | None = None

    @property
    def faulty(self) -> bool:
        return self._upkeep.write_failed or self._upkeep.misplaced() is not None

    async def create(self, code: str, events: Sequence[Event]) -> None:
        [failure] = await self.append([Write(code, 0, events)])
        if failure:
            raise failure

    async def take(self, code: str) -> tuple[int, list[Event]]:
        return 0, await self.load(code)

    async def lost(self, epochs: Mapping[str, int]) -> dict[str, Loss]:
        return {}

    async def append(self, writes: Sequence[Write]) -> Sequence[Exception | None]:
        # All that can be is done here: the thread has to take the interpreter from the loop.
        try:
            erasing = any(write.erasures for write in writes)
            await self._run(self._commit, _statements(writes), erasing)
        except (StoreError, ValueError) as error:
            if len(writes) == 1:
                return [error]
            if not isinstance(error.__cause__ or error, sqlite3.IntegrityError | ValueError):
                raise
            # One table's conflict, or event that cannot be encoded, must not fail its neighbours.
            return [(await self.append([write]))[0] for write in writes]
        return [None] * len(writes)

    async def erase(self, code: str, erasures: Mapping[int, Event]) -> None:
        await self._run(self._commit, _erasing(code, erasures), True)

    async def load(self, code: str) -> list[Event]:
        # As bytes, so that damaged text is the codec's to report, and no failure of the store.
        query = """SELECT CAST(body AS BLOB), is_class FROM events JOIN tables ON id = table_id
                   WHERE code = ? ORDER BY number"""
        return codec.decode_rows(await self._run(self._fetch, query, code))

    async def class_codes(self) -> list[str]:
        rows = await self._run(self._fetch, "SELECT code FROM tables WHERE is_class ORDER BY id")
        return [code for (code,) in rows]

    async def changed_at(self, code: str) -> float | None:
        query = """SELECT at FROM events JOIN tables ON id = table_id
                   WHERE code = ? ORDER BY number DESC LIMIT 1"""
        rows = await self._run(self._fetch, query, code)
        return rows[0][0] if rows else None

    async def delete(self, code: str) -> None:
        await self._run(self._delete, [code])
        await self._run(self._upkeep.forget)

    async def prune(self, lobbies_before: float, games_before: float, keep: Collection[str]) -> int:
        deleted = await self._prune("NOT started", lobbies_before, keep)
        if games_before > 0:
            deleted += await self._prune("started AND NOT is_class", games_before, keep)
        return deleted

    async def prune_classes(self, before: float, keep: Collection[str]) -> int:
        return await self._prune("is_class", before, keep)

    async def _prune(self, which: str, before: float, keep: Collection[str]) -> int:
        query = f"""
            SELECT id, code, (SELECT at FROM events WHERE table_id = id
                              ORDER BY number DESC LIMIT 1)
            FROM tables WHERE id > ? AND {which} ORDER BY id LIMIT {_PRUNE_STEP}"""
        deleted = 0
        rows = [(0, "", 0)]
        while rows := await self._run(self._fetch, query, rows[-1][0]):
            if old := [code for _, code, at in rows if at < before and code not in keep]:
                await self._run(self._delete, old)
                deleted += len(old)
        if deleted:
            await self._run(self._upkeep.forget)
        return deleted

    async def close(self) -> None:
        if self._tending:
            self._tending.cancel()
        await self._submit(self._upkeep.close)
        self._thread.shutdown()

    async def _tend(self) -> None:
        while True:
            await asyncio.sleep(EVERY_S)
            await self._submit(self._upkeep.tend)

    async def _run(self, work: Callable[..., _T], *arguments: object) -> _T:
        self._tending = self._tending or asyncio.create_task(self._tend())
        # SQLite would go on writing to a file that has lost its name, and report success.
        if problem := self._upkeep.misplaced():
            raise StoreError(problem)
        return await self._submit(work, *arguments)

    async def _submit(self, work: Callable[..., _T], *arguments: object) -> _T:
        try:
            return await asyncio.wrap_future(self._thread.submit(work, *arguments))
        except sqlite3.Error as error:
            raise StoreError(f"SQLite: {error}") from error

    def _commit(self, statements: list[_Statement], erasing: bool) -> None:
        try:
            with self._db:
                if len(statements) > 1:
                    self._db.execute("BEGIN IMMEDIATE")
                for statement in statements:
                    self._db.execute(*statement)
        except sqlite3.OperationalError:
            self._upkeep.write_failed = True
            raise
        self._upkeep.write_failed = False
        if erasing:
            self._upkeep.forget()

    def _fetch(self, query: str, *values: object) -> list[Any]:
        return self._db.execute(query, values).fetchall()

    def _delete(self, codes: list[str]) -> None:
        self._db.execute(f"DELETE FROM tables WHERE code IN ({','.join('?' * len(codes))})", codes)


def _erasing(code: str, erasures: Mapping[int, Event]) -> list[_Statement]:
    rows: list[object] = []
    for number, blank in erasures.items():
        rows += number, codec.encode(blank)
    return [(_ERASE.format(places), [*values, code]) for places, values in _batches("(?, ?)", rows)]


def _batches(row: str, values: list[object]) -> Iterator[_Statement]:
    """`values` in parts, each with as many copies of the placeholders `row` as it needs.

    Each statement lets go of the interpreter, and must wait to get it back: so use few.
    """
    width = row.count("?")
    for start in range(0, len(values), width * _ROWS_A_STATEMENT):
        part = values[start : start + width * _ROWS_A_STATEMENT]
        yield ",".join([row] * (len(part) // width)), part


def _statements(writes: Sequence[Write]) -> list[_Statement]:
    now = int(time.time())
    statements: list[_Statement] = []
    rows: list[object] = []
    for write in writes:
        if not write.stored:
            statements.append((_NEW_TABLE, [write.code, *[codec.is_class(write.events)] * 2]))
        if codec.starts_game(write.events):
            statements.append(("UPDATE tables SET started = 1 WHERE code = ?", [write.code]))
        if write.erasures:
            statements += _erasing(write.code, write.erasures)
        for number, event in enumerate(write.events, write.stored + 1):
            rows += write.code, number, now, codec.encode(event)
    for places, values in _batches(_ROW, rows):
        statements.append((f"INSERT INTO events VALUES {places}", values))
    return statements
