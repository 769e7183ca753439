"""The packs are small, and hold all that their Python may import. The page's worker runs them."""

import ast
import gzip
import json
import re
import sys
from base64 import b64decode, b64encode
from importlib.util import resolve_name

import pytest

from miroir.browser.driver import answer
from miroir.locales import catalogue, languages
from miroir.paper.order import SHEET_KINDS
from miroir.site import STATIC, packs
from tests.browser.devices import chromium
from tests.classroom.driver import RIGHT, WRONG_SIDE, Room, plain
from tests.support.static import hosted

ONLY_WITH_PAPER = ("reportlab", "charset_normalizer", "font_source_sans_pro")
# Named by the libraries' command lines, self-tests, and features that Miroir does not use.
NEVER_RUN = {
    "msgspec": {"tomllib"},
    "charset_normalizer": {"argparse"},
    "reportlab": {"configparser", "doctest", "unittest", "urllib.request", "xml.sax.saxutils"},
}
# One more request for the driver, which runs a script and gives its `result`.
RUN = b"""
def _run(script):
    names = {}
    exec(script, names)
    return names["result"]

_REQUESTS["run"] = _run
"""
FAILING = """
result = []
for statement in {!r}:
    try:
        exec(statement, {{}})
    except (ImportError, LookupError) as error:
        result.append(f"{{statement}}: {{error}}")
"""
ORDER = """async ([names, request]) => {
    const packs = await Promise.all(names.map(async (name) => (await fetch(name)).arrayBuffer()));
    if (request?.file) request.file = Uint8Array.fromBase64(request.file).buffer;
    window.worker ??= new Worker("worker.js", { type: "module" });
    worker.postMessage({ packs, request: request ?? undefined });
    const { answer, failure } = (await new Promise((tell) => (worker.onmessage = tell))).data;
    if (failure) throw new Error(failure);
    return answer instanceof Uint8Array ? { pdf: answer.toBase64() } : answer && JSON.parse(answer);
}"""

pytestmark = pytest.mark.tier("usual")


def unpacked(pack):
    index, _, rest = gzip.decompress(pack).partition(b"\n")
    files, at = {}, 0
    for name, size in json.loads(index):
        files[name], at = rest[at : at + size], at + size
    return files


def needs(name, source):
    """Each module that a file imports, wherever it does, as a statement to try. Codecs too."""
    package = name.rpartition("/")[0].replace("/", ".")
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Import(names):
                yield from ((alias.name, f"import {alias.name}") for alias in names)
            case ast.ImportFrom(module, names, level):
                origin = resolve_name("." * level + (module or ""), package)
                # In Miroir, a name may itself be a module. Libraries name what older Pythons had.
                whole = f"from {origin} import {', '.join(alias.name for alias in names)}"
                yield origin, whole if name.startswith("miroir/") else f"import {origin}"
            case ast.Call(
                ast.Attribute(attr="encode" | "decode"), [ast.Constant(str(codec)), *_]
            ) | ast.keyword("encoding", ast.Constant(str(codec))):
                yield "codecs", f"import codecs; codecs.lookup({codec!r})"


def needs_of(files, *packages):
    """All of Miroir's. A library's other needs are optional, or are its own modules."""
    found = set()
    for name, source in files.items():
        package = name.split("/")[0]
        if package in packages and name.endswith(".py"):
            found |= {
                (name, module, statement)
                for module, statement in needs(name, source)
                if package == "miroir" or module.split(".")[0] in sys.stdlib_module_names
                if module not in NEVER_RUN.get(package, ())
            }
    return found


def waits_for_paper(name, module):
    """Whether only PDFs and deck files come to this import."""
    drawing = re.compile(r"miroir.paper.(?!order|__init__)")
    return drawing.match(name) or drawing.match(module) or module.startswith(ONLY_WITH_PAPER)


class Python:
    def __init__(self, page, *names):
        self.page = page
        page.evaluate(ORDER, [names, None])

    def ask(self, name, *arguments, file=None):
        request = {"name": name, "args": json.dumps(arguments)}
        if file:
            request["file"] = b64encode(file).decode()
        return self.page.evaluate(ORDER, [[], request])

    def failing(self, statements):
        return self.ask("run", FAILING.format(sorted(set(statements))))["value"]


@pytest.fixture(scope="module")
def made():
    return {"runtime": packs.runtime(), "game": packs.game(), "paper": packs.paper()}


@pytest.fixture(scope="module")
def files(made):
    return {name: content for pack in made.values() for name, content in unpacked(pack).items()}


@pytest.fixture(scope="module")
def start(made, files, tmp_path_factory):
    folder = tmp_path_factory.mktemp("packs")
    driver = "miroir/browser/driver.py"
    more = {
        "run": packs._pack({driver: files[driver] + RUN}),
        "worker.js": (STATIC / "worker.js").read_bytes(),
    }
    for name, content in (made | more).items():
        (folder / name).write_bytes(content)
    with hosted(folder) as url, chromium() as browser:

        def started():
            page = browser.new_page()
            page.goto(url)
            return Python(page, "runtime", "game", "run")

        yield started


@pytest.fixture(scope="module")
def game(start):
    return start()


@pytest.fixture(scope="module")
def paper(start):
    return Python(start().page, "paper")


def test_a_game_has_every_module_that_it_may_import(game, files):
    wanted = needs_of(files, "miroir", "msgspec", "grapheme")
    statements = [each for name, module, each in wanted if not waits_for_paper(name, module)]
    assert "from grapheme import graphemes" in statements
    assert game.failing(statements) == [], "name the module in web/stdlib.py"


def test_pdfs_and_deck_files_have_every_module_that_they_may_import(paper, files):
    wanted = needs_of(files, "miroir", "reportlab", "charset_normalizer")
    assert paper.failing(each for *_, each in wanted) == [], "name the module in web/stdlib.py"


def test_the_check_finds_a_late_import_and_a_codec_that_are_missing(game):
    source = "def late():\n    import csv, json\n    return 'é'.encode('cp1252')"
    missing = game.failing(each for _, each in needs("miroir/late.py", source))
    assert [each.rpartition(" ")[2] for each in missing] == ["cp1252", "'csv'"]


@pytest.mark.tier("quick")
def test_no_word_that_python_names_is_left_out(files):
    code = b"".join(files[name] for name in files if re.fullmatch(r"miroir/.*\.py", name)).decode()
    whole = set(re.findall(r'"(\w+\.[\w.]+)"', code))
    starts = tuple(re.findall(r"""f["'](\w+\.[\w.]*){""", code))
    named = {key for key in catalogue("en") if key in whole or key.startswith(starts)}
    assert "class.madeUpNames" in named
    for language in languages():
        parts = [name for name in files if name.startswith(f"miroir/locales/{language}/")]
        assert named - {key for name in parts for key in json.loads(files[name])} == set()


@pytest.mark.parametrize(
    "asked",
    [
        ("puzzles", {"kinds": [kind for kind in SHEET_KINDS if kind != "count"], "seed": 1}),
        ("cards", {"deck": "easy", "seed": "7"}),
        ("daily", {"date": "2027-01-01"}),
        ("daily", {"date": "soon"}),
        ("open_table", {"rounds": 99}),
    ],
)
def test_a_game_s_python_answers_as_this_one_does(game, asked):
    name, argument = asked
    assert game.ask(name, argument) == json.loads(answer(name, json.dumps([argument])))


def test_a_class_has_the_same_report(game):
    room = Room.same_card(pace="own")
    pupils = [room.join(name) for name in ("Zoé", "Tom")]
    for pupil, given in zip(pupils, (RIGHT, WRONG_SIDE), strict=True):
        assert pupil.answer(1, given) is None
    script = f"""
import msgspec
from miroir.classroom import events, history, report
stored = msgspec.json.decode({json.dumps(plain(room.events))!r}, type=list[events.Event])
result = report.report(history.History.replay(stored))"""
    assert game.ask("run", script)["value"] == room.report


@pytest.mark.parametrize("codec", ["utf-8-sig", "utf-16", "utf-32", "cp1252", "mac-roman", "cp850"])
def test_a_deck_file_is_read_in_any_encoding(paper, codec):
    file = "# Été\nR..../.G..Y/..B../R..B./..Y..".encode(codec)
    assert paper.ask("deck_file", file=file)["value"]["cards"] == ["R..../.G..Y/..B../R..B./..Y.."]


def test_every_kind_of_pdf_is_made(paper):
    sheets = [("worksheet", {"kind": kind, "lang": "fr", "seed": 1}) for kind in SHEET_KINDS]
    for kind, order in [*sheets, ("kit", {"lang": "de"})]:
        assert b64decode(paper.ask("pdf", kind, order)["pdf"]).startswith(b"%PDF")
