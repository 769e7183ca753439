"""The first page: it fits a phone, leads back to one thing, and offers only what works."""

import time

import pytest
from playwright.sync_api import expect

from miroir.locales import languages
from tests.browser.names import named

KEEP = """(values) => {
    for (const name in values) localStorage[`miroir.${name}`] = JSON.stringify(values[name]);
}"""
OVERFLOW = """async () => {
    await document.fonts.ready;
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
}"""


def a_busy_device(latest="challenge"):
    """Of its games, classes and challenge, `latest` was left an hour after the others."""

    def left_at(what):
        return int(time.time() * 1000) - (0 if what == latest else 3_600_000)

    game = {"tokens": ["t"], "names": ["Zoé", "Al"], "round": 3, "rounds": 10, "phase": "playing"}
    game["sitters"] = {"t": {"profile": "a", "seat": 0}}
    pupil = {"name": "Zoé", "profile": "a", "pace": "own", "count": 5, "usedAt": left_at("class")}
    attempt = {"link": "1", "rounds": 5, "moves": [None], "lookedMs": 0}
    games = [{**game, "code": f"L234567{n}", "playedAt": left_at("game")} for n in range(2, 10)]
    pupils = [{**pupil, "code": f"ABCD234{n}", "token": f"pupil{n}"} for n in range(2, 10)]
    people = [{"id": "a", "name": "Anne-Marguerite de Lisle"}, {"id": "b", "name": "Al"}]
    return {
        "games": {"list": games},
        "pupils": {"list": pupils},
        "attempts@a": {"list": [{**attempt, "playedAt": left_at("challenge")}]},
        "profiles": {"list": people, "current": "a"},
    }


def test_it_fits_a_phone_with_everything_going_on_at_once(site, device):
    page = device.open(site.url).page
    page.set_viewport_size({"width": 390, "height": 760})
    page.evaluate(KEEP, a_busy_device())
    # The page must be whole even if the database never answers.
    page.add_init_script("indexedDB.open = () => new EventTarget()")
    page.reload()
    expect(page.locator(".resume")).to_have_count(1)
    expect(device.button(named("profile.playing"))).to_contain_text("Anne-Marguerite")
    for language in languages():
        page.get_by_role("combobox").select_option(language)
        expect(page.locator("html")).to_have_attribute("lang", language)
        assert page.evaluate(OVERFLOW) == [0, 0], language


def test_it_leads_back_only_to_what_was_left_last(site, device):
    page = device.open(site.url).page
    words = {"challenge": "home.resumeChallenge", "class": "pupil.list", "game": "home.resume"}
    for latest, word in words.items():
        page.evaluate(KEEP, a_busy_device(latest))
        page.reload()
        expect(page.locator(".resume")).to_have_text(named(word))
    device.press(device.link(named("games.title")))
    expect(device.link(named("home.resumeChallenge"))).to_be_visible()

    device.open(site.url).press(device.button(named("profile.playing")))
    device.press(page.get_by_role("button", name="Al", exact=True))
    expect(device.button(named("profile.playing"))).to_contain_text("Al")
    expect(page.locator(".resume")).to_have_count(0)


@pytest.mark.before_python
def test_with_no_server_a_friend_gets_a_challenge_and_nothing_leads_to_a_server(edition, device):
    page = device.open(edition.url).page
    device.press(device.link(named("way.challenge")))
    device.press(device.button("Play"))
    device.flip()
    expect(device.number(1)).to_be_visible()
    assert "#challenge/" in page.url
    device.press(device.open(edition.url).link(named("home.teachers")))
    expect(device.link(named("desk.choose"))).to_be_visible()

    field = device.open(edition.url).page.get_by_label(named("code.label"))
    field.fill("ABCD 2345")
    field.press("Enter")
    expect(page.get_by_text(named("server.invited"))).to_be_visible()
    for screen in ("tv", "joined"):
        device.open(edition.url).button("Play").wait_for()
        expect(device.open(f"{edition.url}#{screen}").title).to_have_text(named("server.title"))
