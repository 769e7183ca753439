import socket
from ipaddress import ip_network

import aiohttp
import pytest

from miroir.server.http import host_names


@pytest.fixture(autouse=True)
def named_laptop(monkeypatch):
    monkeypatch.setattr(socket, "gethostname", lambda: "Laptop")
    monkeypatch.setattr(socket, "getfqdn", lambda name: f"{name}.school.example")
    host_names._full_name.cache_clear()
    yield
    host_names._full_name.cache_clear()


def test_addresses_and_the_computer_s_own_names_are_answered(serve):
    site = serve(host="Games.example")
    addresses = ["192.168.1.20:6476", "[::1]:6476", "[fe80::1]", "localhost:6476", "LOCALHOST."]
    names = ["laptop", "Laptop.local:6476", "laptop.lan", "laptop.school.example", "games.example"]
    for host in addresses + names:
        assert site.get("healthz", headers={"Host": host}).status == 200, host


def test_any_other_name_is_refused_with_the_option_that_allows_it(serve):
    site = serve()
    lookalikes = ["laptop.other.example", "localhost.other.example", "127.0.0.1.other.example"]
    for host in ["other.example:6476", "tablet.local", "[::1", "laptop:port", ".", *lookalikes]:
        answer = site.get("healthz", headers={"Host": host})
        assert (answer.status, answer.json["code"]) == (403, "bad_origin"), host
        assert "--public-url" in answer.json["message"]


@pytest.mark.parametrize("is_program", [False, True])
def test_a_browser_is_told_in_its_language_and_the_name_stays_text(serve, is_program):
    headers = {"Host": "<b>salon", "Accept": "text/html,*/*", "Accept-Language": "fr"}
    answer = serve(is_program=is_program).get("", headers=headers)
    assert (answer.status, answer.headers["Content-Type"]) == (403, "text/html; charset=utf-8")
    assert "adresse IP" in answer.text
    assert "&lt;b&gt;salon" in answer.text
    assert ("--public-url" in answer.text) != is_program


def test_another_name_reaches_no_route_and_no_socket(serve):
    site = serve()
    code = site.create()
    headers = {"Host": "other.example", "Origin": "http://other.example"}
    for route in site.runner.app.router.routes():
        path = route.resource.canonical.format(code=code, name="a", build="a", kind="kit")
        assert site.request(route.method, path[1:], headers=headers).status == 403, path
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        site.connect(code, headers=headers)


@pytest.mark.parametrize(
    "config", [{"public_url": "https://games.example/"}, {"proxies": (ip_network("127.0.0.1"),)}]
)
def test_behind_a_proxy_any_name_is_answered(serve, config):
    site = serve(**config)
    for host in ("games.example", "miroir_upstream:6476"):
        site.connect(site.create(), headers={"Host": host}).join("Zoé")
