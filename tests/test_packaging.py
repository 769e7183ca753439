"""Installs Miroir as a user would, on a machine with no Node, and loads its page."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
import venv
import zipfile
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

import play
from tests.browser.devices import Device, chromium
from tests.support.static import hosted
from tools import bootstrap, lock
from tools.browser import find_chromium

ROOT = Path(__file__).parent.parent
GIT = shutil.which("git")
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))
MOST_BYTES = 11_000_000
# The `miroir` command, stopped by any try to use the network or another program.
ISOLATED_MIROIR = """
import sys

def refuse(event, arguments):
    if event.startswith(("socket.", "subprocess.", "os.system", "os.exec", "os.posix_spawn")):
        sys.exit(f"Refused: {event} {arguments}")

sys.addaudithook(refuse)
from miroir.cli import main
main()
"""


class Machine:
    """An empty environment outside the checkout, with no Node on its PATH."""

    def __init__(self, home):
        self.home = home
        self.scripts = home / "venv" / ("Scripts" if os.name == "nt" else "bin")
        folders = dict.fromkeys(Path(folder).resolve() for folder in os.get_exec_path())
        path = os.pathsep.join(map(self._without_node, folders))
        assert shutil.which("node", path=path) is None
        self.env = {**os.environ, "PATH": path, "PYTHONPATH": ""}
        venv.create(home / "venv", symlinks=os.name != "nt")

    def _without_node(self, folder):
        if not shutil.which("node", path=folder):
            return str(folder)
        # Node may share a folder with Git, which pip needs.
        stand_in = self.home / "path"
        stand_in.mkdir(exist_ok=True)
        if Path(GIT).parent.resolve() == folder:
            (stand_in / Path(GIT).name).symlink_to(GIT)
        return str(stand_in)

    def run(self, *command):
        done = subprocess.run(command, cwd=self.home, env=self.env, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def pip(self, *arguments):
        self.run(sys.executable, "-m", "pip", "--python", "venv", *arguments)

    @contextmanager
    def serving(self):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            port = probe.getsockname()[1]
        options = ["--port", str(port), "--db", "games.db", "--no-browser"]
        command = [self.scripts / "miroir", "serve", *options]
        with subprocess.Popen(command, cwd=self.home, env=self.env) as server:
            try:
                wait_until_ready(server, f"http://127.0.0.1:{port}")
                yield f"http://127.0.0.1:{port}"
            finally:
                server.terminate()


def fetch(url):
    with DIRECT.open(url, timeout=30) as response:
        return response.headers.get_content_type(), response.read().decode()


def wait_until_ready(server, origin):
    deadline = time.monotonic() + 60
    while True:
        try:
            return fetch(f"{origin}/healthz")
        except OSError:
            assert server.poll() is None, "the server stopped"
            assert time.monotonic() < deadline, "the server never became ready"
            time.sleep(0.05)


def assert_playable(machine):
    assert len(machine.run(machine.scripts / "miroir", "deck", "classic").split()) == 30
    with machine.serving() as origin:
        _, page = fetch(f"{origin}/")
        assert "{{" not in page
        script = re.search(r'<script[^>]* src="[^"]*(assets/[^"]+)"', page)[1]
        kind, code = fetch(f"{origin}/{script}")
        assert kind.endswith("/javascript")
        assert code
        # The names of the languages come from the catalogues, and may be in a preloaded chunk.
        assets = re.findall(r'(assets/[^"]+\.(?:js|css))"', page)
        assert "Français" in "".join(fetch(f"{origin}/{asset}")[1] for asset in assets)
        assert "Mozilla Public License" in fetch(f"{origin}/assets/licences.txt")[1]


def assert_writes_playable_editions(machine):
    folder, file = machine.home / "site", machine.home / "miroir.html"
    for options in (["-o", folder], ["--single", "-o", file]):
        machine.run(machine.scripts / "python", "-c", ISOLATED_MIROIR, "site", *options)
    assert file.stat().st_size <= MOST_BYTES
    with chromium() as browser, hosted(folder) as url:
        device = Device(browser).open(url)
        device.start()
        device.flip()
        device.number(5).wait_for()
        # The libraries are this installation's, which may be newer than the locked ones.
        with device.open(f"{file.as_uri()}#print").page.expect_download() as saving:
            device.button("Download the PDF").click()
        assert saving.value.path().read_bytes().startswith(b"%PDF")
    assert device.faults == []


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


@pytest.fixture
def sources(tmp_path):
    """The working tree, uncommitted changes included, with nothing built or installed."""
    hidden = (".git", ".hypothesis", ".tools", ".venv", ".*_cache")
    made = shutil.ignore_patterns(*hidden, "__pycache__", "node_modules", "static")
    return shutil.copytree(ROOT, tmp_path / "sources", ignore=made)


@pytest.mark.tier("all")
def test_a_git_url_gives_a_wheel_with_a_working_game_site_and_single_file(machine, sources):
    """`pip install git+URL` takes these same steps, and keeps no wheel to look into."""
    leftover = sources / "src/miroir/site/static/assets/leftover.js"
    leftover.parent.mkdir(parents=True)
    leftover.touch()
    git = [GIT, "-C", sources, "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    machine.run(*git, "init")
    machine.run(*git, "add", ".")
    machine.run(*git, "add", "--force", leftover)
    machine.run(*git, "commit", "--no-gpg-sign", "--no-verify", "--message=Everything")
    machine.pip("wheel", "--no-deps", f"git+{sources.as_uri()}")
    shutil.rmtree(sources / "src")

    [wheel] = machine.home.glob("miroir-*-py3-none-any.whl")
    assert wheel.stat().st_size <= MOST_BYTES
    with zipfile.ZipFile(wheel) as archive:
        assert not [name for name in archive.namelist() if "leftover" in name]
    machine.pip("install", "--no-compile", wheel)
    assert_playable(machine)
    assert_writes_playable_editions(machine)


def test_a_set_up_step_runs_again_only_after_a_change_or_an_interruption(tmp_path, monkeypatch):
    monkeypatch.setattr(bootstrap, "ROOT", tmp_path)
    source, seen = tmp_path / "page.ts", []

    def refresh(step=lambda: seen.append(source.read_text())):
        bootstrap.refresh(tmp_path / "stamp", ("*.ts",), step)

    def interrupt():
        raise KeyboardInterrupt

    for text in ("one", "one", "two"):
        source.write_text(text)
        refresh()
    assert seen == ["one", "two"]

    source.write_text("three")
    with pytest.raises(KeyboardInterrupt):
        refresh(interrupt)
    source.write_text("two")
    refresh()
    assert seen == ["one", "two", "two"]


def test_the_checkout_is_found_with_no_pth_file_by_children_too(tmp_path, monkeypatch):
    root = tmp_path / "Zoé's 游戏"
    (package := root / "src/miroir").mkdir(parents=True)
    (package / "__init__.py").touch()
    (package / "worker.py").write_text("print(ascii(__file__))")
    monkeypatch.setattr(bootstrap, "ROOT", root)
    environment = bootstrap.Environment("play")
    venv.create(environment.folder, symlinks=os.name != "nt")
    # Python 3.11 cannot even start with a .pth file that is not in its code page.
    (environment.site_packages / "_editable_impl_miroir.pth").write_bytes(b"Zo\xe9\x81")

    environment.point_at_sources()
    assert list(environment.site_packages.glob("*.pth")) == []
    # -I leaves nothing for a child to inherit: no PYTHONPATH, and no current folder.
    found = subprocess.check_output([environment.python, "-I", "-m", "miroir.worker"], text=True)
    assert found.strip() == ascii(str(package / "worker.py"))
    (package / "cli.py").write_text("def main(): print('started')")
    started = subprocess.check_output([environment.python, "-I", "-m", "miroir"], text=True)
    assert started.strip() == "started"


@pytest.mark.parametrize(
    ("platform", "python", "has_py", "expected"),
    [
        ("win32", "Python311/python.exe", True, "py"),
        ("win32", "WindowsApps/python.exe", False, "python"),
        ("darwin", "/opt/homebrew/bin/python3.13", False, "python3.13"),
        ("linux", "/usr/bin/python3", True, "python3"),
    ],
)
def test_python_is_named_as_it_is_typed(monkeypatch, platform, python, has_py, expected):
    monkeypatch.setattr(play, "sys", SimpleNamespace(platform=platform, executable=python))
    monkeypatch.setattr(shutil, "which", lambda name: has_py and name)
    assert play.python_command() == expected


def test_a_new_dependency_makes_the_locks_stale(sources, monkeypatch):
    monkeypatch.setattr(lock, "ROOT", sources)
    assert lock.stale() == []
    project = sources / "pyproject.toml"
    project.write_text(project.read_text("utf-8").replace("dev = [", 'dev = ["six",'), "utf-8")
    assert lock.stale() == ["locks/check.txt"]


def test_a_chosen_browser_is_used_or_refused_by_name(monkeypatch):
    monkeypatch.setenv("MIROIR_CHROMIUM", sys.executable)
    assert find_chromium() == sys.executable
    monkeypatch.setenv("MIROIR_CHROMIUM", "no-such-browser")
    with pytest.raises(ValueError, match="MIROIR_CHROMIUM is set to no-such-browser"):
        find_chromium()
