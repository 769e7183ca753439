import subprocess
import sys

import miroir


def python(*arguments):
    return subprocess.check_output([sys.executable, *arguments], text=True).strip()


def test_the_package_runs_as_the_command():
    assert python("-m", "miroir", "--version") == f"miroir, version {miroir.__version__}"
    assert len(python("-m", "miroir", "deck", "--help")) > 100


def test_the_version_loads_nothing_more():
    """The browser's Python has no package metadata to read."""
    script = """
import sys, typing
before = set(sys.modules)
import miroir
print(miroir.__version__, *set(sys.modules) - before)"""
    assert python("-c", script) == f"{miroir.__version__} miroir"
