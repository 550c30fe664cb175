"""Longtable's server beside boardgame.io's: python -m bench.serving FOLDER

FOLDER is where `npm install boardgame.io@0.50.2 ws socket.io-client` has been run. It needs Linux and Node.
"""

import json
import os
import socket
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.server import Server, with_toy
from tests.web.client import Party, connect

HERE = Path(__file__).parent
USUAL = {"tables": 200, "warm_up": 4, "every": 1, "rounds": 6, "flat_out": 30}
PAGES = {
    "hello": {"panels": True, "lean": True, "sheets": False},
    "warm_up": 20,
    "every": 5,
    "rounds": 4,
    "flat_out": 4,
}
RUNS = {
    "Longtable": ("tally", "endless", 2, {}, "longtable"),
    "Longtable, 5 ms added to each sync": ("tally", "endless", 2, {}, "bench.serving.slow_disk"),
    "Longtable, `clash`": ("blood-red-sands", "clash", 2, {"flat_out": 15}, "longtable"),
    "Longtable, five-seat `ordeal` with pages": ("blood-red-sands", "ordeal", 5, PAGES, "longtable"),
}


def script_for(server, plan, moves):
    """The hinted moves of a seeded table, which are then legal at every table like it."""
    with connect(server) as http:
        seats, script = Party(http, http.post("/api/tables", json=plan).json()).seats, []
        while len(script) < moves:
            mover = seats[0].look()["waiting_for"][0]
            hint = seats[mover].get("/hint").json()
            seats[mover].post("/moves", **hint).raise_for_status()
            script.append(hint | {"seat": mover, "versions": [each.look()["version"] for each in seats]})
    return script


def load(env, orders):
    command = ["node", HERE / "load.js"]
    return json.loads(subprocess.check_output(command, input=json.dumps(orders).encode(), env=env))


def ours(env, game, scenario, seats, more, module):
    orders = USUAL | more
    plan = {"game": game, "scenario": scenario, "seats": [{"player": "me"}] * seats}
    plan |= {} if game == "tally" else {"seed": 1}  # Tally's moves are the same whatever is rolled.
    with TemporaryDirectory() as folder:
        installed = with_toy(Path(folder), "tally = bench.serving.tally:GAME")
        with Server(Path(folder), env=installed, module=module) as server:
            script = script_for(server, plan, orders["warm_up"] + orders["rounds"] + orders["flat_out"])
            return load(
                env, orders | {"port": server.port, "pid": server.pid, "plan": plan, "script": script}
            )


def rival(env):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with subprocess.Popen(["node", HERE / "rival.js", str(port)], env=env, stdout=subprocess.PIPE) as server:
        try:
            server.stdout.readline()
            return load(env, USUAL | {"port": port, "pid": server.pid})
        finally:
            server.kill()


def report(name, figures):
    print("| {} | {p50:.1f} / {p99:.1f} | {most:,.0f} | {rss:.0f} |".format(name, **figures), flush=True)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    env = os.environ | {
        "NODE_PATH": str(Path(sys.argv[1], "node_modules").resolve()),
        "NODE_ENV": "production",
    }
    print("| Server, 200 tables | p50 / p99, ms | Most moves a second | Memory, MB |\n|---|---|---|---|")
    report("boardgame.io, in memory", rival(env))
    for name, run in RUNS.items():
        report(name, ours(env, *run))
