"""Reading a request's body, within a size and a time."""

import asyncio

from aiohttp import web

from miroir.protocol.errors import Code
from miroir.rules.refusal import Refusal

_WAIT_S = 10


async def whole_body(request: web.Request, most_kib: int = 64) -> bytes:
    most = most_kib * 1024
    if (request.content_length or 0) <= most:
        body = await start_of_body(request, most + 1)
        if len(body) <= most:
            return body
    raise Refusal(Code.TOO_LARGE, f"a request body is {most_kib} KiB at most")


async def start_of_body(request: web.Request, size: int) -> bytes:
    try:
        async with asyncio.timeout(_WAIT_S):
            return await request.content.readexactly(size)
    except asyncio.IncompleteReadError as shorter:
        return shorter.partial
    except (TimeoutError, ConnectionError, web.RequestPayloadError):
        raise Refusal(Code.BAD_MESSAGE, "the request's body did not arrive whole") from None
