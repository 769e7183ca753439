"""However a client's frames are cut and bunched, each message is answered once, in order."""

import json
import socket
from contextlib import contextmanager

from tests.support.loop import TIMEOUT_S

TEXT, BINARY, CLOSE, PING, PONG = 0x81, 0x82, 0x88, 0x89, 0x8A


def frame(body, first=TEXT, mask=b"\x00\xff\x81a"):
    size = bytes([128 + len(body)]) if len(body) < 126 else b"\xfe" + len(body).to_bytes(2)
    return bytes([first]) + size + mask + bytes(b ^ mask[n % 4] for n, b in enumerate(body))


def flip(seat, size=0):
    return json.dumps({"type": "flip", "seat": seat, "round": 1}).ljust(size).encode()


@contextmanager
def opened(site):
    """A bare socket, and the frames that come to it as (first byte, body)."""

    def frames():
        while head := reader.read(2):
            yield head[0], reader.read(head[1] if head[1] < 126 else int.from_bytes(reader.read(2)))

    with socket.create_connection(("127.0.0.1", site.port), TIMEOUT_S) as bare:
        bare.sendall(
            f"GET /ws/tables/{site.create()} HTTP/1.1\r\nHost: localhost\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
        )
        with bare.makefile("rb") as reader:
            assert reader.readline().startswith(b"HTTP/1.1 101")
            while reader.readline().strip():
                pass
            yield bare, frames()


def refused_seats(frames, count):
    messages = (json.loads(body) for first, body in frames if first == TEXT)
    errors = (message for message in messages if message["type"] == "error")
    return [next(errors)["seat"] for _ in range(count)]


def test_odd_frames_among_plain_ones(serve):
    site = serve()
    odd = {
        "long": frame(flip(2, 126)),
        "in two": frame(flip(2)[:9], 0x01) + frame(flip(2)[9:], 0x80),
        "after a ping": frame(b"hello", PING) + frame(flip(2)),
    }
    for data in odd.values():
        with opened(site) as (bare, frames):
            bare.sendall(frame(flip(0)) + frame(flip(1, 125)) + data + frame(flip(3)))
            assert refused_seats(frames, 4) == [0, 1, 2, 3]
            bare.sendall(frame(b"") + frame(flip(4), BINARY) + frame(b"\xff") + frame(flip(5)))
            assert refused_seats(frames, 4) == [None, None, None, 5]


def test_a_ping_and_a_close_are_answered_after_plain_frames(serve):
    site = serve()
    for sent, answer in ((PING, PONG), (CLOSE, CLOSE)):
        with opened(site) as (bare, frames):
            bare.sendall(frame(flip(0)))
            assert refused_seats(frames, 1) == [0]
            bare.sendall(frame((1000).to_bytes(2), sent))
            assert (answer, (1000).to_bytes(2)) in frames


def test_more_messages_at_once_than_a_mailbox_holds(serve):
    with opened(serve(message_rate=None)) as (bare, frames):
        bare.sendall(b"".join(frame(flip(seat)) for seat in range(300)))
        assert refused_seats(frames, 300) == list(range(300))
