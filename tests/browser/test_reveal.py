"""The mirrors after each round."""

import re
from itertools import groupby

from playwright.sync_api import expect

from tests.browser.devices import number, views
from tests.browser.tables import PRACTISED, QUICK, play, race
from tests.oracle import points
from tests.support.games import scored

SHOWN = """$('.square > .mirror-view') && {
    ...$('.mirror-view').dataset,
    title: $('.prompt strong').textContent,
    detail: $('.prompt .detail').textContent,
    sum: $('.mirror-view .total').textContent,
    totals: $$('.players .total').map((total) => total.textContent),
}"""


def test_mirrors_come_in_claim_order_with_times_and_end_on_the_best_line(site, device):
    device.page.clock.install()
    al = race(site, device)
    card = device.card
    best, second, third = views(card)[:3]
    shown = device.watch(SHOWN)
    play(al, *third)
    device.play(*second)
    device.mirror.wait_for()
    device.page.clock.run_for(20_000)
    expect(device.prompt).to_have_text("Al turns the card over.")

    mirrors = [list(moments) for _, moments in groupby(shown(), lambda moment: moment["view"])]
    ends = [moments[-1] for moments in mirrors]
    assert [end["view"] for end in ends] == [f"{n} {side}" for n, side in (third, second, best)]
    assert [end["title"] for end in ends] == [
        f"Al, line {third[0]}",
        f"Zoé, line {second[0]}",
        f"Best of all: line {best[0]}",
    ]
    als, zoes, most = (points(card, *view) for view in (third, second, best))
    assert [number(end["sum"].removeprefix("= ")) for end in ends] == [als, zoes, most]
    for end, result in zip(ends, scored([al], 1)["results"], strict=False):
        seconds = float(re.match(r"in ([\d.]+)\ss", end["detail"])[1])
        assert abs(1000 * seconds - result["reaction_ms"]) <= 5
    # No total gives a score away before its mirror has.
    totals = [[number(total) for total in moments[0]["totals"]] for moments in mirrors]
    assert totals == [[0, 0], [0, als], [zoes, als]]

    device.press(device.button("See again"))
    expect(device.prompt).to_contain_text(f"Al, line {third[0]}")
    device.press(device.button("Skip"))
    expect(device.prompt).to_have_text("Al turns the card over.")

    # A card that is turned all the same ends the reveal.
    device.press(device.button("See again"))
    expect(device.prompt).to_contain_text(f"Al, line {third[0]}")
    al.move("flip")
    expect(device.number(1)).to_be_visible()


def test_a_practised_player_sees_them_together_and_cuts_off_nobody_slower(site, new_device):
    host, guest = new_device(), new_device()
    code = site.create(**QUICK)
    host.context.add_init_script(PRACTISED)
    host.page.clock.install()
    for device, name in ((host, "Zoé"), (guest, "Al")):
        device.open(f"{site.url}t/{code}").sit(name)
    host.choose("lobby.oldest", "Al")
    host.start()
    guest.flip()
    card = host.card
    best, second, third = views(card)[:3]
    shown = host.watch("$('.together') && [$('.together').dataset.scored, $('.total').textContent]")
    guest.play(*third)
    host.play(*second)
    # The guest is new, and so sees them one by one.
    guest.button("Skip").wait_for()

    expect(host.mirrors).to_have_count(3)
    expect(host.button("Skip")).to_have_count(0)
    host.page.clock.run_for(3500)
    assert (shown()[0], shown()[-1]) == (["false", "0"], ["true", str(points(card, *second))])
    expect(host.prompt).to_have_text("The others are still watching the mirrors…")
    expect(host.flip_button).to_have_count(0)
    guest.skip()
    expect(host.flip_button).to_be_visible()

    titles = (f"Al, line {third[0]}", f"Zoé, line {second[0]}", f"Best of all: line {best[0]}")
    for mirror, title, view in zip(host.mirrors.all(), titles, (third, second, best), strict=True):
        name = " ".join(mirror.locator(".unseen").text_content().split())
        assert name.startswith(f"{title}, {points(card, *view)} point")
        expect(mirror.locator("[data-view]")).to_have_attribute("data-view", f"{view[0]} {view[1]}")
    host.press(host.mirrors.last)
    opened = host.page.get_by_role("dialog", name="The best line, round 1")
    expect(opened.locator("[data-view]")).to_have_attribute("data-view", f"{best[0]} {best[1]}")
    host.page.keyboard.press("Escape")

    host.press(host.button("Menu"))
    host.press(host.page.get_by_role("radio", name="One by one"))
    host.page.reload()
    host.flip()
    guest.play(7)
    host.play(5)
    expect(host.prompt).to_contain_text("Al, line 7")
