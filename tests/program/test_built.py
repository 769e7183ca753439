"""The Linux program, built and checked by the two commands that the manual gives."""

import subprocess
import sys

import pytest

from tests.program.checks import packed_in
from tools.app import ARCHIVE, FOLDER, build
from tools.bootstrap import ROOT, SetupError

MOST_BYTES = 35_000_000


@pytest.mark.tier("all")
def test_the_program_is_built_and_passes_its_checks(tmp_path, single_file):
    subprocess.run([sys.executable, "tools/app.py", "-o", tmp_path], cwd=ROOT, check=True)
    assert (tmp_path / ARCHIVE).stat().st_size <= MOST_BYTES
    subprocess.run([sys.executable, "-m", "tests.program", tmp_path], cwd=ROOT, check=True)

    # A source that PyInstaller left out would only show once a browser ran it.
    made = tmp_path / "miroir.html"
    command = [tmp_path / "Miroir/Miroir", "site", "--single", "-o", made]
    subprocess.run(command, env={}, check=True)
    assert packed_in(made.read_text("utf-8")) == packed_in(single_file.read_text("utf-8"))


def test_a_folder_of_the_same_name_is_never_replaced(tmp_path):
    (tmp_path / FOLDER).mkdir()
    (notes := tmp_path / FOLDER / "notes.txt").touch()
    with pytest.raises(SetupError, match="is in the way"):
        build(tmp_path)
    assert notes.exists()
