"""A room hosts anything that takes commands and time, and gives events and views."""

import msgspec
import pytest
from aiohttp import web

from miroir.protocol.activity import News
from miroir.protocol.messages import Pong
from miroir.server.config import Config
from miroir.server.live.connection import Connection, new_socket
from miroir.server.live.rooms import Rooms
from tests.support.loop import run
from tests.support.site import Site

CODE = "22222222"


class Write(msgspec.Struct, tag="write"):
    letters: int


class Page(msgspec.Struct, tag="state"):
    text: str
    card: None = None


class Notebook:
    """Only the first to come may read it."""

    decoder, unhurried = msgspec.json.Decoder(Write | Pong), ()

    def __init__(self, events=(), links=()):
        self.lines, self.links, self.unsent = list(events), list(links), News()

    async def load(self, code, events, links):
        return Notebook(events, links)

    async def follow_up(self, notebook):
        pass

    def connect(self, link, now):
        self.links.append(link)
        self.unsent.changed = True

    def disconnect(self, link, now):
        self.links.remove(link)

    def handle(self, link, command, now):
        self.lines.append("a" * command.letters)
        self.unsent = News([*self.unsent.events, self.lines[-1]], changed=True)

    def news(self):
        news, self.unsent = self.unsent, News()
        return news

    def views(self, now):
        return [(Page("".join(self.lines)), self.links[:1]), (Page("hidden"), self.links[1:])]

    def advance(self, now=None):
        pass

    told = next_deadline = advance


class Shelf:
    shared = False

    def __init__(self):
        self.events = [">"]

    async def take(self, code):
        return 0, list(self.events)

    async def append(self, writes):
        [write] = writes
        self.events[write.stored :] = write.events
        return [None]


@pytest.fixture
def notebook():
    async def start():
        rooms = Rooms(Shelf(), Config(), "build")

        async def attend(request):
            socket = new_socket()
            await socket.prepare(request)
            room = await rooms.open(CODE, Notebook())
            await room.serve(Connection(socket, request.transport, "", None, rooms.meter))
            return socket

        app = web.Application()
        app.router.add_get("/ws/tables/{code}", attend)
        app.on_shutdown.append(lambda _: rooms.close())
        runner = web.AppRunner(app)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        return runner, rooms.store

    runner, store = run(start())
    with Site(f"http://127.0.0.1:{runner.addresses[0][1]}/") as site:
        yield site, store
    run(runner.cleanup())


@pytest.mark.parametrize("letters", [2, 70_000])
def test_a_room_stores_and_shows_each_role_its_own_view_of_any_size(notebook, letters):
    site, store = notebook
    reader = site.connect(CODE)
    reader.until(text=">")
    writer = site.connect(CODE)
    writer.send("write", letters=letters)
    reader.until(text=">" + "a" * letters)
    assert store.events == [">", "a" * letters]
    assert {state["text"] for state in writer.wait(lambda: writer.of("state"))} == {"hidden"}
