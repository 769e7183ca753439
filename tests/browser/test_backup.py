"""Everything is saved from a server's page, and loaded in the single file."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.editing import CARDS
from tests.browser.names import named
from tests.browser.tables import play, race

KEPT = {
    "decks": {"version": 1, "list": [{"id": "1", "name": "Pièges", "cards": CARDS[:2]}]},
    "practice.sprint": {"best": 7},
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
    expect(page.get_by_role("listitem")).to_contain_text(["1 partie", "1 paquet", "carte du jour"])
    assert {name: away.stored(name) for name in KEPT} == KEPT
    page.reload()
    away.press(away.link(named("back")))
    away.press(away.link("Zoé et Al"))
    [played] = site.record(code)["rounds"]
    points = [r["points"] for r in sorted(played["results"], key=lambda r: r["seat"])]
    assert away.sheet()[-1] == points
    away.press(away.link(named("over.review")))
    expect(page.locator(".review .card")).to_have_attribute("data-card", played["card"])
    load(away.open(f"{single_file.as_uri()}#backup"), file)
    expect(page.get_by_role("main")).to_contain_text("Rien n’a été ajouté")
