"""The ending, the results that it leaves, and mistakes tried again."""

from playwright.sync_api import expect

from tests.browser.devices import views
from tests.browser.names import named
from tests.browser.practising import answer
from tests.browser.results_tour import old_game, remember
from tests.browser.review_tour import ranked
from tests.browser.tables import together
from tests.oracle import points


def test_a_shared_game_ends_on_a_podium_and_the_loser_puts_a_mistake_right(site, device):
    page = device.page
    together(site, device, rounds=1)
    device.flip()
    device.number(1).wait_for()
    card = device.card
    best, worst = views(card)[0], views(card)[-1]
    for seat, (line, _) in enumerate((best, worst)):
        device.drag(seat, line)
    device.face(best[1])
    device.face(worst[1])
    device.skip()
    podium = page.get_by_role("list", name="Podium").get_by_role("listitem")
    expect(podium).to_contain_text([f"1st place, Zoé, {points(card, *best)}", "2nd place, Sam"])
    prides = page.get_by_role("list", name=named("pride.title")).get_by_role("listitem")
    expect(prides).to_contain_text(["Zoé Quickest pawn", "Sam Chose the right side"])

    device.press(device.link("Try our mistakes again"))
    expect(page.get_by_role("button", name="Zoé Nothing to put right")).to_be_disabled()
    device.press(page.get_by_role("button", name="Sam 1 card"))
    for view, title, then in (
        (worst, "title", "mistakes.more"),
        (best, "allDone", "set.nextPupil"),
    ):
        expect(device.prompt).to_contain_text(f"Can you make {points(card, *best)}?")
        answer(device, *view)
        device.press(device.button("Next"))
        expect(device.title).to_have_text(named(f"mistakes.{title}"))
        device.press(device.button(named(then)))
    device.press(device.link("Back"))
    page.reload()
    expect(prides).to_contain_text(["Quickest pawn"])
    expect(device.link("Try our mistakes again")).to_have_count(0)


def test_an_earlier_release_s_result_outlasts_its_game_and_travels(site, new_device, tmp_path):
    game, opener = old_game(site, [0, 7])
    record = site.record(game["code"])
    total = record["players"][1]["total"]
    best = sum(ranked(played["card"])[0][0][0] for played in record["rounds"])
    place = "1st" if 1 in record["winners"] else "2nd"
    result = f"{place} place of 2 · {total} point"
    home = new_device()
    remember(home, site, [game])
    home.press(home.link("Your games"))
    expect(home.link("Al and Zoé")).to_contain_text(result)

    owner = {"Authorization": f"Bearer {opener}"}
    assert site.request("DELETE", f"api/tables/{game['code']}", headers=owner).status == 204
    home.press(home.link("Al and Zoé"))
    expect(home.title).to_have_text("No such table")
    home.open(f"{site.url}#backup")
    with home.page.expect_download() as download:
        home.press(home.button("Save everything"))
    download.value.save_as(file := tmp_path / "saved.json")
    assert game["code"] not in file.read_text("utf-8")
    assert '"Al"' not in file.read_text("utf-8")

    away = new_device().open(f"{site.url}#backup")
    page = away.page
    page.locator("[type=file]").set_input_files(file)
    page.get_by_text("Results of your games").wait_for()
    away.press(away.open(site.url).link("Your games"))
    bars = page.get_by_role("list", name=named("growth.each")).get_by_role("listitem")
    expect(bars).to_contain_text([f": {int(100 * total / best + 0.5)}%"])
    expect(page.locator(".games li")).to_contain_text([result])
    away.press(away.link("Try my mistakes again"))
    assert away.card == record["rounds"][1]["card"]
    page.go_back()
    away.press(away.button("Remove the game of Zoé"))
    away.press(away.button("Delete this result"))
    page.get_by_text(named("results.none")).wait_for()
