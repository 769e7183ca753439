"""Saves a database of each store, which later releases must open.

Run: python -m tests.data.databases.save NAME [SOURCES]

SOURCES is the `src` folder of an earlier commit, with a built page. The JSON beside each database
says what players saw. Its tokens open nothing but that database.
"""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

from tests.store import leavers
from tests.support.classes import open_class
from tests.support.games import begin, face, flip, place, play_out, play_round
from tests.support.postgres import Postgres
from tests.support.server import MIROIR, Server
from tools.programs import find_postgres


def play(server):
    code = server.create(rounds=1, countdown_ms=0)
    lobby = [server.connect(code).join(name) for name in ("Zoé", "明")]
    lobby[0].send("add_bot", level="easy")
    lobby[-1].until(lambda state: len(state["players"]) == 3)

    racing = begin(server, server, rounds=3, deck="standard")
    play_round(racing)
    flip(racing)
    place(racing[0], 5)
    face(racing[0])
    racing[-1].until(faced=[0])

    over = begin(server, server, rounds=2)
    play_out(over)
    over[0].send("rematch")
    code = over[-1].until(lambda state: state["next"])["next"]
    rematch = [server.connect(code).resume(player.token) for player in over]
    return {"lobby": lobby, "racing": racing, "over": over, "rematch": rematch}


def teach(server):
    """A class with its first puzzle revealed, and half of the answers to its second."""
    lesson = open_class(server, ["Léa", "Léa", "明"], count=3, seed=1)
    lesson.play(1)
    lesson.ask(2)
    lesson.answer(lesson.pupils[0], 2)
    tokens = [pupil.token for pupil in lesson.pupils]
    return {"code": lesson.code, "token": lesson.token, "tokens": tokens, "report": lesson.report()}


def tidy(server):
    lesson = leavers.teach(server)
    leavers.tidy(lesson)
    return {"code": lesson.code, "token": lesson.token, "report": lesson.report()}


def fill(server, saved):
    seen = {
        name: {
            "code": players[0].code,
            "tokens": [player.token for player in players],
            "state": players[-1].state,
            "record": server.record(players[0].code),
        }
        for name, players in play(server).items()
    }
    if server.get("api/limits").status == 200:
        seen["class"] = teach(server)
        seen["tidied"] = tidy(server)
    server.stop()
    saved.with_suffix(".json").write_text(json.dumps(seen, indent=1) + "\n", encoding="utf-8")


def dump(url):
    """As statements that need no `psql`."""
    program = Path(find_postgres()).resolve().with_name("pg_dump")
    text = subprocess.check_output([program, "--inserts", "--no-owner", url], encoding="utf-8")
    return re.sub(r"^(--.*|\\.*|SET .*|SELECT pg_catalog.set_config.*)?\n", "", text, flags=re.M)


def main(name, sources=None):
    folder = Path(__file__).parent
    file, script = folder / f"{name}.sqlite3", folder / f"{name}-postgres.sql"
    if file.exists():
        raise SystemExit(f"{file.name} is kept as it was saved")
    command = [*(["env", f"PYTHONPATH={sources}"] if sources else []), *MIROIR, "serve"]
    with Server(command=command) as server:
        fill(server, file)
        shutil.copy(server.db, file)
    with Postgres() as postgres, Server(db=postgres.new_database(), command=command) as server:
        fill(server, script)
        script.write_text(dump(server.db), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
