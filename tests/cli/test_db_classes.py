"""`miroir db classes`, `link` and `delete`."""

import shutil
from contextlib import contextmanager

import pytest
from click.testing import CliRunner

from miroir.cli import main
from tests.cli.running import complaint, output
from tests.store.test_saved import FILES
from tests.store.test_sqlite import sql as sqlite
from tests.support.classes import Lesson, bearer, open_class
from tests.support.server import Server

TOKEN = "the-token-of-a-new-browser"


def arrive(server, code, link):
    teacher = server.connect(code, route="classes")
    teacher.send("lead", token=TOKEN, link=link.strip().partition("#lead/")[2])
    teacher.until(lambda state: state["roster"] is not None)
    return Lesson(server, code, TOKEN)


def listed(db):
    """Each class's code, and the words after its date."""
    rows = [row.split() for row in output("db", "classes", "--db", db).splitlines()[1:]]
    return {code: rest for code, _, _, *rest in rows}


@contextmanager
def stopped(server):
    server.kill()
    yield
    server.start()


def test_a_host_finds_a_class_in_sqlite_gives_it_back_and_deletes_it():
    with Server() as server:
        db, game = ("--db", server.db), server.create()
        code = open_class(server, ["Wilhelmina"], title="5B").code
        assert listed(server.db) == {code: ["1", "open", "5B"]}
        for command in (["link", code], ["delete", code, "--yes"]):
            assert "stop it, run this command" in complaint("db", *command, *db)
        with stopped(server):
            assert "is a game" in complaint("db", "link", game, *db)
            link = output("db", "link", code.lower(), *db, "--public-url", "https://a.example/m")
        assert link.startswith(f"https://a.example/m/t/{code}#lead/")
        assert arrive(server, code, link).report()["pupils"][0]["name"] == "Wilhelmina"
        with stopped(server):
            declined = CliRunner().invoke(main, ["db", "delete", code, *map(str, db)], input="n")
            assert (declined.exit_code, [*listed(server.db)]) == (1, [code])
            assert f"Deleted the class {code}" in output("db", "delete", code, *db, input="y")
            assert output("db", "delete", game, *db, "--yes") == f"Deleted the game {game}.\n"
            files = server.db.parent.glob("games.sqlite3*")
            assert not any(b"Wilhelmina" in file.read_bytes() for file in files)
        assert [server.get(f"api/codes/{each}").status for each in (code, game)] == [404, 404]


def test_in_postgres_all_of_it_works_while_the_class_is_being_taught(postgres):
    url = postgres.new_database()
    with Server(db=url) as server:
        lesson, game = open_class(server, ["Léa"], title="5B"), server.create()
        lesson.play(1)
        assert listed(url) == {lesson.code: ["1", "open", "5B"]}
        found = arrive(server, lesson.code, output("db", "link", lesson.code, "--db", url))
        lesson = lesson.at(server)
        lesson.play(2)
        assert None not in found.answers()[0][:2]
        for code in (lesson.code, game):
            output("db", "delete", code, "--yes", env={"MIROIR_DB": url})
        assert lesson.pupils[0].next("error")["code"] == "no_such_table"
        assert server.get(f"api/classes/{lesson.code}", headers=bearer(TOKEN)).status == 404
        assert server.get(f"api/codes/{game}").status == 404


def test_a_title_cannot_command_the_terminal_and_a_damaged_class_can_only_be_deleted():
    with Server() as server:
        whole, damaged = (open_class(server, ["Léa"], title="5B").code for _ in range(2))
        server.kill()
        db = server.db
        sqlite(db, r"""UPDATE events SET body = replace(body, '"5B"', '"5B\u001b]0;\n"')""")
        last = "table_id = (SELECT max(id) FROM tables) AND number = 2"
        sqlite(db, f"UPDATE events SET body = 'x' WHERE {last}")
        assert listed(db) == {whole: ["1", "open", "5B", "]0;"], damaged: ["damaged"]}
        assert "can only be deleted" in complaint("db", "link", damaged, "--db", db)
        output("db", "delete", damaged, "--db", db, "--yes")
        assert [*listed(db)] == [whole]


@pytest.mark.parametrize("command", ["link", "delete"])
def test_a_wrong_code_or_file_is_named_and_nothing_is_made(command, tmp_path):
    saved, typo = shutil.copy(FILES[0], tmp_path), tmp_path / "typo"
    assert output("db", "classes", "--db", saved) == "No class is stored.\n"
    assert "eight letters" in complaint("db", command, "5B", "--db", saved)
    assert "no class or game has" in complaint("db", command, "2222 2222", "--db", saved)
    assert "there is no file" in complaint("db", command, "22222222", "--db", typo)
    assert "there is no file" in complaint("db", "classes", "--db", typo)
    assert not [*tmp_path.glob("typo*")]
