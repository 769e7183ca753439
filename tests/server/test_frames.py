"""However a client's frames are cut and bunched, each message is answered once, in order."""

import json
import socket
from contextlib import contextmanager
from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from miroir.server.shortcut import Shortcut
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
            f"GET /ws/tables/{site.create()} HTTP/1.1\r\nHost: here\r\nUpgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
        )
        with bare.makefile("rb") as reader:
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


class Wire:
    """A transport, and the protocol that it began with."""

    def __init__(self):
        self.protocol, self.passed_on = self, b""

    def get_protocol(self):
        return self.protocol

    def set_protocol(self, protocol):
        self.protocol = protocol

    def data_received(self, data):
        self.passed_on += data


@settings(max_examples=300)
@given(
    st.lists(st.tuples(st.binary(max_size=130), st.binary(min_size=4, max_size=4)), max_size=5),
    st.sets(st.integers(1, 200), max_size=2),
    st.integers(1, 6),
)
def test_the_shortcut_takes_whole_frames_and_passes_on_all_the_rest(messages, cuts, room):
    wire, taken = Wire(), []
    Shortcut(wire, lambda body: taken.append(body) or len(taken) < room)
    frames = [frame(body, mask=mask) for body, mask in messages]
    stream = b"".join(frames)
    for start, end in pairwise([0, *sorted(cuts), None]):
        if piece := stream[start:end]:
            wire.protocol.data_received(piece)
    assert taken == [body for body, _ in messages[: len(taken)]]
    assert wire.passed_on == b"".join(frames[len(taken) :])
    if not cuts and all(len(body) < 126 for body, _ in messages):
        assert len(taken) == min(room, len(messages))
