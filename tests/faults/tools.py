"""Sockets, waiting and the command line, for tests against a real server."""

import json
import time
from contextlib import contextmanager

import pytest
from websockets.sync.client import connect as open_socket

from longtable.cli import main
from tests.server import PATIENCE


def eventually(holds):
    deadline = time.monotonic() + PATIENCE
    while not (found := holds()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return found


@contextmanager
def socket_of(server, reader, **options):
    with open_socket(f"ws://127.0.0.1:{server.port}{reader.path}/live", proxy=None, **options) as socket:
        socket.send(json.dumps({"token": reader.token}))
        yield socket


def pushed(socket, holds=bool):
    """The first message of which something is true."""
    while not holds(message := json.loads(socket.recv(PATIENCE))):
        pass
    return message


def longtable(*words):
    with pytest.raises(SystemExit) as ended:
        main([str(word) for word in words])
    return ended.value.code
