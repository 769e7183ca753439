"""The shipped Caddyfiles and compose.yaml, in real Caddy, over HTTPS on loopback."""

import re
import ssl
from contextlib import closing
from http.client import HTTPSConnection
from urllib.parse import urljoin, urlsplit

import aiohttp
import pytest

from tests.support.deploy import ROOT, caddy, composed, read_compose
from tests.support.games import play_out, recount
from tests.support.loop import eventually
from tests.support.server import Server

DOMAIN = "games.example.org"


@pytest.mark.tier("usual")
@pytest.mark.parametrize(
    ("caddyfile", "prefix"), [("Caddyfile", ""), ("prefix.Caddyfile", "games/miroir/")]
)
def test_a_game_through_caddy(tmp_path, caddyfile, prefix, capfd):
    public = f"https://games.example.org/{prefix}"
    with (
        Server("--public-url", public, "--trusted-proxy", "127.0.0.1") as server,
        caddy(caddyfile, tmp_path, server.port, prefix) as site,
    ):
        code = site.create(countdown_ms=0)
        invited = f"{site.url}t/{code}"
        assert site.get(f"api/tables/{code}/invitation").json["url"] == f"{public}t/{code}"
        assert urljoin(f"{invited}/", site.get(f"t/{code}/").headers["Location"]) == invited
        script = re.search(r'src="([^"]+)"', site.get(f"t/{code}").text)[1]
        assert site.get(urljoin(invited, script).removeprefix(site.url)).status == 200

        origin = urljoin(site.url, "/").rstrip("/")
        players = [site.connect(code, origin=origin).join(name) for name in ("Zoé", "Al")]
        players[0].send("start")
        play_out(players)
        recount(site.record(code))
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            site.connect(code, origin="https://other.example")

        server.kill()
        assert site.get(f"t/{code}", headers={"Referer": invited}).status == 502
        log = []
        eventually(lambda: log.append(capfd.readouterr().err) or '"status":502' in "".join(log))
        assert code not in "".join(log)
        assert "remote_ip" not in "".join(log)


@pytest.mark.tier("all")
def test_compose_asks_for_the_domain():
    done = read_compose(domain="")
    assert done.returncode != 0
    assert "MIROIR_DOMAIN" in done.stderr


@pytest.mark.tier("all")
def test_compose_lets_only_caddy_reach_the_server_that_trusts_it():
    config = composed(DOMAIN)
    server, proxy = config["services"]["miroir"], config["services"]["caddy"]
    [network] = server["networks"]
    assert config["networks"][network]["internal"]
    assert "ports" not in server
    assert network in proxy["networks"]
    assert config["services"][proxy["environment"]["MIROIR_HOST"]] is server
    assert str(ROOT / "deploy/Caddyfile") in [volume["source"] for volume in proxy["volumes"]]


@pytest.mark.tier("all")
def test_with_composes_options_the_domain_is_answered_and_visitors_are_told_apart(tmp_path):
    options = composed(DOMAIN)["services"]["miroir"]["command"]
    with (
        Server(*options, "--wrong-codes-per-minute=2") as server,
        caddy("Caddyfile", tmp_path, server.port, MIROIR_HOST="localhost") as site,
    ):
        assert server.get("", headers={"Host": DOMAIN}).status == 200
        trust = ssl.create_default_context(cafile=next(tmp_path.rglob("root.crt")))

        def guess(visitor, n):
            host, source = urlsplit(site.url).netloc, (visitor, 0)
            with closing(HTTPSConnection(host, source_address=source, context=trust)) as link:
                forged = {"X-Forwarded-For": f"192.0.2.{n}"}
                link.request("GET", f"/api/codes/ABCD234{n}", headers=forged)
                return link.getresponse().status

        assert [guess("127.0.0.2", n) for n in range(2, 6)][-1] == 429
        assert guess("127.0.0.3", 6) == 404
