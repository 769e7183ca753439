"""Real Chromium pages, each with its own storage, and what a player does on one.

Controls are found by role and name. Drawings have neither, so they are found by what they show.
"""

import json
import re
from contextlib import contextmanager
from copy import copy

from playwright.sync_api import expect, sync_playwright

from tests import oracle
from tests.browser.names import named
from tests.support.server import LAN_HOST
from tools.browser import find_chromium

expect.set_options(timeout=30_000)
SIZES = {
    "phone": (320, 568),
    # A small phone with its bars showing.
    "phone-short": (320, 454),
    "phone-wide": (667, 375),
    "tablet": (768, 1024),
    "tablet-wide": (1024, 768),
    "desktop": (1440, 900),
    # A 1280 by 720 window at 200% zoom.
    "zoomed": (640, 360),
}
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
# The page ignores a press that comes too soon after another, or after its control appeared.
# A mouse that has moved was aimed, so the page's guard, which listens on the window, is told that
# its press came after a pause. Touches, and the second half of a double click, are left alone.
_AIMING = """{
    const PAUSE_MS = 1000;
    let aimed = false;
    addEventListener("mousemove", () => (aimed = true), true);
    addEventListener("pointerdown", (press) => {
        if (!aimed || press.pointerType !== "mouse") return;
        aimed = false;
        const value = press.timeStamp + PAUSE_MS;
        Object.defineProperty(press, "timeStamp", { value, configurable: true });
    }, true);
    document.addEventListener("pointerdown", (press) => delete press.timeStamp, true);
}"""

# Every profile reads as introduced, whenever a test makes it.
_SEASONED = """{
    const { getItem } = Storage.prototype;
    Storage.prototype.getItem = function (key) {
        const text = getItem.call(this, key);
        if (key !== "miroir.profiles" || !text) return text;
        return text.replaceAll('{"id":', '{"introduced":true,"id":');
    };
}"""


@contextmanager
def chromium(*flags):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=[*FLAGS, *flags])
        yield browser
        browser.close()


def on_lan(url):
    """Loopback under another name: guests could reach it, and it is not a secure context."""
    return url.replace("127.0.0.1", LAN_HOST)


def number(text):
    """A dash is the 0 of a player who placed no pawn."""
    return int(text.replace("−", "-").replace("–", "0"))


class Device:
    """`seasoned` means that nobody here is a newcomer. Other options are Playwright's."""

    def __init__(self, browser, size="phone", *, seasoned=True, locale="en-GB", **options):
        width, height = SIZES[size]
        options.setdefault("has_touch", size != "desktop")
        options.setdefault("reduced_motion", "reduce")
        self.context = browser.new_context(
            viewport={"width": width, "height": height}, locale=locale, **options
        )
        self.context.set_default_timeout(30_000)
        self.context.add_init_script(_AIMING)
        if seasoned:
            self.context.add_init_script(_SEASONED)
        self.faults = []
        self.page = self.new_tab()

    def new_tab(self):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on(
            "console",
            lambda line: "Content Security Policy" in line.text and self.faults.append(line.text),
        )
        return page

    def open(self, url):
        self.page.goto(url)
        return self

    def second_tab(self):
        tab = copy(self)
        tab.page = self.new_tab()
        return tab.open(self.page.url)

    def watch(self, expression):
        """Note each new value of `expression` as the page changes. Call the result to get them."""
        notes = self.page.evaluate_handle(
            f"""() => {{
                const $ = (selector) => document.querySelector(selector);
                const $$ = (selector) => [...document.querySelectorAll(selector)];
                const notes = [];
                const note = () => {{
                    const value = JSON.stringify(({expression}) ?? null);
                    if (value !== "null" && value !== notes.at(-1)) notes.push(value);
                }};
                const all = {{ subtree: true, childList: true, attributes: true }};
                new MutationObserver(note).observe(document, {{ ...all, characterData: true }});
                note();
                return notes;
            }}"""
        )
        return lambda: [json.loads(note) for note in notes.json_value()]

    def sent(self):
        """A list that gains each command sent on a socket opened from now on."""
        commands = []

        def listen(socket):
            socket.on("framesent", lambda frame: commands.append(json.loads(frame)))

        self.page.on("websocket", listen)
        return commands

    def set_hidden(self, hidden):
        """A headless tab is never hidden by itself."""
        self.page.evaluate(
            """(value) => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def stored(self, name):
        return json.loads(self.page.evaluate("key => localStorage[key]", f"miroir.{name}"))

    def decks(self):
        """As the records database has them, the latest first."""
        found = self.page.evaluate("""() => new Promise(resolve => {
            indexedDB.open("miroir-records").onsuccess = ({target: {result: database}}) => {
                const range = IDBKeyRange.bound(["decks"], ["decks", []])
                const read = database.transaction("records").objectStore("records").getAll(range)
                read.onsuccess = () => { database.close(); resolve(read.result) }
            }
        })""")
        return sorted(found, key=lambda deck: -deck["addedAt"])

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def link(self, name):
        return self.page.get_by_role("link", name=name)

    @property
    def code(self):
        self.page.wait_for_url(re.compile(r"[/#]t/\w{8}"))
        return re.search(r"[/#]t/(\w{8})", self.page.url)[1]

    @property
    def board(self):
        return self.page.get_by_role("group", name=named("card.board"))

    @property
    def prompt(self):
        return self.board.locator(":scope + [role=status]")

    @property
    def toast(self):
        """The alert that lies over the screen, rather than one in a form."""
        return self.page.get_by_role("alert").and_(self.page.locator(":not(main *)"))

    @property
    def title(self):
        return self.page.get_by_role("heading", level=1)

    @property
    def card(self):
        return self.board.locator("[data-card]").get_attribute("data-card")

    @property
    def mirror(self):
        return self.board.locator("[data-view][data-step]").first

    @property
    def mirrors(self):
        """The last round's, side by side."""
        return self.board.get_by_role("listitem").get_by_role("button")

    @property
    def flip_button(self):
        """Alone against bots, it is Next card after the first round."""
        return self.button(named("flip.button", "flip.next"))

    @property
    def seats(self):
        """In the lobby."""
        return self.page.get_by_role("listitem")

    def sit(self, name):
        """Take a seat from the lobby: the first on this device, or one more."""
        self.page.get_by_role("heading", name=named("lobby.players")).wait_for()
        before = self.seats.count()
        field = self.page.get_by_role("textbox", name=named("name.yours", "name.theirs"))
        if not field.is_visible():
            self.press(self.page.get_by_text(named("lobby.addPerson")))
        if self.page.get_by_role("textbox", name=named("name.theirs")).count():
            # The last name is cleared a moment after its seat shows.
            expect(field).to_have_value("")
        field.fill(name)
        self.press(self.button(named("lobby.sit")))
        expect(self.seats).to_have_count(before + 1)
        return self

    def choose(self, question, name):
        """Touch a player's figure, in the set-up or the lobby."""
        group = self.page.get_by_role("group", name=named(question))
        self.press(group.get_by_role("radio", name=name, exact=True))

    def help_for(self, name):
        """Open the help for that player. Returns the field of their starting points."""
        field = self.page.get_by_role("spinbutton", name=named("lobby.startingPoints"))
        if not field.is_visible():
            self.press(self.page.get_by_text(named("help.title")))
        self.choose("help.who", name)
        return field

    def start(self):
        """Go on from the set-up, or from the lobby."""
        self.press(self.button(named("home.play", "setup.open", "lobby.start")))

    def press(self, locator):
        """Click as someone who means it: see `_AIMING`."""
        locator.click()

    def let_pass(self, ms):
        """Move an installed clock on. The socket then seems silent, and is opened again."""
        self.page.clock.fast_forward(ms)
        expect(self.toast).to_be_empty()

    def flip(self):
        self.press(self.flip_button)

    def number(self, line):
        return self.button(named("card.line", "card.lineHeld", line=line))

    def pawn(self, line):
        """The confirmed pawn on a line."""
        return self.page.locator(f".claim:not(.pending)[data-line='{line}']")

    def pending(self, line):
        return self.page.locator(f".claim.pending[data-line='{line}']")

    def claim(self, line):
        self.press(self.number(line))

    def side(self, facing):
        return self.button(named(f"facing.{facing}"))

    def dock(self, seat):
        """A player's pawn, at the edge of a shared screen."""
        return self.button(named("race.pawnOf")).and_(self.page.locator(f"[data-seat='{seat}']"))

    def face(self, facing):
        """Keep a side by its button, and confirm on the card: the button would make us wait."""
        button = self.side(facing)
        self.press(button)
        expect(button).to_have_attribute("aria-pressed", "true")
        card = self.page.locator(".sides")
        box = card.bounding_box()
        east = ("E" in facing) - ("W" in facing)
        south = ("S" in facing) - ("N" in facing)
        # The middle of the outermost cell that way. The card is seven cells wide, with its margins.
        x, y = box["width"] * (3.5 + 2 * east) / 7, box["height"] * (3.5 + 2 * south) / 7
        card.click(position={"x": x, "y": y})

    def play(self, line, facing=None):
        self.claim(line)
        self.face(facing or oracle.FACINGS[line][0])

    def skip(self):
        """Hurry the mirrors on, if they offer Skip and have not ended by themselves."""
        self.mirror.or_(self.link(named("over.review"))).first.wait_for()
        # In one step, as a screen reader clicks: the button could leave in the middle of a press.
        self.button(named("skip")).evaluate_all("found => found.forEach((skip) => skip.click())")

    def centre(self, locator):
        box = locator.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drag(self, seat, line):
        self.number(line).wait_for()
        self.page.mouse.move(*self.centre(self.dock(seat)))
        self.page.mouse.down()
        self.page.mouse.move(*self.centre(self.number(line)), steps=3)
        self.page.mouse.up()

    def sheet(self):
        """The final score sheet: a row of points for each round, then the totals."""
        page = self.page
        page.get_by_role("link", name=named("over.review")).wait_for()
        sheet = page.get_by_role("table", name=named("sheet.title"))
        expect(sheet.get_by_role("button").last).to_be_visible()
        expect(sheet.get_by_role("cell").filter(has_not_text=re.compile("."))).to_have_count(0)
        rows = sheet.get_by_role("row").filter(
            has=page.get_by_role("cell"),
            has_not=page.get_by_role("rowheader", name=named("sheet.start")),
        )
        texts = [row.get_by_role("cell").all_inner_texts() for row in rows.all()]
        return [[number(text) for text in row] for row in texts]


def views(card):
    """Every line with its better facing, best first, by the independent count."""
    best = [
        (line, max(facings, key=lambda facing: oracle.points(card, line, facing)))
        for line, facings in oracle.FACINGS.items()
    ]
    return sorted(best, key=lambda view: -oracle.points(card, *view))


def with_totals(rows):
    return [*rows, [sum(column) for column in zip(*rows, strict=True)]]
