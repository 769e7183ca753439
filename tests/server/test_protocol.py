"""Every message and every error code of play, through the real server."""

import pytest

from tests.support.games import begin, face, flip, place, play_out, recount, scored
from tests.support.proxy import Proxy


def refusal(client, kind, **fields):
    client.send(kind, **fields)
    error = client.next("error")
    assert (error["command"], error["seat"]) == (kind, fields.get("seat"))
    return error["code"]


def test_a_socket_opens_with_a_state_and_a_ping(site):
    client = site.connect(site.create())
    assert isinstance(client.next("ping")["id"], int)
    state = client.messages[0]
    expected = {
        **{"type": "state", "phase": "lobby", "round": 1, "rounds": 10, "watchers": 1},
        **dict.fromkeys(["host", "flipper", "deadline_in_ms", "card", "last", "next"]),
        **{field: [] for field in ("may_flip", "claims", "faced", "players", "winners")},
    }
    assert expected.items() <= state.items()


def test_a_round_goes_through_every_phase(site):
    players = begin(site, site, rounds=1, countdown_ms=300, patience_ms=30_000)
    play_out(players)
    phases = dict.fromkeys(state["phase"] for state in players[0].of("state"))
    assert list(phases) == ["lobby", "waiting", "countdown", "racing", "over"]


def test_refusals_in_the_lobby(site):
    code = site.create(seats=2)
    host, guest = site.connect(code).join("<b>Al</b>"), site.connect(code)
    assert refusal(guest, "join", name="\u202eAl") == "bad_name"
    assert refusal(guest, "join") == "bad_message"
    assert refusal(guest, "resume", token="guess") == "bad_token"
    assert refusal(host, "start") == "too_few_players"
    guest.join("明")
    assert refusal(guest, "join", name="Zoé") == "table_full"
    assert refusal(host, "add_bot", level="easy") == "table_full"
    assert refusal(host, "add_bot", level="genius") == "bad_message"
    assert refusal(guest, "add_bot", level="easy") == "not_host"
    assert refusal(guest, "start") == "not_host"
    assert refusal(guest, "remove", seat=0) == "not_host"
    assert refusal(guest, "leave", seat=0) == "not_your_seat"
    assert refusal(host, "remove", seat=7) == "no_such_seat"
    assert refusal(host, "start", first=7) == "no_such_seat"
    assert refusal(host, "flip", seat=0, round=1) == "wrong_phase"
    assert refusal(host, "rematch") == "wrong_phase"
    assert [player["name"] for player in host.state["players"]] == ["<b>Al</b>", "明"]
    host.send("remove", seat=1)
    assert guest.next("unseated")["seat"] == 1


def test_refusals_in_a_round(site):
    one, two = players = begin(site, site)
    mine, claim = {"seat": 1, "round": 1}, {"line": 5, "elapsed_ms": 0}
    assert refusal(two, "flip", **mine) == "not_your_turn"
    assert refusal(one, "flip", **mine) == "not_your_seat"
    assert refusal(two, "claim", **mine, **claim) == "wrong_phase"
    assert refusal(site.connect(one.code), "join", name="Late") == "wrong_phase"
    assert refusal(one, "start") == refusal(one, "remove", seat=1) == "wrong_phase"
    assert refusal(one, "hand_over", seat=1) == "seat_in_use"
    flip(players)
    assert refusal(two, "claim", seat=1, round=2, **claim) == "wrong_round"
    assert refusal(two, "claim", **mine, line=13, elapsed_ms=0) == "bad_message"
    assert refusal(two, "face", **mine, facing="W") == refusal(two, "pass", **mine) == "no_pawn"
    place(one, 5)
    assert refusal(two, "claim", **mine, **claim) == "line_taken"
    place(two, 6)
    assert refusal(two, "claim", **mine, line=7, elapsed_ms=0) == "already_claimed"
    assert refusal(two, "face", **mine, facing="N") == "bad_facing"
    face(two)
    assert refusal(two, "face", **mine, facing="E") == "already_faced"


def test_patience_closes_claims_and_ends_the_round(site):
    one, two = players = begin(site, site, patience_ms=500)
    flip(players)
    place(one, 5)
    first, absent = scored(players, 1)["results"]
    assert (first["by_lot"], absent["line"], absent["points"]) == (True, None, 0)
    assert any(state["claims_closed"] for state in two.of("state"))


def test_one_socket_holds_several_seats_and_one_of_them_passes(site):
    tablet = site.connect(site.create(countdown_ms=0, patience_ms=None)).join("Zoé").join("Zoé")
    tablet.send("start", first=1)
    flip([tablet])
    place(tablet, 3)
    tablet.move("pass", seat=0)
    face(tablet)
    assert [(r["seat"], r["line"]) for r in scored([tablet], 1)["results"]] == [(1, 3), (0, None)]


def test_a_person_plays_three_bots_to_the_end_without_waiting(site):
    me = site.connect(site.create(countdown_ms=0, deck="standard")).join("Zoé")
    for level in ("easy", "medium", "hard"):
        me.send("add_bot", level=level)
    me.send("start")
    for number in range(1, 11):
        me.until(phase="waiting", round=number)
        me.move("flip")
        me.until(phase="racing")
        place(me, number)
        face(me)
    me.until(phase="over")
    recount(site.record(me.code))


def test_two_tabs_share_one_seat_and_both_stay_right(site):
    one, two = begin(site, site)
    tab = site.connect(one.code).resume(one.token)
    flip([one, two, tab])
    place(one, 1)
    tab.until(claims=[{"seat": 0, "line": 1}])
    face(tab)
    assert one.until(faced=[0]) == tab.until(faced=[0])
    tab.close()
    place(two, 2)
    assert [player["connected"] for player in two.state["players"]] == [True, True]


def test_an_empty_seat_is_handed_to_a_bot_and_taken_back(site):
    one, two = begin(site, site)
    two.close()
    one.until(lambda state: not state["players"][1]["connected"])
    one.send("hand_over", seat=1, level="easy")
    one.until(lambda state: state["players"][1]["bot"] == "easy")
    assert site.connect(one.code).resume(two.token).state["players"][1]["bot"] is None


def test_a_rematch_is_made_once_and_a_watcher_can_sit_in_it(site):
    players = begin(site, site, rounds=1)
    watcher = site.connect(players[0].code)
    play_out(players)
    watcher.until(phase="over")
    assert refusal(watcher, "rematch") == "not_your_seat"
    for player in players:
        player.send("rematch")
    code = watcher.until(lambda state: state["next"])["next"]
    assert refusal(players[1], "start") == "not_host"
    assert {state["next"] for state in players[1].of("state")} == {None, code}
    again = [site.connect(code).resume(player.token) for player in players]
    again.append(site.connect(code).join("Late"))
    assert [player.seat for player in again] == [0, 1, 2]
    assert again[0].state["settings"] == watcher.state["settings"]
    again[0].send("start")
    play_out(again)
    assert again[0].state["last"]["card"] != watcher.state["last"]["card"]


def test_a_slow_link_that_was_quicker_beats_a_claim_that_arrived_first(serve, monkeypatch):
    # The server's clock moves only when told, so that a busy machine changes nothing.
    now = [0]
    for module in ("live.connection", "live.pings", "live.room", "http.tables"):
        monkeypatch.setattr(f"miroir.server.{module}.now_ms", lambda: now[0])
    site = serve()
    near = site.connect(site.create(countdown_ms=0, patience_ms=None)).join("Near")
    far = site.connect(near.code, pong_delay_s=None).join("Far")
    now[0] = 250
    far.send("pong", id=far.next("ping")["id"])
    near.send("start")
    flip([near, far])
    now[0] += 1035
    near.move("claim", line=3, elapsed_ms=1030)
    assert refusal(near, "claim", seat=0, round=1, line=4, elapsed_ms=0) == "already_claimed"
    now[0] += 215
    far.move("claim", line=3, elapsed_ms=1000)
    assert near.next("error")["beaten"] == {"line": 3, "by": 1, "margin_ms": 30}
    near.until(claims=[{"seat": 1, "line": 3}])


@pytest.mark.tier("usual")
def test_a_player_whose_network_goes_silent_shows_as_away_and_comes_back(site):
    with Proxy(site.port) as proxy:
        one, two = begin(site, proxy)
        proxy.go_silent()
        one.until(lambda state: not state["players"][1]["connected"])
        proxy.recover()
        assert two.close_code() == 1006
        flip([one, proxy.connect(one.code).resume(two.token)])


def test_starting_points_count_and_an_even_rematch_takes_the_offer(site):
    code = site.create(rounds=3, seats=6, seed=1, countdown_ms=0, patience_ms=None)
    host = site.connect(code).join("Zoé")
    host.send("add_bot", level="perfect")
    for points in (-1, 1000, 1.5, "7"):
        assert refusal(host, "starting_points", seat=0, points=points) == "bad_message"
    host.send("starting_points", seat=0, points=999)
    host.send("start")
    play_out([host])
    record = site.record(code)
    recount(record)
    person, bot = record["players"]
    margin = bot["total"] - (person["total"] - 999)
    assert (record["winners"], person["starting_points"]) == ([0], 999)
    assert host.state["offered_points"] == [{"seat": 0, "points": margin}]
    host.send("rematch", even=True)
    again = site.record(host.until(lambda state: state["next"])["next"])
    assert [player["starting_points"] for player in again["players"]] == [margin, 0]


def test_a_rematch_that_is_over_is_followed_by_a_new_game(site):
    one, _ = players = begin(site, site, rounds=1)
    play_out(players)
    one.send("rematch")
    first = one.until(lambda state: state["next"])["next"]
    play_out([site.connect(first).resume(player.token) for player in players])
    one.send("rematch")
    second = one.until(lambda state: state["next"] != first)["next"]
    assert [site.record(code)["phase"] for code in (first, second)] == ["over", "waiting"]


def test_a_rematch_that_was_deleted_can_be_asked_for_again(site):
    one, _ = players = begin(site, site, rounds=1)
    play_out(players)
    one.send("rematch")
    first = one.until(lambda state: state["next"])["next"]
    site.request("DELETE", f"api/tables/{first}", headers={"Authorization": f"Bearer {one.token}"})
    one.send("rematch")
    second = one.until(lambda state: state["next"] != first)["next"]
    assert site.connect(second).resume(one.token).state["phase"] == "waiting"
