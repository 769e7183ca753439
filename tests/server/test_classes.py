"""Classes as a server hosts them. What a class itself does is tested in `tests/classroom`."""

import asyncio
import sqlite3
from contextlib import closing

import aiohttp
import pytest

from miroir.server.http.classes import Classes
from miroir.server.http.sockets import Places
from tests.support.classes import bearer, open_class, view
from tests.support.games import begin
from tests.support.loop import LOOP, eventually, run


@pytest.fixture
def short_wait(monkeypatch):
    monkeypatch.setattr("miroir.server.http.sockets.WAIT_S", 0.5)


def refusal(answer):
    return answer.status, answer.json["code"]


def last_words(socket):
    return socket.next("error")["code"], socket.close_code()


def test_a_lesson_ends_in_a_report(site):
    lesson = open_class(site, ["Léa", "=1+1"], count=2, level=2, seed=1)
    key = lesson.report()["puzzles"][0]["answer"]
    lesson.ask(1)
    lesson.pupils[0].send("answer", number=1, answer=key[:1])
    lesson.teacher.until(answered=1)
    lesson.teacher.send("reveal", number=1)
    lesson.pupils[0].until(lambda state: state["you"]["right"])
    pupils = lesson.report()["pupils"]
    marks = {pupil["name"]: [a["right"] for a in pupil["answers"]] for pupil in pupils}
    assert marks == {"Léa": [True, False], "=1+1": [False, False]}
    assert lesson.answers() == [[key[:1], None], [None, None]]


@pytest.mark.parametrize("body", [b"{", b'{"count": 0}', b'{"kind": "x"}', b'{"deck": ["x"]}'])
def test_bad_settings_are_refused(site, body):
    assert refusal(site.request("POST", "api/classes", data=body)) == (400, "bad_settings")


def test_another_sites_page_neither_opens_nor_deletes_a_class(site):
    lesson = open_class(site)
    headers = {"Origin": "https://other.example", **bearer(lesson.token)}
    for method, path in (("POST", "api/classes"), ("DELETE", f"api/classes/{lesson.code}")):
        assert refusal(site.request(method, path, headers=headers)) == (403, "bad_origin")


def test_only_the_teachers_token_reads_or_deletes(site):
    lesson, other = open_class(site, ["Léa"]), open_class(site)
    path = f"api/classes/{lesson.code}"
    for headers in ({}, *map(bearer, ("é", lesson.pupils[0].token, other.token))):
        assert refusal(site.get(f"{path}/report", headers=headers)) == (403, "bad_token")
        assert refusal(site.get(path, headers=headers)) == (403, "bad_token")
        assert refusal(site.request("DELETE", path, headers=headers)) == (403, "bad_token")
    assert site.request("DELETE", path, headers=bearer(lesson.token)).status == 204
    assert last_words(lesson.pupils[0]) == ("no_such_table", 1000)
    assert site.get(f"{path}/report", headers=bearer(lesson.token)).status == 404


def test_a_links_key_opens_no_route_but_enters_a_crowded_class(serve, monkeypatch):
    site, key, token = serve(), "the-key-of-a-link", "the-token-made-at-home"
    lesson = open_class(site)
    lesson.teacher.send("invite", key=key)
    lesson.teacher.next("confirmed")
    path = f"api/classes/{lesson.code}/report"
    assert refusal(site.get(path, headers=bearer(key))) == (403, "bad_token")
    monkeypatch.setattr(Classes, "places", Places(watchers=1, joiners=1, token_holders=2))
    device = lesson.connect()
    device.send("lead", token=token, link=key)
    device.until(lambda state: state["roster"] is not None)
    assert site.get(path, headers=bearer(token)).status == 200


def test_the_files_hold_no_token_and_no_name_of_a_deleted_class(serve, tmp_path):
    def stored():
        return b"".join(path.read_bytes() for path in tmp_path.glob("games.sqlite3*"))

    site = serve()
    lesson = open_class(site, ["Wilhelmina"])
    assert b"Wilhelmina" in stored()
    assert not any(token.encode() in stored() for token in (lesson.token, lesson.pupils[0].token))
    site.request("DELETE", f"api/classes/{lesson.code}", headers=bearer(lesson.token))
    assert b"Wilhelmina" not in stored()


@pytest.mark.parametrize("in_memory", [False, True])
def test_a_code_says_its_kind_and_is_refused_on_the_other_kinds_routes(serve, caplog, in_memory):
    site = serve()
    table, opened = site.create(), site.request("POST", "api/classes").json
    code, headers = opened["code"], bearer(opened["token"])
    if in_memory:
        site.connect(table).until()
        site.connect(code, route="classes").until()
    assert [site.get(f"api/codes/{c}").json["kind"] for c in (table, code)] == ["table", "class"]
    assert site.get("api/codes/22222222").status == 404
    assert f'data-class="{code}"' in site.get(f"t/{code}").text
    assert "data-class" not in site.get(f"t/{table}").text
    asked = [("GET", f"tables/{code}/{what}") for what in ("record", "seat", "invitation")]
    asked += [("GET", f"classes/{table}/{what}") for what in ("report", "invitation")]
    for method, path in (*asked, ("DELETE", f"tables/{code}"), ("DELETE", f"classes/{table}")):
        for token in ({}, headers):
            assert refusal(site.request(method, f"api/{path}", headers=token)) == (
                404,
                "wrong_kind",
            )
    assert last_words(site.connect(code)) == ("wrong_kind", 1000)
    assert last_words(site.connect(table, route="classes")) == ("wrong_kind", 1000)
    assert "damaged" not in caplog.text


def test_a_mistaken_socket_does_not_spoil_a_class_that_is_being_loaded(serve):
    site = serve()
    code = site.request("POST", "api/classes").json["code"]
    load, loading = site.store.load, asyncio.Event()

    async def held(code):
        await loading.wait()
        return await load(code)

    site.store.load = held
    mistaken, pupil = site.connect(code), site.connect(code, route="classes")
    eventually(lambda: site.rooms.meter.sockets == 2)
    LOOP.call_soon_threadsafe(loading.set)
    assert last_words(mistaken) == ("wrong_kind", 1000)
    pupil.until(phase="lobby")


def test_a_class_has_an_invitation_and_says_how_long_it_is_kept(serve):
    site = serve(public_url="https://school.example/", class_days=30)
    opened = site.request("POST", "api/classes").json
    invitation = site.get(f"api/classes/{opened['code']}/invitation").json
    assert invitation["url"] == f"https://school.example/t/{opened['code']}"
    assert len(invitation["qr"]) > 20
    assert opened["class_days"] == site.get("api/limits").json["class_days"] == 30


def test_a_change_puts_off_a_classs_removal(serve, tmp_path):
    def summary():
        told = site.get(f"api/classes/{lesson.code}", headers=bearer(lesson.token)).json
        return round(told["removed_in_s"] / 86_400), told["pupils"], told["ended"]

    lesson = open_class(site := serve())
    with closing(sqlite3.connect(tmp_path / "games.sqlite3", isolation_level=None)) as db:
        db.execute("UPDATE events SET at = at - 10 * 86400")
    assert summary() == (80, 0, False)
    lesson.connect().join("Léa")
    assert summary() == (90, 1, False)


def test_an_answer_that_was_not_stored_is_not_confirmed_and_can_be_sent_again(serve):
    site = serve()
    lesson = open_class(site, ["Léa"])
    lesson.ask(1)
    [pupil], site.store.away = lesson.pupils, True
    pupil.send("answer", number=1, answer=view(1))
    assert pupil.next("error")["code"] == lesson.teacher.next("error")["code"] == "storage_failed"
    assert (pupil.state["you"]["answer"], lesson.teacher.state["answered"]) == (None, 0)
    states, site.store.away = len(pupil.of("state")), False
    pupil.wait(lambda: pupil.of("state")[states:])
    lesson.answer(pupil, 1, line=2)
    lesson.teacher.until(answered=1)
    assert lesson.answers()[0][0] == view(2)


@pytest.mark.parametrize("number", [1, 2])
def test_a_damaged_class_says_so_and_can_be_deleted(serve, tmp_path, caplog, number):
    site = serve(idle_s=0.3)
    lesson = open_class(site, ["Léa"])
    for socket in (lesson.teacher, *lesson.pupils):
        socket.close()
    eventually(lambda: not len(site.rooms))
    with closing(sqlite3.connect(tmp_path / "games.sqlite3", isolation_level=None)) as db:
        db.execute("UPDATE events SET body = '{' WHERE number = ?", [number])
    path, headers = f"api/classes/{lesson.code}", bearer(lesson.token)
    assert refusal(site.get(f"{path}/report", headers=headers)) == (409, "table_damaged")
    assert last_words(lesson.connect()) == ("table_damaged", 1000)
    assert caplog.text.count(f"Class {lesson.code} is damaged at its stored event {number}") == 1
    assert site.request("DELETE", path, headers=headers).status == 204


@pytest.mark.tier("usual")
def test_thirty_join_at_once_beside_nine_busy_classes_and_nobody_is_limited(serve, frozen):
    async def pupil(session, code, then_answer):
        assert (await session.get(f"/t/{code}")).status == 200
        socket = await session.ws_connect(f"/ws/classes/{code}")
        await socket.send_json({"type": "join", "name": "Léa"})
        if then_answer:
            await socket.send_json({"type": "answer", "number": 1, "answer": view(5)})
        return socket

    async def school():
        connector = aiohttp.TCPConnector(limit=0)
        async with aiohttp.ClientSession(site.url, connector=connector) as session:
            sockets = []
            for lesson, size in zip(lessons, sizes, strict=True):
                pupils = (pupil(session, lesson.code, size == 40) for _ in range(size))
                sockets += await asyncio.gather(*pupils)
            await asyncio.to_thread(lessons[-1].teacher.until, pupils=30)
            return site.rooms.meter.sockets

    site, sizes = serve(), [40] * 9 + [30]
    lessons = [open_class(site, count=1) for _ in sizes]
    for lesson in lessons[:9]:
        lesson.ask(1)
    assert run(school()) == sum(sizes) + len(lessons)
    for lesson in lessons[:9]:
        lesson.teacher.until(answered=40)
    assert not site.rooms.meter.refusals


def test_a_crowded_class_takes_pupils_then_tokens_then_its_teacher(serve, short_wait, monkeypatch):
    assert Classes.places.watchers > 2 * 60
    monkeypatch.setattr(Classes, "places", Places(watchers=2, joiners=3, token_holders=4))
    lesson = open_class(serve(), ["Léa"])
    token, watcher = lesson.pupils[0].token, lesson.connect()
    newcomer = lesson.connect()
    assert newcomer.until(phase="lobby")["roster"] is None
    newcomer.join("Al")
    one_too_many = lesson.connect()
    one_too_many.send("join", name="Bo")
    assert last_words(one_too_many) == ("too_many_sockets", 1013)
    lesson.connect().resume(token)
    again = lesson.connect()
    again.send("resume", token=token)
    assert last_words(again) == last_words(watcher) == ("too_many_sockets", 1013)
    assert lesson.lead().state["pupils"] == 2


def test_wrong_codes_of_both_kinds_add_up_and_tokens_still_pass(serve, frozen, short_wait):
    site = serve()
    lesson, (player, _) = open_class(site, ["Léa"]), begin(site, site)
    paths = ("api/classes/{}/report", "api/codes/{}", "api/tables/{}/record")
    assert {site.get(paths[n % 3].format(n)).status for n in range(59)} == {404}
    assert last_words(site.connect("22222222", route="classes")) == ("no_such_table", 1000)
    for code in (lesson.code, player.code, "33333333"):
        assert {site.get(path.format(code)).status for path in paths} == {429}
        assert "data-class" not in site.get(f"t/{code}").text
    stranger = lesson.connect()
    stranger.send("join", name="Al")
    assert (*last_words(stranger), stranger.state) == ("rate_limited", 1013, None)
    lesson.at(site).play(1)
    assert lesson.answers()[0][0] == view(1)


def test_a_program_that_only_answers_is_given_every_puzzle_at_its_own_pace(serve):
    lesson = open_class(serve(), ["Ada"], count=3, pace="own")
    (ada,) = lesson.pupils
    for number in 1, 2, 3:
        ada.until(phase="asking", number=number)
        ada.send("answer", number=number, answer=view(5))
    ada.until(phase="shown", number=3)
    told = [(state["phase"], state["number"]) for state in ada.of("state") if state["you"]]
    assert told == [(phase, number) for number in (1, 2, 3) for phase in ("asking", "shown")]


def test_a_teacher_whose_network_stalls_skips_to_the_latest_state(serve, monkeypatch):
    # So that it is not dropped for its silence.
    monkeypatch.setattr("miroir.server.live.connection.SILENCE_MS", 1e9)
    lesson = open_class(serve(), [f"Pupil {n}" for n in range(30)], count=60, pace="own")
    network = lesson.teacher._socket._conn.transport
    LOOP.call_soon_threadsafe(network.pause_reading)
    states = len(lesson.teacher.of("state"))
    for number in range(1, 6):
        for pupil in lesson.pupils:
            lesson.answer(pupil, number)
    LOOP.call_soon_threadsafe(network.resume_reading)
    lesson.teacher.until(lambda state: "." not in state["roster"][-1]["marks"][:5])
    assert len(lesson.teacher.of("state")) - states < 5 * 30
