import asyncio
import json
import socket
from collections import Counter
from contextlib import closing, suppress

import aiohttp
import pytest

from miroir.server.bucket import Bucket
from miroir.server.codes import new_code
from miroir.server.config import Config, Rate
from miroir.server.http.finder import Asker
from tests.support.games import begin, play_out
from tests.support.loop import eventually, run


@pytest.fixture
def short_wait(monkeypatch):
    """For sockets that will show no token."""

    def shorten():
        monkeypatch.setattr("miroir.server.http.sockets.WAIT_S", 0.05)

    return shorten


def bearer(token):
    return {"headers": {"Authorization": f"Bearer {token}"}}


@pytest.mark.parametrize(
    ("rate", "burst", "a_minute"),
    [("message_rate", 100, 3000), ("table_rate", 600, 300), ("wrong_code_rate", 60, 60)],
)
def test_the_default_rates(rate, burst, a_minute):
    bucket = Bucket(getattr(Config(), rate))
    assert sum(bucket.take(0) for _ in range(1000)) == burst
    assert sum(bucket.take(ms) for ms in range(1, 60_010)) == a_minute


def test_a_message_past_4_kib_closes_its_socket_only(site):
    one, two = begin(site, site)
    one.send_raw('{"type": "start"}'.ljust(4096))
    assert one.next("error")["code"] == "wrong_phase"
    one.send_raw('{"type": "start"}'.ljust(4097))
    assert one.close_code() == 1009
    two.until(may_flip=[1])


def test_a_body_past_64_kib_is_refused_even_with_no_stated_length(site):
    async def in_chunks():
        yield b"{}".ljust(65_537)

    assert site.request("POST", "api/tables", data=b"{}".ljust(65_536)).status == 201
    for body in (b"{}".ljust(65_537), in_chunks()):
        answer = site.request("POST", "api/tables", data=body)
        assert (answer.status, answer.json["code"]) == (413, "too_large")


@pytest.mark.usefixtures("frozen")
def test_messages_past_the_rate_are_refused_and_a_flood_is_closed(serve):
    site = serve()
    client = site.connect(site.create(), pong_delay_s=None)
    for _ in range(105):
        client.send("start")
    codes = [client.next("error")["code"] for _ in range(105)]
    assert codes == ["not_host"] * 100 + ["rate_limited"] * 5
    with suppress(ConnectionError):
        for _ in range(1000):
            client.send("start")
    assert client.close_code() == 1008


@pytest.mark.usefixtures("frozen")
def test_new_tables_from_one_address(serve):
    site = serve(table_rate=Rate(1, 3))
    for _ in range(3):
        site.create()
    answer = site.request("POST", "api/tables")
    assert (answer.status, answer.json["code"]) == (429, "rate_limited")
    assert answer.headers["Retry-After"]


@pytest.mark.usefixtures("frozen")
def test_a_rematch_counts_as_a_new_table(serve):
    site = serve(table_rate=Rate(1, 1))
    players = begin(site, site, rounds=1)
    play_out(players)
    players[0].send("rematch")
    assert players[0].next("error")["code"] == "rate_limited"


@pytest.mark.usefixtures("frozen")
def test_wrong_codes_count_on_every_route_and_stop_no_game(serve, short_wait):
    short_wait()
    site = serve()
    players = begin(site, site, rounds=1)
    for _ in range(15):
        for path in ("t/{}", "api/tables/{}/record", "api/tables/{}/invitation"):
            assert site.get(path.format(new_code())).status == 404
        assert site.connect(new_code()).next("error")["code"] == "no_such_table"
    for code in (new_code(), players[0].code):
        assert site.get(f"t/{code}").status == site.get(f"api/tables/{code}/record").status == 429
        assert site.connect(code).next("error")["code"] == "rate_limited"
    play_out(players)


@pytest.mark.usefixtures("frozen")
def test_a_wrong_link_counts_once_however_often_it_is_followed(serve):
    site = serve(wrong_code_rate=Rate(1, 2))
    code = site.create()
    for _ in range(3):
        assert site.get("t/22222222").status == 404
        assert site.connect("22222222").next("error")["code"] == "no_such_table"
    assert [site.get(f"t/{c}").status for c in (code, "33333333", code)] == [200, 404, 429]


@pytest.mark.usefixtures("frozen")
def test_past_the_limit_right_and_wrong_codes_look_alike_until_a_token_comes(serve, short_wait):
    site = serve(wrong_code_rate=Rate(1, 1))
    host, guest = begin(site, site, rounds=1)
    stranger = site.connect(site.create()).join("Léo")
    lobby = stranger.code
    site.get("t/22222222")

    back = site.connect(host.code)
    back.send("resume", token="stale")
    back.resume(host.token)
    assert [error["code"] for error in back.of("error")] == ["bad_token"]
    play_out([back, guest])
    again = site.connect(lobby)
    again.send("join", name="Léo", secret=stranger.token)
    assert again.next("joined")["seat"] == 0
    for route in ("record", "invitation", "seat"):
        assert site.get(f"api/tables/{host.code}/{route}", **bearer(guest.token)).status == 200

    def answers(code):
        client = site.connect(code)
        client.send("resume", token=host.token)
        client.send("join", name="Zoé")
        page = site.get(f"t/{code}")
        assert "<script" in page.text
        asked = [
            site.request(method, f"api/tables/{code}{route}", **bearer(host.token))
            for method, route in (("GET", "/record"), ("DELETE", ""))
        ]
        return client.close_code(), client.messages, [(a.status, a.text) for a in (page, *asked)]

    short_wait()
    assert answers(lobby) == answers("33333333")
    assert site.request("DELETE", f"api/tables/{host.code}", **bearer(host.token)).status == 204


@pytest.mark.usefixtures("frozen")
def test_guesses_sent_all_at_once_count_too(serve):
    site = serve()
    codes = [*(new_code() for _ in range(100)), site.create()]

    async def guess():
        guesses = (site.tables.record(code, Asker("address")) for code in codes)
        return await asyncio.gather(*guesses, return_exceptions=True)

    assert run(guess())[-1].reason == "rate_limited"


@pytest.mark.tier("usual")
@pytest.mark.usefixtures("frozen")
def test_three_hundred_pupils_behind_one_address_are_not_limited(serve):
    sprint = [("GET", f"cards?deck={level}") for level in ("easy", "standard", "expert")]
    asks = [*sprint, ("GET", "daily?date=2027-01-04"), ("POST", "tables")] * 300
    site = serve()

    async def school():
        async def ask(method, path):
            async with session.request(method, f"{site.url}api/{path}") as answer:
                return answer.status

        async with aiohttp.ClientSession() as session:
            return Counter(await asyncio.gather(*(ask(*each) for each in asks)))

    assert run(school()) == {200: 1200, 201: 300}


@pytest.mark.usefixtures("frozen")
def test_a_table_that_could_not_be_stored_spends_nothing(serve):
    site = serve(table_rate=Rate(1, 1))
    site.store.away = True
    assert site.request("POST", "api/tables").status == 503
    site.store.away = False
    assert [site.request("POST", "api/tables").status for _ in range(2)] == [201, 429]


def test_seats_come_before_watchers(serve, short_wait):
    site = serve()
    code = site.create(seats=2, rounds=1, countdown_ms=0)
    host = site.connect(code).join("Zoé")
    for _ in range(63):
        site.connect(code)
    host.until(watchers=63)
    invited = site.connect(code)
    assert [(p["name"], p["connected"]) for p in invited.until()["players"]] == [("Zoé", True)]
    invited.join("Léo")
    host.send("start")
    invited.close()
    host.until(lambda state: not state["players"][1]["connected"], phase="waiting")
    play_out([host, site.connect(code).resume(invited.token)])
    short_wait()
    late = site.connect(code)
    assert (late.next("error")["code"], late.state) == ("too_many_sockets", None)


@pytest.mark.parametrize(
    ("config", "most", "code"),
    [
        ({}, 64, "too_many_sockets"),
        ({"sockets_an_address": 3}, 3, "too_many_sockets"),
        ({"max_sockets": 3}, 3, "server_full"),
    ],
)
def test_sockets_past_a_cap_are_refused_until_one_closes(serve, short_wait, config, most, code):
    short_wait()
    site = serve(**config)
    table = site.create()
    clients = [site.connect(table) for _ in range(most)]
    clients[0].until(watchers=most)
    extra = site.connect(table)
    assert (extra.next("error")["code"], extra.close_code()) == (code, 1013)
    clients.pop().close()
    clients[0].until(watchers=most - 1)
    site.connect(table).until(watchers=most)


def test_past_the_cap_on_tables_an_empty_one_gives_way(serve):
    site = serve(max_tables=2)
    codes = [site.create() for _ in range(3)]
    first, _ = (site.connect(code).join("Zoé") for code in codes[:2])
    assert site.connect(codes[2]).next("error")["code"] == "server_full"
    first.close()
    eventually(lambda: site.rooms.meter.sockets == 1)
    site.connect(codes[2]).join("Zoé")
    assert len(site.rooms) == 2


def test_a_player_who_stops_reading_is_dropped_and_holds_nobody_up(serve, monkeypatch):
    # So that it is not dropped for its silence instead.
    monkeypatch.setattr("miroir.server.live.connection.SILENCE_MS", 1e9)
    site = serve(message_rate=None)
    players = begin(site, site, rounds=1)
    with closing(socket.socket()) as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        deaf.connect(("127.0.0.1", site.port))
        deaf.sendall(
            f"GET /ws/tables/{players[0].code} HTTP/1.1\r\nHost: localhost\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
        )
        players[0].until(watchers=1)
        while players[0].state["watchers"]:
            players[0].resume(players[0].token)
            assert len(players[0].messages) < 1000
        play_out(players)
    assert len(json.dumps(players[0].of("state"))) < 200_000
