"""What the window says, and which buttons it has. Each text is a key of the catalogue."""

from typing import NamedTuple

from miroir.program.host import Host, Phase

OPEN, STAY, QUIT = "program.open", "program.stay", "program.quit"


class View(NamedTuple):
    title: str
    sentences: tuple[str, ...] = ()
    buttons: tuple[str, ...] = ()
    # To copy, when no browser opened.
    address: str = ""


def view_of(host: Host, *, asking: bool) -> View:
    remote = host.remote
    if host.phase is Phase.FAILED:
        return View("program.failed", (host.failure, "program.log"), (QUIT,))
    if remote.stop:
        return View("program.stopping")
    if host.phase is Phase.STARTING:
        return View("program.starting", buttons=(QUIT,))
    if asking:
        return View("program.running", ("program.othersPlaying",), (STAY, QUIT))
    sentences = []
    if host.phase is Phase.RUNNING:
        sentences.append("program.onWifi" if remote.on_wifi else "program.closed")
    if not remote.can_save:
        sentences += ["program.cannotSave", "program.log"]
    if host.no_browser:
        sentences.append("program.noBrowser")
    address = host.address if host.no_browser else ""
    return View("program.running", tuple(sentences), (OPEN, QUIT), address)
