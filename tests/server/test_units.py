"""The shipped systemd units, as far as they can be checked without running systemd."""

import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from miroir.cli.serve import serve

UNITS = sorted((Path(__file__).parents[2] / "deploy").glob("*.service"))
PROGRAM = "/opt/miroir/bin/miroir"


@pytest.mark.parametrize("unit", UNITS, ids=lambda path: path.name)
def test_serve_takes_the_unit_s_options(unit):
    command = unit.read_text().replace("\\\n", "").partition("ExecStart=")[2].splitlines()[0]
    program, name, *options = shlex.split(command.replace("%i", "6476"))
    assert (program, name) == (PROGRAM, "serve")
    assert serve.make_context(name, options).params["port"] == 6476


@pytest.mark.skipif(sys.platform != "linux", reason="runs a line of the unit")
@pytest.mark.parametrize(("db", "status"), [("", 1), ("games.sqlite3", 1), ("postgresql://a/b", 0)])
def test_a_node_starts_only_on_postgres(db, status):
    unit = UNITS[0].with_name("miroir-node@.service").read_text()
    guard = shlex.split(unit.partition("ExecStartPre=")[2].splitlines()[0])
    assert subprocess.run(guard, env={"MIROIR_DB": db}).returncode == status


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")
@pytest.mark.parametrize("unit", UNITS, ids=lambda path: path.name)
def test_systemd_finds_no_fault(unit, tmp_path):
    copy = tmp_path / unit.name.replace("@", "@6476")
    copy.write_text(unit.read_text().replace(PROGRAM, sys.executable))
    done = subprocess.run(["systemd-analyze", "verify", copy], capture_output=True, text=True)
    assert (done.returncode, copy.name in done.stderr) == (0, False), done.stderr
