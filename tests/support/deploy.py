"""Real Caddy with a shipped Caddyfile, on loopback, and compose.yaml as Docker reads it."""

import json
import os
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import aiohttp

from tests.support.loop import eventually
from tests.support.site import Site
from tools.programs import find_compose

ROOT = Path(__file__).parents[2]
# Caddy signs its own certificate, installs it nowhere, and calls nobody.
KEEP_TO_LOOPBACK = """{
    admin off
    local_certs
    skip_install_trust
    ocsp_stapling off
    auto_https disable_redirects
    default_bind 127.0.0.1
    storage file_system {$STORAGE}
"""


@contextmanager
def caddy(caddyfile, folder, server_port, prefix="", **variables):
    program = shutil.which("caddy")
    assert program, "install Caddy"
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    shipped = (ROOT / "deploy" / caddyfile).read_text()
    assert shipped.count("\n{\n") == 1
    (folder / "Caddyfile").write_text(shipped.replace("\n{\n", f"\n{KEEP_TO_LOOPBACK}"))
    env = {
        **os.environ,
        **dict.fromkeys(["XDG_CONFIG_HOME", "XDG_DATA_HOME"], str(folder)),
        "STORAGE": "storage",
        "MIROIR_DOMAIN": f"127.0.0.1:{port}",
        "MIROIR_PORT": str(server_port),
        **variables,
    }
    root = folder / "storage/pki/authorities/local/root.crt"

    def ready():
        assert process.poll() is None, "Caddy stopped"
        with suppress(OSError, aiohttp.ClientError):
            site = Site(
                f"https://127.0.0.1:{port}/{prefix}", ssl.create_default_context(cafile=root)
            )
            return site.get("healthz").status == 200 and site
        return None

    with subprocess.Popen([program, "run"], cwd=folder, env=env) as process:
        try:
            with eventually(ready) as site:
                yield site
        finally:
            process.kill()


def read_compose(domain):
    """Docker's own tool checks the file, which needs no engine."""
    command = [find_compose(), "config", "--format=json"]
    env = {**os.environ, "MIROIR_DOMAIN": domain}
    return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)


def composed(domain):
    done = read_compose(domain)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
