"""Tables as a server has them: opened, read and deleted, within each address's limits."""

import secrets
from collections.abc import Collection
from functools import partial
from random import Random
from typing import Any, get_args

from msgspec import Struct
from msgspec.json import Decoder

from miroir.protocol.errors import Code
from miroir.protocol.link import Link, hash_token
from miroir.protocol.messages import refused
from miroir.rules.refusal import Refusal
from miroir.server.clock import now_ms
from miroir.server.codes import new_code
from miroir.server.http.answers import as_refusal
from miroir.server.http.finder import Asker, Finder
from miroir.server.http.limits import AddressLimit
from miroir.server.http.sockets import Places
from miroir.server.live.rooms import Rooms
from miroir.server.worker import Worker
from miroir.store import StoreError
from miroir.table import view
from miroir.table.commands import Command, Join, Move, Resume
from miroir.table.events import Event
from miroir.table.messages import Record
from miroir.table.opening import open_rematch, open_table
from miroir.table.settings import Request, Settings
from miroir.table.stored import StoredTable
from miroir.table.table import Table

_LOTS = Random()


class Tables:
    """Also the `Kind` of the rooms that host them."""

    noun = "table"
    decoder: Decoder[Any] = Decoder(Command)
    # Nobody feels a turn's wait: a page shows its own pawn at once, and a flip starts a countdown.
    unhurried: Collection[type] = frozenset(get_args(Move))
    places = Places(watchers=64, joiners=80, token_holders=96)
    skips_views = False
    entering: Decoder[Any] = Decoder(Join | Resume)

    def __init__(self, rooms: Rooms, finder: Finder, worker: Worker, new: AddressLimit) -> None:
        self._rooms = rooms
        self._finder = finder
        self._worker = worker
        self._new_tables = new

    async def load(self, code: str, events: list[Event], links: Collection[Link]) -> Table:
        stored = await self._finder.replay(code, events, StoredTable)
        return Table(stored.history(), now_ms(), lots=_LOTS, links=links)

    def first_view(self, code: str, table: StoredTable) -> Struct | None:
        history = table.history()
        if history.phase != "lobby" or len(history.seats) >= history.opened.settings.seats:
            return None
        lobby = Table(history, now_ms(), lots=Random(), links=self._finder.links_at(code))
        return lobby.state(now_ms())

    async def follow_up(self, table: Table) -> None:
        if asked := table.take_rematch():
            link, command = asked
            history, state = table.history, table.state(now_ms())
            deal = partial(open_rematch, history, state, command.even, command.keep_points)
            try:
                if not (history.next and await self._is_unfinished(history.next)):
                    table.rematched(await self._create(state.settings, deal, link.address))
            except (Refusal, StoreError) as error:
                table.refuse(link, refused(as_refusal(error), command))

    async def create(self, request: Request, address: str) -> str:
        deal = partial(open_table, request, secrets.randbits(128))
        return await self._create(request.settings, deal, address)

    async def record(self, code: str, asker: Asker) -> Record:
        table = await self._finder.find(code, asker, StoredTable)
        return view.record(table.history(), self._finder.links_at(code))

    async def seat(self, code: str, asker: Asker) -> Struct:
        table = await self._finder.find(code, asker, StoredTable)
        return view.your_seat(table.history(), hash_token(asker.token))

    async def delete(self, code: str, asker: Asker) -> None:
        if not (await self._finder.find(code, asker, StoredTable)).may_delete(asker.token):
            raise Refusal(Code.NOT_HOST, "only the host's token deletes a table")
        await self._rooms.delete(code)

    async def _is_unfinished(self, code: str) -> bool:
        table = await self._finder.read(code)
        if not isinstance(table, StoredTable) or table.damaged_at:
            return False
        return table.history().phase != "over"

    async def _create(self, settings: Settings, deal: partial[list[Event]], address: str) -> str:
        with self._new_tables.spending(address):
            # Dealing the classic deck is only a shuffle, which need not wait for the worker.
            if settings.deck == "classic":
                events = deal()
            else:
                events = await self._worker.run(address, deal.func, *deal.args)
            code = new_code()
            await self._rooms.store.create(code, events)
            return code
