"""Databases that earlier commits wrote: their games and classes go on, and they take new ones."""

import json
import shutil
import subprocess
from pathlib import Path

import asyncpg
import pytest

from miroir.store import StoreError, postgres_link, sqlite_file
from miroir.store.location import PostgresUrl
from miroir.store.postgres import PostgresStore
from tests.store.test_sqlite import sql
from tests.support import postgres as pg
from tests.support.classes import Lesson, bearer, open_class, view
from tests.support.games import face, place, play_out, recount, scored
from tests.support.loop import run
from tests.support.server import MIROIR, Server

FOLDER = Path(__file__).parents[1] / "data/databases"
FILES, DUMPS = sorted(FOLDER.glob("*.sqlite3")), sorted(FOLDER.glob("*.sql"))


def holds(new, old):
    """Whether `new` is `old`, give or take fields that have been added since."""
    if isinstance(old, dict):
        return all(holds(new[key], old[key]) for key in old)
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def young_file(saved, folder):
    """Or its lobby and its class would be pruned for their age."""
    db = Path(shutil.copy(saved, folder))
    sql(db, "UPDATE events SET at = strftime('%s', 'now')")
    return db


def restored(saved, postgres):
    url = postgres.new_database()
    db = run(asyncpg.connect(url))
    run(db.execute(saved.read_text(encoding="utf-8")))
    run(db.execute("UPDATE miroir_tables SET changed_at = extract(epoch FROM now())"))
    run(db.close())
    return url


def go_on(db, saved):
    tables = json.loads(saved.with_suffix(".json").read_text(encoding="utf-8"))
    with Server(db=db) as server:
        if seen := tables.pop("class", None):
            lesson = Lesson(server, seen["code"], seen["token"], seen["tokens"])
            assert holds(lesson.report(), seen["report"])
            lesson.answer(lesson.pupils[1], 2)
            lesson.teacher.until(answered=2)
        if seen := tables.pop("tidied", None):
            assert holds(Lesson(server, seen["code"], seen["token"]).report(), seen["report"])
        new = open_class(server, ["Léa"], count=1)
        new.play(1)
        assert new.answers() == [[view(1)]]
        games = {}
        for name, table in tables.items():
            games[name] = [server.connect(table["code"]).resume(t) for t in table["tokens"]]
            # A restart forgets when the last round was scored.
            table["state"].pop("scored_ms_ago", None)
            assert holds(games[name][-1].state, table["state"])
            assert holds(server.record(table["code"]), table["record"])
        games["lobby"][0].send("start")
        one, two = games["racing"]
        place(two, 12)
        face(two)
        assert scored([one, two], 2)["results"][0]["facing"] == "W"
        for players in games.values():
            play_out(players)
            recount(server.record(players[0].code))


def test_each_stores_schema_has_a_saved_database():
    versions = [int.from_bytes(saved.read_bytes()[60:64]) for saved in FILES]
    assert len(sqlite_file.MIGRATIONS) in versions, "see tests/data/databases/save.py"
    row = f"miroir_schema VALUES ({len(postgres_link.MIGRATIONS)})"
    assert any(row in saved.read_text(encoding="utf-8") for saved in DUMPS)


@pytest.mark.parametrize("saved", FILES, ids=lambda path: path.stem)
def test_a_saved_file_goes_on(saved, tmp_path):
    go_on(young_file(saved, tmp_path), saved)


@pytest.mark.parametrize("saved", DUMPS, ids=lambda path: path.stem)
def test_a_saved_postgres_database_goes_on(saved, postgres):
    go_on(restored(saved, postgres), saved)


def test_a_released_private_link_works_until_it_is_withdrawn(tmp_path):
    seen = json.loads((FOLDER / "b398fe2.json").read_text(encoding="utf-8"))["class"]
    code, link, home = seen["code"], seen["token"], "the-token-made-at-home"
    with Server(db=young_file(FOLDER / "b398fe2.sqlite3", tmp_path)) as server:
        school, teacher = Lesson(server, code, link), server.connect(code, route="classes")
        teacher.send("lead", token=home, link=link)
        teacher.until(lambda state: state["roster"])
        assert holds(school.report(), seen["report"])
        teacher.send("withdraw")
        assert school.teacher.next("error")["code"] == "bad_token"
        server.kill()
        server.start()
        for method, route in (("GET", ""), ("GET", "/report"), ("DELETE", "")):
            answer = server.request(method, f"api/classes/{code}{route}", headers=bearer(link))
            assert answer.status == 403
        assert holds(Lesson(server, code, home).report(), seen["report"])


@pytest.mark.parametrize("name", ["77612ad", "classes"])
def test_a_saved_file_is_copied_to_postgres_and_left_as_it_was(name, postgres, tmp_path):
    saved, url = FOLDER / f"{name}.sqlite3", postgres.new_database()
    file = young_file(saved, tmp_path)
    before = file.read_bytes()
    subprocess.run([*MIROIR, "db", "copy", file, url], check=True, capture_output=True)
    assert file.read_bytes() == before
    go_on(url, saved)


def test_an_upgrade_does_not_wait_behind_a_long_reader(postgres):
    url = restored(FOLDER / "77612ad-postgres.sql", postgres)
    reader = run(asyncpg.connect(url))
    run(reader.execute("BEGIN; SELECT FROM miroir_tables"))
    with pytest.raises(StoreError, match="start again when that has finished"):
        run(PostgresStore.open(PostgresUrl(url)))
    run(reader.close())
    assert pg.sql(url, "SELECT * FROM miroir_schema") == [(1,)]
