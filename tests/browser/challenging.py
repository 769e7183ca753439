"""The screens of a challenge, for the tour."""

from tests.browser.devices import on_lan, views
from tests.browser.names import named

# Two cards. Anne-Marguerite de Lisle took line 9 after 0.3 s, and then placed no pawn.
CHALLENGE = (
    "11218X630515IOBM43UZ8sKDI004r00000E0O131m1m1d0j1F1Z1q1f1t1d1q1h1s1d0W1c1d0W1E1h1r1k1d9f54368f"
)


def challenge(site, new_device):
    device = new_device().open(on_lan(f"{site.url}#challenge/{CHALLENGE}"))
    page = device.page
    page.get_by_text(named("challenge.how")).wait_for()
    yield "challenge", page
    device.start()
    device.flip()
    page.get_by_text(named("challenge.landed")).wait_for()
    yield "challenge-race", page
    device.play(*views(device.card)[0])
    device.button(named("flip.next")).wait_for()
    yield "challenge-mirrors", page
    device.press(device.button(named("flip.next")))
    device.play(1)
    device.press(device.button(named("challenge.toEnding")))
    device.button(named("challenge.sendResult")).wait_for()
    yield "challenge-over", page
    device.press(device.button(named("challenge.sendResult")))
    page.get_by_label(named("share.link")).wait_for()
    yield "challenge-send", page
