"""What the window says of a real server, with no Tk."""

import os
import socket
import sqlite3
import sys
from contextlib import closing
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from threading import Thread

import pytest

from miroir.locales import catalogue, languages
from miroir.program import log, system
from miroir.program.host import Host, Phase
from miroir.program.view import OPEN, QUIT, View, view_of
from miroir.store.sqlite_file import open_file
from tests.support.classes import bearer
from tests.support.loop import eventually
from tests.support.site import Site

pytestmark = pytest.mark.tier("usual")


@pytest.fixture
def db(tmp_path):
    return tmp_path / "new" / "folder" / "games"


@pytest.fixture
def start(db, monkeypatch):
    monkeypatch.setenv("MIROIR_DB", str(db))
    monkeypatch.setattr("webbrowser.open", lambda address: True)
    # These would outlast the test.
    monkeypatch.setattr("miroir.server.run.gc.freeze", lambda: None)
    monkeypatch.setattr("miroir.server.run.gc.set_threshold", lambda _: None)
    hosts = []

    def start(port=0):
        hosts.append(host := Host(port))
        host.start()
        eventually(lambda: host.phase is not Phase.STARTING)
        return host

    yield start
    for host in hosts:
        host.stop()


def says(host, sentence):
    return sentence in view_of(host, asking=False).sentences


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
def test_it_follows_the_wi_fi_the_other_devices_and_the_disk(start, db):
    host = start()
    url, _, secret = host.address.partition("#launcher/")
    assert view_of(host, asking=False) == View("program.running", ("program.closed",), (OPEN, QUIT))
    with Site(url) as site, Site(url.replace("127.0.0.1", "127.0.0.2")) as guest:
        site.connect(code := site.create()).join("Zoé")
        site.request("PUT", "api/wifi", headers=bearer(secret))
        eventually(lambda: says(host, "program.onWifi"))
        assert not host.remote.others_playing
        guest.connect(code).join("Léo")
        eventually(lambda: host.remote.others_playing)
        db.rename(db.with_name("away"))
        eventually(lambda: says(host, "program.cannotSave"))


def test_with_no_browser_it_gives_the_address(start, monkeypatch):
    monkeypatch.setattr("webbrowser.open", lambda address: False)
    host = start()
    eventually(lambda: says(host, "program.noBrowser"))
    assert view_of(host, asking=False).address == host.address


def test_another_web_server_on_the_port_is_not_taken_for_miroir(start, tmp_path):
    files = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with HTTPServer(("127.0.0.1", 0), files) as other:
        Thread(target=other.handle_request).start()
        assert says(start(other.server_port), "program.portTaken")


def test_a_miroir_on_another_port_has_the_games(start):
    start()
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    assert says(start(port), "program.inUse")


def test_a_newer_database_and_a_damaged_one(start, db):
    open_file(db)[1].close()
    with closing(sqlite3.connect(db)) as newer:
        newer.execute("PRAGMA user_version = 999")
    assert says(start(), "program.tooNew")
    db.write_text("Not a database at all.\n" * 99)
    assert says(start(), "program.unreadable")


def test_a_read_only_disk_at_the_first_start(start, tmp_path, monkeypatch):
    """Root may write anywhere, so the system's refusal is simulated."""

    def refuse(*_, **__):
        raise OSError("Read-only file system")

    with monkeypatch.context() as disk:
        disk.setattr("os.mkdir", refuse)
        disk.setattr("os.access", lambda path, mode: mode != os.W_OK and path.exists())
        assert says(start(), "program.readOnly")


def test_the_log_goes_elsewhere_if_it_must(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setattr(log, "default_db", lambda: tmp_path / "file" / "games")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setattr("logging.basicConfig", lambda **_: None)
    assert log.start_log().parent.parent == tmp_path


@pytest.mark.parametrize(
    ("written", "chosen"),
    [
        ("fr_CA.UTF-8", "fr"),
        ("de_DE@euro", "de"),
        ("it:de_CH:en", "de"),
        ('(\n    "es-ES",\n    "fr-FR",\n    en\n)\n', "fr"),
        ("fry_NL", "en"),
        ("C.UTF-8", "en"),
        ("", "en"),
    ],
)
def test_the_language_is_the_system_s(written, chosen, monkeypatch):
    monkeypatch.setattr(system, "_languages", lambda: written)
    assert system.language() == chosen


@pytest.mark.parametrize("language", languages())
def test_the_window_can_fill_in_every_sentence(language):
    sentences = [text for key, text in catalogue(language).items() if key.startswith("program.")]
    assert sentences
    for text in sentences:
        assert text.format(port=1, db="games", log="log")
