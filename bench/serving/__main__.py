"""Longtable's server beside boardgame.io's: python -m bench.serving FOLDER [ROW ...]

FOLDER is where `npm install boardgame.io@0.50.2 ws socket.io-client` has been run. It needs Linux and Node.
Each ROW is the last word of a row's name.
"""

import json
import os
import socket
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.serving import tally
from bench.serving.tables import prepare
from longtable.games import blood_red_sands
from tests.server import Server, with_toy

HERE = Path(__file__).parent
USUAL = {"tables": 200, "warm_up": 10, "every": 1, "rounds": 6, "flat_out": 40}
CLASH = {"warm_up": 2, "flat_out": 8}
PAGES = {
    "hello": {"panels": True, "lean": True, "sheets": False},
    "warm_up": 0,
    "every": 5,
    "rounds": 4,
    "flat_out": 2,
}


def load(env, orders):
    command = ["node", HERE / "load.js"]
    return json.loads(subprocess.check_output(command, input=json.dumps(orders).encode(), env=env))


def ours(env, game, scenario, seats, more=None, *, module="longtable", **tables):
    orders = USUAL | (more or {})
    moves = orders["warm_up"] + orders["rounds"] + orders["flat_out"]
    with TemporaryDirectory() as name:
        folder = Path(name)
        prepared = prepare(folder, game, scenario, seats, tables=orders["tables"], moves=moves, **tables)
        with Server(
            folder, env=with_toy(folder, "tally = bench.serving.tally:GAME"), module=module
        ) as server:
            return load(env, orders | {"port": server.port, "pid": server.pid, "prepared": prepared})


def rival(env):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with subprocess.Popen(["node", HERE / "rival.js", str(port)], env=env, stdout=subprocess.PIPE) as server:
        try:
            server.stdout.readline()
            return load(env, USUAL | {"port": port, "pid": server.pid})
        finally:
            server.kill()


def endless(env, module="longtable"):
    return ours(env, tally.GAME, "endless", 2, module=module, is_seeded=False)


RUNS = {
    "boardgame.io, in memory": rival,
    "Longtable": endless,
    "Longtable, 5 ms added to each sync": lambda env: endless(env, "bench.serving.slow_disk"),
    "Longtable, `clash`": lambda env: ours(env, blood_red_sands.GAME, "clash", 2, CLASH, deepest=12),
    "Longtable, five-seat `ordeal` with pages": (
        lambda env: ours(env, blood_red_sands.GAME, "ordeal", 5, PAGES, deepest=300)
    ),
}
ROW = "| {} | {p50:.1f} / {p99:.1f} | {most:,.0f} | {cpu:.2f} | {rss:.0f} |"

if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    modules = Path(sys.argv[1], "node_modules").resolve()
    env = os.environ | {"NODE_PATH": str(modules), "NODE_ENV": "production"}
    print("| Server, 200 tables | p50 / p99, ms | Most moves a second | CPU a move, ms | Memory, MB |")
    print("|---|--:|--:|--:|--:|")
    for name, run in RUNS.items():
        if not sys.argv[2:] or any(name.endswith(wanted) for wanted in sys.argv[2:]):
            print(ROW.format(name, **run(env)), flush=True)
