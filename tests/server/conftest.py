"""The real app in this process, for tests that look inside it or break its store."""

from contextlib import ExitStack

import pytest
from aiohttp import web

from miroir.server.config import Config
from miroir.server.http.app import ROOMS, TABLES, make_app
from miroir.server.http.page import Page
from miroir.store import StoreError
from miroir.store.sqlite import SqliteStore
from tests.support.loop import run
from tests.support.site import Site


class UnreliableStore(SqliteStore):
    """`away` fails every call. `unsure` fails one write after making it. `gate` holds writes."""

    away = unsure = False
    gate = None
    writes_begun = 0

    async def append(self, writes):
        self.writes_begun += 1
        if self.gate:
            await self.gate.wait()
        self._fail_if(self.away)
        outcomes = await super().append(writes)
        unsure, self.unsure = self.unsure, False
        self._fail_if(unsure)
        return outcomes

    async def load(self, code):
        self._fail_if(self.away)
        return await super().load(code)

    async def lost(self, epochs):
        self._fail_if(self.away)
        return await super().lost(epochs)

    def _fail_if(self, failing):
        if failing:
            raise StoreError("the database is away")


@pytest.fixture
def serve(tmp_path):
    """`serve(**config)` gives a `Site` that also has the server's `store`, `rooms`, and so on."""

    async def start(config):
        store = UnreliableStore(tmp_path / "games.sqlite3")
        runner = web.AppRunner(make_app(store, config, Page(is_program=config.is_program)))
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        site = Site(f"http://127.0.0.1:{runner.addresses[0][1]}/")
        site.port, site.runner = runner.addresses[0][1], runner
        site.store, site.rooms, site.tables = store, runner.app[ROOMS], runner.app[TABLES]
        return site

    def serve(**config):
        site = run(start(Config(**config)))
        stack.callback(lambda: run(site.runner.cleanup()))
        return stack.enter_context(site)

    with ExitStack() as stack:
        yield serve


@pytest.fixture
def frozen(monkeypatch):
    """No bucket refills, however slow the machine."""
    for module in ("live.room", "http.tables", "http.classes", "http.limits", "bucket"):
        monkeypatch.setattr(f"miroir.server.{module}.now_ms", lambda: 0)
