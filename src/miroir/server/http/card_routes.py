"""Routes that need no table: cards, the daily card, puzzles, reports, deck files and PDFs."""

import random
from collections.abc import Iterator
from contextlib import contextmanager

from aiohttp import web

from miroir.api import jobs, requests
from miroir.classroom.handed_in import report_of
from miroir.decks.files import MAX_BYTES
from miroir.protocol.errors import Code
from miroir.rules.refusal import Refusal
from miroir.server.config import Config
from miroir.server.http.answers import json
from miroir.server.http.body import start_of_body, whole_body
from miroir.server.http.limits import AddressLimit
from miroir.server.http.visitor import address_of, check_origin
from miroir.server.worker import Worker

# Sixty pupils' drawings for thirty puzzles take about half of this.
_REPORT_KIB = 1024


class CardRoutes:
    """PDFs have a worker of their own, so that no new table waits for one."""

    def __init__(self, config: Config, worker: Worker, pdf_worker: Worker) -> None:
        self._config = config
        self._worker = worker
        self._pdf_worker = pdf_worker
        self._decks = AddressLimit(config.card_rate, "requests for cards")
        self._days = AddressLimit(config.card_rate, "requests for the daily card")
        self._puzzles = AddressLimit(config.card_rate, "requests for puzzles")
        self._reports = AddressLimit(config.card_rate, "reports")
        self._files = AddressLimit(config.card_rate, "deck files")
        self._pdfs = AddressLimit(config.print_rate, "requests to print")
        self._previews = AddressLimit(config.card_rate, "previews")
        self._pdfs_waiting = 0

    async def cards(self, request: web.Request) -> web.Response:
        deck, seed = requests.deck_and_seed(request.query)
        address = address_of(request, self._config)
        with self._decks.spending(address):
            codes = await self._worker.share(address, jobs.cards, deck, seed)
        # Pupils who ask at the same moment share a deck, but not its order.
        return json({"cards": random.sample(codes, len(codes)) if seed is None else codes})

    async def daily(self, request: web.Request) -> web.Response:
        day, address = requests.day(request.query), address_of(request, self._config)
        with self._days.spending(address):
            return json(await self._worker.share(address, jobs.daily, day))

    async def puzzles(self, request: web.Request) -> web.Response:
        check_origin(request, self._config)
        order = requests.puzzle_order(await whole_body(request))
        address = address_of(request, self._config)
        with self._puzzles.spending(address):
            # A class that opens one link asks for the same keys, all at once.
            ask = self._worker.share if order.questions else self._worker.run
            return json({"puzzles": await ask(address, jobs.puzzles, order)})

    async def report(self, request: web.Request) -> web.Response:
        check_origin(request, self._config)
        address = address_of(request, self._config)
        with self._reports.spending(address):
            work = requests.handed_in(await whole_body(request, _REPORT_KIB))
            return json(await self._worker.run(address, report_of, work))

    async def deck_file(self, request: web.Request) -> web.Response:
        check_origin(request, self._config)
        address = address_of(request, self._config)
        with self._files.spending(address):
            # One byte past the limit is enough for the reader, which knows a workbook of any size.
            content = await start_of_body(request, MAX_BYTES + 1)
            return json(await self._worker.run(address, jobs.deck_file, content))

    async def pdf(self, request: web.Request) -> web.Response:
        check_origin(request, self._config)
        kind, body = request.match_info["kind"], await whole_body(request)
        address = address_of(request, self._config)
        with self._pdfs.spending(address):
            order = requests.order(kind, body)
            with self._place_in_queue():
                pdf = await self._pdf_worker.run(address, jobs.pdf, order)
        headers = {
            "Cache-Control": "no-store",
            "Content-Disposition": f'attachment; filename="miroir-{kind}.pdf"',
        }
        return web.Response(body=pdf, content_type="application/pdf", headers=headers)

    async def preview(self, request: web.Request) -> web.Response:
        check_origin(request, self._config)
        body, address = await whole_body(request), address_of(request, self._config)
        with self._previews.spending(address):
            order = requests.worksheet_order(body)
            with self._place_in_queue():
                return json(await self._pdf_worker.run(address, jobs.preview, order))

    @contextmanager
    def _place_in_queue(self) -> Iterator[None]:
        if self._pdfs_waiting >= self._config.max_prints:
            raise Refusal(Code.SERVER_FULL, "too many PDFs are being made: try again shortly")
        self._pdfs_waiting += 1
        try:
            yield
        finally:
            self._pdfs_waiting -= 1
