import json
import re

import pytest

from miroir.site.editions import ARCHIVES
from tests.cli.running import complaint, output
from tools.app import ARCHIVE
from tools.bootstrap import ROOT


def edition_of(page):
    return json.loads(re.search(r'id="edition">(.*?)</script>', page.read_text("utf-8"))[1])


@pytest.mark.tier("usual")
def test_the_service_worker_keeps_every_file_of_the_site(site_folder):
    script = (site_folder / "sw.js").read_text("utf-8")
    copy = json.loads(re.match(r"const COPY = (.*);\n", script)[1])
    assets = {f"assets/{path.name}" for path in (site_folder / "assets").iterdir()}
    assert {file["url"] for file in copy["files"]} == assets
    manifest = json.loads((site_folder / "assets/miroir.webmanifest").read_bytes())
    assert {f"assets/{icon['src']}" for icon in manifest["icons"]} < assets


@pytest.mark.tier("usual")
def test_a_site_is_written_over_an_earlier_one_and_leaves_other_files(tmp_path):
    (tmp_path / "index.html").write_text('<script id="edition">{}</script>')
    (tmp_path / "CNAME").write_text("example.org")
    said = output("site", "-o", tmp_path, "--public-url", "https://example.org/miroir")
    assert "Put it on any static host." in said
    assert edition_of(tmp_path / "index.html")["publicUrl"] == "https://example.org/miroir/"
    assert (tmp_path / "CNAME").read_text() == "example.org"


@pytest.mark.tier("usual")
@pytest.mark.parametrize(
    ("given", "folder", "flags"),
    [
        ("o/r/releases/latest", "o/r/releases/latest/download/", ["--single"]),
        ("o/r/releases/tag/v2/", "o/r/releases/download/v2/", []),
        ("programs", "programs/", []),
    ],
)
def test_a_releases_address_leads_to_its_files(given, folder, flags, tmp_path):
    written = tmp_path / "miroir"
    output("site", "-o", written, *flags, "--release-url", f"https://example.org/{given}")
    programs = edition_of(written if flags else written / "index.html")["programs"]
    assert programs["windows"] == f"https://example.org/{folder}Miroir-windows.zip"


def test_the_downloads_are_those_that_the_workflow_builds():
    workflow = (ROOT / ".github/workflows/publish.yml").read_text("utf-8")
    assert set(re.findall(r"system: (\w+),", workflow)) == set(ARCHIVES)
    assert set(re.findall(r'"(Miroir-[\w.]+)"', workflow)) == set(ARCHIVES.values())
    assert ARCHIVE in ARCHIVES.values()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "Missing option '-o'"),
        (["-o", "other", "--single"], "other is a folder"),
        (["-o", "other/index.html"], "is a file: name a folder, or add --single"),
        (["-o", "other"], "holds another site's index.html"),
        (["-o", "other/index.html", "--single"], "is not a Miroir file"),
        (["-o", "other/sw"], "holds another site's sw.js"),
        (["-o", "new", "--public-url", "example.org"], "give the site's whole address"),
        (["-o", "new", "--public-url", "https://example.org/#a"], "give the site's whole address"),
        (["-o", "new", "--public-url", "https://["], "give the site's whole address"),
        (["-o", "new", "--release-url", "javascript:alert(1)"], "whole address of a release"),
        (["-o", "new", "--release-url", "https://a.org/Miroir-macos.zip"], "or of a folder"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(arguments, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "other/sw").mkdir(parents=True)
    theirs = [tmp_path / "other/index.html", tmp_path / "other/sw/sw.js"]
    for path in theirs:
        path.write_text("theirs")
    assert cause in complaint("site", *arguments)
    files = {path: path.read_text() for path in tmp_path.rglob("*") if path.is_file()}
    assert files == dict.fromkeys(theirs, "theirs")
