import re
import signal
import socket
import subprocess
import sys
from types import SimpleNamespace

import pytest
import segno
from click.testing import CliRunner

from miroir.cli import main
from miroir.server.config import Config, Rate
from tests.support.games import begin
from tests.support.loop import TIMEOUT_S, eventually
from tests.support.networks import VPN, WIFI, plug_in
from tests.support.server import MIROIR, Launched, Server

pytestmark = pytest.mark.tier("usual")


def failure(*arguments):
    command = [*MIROIR, "serve", "--port", "0", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=TIMEOUT_S)
    assert (done.returncode != 0, done.stdout) == (True, "")
    assert "Traceback" not in done.stderr
    return done.stderr


@pytest.fixture
def launch(monkeypatch):
    """Runs the command up to the point of serving: gives its output, database and settings."""

    def launch(*arguments, charset="utf-8", launcher=None):
        given = []

        def run(listener, db, config, on_ready):
            given.extend([db, config])
            on_ready()

        monkeypatch.setattr("miroir.server.run.run", run)
        env = {"MIROIR_DB": None, "MIROIR_LAUNCHER": launcher}
        result = CliRunner(charset).invoke(main, [*arguments, "--port", "0"], env=env)
        assert result.exit_code == 0, result.output
        return result.output, *given

    return launch


def test_a_port_in_use(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is already in use" in failure("--port", port, "--db", tmp_path / "db")


def test_plain_miroir_opens_the_one_that_is_running(monkeypatch, shared_server):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)

    def again(server, *arguments):
        arguments = [*arguments, "--port", str(server.port)]
        return CliRunner().invoke(main, arguments, env={"MIROIR_DB": str(server.db)})

    with Launched() as first:
        assert again(first).output == f"Miroir is already running: {first.url}\n"
        for ignored in ("--lan", "--no-browser", "serve"):
            assert again(first, ignored).exit_code == 1
        assert again(shared_server).exit_code == 0
        assert opened == [first.opened, shared_server.url]
        note = first.db.with_name(f"{first.db.name}.launcher")
        assert sys.platform == "win32" or note.stat().st_mode & 0o077 == 0


def test_a_second_server_on_the_same_file(shared_server):
    assert "another Miroir server is using" in failure("--db", shared_server.db)
    assert shared_server.create()


def test_a_database_that_cannot_be_opened(tmp_path):
    (notes := tmp_path / "notes.txt").write_text("Not a database at all.\n" * 99)
    (folder := tmp_path / "folder").mkdir()
    for db in (notes, notes / "db", folder):
        assert f"cannot open the database {db}" in failure("--db", db)


@pytest.mark.parametrize(
    "option",
    [
        ("--port", "70000"),
        ("--host", "x" * 99),
        ("--public-url", "games.example.org"),
        ("--public-url", "https://games.example.org:x/"),
        ("--public-url", "https://games.example.org/?a=1"),
        ("--public-url", "https://games.example.org/" + "x" * 3000),
        ("--public-url", "https://games.example.org/\udcff"),
        ("--trusted-proxy", "caddy"),
        ("--lan-address", "no-such-adapter"),
        ("--keep-days", "0"),
        ("--db", "mysql://host/games"),
    ],
    ids=lambda option: ascii(" ".join(option)[:50]),
)
def test_a_bad_option_is_named(option, tmp_path):
    result = CliRunner().invoke(main, ["serve", "--port", "0", "--db", str(tmp_path), *option])
    assert result.exit_code != 0
    assert option[0] in result.stderr


def test_the_defaults(launch):
    output, db, config = launch("serve")
    assert config == Config(launcher="miroir serve")
    assert (db.name, "miroir" in db.parent.parts) == ("miroir.sqlite3", True)
    assert "http://127.0.0.1:" in output
    assert "start with --lan" in output
    assert f"Games are kept in {db}" in output


def test_rates_can_be_set_or_lifted(launch):
    rates = "--messages-per-second 5 --tables-per-minute 6 --wrong-codes-per-minute 30"
    config = launch("serve", *rates.split())[2]
    assert (config.message_rate, config.table_rate) == (Rate(5, 10), Rate(0.1, 12))
    assert config.wrong_code_rate == Rate(0.5, 30)
    config = launch("serve", "--no-rate-limits")[2]
    assert {config.message_rate, config.table_rate, config.wrong_code_rate} == {None}


def test_the_page_is_told_how_the_server_was_started(launch):
    assert launch("--no-browser")[2].launcher == "miroir"
    assert launch("--no-browser", launcher="py play.py")[2].launcher == "py play.py"


def test_lan_prints_the_best_address_and_how_to_choose_another(launch, monkeypatch):
    plug_in(monkeypatch, [VPN, WIFI])
    output, _, config = launch("serve", "--lan")
    assert f"On other devices: http://192.168.1.20:{config.lan_port}/\n" in output
    assert "For guests on nordlynx, add --lan-address 10.5.0.2" in output
    assert "On other devices: http://10.5.0.2:" in launch("serve", "--lan-address", "nordlynx")[0]
    plug_in(monkeypatch, [])
    assert "No network was found" in launch("serve", "--lan")[0]


def test_the_firewall_is_named_on_windows_if_guests_may_come(launch, monkeypatch):
    module = sys.modules["miroir.cli.serve"]
    monkeypatch.setattr(module, "sys", SimpleNamespace(platform="win32"))
    assert "public networks too" in launch("serve", "--lan")[0]
    assert "Firewall" not in launch("serve")[0]
    monkeypatch.setattr(module, "sys", SimpleNamespace(platform="darwin"))
    assert "Firewall" not in launch("serve", "--lan")[0]


@pytest.mark.parametrize("charset", ["utf-8", "cp437", "cp1252", "ascii"])
def test_the_qr_code_brings_its_own_black_and_white(launch, charset):
    url = "https://games.example.org/"
    output = launch("serve", "--public-url", url, charset=charset)[0]
    assert "?" not in output
    dark, drawn = {"16": 1, "231": 0}, []
    for line in output.splitlines():
        if halves := re.findall(r"\[38;5;(\d+);48;5;(\d+)m▀", line):
            drawn += [[dark[colour] for colour in row] for row in zip(*halves, strict=True)]
        elif cells := re.findall(r"\[48;5;(\d+)m  ", line):
            drawn.append([dark[colour] for colour in cells])
    expected = [list(row) for row in segno.make_qr(url).matrix_iter(border=2)]
    assert drawn[: len(expected)] == expected


def test_only_plain_miroir_opens_the_browser(launch, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    launch("serve")
    launch("--no-browser")
    output = launch()[0]
    (url,) = eventually(lambda: opened)
    address, secret = url.split("#launcher/")
    assert f"ready: {address}" in output
    assert len(secret) > 40
    assert secret not in output


@pytest.mark.skipif(sys.platform == "win32", reason="signals")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_stopping_is_quiet_and_tells_players_to_come_back(stop):
    # A test run in the background hands down "ignore Ctrl-C", but never a handler.
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    with Server() as server:
        signal.signal(signal.SIGINT, usual)
        players = begin(server, server)
        server.process.send_signal(stop)
        assert [player.close_code() for player in players] == [1012, 1012]
        assert server.process.wait(TIMEOUT_S) == 0
        assert server.log.endswith("Press Ctrl-C to stop.\n")
