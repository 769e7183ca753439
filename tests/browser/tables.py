"""Tables that many tests start from."""

import json

from tests.oracle import FACINGS
from tests.support.games import place

QUICK = {"countdown_ms": 0, "patience_ms": None, "seed": 1}
# A script for a page: its player has finished some games, and so gets no slow first rounds.
PRACTISED = """if (location.protocol !== "about:") localStorage["miroir.games"] ??= JSON.stringify({
    list: ["AAAAAAAA", "BBBBBBBB", "CCCCCCCC"].map((code) => (
        { code, tokens: [code], names: [], round: 1, rounds: 1, phase: "over", playedAt: 1 })),
})"""

# The settings stay text, because a seed may be more than a JavaScript number holds.
_CHANGE_TABLES = """(changes) => {
    const changed = (settings) => JSON.stringify(settings).replace(/}$/, `,${changes.slice(1)}`);
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (order) {
        window.python = this;
        const { request } = order;
        if (request?.name === "open_table") {
            request.args = `[${changed(JSON.parse(request.args)[0])}]`;
        }
        post.call(this, order);
    };
    const send = fetch;
    window.fetch = (url, request) => {
        if (String(url).endsWith("api/tables")) request.body = changed(JSON.parse(request.body));
        return send(url, request);
    };
}"""


def change_tables(device, **settings):
    """The page offers no seed or countdown, so its requests for a table are changed on the way."""
    device.context.add_init_script(f"({_CHANGE_TABLES})({json.dumps(json.dumps(settings))})")


def lobby(site, device, *, via=None, names=("Zoé",), **settings):
    """`device` hosts. Returns Al, who has the last seat and plays through a bare socket."""
    code = site.create(**{**QUICK, **settings})
    device.open(f"{(via or site).url}t/{code}")
    for name in names:
        device.sit(name)
    al = site.connect(code).join("Al")
    device.seats.filter(has_text="Al").wait_for()
    return al


def race(site, device, **options):
    """As `lobby`, with the first card face up."""
    al = lobby(site, device, **options)
    device.start()
    device.flip()
    al.until(phase="racing")
    device.number(5).wait_for()
    return al


def together(site, device, names=("Zoé", "Sam"), **settings):
    """A started game with every seat on one screen."""
    site.show(device, site.create(**{**QUICK, **settings}))
    for name in names:
        device.sit(name)
    device.start()


def play(client, line, facing=None):
    place(client, line)
    client.move("face", facing=facing or FACINGS[line][0])
