import re
import socket
from pathlib import Path

import pytest
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

MEGABYTE = 1 << 20


def resident_bytes(pid):
    return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) * 1024


def test_a_peer_that_sends_and_never_reads_is_made_to_wait(stack):
    client = ClientProtocol(parse_uri(f"{stack.ws_url}/ws/conversations/never-reads"))
    # Each of these earns an error frame, which the peer leaves unread.
    frames = Frame(Opcode.TEXT, b"x" * 126).serialize(mask=True) * 1_000
    before = resident_bytes(stack.pid_of("gateway"))

    with socket.create_connection(("127.0.0.1", stack.port), timeout=3) as peer:
        peer.sendall(client.connect().serialize())
        assert peer.recv(12) == b"HTTP/1.1 101"
        with pytest.raises(TimeoutError):
            for _ in range(100 * MEGABYTE // len(frames)):
                peer.sendall(frames)

        assert resident_bytes(stack.pid_of("gateway")) - before < 10 * MEGABYTE
        assert stack.http.get("/health/ready").status_code == 200
