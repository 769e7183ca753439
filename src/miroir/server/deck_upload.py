"""Home-made decks: reading a file for the page, and the address for a link. None is kept."""

import asyncio

from aiohttp import web

from miroir.decks.files import MAX_BYTES, Cause, DeckFileError, read_deck
from miroir.rules.refusal import Reason
from miroir.server.body import start_of_body
from miroir.server.config import Config
from miroir.server.invitation import guests_address
from miroir.server.limits import AddressLimit
from miroir.server.meter import Meter
from miroir.server.visitor import address_of, check_origin


class DeckRoutes:
    def __init__(self, config: Config, meter: Meter) -> None:
        self._meter = meter
        self._config = config
        self._limit = AddressLimit(config.card_rate, "deck files")
        # Each busy thread takes the interpreter away from the races in play.
        self._one_at_a_time = asyncio.Lock()

    async def upload(self, request: web.Request) -> web.Response:
        check_origin(request, self._config)
        self._limit.count(address_of(request, self._config))
        # One byte past the limit is enough for the reader, which knows a workbook of any size.
        content = await start_of_body(request, MAX_BYTES + 1)
        try:
            async with self._one_at_a_time:
                cards = await asyncio.to_thread(read_deck, content)
        except DeckFileError as error:
            self._meter.refusals[Reason.BAD_SETTINGS] += 1
            refusal = {"code": error.code, "message": str(error), "params": error.params}
            return web.json_response(refusal, status=413 if error.code is Cause.TOO_LARGE else 400)
        return web.json_response({"cards": [card.code for card in cards]})

    async def address(self, request: web.Request) -> web.Response:
        url = guests_address(request.query.get("base", ""), self._config)
        return web.json_response({"url": url}, headers={"Cache-Control": "no-store"})
