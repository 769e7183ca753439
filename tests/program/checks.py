"""What a built program must do. These need no pytest, so that every system's build can run them."""

import gzip
import json
import re
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from base64 import b64decode
from contextlib import closing
from pathlib import Path

from tests.program.computer import MACOS, WINDOWS, Computer, unpack
from tests.program.desktops import desktop
from tests.support.classes import open_class
from tests.support.games import begin, play_out, recount
from tests.support.loop import TIMEOUT_S, eventually

LINUX = sys.platform == "linux"


def packed_in(single_file):
    """The size of each of Python's files, by its name."""
    edition = json.loads(re.search(r'id="edition">(.+?)</script>', single_file)[1])
    sizes = {}
    for name in ("runtime", "game", "paper"):
        pack = gzip.decompress(b64decode(edition["parts"][name]["url"].partition(",")[2]))
        sizes.update(json.loads(pack.partition(b"\n")[0]))
    return sizes


def it_plays_leads_a_class_prints_and_gives_the_single_file(computer):
    with computer.running() as site:
        assert " data-program" in site.get("").text
        players = begin(site, site, rounds=2)
        play_out(players)
        recount(site.record(players[0].code))
        invitation = site.get(f"api/tables/{players[0].code}/invitation").json
        assert invitation == {"url": None, "qr": None, "button": True}, invitation

        lesson = open_class(site, ["Léa", "Sam"], count=1)
        lesson.play(1)
        assert [pupil["name"] for pupil in lesson.report()["pupils"]] == ["Léa", "Sam"]

        for kind in ("kit", "worksheet"):
            assert site.pdf(kind).startswith(b"%PDF")
        single = site.get("miroir.html")
        assert single.status == 200, single.text
        assert "miroir/table/table.py" in packed_in(single.text)
    assert "ERROR" not in computer.log


def a_second_launch_opens_the_first_with_its_wi_fi_button(computer):
    with computer.running() as site:
        for method, is_open in (("DELETE", False), ("PUT", True)):
            assert site.wifi(method) == {"open": is_open}
            assert computer.double_click().wait(TIMEOUT_S) == 0
        assert computer.opened == computer.opened[:1] * 3
        assert site.get("api/address").status == 200


def two_launches_at_once_leave_one_running(computer):
    both = [computer.double_click() for _ in range(2)]
    eventually(lambda: len(computer.opened) == 2)
    eventually(lambda: {process.poll() for process in both} == {0, None})
    assert len(set(computer.opened)) == 1, computer.opened


def quit_leaves_one_whole_file_and_the_seat_is_there_next_time(computer):
    with computer.running() as site:
        player = site.connect(site.create()).join("Zoé")
        computer.quit(site.process)
        assert computer.stored_codes(site.process) == {player.code}
        assert site.process.returncode == 0
    with computer.running() as site:
        assert site.connect(player.code).resume(player.token).state["players"][0]["name"] == "Zoé"


def _until_next_ping(player):
    """Seconds on, by when the server and its window have heard each other."""
    pings = len(player.of("ping"))
    player.wait(lambda: player.of("ping")[pings:])


def quit_asks_first_if_others_are_playing(computer):
    with computer.running() as site:
        players = begin(site, site)
        eventually(lambda: computer.desktop.windows(site.process))
        _until_next_ping(players[0])
        computer.desktop.quit(site.process)
        _until_next_ping(players[0])
        assert site.process.poll() is None
        if LINUX:
            # Escape withdraws the question, so the next Quit only asks again.
            computer.desktop.escape()
            _until_next_ping(players[0])
            computer.desktop.quit(site.process)
            _until_next_ping(players[0])
            assert site.process.poll() is None
            computer.desktop.quit(site.process)
            assert computer.stored_codes(site.process) == {players[0].code}


def logging_out_leaves_one_whole_file(computer):
    with computer.running() as site:
        code = site.create()
        computer.desktop.log_out(site.process)
        assert computer.stored_codes(site.process) == {code}


def sigterm_asks_nothing_and_leaves_one_whole_file(computer):
    with computer.running() as site:
        players = begin(site, site)
        site.process.terminate()
        assert computer.stored_codes(site.process) == {players[0].code}
        assert site.process.returncode == 0


def _fails_in_its_window(computer, sentence):
    process = computer.double_click()
    eventually(lambda: sentence in computer.log and computer.desktop.windows(process))
    computer.quit(process)
    assert (process.wait(TIMEOUT_S), computer.opened) == (1, [])


def a_port_that_another_program_holds_is_told(computer):
    with socket.create_server(("127.0.0.1", computer.port)):
        _fails_in_its_window(computer, "program.portTaken")


def a_newer_database_is_told_and_left_alone(computer):
    computer.db.parent.mkdir()
    with closing(sqlite3.connect(computer.db)) as db:
        db.execute(f"PRAGMA application_id = {int.from_bytes(b'Miro')}")
        db.execute("PRAGMA user_version = 999")
    before = computer.db.read_bytes()
    _fails_in_its_window(computer, "program.tooNew")
    assert computer.db.read_bytes() == before


def with_no_display_it_runs_as_miroir_does(computer):
    del computer.environment["DISPLAY"]
    with computer.running(stdout=subprocess.PIPE, text=True) as site:
        assert site.wifi("GET") == {"open": False}
        code = site.create()
        site.process.terminate()
        assert computer.stored_codes(site.process) == {code}
        assert f"Miroir is ready: {site.url}" in site.process.stdout.read()


def it_has_the_licences_of_what_is_inside(computer):
    folder = computer.program.parent
    text = (folder / ("../Resources" if MACOS else "") / "LICENCES.txt").read_text("utf-8")
    titles = {title.lower() for title in re.findall(r"={80}\n(\S+)", text)}
    wanted = {
        "miroir",
        "python",
        "tcl",
        "tk",
        "openssl",
        "pyinstaller",
        "aiohttp",
        "yarl",
        "preact",
    }
    assert wanted <= titles, wanted - titles
    assert text.count("=\nreportlab ") == 1
    assert "SQLite, in Pyodide and in the program" in text


CHECKS = [
    it_has_the_licences_of_what_is_inside,
    it_plays_leads_a_class_prints_and_gives_the_single_file,
    a_second_launch_opens_the_first_with_its_wi_fi_button,
    two_launches_at_once_leave_one_running,
    quit_leaves_one_whole_file_and_the_seat_is_there_next_time,
    quit_asks_first_if_others_are_playing,
    logging_out_leaves_one_whole_file,
    a_port_that_another_program_holds_is_told,
    a_newer_database_is_told_and_left_alone,
    *([] if WINDOWS else [sigterm_asks_nothing_and_leaves_one_whole_file]),
    *([with_no_display_it_runs_as_miroir_does] if LINUX else []),
]


def check(archive):
    with tempfile.TemporaryDirectory(prefix="miroir-", ignore_cleanup_errors=True) as scratch:
        program = unpack(archive, Path(scratch, "Téléchargements de Zoé"))
        for number, one in enumerate(CHECKS):
            name, began = one.__name__.replace("_", " "), time.monotonic()
            home = Path(scratch, f"home{number}")
            with desktop() as screen, Computer(program, home, screen) as computer:
                try:
                    one(computer)
                except Exception as error:
                    raise AssertionError(f"Failed: {name}. Its log:\n{computer.log}") from error
            print(f"ok {time.monotonic() - began:5.1f} s  {name}", flush=True)
