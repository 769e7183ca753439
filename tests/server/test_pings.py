from miroir.server.pings import PING_EVERY_MS, Pings
from tests.support.loop import LOOP, eventually


class Socket:
    def __init__(self, lasts):
        self.lasts, self.pinged_at = lasts, []

    def ping(self, number, data, now):
        assert b'"id":%d,' % number in data
        self.pinged_at.append(now)
        return number < self.lasts


def test_every_socket_of_a_crowd_is_pinged_until_it_closes(monkeypatch):
    monkeypatch.setattr("miroir.server.pings.PING_EVERY_MS", PING_EVERY_MS / 50)
    pings = Pings("build")
    # The second crowd comes when the first has gone, and the timer has stopped.
    for _ in range(2):
        crowd = [Socket(lasts=2 + n % 3) for n in range(200)]
        for socket in crowd:
            LOOP.call_soon_threadsafe(pings.start, socket)
        eventually(lambda crowd=crowd: all(len(s.pinged_at) == s.lasts for s in crowd))
