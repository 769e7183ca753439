"""Builds the Dockerfile with no Docker, and plays in it: python -m tests.image --help"""

import json
import os
import re
import signal
import ssl
import subprocess
import tempfile
from pathlib import Path

import click

from tests.support.deploy import ROOT, caddy, composed
from tests.support.games import begin, play_out, recount
from tests.support.loop import TIMEOUT_S
from tests.support.server import Server

DOMAIN = "games.example.org"
CERTIFICATES = "/etc/ssl/certs/ca-certificates.crt"
SAY_PID = ["sh", "-c", 'echo "pid $$"; exec "$@"', "sh"]


class Buildah:
    """With storage of its own, and no need of a container runtime."""

    def __init__(self, folder):
        places = [f"--root={folder}/images", f"--runroot={folder}/run"]
        self.command = ["buildah", "--storage-driver=vfs", *places]

    def __call__(self, *arguments):
        return subprocess.check_output([*self.command, *arguments], text=True).strip()

    def inside(self, container, *command):
        return [*self.command, "run", "--isolation=chroot", container, "--", *command]


def make_base(buildah, debian):
    """Debian's Python in place of the usual base, which would need a registry."""
    if not debian.exists():
        packages = "--include=python3-venv,ca-certificates"
        subprocess.run(
            ["debootstrap", "--variant=minbase", packages, "bookworm", debian], check=True
        )
    container = buildah("from", "scratch")
    buildah("add", container, debian, "/")
    # pip and npm must trust what this computer trusts, in case it is behind a proxy.
    buildah("add", container, ssl.get_default_verify_paths().cafile, CERTIFICATES)
    trust = [f"--env={name}={CERTIFICATES}" for name in ("PIP_CERT", "NODE_EXTRA_CA_CERTS")]
    buildah("config", "--env=PATH=/usr/sbin:/usr/bin", *trust, container)
    return buildah("commit", "--quiet", "--rm", container, "base")


class Contained(Server):
    """Signals go to the server itself, as Docker's do. Buildah does not pass them on."""

    def stop(self):
        os.kill(int(re.findall(r"pid (\d+)", self.log)[-1]), signal.SIGTERM)
        return self.process.wait(TIMEOUT_S)

    def kill(self):
        if self.process.poll() is None:
            self.stop()


def play(buildah, folder):
    """As compose.yaml runs it, but on loopback, since a chroot shares this computer's network."""
    image = json.loads(buildah("inspect", "--type=image", "miroir"))["Docker"]["config"]
    container = buildah("from", "--pull=false", "miroir")
    options = composed(DOMAIN)["services"]["miroir"]["command"]
    database = dict(pair.split("=", 1) for pair in image["Env"])["MIROIR_DB"]
    serve = [*SAY_PID, *image["Entrypoint"], *options, "--host=127.0.0.1"]

    def output(*command):
        return subprocess.check_output(buildah.inside(container, *command), text=True).split()

    def is_healthy(port):
        check = [word.replace("6476", str(port)) for word in image["Healthcheck"]["Test"][1:]]
        return (
            subprocess.run(buildah.inside(container, *check), capture_output=True).returncode == 0
        )

    assert output("id", "-u") != ["0"]
    with Contained(db=database, command=buildah.inside(container, *serve)) as server:
        with caddy("Caddyfile", folder, server.port) as site:
            assert is_healthy(server.port)
            players = begin(site, site)
            play_out(players)
            code = players[0].code
            record = site.record(code)
            recount(record)
            invitation = site.get(f"api/tables/{code}/invitation").json
            assert invitation["url"] == f"https://{DOMAIN}/t/{code}"
            assert site.pdf("kit").startswith(b"%PDF")
            assert site.get("miroir.html").status == 200
        assert server.stop() == 0
        assert not is_healthy(server.port)
        [volume] = image["Volumes"]
        kept = [f"{volume}/{name}" for name in output("ls", volume)]
        assert database in kept
        assert f"{database}-wal" not in kept
        assert server.start().record(code)["rounds"] == record["rounds"]
        assert server.stop() == 0


@click.command()
@click.argument("debian", type=click.Path(path_type=Path, resolve_path=True))
def main(debian):
    """Needs root, buildah, debootstrap, Caddy and docker-compose.

    DEBIAN is a folder for the base system, which is made once and then reused.
    """
    with tempfile.TemporaryDirectory(prefix="miroir-image-") as folder:
        buildah = Buildah(folder)
        base = make_base(buildah, debian)
        # Only Docker's format holds a health check.
        options = ["--isolation=chroot", "--format=docker", f"--build-arg=BASE={base}"]
        subprocess.run([*buildah.command, "bud", *options, "--tag=miroir", ROOT], check=True)
        play(buildah, Path(folder))
    click.echo("The image played a game through Caddy, and kept it over a restart.")


if __name__ == "__main__":
    main()
