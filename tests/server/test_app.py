"""Every route."""

import re
from urllib.parse import urljoin

import pytest

from tests.support.games import begin, face, flip, place, play_out, play_round, recount

CARD = "R..../...../R..../...../B...."


def test_health(site):
    assert site.get("healthz").status == 200


@pytest.mark.parametrize("body", [b"", b"{}", b'{"seed": null}'])
def test_a_table_has_the_default_settings(site, body):
    answer = site.request("POST", "api/tables", data=body)
    assert answer.status == 201
    assert site.connect(answer.json["code"]).until()["settings"] == {
        "rounds": 10,
        "seats": 4,
        "deck": "classic",
        "countdown_ms": 1500,
        "patience_ms": 30000,
        "lines": [*range(1, 13)],
    }


@pytest.mark.parametrize("seed", [0, -1, 2**200])
@pytest.mark.parametrize("deck", ["classic", "easy", [CARD, CARD, CARD[::-1]]])
def test_a_seed_repeats_the_deal(site, deck, seed):
    games = [begin(site, site, deck=deck, seed=seed, rounds=1) for _ in range(2)]
    assert len({play_round(players)["card"] for players in games}) == 1


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ('{"rounds": 0}', "rounds"),
        ('{"rounds": 31}', "rounds"),
        ('{"rounds": true}', "rounds"),
        ('{"seats": 1}', "seats"),
        ('{"seats": 99}', "seats"),
        ('{"countdown_ms": -1}', "countdown_ms"),
        ('{"patience_ms": 499}', "patience_ms"),
        ('{"seed": "x"}', "seed"),
        pytest.param('{"seed": ' + "9" * 5000 + "}", "seed", id="huge seed"),
        ('{"deck": "fancy"}', "classic, junior, easy, standard, expert"),
        ('{"deck": []}', "10 rounds need 10"),
        (f'{{"rounds": 1, "deck": ["{CARD}", "RRR"]}}', "card 2"),
        (r'{"deck": ["\ud800"]}', "malformed|truncated"),
        ('{"round": 3}', "round"),
        ("[]", "object"),
        ("{", "truncated"),
        (b'{"deck": "\xff"}', "(?i)utf-8"),
        pytest.param('{"deck":' + "[" * 60_000, "deck", id="deep"),
    ],
)
def test_bad_settings_are_refused_with_their_cause(site, body, cause):
    answer = site.request("POST", "api/tables", data=body)
    assert (answer.status, answer.json["code"]) == (400, "bad_settings")
    assert re.search(cause, answer.json["message"])


def test_codes_can_be_read_aloud_and_typed_carelessly(site):
    codes = [site.create() for _ in range(50)]
    assert all(re.fullmatch("[2-9A-HJKMNP-Z]{8}", code) for code in codes)
    code = codes[0]
    for typed in (f"{code[:4]} {code[4:]}".lower(), f"{code[:4]}-{code[4:]}", f"{code}/"):
        answer = site.get(f"t/{typed}")
        # Under a proxy's prefix too.
        target = urljoin(f"https://host/games/miroir/t/{typed}", answer.headers["Location"])
        assert (answer.status, target) == (302, f"https://host/games/miroir/t/{code}")
        assert site.connect(typed.strip("/") + " ").next("error")["code"] == "no_such_table"


def test_a_preview_of_the_invitation_has_a_title_and_takes_no_seat(site):
    code = site.create()
    answer = site.get(f"t/{code}")
    assert answer.status == 200
    assert re.search(r"<title>[^<{]*Miroir[^<]*</title>", answer.text)
    assert re.search(r'property="og:title" content="[^"{]*Miroir', answer.text)
    assert site.connect(code).until()["players"] == []


@pytest.mark.parametrize("code", ["22222222", "x", "%ff%00"])
def test_an_unknown_table(site, code):
    assert site.get(f"t/{code}").status == 404
    for route in ("record", "invitation"):
        answer = site.get(f"api/tables/{code}/{route}")
        assert (answer.status, answer.json["code"]) == (404, "no_such_table")
    client = site.connect(code)
    assert (client.next("error")["code"], client.close_code()) == ("no_such_table", 1000)


@pytest.mark.parametrize("invitation", [False, True])
def test_the_page_keeps_to_its_own_origin(site, invitation):
    path = f"t/{site.create()}" if invitation else ""
    page = site.get(path)
    policy = dict(p.split(" ", 1) for p in page.headers["Content-Security-Policy"].split("; "))
    ours = {"'none'", "'self'", f"ws://127.0.0.1:{site.port}", f"wss://127.0.0.1:{site.port}"}
    assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
    assert set(" ".join(policy.values()).split()) <= ours
    assert "Set-Cookie" not in page.headers
    addresses = re.findall(r'(?:src|href)="([^"]+)"', page.text)
    assert addresses
    for address in addresses:
        url = urljoin(f"https://host/games/miroir/{path}", address)
        asset = site.request("HEAD", url.removeprefix("https://host/games/miroir/"))
        assert (asset.status, asset.headers["X-Content-Type-Options"]) == (200, "nosniff")


@pytest.mark.parametrize("path", ["assets/nothing.js", "assets/..%2Findex.html"])
def test_only_the_pages_own_files_are_served(site, path):
    assert site.get(path).status == 404


def test_tables_are_not_listed(site):
    assert site.get("api/tables").status == 405


def test_the_record_holds_scored_rounds_only(site):
    players = begin(site, site, rounds=3)
    first = play_round(players)
    flip(players)
    record = site.record(players[0].code)
    assert (record["version"], record["rounds"], record["winners"]) == (1, [first], [])
    for player in players:
        place(player, player.seat + 1)
        face(player)
    players[0].until(phase="waiting")
    play_out(players)
    record = site.record(players[0].code)
    assert [played["round"] for played in record["rounds"]] == [1, 2, 3]
    recount(record)


def delete(site, player):
    headers = {"Authorization": f"Bearer {player.token}"}
    return site.request("DELETE", f"api/tables/{player.code}", headers=headers)


def test_only_the_host_deletes_a_table(site):
    host, guest = begin(site, site)
    assert site.request("DELETE", f"api/tables/{host.code}").status == 403
    assert delete(site, guest).json["code"] == "not_host"
    assert delete(site, host).status == 204
    assert (guest.next("error")["code"], guest.close_code()) == ("no_such_table", 1000)
    assert delete(site, host).status == site.get(f"t/{host.code}").status == 404


def test_a_game_left_to_the_bots_can_still_be_deleted(site):
    players = begin(site, site)
    for player in players:
        player.send("leave", seat=player.seat)
    players[0].until(host=None)
    assert site.request("DELETE", f"api/tables/{players[0].code}").status == 403
    assert delete(site, players[0]).status == 204
