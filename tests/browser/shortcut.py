"""Playing through the API, with no page to draw, up to the part of a game that a test is about."""

import time

from tests.server import PATIENCE
from tests.web.client import Reader, connect


def follow_hints(server, table_id, tokens, *, until):
    """The seats move by turns, once the bots rest, until `until(table, moves)` holds for the next mover."""
    with connect(server) as http:
        seats, moves = [Reader(http, table_id, token) for token in tokens], 0
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            for seat in seats:
                table = seat.look()
                assert not table["over"], "The game ended too soon."
                if any(table["seats"][each]["player"] == "bot" for each in table["waiting_for"]):
                    time.sleep(0.03)
                elif table["seat"] in table["waiting_for"]:
                    if until(table, moves):
                        return
                    assert seat.follow_hint()
                    moves, deadline = moves + 1, time.monotonic() + PATIENCE
    raise AssertionError("The table has hung.")


def asks(*kinds):
    """For `until`: the bar would show one of these prompts."""
    return lambda table, _: next(each["kind"] for each in table["prompts"] if each["required"]) in kinds
