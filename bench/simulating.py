"""What the bulk runs share."""

import json
import os
import subprocess
import sys

GAMES = 1000


def simulate(game, *options, games=GAMES):
    command = [sys.executable, "-m", "longtable", "simulate", game, "--json", "--seed", "1"]
    command += ["--games", str(games), "--jobs", str(os.cpu_count()), *options]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def row(*cells):
    return f"| {' | '.join(map(str, cells))} |"
