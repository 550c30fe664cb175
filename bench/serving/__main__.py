"""Longtable's server beside boardgame.io's: python -m bench.serving FOLDER [tally] [clash] [ordeal]

FOLDER is where `npm install boardgame.io@0.50.2 ws socket.io-client` has been run. It needs Linux and Node.
Exits 1 if a target is missed.
"""

import json
import os
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.serving import tally
from bench.serving.tables import prepare
from longtable.games import blood_red_sands
from tests.server import Server, with_toy

HERE = Path(__file__).parent
TALLY = {"tables": 200, "warm_up": 10, "every": 1, "runs": 3, "rounds": 6, "turns": 6, "flat_out": 16}
CLASH = TALLY | {"warm_up": 2, "runs": 1, "turns": 1, "flat_out": 8}
LIKE_THE_PAGE = {"panels": True, "lean": True, "sheets": False}
ORDEAL = CLASH | {"warm_up": 0, "every": 5, "runs": 3, "rounds": 4, "flat_out": 2}
ROW = "| {} | {p50:.1f} / {p99:.1f} | {most:,.0f} | {cpu:.2f} | {rss:.0f} |"


@contextmanager
def ours(game, scenario, seats, orders, *, module="longtable", hello=None, **tables):
    moves = orders["warm_up"] + orders["runs"] * orders["rounds"] + orders["turns"] * orders["flat_out"]
    with TemporaryDirectory() as name:
        folder = Path(name)
        prepared = prepare(folder, game, scenario, seats, tables=orders["tables"], moves=moves, **tables)
        env = with_toy(folder, "tally = bench.serving.tally:GAME")
        with Server(folder, env=env, module=module) as server:
            yield {"port": server.port, "pid": server.pid, "hello": hello, "prepared": prepared}


@contextmanager
def rival(_):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with subprocess.Popen(["node", HERE / "rival.js", str(port)], stdout=subprocess.PIPE) as server:
        try:
            server.stdout.readline()
            yield {"port": port, "pid": server.pid}
        finally:
            server.kill()


def load(orders, rows):
    """Start a server for each row, and print and give their figures."""
    with ExitStack() as running:
        orders = orders | {"servers": [running.enter_context(start(orders)) for start in rows.values()]}
        said = subprocess.check_output(["node", HERE / "load.js"], input=json.dumps(orders).encode())
    for name, figures in zip(rows, found := json.loads(said), strict=True):
        print(ROW.format(name, **figures), flush=True)
    return found


def race_at_tally():
    endless = partial(ours, tally.GAME, "endless", 2, is_seeded=False)
    rows = {
        "boardgame.io, in memory": rival,
        "Longtable": endless,
        "Longtable, each sync taking 5 ms": partial(endless, module="bench.serving.slow_disk"),
    }
    theirs, usual, slow = load(TALLY, rows)
    return {
        "as many moves a second as boardgame.io": usual["most"] >= theirs["most"],
        "p99 under 10 ms": usual["p99"] < 10,
        "half as many moves with a slow disk": 2 * slow["most"] >= theirs["most"],
        "p99 under 20 ms with a slow disk": slow["p99"] < 20,
    }


def play_clashes():
    load(CLASH, {"Longtable, `clash`": partial(ours, blood_red_sands.GAME, "clash", 2, deepest=12)})
    return {}


def play_ordeals():
    start = partial(ours, blood_red_sands.GAME, "ordeal", 5, hello=LIKE_THE_PAGE, deepest=300)
    (found,) = load(ORDEAL, {"Longtable, five-seat `ordeal` with pages": start})
    return {"Ordeals with p99 under 50 ms": found["p99"] < 50, "Ordeals in under 250 MB": found["rss"] < 250}


RUNS = {"tally": race_at_tally, "clash": play_clashes, "ordeal": play_ordeals}


def main(folder, wanted):
    os.environ.update(NODE_PATH=str(Path(folder, "node_modules").resolve()), NODE_ENV="production")
    print("| Server, 200 tables | p50 / p99, ms | Most moves a second | CPU a move, ms | Memory, MB |")
    print("|---|--:|--:|--:|--:|")
    missed = [target for name in wanted or RUNS for target, is_met in RUNS[name]().items() if not is_met]
    print(f"\nMissed: {'; '.join(missed)}." if missed else "\nNo target was missed.")
    return int(bool(missed))


if __name__ == "__main__":
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(RUNS):
        sys.exit(__doc__)
    sys.exit(main(sys.argv[1], sys.argv[2:]))
