"""Results of games that an earlier release listed, and their mistakes tried again."""

import json
import re

from tests.browser.devices import views
from tests.browser.names import named
from tests.browser.practising import answer
from tests.browser.review_tour import ranked
from tests.support.games import flip, place, scored

DAY_MS = 86_400_000


def old_game(site, ranks, *, names=("Al", "Zoé"), here=("Zoé",), seed=1):
    """Its entry in `miroir.games`, and Al's token. Zoé is always first, on a line of that rank."""
    settings = {"seats": len(names), "countdown_ms": 0, "patience_ms": None, "seed": seed}
    code = site.create(rounds=len(ranks), **settings)
    players = {name: site.connect(code).join(name) for name in names}
    everyone = list(players.values())
    everyone[0].send("start")
    for number, rank in enumerate(ranks, 1):
        flip(everyone)
        lines = ranked(everyone[0].state["card"])
        for name in sorted(names, key=lambda name: name != "Zoé"):
            _, line, facing = lines.pop(rank if name == "Zoé" else 1)[0]
            place(players[name], line)
            players[name].move("face", facing=facing)
        scored(everyone, number)
    entry = {
        "code": code,
        "tokens": [players[name].token for name in here],
        "names": list(names),
        "round": len(ranks),
        "rounds": len(ranks),
        "phase": "over",
        "playedAt": (20_000 + seed) * DAY_MS,
    }
    return entry, everyone[0].token


def remember(device, site, games):
    text = json.dumps({"list": games[::-1]})
    device.open(site.url).page.evaluate("games => localStorage['miroir.games'] = games", text)
    device.page.reload()


def results(site, new_device):
    games = [old_game(site, [rank], seed=seed)[0] for seed, rank in enumerate((4, 6, 1, 0))]
    games.append(old_game(site, [3], here=("Al", "Zoé"), seed=4)[0])
    device = new_device()
    page = device.page
    remember(device, site, games)
    device.press(device.link(named("games.title")))
    page.locator(".games .result").nth(5).wait_for()
    device.press(page.locator(".profile-badge"))
    device.press(page.get_by_role("dialog").get_by_role("button", name="Zoé", exact=True))
    page.locator(".bars li").nth(4).wait_for()
    yield "results", page
    device.press(page.locator(".games a").first)
    device.press(device.link(named("mistakes.ours")))
    page.get_by_role("heading", name=named("mistakes.whose")).wait_for()
    yield "mistakes-whose", page
    device.press(page.get_by_role("button", name=re.compile(r"^Al\b")))
    device.number(1).wait_for()
    yield "mistakes", page
    answer(device, *views(device.card)[0])
    device.press(device.button(named("next")))
    page.get_by_role("heading", name=named("mistakes.allDone")).wait_for()
    yield "mistakes-done", page
