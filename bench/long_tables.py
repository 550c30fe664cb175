"""What a whole Saga costs to play, store and open, and what idle tables cost: python -m bench.long_tables"""

import asyncio
import time
from contextlib import closing
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from longtable import shelf
from longtable.hosting import Host, seating, updates
from longtable.hosting.seating import SeatPlan, TablePlan
from longtable.hosting.snapshot import Snapshot
from longtable.hosting.tokens import Links
from longtable.store.connect import url_in
from longtable.store.database import Store
from tests.server import Server
from tests.web.client import connect

LINKS = Links("", "")
SAMPLE = 1000
IDLE = 10_000


async def lay(host):
    made = await host.create(TablePlan("blood-red-sands", "saga", [SeatPlan("me")] * 5, seed=1), LINKS)
    return await host.table(made.id)


async def cost(table, move):
    started = time.process_time()
    await table.move(*move)
    return 1000 * (time.process_time() - started)


async def first_and_last(store, moves):
    """Two more tables play the two ends turn about, so that a change in the machine's speed falls on both."""
    host, first, last = Host(store), [], []
    young, old = await lay(host), await lay(host)
    for move in moves[:-SAMPLE]:
        await old.move(*move)
    for early, late in zip(moves[:SAMPLE], moves[-SAMPLE:], strict=True):
        first.append(await cost(young, early))
        last.append(await cost(old, late))
    print(f"A Saga of {len(moves):,} moves: {mean(first):.1f} ms each at first, {mean(last):.1f} at the end.")


async def saga(store, spare):
    host, moves = Host(store), []
    table = await lay(host)
    while not table.now.is_over:
        hint = table.hint(seat := table.now.waiting_for[0])
        moves.append((seat, hint.prompt, hint.answer, str(len(moves))))
        await table.move(*moves[-1])
    await first_and_last(spare, moves)
    openings = []
    for _ in range(5):
        started = time.perf_counter()
        Snapshot.load(store, table.now.terms.id, host.games).view(0, LINKS)
        openings.append(1000 * (time.perf_counter() - started))
    store.close()
    size = store.file.stat().st_size / len(moves)
    print(f"It takes {size:,.0f} bytes a move, and opens in {median(openings):.0f} ms.")


def fill(store):
    plan, writes = TablePlan("blood-red-sands", "clash", [SeatPlan("me")] * 2), []
    for _ in range(IDLE):
        empty, seats, _ = seating.lay(plan, shelf.installed(), LINKS)
        writes.append(updates.seated(empty, seats).write)
        writes[-1].terms = empty.terms
    store.save(writes)


def start(folder, tables):
    started = time.perf_counter()
    with Server(folder) as server, connect(server) as http:
        http.get("/api/games").raise_for_status()
        seconds, status = (
            time.perf_counter() - started,
            Path(f"/proc/{server.pid}/status").read_text(encoding="ascii"),
        )
    memory = int(status.partition("VmRSS:")[2].split()[0]) / 1024
    print(f"With {tables:,} idle tables the server answers after {seconds:.1f} s, in {memory:.0f} MB.")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        asyncio.run(saga(*(Store(url_in(Path(folder, name))) for name in ("saga", "spare"))))
        with closing(Store(url_in(idle := Path(folder, "idle")))) as store:
            start(idle, 0)
            fill(store)
            start(idle, IDLE)
