"""The list of routes, and what is done to every answer."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from functools import partial

from aiohttp import web
from aiohttp.typedefs import Handler

from miroir.decks.files import Cause
from miroir.rules.refusal import Reason, Refusal
from miroir.server.config import Config
from miroir.server.http.answers import as_refusal, json, status_of
from miroir.server.http.card_routes import CardRoutes
from miroir.server.http.class_routes import ClassRoutes
from miroir.server.http.classes import Classes
from miroir.server.http.code_routes import CodeRoutes
from miroir.server.http.finder import Finder
from miroir.server.http.host_names import check_host
from miroir.server.http.invitation import address_for
from miroir.server.http.limits import AddressLimit
from miroir.server.http.offline import OfflineRoutes
from miroir.server.http.page import Page
from miroir.server.http.sockets import Sockets
from miroir.server.http.table_routes import TableRoutes
from miroir.server.http.tables import Tables
from miroir.server.http.wifi import wifi
from miroir.server.listener import Listener
from miroir.server.live.rooms import Rooms
from miroir.server.worker import Worker
from miroir.store import Store, StoreError

LISTENER = web.AppKey("listener", Listener)
ROOMS = web.AppKey("rooms", Rooms)
TABLES = web.AppKey("tables", Tables)


def make_app(store: Store, config: Config, page: Page) -> web.Application:
    """The app owns the store from here on, and closes it."""
    app = web.Application(middlewares=[_answer_refusals, _refuse_other_names])
    worker, pdf_worker = Worker(config.work_s), Worker(config.print_s)
    app[ROOMS] = rooms = Rooms(store, config, page.build)
    finder, new = Finder(rooms, config), AddressLimit(config.table_rate, "new tables and classes")
    app[TABLES] = tables = Tables(rooms, finder, worker, new)
    classes = Classes(rooms, finder, worker, new)
    app[LISTENER] = listener = Listener(config)
    codes = CodeRoutes(finder, listener, page, worker)
    table, a_class = TableRoutes(tables, config), ClassRoutes(classes, config)
    sockets = Sockets(rooms, finder, config)
    cards = CardRoutes(config, worker, pdf_worker)
    offline = OfflineRoutes(config, page.build, pdf_worker)

    async def health(_: web.Request) -> web.Response:
        text, status = ("ok", 200) if rooms.ready else ("not ready", 503)
        return web.Response(text=text, status=status)

    async def to_tv(_: web.Request) -> web.Response:
        """A "#" is hard to type with a remote."""
        raise web.HTTPFound("./#tv")

    async def address(request: web.Request) -> web.Response:
        return json(await address_for(request, listener.config))

    async def run_in_background(_: web.Application) -> AsyncIterator[None]:
        chores = asyncio.create_task(rooms.run())
        yield
        chores.cancel()
        with suppress(asyncio.CancelledError):
            await chores
        await worker.close()
        await pdf_worker.close()
        await store.close()

    app.add_routes(
        [
            web.get("/", page.home),
            web.get("/tv", to_tv),
            web.get("/assets/{name}", page.asset),
            web.get("/sw.js", offline.service_worker),
            web.get("/python/{build}.json", offline.parts),
            web.get("/python/parts/{name}", offline.part),
            web.get("/miroir.html", offline.single_file),
            web.get("/healthz", health),
            web.get("/api/address", address),
            *(web.route(m, "/api/wifi", partial(wifi, listener)) for m in ("GET", "PUT", "DELETE")),
            web.get("/api/cards", cards.cards),
            web.get("/api/daily", cards.daily),
            web.post("/api/puzzles", cards.puzzles),
            web.post("/api/report", cards.report),
            web.post("/api/decks", cards.deck_file),
            web.post("/api/print/{kind:kit|worksheet}", cards.pdf),
            web.post("/api/print/preview", cards.preview),
            web.get("/api/limits", a_class.limits),
            web.get("/t/{code}", codes.page),
            web.get("/t/{code}/", codes.page),
            web.get("/api/codes/{code}", codes.kind),
            web.post("/api/tables", table.create),
            web.delete("/api/tables/{code}", table.delete),
            web.get("/api/tables/{code}/record", table.record),
            web.get("/api/tables/{code}/seat", table.seat),
            web.get("/api/tables/{code}/invitation", partial(codes.invitation, tables.noun)),
            web.get("/ws/tables/{code}", partial(sockets.serve, tables)),
            web.post("/api/classes", a_class.create),
            web.get("/api/classes/{code}", a_class.summary),
            web.delete("/api/classes/{code}", a_class.delete),
            web.get("/api/classes/{code}/report", a_class.report),
            web.get("/api/classes/{code}/invitation", partial(codes.invitation, classes.noun)),
            web.get("/ws/classes/{code}", partial(sockets.serve, classes)),
        ]
    )
    app.cleanup_ctx.append(run_in_background)
    app.on_shutdown.append(lambda _: rooms.close())
    app.on_response_prepare.append(_add_safety_headers)
    return app


@web.middleware
async def _answer_refusals(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except (Refusal, StoreError) as error:
        refusal = as_refusal(error)
        # A deck file's refusals have codes of their own, and are counted together.
        counted = Reason.BAD_SETTINGS if isinstance(refusal.reason, Cause) else refusal.reason
        request.app[ROOMS].meter.refusals[counted] += 1
        params = {} if refusal.params is None else {"params": refusal.params}
        return json({"code": refusal.reason, "message": str(refusal), **params}, status_of(refusal))


@web.middleware
async def _refuse_other_names(request: web.Request, handler: Handler) -> web.StreamResponse:
    await check_host(request, request.app[LISTENER].config)
    return await handler(request)


async def _add_safety_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers["X-Content-Type-Options"] = "nosniff"
    # A table's address is its key.
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers.setdefault("Content-Security-Policy", "default-src 'none'")
