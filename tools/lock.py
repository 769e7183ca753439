"""Remakes locks/ from pyproject.toml, with uv. Pinned versions stay unless --upgrade is given."""

import argparse
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
COMMAND = "python3 tools/lock.py"


def wanted() -> dict[str, list[str]]:
    """What each lock must satisfy. The largest is first: it settles the versions of all."""
    config = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    project = config["project"]
    # hatchling asks for `editables` only once an editable build has begun.
    play = [*project["dependencies"], *config["build-system"]["requires"], "editables"]
    extras = [item for extra in project.get("optional-dependencies", {}).values() for item in extra]
    check = [*play, *extras, *config["dependency-groups"]["dev"]]
    app = [*play, *config["dependency-groups"]["app"]]
    locks = {"check": check, "play": play, "app": app}
    return {f"locks/{name}.txt": sorted(set(listed)) for name, listed in locks.items()}


def header(requirements: list[str]) -> str:
    listed = "".join(f"#   {requirement}\n" for requirement in requirements)
    return f"# Made by `{COMMAND}` from:\n{listed}\n"


def stale() -> list[str]:
    return [
        lock
        for lock, requirements in wanted().items()
        if not (ROOT / lock).read_text("utf-8").startswith(header(requirements))
    ]


def remake(upgrade: bool) -> None:
    uv = shutil.which("uv")
    if uv is None:
        sys.exit("Remaking the locks needs uv on PATH: pip install uv")
    command = [uv, "pip", "compile", "-", "--universal", "--generate-hashes", "--quiet"]
    command += ["--python-version=3.11", "--no-header", "--no-annotate"]
    command += ["--upgrade"] if upgrade else []
    for lock, requirements in wanted().items():
        listed = "\n".join(requirements).encode()
        if subprocess.run([*command, "--output-file", lock], input=listed, cwd=ROOT).returncode:
            sys.exit(f"uv could not make {lock}.")
        pins = (ROOT / lock).read_text("utf-8")
        (ROOT / lock).write_text(header(requirements) + pins, "utf-8", newline="\n")
        command += ["--constraints", lock]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only fail if a lock is out of date")
    parser.add_argument("--upgrade", action="store_true", help="take the newest versions allowed")
    options = parser.parse_args()
    if not options.check:
        remake(options.upgrade)
    elif locks := stale():
        sys.exit(f"pyproject.toml no longer matches {' and '.join(locks)}. Run: {COMMAND}")


if __name__ == "__main__":
    main()
