"""Python in the browser gives what the server's gives. test_print.py compares their PDFs."""

import json
from datetime import UTC, datetime, timedelta
from typing import get_args

import pytest
from playwright.sync_api import expect

from miroir.decks.deal import DeckName
from tests.browser.devices import views
from tests.browser.tables import QUICK, change_tables

pytestmark = [pytest.mark.site_only, pytest.mark.tier("all")]

# More than a JavaScript number holds, or a C long in WebAssembly.
SEED = 2**61 + 12
_ASK_PYTHON = """([name, args]) => new Promise((resolve) => {
    python.addEventListener("message", ({ data }) => resolve(data.answer), { once: true });
    python.postMessage({ packs: [], request: { name, args } });
})"""


def play_after_the_bot(edition, device):
    """The game's record, and the first card of its rematch."""
    change_tables(device, **{**QUICK, "deck": "expert", "rounds": 2, "seed": SEED})
    device.open(f"{edition.url}#new/bots")
    for rival in ("Pico", "Bruno"):
        device.press(device.button(rival))
    device.start()
    for _ in range(2):
        device.flip()
        taken = int(device.page.locator(".claim").get_attribute("data-line"))
        device.play(*next(view for view in views(device.card) if view[0] != taken))
        device.skip()
    device.sheet()
    record = edition.record(device.code)
    # Only a server has sockets to count, and no person is as quick twice.
    del record["players"][0]["connected"]
    for played in record["rounds"]:
        assert played["results"][1].pop("reaction_ms") > played["results"][0]["reaction_ms"]
    device.press(device.button("Play again"))
    device.flip()
    return record, device.card


def test_a_seed_gives_the_same_game_bot_rematch_and_decks(site, edition, new_device):
    served, alone = new_device(), new_device()
    record, next_card = play_after_the_bot(site, served)
    assert record["settings"]["deck"] == "expert"
    assert record["players"][1]["rival"] == "pico"
    kept, kept_next_card = play_after_the_bot(edition, alone)
    assert kept == record
    assert kept_next_card == next_card

    for deck in get_args(DeckName):
        query = {"deck": deck, "seed": str(SEED)}
        answer = alone.page.evaluate(_ASK_PYTHON, ["cards", json.dumps([query])])
        assert json.loads(answer)["value"] == site.get("api/cards", params=query).json["cards"]


@pytest.mark.parametrize(
    "days_on",
    [pytest.param(1, marks=pytest.mark.before_python), 5000],
    ids=["dealt beforehand", "dealt by Python"],
)
def test_the_daily_card_is_the_servers(site, edition, new_device, days_on):
    then = datetime.now(UTC) + timedelta(days_on)
    device = new_device(timezone_id="UTC")
    device.page.clock.set_fixed_time(then)
    card = site.get("api/daily", params={"date": then.date().isoformat()}).json["card"]
    device.open(f"{edition.url}#practise/daily")
    expect(device.board.locator("[data-card]")).to_have_attribute("data-card", card)
