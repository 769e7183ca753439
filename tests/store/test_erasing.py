"""What a teacher removed or replaced leaves the database, its log and its copies."""

import re
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from miroir.classroom import events as ev
from miroir.store import TableLost, Write, sqlite_upkeep
from miroir.store.backup import back_up, snapshot
from miroir.store.cleaning import clean_classes
from miroir.store.location import PostgresUrl
from miroir.store.postgres import PostgresStore
from miroir.store.sqlite import SqliteStore
from tests.classroom.driver import Room, opened
from tests.cli.running import complaint, output
from tests.store import leavers
from tests.store.test_saved import FOLDER, go_on, restored, young_file
from tests.store.test_sqlite import sql
from tests.support import postgres as pg
from tests.support.loop import eventually, run
from tests.support.server import Server

RELEASED_FILE, RELEASED_DUMP = FOLDER / "b398fe2.sqlite3", FOLDER / "b398fe2-postgres.sql"
ROWS = "SELECT code, number, at, body FROM {0}tables JOIN {0}events ON table_id = id ORDER BY 1, 2"
GONE = leavers.GONE + [
    f'"number":{number},"answer":[{{"line":{line},'
    for number, line in enumerate(leavers.GONE_LINES, 1)
]


def contents(db):
    if not isinstance(db, Path):
        return str(pg.sql(db, "SELECT body FROM miroir_events")).encode()
    # Closing a file here would free the locks that a store in this process has on it.
    read = "import sys; [sys.stdout.buffer.write(open(f, 'rb').read()) for f in sys.argv[1:]]"
    files = [file for file in (db, Path(f"{db}-wal")) if file.exists()]
    return subprocess.check_output([sys.executable, "-S", "-c", read, *files])


def found(db, texts=GONE):
    stored = contents(db)
    return [text for text in texts if text.encode() in stored]


def rows(db):
    return sql(db, ROWS.format("")) if isinstance(db, Path) else pg.sql(db, ROWS.format("miroir_"))


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.tier("usual"))])
def postgres_or_none(request):
    return request.getfixturevalue("postgres") if request.param == "postgres" else None


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games.sqlite3"


def test_names_and_answers_have_gone_by_the_time_the_teacher_is_told(postgres_or_none, path):
    with Server(db=postgres_or_none.new_database() if postgres_or_none else path) as server:
        lesson = leavers.teach(server)
        assert len(found(server.db)) == len(GONE) - 1
        before = rows(server.db)
        leavers.tidy(lesson)
        assert (found(server.db), found(server.db, leavers.KEPT)) == ([], leavers.KEPT)
        assert [row[:3] for row in rows(server.db)[: len(before)]] == [row[:3] for row in before]
        lesson.teacher.send("make_up_names", on=True)
        lesson.teacher.until(lambda state: state["settings"]["made_up_names"])
        assert found(server.db, leavers.KEPT) == []


def test_a_released_database_is_cleaned_though_nobody_opens_a_class(postgres_or_none, tmp_path):
    saved = RELEASED_DUMP if postgres_or_none else RELEASED_FILE
    db = restored(saved, postgres_or_none) if postgres_or_none else young_file(saved, tmp_path)
    before = rows(db)
    assert found(db) == GONE
    with Server(db=db):
        eventually(lambda: not found(db))
    assert [row[:3] for row in rows(db)] == [row[:3] for row in before]
    go_on(db, saved)


def test_a_damaged_class_is_cleaned_up_to_its_damage_and_holds_up_no_other(path):
    renamed = [*opened(), ev.Joined(1, "Misspelt", "hash"), ev.Renamed(1, "Barnaby")]
    store = SqliteStore(path)
    run(store.create("unreadable", [*renamed, ev.Ended(), ev.Removed(1)]))
    run(store.create("impossible", [*renamed, ev.Removed(7), ev.Removed(1)]))
    run(store.create("whole", renamed))
    sql(path, "UPDATE events SET body = 'nonsense' WHERE body LIKE '%class_ended%'")
    run(clean_classes(store))
    run(store.close())
    assert (contents(path).count(b"Misspelt"), contents(path).count(b"Barnaby")) == (0, 3)


def test_a_node_that_has_lost_a_class_erases_nothing(postgres):
    store = run(PostgresStore.open(PostgresUrl(postgres.new_database())))
    events = [*opened(), ev.Joined(1, "Barnaby", "hash")]
    run(store.create("A", events))
    old_epoch, _ = run(store.take("A"))
    run(store.take("A"))
    write = Write("A", 2, [ev.Removed(1)], old_epoch, {2: ev.Joined(1, "", "hash")})
    assert isinstance(run(store.append([write]))[0], TableLost)
    assert run(store.load("A")) == events
    run(store.close())


def test_a_write_that_fails_erases_nothing(path):
    store = SqliteStore(path)
    events = [*opened(), ev.Joined(1, "Barnaby", "hash"), ev.Locked(True)]
    run(store.create("A", events))
    write = Write("A", 2, [ev.Removed(1)], erasures={2: ev.Joined(1, "", "hash")})
    assert run(store.append([write])) != [None]
    assert run(store.load("A")) == events
    run(store.close())


def test_a_name_that_is_replaced_within_its_turn_is_never_stored():
    room = Room()
    room.connect().queue("join", name="Misspelt")
    room.teacher.queue("rename", pupil=1, name="Rudeword")
    room.teacher.do("rename", pupil=1, name="Barnaby")
    assert [event.name for event in room.events[1:]] == ["", "", "Barnaby"]


def test_a_name_leaves_the_log_once_a_backup_has_ended(path):
    with Server(db=path) as server:
        lesson = leavers.teach(server)
        with snapshot(path):
            leavers.tidy(lesson)
            assert found(path)
        eventually(lambda: not found(path))


def crowd(store):
    """Classes that grow side by side, so that SQLite moves their rows from page to page."""
    random, stored = Random(1), dict.fromkeys("ABCDEFGHIJKLMNOPQRST", 1)
    for code in stored:
        run(store.create(code, [ev.Locked(True)]))
    for _ in range(20):
        writes = [
            Write(code, count, [joined(code, random) for _ in range(random.randint(1, 40))])
            for code, count in stored.items()
        ]
        run(store.append(writes))
        stored = {write.code: write.stored + len(write.events) for write in writes}
    return stored


def joined(code, random):
    return ev.Joined(1, f"Pupil of {code}", "x" * random.randint(1, 200))


@pytest.mark.parametrize("how", ["erased", "deleted", "pruned"])
@pytest.mark.parametrize("when", ["small", "lull", "stop", "backup"])
def test_no_stray_copy_of_a_row_stays_in_a_busy_file(how, when, path, monkeypatch):
    monkeypatch.setattr(sqlite_upkeep, "SMALL_BYTES", 0)
    store = SqliteStore(path)
    stored = crowd(store)
    leaving = list(stored)[::2]
    if how == "pruned":
        run(store.prune_classes(float("inf"), stored.keys() - leaving))
    for code in leaving:
        if how == "deleted":
            run(store.delete(code))
        elif how == "erased":
            run(store.erase(code, dict.fromkeys(range(2, stored[code] + 1), ev.Renamed(1, ""))))

    def strays(file):
        return re.findall(f"Pupil of [{''.join(leaving)}]".encode(), contents(file))

    if when == "backup":
        back_up(path, copy := path.with_name("copy"))
        assert not strays(copy)
    elif when != "stop":
        limit = ("SMALL_BYTES", 10**9) if when == "small" else ("LULL_CHECKS", 1)
        monkeypatch.setattr(sqlite_upkeep, *limit)
        eventually(lambda: not strays(path))
    run(store.close())
    assert not strays(path)


def test_copies_of_a_released_file_are_clean(postgres, tmp_path):
    file, url = young_file(RELEASED_FILE, tmp_path), postgres.new_database()
    for copy in (tmp_path / "backup", url):
        output("db", "copy", file, copy)
        assert (found(copy), found(copy, leavers.KEPT)) == ([], leavers.KEPT)
    assert rows(url) == rows(tmp_path / "backup")
    assert found(file) == GONE


def test_a_second_copy_to_postgres_erases_and_an_older_one_brings_nothing_back(postgres, path):
    url, older = postgres.new_database(), path.with_name("older")
    with Server(db=path) as server:
        lesson = leavers.teach(server)
        output("db", "copy", path, older)
        output("db", "copy", path, url)
        leavers.tidy(lesson)
    assert "1 brought up to date" in output("db", "copy", path, url)
    assert "1 already there" in output("db", "copy", older, url)
    assert rows(url) == rows(path)
    sql(older, "UPDATE events SET body = replace(body, 'Cornelia', 'Someone else')")
    assert lesson.code in complaint("db", "copy", older, url)
