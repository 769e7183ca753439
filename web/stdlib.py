"""Runs inside Pyodide, from python.mjs, and writes a small standard library that starts soon.

It holds the modules named here and all that those import, even inside a function. What a start
loads is compiled, since Pyodide would compile it every time. The rest is bare source, which is
smaller. tests/in_browser/test_packs.py fails if Miroir or a library imports anything else.
"""

import ast
import importlib
import importlib.machinery
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Iterable, Iterator

# What games, puzzles and classes load, beyond Pyodide's own start.
AT_START = (
    "bisect dataclasses datetime decimal encodings.ascii hashlib importlib.resources.readers "
    "importlib.readers json pathlib random secrets statistics urllib.parse uuid"
)
# Python's own C code imports these, so no import statement names them.
FROM_C = "_pylong _strptime encodings.latin_1 encodings.unicode_escape encodings.utf_8_sig"
# What PDFs and deck files add, with every other codec. site/packs.py sends these only when wanted.
FOR_PAPER = "pickle platform pprint"
# Imported only by a module's command line, its self-test, or a feature that a game has no use for.
LEFT_OUT = (
    "_aix_support _ios_support _osx_support _pydatetime _pydecimal _pyrepl argparse "
    "asyncio.windows_events concurrent.futures.interpreter concurrent.futures.process ctypes "
    "difflib doctest email getopt gettext http importlib.metadata multiprocessing pdb plistlib "
    "py_compile pydoc rlcompleter sysconfig tarfile tracemalloc unittest urllib.request xml"
)

for name in AT_START.split():
    importlib.import_module(name)
LOADED = set(sys.modules)
ORIGINAL = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip")))
FILES = {
    file.removesuffix(".py").removesuffix("/__init__").replace("/", "."): file
    for file in ORIGINAL.namelist()
    if file.endswith(".py")
}


def with_parents(module: str) -> list[str]:
    parts = module.split(".")
    return [".".join(parts[: n + 1]) for n in range(len(parts))]


def imports_of(module: str) -> Iterator[str]:
    package = FILES[module].rpartition("/")[0].replace("/", ".")
    for node in ast.walk(ast.parse(ORIGINAL.read(FILES[module]))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            origin = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{origin}.{alias.name}" for alias in node.names)


def reached(roots: Iterable[str], known: set[str]) -> set[str]:
    """The roots and all that they import, less the modules already known."""
    found: set[str] = set()
    waiting = list(roots)
    while waiting:
        for module in with_parents(waiting.pop()):
            if module in LEFT_OUT.split() and module not in LOADED:
                break
            if module in FILES and module not in found and module not in known:
                found.add(module)
                waiting += imports_of(module)
    return found


def compiled(file: str) -> bytes:
    code = compile(ORIGINAL.read(file), file, "exec", dont_inherit=True, optimize=2)
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def bare(file: str) -> str:
    """The source without comments and docstrings."""
    tree = ast.parse(ORIGINAL.read(file))
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(
            node
        ):
            node.body[0] = ast.Pass()
    return ast.unparse(tree)


game = reached([*LOADED, *FROM_C.split()], set())
codecs = [module for module in FILES if module.startswith("encodings.")]
paper = reached([*FOR_PAPER.split(), *codecs], game)

# Stored, not deflated: the whole pack is compressed later, and better.
with zipfile.ZipFile("/stdlib.zip", "w") as library:
    for module in sorted(game):
        file = FILES[module]
        if importlib.machinery.FrozenImporter.find_spec(module):
            continue  # The WebAssembly has its own copy.
        if module in LOADED:
            library.writestr(zipfile.ZipInfo(f"{file}c"), compiled(file))
        else:
            library.writestr(zipfile.ZipInfo(file), bare(file))
    for module in sorted(paper):
        library.writestr(zipfile.ZipInfo(f"paper/{FILES[module]}"), bare(FILES[module]))
