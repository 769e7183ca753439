"""The review of a finished game, checked against the slow scorer."""

import csv
import io
import shutil
import subprocess
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests.browser.devices import number, on_lan
from tests.browser.review_tour import NAMES, STARTING, finished_game, ranked
from tests.browser.tables import QUICK
from tests.support.games import play_round


@pytest.fixture
def code(site):
    return finished_game(site)


def losses(played):
    """Each result, the worth of the best free line, and the points lost by cause."""
    worth = {line: points for (points, line, _), _ in ranked(played["card"])}
    best = max(worth.values())
    for result in played["results"]:
        free, own = max(worth.values()), worth.pop(result["line"], None)
        lost = {"speed": best, "line": 0, "facing": 0}
        if own is not None:
            lost = {"speed": best - free, "line": free - own, "facing": own - result["points"]}
        yield result, free, lost


def test_every_point_lost_has_its_cause_and_the_summary_adds_them_up(site, device, code):
    sockets = []
    device.page.on("websocket", lambda socket: sockets.append(socket))
    page = site.show(device, code, "#review").page
    record = site.record(code)
    sums = [dict.fromkeys(("speed", "line", "facing"), 0) for _ in NAMES]
    for played in record["rounds"]:
        device.button(f"Round {played['round']}").press("Enter")
        expect(page.locator(".card")).to_have_attribute("data-card", played["card"])
        rows = page.locator(".verdicts > li").all()
        for row, (result, free, lost) in zip(rows, losses(played), strict=True):
            assert row.locator("bdi").inner_text() == NAMES[result["seat"]]
            worth = [number(text.split()[0]) for text in row.locator("a > span").all_inner_texts()]
            assert worth == ([result["points"], free] if result["line"] else [free])
            shown = {
                chip.get_attribute("data-cause"): -number(chip.locator("b").inner_text())
                for chip in row.locator("[data-cause]").all()
            }
            assert shown == {cause: points for cause, points in lost.items() if points}
            for cause, points in lost.items():
                sums[result["seat"]][cause] += points
    assert all(any(lost[cause] for lost in sums[:5]) for cause in sums[0])
    chart = page.get_by_role("img", name="Chart of the totals")
    for player, lost in zip(record["players"], sums, strict=True):
        summary = page.locator(f".summary > [data-seat='{player['seat']}']")
        expect(summary.locator("dl")).to_be_hidden()
        device.press(summary.locator("summary"))
        shown = summary.locator("dd").all_inner_texts()
        assert [number(text) for text in shown] == list(lost.values())
        ending = f"{player['name']} {player['total']}".replace(" -", " −")
        assert ending in chart.get_attribute("aria-label")
    for trait in ("stroke", "strokeDasharray"):
        read = f"lines => lines.map((line) => getComputedStyle(line).{trait})"
        assert len(set(chart.locator("polyline").evaluate_all(read))) == 6
    assert sockets == []


def test_a_round_opens_in_explore_and_is_still_there_on_the_way_back(site, device, code):
    page = site.show(device, code, "#review").page
    played = site.record(code)["rounds"][1]
    first = played["results"][0]
    expect(page.get_by_role("figure")).to_have_accessible_name("Totals after each round")
    device.press(device.button("Round by round"))
    expect(device.button("Round 1")).to_be_in_viewport()
    device.press(device.button("Round 2"))
    device.press(device.link("Played").first)
    expect(page.locator(".review")).to_have_count(0)
    card = played["card"].replace("/", "-")
    assert page.url == f"{site.url}#explore/{card}/{first['line']}/{first['facing']}"
    page.go_back()
    expect(device.button("Round 2")).to_be_focused()
    expect(page.locator(".card")).to_have_attribute("data-card", played["card"])


def test_the_link_is_copied_over_plain_http(site, device, code):
    link = on_lan(f"{site.url}t/{code}#review")
    page = device.open(link).page
    page.evaluate(
        "addEventListener('copy', () => { window.copied = document.activeElement.value })"
    )
    device.press(device.button("Copy the link"))
    page.get_by_text("Copied").wait_for()
    assert page.evaluate("window.copied") == link


def test_a_game_that_is_unfinished_unknown_or_out_of_reach_says_so(site, device, code):
    page = device.open(f"{site.url}t/{site.create()}#review").page
    expect(page.locator("h1")).to_have_text("This game is not over")
    device.press(device.link("Go to the table"))
    page.locator("form.sit").wait_for()
    for address in ("t/ABCD2345#review", "#review"):
        device.open(site.url + address)
        expect(page.locator("main")).to_contain_text("No table has")
    page.route("**/record", lambda route: route.abort(), times=1)
    device.press(device.open(f"{site.url}t/{code}#review").button("Try again"))
    page.locator(".chart").wait_for()


def download(site, edition, device, code, path):
    """Saves the file, and returns the cells that it should have."""
    with edition.show(device, code, "#review").page.expect_download() as started:
        device.press(device.button("Download the scores (CSV)"))
    assert started.value.suggested_filename == f"miroir-{device.code}.csv"
    started.value.save_as(path)
    record = site.record(code)
    rounds = [
        [
            played["round"],
            *(r["points"] for r in sorted(played["results"], key=lambda r: r["seat"])),
        ]
        for played in record["rounds"]
    ]
    assert min(map(min, rounds)) < 0
    guarded = ["\u200c=1+1", "\u200c007", *NAMES[2:]]
    totals = ["Total", *(player["total"] for player in record["players"])]
    return [["Round", *guarded], ["Starting points", *STARTING], *rounds, totals]


def test_the_score_sheet_downloads(site, edition, device, code, tmp_path):
    rows = download(site, edition, device, code, tmp_path / "scores.csv")
    text = (tmp_path / "scores.csv").read_bytes().decode("utf-16-le")
    assert text[0] == "\ufeff"
    found = csv.reader(io.StringIO(text[1:]), "excel-tab", quoting=csv.QUOTE_NONNUMERIC)
    assert list(found) == rows


def test_players_with_no_nickname_are_not_called_me(site, new_device):
    code = site.create(rounds=1, **QUICK)
    players = [site.connect(code).join(name) for name in ("Me", "Moi", "Ich")]
    players[0].send("start")
    play_round(players)
    (winner,) = site.record(code)["winners"]
    device = new_device(locale="de").open(f"{site.url}t/{code}#review")
    page = device.page
    expect(page.locator("main > p")).to_have_text(f"Spieler {winner + 1} gewinnt!")
    with page.expect_download() as started:
        device.press(page.get_by_role("button", name="CSV"))
    heading = started.value.path().read_text(encoding="utf-16").splitlines()[0]
    assert heading.split("\t")[1:] == [f'"\u200cSpieler {n}"' for n in (1, 2, 3)]


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
@pytest.mark.parametrize("language", [1036, 1033], ids=["French", "English"])
def test_libreoffice_reads_names_as_text_and_points_as_numbers(
    site, device, code, tmp_path, language
):
    rows = download(site, site, device, code, tmp_path / "scores.csv")
    # Tabs, commas and semicolons all split; dates and the like are detected; formulas run.
    # 65535 is UTF-16, which only the import dialog detects by itself.
    options = f"9/44/59,34,65535,1,,{language},false,true,,,,,true"
    command = ["soffice", f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}", "--headless"]
    command += [f"--infilter=Text - txt - csv (StarCalc):{options}", "--convert-to", "fods"]
    subprocess.run([*command, "scores.csv"], cwd=tmp_path, check=True, timeout=180)
    sheet = ElementTree.parse(tmp_path / "scores.fods")
    assert [list(cells(row)) for row in sheet.iterfind(".//{*}table-row")] == rows


def cells(row):
    for cell in row:
        traits = {name.split("}")[1]: value for name, value in cell.items()}
        is_number = traits["value-type"] == "float"
        value = float(traits["value"]) if is_number else cell.findtext("{*}p")
        yield from [value] * int(traits.get("number-columns-repeated", 1))
