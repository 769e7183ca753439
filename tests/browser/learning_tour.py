"""Visits Explore and the projector."""

CARD = "R.G.Y/.B..R/G..Y./.YB../B...G"
IN_ADDRESS = CARD.replace("/", "-")


def explore(site, device):
    page = device.open(f"{site.url}#explore/{IN_ADDRESS}/7/SE").page
    page.locator(".bench").wait_for()
    yield "explore", page
    device.press(page.locator(".actions > [aria-pressed]"))
    yield "explore-all", page
    device.press(page.locator(".bar > .quiet"))
    yield "explore-cards", page
    device.open(f"{site.url}#explore/RX").page.locator(".page .chooser").wait_for()
    yield "explore-bad-code", page


def projector(site, device):
    page = device.open(f"{site.url}#class").page
    page.locator(".chooser > .primary").wait_for()
    yield "projector-setup", page
    device.open(f"{site.url}#class/{IN_ADDRESS}").number(7).wait_for()
    yield "projector-card", page
    page.keyboard.press("Digit7")
    page.locator("[data-facing]").first.wait_for()
    yield "projector-side", page
    page.keyboard.press("ArrowDown")
    for step in range(6):
        page.locator(f"[data-step='{step}']").wait_for()
        if step in (2, 4, 5):
            yield f"projector-step-{step}", page
        page.keyboard.press("Space")
    page.locator(".tried > li").wait_for()
    yield "projector-tried", page
    device.open(f"{site.url}#class/figures/fold").page.locator(".puzzle-board").wait_for()
    yield "projector-puzzle", page
    device.open(f"{site.url}#teachers").page.locator(".teachers .tiles").wait_for()
    yield "teachers", page
    device.open(f"{site.url}#teachers/fold").page.locator(".phases").wait_for()
    yield "teachers-lesson", page


def learning(site, new_device):
    device = new_device()
    for part in (explore, projector):
        yield from part(site, device)
