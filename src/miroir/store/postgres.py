"""The store that several nodes share. One fenced statement makes all of a turn's writes."""

import time
from collections.abc import Collection, Mapping, Sequence
from typing import Self

from miroir.store import Loss, StoreError, TableLost, Write, codec
from miroir.store.codec import Event
from miroir.store.location import PostgresUrl
from miroir.store.postgres_hosts import Hosts
from miroir.store.postgres_link import Pool, migrated

_PRUNE_STEP = 500
# A node renews its hold on its tables this often, and pruning honours a hold this long.
RENEW_S = 60
HOLD_S = 300
_NOW = "extract(epoch FROM now())::bigint"

_CREATE = f"""
    WITH made AS (
        INSERT INTO miroir_tables (code, started, is_class, stored, changed_at)
        VALUES ($1, $2 OR $4, $4, cardinality($3::text[]), {_NOW}) RETURNING id
    )
    INSERT INTO miroir_events
    SELECT id, number, {_NOW}, body FROM made, unnest($3) WITH ORDINALITY AS e (body, number)"""

# The UPDATE is the fence. It locks the table's row, so it comes wholly before or after a take.
# A write with no events only reads, and a batch of those does not wait for the disk.
_APPEND = f"""
    WITH writes AS (
        SELECT * FROM unnest($1::text[], $2::bigint[], $3::int[], $4::int[], $5::boolean[])
        WITH ORDINALITY AS w (code, epoch, stored, added, starts, write)
    ), fenced AS (
        UPDATE miroir_tables t
        SET stored = t.stored + w.added, started = t.started OR w.starts, changed_at = {_NOW}
        FROM writes w
        WHERE t.code = w.code AND t.epoch = w.epoch AND t.stored = w.stored AND w.added > 0
        RETURNING t.id, w.write
    ), inserted AS (
        INSERT INTO miroir_events
        SELECT id, number, {_NOW}, body
        FROM unnest($6::int[], $7::int[], $8::text[]) AS e (write, number, body)
        JOIN fenced USING (write)
    ), erased AS (
        UPDATE miroir_events e SET body = blank.body
        FROM unnest($9::int[], $10::int[], $11::text[]) AS blank (write, number, body)
        JOIN fenced f USING (write)
        WHERE e.table_id = f.id AND e.number = blank.number
    )
    SELECT t.epoch, f.id IS NOT NULL OR (w.added = 0 AND t.stored = w.stored)
    FROM writes w LEFT JOIN fenced f USING (write) LEFT JOIN miroir_tables t USING (code)
    ORDER BY write"""

# The table's row is locked first, as by an append or a deletion, so that none of them deadlock.
ERASE = """
    UPDATE miroir_events e SET body = blank.body
    FROM unnest($2::int[], $3::text[]) AS blank (number, body)
    WHERE e.table_id = (SELECT id FROM miroir_tables WHERE code = $1 FOR NO KEY UPDATE)
    AND e.number = blank.number"""

_HELD = "unnest($1::text[], $2::bigint[]) AS h (code, epoch)"
_LOST = f"""
    SELECT code, t.id IS NULL FROM {_HELD} LEFT JOIN miroir_tables t USING (code)
    WHERE t.epoch IS DISTINCT FROM h.epoch"""
_RENEW = f"""
    UPDATE miroir_tables SET held_at = now() WHERE id IN (
        SELECT id FROM {_HELD} JOIN miroir_tables t USING (code, epoch)
        FOR NO KEY UPDATE OF t SKIP LOCKED
    )"""

# No node could renew a hold while PostgreSQL was down, so holds count from its start at least.
_PRUNE = f"""
    WITH step AS (
        SELECT id FROM miroir_tables WHERE id > $1 AND {{}} ORDER BY id LIMIT {_PRUNE_STEP}
    ), deleted AS (
        DELETE FROM miroir_tables WHERE id IN (
            SELECT id FROM miroir_tables
            WHERE id IN (SELECT id FROM step) AND code <> ALL ($3::text[])
            AND {{}} AND changed_at < $2::float8
            AND (held_at IS NULL OR
                 greatest(held_at, pg_postmaster_start_time()) < now() - $4 * interval '1 s')
            FOR UPDATE SKIP LOCKED
        ) RETURNING id
    )
    SELECT (SELECT max(id) FROM step), (SELECT count(*) FROM deleted)"""


class PostgresStore:
    shared = True
    # A fault shows only when a call fails, and the server's watch calls twice a second.
    faulty = False

    def __init__(self, appends: Pool, watch: Pool, rest: Pool) -> None:
        # Apart, so that no crowd of readers holds up a move, or the news of a lost table.
        self._appends = appends
        self._watch = watch
        self._rest = rest
        self._renewed_at = time.monotonic()

    @classmethod
    async def open(cls, url: PostgresUrl) -> Self:
        hosts = Hosts(url)
        async with migrated(hosts):
            return cls(*[await Pool.open(hosts, size) for size in (1, 2, 4)])

    async def create(self, code: str, events: Sequence[Event]) -> None:
        bodies = [codec.encode(event) for event in events]
        started, is_class = codec.starts_game(events), codec.is_class(events)
        await self._rest.fetch(_CREATE, code, started, bodies, is_class)

    async def take(self, code: str) -> tuple[int, list[Event]]:
        # From a sequence, so that no epoch comes twice even if a table is deleted and copied back.
        statement = """UPDATE miroir_tables SET epoch = nextval('miroir_epochs'), held_at = now()
                       WHERE code = $1 RETURNING epoch"""
        rows = await self._rest.fetch(statement, code)
        # Read afterwards: the UPDATE's own snapshot would miss an append that it had waited for.
        return (rows[0][0], await self.load(code)) if rows else (0, [])

    async def append(self, writes: Sequence[Write]) -> Sequence[Exception | None]:
        try:
            bodies = [codec.encode(event) for write in writes for event in write.events]
        except ValueError as error:
            if len(writes) == 1:
                return [error]
            # An event that cannot be encoded must not fail its neighbours.
            return [(await self.append([write]))[0] for write in writes]
        rows = await self._appends.fetch(
            _APPEND,
            [write.code for write in writes],
            [write.epoch for write in writes],
            [write.stored for write in writes],
            [len(write.events) for write in writes],
            [codec.starts_game(write.events) for write in writes],
            [index for index, write in enumerate(writes, 1) for _ in write.events],
            [write.stored + n for write in writes for n in range(1, len(write.events) + 1)],
            bodies,
            [index for index, write in enumerate(writes, 1) for _ in write.erasures],
            [number for write in writes for number in write.erasures],
            [codec.encode(blank) for write in writes for blank in write.erasures.values()],
        )
        return [_outcome(write, *row) for write, row in zip(writes, rows, strict=True)]

    async def erase(self, code: str, erasures: Mapping[int, Event]) -> None:
        bodies = [codec.encode(blank) for blank in erasures.values()]
        await self._rest.fetch(ERASE, code, list(erasures), bodies)

    async def lost(self, epochs: Mapping[str, int]) -> dict[str, Loss]:
        held = list(epochs), list(epochs.values())
        if time.monotonic() - self._renewed_at >= RENEW_S:
            await self._watch.fetch(_RENEW, *held)
            self._renewed_at = time.monotonic()
        rows = await self._watch.fetch(_LOST, *held)
        return {code: Loss.DELETED if deleted else Loss.TAKEN for code, deleted in rows}

    async def load(self, code: str) -> list[Event]:
        query = """SELECT body, is_class FROM miroir_events JOIN miroir_tables ON id = table_id
                   WHERE code = $1 ORDER BY number"""
        return codec.decode_rows(await self._rest.fetch(query, code))

    async def class_codes(self) -> list[str]:
        rows = await self._rest.fetch("SELECT code FROM miroir_tables WHERE is_class ORDER BY id")
        return [code for (code,) in rows]

    async def changed_at(self, code: str) -> float | None:
        rows = await self._rest.fetch("SELECT changed_at FROM miroir_tables WHERE code = $1", code)
        return rows[0][0] if rows else None

    async def delete(self, code: str) -> None:
        await self._rest.fetch("DELETE FROM miroir_tables WHERE code = $1", code)

    async def prune(self, lobbies_before: float, games_before: float, keep: Collection[str]) -> int:
        deleted = await self._prune("NOT started", lobbies_before, keep)
        if games_before > 0:
            deleted += await self._prune("started AND NOT is_class", games_before, keep)
        return deleted

    async def prune_classes(self, before: float, keep: Collection[str]) -> int:
        return await self._prune("is_class", before, keep)

    async def _prune(self, which: str, before: float, keep: Collection[str]) -> int:
        statement = _PRUNE.format(which, which)
        last, deleted = 0, 0
        while last is not None:
            [(last, count)] = await self._rest.fetch(statement, last, before, list(keep), HOLD_S)
            deleted += count
        return deleted

    async def close(self) -> None:
        for pool in (self._appends, self._watch, self._rest):
            pool.close()


def _outcome(write: Write, epoch: int | None, accepted: bool | None) -> Exception | None:
    if epoch != write.epoch:
        return TableLost(Loss.DELETED if epoch is None else Loss.TAKEN)
    return None if accepted else StoreError("PostgreSQL: the table has changed since it was loaded")
