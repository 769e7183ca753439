"""The ladder, as a player climbs it."""

from playwright.sync_api import expect

from tests.browser.devices import views
from tests.support.games import flip, place


def win_out_of_sight(site, device):
    """Plays the device's game to its end on another socket, while the page is closed."""
    code = device.code
    [token] = device.stored("games")["list"][0]["tokens"]
    device.open("about:blank")
    you = site.connect(code).resume(token)
    while you.state["phase"] != "over":
        flip([you])
        number = you.state["round"]
        line, facing = views(you.state["card"])[0]
        place(you, line)
        you.move("face", facing=facing)
        you.until(lambda state, number=number: state["last"] and state["last"]["round"] == number)
    return code


def without_countdown(device):
    device.page.route(
        "**/api/tables",
        lambda route: route.continue_(
            post_data={**route.request.post_data_json, "countdown_ms": 0}
        ),
    )


def test_a_win_that_nobody_looked_at_opens_the_next_rival_once(site, new_device):
    device = new_device().open(site.url)
    without_countdown(device)
    expect(device.link("Against Bruno")).to_contain_text("Loves yellow")
    device.start()
    expect(device.title).to_have_text("Round 1 of 10")
    code = win_out_of_sight(site, device)

    expect(device.open(site.url).link("Against Pico")).to_contain_text("2/8")
    site.show(device, code)
    expect(device.page.get_by_role("heading", name="Next rival: Pico")).to_be_visible()
    device.press(device.button("Take on Pico"))
    expect(device.title).to_have_text("Round 1 of 10")
    assert site.record(device.code)["players"][1]["rival"] == "pico"


def test_no_game_of_one_s_own_changes_who_play_seats(site, new_device):
    device = new_device().open(site.url)
    page = device.page

    def seated():
        device.start()
        expect(device.title).to_have_text("Round 1 of 10")
        names = [player["name"] for player in site.record(device.code)["players"]]
        device.open(site.url)
        return names

    device.press(device.link("Set up your own game"))
    for rival in ("Otto", "Bruno"):
        device.press(device.button(rival))
    assert seated() == ["Me", "Otto"]
    device.press(device.link("Around one screen"))
    page.get_by_role("textbox", name="Player 1").fill("Mamie")
    assert seated() == ["Mamie", "Me"]
    assert seated() == ["Me", "Bruno"]
    assert [each["name"] for each in device.stored("profiles")["list"]] == ["", "Mamie"]

    page.evaluate("""localStorage["miroir.preferences"] = '{"language": "de"}'""")
    page.reload()
    device.open(f"{site.url}#games")
    games = ["Ich und Bruno", "Mamie und ", "Ich und Otto"]
    expect(page.locator(".games li")).to_contain_text(games)
    expect(page.locator(".games")).not_to_contain_text("Me ")
