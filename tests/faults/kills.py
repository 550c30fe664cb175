"""Killing a server again and again while people, bots and clocks are moving. `bench/kills.py` runs it too."""

import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count
from random import Random

import httpx

from longtable.store.connect import url_in
from longtable.store.database import Store
from tests.faults.tools import eventually
from tests.web.client import connect, create

LONG = {"rules": {"goal": 500}}
PLAYERS = 6


class Player:
    """Races a bot, saying something new with each cast, and sends a move again until it gets a reply."""

    def __init__(self, http):
        self._http = http
        self.acknowledged = {}
        self.sent_again = 0
        self._sit()

    def _sit(self):
        (self._seat,) = create(self._http, "me", "bot", **LONG).seats
        self.acknowledged[self._seat.table_id] = self._seat, []

    def _surely(self, request):
        tries = 0
        while True:
            try:
                return request(), tries
            except httpx.TransportError:
                tries += 1
                time.sleep(0.02)

    def play(self, stop):
        for number in count():
            if stop.is_set():
                return
            table, _ = self._surely(self._seat.look)
            if table["over"]:
                self._surely(self._sit)
            elif asked := next((each for each in table["prompts"] if each["required"]), None):
                self._answer(asked, f"cast {number}")

    def _answer(self, asked, words):
        answer = {"Cast": {"words": words}, "HideCharm": {"charm": 1}}.get(asked["kind"], {})
        move = {"prompt": asked["id"], "answer": answer, "key": words}
        reply, tries = self._surely(lambda: self._seat.post("/moves", **move))
        reply.raise_for_status()
        self.sent_again += tries > 0
        if asked["kind"] == "Cast":
            self.acknowledged[self._seat.table_id][1].append(words)

    def check(self):
        """Returns how many casts were acknowledged."""
        for seat, casts in self.acknowledged.values():
            log = seat.get("/log").raise_for_status().json()
            assert [line["text"] for line in log if (line["kind"], line["by"]) == ("words", 0)] == casts
        return sum(len(casts) for _, casts in self.acknowledged.values())


def survive(server, rounds, seed=0):
    """Raises AssertionError if a move is lost or doubled, or if bots or clocks do not resume."""
    rng, stop, tally = Random(seed), threading.Event(), Counter(kills=rounds)
    with (
        connect(server) as http,
        closing(Store(url_in(server.data_dir))) as store,
        ThreadPoolExecutor(PLAYERS) as pool,
    ):
        players = [Player(http) for _ in range(PLAYERS)]
        playing = [pool.submit(player.play, stop) for player in players]
        try:
            for _ in range(rounds):
                time.sleep(rng.uniform(0.05, 0.4))
                _kill_with_tables_unwatched(server, http, store)
        finally:
            stop.set()
            if not server.is_running:
                server.start()
        for each in playing:
            each.result()
        tally.update(
            casts=sum(each.check() for each in players), sent_again=sum(p.sent_again for p in players)
        )
    return tally


def _kill_with_tables_unwatched(server, http, store):
    """Nobody opens these two tables after the kill."""
    bots, timed = create(http, "bot", "bot", pace=0.05, **LONG), create(http, "me", "me", **LONG)
    timed.seats[0].post("/limit", limit={"seconds": 1}).raise_for_status()
    server.kill()
    before = {party.created["id"]: store.mark(party.created["id"]).records for party in (bots, timed)}
    server.start()
    eventually(lambda: all(store.mark(table).records > last for table, last in before.items()))
    with store.upheaval() as connection:
        for table in before:
            store.remove(connection, table)
