"""What a browser keeps: saved, loaded, upgraded, and with no room."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.editing import CARDS
from tests.browser.names import named
from tests.browser.tables import play, race

DATA = Path(__file__).parents[1] / "data"
KEPT = {
    "decks": {"version": 1, "list": [{"id": "1", "name": "Pièges", "cards": CARDS[:2]}]},
    "practice.daily": {
        "days": {"2026-12-24": {"tries": [{"line": 5, "facing": "W"}], "solved": True}}
    },
}


def load(device, file):
    with device.page.expect_file_chooser() as chooser:
        device.press(device.button(named("backup.load")))
    chooser.value.set_files(file)


@pytest.mark.tier("all")
def test_a_server_s_game_a_deck_and_progress_go_to_the_single_file(
    site, new_device, single_file, tmp_path
):
    home = new_device()
    al = race(site, home, rounds=1)
    code = home.code
    play(al, 2)
    home.play(5)
    al.until(phase="over")
    home.mirror.wait_for()
    for name, value in KEPT.items():
        home.page.evaluate(
            "([key, text]) => localStorage[key] = text", [f"miroir.{name}", json.dumps(value)]
        )
    home.press(home.open(site.url).button("This device"))
    home.press(home.link("Save and load"))
    with home.page.expect_download() as download:
        home.press(home.button("Save everything"))
    file, cut = tmp_path / "whole.json", tmp_path / "cut.json"
    download.value.save_as(file)
    [token] = home.stored("games")["list"][0]["tokens"]
    assert token.encode() not in file.read_bytes()
    assert code.encode() not in file.read_bytes()
    load(home, file)
    home.page.get_by_text(named("backup.nothingNew")).wait_for()

    away = new_device(locale="fr-FR", offline=True).open(f"{single_file.as_uri()}#backup")
    page = away.page
    cut.write_bytes(file.read_bytes()[:-20])
    load(away, cut)
    page.get_by_role("alert").filter(has_text="incomplet").wait_for()
    load(away, file)
    expect(page.get_by_role("listitem")).to_contain_text(["carte du jour", "1 paquet", "1 partie"])
    page.reload()
    away.open(f"{single_file.as_uri()}#games")
    away.press(away.link("Zoé et Al"))
    [played] = site.record(code)["rounds"]
    points = [r["points"] for r in sorted(played["results"], key=lambda r: r["seat"])]
    assert away.sheet()[-1] == points
    away.press(away.link(named("over.review")))
    expect(page.locator(".review .card")).to_have_attribute("data-card", played["card"])
    load(away.open(f"{single_file.as_uri()}#backup"), file)
    expect(page.get_by_role("main")).to_contain_text("Rien n’a été ajouté")


def test_a_released_browser_s_people_are_upgraded_joined_and_asked_about(site, device):
    page = device.open(site.url).page
    keys = json.loads((DATA / "browsers/b398fe2.json").read_text("utf-8"))
    keys["miroir.games"] = '{"list": null}'
    page.evaluate("keys => { localStorage.clear(); Object.assign(localStorage, keys) }", keys)
    device.open("about:blank").open(f"{site.url}#games")
    device.press(device.button("Tom is playing. Change").first)
    device.press(device.button("Rename or remove Me"))
    device.press(device.button(named("profile.joinWhom")))
    device.press(device.button("Tom"))
    device.press(device.button(named("profile.join")))
    device.press(device.button(named("profile.add")))
    page.get_by_label(named("profile.name")).fill("mamie")
    page.keyboard.press("Enter")
    device.press(device.button(named("profile.same")))
    expect(device.button("Mamie is playing. Change").first).to_be_visible()
    expect(device.link(named("mistakes.mine"))).to_be_visible()
    assert [each["name"] for each in device.stored("profiles")["list"]] == ["Tom", "Léa", "Mamie"]

    load(device.open(f"{site.url}#backup"), DATA / "backups/b398fe2.json")
    device.press(device.button(named("backup.samePerson")))
    expect(page.get_by_role("dialog")).to_contain_text("no name")
    device.press(device.button("Tom"))
    expect(page.get_by_role("listitem")).to_have_text(["2 games"])


def test_a_seat_taken_with_storage_full_is_warned_of_and_kept_once_there_is_room(site, device):
    page = device.open(f"{site.url}t/{site.create()}").page
    page.evaluate("""() => {
        for (let size = 1 << 23, n = 1; size; n++) {
            try { localStorage[n] = "x".repeat(size) } catch { size >>= 1 }
        }
    }""")
    device.sit("Zoé")
    warning = page.get_by_text(named("storage.refused"))
    expect(warning).to_be_visible()
    page.evaluate("for (const key in localStorage) if (+key) delete localStorage[key]")
    expect(warning).to_have_count(0)
    page.reload()
    expect(device.seats).to_contain_text(["Zoé"])
    assert device.stored("games")["list"][0]["tokens"]
